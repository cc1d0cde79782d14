import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { split } from "shlex";
import { describe, expect, test } from "vitest";
import { runForReport, scriptRuntime, teloConform } from "../testing/command.ts";
import { folderWith } from "../testing/folder.ts";
import { caseFolder, echoCase } from "../testing/scripted.ts";

const cases = caseFolder([
  ...["a", "b", "c", "d"].map((id) => echoCase(id)),
  echoCase("paired", { control: "d" }),
  echoCase("reloads", { requires: ["reload"] }),
]);
const FAULTY = {
  capabilities: ["start", "spans"],
  outcomes: { a: { value: 7 }, b: { error: { code: "ERR_B", message: "one" } } },
};
const on = (script = {}) => [
  "--cases",
  cases,
  "--runtime",
  scriptRuntime("scripted-runtime.mjs", JSON.stringify({ ...FAULTY, ...script })),
];

async function freshBaseline() {
  const file = join(folderWith(), "baseline.txt");
  expect((await teloConform([...on(), "--baseline", file, "--update-baseline"])).status).toBe(0);
  return file;
}

describe.concurrent("a baseline", () => {
  test("gates green when fresh, in each shard too, and whatever the messages", async () => {
    const file = await freshBaseline();
    expect(readFileSync(file, "utf8")).toContain(
      "own/a: fail step 2 result is 7.0\nown/b: fail step 2 fails with ERR_B\n",
    );
    const reworded = on({ outcomes: { ...FAULTY.outcomes, b: { error: { code: "ERR_B", message: "two" } } } });
    const { status, report } = await runForReport([...reworded, "--baseline", file]);
    expect([status, report.summary.known]).toEqual([0, 3]);
    for (const shard of ["1/2", "2/2"])
      expect((await teloConform([...on(), "--baseline", file, "--shard", shard])).status).toBe(0);
  });

  test.each([
    ["new failure", { outcomes: { ...FAULTY.outcomes, c: { value: null } } }],
    ["changed failure", { outcomes: { ...FAULTY.outcomes, b: { error: { code: "ERR_OTHER" } } } }],
    ["changed failure", { outcomes: { ...FAULTY.outcomes, a: { value: 8 } } }],
    ["no longer fails", { outcomes: { a: FAULTY.outcomes.a } }],
    ["lost the capability spans", { capabilities: ["start"] }],
  ])("fails on a %s, and prints a command that mends it", async (words, script) => {
    const file = await freshBaseline();
    const { status, stdout } = await teloConform([...on(script), "--baseline", file], { env: { HOME: "" } });
    expect(status).toBe(1);
    expect(stdout).toContain(words);
    const update = split(/update the baseline: .*?telo-conform (.*)/.exec(stdout)[1]);
    expect((await teloConform(update)).status).toBe(0);
    expect((await teloConform([...on(script), "--baseline", file])).status).toBe(0);
  });

  test("keeps reasons, comments, and the entries that a filtered run did not run", async () => {
    const file = await freshBaseline();
    const annotated = readFileSync(file, "utf8")
      .replace(/own\/a: .*/, "# Results\n$&")
      .replace(/own\/b: .*/, "$&  # see #12");
    writeFileSync(file, `\uFEFF${annotated.replaceAll("\n", "\r\n")}`);
    await teloConform([...on({ outcomes: {} }), "--baseline", file, "--update-baseline", "--filter", "own/a"]);
    expect(readFileSync(file, "utf8")).toContain("\n# Results\nown/b: fail step 2 fails with ERR_B  # see #12\n");
  });

  test("with an entry that names no case fails the whole run, merged or not", async () => {
    const file = await freshBaseline();
    writeFileSync(file, "own/gone: unsupported\n", { flag: "a" });
    const whole = await runForReport([...on(), "--baseline", file]);
    expect([whole.status, whole.report.problems]).toEqual([1, [expect.stringContaining("own/gone")]]);
    const parts = await shards(2, ["--baseline", file]);
    expect(await runForReport(["merge", ...parts])).toEqual(whole);
  });
});

async function shards(count, args = [], script = {}) {
  const folder = folderWith();
  const files = Array.from({ length: count }, (_, index) => join(folder, `${index + 1}.json`));
  for (const [index, file] of files.entries())
    await teloConform([...on(script), ...args, `--shard=${index + 1}/${count}`, `--reporter=json=${file}`]);
  return files;
}

describe.concurrent("scale", () => {
  test("jobs, and merged shards, give the report of one serial run", async () => {
    const serial = await runForReport(on());
    expect(await runForReport([...on(), "--jobs", "3"])).toEqual(serial);
    expect(await runForReport(["merge", ...(await shards(3)).reverse()])).toEqual(serial);
  });

  test("merge refuses what is not one whole run", async () => {
    const [first, second] = await shards(2);
    const [, ofAnother] = await shards(2, [], { name: "another" });
    const folder = folderWith({
      junk: "{",
      empty: "{}",
      blank: "",
      brackets: "[".repeat(50_000),
      suite: readFileSync(second, "utf8").replace(/"digest": "/, "$&x"),
    });
    for (const [files, message] of [
      [[first], "shard 2/2 is missing"],
      [[first, second, first], "shard 1/2 is repeated"],
      [[first, ofAnother], "another runtime"],
      [[first, join(folder, "suite")], "another suite"],
      [[join(folder, "junk")], "cannot be read as JSON"],
      [[join(folder, "blank")], "the file is empty"],
      [[join(folder, "brackets")], "nests more than 100 deep"],
      [[join(folder, "empty")], "not a telo-conform report"],
    ]) {
      expect(await teloConform(["merge", ...files])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(message),
      });
    }
  });
});

test("a broken run does not leave an earlier report in place", async () => {
  const file = join(folderWith({ "report.json": "{}" }), "report.json");
  expect((await teloConform(["--runtime", "true", "--reporter", `json=${file}`])).status).toBe(2);
  expect(existsSync(file)).toBe(false);
});

test("a runtime that declares nothing never exits 0", async () => {
  const exempt = [
    "--cases",
    caseFolder([echoCase("a", { clauses: ["own.functions"] })]),
    ...on({ capabilities: [] }).slice(2),
  ];
  expect((await teloConform(exempt)).status).toBe(1);
  expect((await teloConform([...exempt, "--baseline", join(folderWith(), "new"), "--update-baseline"])).status).toBe(2);
});

test.concurrent.each([
  [["--runtime", "no-such-command-anywhere"], "there is no command"],
  [["--runtime", "true"], "exited with status 0"],
  [["--runtime", "cat", "--timeout", "1"], "did not say hello"],
  [["--runtime", "yes"], 'not JSON: "y"'],
  [["--runtime", ""], "It is empty"],
  [["--runtime", "'unclosed"], "cannot be split"],
  [["--runtime", `echo '{"protocol":2}'`], "speaks protocol 2"],
  [["--filter", "nothing/at/all"], "no case is selected"],
  [["--clause", "contract.nothing"], "unknown clause"],
  [["--fliter", "x"], "Did you mean --filter"],
  [["doctr"], 'did you mean "doctor"'],
  [["--runtime", "true", "doctor"], 'write "doctor" first'],
  [["--shard", "3/2"], "I/N"],
  [["--runtime", "false", "--runtime", "true"], "given twice"],
  [["--jobs", "0"], "whole number"],
  [["--timeout", "soon"], "above 0"],
  [["--reporter", "junti"], 'did you mean "junit"'],
  [["--reporter", "json", "--reporter", "junit"], "both write to stdout"],
  [["--baseline", "absent.txt"], "no such baseline"],
  [["--baseline", "same", "--update-baseline", "--reporter", "json=same"], "already in use"],
  [["--update-baseline"], "needs --baseline"],
  [["--cases", "absent"], "no such folder"],
])("%j is a broken run", async (args, message) => {
  const { status, stderr } = await teloConform(args, { cwd: folderWith() });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(status).toBe(2);
});
