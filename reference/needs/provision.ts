import type { LogScope } from "../logging/index.ts";
import type { Kind, Resource } from "../manifest/index.ts";
import { annotation, fillDefaults, type Schema } from "../schema/index.ts";
import { getOwn, Url, type Values } from "../values/index.ts";
import { type Constraints, constraintsOf, fieldsOf, parametersSchema } from "./need.ts";

/** The value that meets a need. A whole forward hands on this very object. */
export interface Provision {
  readonly type: Kind;
  /** Null for an optional need that nothing meets. */
  readonly fields: Values | null;
  readonly source: "env" | "host" | "declaration";
  /** Where the value came from, as a message says it. */
  readonly origin: string;
  /** The first need of the chain of whole forwards. A fulfilment that has supplied no need has none. */
  readonly outermost?: { readonly need: Resource; readonly path: string };
  /** The number of the port that an address is served on. */
  readonly port?: number;
}

/** What a controller gets when it opens a slot that holds a need. */
export interface NeedResolution {
  readonly fields: Values;
  readonly sensitive: readonly string[];
  readonly constraints: Constraints;
  readonly parameters?: unknown;
  readonly port?: number;
}

function isMarked(field: Schema | undefined): boolean {
  return field !== undefined && annotation(field, "x-telo-sensitive") === true;
}

/** Clauses: needs.supply.outermost-enforced. */
export function enforcedOn({ outermost }: Provision): Constraints {
  return outermost ? constraintsOf(outermost.need) : {};
}

/** Clauses: needs.read.opened-at-slot, needs.read.resolution-shape, needs.address.values. */
export function resolutionOf(provision: Provision): NeedResolution {
  const { type, outermost, port } = provision;
  const fields = provision.fields ?? {};
  const isSensitive = (name: string): boolean => {
    const value = getOwn(fields, name);
    return isMarked(fieldsOf(type).get(name)) || (value instanceof Url && value.password !== undefined);
  };
  const written = outermost?.need.values.parameters;
  const parameters = outermost && fillDefaults(parametersSchema(type) ?? {}, written ?? {});
  const hasParameters = written !== undefined || Object.keys(parameters ?? {}).length > 0;
  return {
    fields,
    sensitive: [...fieldsOf(type).keys()].filter(isSensitive),
    constraints: enforcedOn(provision),
    ...(hasParameters && { parameters }),
    ...(port !== undefined && { port }),
  };
}

/** Clauses: needs.redact.sensitive-field, needs.redact.url-password. */
export function conceal(log: LogScope, { type, fields }: Provision): void {
  const marked = Object.entries(fields ?? {}).filter(([name]) => isMarked(fieldsOf(type).get(name)));
  log.conceal(Object.fromEntries(marked), fields);
}

/** A path alone may be ambiguous: a shared library can have the name of an alias. */
export function provisionKey({ module }: Resource, path: string): string {
  return `${path} ${module.file.path}`;
}
