import { describe, expect, test } from "vitest";
import { createReferenceAdapter } from "../../harness/adapters/reference/index.ts";
import { shippedSuite } from "../../harness/testing/shipped.ts";
import { Checker, RULES } from "../../reference/checker/index.ts";
import { Kernel } from "../../reference/kernel/index.ts";
import { Loader } from "../../reference/manifest/index.ts";
import { passes } from "./passes.ts";

const { cases } = shippedSuite;
const loader = new Loader();
const whole = createReferenceAdapter(undefined, undefined, loader);

const SIDES = {
  checker: (rules) => createReferenceAdapter(new Checker(rules), undefined, loader),
  kernel: (rules) => createReferenceAdapter(undefined, new Kernel(new Checker(), rules), loader),
};

/** A case of the rule's own clauses that passes with the rule, and fails without it. */
async function catcher(rule, side, adapter) {
  const twin = typeof rule.twin === "function" ? rule.twin(rule.code) : rule.twin;
  const code = side === "checker" ? rule.code : twin;
  const own = cases.filter(({ clauses }) => clauses.some((id) => rule.clauses.includes(id)));
  const naming = own.filter(({ steps }) => JSON.stringify(steps).includes(`"${code}"`));
  for (const subject of new Set([...naming, ...own])) {
    if (!(await passes(adapter, subject)) && (await passes(whole, subject))) return subject.id;
  }
  return undefined;
}

// `NOT_CHECKED` admits a limit of the reference. It says nothing of Telo, so no case may ask it of a runtime.
const isLimit = ({ code }) => code === "NOT_CHECKED";

/** Passes each of those limits. */
const PAST_THE_LIMITS = `kind: Telo.Application
metadata: { name: App }
tracing: {}
imports: { Far: "oci://registry.test/far" }
---
kind: Telo.Definition
metadata: { name: Part }
capability: Telo.Invocable
schema:
  x-telo-unheard-of: true
  properties:
    query: { x-telo-eval: runtime }
    with: { x-telo-scope: /query }
    lender: { x-telo-ref: { kind: Telo.Type, use: schema } }
    options: { x-telo-schema-from: lender/absent }
---
{ kind: Telo.JsonSchema, metadata: { name: Shape }, schema: {} }
---
{ kind: Self.Part, metadata: { name: part }, query: !sql "select 1", lender: !ref Shape, options: {},
  with: [{ kind: Telo.Abstract, metadata: { name: Idea } }] }`;

async function replyPastTheLimits(adapter) {
  const steps = [
    { op: "check", file: "telo.yaml" },
    { op: "start", file: "telo.yaml", analyse: false },
  ];
  return adapter.handle({ id: 1, files: { "telo.yaml": PAST_THE_LIMITS }, env: {}, cwd: ".", steps });
}

describe.each(["checker", "kernel"])("a case fails when the %s lacks", (side) => {
  for (const rule of RULES.filter(({ twin }) => side === "checker" || twin)) {
    test(`the ${rule.of} rule for ${rule.code} (${rule.clauses[0] ?? "a limit"})`, async () => {
      const adapter = SIDES[side](RULES.filter((other) => other !== rule));
      if (isLimit(rule)) expect(await replyPastTheLimits(adapter)).not.toEqual(await replyPastTheLimits(whole));
      else expect(await catcher(rule, side, adapter)).toBeDefined();
    });
  }
});
