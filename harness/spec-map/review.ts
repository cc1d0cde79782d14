// What `drift` tells: each sentence, with the clauses and cases to read again.
import { place } from "../../reporters/explain.ts";
import { byClause, groupBy } from "../../reporters/outline.ts";
import { counted, inertLine } from "../../reporters/text.ts";
import type { Suite } from "../suite/index.ts";
import type { Copy } from "./copy.ts";
import type { Match } from "./drift.ts";
import { numbered } from "./fingerprint-file.ts";

export interface ReviewedSentence {
  change: Match["change"];
  section: string;
  /** As in SPEC_MAP.md, for a sentence that it has. */
  number?: number;
  /** In the copy, unless the sentence was removed. */
  line?: number;
  text?: string;
  print: string;
  aside?: string;
  /** Its own; for a new sentence, those of the nearest tested sentences in its section. */
  clauses: string[];
  cases: string[];
}

export interface Review {
  file: string;
  document: string;
  counts: Record<Match["change"], number>;
  sentences: ReviewedSentence[];
}

const CHANGES = ["changed", "moved", "new", "removed"] as const;

/** With `all`, the sentences that are the same are listed too. */
export function review({ file, stored, matches }: Copy, suite: Suite, all: boolean): Review {
  const numbers = numbered(stored.sentences);
  const casesOf = byClause(suite.cases);
  const sentences = matches.flatMap(({ change, section, was, now }, index): ReviewedSentence[] => {
    if (change === "same" && (!all || was?.aside === "heading")) return [];
    const clauses = was ? (was.clauses ?? []) : clausesAround(matches, index);
    const cases = [...new Set(clauses.flatMap((id) => casesOf.get(id) ?? []))].map(({ id }) => id);
    const { line, text, print = was?.print ?? "" } = now ?? {};
    return [{ change, section, number: was && numbers.get(was), line, text, print, aside: was?.aside, clauses, cases }];
  });
  const count = (wanted: string): number => matches.filter(({ change }) => change === wanted).length;
  const same = matches.filter(({ change, was }) => change === "same" && was?.aside !== "heading").length;
  const counts = { same, ...Object.fromEntries(CHANGES.map((change) => [change, count(change)])) } as Review["counts"];
  return { file, document: stored.document, counts, sentences };
}

function clausesAround(matches: readonly Match[], index: number): string[] {
  const isTested = ({ section, was }: Match): boolean =>
    section === matches[index]?.section && was?.clauses !== undefined;
  const neighbours = [matches.slice(0, index).findLast(isTested), matches.slice(index).find(isTested)];
  return [...new Set(neighbours.flatMap((match) => match?.was?.clauses ?? []))];
}

export function hasDrifted({ counts }: Review): boolean {
  return CHANGES.some((change) => counts[change] > 0);
}

export function reviewText(subject: Review, { clauses }: Suite): string {
  const { file, document, counts, sentences } = subject;
  const summaries = new Map(clauses.map(({ id, summary }) => [id, summary]));
  const paragraphs = sentences.flatMap(({ change, section, number, line, text, print, aside, clauses, cases }) => {
    const files = groupBy(cases, (id) => id.slice(0, id.lastIndexOf("/")));
    const rows = [
      ["text", text],
      ["print", print],
      ["aside", aside],
      ...clauses.map((id) => [change === "new" ? "near" : "clause", `${id}: ${summaries.get(id) ?? "(unknown)"}`]),
      ["cases", [...files].map(([name, group]) => `${name} (${group.length})`).join(", ")],
    ];
    const where = `${place({ document, section })}${number ? `, sentence ${number}` : ""}${line ? ` (${file}:${line})` : ""}`;
    const details = rows.filter(([, value]) => value).map(([name = "", value]) => `  ${name.padEnd(8)}${value}`);
    return [`${change.padEnd(8)}${where}`, ...details, ""];
  });
  const changes = CHANGES.filter((change) => counts[change] > 0).map((change) => `${counts[change]} ${change}`);
  const tally = hasDrifted(subject)
    ? `${changes.join(", ")}; ${counts.same} the same`
    : `no drift in ${counted(counts.same, "sentence")}`;
  return `${[...paragraphs, `${document} (${file}): ${tally}`].map(inertLine).join("\n")}\n`;
}
