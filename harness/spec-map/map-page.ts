import { place } from "../../reporters/explain.ts";
import { groupBy, outline } from "../../reporters/outline.ts";
import { ASIDES } from "../../reporters/report.ts";
import { counted } from "../../reporters/text.ts";
import { caseLinks, fileLink, headingLink, page, prose, table } from "./page.ts";
import type { MappedClause, MappedSentence, SpecMap } from "./spec-map.ts";

const INTRODUCTION = `Each sentence of the documents belongs to a clause or is set aside, and each clause has cases. Sentences are
numbered within their section; list items, table rows and code blocks count as sentences.`;
const OF_SHIPPED = `The assignment of sentences to
clauses is model-labelled. [How the map is kept](docs/spec-map.md) · [Where the spec is open](docs/readings.md)`;
const COMMANDS =
  "Cases are given by file, with a count. `telo-conform show CLAUSE` lists them, and `telo-conform --clause CLAUSE` runs them.";

export function mapPage(map: SpecMap): string {
  const documents = outline<MappedSentence | MappedClause>([...map.sentences, ...map.clauses], map.suite.documents);
  const contents = [...documents.map(({ title }) => title), "What is not tested", "Codes"];
  return page([
    "# Spec map",
    ...totals(map, documents),
    map.own ? INTRODUCTION : `${INTRODUCTION} ${OF_SHIPPED}`,
    COMMANDS,
    contents.map(headingLink).join(" · "),
    ...documents.flatMap(({ title, sections }) => [
      `## ${prose(title)}`,
      ...sections.flatMap(({ name, items }) => [
        `### ${prose(name)}`,
        accounting(items.filter((item) => "print" in item)),
        clauseTable(
          items.filter((item) => "id" in item),
          map,
        ),
      ]),
    ]),
    "## What is not tested",
    ...untested(map),
    "## Codes",
    ...codeIndex(map),
  ]);
}

function totals(map: SpecMap, documents: readonly { document: string; title: string }[]): string[] {
  const { sentences, clauses, named, expecting } = map;
  const row = (title: string, holds: (item: { document: string }) => boolean): (string | number)[] => {
    const own = sentences.filter(holds);
    const stated = clauses.filter(holds);
    return [
      prose(title),
      own.length,
      own.filter((sentence) => sentence.clauses).length,
      own.filter(({ aside }) => aside).length,
      stated.filter(({ level }) => level !== "reading").length,
      stated.filter(({ level }) => level === "reading").length,
      new Set(stated.flatMap((clause) => clause.cases)).size,
    ];
  };
  const rows = documents.map(({ document, title }) => row(title, (item) => item.document === document));
  const asides = ASIDES.map((reason) => `${sentences.filter(({ aside }) => aside === reason).length} ${reason}`);
  const uncited = clauses.filter(({ sources }) => sources.length === 0).length;
  return [
    table(
      ["Document", "Sentences", "In a clause", "Set aside", "Rules", "Readings", "Cases"],
      [...rows, row("All", () => true).map((cell) => `**${cell}**`)],
    ),
    [
      `- Rules are the \`must\` and \`should\` clauses. Of the ${counted(map.suite.cases.length, "case")}, one that tests two documents counts under both.`,
      `- Set aside: ${asides.join(", ")}. Tested only in part: ${sentences.filter(({ untested }) => untested).length}.`,
      `- ${[...named].filter((code) => expecting.has(code)).length} of the ${counted(named.size, "code")} that the documents name have a case.`,
      !map.own &&
        `- The reference cites ${clauses.length - uncited} of the ${counted(clauses.length, "clause")}.${uncited > 0 ? " The rest are marked *not cited*: their cases run on it all the same." : ""}`,
    ]
      .filter(Boolean)
      .join("\n"),
  ];
}

function accounting(sentences: readonly MappedSentence[]): string {
  const asides = groupBy(
    sentences.filter(({ aside }) => aside),
    ({ aside }) => aside,
  );
  const reasons = [...asides].map(([reason, group]) => `${group.map(({ number }) => number).join(", ")} (${reason})`);
  return `${counted(sentences.length, "sentence")}.${reasons.length > 0 ? ` Set aside: ${reasons.join("; ")}.` : ""}`;
}

function clauseTable(clauses: readonly MappedClause[], { own }: SpecMap): string {
  const rows = clauses.map((clause) => [
    `<a id="${clause.id}"></a>**${clause.id}**<br>${[prose(clause.summary), ...clause.codes.map((code) => `\`${code}\``)].join(" ")}`,
    clause.level,
    sentenceNumbers(clause),
    caseLinks(clause.cases, own?.folder).join("<br>"),
    ...(own ? [] : [clause.sources.map((file) => fileLink(file)).join("<br>") || "*not cited*"]),
  ]);
  return rows.length > 0 ? table(["Clause", "Level", "Sentences", "Cases", ...(own ? [] : ["Reference"])], rows) : "";
}

/** Those of the clause's own section are bare numbers. */
function sentenceNumbers(clause: MappedClause): string {
  const groups = [...groupBy(clause.sentences, place)].map(([where, group]) => {
    const numbers = group.map(({ number }) => number).join(", ");
    return where === place(clause) ? numbers : `${prose(where)}: ${numbers}`;
  });
  return groups.sort().join("<br>") || "none";
}

function untested({ sentences, suite: { clauses } }: SpecMap): string[] {
  const gating = new Set(clauses.filter(({ level }) => level === "must").map(({ id }) => id));
  const stateOf = ({ aside, why, untested, clauses: ids }: MappedSentence): [string, string][] => {
    if (aside) return why ? [[aside, why]] : [];
    if (untested) return [["in part", untested]];
    return ids?.some((id) => gating.has(id))
      ? []
      : [["does not gate", `No \`must\` clause has it: ${ids?.join(", ")}.`]];
  };
  const rows = sentences.flatMap((sentence) =>
    stateOf(sentence).map(([state, why]) => [
      prose(place(sentence)),
      sentence.number,
      sentence.keyword ?? "",
      state,
      prose(why),
    ]),
  );
  return [
    "Rules that are set aside, tested in part, or tested by cases that do not gate. Rationale, examples and pointers are left out.",
    table(["Where", "Sentence", "Key word", "State", "What is left, and why"], rows),
  ];
}

function codeIndex({ clauses, named, expecting }: SpecMap): string[] {
  const codes = [...new Set([...named, ...clauses.flatMap((clause) => clause.codes)])].sort();
  const index = (listed: string[]): string =>
    table(
      ["Code", "Cases", "Clauses"],
      listed.map((code) => {
        const cases = expecting.get(code) ?? [];
        const stating = clauses.filter((clause) => clause.codes.includes(code)).map(({ id }) => id);
        const ids = stating.length > 0 ? stating : [...new Set(cases.flatMap((subject) => subject.clauses))];
        return [`\`${code}\``, cases.length, ids.map((id) => `[${id}](#${id})`).join(", ")];
      }),
    );
  return [
    "### Named by the documents",
    index(codes.filter((code) => named.has(code))),
    "### Twins, and the codes of readings",
    index(codes.filter((code) => !named.has(code))),
  ];
}

/** The files of the checkout that a map, as it was written, links to. */
export function filesLinkedFrom(text: string): string[] {
  const links = text.match(/(?<=\]\()(?:cases|reference)\/[^)\s]+(?=\))/g) ?? [];
  return [...new Set(links.map((link) => decodeURI(link)))];
}
