// Gathers what a page shows beside a report: the suite's cases, and the user's copies of the spec.
import { documentsOf } from "../../reporters/outline.ts";
import type { Report, SpecDocument } from "../../reporters/report.ts";
import type { CaseText, Texts } from "../../reporters/texts.ts";
import { copyText, readCopy, refuseTwins } from "../spec-map/index.ts";
import { type Case, loadSuite, type Suite } from "../suite/index.ts";
import { UsageError } from "../usage-error.ts";
import { describeScript, describeSetting } from "./describe.ts";

/** For saved reports. One from another suite keeps its own fingerprints, as those cite its clauses. */
export async function textsFor(
  sources: readonly { file: string; report: Report }[],
  { cases, spec }: { cases?: string; spec?: string[] },
): Promise<Texts> {
  const suite = await loadSuite(cases);
  const isOurs = sources.some(({ report }) => report.suite.digest === suite.digest);
  if (cases !== undefined && !isOurs)
    throw new UsageError(`${cases}: these are not the cases that ${sources[0]?.file} ran, or they have changed since`);
  return textsOf(suite, spec, documentsOf(isOurs ? [] : sources[0]?.report.documents, suite.documents));
}

export function textsOf(
  suite: Suite,
  spec: readonly string[] = [],
  documents: readonly SpecDocument[] = suite.documents,
): Texts {
  const known = documents.map((document) => ({ ...document, codes: [] }));
  const copies = spec.map((file) => readCopy(file, known));
  refuseTwins(copies);
  const cases = new Map(suite.cases.map((subject) => [subject.id, subject]));
  return {
    digest: suite.digest,
    caseText: (id) => (cases.has(id) ? caseText(cases.get(id) as Case) : undefined),
    documents,
    copies: copies.map((copy) => copyText(copy, suite)),
  };
}

function caseText(subject: Case): CaseText {
  const { needs, files, steps } = subject;
  const reloads = steps.flatMap(({ send }, index) =>
    send.op === "reload" ? { step: index + 1, files: send.files } : [],
  );
  return { steps: describeScript(subject).join("\n"), setting: describeSetting(subject), needs, files, reloads };
}
