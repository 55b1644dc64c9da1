export { DebugInfoVerifier } from "./verifier";
