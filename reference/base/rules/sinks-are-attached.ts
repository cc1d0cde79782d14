import { lookUpResource } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { recordOf, textsOf } from "../../values/index.ts";
import { referentsIn } from "../reading.ts";

/** A sink is given lines only where something lists it. Base language: `logging:`. */
export const sinksAreAttached: Rule = {
  clauses: ["contract.base.sinks"],
  code: "SINK_UNATTACHED",
  severity: "warning",
  of: "module",
  *check(module) {
    const sinks = module.block.declared.filter(
      ({ home, kind }) => home === "module" && kind?.capability === "Telo.Sink",
    );
    if (sinks.length === 0) return;
    const used = new Set([
      ...referentsIn(module),
      ...textsOf(recordOf(module.document.exports).resources).map((name) => lookUpResource(module, name).found),
    ]);
    for (const sink of sinks.filter((one) => !used.has(one))) {
      yield {
        place: sink.at("metadata", "name"),
        message: `nothing lists the sink '${sink.name}', so it is given nothing to write`,
      };
    }
  },
};
