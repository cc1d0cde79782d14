import {
  CelMap,
  deeper,
  derived,
  entriesOf,
  factsOf,
  isRecord,
  keyIdentity,
  kindOf,
  type MapKey,
  nameOverflow,
  PastLimit,
  setOwn,
} from "../values/index.ts";
import { isCandidate } from "./candidates.ts";
import { allOf, conjuncts } from "./compose.ts";
import type { StandsIn } from "./judgement.ts";
import { describedMembersOf, type MemberSchema, type MemberSchemas } from "./navigate.ts";
import type { Schema } from "./schema.ts";
import { isExempt, isReferenceSlot } from "./types.ts";
import { Validation } from "./validate.ts";
import { subschemasOf } from "./walk.ts";

export interface RewriteOptions {
  readonly standsIn?: StandsIn;
  /** How deep the value lies in a larger one. */
  readonly depth?: number;
}

/** A change that a schema asks of a value, made on a copy that is deep only along the paths that change. */
export interface Job<Options> {
  /** Whether a node asks for the change. A part of the value that reaches no such node is never read. */
  readonly marks: (node: Schema) => boolean;
  /** The change at one position, before its members are visited. Made twice, it must change nothing more. */
  readonly at: (schema: Schema) => ((value: unknown, options: Options) => unknown) | undefined;
  /** Takes every branch of a union, in place of the one that the value fits. */
  readonly everyBranch?: true;
  /** It changes no scalar. */
  readonly ofContainers?: true;
  /** `at` reads a scalar's unions itself. */
  readonly branchesOfContainersOnly?: true;
}

export interface Rewriter<Options> {
  (schema: Schema, value: unknown, options: Options): unknown;
  /** Whether the schema asks for the change, at any depth. */
  readonly reaches: (schema: Schema) => boolean;
}

/** A union, or the two arms of a condition. */
interface Fork {
  readonly branches: readonly Schema[];
  readonly node?: Schema;
}

interface RewritePlan<Options> {
  readonly change: ((value: unknown, options: Options) => unknown) | undefined;
  readonly forks: readonly Fork[];
  readonly slots: MemberSchemas | undefined;
}

/**
 * Of a union, the branch taken is the only one that the value's type and discriminating properties allow. Where they
 * allow several, it is the first in written order that admits the value as it is, else the first that admits it
 * once rewritten, else none.
 */
export function rewriter<Options extends RewriteOptions>(job: Job<Options>): Rewriter<Options> {
  const reaches = (schema: Schema): boolean => reachesMark(schema, job.marks);
  const planOf = derived((schema: Schema): RewritePlan<Options> | false => {
    if (!reaches(schema)) return false;
    const change = job.at(schema);
    if (isExempt(schema) && !job.everyBranch) return { change, forks: [], slots: undefined };
    const forks = conjuncts(schema).flatMap(forksOf);
    return { change, forks: forks.filter(({ branches }) => branches.some(reaches)), slots: describedMembersOf(schema) };
  });
  const rewrite = (schema: Schema, value: unknown, options: Options): unknown => {
    try {
      return planOf(schema) ? new Rewrite(job, planOf, options).visit(schema, value, options.depth ?? 0) : value;
    } catch (error) {
      throw nameOverflow(error);
    }
  };
  return Object.assign(rewrite, { reaches });
}

export function forksOf(node: Schema): Fork[] {
  const forks: Fork[] = [node.anyOf, node.oneOf].flatMap((branches) => (branches === undefined ? [] : [{ branches }]));
  if (node.if !== undefined) forks.push({ branches: [node.then, node.else].filter((arm) => arm !== undefined), node });
  return forks;
}

const DESCRIBES_NO_VALUE: readonly unknown[] = ["$defs", "definitions", "not", "if", "propertyNames", "x-telo-type"];

const describingChildren = derived((node: Schema) =>
  subschemasOf(node, { followRefs: true }).flatMap(([child, [keyword]]) =>
    DESCRIBES_NO_VALUE.includes(keyword) ? [] : [child],
  ),
);

/** Whether a marked node lies at or below a schema. Each node keeps its answer, under `marks`. */
function reachesMark(schema: Schema, marks: (node: Schema) => boolean): boolean {
  const reached = new Set([schema]);
  for (const node of reached) {
    const answer = factsOf(node).get(marks);
    if (answer === false) continue;
    if (answer || marks(node)) {
      factsOf(schema).set(marks, true);
      return true;
    }
    for (const child of describingChildren(node)) reached.add(child);
  }
  for (const node of reached) factsOf(node).set(marks, false);
  return false;
}

/** Unions that meet at one position multiply their branches. */
const MOST_TRIALS = 2000;

class Rewrite<Options extends RewriteOptions> {
  readonly #job: Job<Options>;
  readonly #planOf: (schema: Schema) => RewritePlan<Options> | false;
  readonly #options: Options;
  #validation: Validation | undefined;
  #trials: Map<unknown, Map<Schema, unknown>> | undefined;
  /** For each depth, the trials made at the position being visited. */
  readonly #tried: number[] = [];

  constructor(job: Job<Options>, planOf: (schema: Schema) => RewritePlan<Options> | false, options: Options) {
    this.#job = job;
    this.#planOf = planOf;
    this.#options = options;
  }

  /** A branch that is taken joins the schema, whose forks then begin with the `settled` ones. */
  visit(schema: MemberSchema, original: unknown, depth: number, settled = 0): unknown {
    if (!schema || original === undefined || (this.#job.ofContainers && typeof original !== "object")) return original;
    const plan = this.#planOf(schema);
    if (!plan || this.#options.standsIn?.(original)) return original;
    const value = plan.change === undefined ? original : plan.change(original, this.#options);
    if (typeof value !== "object" && this.#job.branchesOfContainersOnly) return value;
    const fork = plan.forks[settled];
    if (fork === undefined) return plan.slots === undefined ? value : this.#visitMembers(plan.slots, value, depth);
    if (settled === 0) this.#tried[depth] = 0;
    const joined = (branches: readonly Schema[]): Schema => allOf([schema, ...branches]) as Schema;
    const taken = this.#choose(fork, value, depth, (branch) => this.#try(joined([branch]), value, depth, settled + 1));
    return this.#trials?.get(value)?.get(joined(taken)) ?? this.visit(joined(taken), value, depth, settled + 1);
  }

  #choose({ branches, node }: Fork, value: unknown, depth: number, tryOut: (branch: Schema) => unknown): Schema[] {
    if (this.#job.everyBranch) return [...branches];
    this.#validation ??= new Validation(this.#options.standsIn);
    const validation = this.#validation;
    if (node?.if !== undefined) {
      const { found, isCertain } = validation.attempt(node.if, value, depth);
      const arm = isCertain ? node.then : found && node.else;
      return arm === undefined ? [] : [arm];
    }
    const candidates = branches.filter((branch) => isCandidate(branch, value, this.#options.standsIn));
    const data = candidates.filter((branch) => !isExempt(branch));
    if (data.length === 1 && !candidates.some(isReferenceSlot)) return data;
    const admits = (branch: Schema, tried: unknown): boolean => !validation.attempt(branch, tried, depth).found;
    const taken = data.find((branch) => admits(branch, value)) ?? data.find((branch) => admits(branch, tryOut(branch)));
    return taken === undefined ? [] : [taken];
  }

  /** Remembers each trial, or branches that share a recursive member would double the work at each level. */
  #try(schema: Schema, value: unknown, depth: number, settled: number): unknown {
    this.#tried[depth] = (this.#tried[depth] ?? 0) + 1;
    if (this.#tried[depth] > MOST_TRIALS) {
      throw new PastLimit(
        "ERR_SCHEMA_TOO_COSTLY",
        `A value fits none of the first ${MOST_TRIALS} ways of combining its schema's branches`,
      );
    }
    if (typeof value !== "object") return this.visit(schema, value, depth, settled);
    this.#trials ??= new Map();
    const results = this.#trials.get(value) ?? new Map<Schema, unknown>();
    this.#trials.set(value, results);
    if (!results.has(schema)) results.set(schema, this.visit(schema, value, depth, settled));
    return results.get(schema);
  }

  #visitMembers(slots: MemberSchemas, value: unknown, depth: number): unknown {
    if (typeof value !== "object") return value;
    if (Array.isArray(value)) {
      let copy: unknown[] | undefined;
      for (let index = 0; index < value.length; index++) {
        const item = this.visit(slots.item(index), value[index], deeper(depth));
        if (Object.is(item, value[index])) continue;
        copy ??= [...value];
        copy[index] = item;
      }
      return copy ?? value;
    }
    if (isRecord(value)) {
      let copy: Record<string, unknown> | undefined;
      for (const key of Object.keys(value)) {
        const original = value[key];
        const member = this.visit(slots.property(key), original, deeper(depth));
        if (Object.is(member, original)) continue;
        copy ??= { ...value };
        setOwn(copy, key, member);
      }
      return copy ?? value;
    }
    if (kindOf(value) !== "map") return value;
    const entries = entriesOf(value) as [MapKey, unknown][];
    const members = entries.map(([key, member]) =>
      this.visit(slots.property(String(keyIdentity(key))), member, deeper(depth)),
    );
    const isSame = entries.every(([, member], index) => Object.is(member, members[index]));
    return isSame ? value : new CelMap(entries.map(([key], index) => [key, members[index]]));
  }
}
