import { fail } from "../common/index.ts";

export const MILLISECONDS_PER_DAY = 86_400_000;

/** How many milliseconds a zone's clocks are ahead of UTC at an instant. */
export type Zone = (instant: number) => number;

function offsetIn(text: string): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] = /([+-]?)(\d\d):(\d\d)(?::(\d\d))?$/.exec(text) ?? [];
  return (sign === "-" ? -1000 : 1000) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}

/** Reads an IANA name, or `±hh:mm`. */
export function zoneNamed(timeZone: string): Zone {
  if (timeZone === "UTC") return () => 0;
  if (/^[+-]?\d\d:\d\d$/.test(timeZone)) return () => offsetIn(timeZone);
  try {
    const { format } = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
    return (instant) => offsetIn(format(instant));
  } catch {
    return fail("was given an unknown time zone");
  }
}

/** A date whose UTC fields read as the zone's clocks do, whatever the host's own zone is. */
export function wallClock(instant: Date, zone: Zone): Date {
  return new Date(instant.getTime() + zone(instant.getTime()));
}

/** The inverse. A time that the clocks showed twice is the earlier one, and one they skipped moves forward. */
export function instantOf(clock: Date, zone: Zone): number {
  const shown = clock.getTime();
  const before = zone(shown - MILLISECONDS_PER_DAY);
  const after = zone(shown + MILLISECONDS_PER_DAY);
  return shown - ([before, after].find((offset) => zone(shown - offset) === offset) ?? before);
}
