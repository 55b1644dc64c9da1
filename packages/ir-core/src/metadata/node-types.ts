// The static types of specialised nodes, all derived from the field table.
import type { NodeOfKind, TypedRule } from "./field";
import type { MDKind, MDNode } from "./node";
import type { DIKind, LocalScopeKind, NODE_FIELDS, ScopeKind, TypeKind } from "./node-kinds";

type Rules<K extends DIKind> = (typeof NODE_FIELDS)[K];
type Accepts<R> = R extends TypedRule<infer In, unknown> ? In : never;
type ReadsAs<R> = R extends TypedRule<unknown, infer Out> ? WithNodes<Out> : never;
type WithNodes<T> = T extends NodeOfKind<infer K extends MDKind> ? DINode<K> : T;
type RequiredNames<R> = { [F in keyof R]: R[F] extends { required: true } ? F : never }[keyof R];

/** The fields that a node of kind `K` is made from. */
export type DIFields<K extends DIKind> = { [F in RequiredNames<Rules<K>>]: Accepts<Rules<K>[F]> } & {
  [F in Exclude<keyof Rules<K>, RequiredNames<Rules<K>>>]?: Accepts<Rules<K>[F]>;
};

/** A node of kind `K`, with a property for each of its fields. */
export type DINode<K extends MDKind = DIKind> = K extends DIKind
  ? MDNode<K> & { readonly [F in keyof Rules<K>]: ReadsAs<Rules<K>[F]> }
  : MDNode<K>;

/** A plain list of metadata, `!{...}`. */
export type MDTuple = MDNode<"tuple">;
/** A place in the source, and the scope that it is in. */
export type DILocation = DINode<"DILocation">;
/** How to get a variable's value from its location. */
export type DIExpression = DINode<"DIExpression">;
/** A source file. */
export type DIFile = DINode<"DIFile">;
/** The root of the debug info of one translation unit. */
export type DICompileUnit = DINode<"DICompileUnit">;
/** A function. */
export type DISubprogram = DINode<"DISubprogram">;
/** A local variable or a parameter. */
export type DILocalVariable = DINode<"DILocalVariable">;
/** A global variable with its expression; the `!dbg` attachment of a global. */
export type DIGlobalVariableExpression = DINode<"DIGlobalVariableExpression">;
/** A source label. */
export type DILabel = DINode<"DILabel">;
/** A type with no parts, such as an integer. */
export type DIBasicType = DINode<"DIBasicType">;
/** A type made from another one (a pointer, a typedef, a qualified type), or a member. */
export type DIDerivedType = DINode<"DIDerivedType">;
/** A struct, class, union, enumeration or array type. */
export type DICompositeType = DINode<"DICompositeType">;
/** A function type. */
export type DISubroutineType = DINode<"DISubroutineType">;
/** Any type. */
export type DIType = DINode<TypeKind>;
/** Anything that can hold declarations. */
export type DIScope = DINode<ScopeKind>;
/** A function, or a block in one. */
export type DILocalScope = DINode<LocalScopeKind>;
