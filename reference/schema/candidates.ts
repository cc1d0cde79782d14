import { derived, getOwn, isRecord, type Values, valueType } from "../values/index.ts";
import { isListed, listedValues } from "./check-value.ts";
import { conjuncts } from "./compose.ts";
import type { StandsIn } from "./judgement.ts";
import type { Schema } from "./schema.ts";
import { hasType, typeOfValue, typesOf } from "./types.ts";

interface Discriminator {
  readonly name: string;
  readonly listed: readonly unknown[];
}

/** The properties that list their values, by which an object tells its branch. */
const discriminators = derived((branch: Schema): Discriminator[] =>
  conjuncts(branch)
    .flatMap((node) => Object.entries(node.properties ?? {}))
    .flatMap(([name, property]) =>
      conjuncts(property).flatMap((node) => {
        const listed = listedValues(node);
        return listed === undefined ? [] : [{ name, listed }];
      }),
    ),
);

/** The types that a branch takes, and those that an instance of it is read or built from. */
const writableTypes = derived((branch: Schema) => {
  const types = typesOf(branch);
  const sources = [...(types ?? [])].flatMap((name) => {
    const type = valueType(name);
    return [...(type?.encoding ? ["string"] : []), ...(type?.members ? ["object"] : [])];
  });
  return types && new Set([...types, ...sources]);
});

export function fitsType(branch: Schema, value: unknown): boolean {
  return hasType(writableTypes(branch), typeOfValue(value));
}

/** Whether the author may have meant this branch, judged without descending into the value. */
export function isCandidate(branch: Schema, value: unknown, standsIn: StandsIn | undefined): boolean {
  return fitsType(branch, value) && (!isRecord(value) || bearsOut(discriminators(branch), value, standsIn));
}

function bearsOut(tags: readonly Discriminator[], value: Values, standsIn: StandsIn | undefined): boolean {
  for (const { name, listed } of tags) {
    const member = getOwn(value, name);
    if (member !== undefined && !isListed(listed, member) && !standsIn?.(member)) return false;
  }
  return true;
}

/** Finds the one branch that an object's scalars leave it, if they leave just one. */
export function branchFinder(union: readonly Schema[]): (value: Values) => number | undefined {
  const tagsOf = union.map(discriminators);
  const isObject: StandsIn = (member) => typeof member === "object" && member !== null;
  return (value) => {
    let found: number | undefined;
    for (let index = 0; index < tagsOf.length; index++) {
      if (!bearsOut(tagsOf[index] as Discriminator[], value, isObject)) continue;
      if (found !== undefined) return undefined;
      found = index;
    }
    return found;
  };
}
