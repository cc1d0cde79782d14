import { Computed, within } from "../../manifest/index.ts";
import { inputTypeOf } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import type { Schema } from "../../schema/index.ts";
import { isRecord, recordOf } from "../../values/index.ts";
import { violationsOf, writtenIssues } from "../misfits.ts";

const PORT: Schema = { "x-telo-type": "Telo.TcpPort" };
/** An application's relative host path is resolved from the working directory, whichever that will be. */
const ANY_PATH = new Computed("cel", "");

/**
 * An application's input says where it comes from, a library's does not, and a default fits its entry. Base language:
 * application inputs, library inputs.
 * Clauses: contract.values.decode.codes, needs.application.library-env-rejected.
 */
export const inputsAreDeclaredWell: Rule = {
  clauses: ["contract.base.configuration"],
  code: "DEFAULT_INVALID",
  of: "module",
  *check(module) {
    const { isApplication } = module;
    for (const block of ["variables", "secrets", "ports"]) {
      for (const [name, entry] of Object.entries(recordOf(module.document[block]))) {
        if (!isRecord(entry)) continue;
        const place = within(module.place, block, name);
        const [bound] = ["env", "arg"].filter((key) => key in entry);
        if (!isApplication && bound && block !== "ports") {
          const message = `a library's '${name}' comes from its importer, so it cannot have '${bound}'`;
          yield {
            place: { ...within(place, bound), isKey: true },
            code: `LIBRARY_${bound.toUpperCase()}_KEY_REJECTED`,
            message,
          };
        } else if (block === "secrets" && "arg" in entry) {
          const message = `anyone can read a command line, so the secret '${name}' cannot have 'arg'`;
          yield { place: { ...within(place, "arg"), isKey: true }, code: "ARG_BINDING_ON_SECRET", message };
        } else if (isApplication && !bound && block === "variables") {
          yield { place, code: "SCHEMA_VIOLATION", message: `the variable '${name}' needs an 'env' or an 'arg'` };
        }
        if (entry.default === undefined) continue;
        const schema = block === "ports" ? PORT : inputTypeOf(module, entry).schema;
        const issues = writtenIssues(schema, entry.default, isApplication ? ANY_PATH : undefined);
        yield* violationsOf(issues, schema, within(place, "default"), `the default of '${name}'`);
      }
    }
  },
};
