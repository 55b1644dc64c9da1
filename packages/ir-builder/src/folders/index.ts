export { constantFolder } from "./constant-folder";
export { noFolder } from "./no-folder";
export { simplifyFolder } from "./simplify-folder";
export { targetFolder } from "./target-folder";
