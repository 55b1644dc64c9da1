export { Random } from "../../../ir-builder/test/fold-check/random";
