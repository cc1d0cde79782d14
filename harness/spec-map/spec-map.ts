import { byClause, groupBy, numbered } from "../../reporters/outline.ts";
import type { Sentence } from "../../reporters/report.ts";
import type { Case, Clause, Suite, SuiteDocument } from "../suite/index.ts";
import type { Citation } from "./citations.ts";
import { expectedCodes } from "./codes.ts";

export interface MappedSentence extends Sentence {
  document: string;
  /** In its section, from 1. */
  number: number;
}

export interface MappedClause extends Clause {
  sentences: MappedSentence[];
  cases: Case[];
  /** The files of the reference that cite it. */
  sources: string[];
}

/** What a folder of somebody's own cases adds to the package, and so answers for. */
export interface Own {
  /** As its owner names it. */
  folder: string;
  /** The documents whose fingerprints it holds. */
  fingerprinted: ReadonlySet<string>;
  shipped: Suite;
}

/** Sentence, clause, case and reference file, joined. */
export interface SpecMap {
  suite: Suite;
  own?: Own;
  /** Headings aside. */
  sentences: MappedSentence[];
  clauses: MappedClause[];
  citations: Citation[];
  /** The codes that the documents name. */
  named: Set<string>;
  /** The cases that expect each code. */
  expecting: Map<string, Case[]>;
}

/** The map of a folder has its own sentences and clauses, and the shipped clauses that its cases cite. */
export function joinMap(suite: Suite, citations: Citation[], own?: Own): SpecMap {
  const { cases } = suite;
  const documents = suite.documents.filter(({ document }) => own?.fingerprinted.has(document) ?? true);
  const casesOf = byClause(cases);
  const shipped = new Set(own?.shipped.clauses.map(({ id }) => id));
  const clauses = suite.clauses.filter(({ id }) => !shipped.has(id) || casesOf.has(id));
  const isNew = ({ document }: SuiteDocument): boolean =>
    !own?.shipped.documents.some((each) => each.document === document);
  const sentences = documents.flatMap(({ document, sentences }) =>
    [...numbered(sentences)].map(([sentence, number]) => ({ ...sentence, document, number })),
  );
  const sentencesOf = byClause(sentences);
  const citationsOf = groupBy(citations, ({ clause }) => clause);
  const expectations = cases.flatMap((subject) => [...expectedCodes(subject)].map((code) => ({ code, subject })));
  return {
    suite,
    own,
    sentences,
    clauses: clauses.map((clause) => ({
      ...clause,
      sentences: sentencesOf.get(clause.id) ?? [],
      cases: casesOf.get(clause.id) ?? [],
      sources: (citationsOf.get(clause.id) ?? []).map(({ file }) => file),
    })),
    citations,
    named: new Set(documents.filter(isNew).flatMap(({ codes }) => codes)),
    expecting: new Map(
      [...groupBy(expectations, ({ code }) => code)].map(([code, group]) => [
        code,
        group.map(({ subject }) => subject),
      ]),
    ),
  };
}
