import { commandOptions } from "../../tsup.base.ts";

export default commandOptions;
