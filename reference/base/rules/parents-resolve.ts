import { CAPABILITIES } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { textOf } from "../../values/index.ts";
import { missingKind, routeOf } from "../reading.ts";

/**
 * A kind extends one that its module can see, other than itself, and keeps its capability. Base language: `extends`.
 */
export const parentsResolve: Rule = {
  clauses: ["contract.base.kinds"],
  code: "EXTENDS_UNKNOWN_TARGET",
  twin: "ERR_MANIFEST_VALIDATION_FAILED",
  of: "kind",
  *check(kind) {
    const { document, module, name, parent } = kind;
    const written = kind.parentName;
    if (written === undefined || kind.form === "need-type") return;
    const place = kind.at("extends");
    const missing = missingKind(module, written);
    if (missing) yield { ...missing, code: written.includes(".") ? undefined : "EXTENDS_MALFORMED", place };
    if (parent === undefined) return;

    if (parent.descendsFrom(kind)) {
      // One of the loop's kinds speaks for all.
      const loop = new Set(kind.chain);
      if (module.declaredKinds.find((one) => loop.has(one)) !== kind) return;
      yield { place, message: `'${name}' extends itself: ${routeOf(kind.chain)}` };
      return;
    }
    const [own = "", inherited] = [textOf(document.capability), parent.capability];
    if (inherited !== undefined && own !== inherited && CAPABILITIES.includes(own)) {
      const message = `'${name}' inherits ${inherited} from '${written}', and cannot change it to ${own}`;
      yield { place: kind.at("capability"), code: "EXTENDS_CAPABILITY_MISMATCH", message };
    }
  },
};
