import { expect, test } from "vitest";
import { Checker, RULES } from "../../../reference/checker/index.ts";
import { Kernel } from "../../../reference/kernel/index.ts";
import { ownTwin } from "../../../reference/rule.ts";
import { createReferenceAdapter } from "./index.ts";

const LIBRARY = `kind: Telo.Library
metadata: { name: Lib }
needs: { inner: { kind: Self.Store } }
resources: { borrowed: { kind: Telo.JsonSchema } }
---
{ kind: Telo.NeedType, metadata: { name: Store }, fields: { host: { type: string } } }
---
kind: Telo.Definition
metadata: { name: Part }
capability: Telo.Invocable
controllers: ["pkg:telo/local/js?path=./probes.mjs#Echo"]
schema:
  properties:
    label: { $ref: "telo://manifest#/$defs/Text" }
    peer: { x-telo-ref: { kind: Telo.Invocable, use: call } }
---
{ kind: Telo.Definition, metadata: { name: Whole }, capability: Telo.Invocable, resources: [{ kind: Self.Part, metadata: { name: entry } }] }`;

const APPLICATION = `kind: Telo.Application
metadata: { name: App }
imports: { Lib: { source: ./lib.yaml, resources: { borrowed: !ref Shape }, needs: { inner: !ref written } } }
needs: { store: { kind: Lib.Store, optional: true } }
---
{ kind: Telo.JsonSchema, metadata: { name: Shape }, schema: {} }
---
{ kind: Lib.Store, metadata: { name: written }, fields: { host: h } }
---
{ kind: Lib.Part, metadata: { name: part }, label: Hello, peer: { kind: Lib.Part, metadata: { name: inline } } }
---
{ kind: Lib.Whole, metadata: { name: whole } }
---
{ kind: Telo.Definition, metadata: { name: Own }, extends: Lib.Part }`;

async function codesWith(...added) {
  const rules = [...RULES, ...added];
  const checker = new Checker(rules);
  const { outcomes } = await createReferenceAdapter(checker, new Kernel(checker, rules)).handle({
    id: 1,
    env: {},
    cwd: ".",
    files: { "lib.yaml": LIBRARY, "telo.yaml": APPLICATION },
    steps: [
      { op: "check", file: "telo.yaml" },
      { op: "start", file: "telo.yaml", analyse: false },
    ],
  });
  const codesIn = (error) => (error ? [error.code, ...error.causes.flatMap(codesIn)] : []);
  return { checked: outcomes[0].diagnostics.map(({ code }) => code), started: codesIn(outcomes[1].error) };
}

const STATEMENT = { clauses: [], code: "ADDED", twin: "ERR_ADDED_TWIN", inImports: "in-place" };

test("the program is sound", async () => {
  expect(await codesWith()).toEqual({ checked: [], started: [] });
});

test.each([
  ["entry", "App"],
  ["module", "Lib"],
  ["need", "store"],
  ["need", "inner"],
  ["kind", "Own"],
  ["kind", "Store"],
  ...["part", "inline", "entry", "Shape", "written", "Lib", "store", "borrowed"].map((name) => ["resource", name]),
])("a rule of each %s fires on both sides, for %s", async (of, name) => {
  const check = (subject) => (subject.name === name ? [{ place: subject.place, message: "refused" }] : []);
  const { checked, started } = await codesWith({ ...STATEMENT, of, check });
  expect(new Set(checked)).toEqual(new Set(["ADDED"]));
  expect(started).toContain("ERR_ADDED_TWIN");
});

test("a rule of texts fires on both sides, and `ownTwin` follows the code of each fault", async () => {
  const check = ({ sites }) => sites.texts.map(({ path }) => ({ code: "OTHER", message: "refused", paths: [path] }));
  const { checked, started } = await codesWith({ ...STATEMENT, twin: ownTwin, of: "texts", check });
  expect(checked).toEqual(["OTHER"]);
  expect(started).toContain("ERR_OTHER");
});
