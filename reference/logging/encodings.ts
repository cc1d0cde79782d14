import { deeper, entriesOf, kindOf, numberOf, toPlain, writePlainJson } from "../values/index.ts";

export interface LogRecord {
  readonly time: Date;
  readonly level: string;
  readonly severity: number;
  readonly message: string;
  readonly resource: { readonly kind: string; readonly name: string };
  readonly module: string;
  readonly scope: string;
  readonly attributes: Readonly<Record<string, unknown>>;
}

const base64 = (bytes: unknown): string => Buffer.from(bytes as Uint8Array).toString("base64");

/** A map's members by their text, sorted. Two keys with one text are refused, as in any plain encoding. */
function loggedMembers(map: unknown): [string, unknown][] {
  if (kindOf(map) === "map") toPlain(map);
  return entriesOf(map)
    .filter(([, member]) => member !== undefined)
    .map(([key, member]): [string, unknown] => [String(toPlain(key)), member])
    .sort(([left], [right]) => (left < right ? -1 : 1));
}

/** Clauses: contract.encoding.log.json-beyond-safe, contract.encoding.log.doubles-unquoted. */
function safeInteger(integer: unknown): unknown {
  const number = Number(numberOf(integer));
  return Number.isSafeInteger(number) ? number : String(numberOf(integer));
}

/**
 * The plain encoding, but that bytes are base64 and each log encoding has its way with an integer.
 * Clauses: contract.encoding.log.no-other-exception, contract.encoding.plain.log-bytes.
 */
function logged(value: unknown, integer: (value: unknown) => unknown = toPlain, depth = 0): unknown {
  const inner = (part: unknown): unknown => logged(part, integer, deeper(depth));
  switch (kindOf(value)) {
    case "bytes":
      return base64(value);
    case "int":
    case "uint":
      return integer(value);
    case "list":
      return (value as unknown[]).map(inner);
    case "object":
    case "map":
      return Object.fromEntries(loggedMembers(value).map(([key, member]) => [key, inner(member)]));
    case "stream":
    case "opaque":
      return `[${kindOf(value)}]`;
    default:
      return toPlain(value);
  }
}

/** Clauses: contract.encoding.log.otlp-quoted. */
function otlpValue(value: unknown, depth = 0): unknown {
  switch (kindOf(value)) {
    case "null":
      return {};
    case "bool":
      return { boolValue: value };
    case "int":
    case "uint":
      return { intValue: String(numberOf(value)) };
    case "double":
      return { doubleValue: toPlain(value) };
    case "bytes":
      return { bytesValue: base64(value) };
    case "list":
      return { arrayValue: { values: (value as unknown[]).map((item) => otlpValue(item, deeper(depth))) } };
    case "object":
    case "map":
      return { kvlistValue: { values: otlpMembers(value, deeper(depth)) } };
    default:
      return { stringValue: String(logged(value)) };
  }
}

function otlpMembers(map: unknown, depth = 0): unknown[] {
  return loggedMembers(map).map(([key, member]) => ({ key, value: otlpValue(member, depth) }));
}

function json({ time, level, severity, message, resource, module, scope, attributes }: LogRecord): string {
  return writePlainJson({
    time: time.toISOString().replace("Z", "000000Z"),
    level: level.toUpperCase(),
    severity,
    msg: message,
    resource,
    module,
    ...(scope !== "" && { scope }),
    ...(Object.keys(attributes).length > 0 && { attributes: logged(attributes, safeInteger) }),
  });
}

function otlp({ time, level, severity, message, module, attributes }: LogRecord): string {
  const record = {
    timeUnixNano: `${time.getTime()}000000`,
    severityNumber: severity,
    severityText: level.toUpperCase(),
    body: { stringValue: message },
    attributes: otlpMembers(attributes),
  };
  return writePlainJson({ resourceLogs: [{ scopeLogs: [{ scope: { name: module }, logRecords: [record] }] }] });
}

/** A message with a control character is quoted, so that it stays text on a terminal. */
function pretty({ time, level, message, resource, attributes }: LogRecord): string {
  const word = (value: unknown, needsQuotes: RegExp): string =>
    typeof value === "string" && !needsQuotes.test(value) ? value : writePlainJson(value);
  const pairs = loggedMembers(attributes).map(
    ([key, value]) => `${word(key, /\p{Cc}/u)}=${word(logged(value), /[\s"=\p{Cc}]/u)}`,
  );
  const heading = `${time.toISOString().slice(11, 23)} ${level.toUpperCase().padEnd(5)} ${resource.kind}.${resource.name}`;
  return [heading, word(message, /\p{Cc}/u), pairs.join(" ")].join("  ").trimEnd();
}

export const LOG_ENCODINGS: Readonly<Record<string, (record: LogRecord) => string>> = { json, otlp, pretty };
