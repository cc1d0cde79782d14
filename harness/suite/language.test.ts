// docs/language.md against the cases and the reference.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { createReferenceAdapter } from "../adapters/reference/index.ts";
import { EVERY_CAPABILITY } from "../protocol/index.ts";
import { spellProbes } from "../runtime/index.ts";
import { caseFolder } from "../testing/scripted.ts";
import { shippedSuite as suite } from "../testing/shipped.ts";
import { readSuite } from "./load.ts";

const read = (name) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8");
const page = read("language.md");
const KEYWORDS = Object.keys(createRequire(import.meta.url)("ajv/dist/refs/json-schema-draft-07.json").properties);
/** What cases make up, to see it refused or to name a function of their own. */
const MADE_UP =
  "Telo.Label Telo.Liftable Vendor.Keeping always colour memoize optinal tello versioned who() open()".split(" ");

test("the page introduces every key, tag, annotation and built-in name that a case uses", () => {
  const spans = [...page.replace(/^```[\s\S]*?^```/gm, "").matchAll(/`([^`]+)`/g)].map(([, span]) => span).join(" ");
  const words = spans.match(/\$\{\{|telo:\/\/(manifest#\/\$defs\/\w+)?|Telo\.\w+|[!$]?[\w-]+/g);
  const probes = [...read("probes.md").matchAll(/`([A-Z]\w+)`/g)].map(([, name]) => `probe:${name}`);
  const known = new Set([...words, ...words.map((word) => `${word}()`), ...probes, ...KEYWORDS, ...MADE_UP]);
  const strangers = new Map();
  for (const { id, features } of suite.cases) {
    // A combination, such as "a template", is made of features that are held by themselves.
    const own = features.flatMap((feature) => (/^an? /.test(feature) ? [] : feature.split(": ")));
    for (const feature of own) if (!known.has(feature) && !feature.startsWith("Self.")) strangers.set(feature, id);
  }
  expect(Object.fromEntries(strangers)).toEqual({});
});

const sections = page.split(/^### /m).slice(1);

test("each capability has a section, which names cases that need it", () => {
  expect(sections.map((text) => /^`(.*)`/.exec(text)[1]).sort()).toEqual(EVERY_CAPABILITY.toSorted());
  const idle = sections.flatMap((text) => {
    const capability = /^`(.*)`/.exec(text)[1];
    const files = /^Cases: (.*)/m.exec(text)[1].match(/[\w/-]+/g);
    const shows = (file) =>
      suite.cases.some(({ id, needs }) => id.startsWith(`${file}/`) && needs.includes(capability));
    return files.filter((file) => !shows(file)).map((file) => `${capability}: ${file}`);
  });
  expect(idle).toEqual([]);
});

test("every example checks clean and starts", async () => {
  const [application, ...examples] = [...page.matchAll(/^```yaml\n([\s\S]*?)^```/gm)].map(([, text]) => text);
  const cases = examples.map((example, index) => {
    const whole = example.startsWith("# ") ? example : `${application}---\n${example}`;
    const files = Object.fromEntries(
      whole
        .split(/^# (?=\S+\.yaml$)/m)
        .slice(1)
        .map((part) => part.split(/\n([\s\S]*)/, 2)),
    );
    const steps = [{ check: "telo.yaml" }, { start: "telo.yaml" }, { run: "targets" }];
    return { id: `example-${index}`, title: "An example", clauses: ["own.must"], files, steps };
  });
  const { hello, handle } = createReferenceAdapter();
  for (const { files, steps } of readSuite(caseFolder(stringify({ format: 1, cases }))).cases) {
    const sends = steps.map(({ send }) => send);
    const { outcomes } = await handle({
      id: 1,
      files: spellProbes(files, hello.probeUrl),
      env: {},
      cwd: ".",
      steps: sends,
    });
    const errors = outcomes.flatMap(
      ({ error, diagnostics = [] }) => error ?? diagnostics.filter(({ severity }) => severity === "error"),
    );
    expect(errors, files["telo.yaml"]).toEqual([]);
  }
  expect(examples.length).toBeGreaterThan(15);
});
