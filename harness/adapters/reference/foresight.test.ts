import { join } from "node:path";
import { expect, test } from "vitest";
import { Checker } from "../../../reference/checker/index.ts";
import { errorTree, Foresight, Kernel } from "../../../reference/kernel/index.ts";
import { Loader, memoryFiles } from "../../../reference/manifest/index.ts";
import { questionOf } from "../../runtime/index.ts";
import { readSuite } from "../../suite/load.ts";
import { createReferenceAdapter } from "./index.ts";
import { FOLDER } from "./session.ts";

const loader = new Loader();
const checker = new Checker();
const kernel = new Kernel(checker);
const { hello } = createReferenceAdapter(checker, kernel, loader);

/** Every application of the suite that the protocol's `check` passes, once. */
function* programs() {
  const seen = new Set();
  for (const subject of readSuite().cases) {
    const { files: written, env } = questionOf(subject, [])(hello);
    const bytes = (content) => (typeof content === "string" ? content : Buffer.from(content.base64, "base64"));
    const files = memoryFiles(new Map(Object.entries(written).map(([name, one]) => [join(FOLDER, name), bytes(one)])));
    for (const { send } of subject.steps) {
      const entry = send.file && loader.load(join(FOLDER, send.file), files);
      if (!entry?.isApplication || seen.has(entry)) continue;
      seen.add(entry);
      if (checker.check(entry).every(({ severity }) => severity !== "error"))
        yield { id: subject.id, entry, files, env };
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

test("the check command refuses a program of the suite exactly when its files stop its start", async () => {
  const [silent, needless, foreseen] = [[], [], []];
  for (const program of programs()) {
    const added = (await new Foresight(program.files).check(program.entry)).filter(
      ({ severity, message }) => severity === "error" || message.startsWith("with the default inputs"),
    );
    if (added.some(({ severity }) => severity === "error")) {
      foreseen.push(program.id);
      if ((await refusals(program, program.env)).reasons.length === 0) needless.push(program.id);
    } else if (added.length === 0) {
      const { reasons, asked } = await refusals(program, {});
      if (!asked && reasons.length > 0 && !reasons.some((one) => NOT_FOR_FILES.test(one)))
        silent.push(`${program.id}: ${reasons}`);
    }
  }
  expect({ silent, needless }).toEqual({ silent: [], needless: [] });
  expect(foreseen.length).toBeGreaterThan(300);
});
