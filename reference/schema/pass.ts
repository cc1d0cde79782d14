import { childEntries, derived } from "../values/index.ts";
import { decodeValue, reachesUrl } from "./decode.ts";
import { fillDefaults, propertyDefaults, reachesDefault } from "./defaults.ts";
import type { Judgement, Outcome } from "./judgement.ts";
import { schemaBelow } from "./navigate.ts";
import { conversionAt, normalizeScalars, reachesNumber } from "./normalize.ts";
import { compilePass, type Pass, type Preparation } from "./pass-compiler.ts";
import type { RewriteOptions } from "./rewrite.ts";
import type { Schema } from "./schema.ts";
import { isExempt } from "./types.ts";
import { Validation } from "./validate.ts";
import { subschemasOf } from "./walk.ts";

/** How many values a schema must have been given, counted at every depth, before compiling it pays. */
const WORTH_COMPILING = 2000;

/**
 * What three walks would make of a value that they admit: one that prepares it, one that builds its URLs, and one that
 * validates it. Undefined says only that the caller must make those walks, which alone can say what is wrong.
 */
export type Shortcut = (value: unknown) => unknown;

/** The most nodes of a schema, its references written out, that a branch may have and be tried with no memory. */
const MOST_UNFOLDED = 500;

type Steps = Omit<Preparation, "passOf" | "judgement">;

function passesOf(steps: Steps): (schema: Schema) => Pass {
  const passOf: (schema: Schema) => Pass = derived((schema) => compilePass(schema, { ...steps, passOf, judgement }));
  return passOf;
}

const UNCHANGED: Steps = {
  defaultsAt: () => [],
  conversionAt: () => undefined,
  changes: () => false,
  walk: (schema, value, depth) => (new Validation(undefined).judge(schema, value, depth) ? undefined : value),
};

const validatingPass = passesOf(UNCHANGED);

/** A pass knows no doubt and remembers nothing, so it judges only a branch that exempts nothing and is small. */
const branchPass = derived((schema: Schema): Pass | false => {
  const unfolded = [schema];
  for (const node of unfolded) {
    if (unfolded.length > MOST_UNFOLDED || isExempt(node)) return false;
    for (const [child, [keyword]] of subschemasOf(node, { followRefs: true })) {
      if (keyword !== "$defs" && keyword !== "definitions") unfolded.push(child);
    }
  }
  return validatingPass(schema);
});

const PASSED: Outcome = { found: undefined, isCertain: true };
const FAILED: Outcome = { found: [], isCertain: false };

function judgement(): Judgement {
  return {
    standsIn: undefined,
    doubts: 0,
    judge: (schema, value, depth) => new Validation(undefined).judge(schema, value, depth),
    attempt(schema, value, depth): Outcome {
      const pass = branchPass(schema);
      if (pass === false) return new Validation(undefined).attempt(schema, value, depth);
      return pass(value, depth) === undefined ? FAILED : PASSED;
    },
  };
}

function shortcuts(
  rewrite: (schema: Schema, value: unknown, options: RewriteOptions) => unknown,
  reaches: (schema: Schema) => boolean,
  steps: Partial<Steps>,
): (schema: Schema) => Shortcut {
  const passOf = passesOf({
    ...UNCHANGED,
    ...steps,
    changes: (schema) => reaches(schema) || reachesUrl(schema),
    walk(schema, given, depth) {
      const { value } = decodeValue(schema, rewrite(schema, given, { depth }), { only: "members", depth });
      return validatingPass(schema)(value, depth);
    },
  });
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
export const fillingShortcut = shortcuts(fillDefaults, reachesDefault, { defaultsAt: propertyDefaults });

/** For a value whose scalars are to be normalized. */
export const normalizingShortcut = shortcuts(normalizeScalars, reachesNumber, { conversionAt });
