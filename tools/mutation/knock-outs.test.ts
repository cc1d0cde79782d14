import { describe, expect, test } from "vitest";
import { createReferenceAdapter } from "../../harness/adapters/reference/index.ts";
import { readSuite } from "../../harness/suite/load.ts";
import { Checker, RULES } from "../../reference/checker/index.ts";
import { Kernel } from "../../reference/kernel/index.ts";
import { Loader } from "../../reference/manifest/index.ts";
import { passes } from "./passes.ts";

const { cases } = readSuite();
const loader = new Loader();
const whole = createReferenceAdapter(undefined, undefined, loader);

const SIDES = {
  checker: (rules) => createReferenceAdapter(new Checker(rules), undefined, loader),
  kernel: (rules) => createReferenceAdapter(undefined, new Kernel(new Checker(), rules), loader),
};

/** A case of the rule's own clauses that passes with the rule, and fails without it. */
async function catcher(rule, side) {
  const adapter = SIDES[side](RULES.filter((other) => other !== rule));
  const code = side === "checker" ? rule.code : rule.twin;
  const own = cases.filter(({ clauses }) => clauses.some((id) => rule.clauses.includes(id)));
  const naming = own.filter(({ steps }) => JSON.stringify(steps).includes(`"${code}"`));
  for (const subject of new Set([...naming, ...own])) {
    if (!(await passes(adapter, subject)) && (await passes(whole, subject))) return subject.id;
  }
  return undefined;
}

// `NOT_CHECKED` admits a limit of the reference. It says nothing of Telo, so no case may ask it of a runtime.
const TELO_RULES = RULES.filter(({ code }) => code !== "NOT_CHECKED");

describe.each(["checker", "kernel"])("a case fails when the %s lacks", (side) => {
  for (const rule of TELO_RULES.filter(({ twin }) => side === "checker" || twin)) {
    test(`the ${rule.of} rule for ${rule.code} (${rule.clauses[0]})`, async () => {
      expect(await catcher(rule, side)).toBeDefined();
    });
  }
});
