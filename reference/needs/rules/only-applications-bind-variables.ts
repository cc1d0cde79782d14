// Only an application's need has `env:`, which names fields of its type and binds every required one.
// Declaring a need: "An application's own needs".

import { violationsOf } from "../../base/index.ts";
import type { Rule } from "../../rule.ts";
import { type Schema, validate } from "../../schema/index.ts";
import { recordOf } from "../../values/index.ts";
import { keyFaults } from "../field-maps.ts";
import { needTypeOf } from "../need.ts";
import { NEED_TABLE } from "../need-table.ts";

const BINDINGS: Schema = { type: "object", additionalProperties: { type: "string", minLength: 1 } };

export const onlyApplicationsBindVariables: Rule = {
  ...NEED_TABLE,
  clauses: [
    "needs.application.library-env-rejected",
    "needs.application.env-fields-declared",
    "needs.application.env-binds-required",
  ],
  code: "LIBRARY_ENV_KEY_REJECTED",
  of: "need",
  *check(need) {
    const { env } = need.values;
    if (env === undefined) return;
    const place = need.at("env");
    if (!need.module.isApplication) {
      const message = `the need '${need.name}' cannot have 'env': only an application reads the environment`;
      yield { place: { ...place, isKey: true }, message };
      return;
    }
    const subject = `the 'env' of the need '${need.name}'`;
    const misfits = violationsOf(validate(BINDINGS, env), BINDINGS, place, subject);
    for (const misfit of misfits) yield { ...misfit, code: "SCHEMA_VIOLATION" };
    const type = needTypeOf(need);
    if (type && misfits.length === 0) yield* keyFaults(type, Object.keys(recordOf(env)), place, subject);
  },
};
