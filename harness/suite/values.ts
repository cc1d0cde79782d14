import type { Frame } from "../protocol/index.ts";
import { suggestion } from "../suggestion.ts";
import { isCanonical } from "./canonical.ts";
import { doubleFrame, FRAME_TAGS, tagged } from "./frames.ts";
import type { Pattern } from "./suite.ts";
import { type Path, SourceError, Tagged } from "./yaml-source.ts";

const MATCHERS = ["!some", "!has", "!either", "!contains", "!path", "!any", "!absent"];
const DOUBLE = /^(NaN|-?Infinity|[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)$/;

/** The frame to send for a value written in a case. */
export function toInputs(value: unknown, at: Path): Frame {
  return convert(value, at, false);
}

export function toPattern(value: unknown, at: Path): Pattern {
  return convert(value, at, true);
}

function convert(value: unknown, at: Path, expected: boolean): Frame {
  if (typeof value === "number") return expected ? value : tagged("int", String(value));
  if (typeof value !== "object" || value === null) return value as Frame;
  if (value instanceof Tagged) return convertTagged(value, at, expected);
  if (Array.isArray(value)) return value.map((item, index) => convert(item, [...at, index], expected));
  const members = Object.entries(value).map(([key, member]): [string, Frame] => [
    key,
    convert(member, [...at, key], expected),
  ]);
  return Object.hasOwn(value, "$telo") ? tagged("map", members) : Object.fromEntries(members);
}

function convertTagged({ tag, value }: Tagged, at: Path, expected: boolean): Frame {
  const demand = (holds: boolean, what: string): void => {
    if (!holds) throw new SourceError(at, `${tag} takes ${what}`);
  };
  if (MATCHERS.includes(tag) && !expected) throw new SourceError(at, `${tag} is for expectations only`);
  switch (tag) {
    case "float":
      return doubleFrame(Number(value));
    case "number":
      return expected ? tagged("number", String(value)) : canonical("int", value, at);
    case "!double": {
      demand(typeof value === "string" && DOUBLE.test(value), "a number, NaN, Infinity or -Infinity");
      const frame = doubleFrame(Number(value));
      return expected && typeof frame === "number" ? tagged("double", String(frame)) : frame;
    }
    case "!map": {
      demand(
        Array.isArray(value) && value.every((pair) => Array.isArray(pair) && pair.length === 2),
        "a list of [key, value] pairs",
      );
      const keys = (value as unknown[][]).map(([key]) => key);
      demand(
        keys.some((key) => typeof key !== "string" || key === "$telo"),
        "a key that is not text; write a plain map",
      );
      return tagged("map", convert(value, at, expected));
    }
    case "!some":
      demand(typeof value === "object" && value !== null && !Array.isArray(value) && !("$telo" in value), "a map");
      return tagged("some", convert(value, at, true));
    case "!has":
    case "!either":
      demand(Array.isArray(value), "a list");
      return tagged(tag.slice(1), convert(value, at, true));
    case "!contains":
    case "!path":
    case "!any":
    case "!absent":
      demand(typeof value === "string", "text");
      return tagged(tag.slice(1), String(value));
  }
  const frameTag = FRAME_TAGS.get(tag);
  if (frameTag) return canonical(frameTag, value, at);
  throw new SourceError(at, `unknown tag ${tag}${suggestion(tag, [...FRAME_TAGS.keys(), ...MATCHERS])}`);
}

function canonical(tag: string, text: unknown, at: Path): Frame {
  if (isCanonical(tag, text)) return tagged(tag, text);
  throw new SourceError(at, `${JSON.stringify(text)} is not the canonical text of a value of type ${tag}`);
}
