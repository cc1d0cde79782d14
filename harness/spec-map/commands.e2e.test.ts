import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../package.ts";
import { BUILT_PACKAGE, teloConform } from "../testing/command.ts";
import { folderWith } from "../testing/folder.ts";
import { caseFolder, echoCase } from "../testing/scripted.ts";
import { accept } from "./accept.ts";
import { align } from "./drift.ts";
import { formatFingerprints } from "./fingerprint-file.ts";
import { wordsOf } from "./words.ts";

const GUIDE = `# Kettles\n\n${[1, 2, 3, 4, 5, 6].map((number) => `Kettle number ${number} MUST NOT be lent out after sunset.`).join("\n")}\n`;

/** A checkout whose whole spec is the guide above, under one clause with one case. */
function checkout() {
  const empty = { document: "contract", codes: [], sentences: [] };
  const sentences = accept(empty, align(wordsOf(GUIDE), empty)).sentences.map(({ review, ...rest }) =>
    rest.aside ? rest : { ...rest, clauses: ["own.must"] },
  );
  const root = folderWith({
    "package.json": readFileSync(join(PACKAGE_ROOT, "package.json")),
    "guide.md": GUIDE,
    "docs/readings.md": "",
    "tools/package.json": "{}",
    "reference/lend.ts": "// Clauses: own.must.\n",
    "cases/own.yaml": readFileSync(join(caseFolder([echoCase("one")]), "own.yaml")),
    "cases/clauses/own.yaml":
      "{ format: 1, document: contract, clauses: [{ id: own.must, section: Kettles, level: must, binds: [runtime], summary: A rule. }] }",
    "cases/clauses/sentences/contract.yaml": formatFingerprints({ ...empty, sentences }),
    "cases/clauses/sentences/needs.yaml": formatFingerprints(empty),
  });
  cpSync(join(BUILT_PACKAGE, "dist"), join(root, "dist"), { recursive: true });
  const run = (...args) => execa(process.execPath, ["dist/telo-conform.js", ...args], { cwd: root, reject: false });
  const edit = (name, from, to) =>
    writeFileSync(join(root, name), readFileSync(join(root, name), "utf8").replace(from, to));
  return { root, run, edit };
}

const ended = (exitCode, text) => ({ exitCode, stdout: expect.stringContaining(text) });

test("an edit to the spec is found, accepted, reviewed and mapped", async () => {
  const { run, edit } = checkout();
  expect(await run("map", "--check")).toMatchObject(ended(1, "SPEC_MAP.md is stale"));
  expect(await run("map")).toMatchObject(ended(0, "6 sentences, 1 clause, 1 case"));
  expect(await run("drift", "guide.md")).toMatchObject(ended(0, "no drift in 6 sentences"));

  edit("guide.md", "3 MUST NOT", "3 MUST");
  const { exitCode, stdout } = await run("drift", "guide.md", "--json");
  expect(exitCode).toBe(1);
  expect(JSON.parse(stdout).documents[0].sentences).toMatchObject([
    { change: "changed", line: 5, clauses: ["own.must"] },
  ]);

  expect(await run("drift", "guide.md", "--accept")).toMatchObject(
    ended(0, "Wrote cases/clauses/sentences/contract.yaml"),
  );
  expect(await run("drift", "guide.md", "--list")).toMatchObject(ended(0, "Kettle number 3 MUST be lent"));
  expect(await run("map", "--check")).toMatchObject(ended(1, "awaits review"));
  edit("cases/clauses/sentences/contract.yaml", ", review: true", "");
  expect(await run("map", "--check")).toMatchObject(ended(0, "up to date"));
});

test("a case with no known clause is a finding, and a broken fingerprint file is not", async () => {
  const { root, run, edit } = checkout();
  edit("cases/own.yaml", "own.must", "own.gone");
  expect(await run("map", "--check")).toMatchObject(ended(1, 'unknown clause "own.gone"'));
  appendFileSync(join(root, "cases/clauses/sentences/needs.yaml"), "extra: 1\n");
  expect(await run("drift", "guide.md")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/needs\.yaml:\d+:\d+: unknown key/),
  });
});

test.each([
  [["map", "--check"], "--cases DIR, or run it in a checkout"],
  [["drift", join(PACKAGE_ROOT, "docs/cases.md")], "is not a text or Markdown copy"],
  [["drift", "a.md", "--document", "../a"], "a document's name holds no"],
  [["drift", join(PACKAGE_ROOT, "docs/cases.md"), "--document", "a", "--accept"], "--cases DIR"],
  [["--spec", join(PACKAGE_ROOT, "docs/cases.md")], "add --reporter html"],
  [["--spec", "no-such-file.md", "--reporter", "html"], "no-such-file.md: cannot be read"],
  [["drift", "no-such-file.md"], "no-such-file.md: cannot be read"],
])("an installed copy refuses %j", async (args, message) => {
  expect(await teloConform(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("the docs lead from a new document's first fingerprints to its page, and to its drift", async () => {
  const guide = readFileSync(join(PACKAGE_ROOT, "docs/spec-map.md"), "utf8").split("## A document of your own")[1];
  const blocks = [...guide.matchAll(/^( *)```\w+\n([\s\S]*?)^ *```/gm)].map(([, indent, text]) =>
    text.replace(new RegExp(`^${indent}`, "gm"), ""),
  );
  const [document, first, clauses, cases, mapping, drifting] = blocks;
  const cwd = folderWith({ "greetings.md": document });
  const type = (line) => teloConform(line.trim().split(" ").slice(2), { cwd });
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  const write = (name, text) => writeFileSync(join(cwd, name), text);
  const said = (status, text) => ({ status, stdout: expect.stringContaining(text) });
  const [map, run] = mapping.split("\n");

  expect(await type(first)).toMatchObject(said(0, "Wrote own/clauses/sentences/greetings.yaml"));
  write("own/clauses/greetings.yaml", clauses);
  write("own/tone.yaml", cases);
  expect(await type(map)).toMatchObject(said(1, "sentence 2 of greetings §1"));
  const prints = "own/clauses/sentences/greetings.yaml";
  write(
    prints,
    read(prints)
      .replace("MUST}", "MUST, clauses: [greetings.warm]}")
      .replace(/(?<=\d)}/, ", aside: rationale}"),
  );
  expect(await type(map)).toMatchObject(said(0, "2 sentences, 1 clause, 1 case"));
  expect(read("own/SPEC_MAP.md")).toMatch(/## Greetings\n\n### §1 Tone[\s\S]*\[tone\]\(tone\.yaml\)/);
  expect(await type(run)).toMatchObject(said(0, "1 pass"));
  expect(read("report.html")).toMatch(/data-label="#1 met"[^>]*>A greeter MUST use/);

  write("greetings.md", document.replace("MUST", "SHOULD"));
  const drifted = await type(drifting);
  expect(drifted).toMatchObject(said(1, "A MUST has become a SHOULD, but greetings.warm keeps the level must"));
  expect(drifted.stdout).toContain("tone/warm-by-default");

  write("own/SPEC_MAP.md", "Notes of my own");
  expect(await type(map)).toMatchObject({ status: 2, stderr: expect.stringContaining("did not write it") });
});

test("a document that only a clause names is in every report, and a saved report shows only its own suite's cases", async () => {
  const cwd = caseFolder([echoCase("one")]);
  const edit = (name, from, to) =>
    writeFileSync(join(cwd, name), readFileSync(join(cwd, name), "utf8").replace(from, to));
  edit("clauses/own.yaml", "contract", "Signals und mehr");
  const run = (...args) => teloConform(args, { cwd });
  const ran = await run("--cases", ".", "--section", "signals und mehr:1", "--reporter", "json=a.json");
  expect(ran.stdout).toContain("own.must (Signals und mehr §1)");
  expect((await run("compare", "a.json", "a.json", "--all")).stdout).toContain("Signals und mehr §1");
  const holes = (await run("map", "--cases", ".")).stdout;
  expect([holes.includes("own.should has no case"), holes.includes("own.must")]).toEqual([true, false]);

  const merge = (...args) => run("merge", "a.json", "--reporter", "html", ...args);
  const [bare, whole] = [await merge(), await merge("--cases", ".")].map(({ stdout }) => stdout);
  for (const page of [bare, whole]) expect(page).toMatch(/<h2>Signals und mehr<\/h2>[\s\S]*id="case-own\/one"/);
  expect([bare, whole].map((page) => page.includes("comes from other cases"))).toEqual([true, false]);
  edit("own.yaml", "Telo.Application", "Telo.Library");
  expect(await merge("--cases", ".")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not the cases that a.json ran"),
  });
});
