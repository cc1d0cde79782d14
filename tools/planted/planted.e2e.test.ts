import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { PACKAGE_ROOT } from "../../harness/package.ts";
import { folderWith } from "../../harness/testing/folder.ts";

const RULE = "reference/needs/rules/forwards-state-enough.ts";
const CASE = "needs/supply-whole/optional-to-required";

test("a bug counts as caught only if a must case fails, and one that does not apply breaks the run", async () => {
  const bugs = [
    { name: "lax", patches: { [RULE]: { "isOptional(source) &&": "false &&" } } },
    { name: "reworded", patches: { [RULE]: { "may be absent": "may be missing" } } },
    { name: "stale", patches: { [RULE]: { "no such text": "" } } },
  ];
  const file = join(folderWith({ "bugs.yaml": stringify(bugs) }), "bugs.yaml");
  const planted = (...names) =>
    execa(process.execPath, ["tools/start.mjs", "planted", file, ...names, "--filter", CASE], {
      cwd: PACKAGE_ROOT,
      reject: false,
    });
  expect(await planted("lax", "reworded")).toMatchObject({
    exitCode: 1,
    stdout: `lax: caught by 1, such as ${CASE}\nreworded: passes the gate\n1 of 2 caught`,
  });
  expect(await planted("stale")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("occurs 0 times") });
});
