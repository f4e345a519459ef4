export { baseOptions as default } from "../../tsup.base.ts";
