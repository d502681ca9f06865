import { program } from "../../tooling/config/tsup.js";

export default program("src/muster.ts");
