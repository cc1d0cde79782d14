// A callable kind can stand in for every abstract that it extends (CEL functions, "Functions in slots").
import type { Kind } from "../../manifest/index.ts";
import { isCallable, kindSignature } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { isNative } from "../data.ts";
import { promisesDeterminism } from "../determinism.ts";
import { signatureMisfits } from "../substitution.ts";

function* departures(kind: Kind, abstract: Kind): Iterable<[key: string, reason: string]> {
  const { document, form } = kind;
  for (const misfit of signatureMisfits(kindSignature(kind), abstract)) if (document[misfit[0]]) yield misfit;
  const isOwnClaim = form === "abstract" ? document.deterministic === false : kind.implementation === kind;
  if (isOwnClaim && isNative(kind) && document.deterministic !== true && promisesDeterminism(abstract)) {
    yield ["deterministic", "it does not declare deterministic: true"];
  }
}

export const kindsKeepSignatures: Rule = {
  clauses: ["functions.slot.misfit-codes", "functions.slot.by-extends"],
  code: "CONTRACT_NOT_SUBSTITUTABLE",
  of: "kind",
  *check(kind) {
    if (!isCallable(kind) || kind.inheritsController) return;
    const reported = new Set<string>();
    for (const abstract of kind.chain.slice(1).filter(({ form }) => form === "abstract")) {
      for (const [key, reason] of departures(kind, abstract)) {
        if (reported.has(key)) continue;
        reported.add(key);
        const message = `${kind.canonical} cannot stand in for ${abstract.canonical}: ${reason}`;
        yield { place: key in kind.document ? kind.at(key) : kind.at("extends"), message };
      }
    }
  },
};
