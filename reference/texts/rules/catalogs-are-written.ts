import { reachOf } from "../../meaning/index.ts";
import type { Rule, TextFault } from "../../rule.ts";
import { computedPaths } from "../catalogs.ts";
import { textViolations } from "../reporting.ts";
import type { WrittenConfiguration } from "../written.ts";

const code = "MESSAGE_ENTRY_COMPUTED";

function computedParts(written: WrittenConfiguration): TextFault[] {
  const { catalogs, pending } = written.sites;
  const above = pending.filter(({ position }) => position.some((schema) => reachOf(schema).catalog));
  const message = "a catalog is always written, so no expression may stand in it or produce it";
  return [...catalogs, ...above]
    .flatMap((site) => computedPaths(written, site))
    .map((path) => ({ code, message, paths: [path] }));
}

/** No expression stands inside a catalog, at its slot or above it (Reading a Text). */
export const catalogsAreWritten: Rule = {
  clauses: ["texts.catalog.never-computed", "texts.catalog.forward-not-computed"],
  code,
  twin: "ERR_MESSAGE_ENTRY_COMPUTED",
  of: "resource",
  check: (resource) => textViolations(resource, computedParts),
};
