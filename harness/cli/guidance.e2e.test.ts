// What a run tells the author of a runtime that does not conform yet.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { split } from "shlex";
import { describe, expect, test } from "vitest";
import { COMMAND, runForReport, scriptRuntime, teloConform } from "../testing/command.ts";
import { folderWith } from "../testing/folder.ts";
import { caseFolder, echoCase } from "../testing/scripted.ts";

const spoiled = (way) => ["--runtime", scriptRuntime("proxy.mjs", way, process.execPath, COMMAND, "serve")];
const ids = (report, status) => report.cases.filter((each) => each.status === status).map(({ id }) => id);
const listed = async (...args) => JSON.parse((await teloConform(["list", "--json", ...args])).stdout);

async function run(args) {
  const cwd = folderWith();
  const { stdout } = await teloConform([...args, "--reporter", "json=last.json"], { cwd });
  return { cwd, stdout, report: JSON.parse(readFileSync(join(cwd, "last.json"), "utf8")) };
}

test("one mistake is one cause, named by its innermost code and its feature, and is quick to rerun", async () => {
  const { cwd, stdout, report } = await run([...spoiled("no-extends"), "--shard", "1/32", "--jobs", "1"]);
  const [cause] = report.causes;
  expect(stdout.split("\n").length).toBeLessThanOrEqual(80);
  expect(stdout).toContain(cause.summary);
  expect(cause.summary).toMatch(/ERR_NO_EXTENDS.*use extends$/);
  expect(cause.cases.length).toBeGreaterThanOrEqual(0.8 * report.summary.fail);
  expect(report.causes.flatMap(({ cases }) => cases).sort()).toEqual(ids(report, "fail").sort());

  const group = await runForReport(split(cause.rerun.slice(cause.rerun.indexOf("--runtime"))));
  expect(ids(group.report, "fail")).toEqual(expect.arrayContaining(cause.cases));
  const again = await runForReport([...spoiled("no-extends"), "--failed", "last.json"], { cwd });
  expect(ids(again.report, "fail")).toEqual(ids(report, "fail"));
  expect(again.report.summary.total).toBeLessThan(2 * report.summary.fail);
});

test("a runtime that only starts is told which single capability unlocks the most", async () => {
  const { stdout, report } = await run(spoiled("only-start"));
  const [first, second] = report.unlocks;
  const waiting = report.cases.filter(({ level, missing }) => level === "must" && `${missing}` === first.capability);
  expect(stdout.split("\n").length).toBeLessThanOrEqual(80);
  expect(stdout).toMatch(new RegExp(`^What to build next\n  ${first.capability} unlocks ${waiting.length} must`));
  expect(stdout).toMatch(/ advisory \(\d+ not run\)/);
  expect(first.cases).toBeGreaterThanOrEqual(second.cases);
  expect(waiting.map(({ id }) => id)).toContain(first.smallest);
});

describe("with your own cases", () => {
  const files = {
    "telo.yaml": `kind: Telo.Application
metadata: { name: App, description: 'What it needs: nothing, not even !cel' }
imports: { Basic: ./kit/basic.yaml }
---
kind: Basic.Echo
metadata: { name: echo }
`,
  };
  const cases = [
    "--cases",
    caseFolder([echoCase("echo", { files }), { ...echoCase("echo", { files }), id: "wish", clauses: ["own.should"] }]),
  ];

  test("a narrow selection shows an advisory whole", async () => {
    const { stdout } = await teloConform([...cases, ...spoiled("null-results"), "--level", "should"]);
    expect(stdout).toMatch(/^advisory own\/wish\n[\s\S]*expected .*\{n: 1\}[\s\S]*1 advisory \(1 answered otherwise\)/);
  });

  test("prose in a manifest asks for no capability", async () => {
    expect((await listed(...cases))[0].needs).toEqual(["start"]);
  });

  test("a report in which nothing failed gives nothing to rerun", async () => {
    const { cwd } = await run(cases);
    expect(await teloConform([...cases, "--failed", "last.json"], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("last.json: no case failed"),
    });
  });
});

test("list selects by capability and by section, and names a misspelling", async () => {
  const [reloading, section] = await Promise.all([
    listed("--capability", "reload"),
    listed("--clauses", "--section", "contract:4"),
  ]);
  const controls = reloading.map(({ control }) => control);
  expect(reloading.length).toBeGreaterThan(0);
  expect(reloading.filter(({ id, needs }) => !needs.includes("reload") && !controls.includes(id))).toEqual([]);
  expect(section.map((clause) => `${clause.document}:${clause.section}`)).toContain("contract:4.2");
  expect(await teloConform(["list", "--capability", "relaod"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"reload"'),
  });
});
