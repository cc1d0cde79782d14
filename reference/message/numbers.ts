import { fallbacksOf } from "./lookup.ts";
import table from "./number-symbols.json" with { type: "json" };

/** A number as it is shown: rounded, with no trailing zeros, and with no sign on zero. */
export interface Decimal {
  readonly isNegative: boolean;
  readonly whole: string;
  readonly fraction: string;
}

export interface Symbols {
  readonly digits: string;
  readonly decimal: string;
  readonly group: string;
  readonly minus: string;
  /** The size of the group next to the decimal separator, and of each further one. */
  readonly groups: readonly number[];
  readonly minimumGroupingDigits: number;
}

/** Every standard decimal pattern of CLDR shows this many at most. */
const FRACTION_DIGITS = 3;

const SYMBOLS: ReadonlyMap<string, Symbols> = new Map(
  table.symbols.flatMap((symbols) => symbols.tags.split(" ").map((tag) => [tag, symbols])),
);

/** Each language in the script that it is usually written in, as `de-latn`. */
const USUAL_SCRIPTS: ReadonlySet<string> = new Set(table.usualScripts.split(" "));

/** The tags whose symbols a tag takes, nearest first. As in CLDR, a language in an unusual script takes only the root's. */
export function symbolChain(lang: string, usualScripts: ReadonlySet<string>): string[] {
  const chain = [...fallbacksOf(lang)];
  const unusual = chain.findIndex((tag) => /^[a-z]+-[a-z]{4}$/.test(tag) && !usualScripts.has(tag));
  return [...(unusual < 0 ? chain : chain.slice(0, unusual + 1)), "und"];
}

function symbolsOf(lang: string): Symbols {
  return SYMBOLS.get(symbolChain(lang, USUAL_SCRIPTS).find((tag) => SYMBOLS.has(tag)) as string) as Symbols;
}

/** Thousandths, rounded half to even from the shortest decimal digits that give the double back. */
function scaled(magnitude: number): bigint {
  const [mantissa = "", exponent] = magnitude.toExponential().split("e");
  const digits = mantissa.replace(".", "");
  const shift = Number(exponent) - (digits.length - 1) + FRACTION_DIGITS;
  if (shift >= 0) return BigInt(digits) * 10n ** BigInt(shift);
  const unit = 10n ** BigInt(-shift);
  const kept = BigInt(digits) / unit;
  const twiceDropped = 2n * (BigInt(digits) % unit);
  return twiceDropped > unit || (twiceDropped === unit && kept % 2n === 1n) ? kept + 1n : kept;
}

/** Clauses: texts.core.format-numbers. */
export function toDecimal(value: number | bigint): Decimal {
  if (typeof value === "bigint") return { isNegative: value < 0n, whole: `${value}`.replace("-", ""), fraction: "" };
  const rounded = scaled(Math.abs(value));
  const digits = `${rounded}`.padStart(FRACTION_DIGITS + 1, "0");
  return {
    isNegative: value < 0 && rounded > 0n,
    whole: digits.slice(0, -FRACTION_DIGITS),
    fraction: digits.slice(-FRACTION_DIGITS).replace(/0+$/, ""),
  };
}

function grouped(whole: string, { groups: [first = 0, further = first], minimumGroupingDigits }: Symbols): string[] {
  if (whole.length < first + minimumGroupingDigits) return [whole];
  const parts = [whole.slice(-first)];
  for (let end = whole.length - first; end > 0; end -= further)
    parts.push(whole.slice(Math.max(end - further, 0), end));
  return parts.reverse();
}

/** Writes a number as a language does. The host's own locale data plays no part. */
export function writeDecimal(lang: string, { isNegative, whole, fraction }: Decimal): string {
  const symbols = symbolsOf(lang);
  const digits = [...symbols.digits];
  const local = (ascii: string): string => Array.from(ascii, (digit) => digits[Number(digit)]).join("");
  const sign = isNegative ? symbols.minus : "";
  return (
    sign + grouped(whole, symbols).map(local).join(symbols.group) + (fraction && symbols.decimal + local(fraction))
  );
}
