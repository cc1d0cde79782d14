import type { Kind, Module, Place, Resource } from "./manifest/index.ts";
import type { Configuration } from "./meaning/index.ts";
import type { Path } from "./values/index.ts";

/** One way in which a subject breaks a rule. A rule with several codes names the one that applies here. */
export interface Violation {
  readonly place: Place;
  readonly message: string;
  readonly code?: string;
  readonly severity?: "error" | "warning";
  /** The name that the author probably meant. */
  readonly suggestion?: string;
  /** The value is not even of the type that its kind declares. */
  readonly isMistyped?: boolean;
  /** It follows from a mistake that only the checker reports, so the checker leaves it out and the kernel does not. */
  readonly isConsequence?: boolean;
  /** The part of an expression that is at fault, as offsets into its source. */
  readonly inExpression?: { readonly offset: number; readonly length: number };
}

interface Statement {
  /** The clauses that it enforces. */
  readonly clauses: readonly string[];
  /** What the checker reports. */
  readonly code: string;
  readonly severity?: "warning";
  /** What the kernel throws: one code, or one for each static code. Absent where only a checker judges. */
  readonly twin?: string | ((code: string) => string);
  /** Brings the twin forward: to the load, or for a scoped resource to the creation of the one that holds the scope. */
  readonly raised?: "at-load" | "with-holder";
  /** The checker also judges imported modules by it, and reports there or at the entry's `imports:` entry. */
  readonly inImports?: "in-place" | "at-import";
}

/**
 * A pure function from a subject to its violations, which both drivers run. The kernel raises the twin of an entry, a
 * module or a need at load, of a kind when its module initializes, of a resource when it creates it, and of texts
 * whenever some have been evaluated.
 */
export type Rule = Statement &
  (
    | { readonly of: "entry" | "module"; check(module: Module): Iterable<Violation> }
    | { readonly of: "kind"; check(kind: Kind): Iterable<Violation> }
    | { readonly of: "resource" | "need"; check(resource: Resource): Iterable<Violation> }
    | { readonly of: "texts"; check(configuration: Configuration): readonly TextFault[] }
  );

export interface Finding extends Violation {
  readonly rule: Rule;
}

/** One mistake about a text. */
export interface TextFault {
  readonly code: string;
  readonly message: string;
  /** Where it is, and then the other places that have a share in it. */
  readonly paths: readonly Path[];
  /** The places in other configurations that have a share in it. */
  readonly elsewhere?: readonly { readonly within: Configuration; readonly path: Path }[];
}

const IRREGULAR_TWINS: Readonly<Record<string, string>> = {
  SCHEMA_VIOLATION: "ERR_RESOURCE_SCHEMA_VALIDATION_FAILED",
  UNRESOLVED_REFERENCE: "ERR_REF_UNRESOLVED",
};

/** The static code whose twin a code is. */
export function staticCodeOf(twin: string): string {
  return Object.keys(IRREGULAR_TWINS).find((code) => ownTwin(code) === twin) ?? twin.replace(/^ERR_/, "");
}

/** The `twin` of a rule in which each static code has its own. */
export function ownTwin(code: string): string {
  return IRREGULAR_TWINS[code] ?? `ERR_${code}`;
}
