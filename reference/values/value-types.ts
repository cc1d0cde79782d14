import { readBytes, writeBytes } from "./bytes.ts";
import { kindOf, type ValueKind } from "./kinds.ts";
import { readDuration, readTimestamp, toDuration, toTimestamp, writeDuration, writeTimestamp } from "./time.ts";
import { buildUrl, readUrl, URL_MEMBERS } from "./url.ts";

/** The one text form of an instance outside the runtime. Both directions give undefined for what they cannot do. */
export interface Encoding {
  readonly name: string;
  readonly read: (text: string) => unknown;
  readonly write: (value: unknown) => string | undefined;
}

/** What an `x-telo-type` names. */
export interface ValueType {
  readonly name: string;
  readonly celType: string;
  /** The kind of value that a slot of this type holds. */
  readonly kind: ValueKind;
  /** An instance of a class, or the JSON type that carries it. */
  readonly representation: "instance" | "integer" | "string";
  readonly live?: true;
  readonly encoding?: Encoding;
  /** A type with members is built, from text or from an object of them. */
  readonly members?: readonly string[];
  /** The names of its type arguments. */
  readonly arguments: readonly string[];
  readonly fromHost?: "working-directory";
  /** The static code of the type's own refusal. */
  readonly refusalCode?: string;
}

function timestampText(value: unknown): string | undefined {
  const timestamp = toTimestamp(value);
  return timestamp && writeTimestamp(timestamp);
}

function durationText(value: unknown): string | undefined {
  const duration = toDuration(value);
  return duration && writeDuration(duration);
}

/** Clauses: contract.values.decode.encoding-grammar, contract.encoding.plain.canonical-text. */
export const VALUE_TYPES: readonly ValueType[] = [
  {
    name: "Telo.Bytes",
    celType: "bytes",
    kind: "bytes",
    representation: "instance",
    encoding: { name: "base64url", read: readBytes, write: (value) => writeBytes(value as Uint8Array) },
    arguments: [],
  },
  {
    name: "Telo.Timestamp",
    celType: "google.protobuf.Timestamp",
    kind: "timestamp",
    representation: "instance",
    encoding: { name: "rfc3339", read: readTimestamp, write: timestampText },
    arguments: [],
  },
  {
    name: "Telo.Duration",
    celType: "google.protobuf.Duration",
    kind: "duration",
    representation: "instance",
    encoding: { name: "cel-duration", read: readDuration, write: durationText },
    arguments: [],
  },
  {
    name: "Telo.Url",
    celType: "Telo.Url",
    kind: "url",
    representation: "instance",
    encoding: { name: "url-text", read: readUrl, write: (value) => buildUrl(value).value?.toString() },
    members: URL_MEMBERS,
    arguments: ["scheme", "user", "password", "path", "query"],
    refusalCode: "URL_INVALID",
  },
  { name: "Telo.Stream", celType: "Stream", kind: "stream", representation: "instance", live: true, arguments: ["of"] },
  { name: "Telo.Uint64", celType: "uint", kind: "uint", representation: "integer", arguments: [] },
  { name: "Telo.TcpPort", celType: "int", kind: "int", representation: "integer", arguments: [] },
  { name: "Telo.UdpPort", celType: "int", kind: "int", representation: "integer", arguments: [] },
  {
    name: "Telo.HostPath",
    celType: "string",
    kind: "string",
    representation: "string",
    arguments: ["entry"],
    fromHost: "working-directory",
    refusalCode: "HOST_PATH_RELATIVE",
  },
];

const BY_NAME = new Map(VALUE_TYPES.map((type) => [type.name, type]));
const ENCODED_BY_KIND = new Map(VALUE_TYPES.filter((type) => type.encoding).map((type) => [type.kind, type]));

export function valueType(name: string): ValueType | undefined {
  return BY_NAME.get(name);
}

/** The type of bytes, a timestamp, a duration or a URL: the values that are written as text. */
export function encodedTypeOf(value: unknown): ValueType | undefined {
  return ENCODED_BY_KIND.get(kindOf(value));
}

/** The plain encoding of such a value; undefined for any other, and for one out of its type's range. */
export function plainText(value: unknown): string | undefined {
  return encodedTypeOf(value)?.encoding?.write(value);
}
