import { type Duration, type Timestamp, toTimestamp } from "../../values/index.ts";
import { canonical, fail } from "../common/index.ts";
import type { Compilations } from "./compilations.ts";
import type { Definitions, Implementation } from "./signature.ts";
import { instantOf, MILLISECONDS_PER_DAY, wallClock, type Zone } from "./zones.ts";

function dateIn(this: Compilations, instant: Date, zone = "UTC"): string {
  return wallClock(instant, this.zone(zone)).toISOString().replace(/T.*/, "");
}

function isoIn(this: Compilations, instant: Date, zone = "UTC"): string {
  const offset = this.zone(zone)(instant.getTime());
  const suffix = `${offset < 0 ? "-" : "+"}${new Date(Math.abs(offset)).toISOString().slice(11, 16)}`;
  return wallClock(instant, this.zone(zone))
    .toISOString()
    .replace("Z", zone === "UTC" ? "Z" : suffix);
}

function timestampAt(clock: Date, zone: Zone, nanos: number): Timestamp {
  const seconds = Number.isNaN(clock.getTime()) ? undefined : BigInt(Math.floor(instantOf(clock, zone) / 1000));
  return (seconds !== undefined && toTimestamp({ seconds, nanos })) || fail("leaves the years 0001 to 9999");
}

function startOfMonth(this: Compilations, instant: Timestamp, zone = "UTC"): Timestamp {
  const clock = wallClock(instant, this.zone(zone));
  clock.setUTCDate(1);
  clock.setUTCHours(0, 0, 0, 0);
  return timestampAt(clock, this.zone(zone), 0);
}

/** Keeps the time of day, and the day unless the month is too short for it. */
function addMonths(this: Compilations, instant: Timestamp, months: bigint, zone = "UTC"): Timestamp {
  const clock = wallClock(instant, this.zone(zone));
  const day = clock.getUTCDate();
  clock.setUTCMonth(clock.getUTCMonth() + Number(months) + 1, 0);
  clock.setUTCDate(Math.min(day, clock.getUTCDate()));
  return timestampAt(clock, this.zone(zone), instant.nanos);
}

export const CLOCK: Definitions = {
  "now(): timestamp": () => canonical(new Date()),
  "nowIso(string?): string"(zone?: string) {
    return isoIn.call(this, new Date(), zone);
  },
  "today(string?): string"(zone?: string) {
    return dateIn.call(this, new Date(), zone);
  },
  "nowMillis(): int": () => BigInt(Date.now()),
  "nowSeconds(): int": () => BigInt(Date.now()) / 1000n,
};

export const CALENDAR: Definitions = {
  "dateIn(timestamp, string?): string": dateIn,
  "isoIn(timestamp, string?): string": isoIn,
  "startOfMonth(timestamp, string?): timestamp": startOfMonth,
  "addMonths(timestamp, int, string?): timestamp": addMonths,
};

function getter(read: (clock: Date) => number): Implementation {
  return function (instant: Timestamp, zone = "UTC") {
    return BigInt(read(wallClock(instant, this.zone(zone))));
  };
}

function dayOfYear(clock: Date): number {
  return (clock.getTime() - new Date(clock).setUTCMonth(0, 1)) / MILLISECONDS_PER_DAY;
}

export const TIME_GETTERS: Definitions = {
  "timestamp:getFullYear(string?): int": getter((clock) => clock.getUTCFullYear()),
  "timestamp:getMonth(string?): int": getter((clock) => clock.getUTCMonth()),
  "timestamp:getDate(string?): int": getter((clock) => clock.getUTCDate()),
  "timestamp:getDayOfMonth(string?): int": getter((clock) => clock.getUTCDate() - 1),
  "timestamp:getDayOfWeek(string?): int": getter((clock) => clock.getUTCDay()),
  "timestamp:getDayOfYear(string?): int": getter(dayOfYear),
  "timestamp:getHours(string?): int": getter((clock) => clock.getUTCHours()),
  "timestamp:getMinutes(string?): int": getter((clock) => clock.getUTCMinutes()),
  "timestamp:getSeconds(string?): int": getter((clock) => clock.getUTCSeconds()),
  "timestamp:getMilliseconds(string?): int": getter((clock) => clock.getUTCMilliseconds()),
  "duration:getHours(): int": ({ seconds }: Duration) => seconds / 3600n,
  "duration:getMinutes(): int": ({ seconds }: Duration) => seconds / 60n,
  "duration:getSeconds(): int": ({ seconds }: Duration) => seconds,
  "duration:getMilliseconds(): int": ({ seconds, nanos }: Duration) => seconds * 1000n + BigInt(nanos) / 1_000_000n,
};
