// What sibling packages need beyond the public API. It is not published.
export { Copier } from "./modules/copier";
