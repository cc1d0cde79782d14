import { nearest } from "../../cel/index.ts";
import { within } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { recordOf, textOf } from "../../values/index.ts";

/** The file that a program starts from opens with a module document. Base language: documents. */
export const entryIsAModule: Rule = {
  clauses: ["contract.base.documents"],
  code: "MANIFEST_PARSE_FAILED",
  of: "entry",
  *check({ file, document, documents: [first], place }) {
    if (file.parsed.problem || document.kind !== undefined) return;
    const cause = first ? "does not open with one" : "is empty";
    const message = `a manifest opens with a Telo.Application or a Telo.Library document, and this file ${cause}`;
    const suggestion = nearest(textOf(recordOf(first?.value).kind) ?? "", ["Telo.Application", "Telo.Library"]);
    yield { place: first ? within(first.place, "kind") : place, message, suggestion };
  },
};
