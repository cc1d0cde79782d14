import { place } from "../../reporters/explain.ts";
import { counted, inertLine } from "../../reporters/text.ts";
import type { Suite } from "../suite/index.ts";
import { CHANGES, hasDrifted, type Review } from "./review.ts";

/** Of a sentence that has not changed, in the list of a whole document. */
const MOST_CASES = 5;

export function reviewText(subject: Review, { clauses }: Suite): string {
  const { file, document, sections, counts, sentences } = subject;
  const described = new Map(clauses.map(({ id, level, summary }) => [id, `${id} (${level}): ${summary}`]));
  const paragraphs = sentences.flatMap((sentence) => {
    const { change, section, number, line, cases } = sentence;
    const named = change === "same" && sections.length === 0 ? cases.slice(0, MOST_CASES) : cases;
    const rows = [
      ...(["text", "level", "print", "aside"] as const).map((name) => [name, sentence[name]]),
      ...sentence.clauses.map((id) => [change === "new" ? "near" : "clause", described.get(id) ?? `${id} (unknown)`]),
      ...named.map((id) => ["case", id]),
      ["", named.length < cases.length && `and ${cases.length - named.length} more, which --section lists`],
    ];
    const where = `${place({ document, section })}${number ? `, sentence ${number}` : ""}${line ? ` (${file}:${line})` : ""}`;
    const details = rows.filter(([, value]) => value).map(([name, value]) => `  ${String(name).padEnd(8)}${value}`);
    return [`${change.padEnd(8)}${where}`, ...details, ""];
  });
  const changes = CHANGES.filter((change) => counts[change] > 0).map((change) => `${counts[change]} ${change}`);
  const tally = hasDrifted(subject)
    ? `${changes.join(", ")}; ${counts.same} the same`
    : `no drift in ${counted(counts.same, "sentence")}`;
  const misleveled = sentences.filter(({ level }) => level).length;
  const warning = misleveled > 0 ? `; ${counted(misleveled, "key word")} at odds with a clause's level` : "";
  const part = sections.length > 0 ? `, section ${sections.join(" and ")}` : "";
  return `${[...paragraphs, `${document}${part} (${file}): ${tally}${warning}`].map(inertLine).join("\n")}\n`;
}
