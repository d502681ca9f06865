import { startGitea } from "@muster/testkit/forges";
import { useStage } from "../testing/automation.ts";
import { testAutomation } from "../testing/automation-suite.ts";

testAutomation(useStage(startGitea, "postgres"));
