import { derived, getOwn, isRecord, valueType } from "../values/index.ts";
import { isListed, listedValues } from "./check-value.ts";
import { conjuncts } from "./compose.ts";
import type { StandsIn } from "./judgement.ts";
import type { Schema } from "./schema.ts";
import { hasType, typeOfValue, typesOf } from "./types.ts";

/** The properties that list their values, by which an object tells its branch. */
const discriminators = derived((branch: Schema) =>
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
  if (!fitsType(branch, value)) return false;
  if (!isRecord(value)) return true;
  return discriminators(branch).every(({ name, listed }) => {
    const member = getOwn(value, name);
    return member === undefined || isListed(listed, member) || standsIn?.(member);
  });
}
