// Each field that is read from the environment has a variable of its own. Declaring a need: "What nobody supplies".

import type { Rule } from "../../rule.ts";
import { recordOf, textOf } from "../../values/index.ts";
import { MOST_NEED_PATHS, rootNeedsOf } from "../bubbling.ts";

export const variablesAreDistinct: Rule = {
  clauses: ["needs.environment.collision", "needs.defect.large-trees"],
  code: "NEED_ENV_NAME_COLLISION",
  twin: "ERR_NEED_ENV_NAME_COLLISION",
  of: "entry",
  *check(entry) {
    const needs = rootNeedsOf(entry);
    if (needs === undefined) {
      const message = `more than ${MOST_NEED_PATHS} needs are left to the environment, so their variables were not compared`;
      yield { place: entry.header.at("imports"), code: "NOT_CHECKED", severity: "warning", message };
      return;
    }
    const claimants = new Map<string, string>();
    for (const block of entry.isApplication ? ["variables", "secrets", "ports"] : []) {
      for (const [name, input] of Object.entries(recordOf(entry.document[block]))) {
        const variable = textOf(recordOf(input).env);
        if (variable !== undefined) claimants.set(variable, `${block}.${name}`);
      }
    }
    for (const { need, path, through, variables } of needs) {
      // A library's own needs may yet be supplied, and then claim no name.
      if (through === undefined && !entry.isApplication) continue;
      for (const [field, variable] of variables) {
        const [first, claimant] = [claimants.get(variable), `the field '${field}' of the need '${path}'`];
        const place = through?.resource.place ?? (need.values.env === undefined ? need.place : need.at("env", field));
        if (first === undefined) claimants.set(variable, claimant);
        else yield { place, message: `${first} and ${claimant} are both read from ${variable}` };
      }
    }
  },
};
