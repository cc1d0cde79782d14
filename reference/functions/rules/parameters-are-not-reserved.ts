// A body can read each of its parameters, so none takes a module's name (CEL functions, "How a call resolves").

import { within } from "../../manifest/index.ts";
import { bodyOf, instanceDeclarer, parametersOf } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";

export const parametersAreNotReserved: Rule = {
  clauses: ["functions.resolve.reserved-parameter"],
  code: "BINDING_NAME_RESERVED",
  of: "resource",
  *check(resource) {
    for (const { name, place } of bodyOf(resource) ? parametersOf(instanceDeclarer(resource)) : []) {
      if (!resource.module.names.has(name)) continue;
      yield { place: within(place, "name"), message: `'${name}' names a module, so no parameter may take it` };
    }
  },
};
