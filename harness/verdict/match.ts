import { posix } from "node:path";
import type { Frame } from "../protocol/index.ts";
import { isObject, isTagged, type Members, type Pattern } from "../suite/index.ts";

/** A place where a value departs from a pattern. `actual` is undefined where something is absent. */
export interface Mismatch {
  path: string;
  expected: Pattern | undefined;
  actual: Frame | undefined;
}

/** `folder` is where the case's files were put, which `!path` needs. */
export function mismatches(
  expected: Pattern | undefined,
  actual: Frame | undefined,
  folder: string,
  path = "",
): Mismatch[] {
  const here = [{ path, expected, actual }];
  if (expected === undefined) return here;
  if (isTagged(expected) && expected.$telo === "absent") return actual === undefined ? [] : here;
  if (isTagged(expected) && expected.$telo === "either")
    return (expected.value as Pattern[]).some((choice) => matches(choice, actual, folder)) ? [] : here;
  if (actual === undefined) return here;
  if (Array.isArray(expected)) {
    if (!Array.isArray(actual)) return here;
    // The first surplus item stands for them all.
    const items = actual.length > expected.length ? [...expected, undefined] : expected;
    return items.flatMap((item, index) => mismatches(item, actual[index], folder, `${path}[${index}]`));
  }
  if (typeof expected === "number") return sameNumber(expected, actual) ? [] : here;
  if (!isObject(expected)) return expected === actual ? [] : here;
  const partial = expected.$telo === "some";
  if (isTagged(expected) && !partial) return matchesTag(expected.$telo, expected.value, actual, folder) ? [] : here;
  if (!isObject(actual) || Object.hasOwn(actual, "$telo")) return here;
  const members = (partial ? expected.value : expected) as Members;
  const keys = new Set([...Object.keys(members), ...(partial ? [] : Object.keys(actual).sort())]);
  return [...keys].flatMap((key) => mismatches(own(members, key), own(actual, key), folder, `${path}.${key}`));
}

export function matches(expected: Pattern | undefined, actual: Frame | undefined, folder: string): boolean {
  return mismatches(expected, actual, folder).length === 0;
}

function own(members: Members, key: string): Frame | undefined {
  return Object.hasOwn(members, key) ? members[key] : undefined;
}

function matchesTag(tag: string, payload: Frame, actual: Frame, folder: string): boolean {
  const theirs = isTagged(actual) && actual.$telo === tag ? actual.value : undefined;
  switch (tag) {
    case "any":
      return true;
    case "number":
      return sameNumber(BigInt(String(payload)), actual);
    case "double":
      return Object.is(Number(payload), typeof actual === "number" ? actual : theirs && Number(theirs));
    case "contains":
      return typeof actual === "string" && actual.includes(String(payload));
    case "path":
      return typeof actual === "string" && slashed(actual) === slashed(posix.join(slashed(folder), String(payload)));
    case "has":
      return Array.isArray(actual) && eachHasItsOwn(payload as Pattern[], actual, folder);
    case "map":
      return (
        Array.isArray(theirs) &&
        theirs.length === (payload as Pattern[]).length &&
        eachHasItsOwn(payload as Pattern[], theirs, folder)
      );
    default:
      return theirs === payload;
  }
}

function slashed(path: string): string {
  return path.replaceAll("\\", "/").replace(/(?<=.)\/$/, "");
}

function sameNumber(expected: number | bigint, actual: Frame): boolean {
  let value: number | bigint = typeof actual === "number" ? actual : Number.NaN;
  if (isTagged(actual) && actual.$telo === "double") value = Number(actual.value);
  if (isTagged(actual) && (actual.$telo === "int" || actual.$telo === "uint")) value = BigInt(String(actual.value));
  // Unlike ===, these compare a bigint with a number by exact value.
  return value >= expected && value <= expected;
}

/** Whether every pattern can be given an item of its own, found by augmenting paths. */
function eachHasItsOwn(patterns: readonly Pattern[], items: readonly Frame[], folder: string): boolean {
  const holders = new Map<number, Pattern>();
  const place = (pattern: Pattern, tried: Set<number>): boolean =>
    items.some((item, index) => {
      if (tried.has(index) || !matches(pattern, item, folder)) return false;
      tried.add(index);
      if (holders.has(index) && !place(holders.get(index) as Pattern, tried)) return false;
      holders.set(index, pattern);
      return true;
    });
  return patterns.every((pattern) => place(pattern, new Set()));
}
