// Frames to and from Telo's values: instances of classes in older releases, and branded plain objects in newer ones.
import { capture, type Frame, tag } from "../../probes/index.ts";
import type { Telo } from "./api.ts";

const NANOS = 1_000_000_000n;
const BRAND = Symbol.for("telo.cel.value");
const TIMESTAMP = "google.protobuf.Timestamp";
const DURATION = "google.protobuf.Duration";
const SCALARS: readonly unknown[] = ["uint", TIMESTAMP, DURATION, "Telo.Url"];

export function brandOf(value: unknown): unknown {
  return typeof value === "object" && value !== null ? Reflect.get(value, BRAND) : undefined;
}

/** Telo's own writer gets only the leaves, since it refuses a whole value for one part that has no frame. */
export function toFrame({ sdk }: Telo, root: unknown): Frame {
  return capture(root, {
    isOpaque: sdk.isCompiledValue,
    tagged: (value) => (SCALARS.includes(brandOf(value)) ? JSON.parse(sdk.encodeTypedFrame(value)) : ofClass(value)),
    entries: (value) =>
      sdk.isCelMap?.(value) ? Array.from(value.entries.values(), (entry) => [entry.key, entry.value]) : undefined,
  });
}

/** By its name, as the class belongs to a package that later kernels do not install. */
function ofClass(value: object): Frame | undefined {
  const { name } = Object.getPrototypeOf(value)?.constructor ?? {};
  if (name === "UnsignedInt") return tag("uint", String(Reflect.get(value, "value")));
  if (name === "Duration") return tag(DURATION, durationText(value as { seconds: bigint; nanos: number }));
  if (!(value instanceof Date && value.getUTCFullYear() >= 1 && value.getUTCFullYear() <= 9999)) return undefined;
  return tag(TIMESTAMP, value.toISOString().replace(/\.?0*Z$/, "Z"));
}

function durationText({ seconds, nanos }: { seconds: bigint; nanos: number }): string {
  const total = seconds * NANOS + BigInt(nanos);
  const digits = String(total < 0n ? -total : total).padStart(10, "0");
  const decimal = `${digits.slice(0, -9)}.${digits.slice(-9)}`.replace(/\.?0*$/, "");
  return `${total < 0n ? "-" : ""}${decimal}s`;
}

export function fromFrame(telo: Telo, frame: Frame): unknown {
  const { sdk } = telo;
  const read = (part: Frame): unknown => fromFrame(telo, part);
  if (typeof frame !== "object" || frame === null) return frame;
  if (Array.isArray(frame)) return frame.map(read);
  const text = frame.value as string;
  switch (frame.$telo) {
    case undefined:
      return Object.fromEntries(Object.entries(frame).map(([key, member]) => [key, read(member)]));
    case "int":
      return BigInt(text);
    case "double":
      return Number(text);
    case "bytes":
      return new Uint8Array(Buffer.from(text, "base64url"));
    case "map": {
      const pairs = (frame.value as [Frame, Frame][]).map(([key, member]) => [read(key), read(member)] as const);
      if (pairs.every(([key]) => typeof key === "string")) return Object.fromEntries(pairs);
      return sdk.celMapFromEntries ? sdk.celMapFromEntries(pairs.flat()) : new Map(pairs);
    }
    case TIMESTAMP:
      return readTimestamp(sdk, text);
    default:
      return sdk.decodeTypedFrame(JSON.stringify(frame));
  }
}

function readTimestamp(sdk: Telo["sdk"], text: string): unknown {
  try {
    return sdk.decodeTypedFrame(JSON.stringify(tag(TIMESTAMP, text)));
  } catch {
    // While a timestamp was a `Date`, its frame had exactly three decimals.
    const [whole, fraction = ""] = text.slice(0, -1).split(".");
    return sdk.decodeTypedFrame(JSON.stringify(tag(TIMESTAMP, `${whole}.${fraction.padEnd(3, "0")}Z`)));
  }
}

/** The text that the kernel's transports write. Before it had a writer, it taught `JSON.stringify` its integers. */
export function toJsonText({ sdk }: Telo, value: unknown): string {
  return (sdk.writePlainJson ?? JSON.stringify)(value ?? null);
}
