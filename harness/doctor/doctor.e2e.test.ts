import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { join as commandLine } from "shlex";
import { expect, test } from "vitest";
import { bundleDouble, doubleProject } from "../adapters/telo-node/double/project.ts";
import { PACKAGE_ROOT } from "../package.ts";
import { COMMAND, scriptRuntime, teloConform } from "../testing/command.ts";
import { folderWith } from "../testing/folder.ts";

async function expectAdvice(runtime, status, advice) {
  expect(await teloConform(["doctor", "--runtime", runtime])).toMatchObject({
    status,
    stdout: expect.stringContaining(advice),
  });
}

test.each([
  [commandLine([process.execPath, COMMAND, "serve"]), 0, "The adapter and the probes are sound"],
  [
    scriptRuntime("proxy.mjs", "ints", process.execPath, COMMAND, "serve"),
    1,
    "first, in the adapter or the kernel: Typed frames",
  ],
  [scriptRuntime("scripted-runtime.mjs", '{"always":"junk"}'), 1, "first, in the adapter: It answers a request"],
  [scriptRuntime("scripted-runtime.mjs", '{"capabilities":["chek"]}'), 1, 'did you mean "check"'],
  [scriptRuntime("scripted-runtime.mjs", '{"capabilities":[]}'), 0, "no case can run yet"],
])("doctor says what to mend first (%#)", expectAdvice);

test("the double of Telo 0.121 is sound", async () => {
  const bundle = join(folderWith(), "double.mjs");
  await bundleDouble(bundle);
  const runtime = commandLine([process.execPath, COMMAND, "adapter", "telo-node", folderWith(doubleProject(bundle))]);
  await expectAdvice(runtime, 0, "The adapter and the probes are sound");
});

test.skipIf(spawnSync("python3", ["--version"]).status !== 0)("the Python starter is sound", async () => {
  const starter = join(PACKAGE_ROOT, "harness/adapters/python/adapter.py");
  await expectAdvice(commandLine(["python3", starter]), 0, "no case can run yet");
});
