import { inert } from "../../reporters/index.ts";
import { excerpt } from "../protocol/index.ts";
import { UsageError } from "../usage-error.ts";
import { readSeen, type Seen, SIGHTINGS, type Sighting, writeSeen } from "./seen.ts";

const FORMAT = 2;
const HEADER = [
  "# What this runtime is known not to pass. `telo-conform --update-baseline` rewrites this file,",
  "# keeping comments, and the reason that follows a `#` on an entry's line.",
];
const ABOVE_SEEN =
  "# Not for review: a fingerprint of each case, to tell a change in the suite from one in the runtime.";

/** A line with the comment lines above it, and the comment at its end. */
export interface Line {
  comments: string[];
  reason?: string;
}

export interface Entry extends Line {
  /** The kind of failure, then its signature. */
  verdict: string;
}

export interface Name extends Line {
  name: string;
}

export interface Baseline {
  format: Line;
  isFormat1: boolean;
  /** Format 1 has neither, and nor has a baseline that is yet to be written. */
  runtime?: Name;
  suite?: Name;
  capabilities: Map<string, Line>;
  entries: Map<string, Entry>;
  seen: Seen;
  footer: string[];
}

export function emptyBaseline(): Baseline {
  const facts = { capabilities: new Map(), entries: new Map(), seen: new Map() };
  return { format: { comments: HEADER }, isFormat1: false, ...facts, footer: [] };
}

export function parseBaseline(text: string, file: string, mayBeEmpty = false): Baseline {
  const baseline = emptyBaseline();
  const seen = new Map<string, Sighting>();
  let comments: string[] = [];
  let versioned = false;
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const refuse = (cause: string): never => {
      throw new UsageError(`${file}:${index + 1}: ${cause}`);
    };
    const [before = "", ...after] = raw.split("#");
    const content = before.trim();
    if (content === "") {
      if (after.length > 0 && raw.trim() !== ABOVE_SEEN) comments.push(raw.trim());
      continue;
    }
    const line: Line = { comments, reason: after.join("#").trim() || undefined };
    const [, word, value = ""] = /^(\S+)\s+(.*)$/s.exec(content) ?? [];
    // An id keeps its spaces, which come from the name of its file.
    const [, id, rest] = /^(.+?):\s+((?:fail|advisory|error|unsupported)(?:\s.*)?)$/s.exec(content.normalize()) ?? [];
    comments = [];
    if (/^(<{7}|={7}|>{7})/.test(content)) refuse("a merge conflict is unresolved");
    else if (!versioned) {
      if (word !== "format" || !/^[1-9]\d*$/.test(value))
        refuse(`a baseline starts with "format ${FORMAT}", and this has ${excerpt(content)}`);
      if (Number(value) > FORMAT) refuse(`format ${value} is newer than this telo-conform reads; upgrade telo-conform`);
      versioned = true;
      Object.assign(baseline, { format: line, isFormat1: value === "1" });
    } else if ((word === "runtime" || word === "suite") && value.startsWith('"') && !baseline.isFormat1) {
      if (baseline[word]) refuse(`the ${word} is named already`);
      baseline[word] = { ...line, name: readName(value) ?? refuse(`the name of the ${word} is no JSON string`) };
    } else if (id !== undefined && rest !== undefined) {
      if (baseline.entries.has(id)) refuse(`${id} has an entry already`);
      baseline.entries.set(id, { ...line, verdict: rest.replace(/\s+/g, " ") });
    } else if (word === "capability" && !/\s/.test(value)) {
      if (baseline.capabilities.has(value)) refuse(`the capability ${value} is listed already`);
      baseline.capabilities.set(value, line);
    } else if (word === "seen" && SIGHTINGS.test(value) && !baseline.isFormat1) {
      for (const [key, sighting] of readSeen(value)) seen.set(key, sighting);
      comments = line.reason ? [...line.comments, `# ${line.reason}`] : line.comments;
    } else
      refuse(`expected "capability NAME" or "ID: fail|advisory|error|unsupported …", and found ${excerpt(content)}`);
  }
  if (!versioned && !mayBeEmpty)
    throw new UsageError(`${file}:1: the baseline is empty; add --update-baseline to write it`);
  const unnamed = (["runtime", "suite"] as const).find((word) => versioned && !baseline.isFormat1 && !baseline[word]);
  if (unnamed) throw new UsageError(`${file}:1: a baseline of format ${FORMAT} has a line ${unnamed} "NAME"`);
  return { ...baseline, seen, footer: comments };
}

function readName(text: string): string | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function lineText(content: string, { reason }: Line): string {
  return reason ? `${content}  # ${reason}` : content;
}

/** One sorted line for each fact, so that branches merge. */
export function formatBaseline({ format, runtime, suite, capabilities, entries, seen, footer }: Baseline): string {
  const lines = (content: string, line: Line): string[] => [...line.comments, lineText(content, line)];
  const names = Object.entries({ runtime, suite }).flatMap(([word, line]) =>
    line ? lines(`${word} ${inert(JSON.stringify(line.name).replaceAll("#", "\\u0023"))}`, line) : [],
  );
  const sightings = (writeSeen(seen).match(/.{1,4000}/g) ?? []).map((part) => `seen ${part}`);
  const blocks = [
    [...lines(`format ${FORMAT}`, format), ...names],
    sorted(capabilities).flatMap(([name, line]) => lines(`capability ${name}`, line)),
    sorted(entries).flatMap(([id, entry]) => lines(`${id}: ${entry.verdict}`, entry)),
    footer,
    sightings.length > 0 ? [ABOVE_SEEN, ...sightings] : [],
  ];
  return blocks
    .filter((block) => block.length > 0)
    .map((block) => `${block.join("\n")}\n`)
    .join("\n");
}

export function sorted<T>(lines: ReadonlyMap<string, T>): [string, T][] {
  return [...lines].sort(([left], [right]) => (left < right ? -1 : 1));
}
