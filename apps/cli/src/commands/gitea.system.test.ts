import { startGitea } from "@muster/testkit/forges";
import { describeForgeSuite } from "../testing/forge-suite.ts";

describeForgeSuite(startGitea);
