import { join } from "node:path";
import { writePlainJson } from "../../values/index.ts";
import { crypto, fail, uuid } from "../common/index.ts";
import type { Definitions } from "./signature.ts";

function digest(algorithm: string): (text: string) => string {
  return (text) => crypto().createHash(algorithm).update(text).digest("hex");
}

/** Reads either alphabet, padded or not. Buffer alone would skip what is not base64. */
function readBase64(text: string): Buffer {
  return /^[\w+/\s-]*(=\s*){0,2}$/.test(text) ? Buffer.from(text, "base64") : fail("was given text that is not base64");
}

export const HOST_BACKED: Definitions = {
  "json(dyn): string": writePlainJson,
  "base64Encode(string): string": (text: string) => Buffer.from(text).toString("base64"),
  "base64Decode(string): string": (text: string) => readBase64(text).toString(),
  "md5(string): string": digest("md5"),
  "sha1(string): string": digest("sha1"),
  "sha256(string): string": digest("sha256"),
  "sha512(string): string": digest("sha512"),
  "hmac(string, string, string): string": (algorithm: string, key: string, message: string) =>
    crypto().createHmac(algorithm, key).update(message).digest("hex"),
  "string:joinPath(string): string": (base: string, relative: string) => join(base, relative),
};

export const ENCODING_FUNCTIONS: Definitions = {
  "parseJson(string): dyn": (text: string) => JSON.parse(text),
  "bytesFromBase64(string): bytes": (text: string) => new Uint8Array(readBase64(text)),
  "bytesToBase64(bytes): string": (bytes: Uint8Array) => Buffer.from(bytes).toString("base64"),
  "urlEncode(string): string": encodeURIComponent,
  "urlDecode(string): string": decodeURIComponent,
};

export const RANDOM_UUIDS: Definitions = {
  "uuidv1(): string": () => uuid().v1(),
  "uuidv4(): string": () => uuid().v4(),
  "uuidv6(): string": () => uuid().v6(),
  "uuidv7(): string": () => uuid().v7(),
};

export const UUIDS: Definitions = {
  "uuidv3(string, string): string": (name: string, namespace: string) => uuid().v3(name, namespace),
  "uuidv5(string, string): string": (name: string, namespace: string) => uuid().v5(name, namespace),
  "uuidValidate(string): bool": (text: string) => uuid().validate(text),
  "uuidVersion(string): int": (text: string) => BigInt(uuid().version(text)),
};
