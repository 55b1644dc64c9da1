export { BasicBlock } from "../blocks/basic-block";
