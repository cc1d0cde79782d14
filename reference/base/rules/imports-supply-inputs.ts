import { INPUT_BLOCKS, inputTypeOf } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import type { Schema } from "../../schema/index.ts";
import { isRecord, recordOf } from "../../values/index.ts";
import { violationsOf, writtenIssues } from "../misfits.ts";

/**
 * An import supplies each variable and secret that has no default, and each fits the library's entry. Base language:
 * library inputs; invocation contract §4.6. The kernel judges the values when the import initializes.
 * Clauses: contract.values.decode.codes, contract.values.refusal.static-code.
 */
export const importsSupplyInputs: Rule = {
  clauses: ["contract.base.configuration"],
  code: "SCHEMA_VIOLATION",
  of: "module",
  *check({ imports }) {
    for (const { module: library, resource, alias } of imports.values()) {
      if (!library?.name) continue;
      for (const block of INPUT_BLOCKS) {
        const supplied = resource.values[block] ?? {};
        if (!isRecord(supplied) || !(block in resource.values || block in library.document)) continue;
        const entries = Object.entries(recordOf(library.document[block]));
        const schema: Schema = {
          additionalProperties: false,
          // Beneath `$ref`, an entry's default is not filled in: it is the library's, and is judged there.
          properties: Object.fromEntries(
            entries.map(([name, entry]) => [name, { $ref: inputTypeOf(library, entry).schema }]),
          ),
          required: entries.filter(([, entry]) => recordOf(entry).default === undefined).map(([name]) => name),
        };
        const subject = `the '${block}' given to '${alias}'`;
        yield* violationsOf(writtenIssues(schema, supplied), schema, resource.at(block), subject);
      }
    }
  },
};
