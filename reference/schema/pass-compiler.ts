import { BRAND, cloneValue, copyRecord, setOwn } from "../values/index.ts";
import { fitsType, isCandidate } from "./candidates.ts";
import { anyOfCheck, oneOfCheck } from "./check-branches.ts";
import { describesMembers, requiredNames } from "./check-containers.ts";
import { typeCheck } from "./check-value.ts";
import { branches, conjuncts, unionsOf } from "./compose.ts";
import type { Check, Judgement } from "./judgement.ts";
import { declaredProperties, type MemberSchema, memberSchemasOf } from "./navigate.ts";
import type { Schema } from "./schema.ts";
import { hasType, isExempt, ownValueType, typesOf } from "./types.ts";
import { ownChecksOf, ownObjectChecksOf, Validation } from "./validate.ts";

/** Prepares and validates a value at once, copying only what it changes. It gives undefined where it cannot. */
export type Pass = (value: unknown, depth: number) => unknown;

/** What a pass does to a value before judging it. */
export interface Preparation {
  readonly defaultsAt: (schema: Schema) => readonly (readonly [name: string, value: unknown])[];
  readonly conversionAt: (schema: Schema) => ((value: unknown) => unknown) | undefined;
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
    const nodes = branches(schema);
    const needsWalks = (node: Schema): boolean =>
      node.if !== undefined || isExempt(node) || Boolean(ownValueType(node)?.type?.members);
    const isPlain = !nodes.some(needsWalks);
    const takes = (type: string): boolean => isPlain && !nodes.some(ownValueType) && hasType(typesOf(schema), type);
    const body = [
      isPlain && `if (typeof value !== "object" || value === null) { ${this.#scalar()} }`,
      `if (depth > ${MOST_DEPTH}) ${REFUSE}`,
      takes("array") && `if (Array.isArray(value)) { ${this.#container([], () => this.#items())} }`,
      takes("object") && `if (${IS_RECORD}) { ${this.#container({}, () => this.#members())} }`,
      WALK,
    ];
    const scope = {
      schema,
      judgement: afresh(),
      BRAND,
      ...this.#preparation,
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
    const conversion = this.#preparation.conversionAt(this.#schema);
    const convert = conversion ? `result = ${this.#constant(conversion)}(value);` : "";
    return convert + this.#conclude([typeCheck(this.#schema), ...ownChecksOf(this.#schema)]);
  }

  /** A list or an object, of which `empty` is a sample. */
  #container(empty: object, contents: () => string | undefined): string {
    const schema = this.#schema;
    const visit = unionsOf(schema).length === 0 ? contents() : this.#branch(empty);
    if (visit === undefined) return WALK;
    const others = ownChecksOf(schema, [anyOfCheck, oneOfCheck]);
    if (Array.isArray(empty)) return visit + this.#conclude(others);
    const names = requiredNames(schema);
    if (names.some(isInherited)) return WALK;
    const required = names.map((name) => `if (result[${JSON.stringify(name)}] === undefined) ${REFUSE}`);
    return visit + required.join("\n") + this.#conclude([...ownObjectChecksOf(schema), ...others]);
  }

  /** A union that alone describes the contents is the one branch that the value can mean, where there is just one. */
  #branch(empty: object): string | undefined {
    const [union = [], second] = unionsOf(this.#schema);
    if (second !== undefined || describesMembers(this.#schema)) return undefined;
    const fitting = union.filter((branch) => fitsType(branch, empty));
    const enter = (pass: string): string => `result = ${pass}(value, depth); if (result === undefined) ${REFUSE}`;
    if (fitting.length === 1) return enter(this.#passOf(fitting[0] as Schema));
    const meant = this.#constant((value: unknown) => onlyCandidate(fitting, value));
    return `const branch = ${meant}(value); if (branch === undefined) ${WALK}
      ${enter("passOf(branch)")} if (result !== value && ${meant}(result) !== branch) ${WALK}`;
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
    return visit && `for (let index = 0; index < value.length; index++) { const member = value[index]; ${visit} }`;
  }

  #members(): string | undefined {
    const schema = this.#schema;
    const defaults = this.#preparation.defaultsAt(schema);
    if (defaults.some(([name]) => isInherited(name))) return undefined;
    const copy = "if (result === value) result = { ...value };";
    const fills = defaults.map(([name, fallback]) => {
      const place = `result[${JSON.stringify(name)}]`;
      const fresh = typeof fallback === "object" ? `cloneValue(${this.#constant(fallback)})` : this.#constant(fallback);
      return `if (${place} === undefined) { if (result === value) result = copyRecord(value); ${place} = ${fresh}; }`;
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

/** Begins a validation only where a check asks for one. */
function afresh(): Judgement {
  return {
    standsIn: undefined,
    doubts: 0,
    judge: (...visit) => new Validation(undefined).judge(...visit),
    attempt: (...visit) => new Validation(undefined).attempt(...visit),
  };
}

/** A plain read of such a name finds a member of `Object.prototype`. */
function isInherited(name: string): boolean {
  return name in Object.prototype;
}

/** A member that is not a scalar may yet be changed, so it tells no branch from another. */
function onlyCandidate(union: readonly Schema[], value: unknown): Schema | undefined {
  const candidates = union.filter((branch) => isCandidate(branch, value, (member) => Object(member) === member));
  return candidates.length === 1 ? candidates[0] : undefined;
}
