import type { Module } from "../../manifest/index.ts";
import type { Rule, TextFault } from "../../rule.ts";
import { catalogAt, describeText } from "../catalogs.ts";
import { textViolations } from "../reporting.ts";
import { shownTo } from "../shown.ts";
import type { WrittenConfiguration } from "../written.ts";

const code = "MESSAGE_TEXT_UNUSED";

function unusedEntries(written: WrittenConfiguration, module: Module): TextFault[] {
  return written.sites.catalogs.flatMap((site) => {
    const shown = shownTo(module);
    return [...catalogAt(written, site).entries]
      .filter(([key]) => shown?.has(key) === false)
      .map(([, entry]) => {
        const message = `neither this module nor its imports show ${describeText(entry)}`;
        return { code, message, paths: [[...site.path, "texts", entry.index, "text"]] };
      });
  });
}

/** A catalog's entry translates a text that its module, or something that it imports, shows (What is checked). */
export const entriesAreShown: Rule = {
  clauses: ["texts.warning.text-unused", "texts.warning.unused-details"],
  code,
  severity: "warning",
  of: "resource",
  check: (resource) => textViolations(resource, (written) => unusedEntries(written, resource.module)),
};
