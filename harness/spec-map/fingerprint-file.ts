import { Document, isMap, isSeq, visit } from "yaml";
import { groupBy } from "../../reporters/outline.ts";
import { FINGERPRINTS } from "../suite/documents.ts";
import type { SuiteDocument } from "../suite/index.ts";

export type Fingerprints = Pick<SuiteDocument, "document" | "codes" | "sentences">;

/** From a folder of cases. */
export function fingerprintPath(document: string): string {
  return `${FINGERPRINTS}/${document}.yaml`;
}

/** The file's text, a sentence a line so that a change reviews well. */
export function formatFingerprints({ codes, sentences }: Fingerprints, isShipped = false): string {
  // A name may head two runs of sentences, whose order must survive.
  let run = 0;
  const runs = groupBy(sentences, ({ section }, index) => (section === sentences[index - 1]?.section ? run : ++run));
  const sections = [...runs.values()].map((group) => ({
    section: group[0]?.section,
    sentences: group.map(({ print, keyword, clauses, untested, aside, why, review }) => {
      return { print, keyword, clauses, untested, aside, why, review };
    }),
  }));
  const file = new Document({ format: 1, codes, sections }, { aliasDuplicateObjects: false });
  const note = isShipped ? " The assignment is model-labelled: see docs/spec-map.md." : "";
  file.commentBefore = ` Fingerprints of the spec's sentences, in order.${note}`;
  visit(file, (_, node) => {
    if ((isMap(node) && node.has("print")) || (isSeq(node) && node === file.get("codes"))) node.flow = true;
  });
  return file.toString({ lineWidth: 0, flowCollectionPadding: false });
}
