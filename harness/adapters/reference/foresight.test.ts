import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { Checker, locate } from "../../../reference/checker/index.ts";
import { app, declared, KIT } from "../../../reference/checker/testing.ts";
import { errorTree, Foresight, Kernel } from "../../../reference/kernel/index.ts";
import { Loader, memoryFiles } from "../../../reference/manifest/index.ts";
import { questionOf } from "../../runtime/index.ts";
import { readSuite } from "../../suite/load.ts";
import { createReferenceAdapter } from "./index.ts";
import { FOLDER } from "./session.ts";

const loader = new Loader();
const checker = new Checker();
const kernel = new Kernel(checker);
const foresight = new Foresight();
const isError = ({ severity }) => severity === "error";
const { hello } = createReferenceAdapter(checker, kernel, loader);

/** How many of the programs that are expected to start are passed over for each that is tried. */
const SAMPLE = 10;

/**
 * The applications of the suite that the protocol's `check` passes, each once. Where a case expects an error of the
 * check, or a start that succeeds, the suite's own run has already shown that this is no clean program that is refused.
 */
function* programs() {
  const seen = new Set();
  for (const [index, subject] of readSuite().cases.entries()) {
    const named = (op, holds) =>
      subject.steps.filter((step) => step.send.op === op && holds(step.expect)).map(({ send }) => send.file);
    const refused = named("check", ({ reports }) => reports?.some(({ severity }) => severity === "error"));
    const starting = index % SAMPLE === 0 ? [] : named("start", ({ fails }) => !fails);
    const names = subject.steps
      .map(({ send }) => send.file)
      .filter((name) => name && ![...refused, ...starting].includes(name));
    if (names.length === 0) continue;
    const { files: written, env } = questionOf(subject, [])(hello);
    const bytes = (content) => (typeof content === "string" ? content : Buffer.from(content.base64, "base64"));
    const files = memoryFiles(new Map(Object.entries(written).map(([name, one]) => [join(FOLDER, name), bytes(one)])));
    for (const name of new Set(names)) {
      const entry = loader.load(join(FOLDER, name), files);
      if (!entry?.isApplication || seen.has(entry)) continue;
      seen.add(entry);
      if (!checker.check(entry).some(isError)) yield { id: subject.id, entry, files, env };
    }
  }
}

/** Why a start fails, with controllers that do nothing. `asked` says that it wanted an answer of one. */
async function refusals({ entry, files }, env) {
  let asked = false;
  const ask = () => {
    asked = true;
    throw new Error("no answer");
  };
  const idle = {
    create: () => ({ invoke() {}, call: ask, snapshot: () => new Proxy({}, { get: unlessThen, ownKeys: ask }) }),
  };
  const unlessThen = (_, key) => (key === "then" ? undefined : ask());
  const quiet = { write() {} };
  const importModule = async () => new Proxy({}, { get: (_, key) => (key === "then" ? undefined : idle) });
  const leaves = (error) =>
    error.causes.length > 0 ? error.causes.flatMap(leaves) : [`${error.code} ${error.message}`];
  const reasons = await kernel
    .start(entry, { files, env, cwd: FOLDER, stdout: quiet, stderr: quiet, importModule })
    .then(
      () => [],
      (error) => leaves(errorTree(error)),
    );
  return { reasons, asked };
}

const NOT_FOR_FILES = /^ERR_NEED_(UNMET|OBSERVATION_INVALID) |it is not set, and has no default/;

test("no program of the suite is clean for the check command and then refused for what its files decide", async () => {
  const [silent, needless, foreseen] = [[], [], []];
  for (const program of programs()) {
    const said = await foresight.check(program.entry, program.files);
    if (said.some(isError)) {
      foreseen.push(program.id);
      if ((await refusals(program, program.env)).reasons.length === 0) needless.push(program.id);
    } else if (!said.some(({ code, message }) => /NONDETERMINISTIC|with the default inputs/.test(code + message))) {
      const { reasons, asked } = await refusals(program, {});
      const isForFiles = !asked && reasons.length > 0 && !reasons.some((one) => NOT_FOR_FILES.test(one));
      if (isForFiles) silent.push(`${program.id}: ${reasons}`);
    }
  }
  expect({ silent, needless }).toEqual({ silent: [], needless: [] });
  expect(foreseen.length).toBeGreaterThan(300);
}, 120_000);

async function said(manifests) {
  const files = memoryFiles(new Map(Object.entries(manifests).map(([name, text]) => [`/app/${name}`, text])));
  const found = (await foresight.check(loader.load("/app", files), files)).map(locate);
  return found.map(({ severity, code, file, path }) => `${severity} ${code} ${basename(file)} ${path}`.trim());
}

const tool = (fields, name = "saw") => declared("Kit.Tool", name, fields);
const function_ = (name, body) =>
  declared("Telo.Function", name, `params: [], returns: { schema: {} }, body: !cel "${body}"`);
const CHAIN = Array.from({ length: 450 }, (_, at) => function_(`f${at}`, at === 0 ? "1" : `Self.f${at - 1}()`));

test.each([
  ["a misfit", [tool("label: 1")], ["error SCHEMA_VIOLATION lib.yaml label"]],
  ["no mistake that waits for a call", [tool('late: !cel "nothing"')], []],
  ["no mistake in a scope", [declared("Kit.Flow", "flow", `with: [${tool("label: 1")}]`)], []],
  ["a constant that fails", [tool('size: !cel "1 / 0"')], ["error START_REFUSED lib.yaml size"]],
  [
    "a misspelling beside what is undecided",
    [tool('any: !cel "now() > variables.no"')],
    ["error CEL_UNKNOWN_FIELD lib.yaml any"],
  ],
  ["nothing about a controller's snapshot", [tool(""), tool('size: !cel "resources.saw.teeth"', "file")], []],
  [
    "two that read each other",
    [tool('any: !cel "resources.file"'), tool('any: !cel "resources.saw"', "file")],
    ["error DEPENDENCY_CYCLE lib.yaml"],
  ],
  ["a missing embed", [tool("label: !include-text no.txt")], ["error INCLUDE_FILE_NOT_FOUND lib.yaml label"]],
  [
    "a chain of calls past the limit",
    [...CHAIN, tool('any: !cel "Self.f449()"')],
    ["error FUNCTION_LIMIT lib.yaml any"],
  ],
])("in a library, the command reports %s", async (_, documents, expected) => {
  const library = ["{ kind: Telo.Library, metadata: { name: Lib }, imports: { Kit: ./kit.yaml } }", ...documents].join(
    "\n---\n",
  );
  const entry = "{ kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }";
  expect(await said({ "kit.yaml": KIT, "lib.yaml": library, "telo.yaml": entry })).toEqual(expected);
});

test.each([
  [
    "what fails only with a default",
    app("variables: { n: { env: N, type: integer, default: 0 } }", tool('size: !cel "1 / variables.n"')),
    "START_REFUSED telo.yaml size",
  ],
  [
    "a controller that is not there",
    app(
      "",
      declared("Telo.Definition", "K", 'capability: Telo.Provider, controllers: ["pkg:telo/local/js?path=./k.mjs"]'),
      declared("Self.K", "k"),
    ),
    "CONTROLLER_NOT_FOUND telo.yaml controllers[0]",
  ],
  [
    "a key that an open schema lets pass",
    app("", declared("Kit.Flow", "flow", "outptus: 1")),
    "LIKELY_MISSPELLING telo.yaml outptus",
  ],
])("the command warns of %s", async (_, manifests, expected) =>
  expect(await said(manifests)).toEqual([`warning ${expected}`]),
);
