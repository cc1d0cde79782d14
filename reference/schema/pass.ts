import { childEntries, derived } from "../values/index.ts";
import { decodeValue } from "./decode.ts";
import { fillDefaults, propertyDefaults } from "./defaults.ts";
import { schemaBelow } from "./navigate.ts";
import { conversionAt, normalizeScalars } from "./normalize.ts";
import { compilePass, type Pass, type Preparation } from "./pass-compiler.ts";
import type { Schema } from "./schema.ts";
import { isExempt } from "./types.ts";
import { Validation } from "./validate.ts";

/** How many values a schema must have been given, counted at every depth, before compiling it pays. */
const WORTH_COMPILING = 2000;

/**
 * What three walks would make of a value that they admit: one that prepares it, one that builds its URLs, and one that
 * validates it. Undefined says only that the caller must make those walks, which alone can say what is wrong.
 */
export type Shortcut = (value: unknown) => unknown;

type Rewriting = (schema: Schema, value: unknown, options: { depth: number }) => unknown;

function shortcuts(
  rewrite: Rewriting,
  steps: Pick<Preparation, "defaultsAt" | "conversionAt">,
): (schema: Schema) => Shortcut {
  const passOf: (schema: Schema) => Pass = derived((schema) => compilePass(schema, preparation));
  const preparation: Preparation = {
    ...steps,
    passOf,
    walk(schema, given, depth) {
      const { value } = decodeValue(schema, rewrite(schema, given, { depth }), { only: "members", depth });
      return new Validation(undefined).judge(schema, value, depth) ? undefined : value;
    },
  };
  return derived((schema: Schema): Shortcut => {
    let unpaid = WORTH_COMPILING;
    let pass: Pass | undefined;
    return (value) => {
      try {
        if (pass === undefined) {
          unpaid = lessSizeOf(schema, value, unpaid);
          if (unpaid > 0) return undefined;
          pass = passOf(schema);
        }
        return pass(value, 0);
      } catch {
        return undefined;
      }
    };
  });
}

/** Counts down by the values that a schema describes, and stops at zero. */
function lessSizeOf(schema: Schema | undefined, value: unknown, count: number): number {
  let left = count - 1;
  if (typeof value !== "object" || schema === undefined || isExempt(schema)) return left;
  if (Array.isArray(value) && value.length > left) return 0;
  for (const [key, child] of childEntries(value)) {
    if (left <= 0) break;
    left = typeof child === "object" ? lessSizeOf(schemaBelow(schema, key), child, left) : left - 1;
  }
  return left;
}

/** For a value whose defaults are to be filled. */
export const fillingShortcut = shortcuts(fillDefaults, { defaultsAt: propertyDefaults, conversionAt: () => undefined });

/** For a value whose scalars are to be normalized. */
export const normalizingShortcut = shortcuts(normalizeScalars, { defaultsAt: () => [], conversionAt });
