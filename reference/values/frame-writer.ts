import { entriesOf } from "./containers.ts";
import { deeper } from "./depth.ts";
import { TeloError } from "./errors.ts";
import { isInt64, isUint64, type Uint } from "./integers.ts";
import { writeJson } from "./json-text.ts";
import { isWellFormed, kindOf, setOwn } from "./kinds.ts";
import { toPointer } from "./paths.ts";
import { keyIdentity } from "./structure.ts";
import { encodedTypeOf, plainText } from "./value-types.ts";

/** A typed frame as parsed JSON: the one-to-one form of a CEL value. */
export type Frame = null | boolean | string | number | Frame[] | { [key: string]: Frame };

export const TAG = "$telo";

export function toFrame(value: unknown): Frame {
  return new FrameWriter().frame(value);
}

/** The frame's canonical text (RFC 8785). */
export function writeFrame(value: unknown): string {
  return writeJson(toFrame(value), "sorted");
}

export function isMapKey(key: unknown): boolean {
  return ["string", "int", "uint", "bool"].includes(kindOf(key));
}

/** Whether a map with these keys is framed as a JSON object. */
export function fitsObject(keys: readonly unknown[]): boolean {
  return keys.every((key) => typeof key === "string" && key !== TAG);
}

function tagged(tag: string, value: Frame): Frame {
  return { [TAG]: tag, value };
}

class FrameWriter {
  readonly #path: (string | number)[] = [];
  readonly #enclosing = new Set<unknown>();

  frame(value: unknown): Frame {
    const kind = kindOf(value);
    switch (kind) {
      case "null":
      case "bool":
        return value as Frame;
      case "string":
        return this.#text(value as string);
      case "double":
        if (Object.is(value, -0)) return tagged("double", "-0");
        return Number.isFinite(value) ? (value as number) : tagged("double", String(value));
      case "int":
        return isInt64(value as bigint) ? tagged("int", String(value)) : this.#refuse("an int is out of range");
      case "uint": {
        const magnitude = (value as Uint).value;
        return isUint64(magnitude) ? tagged("uint", String(magnitude)) : this.#refuse("a uint is out of range");
      }
      case "list":
      case "object":
      case "map":
        return this.#container(value);
      default: {
        const type = encodedTypeOf(value) ?? this.#refuse("it is not a CEL value");
        return tagged(type.celType, plainText(value) ?? this.#refuse(`it is not a valid ${kind}`));
      }
    }
  }

  #text(text: string): string {
    return isWellFormed(text) ? text : this.#refuse("text holds a lone surrogate");
  }

  #container(value: unknown): Frame {
    if (this.#enclosing.has(value)) this.#refuse("the value holds itself");
    this.#enclosing.add(value);
    const frame = Array.isArray(value) ? this.#list(value) : this.#map(entriesOf(value));
    this.#enclosing.delete(value);
    return frame;
  }

  #list(list: readonly unknown[]): Frame {
    const frames: Frame[] = [];
    for (let index = 0; index < list.length; index++) frames.push(this.#at(index, list[index]));
    return Object.keys(list).length === list.length ? frames : this.#refuse("a list has a property beside its items");
  }

  #map(entries: readonly [unknown, unknown][]): Frame {
    const keys = entries.map(([key]) => key);
    if (fitsObject(keys)) {
      const members: Record<string, Frame> = {};
      for (const [key, value] of entries as [string, unknown][]) setOwn(members, this.#text(key), this.#at(key, value));
      return members;
    }
    if (!keys.every(isMapKey)) this.#refuse("a map key is not a string, an int, a uint or a bool");
    if (new Set(keys.map(keyIdentity)).size < keys.length) this.#refuse("a map has two equal keys");
    const pairs = entries.map(([key, value]) => {
      const keyFrame = this.frame(key);
      return { order: writeJson(keyFrame, "sorted"), pair: [keyFrame, this.#at(String(keyIdentity(key)), value)] };
    });
    pairs.sort((left, right) => (left.order < right.order ? -1 : 1));
    const sorted = pairs.map(({ pair }) => pair);
    return tagged("map", sorted);
  }

  #at(segment: string | number, value: unknown): Frame {
    deeper(this.#path.length);
    this.#path.push(segment);
    const frame = this.frame(value);
    this.#path.pop();
    return frame;
  }

  #refuse(reason: string): never {
    const path = toPointer(this.#path);
    const message = `Cannot write the value${path && ` at ${path}`} as a typed frame: ${reason}`;
    throw new TeloError("ERR_TYPED_FRAME_UNENCODABLE", message, { path });
  }
}
