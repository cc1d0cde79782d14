import { resolve } from "node:path";
import { buildUrl, isAbsoluteHostPath, isRecord, kindOf, type Path, type ValueType } from "../values/index.ts";
import { argumentRefusal } from "./check-value.ts";
import { holdsStandIn } from "./judgement.ts";
import { type RewriteOptions, type Rewriter, rewriter } from "./rewrite.ts";
import type { Schema } from "./schema.ts";
import { isExempt, ownValueType, valueTypeOf } from "./types.ts";
import { Validation, validate } from "./validate.ts";

export interface DecodeOptions extends Pick<RewriteOptions, "depth"> {
  /** The directory against which relative host paths resolve. Without one they stay as they are. */
  readonly anchor?: string;
  /** What stands in for a relative host path, where its directory is not known yet. */
  readonly unanchored?: object;
  /** Builds only the types that declare members, as a contract boundary does. */
  readonly only?: "members";
}

/** A value of a type with members that does not build. The reason never quotes it. */
export interface Refusal {
  readonly path: Path;
  readonly code: "URL_INVALID";
  readonly reason: string;
}

interface Decoding extends RewriteOptions {
  readonly anchor: string | undefined;
  readonly unanchored: object | undefined;
  mayHaveRefused: boolean;
}

/** An expression, a reference or an embed that has not been replaced yet. */
function isUnresolved(value: unknown): boolean {
  return typeof value === "object" && kindOf(value) === "opaque";
}

function build(schema: Schema, value: unknown, decoding: Decoding): unknown {
  const isBuilt = kindOf(value) === "url";
  if (!isBuilt && typeof value !== "string" && (!isRecord(value) || holdsStandIn(value, isUnresolved))) return value;
  const url = buildUrl(value).value;
  if (url !== undefined && argumentRefusal(schema, url, 0, new Validation(undefined)) === undefined) return url;
  decoding.mayHaveRefused = true;
  return value;
}

function decoder(decodes: (type: ValueType) => unknown): Rewriter<Decoding> {
  return rewriter<Decoding>({
    marks(node) {
      const type = ownValueType(node)?.type;
      return type !== undefined && Boolean(decodes(type));
    },
    at(schema) {
      const type = valueTypeOf(schema)?.type;
      if (type === undefined || !decodes(type) || isExempt(schema)) return undefined;
      if (type.members) return (value, decoding) => build(schema, value, decoding);
      return (value, { anchor, unanchored }) => {
        if (typeof value !== "string") return value;
        if (type.encoding) return type.encoding.read(value) ?? value;
        if (unanchored && !isAbsoluteHostPath(value)) return unanchored;
        return anchor === undefined || isAbsoluteHostPath(value) ? value : resolve(anchor, value);
      };
    },
  });
}

const decodeAll = decoder((type) => type.encoding ?? type.fromHost);
const buildMembers = decoder((type) => type.members);

export const reachesUrl = buildMembers.reaches;

/**
 * Reads plain-encoded text into instances, and builds URLs (invocation contract §4.6). What does not read is left as
 * written, for the slot's own assertion to refuse.
 * Clauses: contract.values.decode.declared-encoding, contract.values.build.text-or-members,
 * contract.values.build.type-arguments, contract.values.build.caller-untouched.
 */
export function decodeValue(
  schema: Schema,
  value: unknown,
  { anchor, unanchored, only, depth }: DecodeOptions = {},
): { value: unknown; refusals: Refusal[] } {
  const decoding: Decoding = { anchor, unanchored, depth, standsIn: isUnresolved, mayHaveRefused: false };
  const decoded = (only === "members" ? buildMembers : decodeAll)(schema, value, decoding);
  // Whether a failure to build counts, or another branch takes the value, is the validator's to say.
  const issues = decoding.mayHaveRefused ? validate(schema, decoded, decoding) : [];
  const refusals = issues.flatMap(({ path, code, reason = "" }): Refusal[] =>
    code === "URL_INVALID" ? [{ path, code, reason }] : [],
  );
  return { value: decoded, refusals };
}
