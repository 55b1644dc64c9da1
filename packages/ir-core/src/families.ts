// A class with hundreds of methods keeps them in several files, one for each family of methods:
//
//   export abstract class Casts extends BuilderBase { ... }       // each family extends the one shared base
//
//   export interface IRBuilder extends Arithmetic, Casts {}       // gives the class their types and doc comments
//   export class IRBuilder extends BuilderBase {
//     static { addFamilies(this, [Arithmetic, Casts]); }          // gives it their code
//   }
//
// A family is never constructed, so it has methods and accessors only: fields belong to the shared base. A method that
// calls into another family declares the whole class as its `this`, as in `createMalloc(this: IRBuilder, ...)`.

/** A class, abstract or not, whose instances are `T`s. */
interface ClassOf<T> {
  readonly name: string;
  readonly prototype: T;
}

/**
 * Copies the methods and accessors of each family onto `target`. A name may be defined only once, and a family that is
 * missing from the target's interface is a type error.
 */
export function addFamilies<Families extends readonly [object, ...object[]]>(
  target: ClassOf<NoInfer<IntersectionOf<Families>>>,
  families: { readonly [K in keyof Families]: ClassOf<Families[K]> },
): void {
  const prototype = target.prototype as object;
  for (const family of families) {
    if (Object.getPrototypeOf(family) !== Object.getPrototypeOf(target)) {
      throw new Error(`${family.name} must extend the same class as ${target.name}`);
    }
    for (const key of Reflect.ownKeys(family.prototype)) {
      if (key === "constructor") continue;
      if (Object.hasOwn(prototype, key)) {
        throw new Error(`${family.name} defines ${String(key)}, which ${target.name} already has`);
      }
      Object.defineProperty(prototype, key, Object.getOwnPropertyDescriptor(family.prototype, key)!);
    }
  }
}

type IntersectionOf<List> = List extends readonly [infer First, ...infer Rest] ? First & IntersectionOf<Rest> : unknown;
