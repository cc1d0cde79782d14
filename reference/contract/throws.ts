import { chainOf, type Node } from "../cel/index.ts";
import {
  callSitesOf,
  enteredRoots,
  type Field,
  type Kind,
  linkIn,
  type Resource,
  targetOf,
  usesAt,
} from "../manifest/index.ts";
import { ANY, type Schema } from "../schema/index.ts";
import { derived, isRecord, recordOf } from "../values/index.ts";

/** What a dispatch may throw, beside the ambient codes. */
export interface ThrownCodes {
  readonly codes: ReadonlySet<string>;
  /** The type of `error.data` under a code, once for each place that may throw it. */
  readonly data?: readonly (readonly [code: string, type: Schema])[];
  readonly isUnbounded: boolean;
  /** Part of it lies behind a name that could not be followed, so no list can be judged against it. */
  readonly isUnknown?: boolean;
}

const NOTHING: ThrownCodes = { codes: new Set(), isUnbounded: false };
const ANYTHING: ThrownCodes = { codes: new Set(), isUnbounded: true };
const UNKNOWN: ThrownCodes = { ...ANYTHING, isUnknown: true };
/** Past this many inherited dispatches in a row, a union is taken as unknown. */
const MAX_DEPTH = 200;

const only = (...codes: string[]): ThrownCodes => ({
  codes: new Set(codes),
  data: codes.map((code) => [code, ANY]),
  isUnbounded: false,
});

const declaredBy: (kind: Kind) => ThrownCodes = derived(({ module, document }) => {
  const codes = recordOf(recordOf(document.throws).codes);
  const data = Object.entries(codes).map(
    ([code, entry]) => [code, linkIn(module, recordOf(entry).data).schema] as const,
  );
  return { ...only(...Object.keys(codes)), data };
});
const uniteCodes = (unions: readonly ThrownCodes[]): ThrownCodes => ({
  codes: new Set(unions.flatMap(({ codes }) => [...codes])),
  data: [...new Set(unions.flatMap(({ data = [] }) => data))],
  isUnbounded: unions.some(({ isUnbounded }) => isUnbounded),
  isUnknown: unions.some(({ isUnknown }) => isUnknown),
});

/** A kind's own list; undefined where it has none, or where its block is `inherit` or `passthrough`. */
export function literalCodes({ document }: Kind): string[] | undefined {
  const { codes, inherit, passthrough } = recordOf(document.throws);
  return isRecord(codes) && inherit !== true && passthrough !== true ? Object.keys(codes) : undefined;
}

/** What the call through a slot may throw. */
export function thrownAt(slot: Field): ThrownCodes {
  return new ThrowsWalk().ofCall(slot, NOTHING);
}

class ThrowsWalk {
  /** A resource that is met again within its own union adds nothing to it. */
  readonly #inherited = new Map<Resource, ThrownCodes>();
  #depth = 0;

  /**
   * `caught` is what `error.code` may be at this place.
   * Clauses: contract.throws.kind-only-target, contract.throws.unbounded, contract.throws.dynamic-union.
   */
  ofCall(slot: Field, caught: ThrownCodes): ThrownCodes {
    const target = targetOf(slot).found;
    if (target?.kind?.isIncomplete !== false) return UNKNOWN;
    const { kind } = target;
    if (target.home === "input") {
      const listing = kind.nearest(literalCodes);
      const listed = listing && literalCodes(listing);
      return listed ? only(...listed) : ANYTHING;
    }
    const declaring = kind.declaring("throws");
    const { inherit, passthrough } = recordOf(declaring?.document.throws);
    const site = callSitesOf(slot.resource).find((one) => one.slot === slot);
    return uniteCodes([
      declaring ? declaredBy(declaring) : NOTHING,
      inherit === true ? this.#ofDispatches(target) : NOTHING,
      passthrough === true ? codeIn(site?.argumentMap, caught) : NOTHING,
    ]);
  }

  #ofDispatches(resource: Resource): ThrownCodes {
    const known = this.#inherited.get(resource);
    if (known) return known;
    if (this.#depth === MAX_DEPTH) return UNKNOWN;
    this.#inherited.set(resource, NOTHING);
    this.#depth++;
    const union = uniteCodes(enteredRoots(resource).map((root) => this.#within(root, NOTHING)));
    this.#depth--;
    this.#inherited.set(resource, union);
    return union;
  }

  #within(field: Field | undefined, caught: ThrownCodes): ThrownCodes {
    if (field === undefined) return NOTHING;
    // A forwarded reference counts where its consumer wrote it.
    if (field.slot) return usesAt(field).includes("call") && !field.expression ? this.ofCall(field, caught) : NOTHING;
    const parts = childFields(field);
    if (field.isStep && parts.has("throw")) return codeIn(parts.get("throw"), caught);
    if (!field.isStep || !parts.has("catch"))
      return uniteCodes([...parts.values()].map((one) => this.#within(one, caught)));

    // A catch block's throws replace those of its try, which it can raise again as `error.code`.
    const body = parts.get("try");
    const tried = uniteCodes([this.#within(body, caught), holdsCall(body) ? only("INTERNAL_ERROR") : NOTHING]);
    return uniteCodes([this.#within(parts.get("catch"), tried), this.#within(parts.get("finally"), caught)]);
  }
}

export function childFields(field: Field | undefined): ReadonlyMap<string, Field> {
  return field?.children ?? new Map();
}

function holdsCall(field: Field | undefined): boolean {
  return field?.slot !== undefined || [...childFields(field).values()].some(holdsCall);
}

export function isErrorCode(node: Node): boolean {
  return chainOf(node)?.join(".") === "error.code";
}

/** What the `code` of a map may be. */
function codeIn(map: Field | undefined, caught: ThrownCodes): ThrownCodes {
  const { value, expression } = childFields(map).get("code") ?? {};
  if (typeof value === "string") return only(value);
  return expression && isErrorCode(expression.tree) ? caught : ANYTHING;
}

/**
 * The codes that a runtime raises for every kind alike.
 * Clauses: contract.ambient.members, contract.ambient.not-retried.
 */
export const AMBIENT_CODES: ReadonlySet<string> = new Set([
  "ERR_INPUT_INVALID",
  "ERR_OUTPUT_INVALID",
  "ERR_CONTRACT_UNRESOLVABLE",
  "ERR_FUNCTION_FAILED",
  "ERR_PREDICATE_NOT_BOOLEAN",
  "ERR_SCHEMA_PROJECTION_UNRESOLVED",
]);
