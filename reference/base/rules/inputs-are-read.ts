import { declarationsOf, within } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { recordOf, valueAt } from "../../values/index.ts";

/** An application reads each input that it declares. Base language: application inputs. */
export const inputsAreRead: Rule = {
  clauses: ["contract.base.unread-input"],
  code: "UNUSED_DECLARATION",
  severity: "warning",
  of: "module",
  *check(module) {
    if (!module.isApplication) return;
    for (const block of ["variables", "secrets", "ports"]) {
      const declared = Object.keys(recordOf(module.document[block]));
      if (declared.length === 0) continue;
      const expressions = declarationsOf(module).flatMap(({ layout }) => layout.expressions);
      const read = new Set<unknown>(
        expressions.flatMap(({ expression }) =>
          expression.reads.flatMap(([root, name]) => (root === block ? [name] : [])),
        ),
      );
      // An expression that reads the whole block, misses, or does not parse may be the one that was meant to read it.
      const unread = declared.filter((name) => !read.has(name));
      if (read.size > declared.length - unread.length) continue;
      if (expressions.some(({ expression }) => expression.syntaxError)) continue;
      const addressed = Object.values(recordOf(module.document.needs)).map((need) =>
        valueAt(need, ["parameters", "port"]),
      );
      for (const name of unread) {
        if (block === "ports" && addressed.includes(name)) continue;
        const place = { ...within(module.place, block, name), isKey: true };
        yield { place, message: `no expression reads '${block}.${name}'` };
      }
    }
  },
};
