// A baseline is never lost: not to a mistaken command, to another shard, or to an upgrade.
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMAND, runForReport, scriptRuntime, teloConform } from "../testing/command.ts";
import { folderWith } from "../testing/folder.ts";
import { caseFolder, echoCase } from "../testing/scripted.ts";

const WRONG = Object.fromEntries(["a", "b", "new"].map((name) => [name, { value: 7 }]));
const runtime = (script = {}) => [
  "--runtime",
  scriptRuntime("scripted-runtime.mjs", JSON.stringify({ outcomes: WRONG, ...script })),
];
const CASES = ["a", "b", "c", "d"].map((id) => echoCase(id));
const cases = ["--cases", caseFolder(CASES)];
const read = (file) => readFileSync(file, "utf8");

async function annotatedBaseline() {
  const file = join(folderWith(), "baseline.txt");
  await teloConform([...runtime(), ...cases, "--baseline", file, "--update-baseline"]);
  writeFileSync(file, read(file).replace(/^own\/(\w): .*/gm, "$&  # why $1"));
  return file;
}

describe.concurrent("an update", () => {
  const elsewhere = ["--cases", caseFolder([echoCase("x"), echoCase("y")])];
  test.each([
    ["no --runtime", cases, "Give its --runtime"],
    ["another runtime", [...runtime({ name: "other" }), ...cases], 'not of "other"'],
    ["no --cases", runtime(), "not a release of it"],
    ["other cases", [...runtime(), ...elsewhere], "not a release of it"],
    ["a part of the cases", [...runtime(), "--cases", caseFolder(CASES.slice(1))], "not a release of it"],
  ])("with %s is refused, as the gate is", async (_, args, message) => {
    const file = await annotatedBaseline();
    const before = read(file);
    for (const more of [["--update-baseline"], []]) {
      const { status, stderr } = await teloConform([...args, "--baseline", file, ...more]);
      expect([status, stderr, read(file)]).toEqual([2, expect.stringContaining(message), before]);
    }
  });

  test("lists what it added, changed and dropped", async () => {
    const outcomes = { a: { value: 8 }, c: { value: 7 } };
    const args = [...runtime({ outcomes }), ...cases, "--baseline", await annotatedBaseline(), "--update-baseline"];
    expect((await teloConform(args)).stdout).toMatch(
      /added\n {2}own\/c: .*\n\n.*changed\n {2}own\/a: .*8\.0 .*was: .*7\.0.*\n\n.*dropped\n {2}own\/b: .*# why b\n/,
    );
  });

  test("by shards at once keeps the entries of each", async () => {
    const ids = Array.from({ length: 400 }, (_, index) => `c${index}`);
    const many = ["--cases", caseFolder(ids.map((id) => echoCase(id, { steps: echoCase("a").steps })))];
    const file = join(folderWith(), "baseline.txt");
    // So long that reading and writing it takes a while.
    writeFileSync(file, `format 1\n${"# a comment\n".repeat(50_000)}`);
    const shard = (index) =>
      teloConform([...runtime(), ...many, "--baseline", file, "--update-baseline", `--shard=${index}/4`]);
    expect((await Promise.all([1, 2, 3, 4].map(shard))).map(({ status }) => status)).toEqual([0, 0, 0, 0]);
    expect(read(file).match(/^own\//gm)).toHaveLength(400);
    expect(readdirSync(join(file, ".."))).toEqual(["baseline.txt"]);
  });
});

describe.concurrent("a broken run", () => {
  test.each([[["--jobs", "0"]], [["--fliter", "x"]], [["--reporter", "junti"]], [["--update-baseline"]]])(
    "with %j leaves no earlier report, even behind a link",
    async (mistake) => {
      const cwd = folderWith({ "old.json": "{}", "linked.xml": "<old/>" });
      symlinkSync("linked.xml", join(cwd, "junit.xml"));
      const args = [...mistake, "--reporter", "json=old.json", "--reporter=junit=junit.xml"];
      expect((await teloConform(args, { cwd })).status).toBe(2);
      expect(readdirSync(cwd)).toEqual(["junit.xml"]);
    },
  );

  test("that cannot write one report leaves no other, and no baseline", async () => {
    const cwd = folderWith();
    const reporters = ["--reporter", "json=report.json", "--reporter", "junit=junit.xml"];
    const env = { GITHUB_STEP_SUMMARY: cwd };
    const args = [
      ...runtime(),
      ...cases,
      ...reporters,
      "--reporter=github",
      "--baseline",
      "new.txt",
      "--update-baseline",
    ];
    expect(await teloConform(args, { cwd, env })).toMatchObject({ status: 2, stdout: "" });
    expect(readdirSync(cwd)).toEqual([]);
  });

  test("spares a baseline that a reporter is aimed at, however it is named", async () => {
    const file = await annotatedBaseline();
    const [before, link] = [read(file), join(folderWith(), "link.txt")];
    symlinkSync(file, link);
    for (const named of [["--baseline", link], ["--basline", link], []]) {
      const { status } = await teloConform([...runtime(), ...cases, ...named, "--reporter", `json=${file}`]);
      expect([status, existsSync(file) && read(file)]).toEqual([2, before]);
    }
  });
});

test.concurrent("a changed suite is told from a regression, and a renamed case keeps its reason", async () => {
  const file = await annotatedBaseline();
  const next = caseFolder([
    echoCase("a", { id: "renamed" }),
    echoCase("b", { clauses: ["own.should"] }),
    echoCase("c"),
    echoCase("d", { env: { MORE: "1" } }),
    echoCase("new"),
    echoCase("reloads", { requires: ["reload"] }),
  ]);
  const args = [...runtime({ outcomes: { ...WRONG, c: { value: 7 } } }), "--cases", next, "--baseline", file];
  const { status, report } = await runForReport(args);
  expect([status, ...report.cases.map(({ change }) => change && (change.suite ?? "regression"))]).toEqual([
    1,
    "renamed",
    undefined,
    "regression",
    undefined,
    "new",
    "new",
  ]);
  const { stdout } = await teloConform(args);
  expect(stdout).toContain("2 cases new, 1 case renamed, 1 case relevelled, 1 case rewritten");
  expect(stdout).toContain("3 that changed in the suite, and 1 in which only the runtime did");
  await teloConform([...args, "--update-baseline"]);
  expect(read(file)).toMatch(/^own\/b: advisory .*# why b\nown\/c: .*\nown\/new: .*\nown\/renamed: .*# why a\n\n/m);
  expect((await teloConform(args)).status).toBe(0);
});

describe.concurrent("what release 0.1.0 wrote", () => {
  const fixture = (name) => join(import.meta.dirname, "fixtures", name);
  const copy = () => join(folderWith({ "baseline.txt": read(fixture("format-1.baseline")) }), "baseline.txt");
  const written = JSON.parse(read(fixture("format-1.report")));
  const selection = written.selection.filter.flatMap((filter) => ["--filter", filter]);
  const kernel = (ways) => [
    "--runtime",
    scriptRuntime("proxy.mjs", ways, process.execPath, COMMAND, "serve"),
    ...selection,
  ];

  test("as a baseline holds what it held, and one update keeps every word and holds more", async () => {
    const file = copy();
    const run = (ways, ...more) => teloConform([...kernel(ways), "--baseline", file, ...more]);
    expect(await run("blind-checker,lax-start")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("One update"),
    });
    expect((await run("lax-start")).status).toBe(1);
    expect((await run("blind-checker")).status).toBe(0);
    expect((await run("blind-checker", "--update-baseline")).status).toBe(0);
    const lines = read(fixture("format-1.baseline")).split("\n");
    expect(lines.filter((line) => !read(file).includes(line))).toEqual(["format 1"]);
    expect([(await run("blind-checker")).status, (await run("blind-checker,lax-start")).status]).toEqual([0, 1]);
  });

  test.each([[[]], [[...runtime(), ...cases]]])("as a baseline is not updated by a stranger: %j", async (args) => {
    const file = copy();
    expect((await teloConform([...args, "--baseline", file, "--update-baseline"])).status).toBe(2);
    expect(read(file)).toBe(read(fixture("format-1.baseline")));
  });

  test("as a baseline of other cases in a file of the same name is not emptied", async () => {
    const text = "format 1\nown/gone: fail step 1 succeeds  # why\n";
    const file = join(folderWith({ "baseline.txt": text }), "baseline.txt");
    const { status } = await teloConform([...runtime(), ...cases, "--baseline", file, "--update-baseline"]);
    expect([status, read(file)]).toEqual([2, text]);
  });

  test("as a report opens whole, in every reporter and in a comparison", async () => {
    const report = fixture("format-1.report");
    expect((await runForReport(["merge", report])).report).toMatchObject(written);
    const cwd = folderWith();
    const names = ["pretty", "junit", "markdown", "html", "badge"];
    expect(
      (await teloConform(["merge", report, ...names.map((name) => `--reporter=${name}=${name}`)], { cwd })).status,
    ).toBe(0);
    expect(read(join(cwd, "html"))).toContain("forwards are not compared");
    expect((await teloConform(["compare", report, report])).status).toBe(0);
  });
});
