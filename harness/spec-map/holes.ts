import { place } from "../../reporters/explain.ts";
import { suggestion } from "../suggestion.ts";
import { unpromisedCodes } from "./codes.ts";
import { fingerprintPath } from "./fingerprint-file.ts";
import type { MappedSentence, SpecMap } from "./spec-map.ts";

/** Everything that keeps the map from being whole, a line each. */
export function holesIn({ sentences, clauses, cases, citations, named, expecting }: SpecMap): string[] {
  const ids = clauses.map(({ id }) => id);
  const unknown = (id: string): string[] =>
    ids.includes(id) ? [] : [`cites the unknown clause "${id}"${suggestion(id, ids)}`];
  return [
    ...sentences.flatMap((sentence) => {
      const { document, number, print } = sentence;
      const subject = `${fingerprintPath(document)}: sentence ${number} of ${place(sentence)} (${print})`;
      return [...faultsOf(sentence), ...(sentence.clauses ?? []).flatMap(unknown)].map(
        (fault) => `${subject} ${fault}`,
      );
    }),
    ...clauses.flatMap(({ id, file, line, level, ...mapped }) => [
      ...(mapped.cases.length === 0 ? [`${file}:${line}: the clause ${id} has no case`] : []),
      ...(level !== "reading" && mapped.sentences.length === 0
        ? [`${file}:${line}: the clause ${id} is a ${level}, but no sentence of the spec belongs to it`]
        : []),
    ]),
    ...citations.flatMap(({ clause, file }) => unknown(clause).map((fault) => `${file} ${fault}`)),
    ...[...named]
      .filter((code) => !expecting.has(code))
      .map((code) => `the spec names ${code}, and no case expects it`),
    ...cases
      .filter(({ level }) => level === "must")
      .flatMap((subject) =>
        unpromisedCodes(subject, named).map(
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
