// Inputs of the harness's own commands.

import { accept } from "../../../harness/spec-map/accept.ts";
import { align } from "../../../harness/spec-map/drift.ts";
import { type Fingerprints, formatFingerprints } from "../../../harness/spec-map/fingerprint-file.ts";
import { wordsOf } from "../../../harness/spec-map/words.ts";
import type { Report } from "../../../reporters/index.ts";
import { type Files, times } from "./files.ts";

const CASES_EACH = 50;

/** Files of fifty cases. No two cases have the same application, and `wrongEvery` makes some expect wrongly. */
export function cases(count: number, wrongEvery = Number.POSITIVE_INFINITY): Files {
  const subject = (index: number): string => `  - id: case-${index}
    title: A missing tone takes its default
    clauses: [contract.defaults.only-when-absent]
    edit: { telo.yaml: { warm: tone${index} } }
    steps:
      - start: telo.yaml
      - { invoke: greeter, returns: { tone: ${(index + 1) % wrongEvery === 0 ? "cold" : `tone${index}`} } }
`;
  const head = `format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    ---
    kind: Telo.Definition
    metadata: { name: Greeter }
    capability: Telo.Invocable
    schema: { type: object }
    inputType: { type: object, properties: { tone: { type: string, default: warm } } }
    controllers: [probe:Echo]
    ---
    { kind: Self.Greeter, metadata: { name: greeter } }
cases:
`;
  return Object.fromEntries(
    times(count / CASES_EACH, (file) => [
      `part-${file}.yaml`,
      head + times(CASES_EACH, (index) => subject(file * CASES_EACH + index)).join(""),
    ]),
  );
}

/** The report of a run that had these cases `copies` times over, or one of that run's equal shards. */
export function repeated(report: Report, copies: number, shard = { index: 1, count: 1 }): string {
  const size = report.cases.length;
  const share = copies / shard.count;
  const own = times(share, (offset) => (shard.index - 1) * share + offset);
  return JSON.stringify({
    ...report,
    suite: { ...report.suite, size: size * copies },
    selection: { ...report.selection, size: size * copies, shard: shard.count > 1 ? shard : undefined },
    summary: Object.fromEntries(Object.entries(report.summary).map(([status, count]) => [status, count * share])),
    cases: own.flatMap((copy) =>
      report.cases.map((each) => ({ ...each, id: `copy-${copy}/${each.id}`, index: copy * size + each.index })),
    ),
  });
}

/** A document, the fingerprints that a package would store for it, and a copy with one sentence changed. */
export function editedDocument(sentences: number): { fingerprints: string; edited: string } {
  const rules = times(sentences, (index) => `Shelf number ${index} MUST NOT hold more than ${index + 3} jars of jam.`);
  const text = `# Shelves\n\n${rules.join("\n\n")}\n`;
  const empty: Fingerprints = { document: "contract", codes: [], sentences: [] };
  const stored = accept(empty, align(wordsOf(text), empty));
  const settled = stored.sentences.map(({ review, ...rest }) =>
    rest.aside ? rest : { ...rest, clauses: ["contract.defaults.only-when-absent"] },
  );
  return { fingerprints: formatFingerprints({ ...stored, sentences: settled }), edited: text.replace(" NOT", "") };
}
