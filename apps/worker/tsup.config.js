import { program } from "../../tooling/config/tsup.js";

export default program("src/main.ts");
