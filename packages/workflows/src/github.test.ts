import { startGitHub } from "@muster/testkit/forges";
import { describeSuite } from "./suite/index.ts";

describeSuite(startGitHub);
