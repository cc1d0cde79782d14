function refuseChange(): never {
  throw new TypeError("a frozen collection cannot be changed");
}

/** `Object.freeze` alone would leave the entries of a map or a set open to change. */
export function freezeCollection<Collection extends ReadonlyMap<unknown, unknown> | ReadonlySet<unknown>>(
  collection: Collection,
): Collection {
  const refusals = { set: refuseChange, add: refuseChange, delete: refuseChange, clear: refuseChange };
  return Object.freeze(Object.assign(collection, refusals));
}

/** Freezes data at every depth. Bytes cannot be frozen, so whoever hands them on copies them. */
export function freezeDeep<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null || Object.isFrozen(value) || value instanceof Uint8Array)
    return value;
  for (const member of Object.values(Object.freeze(value))) freezeDeep(member);
  return value;
}
