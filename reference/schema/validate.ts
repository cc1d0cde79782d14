import { derived, kindOf, nameOverflow } from "../values/index.ts";
import { assertionsOf } from "./assertions.ts";
import { anyOfCheck, ifCheck, notCheck, oneOfCheck } from "./check-branches.ts";
import {
  containsCheck,
  dependenciesCheck,
  itemsCheck,
  mapView,
  membersCheck,
  type ObjectCheck,
  propertyNamesCheck,
  requiredCheck,
  uniqueItemsCheck,
} from "./check-containers.ts";
import { listedCheck, typeCheck } from "./check-value.ts";
import { conjuncts } from "./compose.ts";
import { failure, gather, type Issue, type Issues } from "./issue.ts";
import type { Check, Judgement, Outcome, StandsIn } from "./judgement.ts";
import type { Schema } from "./schema.ts";
import { isExempt } from "./types.ts";

export interface ValidateOptions {
  readonly standsIn?: StandsIn;
}

/**
 * Every way in which a value fails a schema, one issue for each mistake. The value is neither changed nor copied.
 * Clauses: contract.forms.dialect, contract.live.only-that-node, contract.values.instance.both-directions,
 * contract.scalars.beyond-int64.
 */
export function validate(schema: Schema, value: unknown, options?: ValidateOptions): Issue[] {
  try {
    return new Validation(options?.standsIn).judge(schema, value, 0) ?? [];
  } catch (error) {
    throw nameOverflow(error);
  }
}

/** Whether null satisfies the schema, as it does an open one. `typesOf` tells whether null is declared. */
export const admitsNull = derived((schema: Schema) => validate(schema, null).length === 0);

/** Checks of one conjunct's own keywords. The others read all the conjuncts at once. */
const OWN_CHECKS = [
  listedCheck,
  assertionsOf,
  containsCheck,
  uniqueItemsCheck,
  anyOfCheck,
  oneOfCheck,
  notCheck,
  ifCheck,
];

/** The checks of a schema that lead into no member or item by its slot, less those of some builders. */
export function ownChecksOf(schema: Schema, except: readonly unknown[] = []): Check[] {
  const checks: Check[] = [];
  for (const node of conjuncts(schema)) {
    for (const build of OWN_CHECKS) {
      const built = except.includes(build) ? undefined : build(node);
      if (built !== undefined) checks.push(...(Array.isArray(built) ? built : [built]));
    }
  }
  return checks;
}

export function ownObjectChecksOf(schema: Schema): (ObjectCheck | undefined)[] {
  return conjuncts(schema).flatMap((node) => [propertyNamesCheck(node), dependenciesCheck(node)]);
}

interface ValidationPlan {
  readonly isExempt: boolean;
  readonly isOpen: boolean;
  readonly type: Check | undefined;
  readonly objectChecks: readonly ObjectCheck[];
  readonly checks: readonly Check[];
}

const planOf = derived((schema: Schema): ValidationPlan => {
  const type = typeCheck(schema);
  const objectChecks = [requiredCheck(schema), membersCheck(schema), ...ownObjectChecksOf(schema)].filter(
    (check) => check !== undefined,
  );
  const checks = [itemsCheck(schema), ...ownChecksOf(schema)].filter((check) => check !== undefined);
  const isOpen = type === undefined && objectChecks.length + checks.length === 0 && !isExempt(schema);
  return { isExempt: isExempt(schema), isOpen, type, objectChecks, checks };
});

const CERTAIN: Outcome = { found: undefined, isCertain: true };
const ENDLESS: Outcome = { found: failure("$ref", "cannot be judged: the schema refers to itself"), isCertain: false };
/**
 * From this depth on, of the value or of branches within branches, outcomes are kept: branches that share a part would
 * double the work at each level.
 */
const REMEMBERED_DEPTH = 4;

export class Validation implements Judgement {
  readonly standsIn: StandsIn | undefined;
  doubts = 0;
  #attempts: { schema: Schema; depth: number }[] | undefined;
  #outcomes: Map<unknown, Map<Schema, Outcome>> | undefined;

  constructor(standsIn: StandsIn | undefined) {
    this.standsIn = standsIn;
  }

  judge(schema: Schema, value: unknown, depth: number): Issues {
    const { isExempt, isOpen, type, objectChecks, checks } = planOf(schema);
    if (isOpen) return undefined;
    if (isExempt || this.standsIn?.(value)) {
      this.doubts++;
      return undefined;
    }
    // A value of the wrong type is one mistake, whatever else it would fail.
    let found = type?.(value, depth, this);
    if (found !== undefined) return found;
    const object = typeof value === "object" ? objectView(value) : undefined;
    if (object !== undefined) for (const check of objectChecks) found = gather(found, check(object, depth, this));
    for (const check of checks) found = gather(found, check(object ?? value, depth, this));
    return found;
  }

  attempt(schema: Schema, value: unknown, depth: number): Outcome {
    const known = this.#outcomes?.get(value)?.get(schema);
    if (known !== undefined) return known;
    this.#attempts ??= [];
    const attempts = this.#attempts;
    for (let index = attempts.length - 1; attempts[index]?.depth === depth; index--) {
      if (attempts[index]?.schema === schema) return ENDLESS;
    }
    const doubts = this.doubts;
    attempts.push({ schema, depth });
    const found = this.judge(schema, value, depth);
    attempts.pop();
    const outcome = found === undefined && doubts === this.doubts ? CERTAIN : { found, isCertain: false };
    this.doubts = doubts;
    if (attempts.length >= REMEMBERED_DEPTH || (depth >= REMEMBERED_DEPTH && typeof value === "object")) {
      this.#outcomes ??= new Map();
      const outcomes = this.#outcomes.get(value) ?? new Map<Schema, Outcome>();
      outcomes.set(schema, outcome);
      this.#outcomes.set(value, outcomes);
    }
    return outcome;
  }
}

function objectView(value: unknown): Record<string, unknown> | undefined {
  const kind = kindOf(value);
  if (kind === "object") return value as Record<string, unknown>;
  return kind === "map" ? mapView(value) : undefined;
}
