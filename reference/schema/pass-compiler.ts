import { BRAND, cloneValue, copyRecord, setOwn } from "../values/index.ts";
import { branchFinder, fitsType } from "./candidates.ts";
import { anyOfCheck, oneOfCheck } from "./check-branches.ts";
import { describesMembers, requiredNames } from "./check-containers.ts";
import { typeCheck } from "./check-value.ts";
import { branches, conjuncts, unionsOf } from "./compose.ts";
import { reachesUrl } from "./decode.ts";
import type { Check, Judgement } from "./judgement.ts";
import { declaredProperties, type MemberSchema, memberSchemasOf } from "./navigate.ts";
import { forksOf } from "./rewrite.ts";
import type { Schema } from "./schema.ts";
import { hasType, isExempt, ownValueType, typesOf, valueTypeOf } from "./types.ts";
import { ownChecksOf, ownObjectChecksOf } from "./validate.ts";

/** Prepares and validates a value at once, copying only what it changes. It gives undefined for one that fails. */
export type Pass = (value: unknown, depth: number) => unknown;

/** What a pass does to a value before judging it. */
export interface Preparation {
  readonly defaultsAt: (schema: Schema) => readonly (readonly [name: string, value: unknown])[];
  readonly conversionAt: (schema: Schema) => ((value: unknown) => unknown) | undefined;
  /** Whether it may change a value of the schema, at any depth. */
  readonly changes: (schema: Schema) => boolean;
  /** What a check asks about a branch, a name or an item. */
  readonly judgement: () => Judgement;
  readonly passOf: (schema: Schema) => Pass;
  /** The same work by the walks, for a node or a value that is not plain. */
  readonly walk: (schema: Schema, value: unknown, depth: number) => unknown;
}

const MOST_DEPTH = 100;
/** Members past this many are looked up by name, since a `switch` tries its cases one by one. */
const MOST_CASES = 64;

/** The usual case of `isRecord`, written out so that each pass has an inline cache of its own. */
const IS_RECORD =
  "value[BRAND] === undefined && value[Symbol.asyncIterator] === undefined && Object.getPrototypeOf(value) === Object.prototype && !Array.isArray(value)";
/** On Node 24 a spread is the quickest copy to add members to, and on Node 20 by far the slowest. */
const COPY_TO_FILL = Number.parseInt(process.versions.node, 10) >= 24 ? "{ ...value }" : "copyRecord(value)";
const WALK = "return walk(schema, value, depth);";
const REFUSE = "return undefined;";

/**
 * Writes out one node's part of the walks as JavaScript, in which V8 can specialise each read of a member. The checks
 * are the validator's own closures. Of a schema's text, only quoted names enter the code.
 */
export function compilePass(schema: Schema, preparation: Preparation): Pass {
  return new PassCompiler(schema, preparation).compile();
}

class PassCompiler {
  readonly #schema: Schema;
  readonly #preparation: Preparation;
  readonly #constants: unknown[] = [];
  readonly #variables: string[] = [];

  constructor(schema: Schema, preparation: Preparation) {
    this.#schema = schema;
    this.#preparation = preparation;
  }

  compile(): Pass {
    const schema = this.#schema;
    const takes = (type: string): boolean =>
      !isExempt(schema) && !valueTypeOf(schema) && hasType(typesOf(schema), type);
    const body = [
      `if (typeof value !== "object" || value === null) { ${this.#scalar()} }`,
      `if (depth > ${MOST_DEPTH}) ${WALK}`,
      takes("array") && `if (Array.isArray(value)) { ${this.#container([], () => this.#items())} }`,
      takes("object") && `if (${IS_RECORD}) { ${this.#container({}, () => this.#members())} }`,
      WALK,
    ];
    const scope = {
      schema,
      BRAND,
      ...this.#preparation,
      judgement: this.#preparation.judgement(),
      constants: this.#constants,
      copyRecord,
      cloneValue,
      setOwn,
    };
    const source = `"use strict";
      const { ${Object.keys(scope)} } = scope, [${this.#constants.map((_, index) => `c${index}`)}] = constants;
      ${this.#variables.map((name) => `let ${name};`).join("")}
      return (value, depth) => { let result = value; ${body.filter(Boolean).join("\n")} };`;
    return new Function("scope", source)(scope);
  }

  #constant(value: unknown): string {
    return `c${this.#constants.push(value) - 1}`;
  }

  /** A pass of another node, compiled when a value first reaches it. */
  #passOf(schema: Schema): string {
    const name = `pass${this.#variables.length}`;
    this.#variables.push(name);
    return `(${name} ??= passOf(${this.#constant(schema)}))`;
  }

  #conclude(checks: readonly (Check<never> | undefined)[]): string {
    const calls = checks.flatMap((check) =>
      check ? `if (${this.#constant(check)}(result, depth, judgement)) ${REFUSE}` : [],
    );
    return `${calls.join("\n")} return result;`;
  }

  #scalar(): string {
    if (isExempt(this.#schema) || reachesUrl(this.#schema)) return WALK;
    const conversion = this.#preparation.conversionAt(this.#schema);
    const convert = conversion ? `result = ${this.#constant(conversion)}(value);` : "";
    return convert + this.#conclude([typeCheck(this.#schema), ...ownChecksOf(this.#schema)]);
  }

  /** A list or an object, of which `empty` is a sample. */
  #container(empty: object, contents: () => string | undefined): string {
    const schema = this.#schema;
    const branch = this.#branch(empty);
    const arms = conjuncts(schema)
      .flatMap(forksOf)
      .flatMap((fork) => fork.branches);
    // Where no branch changes the value, its union or its condition is just one more check.
    const visit = branch ?? (arms.some(this.#preparation.changes) ? undefined : contents());
    if (visit === undefined) return WALK;
    const others = ownChecksOf(schema, branch ? [anyOfCheck, oneOfCheck] : []);
    if (Array.isArray(empty)) return visit + this.#conclude(others);
    const names = requiredNames(schema);
    if (names.some(isInherited)) return WALK;
    const required = names.map((name) => `if (result[${JSON.stringify(name)}] === undefined) ${REFUSE}`);
    return visit + required.join("\n") + this.#conclude([...ownObjectChecksOf(schema), ...others]);
  }

  /** A union that alone describes the contents is the one branch that the value can mean, where there is just one. */
  #branch(empty: object): string | undefined {
    const schema = this.#schema;
    const [union, second] = unionsOf(schema);
    if (union === undefined || second !== undefined || describesMembers(schema)) return undefined;
    if (branches(schema).some((node) => node.if || isExempt(node) || ownValueType(node))) return undefined;
    const fitting = union.filter((branch) => fitsType(branch, empty));
    const enter = (branch: Schema): string =>
      `result = ${this.#passOf(branch)}(value, depth); if (result === undefined) ${REFUSE}`;
    if (fitting.length === 1) return enter(fitting[0] as Schema);
    // Building a URL may change the very member that told the branch.
    if (Array.isArray(empty) || reachesUrl(schema)) return undefined;
    const cases = fitting.map((branch, index) => `case ${index}: ${enter(branch)} break;`);
    return `switch (${this.#constant(branchFinder(fitting))}(value)) { ${cases.join("\n")} default: ${WALK} }`;
  }

  /** Takes `member` through its slot, and runs `store` if that changes it. */
  #visit(slot: MemberSchema, store: string, pass = (schema: Schema): string => this.#passOf(schema)): string {
    if (!slot) return slot === false ? REFUSE : "";
    return `{ const made = ${pass(slot)}(member, depth + 1);
      if (made === undefined) ${REFUSE} if (!Object.is(made, member)) { ${store} } }`;
  }

  #items(): string | undefined {
    if (conjuncts(this.#schema).some(({ items }) => Array.isArray(items))) return undefined;
    const visit = this.#visit(
      memberSchemasOf(this.#schema).item(0),
      "if (result === value) result = [...value]; result[index] = made;",
    );
    return (
      visit &&
      `for (let index = 0; index < value.length; index++) { const member = value[index]; if (member === undefined) ${WALK} ${visit} }`
    );
  }

  #members(): string | undefined {
    const schema = this.#schema;
    const defaults = this.#preparation.defaultsAt(schema);
    if (defaults.some(([name]) => isInherited(name))) return undefined;
    const copy = "if (result === value) result = { ...value };";
    const fills = defaults.map(([name, fallback]) => {
      const place = `result[${JSON.stringify(name)}]`;
      const fresh = typeof fallback === "object" ? `cloneValue(${this.#constant(fallback)})` : this.#constant(fallback);
      return `if (${place} === undefined) { if (result === value) result = ${COPY_TO_FILL}; ${place} = ${fresh}; }`;
    });
    const { property } = memberSchemasOf(schema);
    const names = declaredProperties(schema).filter((name) => !isInherited(name));
    const cases = names.slice(0, MOST_CASES).map((name) => {
      const key = JSON.stringify(name);
      return `case ${key}: ${this.#visit(property(name), `${copy} result[${key}] = made;`)} break;`;
    });
    return `${fills.join("\n")}
      const filled = result;
      for (const key in filled) {
        if (!Object.prototype.hasOwnProperty.call(filled, key)) continue;
        const member = filled[key];
        if (member === undefined) continue;
        switch (key) {
          ${cases.join("\n")}
          default: {
            const slot = ${this.#constant(property)}(key);
            if (slot === false) ${REFUSE}
            if (slot) ${this.#visit(schema, `${copy} setOwn(result, key, made);`, () => "passOf(slot)")}
          }
        }
      }`;
  }
}

/** A plain read of such a name finds a member of `Object.prototype`. */
function isInherited(name: string): boolean {
  return name in Object.prototype;
}
