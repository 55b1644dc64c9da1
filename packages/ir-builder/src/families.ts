export { addFamilies } from "ir-core/internal";
