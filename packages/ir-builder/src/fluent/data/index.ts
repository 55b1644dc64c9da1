export { addGlobalConstructor, addGlobalDestructor, type GlobalConstructorOptions } from "./constructors";
export type { ArmValue, MatchArms, PlaceMatchArms, VariantKey, VariantsOf } from "./match";
export { type BitRange, type Member, MemberStructType } from "./members";
export type { LocalOptions } from "./places";
export { pooledString } from "./pools";
export type { DebugLocal, DebugLocalOptions, SourcePosition } from "./source";
export { TaggedUnionType, taggedUnionType, type UnionOptions, UnionType, unionType } from "./unions";
export type { FieldValues, VariantArgs } from "./values";
