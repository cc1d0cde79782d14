import { kindOf, toDuration, toTimestamp, type ValueKind } from "../../values/index.ts";

/** The result of `.?` and `[?]`. It is empty when `value` is undefined. */
export class Optional {
  readonly value: unknown;

  constructor(value?: unknown) {
    this.value = value;
  }
}

/** The result of `type(x)`, and the value of a name such as `int`. */
export class TypeValue {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

/** A CEL type as signatures and messages name it. */
export type TypeName = Exclude<ValueKind, "object"> | "optional" | "type";

export function typeNameOf(value: unknown): TypeName {
  if (value instanceof Optional) return "optional";
  if (value instanceof TypeValue) return "type";
  const kind = kindOf(value);
  return kind === "object" ? "map" : kind;
}

const WRITTEN_NAMES: Partial<Record<TypeName, string>> = {
  null: "null_type",
  optional: "optional_type",
  timestamp: "google.protobuf.Timestamp",
  duration: "google.protobuf.Duration",
  url: "Telo.Url",
  stream: "Telo.Stream",
};

export function typeValueOf(value: unknown): TypeValue {
  const name = typeNameOf(value);
  return new TypeValue(WRITTEN_NAMES[name] ?? name);
}

/** Whether a chain denotes a type where no root has its first name. */
export function namesType(chain: string): boolean {
  return /^(bool|bytes|double|u?int|string|list|map|type|(null|optional)_type|google\.protobuf\.(Timestamp|Duration))$/.test(
    chain,
  );
}

/** Why an evaluation failed, in words that quote no value: a value may be a secret. */
export class EvaluationFault extends Error {}

export function fail(cause: string): never {
  throw new EvaluationFault(cause);
}

/** A controller may hand over any Date, or a time value built by another copy of the classes. */
export function canonical(value: unknown): unknown {
  const type = typeNameOf(value);
  if (type !== "timestamp" && type !== "duration") return value;
  return (type === "timestamp" ? toTimestamp(value) : toDuration(value)) ?? fail(`a ${type} is out of range`);
}
