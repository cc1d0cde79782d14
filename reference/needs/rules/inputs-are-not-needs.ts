// A library's resource input is not constrained to a need type. Declaring a need: "A need is not a resource input".
import type { Rule } from "../../rule.ts";
import { needTypeOf } from "../need.ts";
import { NEED_TABLE } from "../need-table.ts";

export const inputsAreNotNeeds: Rule = {
  ...NEED_TABLE,
  clauses: ["needs.input.not-a-need-type"],
  code: "RESOURCE_INPUT_NEED_TYPE",
  of: "resource",
  *check(input) {
    if (input.home !== "input" || needTypeOf(input) === undefined) return;
    const message = `the resource input '${input.name}' has the need type '${input.kindName}': declare it under 'needs'`;
    yield { place: input.at("kind"), message };
  },
};
