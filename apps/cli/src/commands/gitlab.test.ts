import { startGitLab } from "@muster/testkit/forges";
import { describeForgeSuite } from "../testing/forge-suite.ts";

describeForgeSuite(startGitLab);
