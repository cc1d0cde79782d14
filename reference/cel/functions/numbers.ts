import { formatLocale } from "d3-format";
import { numberOf } from "../../values/index.ts";
import { fail, typeNameOf } from "../common/index.ts";
import type { Definitions } from "./signature.ts";

const MAX_PLACES = 10;

function toDouble(value: unknown): number {
  return Number(numberOf(value) ?? fail(`takes numbers, not a value of type ${typeNameOf(value)}`));
}

const sum = (list: unknown[]): number => list.map(toDouble).reduce((total, item) => total + item, 0);

/** d3 writes a typographic minus by default, which no parser reads back. */
function format(value: unknown, specifier: string): string {
  const locale = formatLocale({ decimal: ".", thousands: ",", grouping: [3], currency: ["$", ""], minus: "-" });
  return locale.format(specifier)(toDouble(value));
}

function fixed(value: unknown, places: bigint): string {
  if (places < 0 || places > MAX_PLACES) fail(`takes 0 to ${MAX_PLACES} places`);
  return format(value, `.${places}f`);
}

/** Days, hours and minutes, such as `1d 2h 30m`; a day is as long as the caller says. */
function formatDuration(length: unknown, minutesPerDay: bigint): string {
  const [signed, day] = [Math.round(toDouble(length)), Number(minutesPerDay)];
  if (day <= 0 || !Number.isFinite(signed)) fail("takes a finite length and a day of at least one minute");
  const minutes = Math.abs(signed);
  const units = { d: Math.floor(minutes / day), h: Math.floor((minutes % day) / 60), m: (minutes % day) % 60 };
  const parts = Object.entries(units).flatMap(([unit, count]) => (count > 0 ? `${count}${unit}` : []));
  return `${signed < 0 ? "-" : ""}${parts.join(" ") || "0m"}`;
}

export const NUMBERS: Definitions = {
  "abs(dyn): double": (value: unknown) => Math.abs(toDouble(value)),
  "floor(dyn): double": (value: unknown) => Math.floor(toDouble(value)),
  "ceil(dyn): double": (value: unknown) => Math.ceil(toDouble(value)),
  "round(int|double, int?): double": (value: unknown, places = 0n) => Number(fixed(value, places)),
  "sum(list): double": sum,
  "avg(list): dyn": (list: unknown[]) => (list.length === 0 ? null : sum(list) / list.length),
  "format(int|double, string): string": format,
  "fixed(int|double, int): string": fixed,
  "formatDuration(int|double, int): string": formatDuration,
};
