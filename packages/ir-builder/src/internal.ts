export { setMembers, MemberStructType } from "./fluent/data/members";
export { UnionType } from "./fluent/data/unions";
