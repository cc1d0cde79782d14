import { join } from "node:path";
import { place } from "../../reporters/explain.ts";
import { suggestion } from "../suggestion.ts";
import { unpromisedCodes } from "./codes.ts";
import { fingerprintPath } from "./fingerprint-file.ts";
import { levelFault } from "./keywords.ts";
import type { MappedClause, MappedSentence, SpecMap } from "./spec-map.ts";

/** Everything that keeps the map from being whole, a line each. */
export function holesIn({ suite, own, sentences, clauses, citations, named, expecting }: SpecMap): string[] {
  const levels = new Map(suite.clauses.map(({ id, level }) => [id, level]));
  const unknown = (id: string): string[] =>
    levels.has(id) ? [] : [`cites the unknown clause "${id}"${suggestion(id, [...levels.keys()])}`];
  const promised = new Set(suite.documents.flatMap(({ codes }) => codes));
  // What a folder's documents say is unknown until they have fingerprints.
  const isTraced = ({ document }: MappedClause): boolean => own?.fingerprinted.has(document) ?? true;
  const traced = new Set(clauses.filter(isTraced).flatMap(({ cases }) => cases));
  return [
    ...sentences.flatMap((sentence) => {
      const { document, number, print } = sentence;
      const file = join(own?.folder ?? "cases", fingerprintPath(document));
      const faults = [faultsOf(sentence), levelFault(sentence, levels) ?? [], sentence.clauses?.flatMap(unknown) ?? []];
      return faults.flat().map((fault) => `${file}: sentence ${number} of ${place(sentence)} (${print}) ${fault}`);
    }),
    ...clauses.flatMap((clause) => {
      const { id, file, line, level } = clause;
      return [
        ...(clause.cases.length === 0 ? [`${file}:${line}: the clause ${id} has no case`] : []),
        ...(level !== "reading" && clause.sentences.length === 0 && isTraced(clause)
          ? [`${file}:${line}: the clause ${id} is a ${level}, but no sentence of the spec belongs to it`]
          : []),
      ];
    }),
    ...citations.flatMap(({ clause, file }) => unknown(clause).map((fault) => `${file} ${fault}`)),
    ...[...named]
      .filter((code) => !expecting.has(code))
      .map((code) => `the spec names ${code}, and no case expects it`),
    ...[...traced]
      .filter(({ level }) => level === "must")
      .flatMap((subject) =>
        unpromisedCodes(subject, promised).map(
          (code) =>
            `${subject.file}:${subject.line}: the must case ${subject.id} demands ${code}, which the spec does not name`,
        ),
      ),
  ];
}

function faultsOf({ review, clauses, aside, keyword, why }: MappedSentence): string[] {
  if (review) return ["awaits review: read it beside its cases, then delete its `review` mark"];
  if (clauses && aside) return ["has clauses, and is also set aside"];
  if (!clauses && !aside) return ["has no clause, and is not set aside"];
  return aside && keyword && !why ? [`says ${keyword} and is set aside, so it needs a \`why\``] : [];
}
