import { callSitesOf } from "../../manifest/index.ts";
import { contractOf } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { fillDefaults } from "../../schema/index.ts";
import { misfits } from "../misfits.ts";

/** The arguments that a call writes, with the defaults that it omits, fit its target's contract (§2.4, §4.2). */
export const argumentsFit: Rule = {
  clauses: [
    "contract.errors.arguments-static",
    "contract.defaults.checker-agrees",
    "contract.defaults.checker-fills",
    "contract.live.still-typed",
    "contract.live.argument-mismatch",
    "contract.typed.when.checker-omitted",
    "contract.typed.when.checker-code",
  ],
  code: "CONTRACT_INPUTS_MISMATCH",
  of: "resource",
  *check(resource) {
    for (const { slot, target, path, argumentMap } of callSitesOf(resource)) {
      // With no map, a step or a boot target sends nothing; any other holder may send what it was given.
      const sendsNothing = slot.slot?.isStep || resource.home === "header";
      const contract = target && (argumentMap || sendsNothing) ? contractOf(target, "inputType") : undefined;
      if (contract === undefined) continue;
      const written = fillDefaults(contract.schema, argumentMap?.value ?? {});
      for (const misfit of misfits(resource, path, written, contract.schema, `the arguments for '${target?.name}'`)) {
        yield resource.home === "dispatch" ? { ...misfit, code: misfit.code ?? "TEMPLATE_TARGET_MISMATCH" } : misfit;
      }
    }
  },
};
