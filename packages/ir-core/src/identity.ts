const identities = new WeakMap<object, number>();
let nextIdentity = 0;

/** A number that no other object gets. */
export function identityOf(object: object): number {
  let identity = identities.get(object);
  if (identity === undefined) identities.set(object, (identity = nextIdentity++));
  return identity;
}
