import type { Frame } from "../protocol/index.ts";
import { isTagged } from "../suite/index.ts";
import type { Mismatch } from "./match.ts";
import { showFrame, showPattern } from "./show.ts";
import { shapeOf } from "./symptoms.ts";

/** How one step's outcome departs from one expectation. */
export interface Objection {
  expected: string;
  actual: string;
  /** The code or value that tells this failure from another. It holds no message. */
  mark: string;
  /** What it shares with other failures of its cause, when that is less than the mark. */
  symptom?: string;
}

export function codeList(codes: readonly (string | null | undefined)[]): string {
  return [...new Set(codes.filter(Boolean))].sort().join(" ") || "no code";
}

/** One for the first place that differs, and one for all the others. `show` gives the expected and actual wholes. */
export function valueObjections(
  subject: string,
  [first, ...others]: readonly Mismatch[],
  show: () => [expected: string, actual: string],
): Objection[] {
  if (first === undefined) return [];
  const [expected, actual] = show();
  const detail = ({ path, expected, actual }: Mismatch): string =>
    `at ${path}: ${showFrame(actual)} in place of ${showPattern(expected)}`;
  const mark = `${subject}${first.path} ${isWording(first) ? "differs" : `is ${showFrame(withoutMessages(first.actual))}`}`;
  const symptom = `${subject.replace(/.*\.(\w+)$/, "the $1 record")} ${shapeOf(first)}`;
  const objection = { expected, actual: first.path ? `${actual}\n${detail(first)}` : actual, mark, symptom };
  if (others.length === 0) return [objection];
  // A surplus member's name is the runtime's own text, which a mark may not hold.
  const paths = new Set(others.map(({ path, expected }) => (expected === undefined ? "an unexpected member" : path)));
  const further = `${subject} differs too at ${[...paths].join(", ")}`;
  return [objection, { expected, actual: others.map(detail).join("\n"), mark: further }];
}

function isWording({ path, expected, actual }: Mismatch): boolean {
  return (
    typeof actual === "string" &&
    (path.endsWith(".message") || (expected !== undefined && isTagged(expected) && expected.$telo === "contains"))
  );
}

/** A caught error may be part of a value, and its wording is no part of a failure. */
function withoutMessages(frame: Frame | undefined): Frame | undefined {
  return (
    frame &&
    JSON.parse(JSON.stringify(frame, (key, value) => (key === "message" && typeof value === "string" ? "…" : value)))
  );
}
