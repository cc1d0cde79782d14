import { BRAND, kindOf } from "./kinds.ts";

/** A CEL `uint`. A CEL `int` is a bare bigint. */
export class Uint {
  readonly value: bigint;

  constructor(value: bigint) {
    this.value = value;
  }

  get [BRAND](): string {
    return "uint";
  }

  toString(): string {
    return String(this.value);
  }
}

export function isInt64(value: bigint): boolean {
  return BigInt.asIntN(64, value) === value;
}

export function isUint64(value: bigint): boolean {
  return value >= 0n && value <= 0xffff_ffff_ffff_ffffn;
}

/** The magnitude of a double, an int or a uint. JavaScript orders a number against a bigint exactly. */
export function numberOf(value: unknown): number | bigint | undefined {
  if (typeof value === "number" || typeof value === "bigint") return value;
  return kindOf(value) === "uint" ? (value as Uint).value : undefined;
}

/** The exact value of a whole number of any representation. */
export function integerOf(value: unknown): bigint | undefined {
  const number = numberOf(value);
  if (typeof number !== "number") return number;
  return Number.isInteger(number) ? BigInt(number) : undefined;
}
