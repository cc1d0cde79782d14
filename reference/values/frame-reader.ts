import { CelMap, type MapKey } from "./containers.ts";
import { deeper } from "./depth.ts";
import { TeloError } from "./errors.ts";
import { fitsObject, isMapKey, TAG } from "./frame-writer.ts";
import { isInt64, isUint64, Uint } from "./integers.ts";
import { isRecord, isWellFormed, setOwn } from "./kinds.ts";
import { type Path, toPointer } from "./paths.ts";
import { keyIdentity } from "./structure.ts";
import { VALUE_TYPES, type ValueType } from "./value-types.ts";

/** The value that a frame, already parsed as JSON, stands for. */
export function fromFrame(json: unknown): unknown {
  return new FrameReader().value(json, 0);
}

export function readFrame(text: string): unknown {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    refuseFrame([], "it is not JSON");
  }
  refuseRepeatedMembers(text);
  return fromFrame(json);
}

function refuseFrame(path: Path, reason: string): never {
  const pointer = toPointer(path).replace(/\p{Surrogate}/gu, "\uFFFD");
  const message = `Cannot read the typed frame${pointer && ` at ${pointer}`}: ${reason}`;
  throw new TeloError("ERR_TYPED_FRAME_UNDECODABLE", message, { path: pointer });
}

/** `JSON.parse` keeps the last of two members of one name, so the text, known to be JSON, is scanned for them. */
function refuseRepeatedMembers(text: string): void {
  const open: { names?: Set<string>; at: string | number }[] = [];
  let lastString = "";
  for (const [token] of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],:]/g)) {
    const inner = open.at(-1);
    if (token === "{") open.push({ names: new Set(), at: "" });
    else if (token === "[") open.push({ at: 0 });
    else if (token === "}" || token === "]") open.pop();
    else if (token === "," && typeof inner?.at === "number") inner.at++;
    else if (token === ":" && inner?.names) {
      const name: string = JSON.parse(lastString);
      inner.at = name;
      const path = inner.names.has(name) && open.map(({ at }) => at);
      if (path) refuseFrame(path, "a member is repeated");
      inner.names.add(name);
    } else lastString = token;
  }
}

type PayloadReader = (text: string) => unknown;

const TAGGED_DOUBLES = ["NaN", "Infinity", "-Infinity", "-0"];
const DIGITS = /^(0|-?[1-9]\d{0,19})$/;

/** Each reads the one text that a writer produces, and gives undefined for any other. */
const PAYLOAD_READERS: ReadonlyMap<string, PayloadReader> = new Map<string, PayloadReader>([
  ["int", (text) => (DIGITS.test(text) && isInt64(BigInt(text)) ? BigInt(text) : undefined)],
  ["uint", (text) => (DIGITS.test(text) && isUint64(BigInt(text)) ? new Uint(BigInt(text)) : undefined)],
  ["double", (text) => (TAGGED_DOUBLES.includes(text) ? Number(text) : undefined)],
  ...VALUE_TYPES.flatMap(({ celType, encoding }) => (encoding ? [[celType, canonicalReader(encoding)] as const] : [])),
]);

function canonicalReader({ read, write }: NonNullable<ValueType["encoding"]>): PayloadReader {
  return (text) => {
    const value = read(text);
    return value !== undefined && write(value) === text ? value : undefined;
  };
}

class FrameReader {
  readonly #path: (string | number)[] = [];

  value(json: unknown, depth: number): unknown {
    if (json === null || typeof json === "boolean") return json;
    if (typeof json === "string") return isWellFormed(json) ? json : this.#refuse("text holds a lone surrogate");
    if (typeof json === "number") return Number.isFinite(json) ? json : this.#refuse("a number overflows a double");
    if (Array.isArray(json)) return json.map((item, index) => this.#at([index], item, depth));
    if (!isRecord(json)) return this.#refuse("it is not JSON");
    if (Object.hasOwn(json, TAG)) return this.#tagged(json, depth);
    const members: Record<string, unknown> = {};
    for (const key of Object.keys(json)) {
      if (!isWellFormed(key)) this.#refuse("a member name holds a lone surrogate", key);
      setOwn(members, key, this.#at([key], json[key], depth));
    }
    return members;
  }

  #tagged(json: Record<string, unknown>, depth: number): unknown {
    const { [TAG]: tag, value: payload } = json;
    if (typeof tag !== "string" || payload === undefined || Object.keys(json).length !== 2) {
      return this.#refuse(`a tagged value has exactly the members "${TAG}", which is text, and "value"`);
    }
    if (tag === "map") return this.#map(payload, depth);
    const read = PAYLOAD_READERS.get(tag) ?? this.#refuse("the tag is unknown", TAG);
    const value = typeof payload === "string" ? read(payload) : undefined;
    return value ?? this.#refuse(`the payload is not the canonical text of a ${tag}`, "value");
  }

  #map(pairs: unknown, depth: number): unknown {
    if (!Array.isArray(pairs)) return this.#refuse("a map's payload is not a list of pairs", "value");
    const map = new CelMap();
    const seen = new Set<unknown>();
    for (const [index, pair] of pairs.entries()) {
      if (!Array.isArray(pair) || pair.length !== 2) this.#refuse("a map entry is not a pair", "value", index);
      const key = this.#at(["value", index, 0], pair[0], depth);
      if (!isMapKey(key)) this.#refuse("a key is not a string, an int, a uint or a bool", "value", index, 0);
      if (seen.has(keyIdentity(key))) this.#refuse("a key is repeated", "value", index, 0);
      seen.add(keyIdentity(key));
      map.set(key as MapKey, this.#at(["value", index, 1], pair[1], depth));
    }
    const keys = [...seen];
    if (fitsObject(keys)) this.#refuse("a map with these keys is written as an object", "value");
    return keys.every((key) => typeof key === "string") ? Object.fromEntries(map) : map;
  }

  #at(segments: Path, json: unknown, depth: number): unknown {
    this.#path.push(...segments);
    const value = this.value(json, deeper(depth));
    this.#path.length -= segments.length;
    return value;
  }

  #refuse(reason: string, ...segments: Path): never {
    return refuseFrame([...this.#path, ...segments], reason);
  }
}
