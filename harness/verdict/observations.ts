// What any step may expect besides its own result: records, logs and spans.
import type { Frame, Outcome, ProbeRecord } from "../protocol/index.ts";
import type { Expectations } from "../suite/index.ts";
import { partsOf, readExactJson } from "./json-text.ts";
import { matches, mismatches } from "./match.ts";
import { type Objection, valueObjections } from "./objection.ts";
import { showFrame, showPattern } from "./show.ts";

export function judgeRecords(
  { recorded = {}, order }: Expectations,
  { records = [] }: Outcome,
  folder: string,
): Objection[] {
  const nameOf = ({ resource, event }: ProbeRecord): string => `${resource}.${event}`;
  const objections = Object.entries(recorded).flatMap(([name, expected]) => {
    const values = records
      .filter((record) => name === nameOf(record) || name === `*.${record.event}`)
      .map(({ value }) => value);
    const found = mismatches(expected, values, folder);
    return valueObjections(name, found, () => [`${name} records ${showPattern(expected)}`, showFrame(values)]);
  });
  if (!order) return objections;
  const seen = [...new Set(records.map(nameOf))].filter((name) => order.includes(name)).join(", ");
  if (seen === order.join(", ")) return objections;
  const expected = `the order ${order.join(", ")}`;
  return [
    ...objections,
    {
      expected,
      actual: seen || "none of these",
      mark: `order is ${seen || "empty"}`,
      symptom: "has records in another order",
    },
  ];
}

export function judgeLogs({ logged = [] }: Expectations, { logs = [] }: Outcome, folder: string): Objection[] {
  const objects = logged.length === 0 ? [] : logs.flatMap((line) => partsOf(readExactJson(line)));
  return logged.flatMap((pattern, index) => {
    if (objects.some((object) => matches(pattern, object, folder))) return [];
    const expected = `a log line with ${showPattern(pattern)}`;
    return {
      expected,
      actual: logs.join("\n") || "no log line",
      mark: `logged[${index}] is absent`,
      symptom: "lacks a log line",
    };
  });
}

export function judgeSpans({ spans: wanted = [] }: Expectations, { spans = [] }: Outcome, folder: string): Objection[] {
  return wanted.flatMap((value, index) => {
    const actual: Frame[] = spans.map((span) => ({ code: null, ...span }));
    if (actual.some((span) => matches({ $telo: "some", value }, span, folder))) return [];
    const expected = `a span with ${showPattern(value)}`;
    return {
      expected,
      actual: actual.map(showFrame).join("\n") || "no span",
      mark: `spans[${index}] is absent`,
      symptom: "lacks a span",
    };
  });
}
