// An application's address names one of its TCP ports, and a library's has no parameters. One URL at most is primary,
// and one on each port takes custom domains. Declaring a need: "Public addresses".

import { nearest } from "../../cel/index.ts";
import type { Resource } from "../../manifest/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import { getOwn, recordOf } from "../../values/index.ts";
import { addressParameters, isAddress, portNameOf } from "../addresses.ts";
import { needsOf } from "../need.ts";
import { NEED_TABLE } from "../need-table.ts";
import { parameterFaults } from "./requests-fit-their-type.ts";

function* portFaults(need: Resource): Iterable<Violation> {
  const ports = recordOf(need.module.document.ports);
  const [name, place] = [portNameOf(need), need.at("parameters", "port")];
  const subject = `the address '${need.name}'`;
  if (name === undefined)
    yield { place, message: `${subject} must name one of the application's ports in 'parameters.port'` };
  else if (getOwn(ports, name) === undefined) {
    const message = `${subject} names '${name}', which is no port`;
    yield { place, message, suggestion: nearest(name, Object.keys(ports)) };
  } else if (recordOf(ports[name]).protocol === "udp")
    yield { place, message: `${subject} names '${name}', which is a udp port` };
}

export const addressesNameAPort: Rule = {
  ...NEED_TABLE,
  clauses: ["needs.address.root-names-port", "needs.address.parameters"],
  code: "NEED_PARAMETERS_INVALID",
  of: "module",
  *check(module) {
    const claims = new Map<string, Resource>();
    for (const need of needsOf(module).values()) {
      if (!need.kind || !isAddress(need) || [...parameterFaults(need, need.kind)].length > 0) continue;
      const parameters = addressParameters(need);
      if (!module.isApplication) {
        const message = `the address '${need.name}' takes no parameters in a library: the application states them`;
        if (Object.keys(parameters).length > 0) yield { place: need.at("parameters"), message };
        continue;
      }
      yield* portFaults(need);
      const roles = { primary: "be primary", customDomains: `take custom domains on the port '${parameters.port}'` };
      for (const [key, role] of Object.entries(roles).filter(([one]) => parameters[one] === true)) {
        const first = claims.get(role) ?? need;
        claims.set(role, first);
        const message = `'${first.name}' and '${need.name}' cannot both ${role}`;
        if (first !== need) yield { place: need.at("parameters", key), message };
      }
    }
  },
};
