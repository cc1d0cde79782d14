import { isInlineType, type Kind, readType } from "../../manifest/index.ts";
import { DIRECTIONS, type Direction } from "../../meaning/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import { ownNodes, type Schema } from "../../schema/index.ts";
import { isRecord } from "../../values/index.ts";

const KEY = "x-telo-sensitive";

/** The nodes of a contract that apply to some value: all but the definitions that nothing refers to. */
function appliedNodes(contract: Schema): Set<Schema> {
  const nodes = ownNodes(contract);
  const applied = new Set(
    [...nodes].flatMap(([node, [key]]) => (key === "$defs" || key === "definitions" ? [] : [node])),
  );
  for (const { $ref } of applied) {
    if ($ref && $ref !== contract && nodes.has($ref)) for (const node of ownNodes($ref).keys()) applied.add(node);
  }
  return applied;
}

function* faultsInContract(kind: Kind, direction: Direction): Iterable<Violation> {
  const written = kind.document[direction];
  const contract = isRecord(written) ? readType(kind.module, written)?.schema : undefined;
  for (const [node, path] of contract ? ownNodes(contract) : []) {
    if (!(KEY in node)) continue;
    const place = kind.at(direction, ...(isInlineType(written) ? ["schema"] : []), ...path, KEY);
    if (node[KEY] !== true) yield { place, code: "SENSITIVE_ANNOTATION_INVALID", message: `${KEY} can only be true` };
    else if (!appliedNodes(contract as Schema).has(node)) {
      yield { place, message: "nothing in the contract refers to this definition, so its mark hides nothing" };
    }
  }
}

/** `x-telo-sensitive` protects a contract's payloads, so where no contract reaches it, it would only mislead. */
export const sensitiveMarksAreReached: Rule = {
  clauses: ["contract.dispatch.sensitive-placement"],
  code: "SENSITIVE_ANNOTATION_MISPLACED",
  of: "kind",
  *check(kind) {
    for (const [node, path] of kind.form === "need-type" ? [] : ownNodes(kind.ownSchema.schema)) {
      const message = `${KEY} is read in a contract, and hides nothing in a kind's schema`;
      if (KEY in node) yield { place: kind.at("schema", ...path, KEY), message };
    }
    for (const direction of DIRECTIONS) yield* faultsInContract(kind, direction);
  },
};
