// Each of these makes a cache, so it is called by the object that is to own one, and never at the top of a file.
import QuickLru from "quick-lru";

interface Store<Key, Result> {
  get(key: Key): Result | undefined;
  has(key: Key): boolean;
  set(key: Key, result: Result): unknown;
}

function cached<Key, Result>(results: Store<Key, Result>, compute: (key: Key) => Result): (key: Key) => Result {
  return (key) => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Result;
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}

/** Remembers the results for the most recently used keys: at least `limit` of them, and at most twice that. */
export function memoize<Result>(limit: number, compute: (key: string) => Result): (key: string) => Result {
  return cached(new QuickLru<string, Result>({ maxSize: limit }), compute);
}

/** Remembers the result for each object, and forgets it with the object. */
export function memoizeWeakly<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  return cached(new WeakMap<Key, Result>(), compute);
}
