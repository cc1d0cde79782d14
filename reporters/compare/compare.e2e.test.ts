import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { runForReport, teloConform } from "../../harness/testing/command.ts";
import { folderWith } from "../../harness/testing/folder.ts";

const cwd = folderWith();
const compare = (...args) => teloConform(["compare", ...args], { cwd });

beforeAll(async () => {
  const { report, stdout } = await runForReport(["--filter", "contract/handoffs-at-init/**"]);
  const [first, ...rest] = report.cases;
  const failure = { kind: "fail", signature: "step 1: ERR_X", expected: "success", actual: "ERR_X" };
  const files = {
    "good.json": `\uFEFF${stdout}`,
    "bad.json": JSON.stringify({ ...report, cases: [{ ...first, status: "fail", failure }, ...rest] }),
    "cut.json": stdout.slice(0, 500),
    "foreign.json": '{"numTotalTests": 3}',
    "newer.json": '{"format": 2, "cases": []}',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
});

test("the status says whether anything broke, and every format can be written at once", async () => {
  expect(await compare("bad.json", "good.json")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("1 fixed, 0 broke"),
  });
  const ran = await compare("good.json", "bad.json", "--reporter", "markdown", "--reporter", "html=out/compare.html");
  expect(ran).toMatchObject({ status: 1, stdout: expect.stringContaining("### Broke") });
  expect(readFileSync(join(cwd, "out/compare.html"), "utf8")).toContain(">1 broke<");
});

test.each([
  [["cut.json"], "cut.json: cannot be read as JSON"],
  [["foreign.json"], "foreign.json: not a telo-conform report"],
  [["newer.json"], /newer\.json: .*newer/],
  [[], "two or more reports"],
  [["bad.json", "--reporter", "html=bad.json"], "already in use"],
])("%j is refused", async (args, message) => {
  expect(await compare("good.json", ...args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
