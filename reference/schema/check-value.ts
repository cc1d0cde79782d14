import {
  buildUrl,
  getOwn,
  integerOf,
  isAbsoluteHostPath,
  isInt64,
  isRecord,
  isUint64,
  kindOf,
  plainText,
  sameValue,
  type Url,
  urlMembers,
  type ValueType,
} from "../values/index.ts";
import { branches } from "./compose.ts";
import { failure, type Issues } from "./issue.ts";
import { type Check, isInDoubt, type Judgement } from "./judgement.ts";
import type { Schema } from "./schema.ts";
import { conjunctTypes, describeTypes, hasType, ownValueType, typeOfValue, valueTypesOf } from "./types.ts";

/** `type` and `x-telo-type`, of all the conjuncts at once. */
export function typeCheck(schema: Schema): Check | undefined {
  const types = conjunctTypes(schema);
  if (types === undefined) return undefined;
  const valueTypes = valueTypesOf(schema).flatMap(({ type }) => type ?? []);
  const keyword = valueTypes.length > 0 ? "x-telo-type" : "type";
  const message = `must be ${describeTypes(types)}`;
  const holdsInt = !types.has("number") && !branches(schema).some((node) => ownValueType(node)?.type?.kind === "uint");
  const isUrl = types.has("Telo.Url");
  const takes = (name: string): boolean => valueTypes.length === 0 && hasType(types, name);
  const [takesText, takesFlag, takesInteger, takesNumber, takesRecord] = [
    "string",
    "boolean",
    "integer",
    "number",
    "object",
  ].map(takes);
  return (value, depth, judgement) => {
    if (typeof value === "string" ? takesText : typeof value === "boolean" && takesFlag) return undefined;
    if (typeof value === "number" && (takesNumber || (takesInteger && Number.isSafeInteger(value)))) return undefined;
    if (typeof value === "bigint" ? takesInteger && isInt64(value) : takesRecord && isRecord(value)) return undefined;
    const type = typeOfValue(value);
    if (isUrl && (type === "Telo.Url" || type === "string" || isRecord(value))) {
      return checkUrl(schema, value, depth, judgement);
    }
    if (!hasType(types, type)) return failure(keyword, message);
    // A magnitude that an int cannot hold is rejected, not repaired (invocation contract §4.6).
    if (type === "integer" && holdsInt && !fitsInt(value)) return failure(keyword, "must be a 64-bit integer");
    if (value === null) return undefined;
    for (const valueType of valueTypes) {
      const found = checkRange(valueType, value);
      if (found !== undefined) return found;
    }
    return undefined;
  };
}

function fitsInt(value: unknown): boolean {
  return Number.isSafeInteger(value) || isInt64(integerOf(value) as bigint);
}

function checkRange({ name, kind, encoding, fromHost, refusalCode }: ValueType, value: unknown): Issues {
  const refuse = (what: string): Issues => failure("x-telo-type", `must be a ${name}: ${what}`);
  if (encoding) return kind === "bytes" || plainText(value) !== undefined ? undefined : refuse("it is out of range");
  if (fromHost) {
    if (isAbsoluteHostPath(value as string)) return undefined;
    return failure("x-telo-type", "must be an absolute host path", { code: refusalCode });
  }
  const integer = integerOf(value) as bigint;
  if (kind === "uint") return isUint64(integer) ? undefined : refuse("an integer from 0 to 2^64 - 1");
  return integer >= 1n && integer <= 65_535n ? undefined : refuse("an integer from 1 to 65535");
}

function checkUrl(schema: Schema, value: unknown, depth: number, judgement: Judgement): Issues {
  if (isInDoubt(value, judgement)) return undefined;
  const built = buildUrl(value);
  const reason = built.value === undefined ? built.reason : argumentRefusal(schema, built.value, depth, judgement);
  if (reason !== undefined) {
    return failure("x-telo-type", `not a Telo.Url — ${reason}`, { code: "URL_INVALID", reason });
  }
  return kindOf(value) === "url" ? undefined : failure("x-telo-type", "must be Telo.Url");
}

/** Why a URL does not meet the slot's type arguments. Each binds its member only where that is present. */
export function argumentRefusal(schema: Schema, url: Url, depth: number, judgement: Judgement): string | undefined {
  for (const declared of valueTypesOf(schema)) {
    for (const [name, argument] of Object.entries(declared.arguments)) {
      const member = declared.type?.arguments.includes(name) ? getOwn(urlMembers(url), name) : undefined;
      const issue = member === undefined ? undefined : judgement.judge(argument, member, depth)?.[0];
      // The path is left out: a key of the query is part of the value.
      if (issue !== undefined) return `${issue.path.length > 0 ? "an entry of " : ""}its ${name} ${issue.message}`;
    }
  }
  return undefined;
}

/** The values that a node lists, if it lists any. */
export function listedValues(node: Schema): readonly unknown[] | undefined {
  if (node.const === undefined) return node.enum;
  return (node.enum ?? [node.const]).filter((value) => sameValue(value, node.const));
}

/** A schema can list an instance only as its text. */
export function isListed(listed: readonly unknown[], value: unknown): boolean {
  if (listed.includes(value)) return true;
  if (typeof value === "string") return false;
  const text = plainText(value);
  return listed.some((entry) => sameValue(entry, value) || (text !== undefined && entry === text));
}

export function listedCheck(node: Schema): Check | undefined {
  const listed = listedValues(node);
  if (listed === undefined) return undefined;
  return (value, _depth, judgement) => {
    if (isListed(listed, value) || isInDoubt(value, judgement)) return undefined;
    return failure(node.const === undefined ? "enum" : "const", `must be ${describeListed(listed)}`);
  };
}

const MOST_LISTED = 12;

export function describeListed(listed: readonly unknown[]): string {
  if (listed.length > MOST_LISTED || listed.some((entry) => Object(entry) === entry)) return "a value that is listed";
  const texts = listed.map((entry) => (typeof entry === "string" ? JSON.stringify(entry) : String(entry)));
  return texts.length === 1 ? String(texts[0]) : `one of ${texts.join(", ")}`;
}
