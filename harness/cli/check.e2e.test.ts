import { expect, test } from "vitest";
import { app, declared, KIT } from "../../reference/checker/testing.ts";
import { teloConform } from "../testing/command.ts";
import { folderWith } from "../testing/folder.ts";

const check = (files: Record<string, string>, ...args: string[]) =>
  teloConform(["check", ...args], { cwd: folderWith(files), env: { NODE_OPTIONS: "--max-old-space-size=768" } });
const saw = (fields: string) => app("", `kind: Kit.Tool\nmetadata: { name: saw }\n${fields}\n`);
const times = (count: number, item: (index: number) => string) => Array.from({ length: count }, (_, at) => item(at));

test("a diagnostic shows its place, its line, a suggestion and its clause", async () => {
  expect(await check(saw('any: !cel "module.nam"'), ".")).toMatchObject({
    status: 1,
    stdout: [
      "telo.yaml:8:19: error CEL_UNKNOWN_FIELD: 'nam' is not a field of module, which has name",
      '  8 | any: !cel "module.nam"',
      "    |                   ^^^",
      "    did you mean 'name'?",
      "    clause: contract.base.expressions",
      "",
      "1 error and 0 warnings in 1 manifest",
    ].join("\n"),
  });
});

test("--json has the seven members, and a warning alone is status 0", async () => {
  const { status, stdout } = await check(app("", declared("Kit.Tool", "Saw")), "telo.yaml", "--json");
  const place = { file: "telo.yaml", line: 6, column: 37, path: "metadata.name" };
  const warning = { code: "NAME_CASE_CONVENTION", severity: "warning", message: expect.any(String), ...place };
  expect([status, JSON.parse(stdout)]).toEqual([0, { diagnostics: [warning] }]);
});

test("a mistake that several arguments reach is said once", async () => {
  const files = { ...saw(""), "kit.yaml": `${KIT}---\n${declared("Telo.Abstract", "A", "capability: B")}` };
  const { stdout } = await check(files, ".", "telo.yaml", "kit.yaml", "--json");
  expect(JSON.parse(stdout).diagnostics).toMatchObject([{ code: "CAPABILITY_UNKNOWN", file: "kit.yaml" }]);
});

test("paths may hold spaces and accents", async () => {
  const manifest = String(saw("label: Żółć")["telo.yaml"]).replace("./kit.yaml", "../outils café");
  const files = { "mój sklep/telo.yaml": manifest, "outils café/telo.yaml": KIT };
  expect(await check(files, "mój sklep")).toMatchObject({ status: 0, stdout: "0 errors and 0 warnings in 1 manifest" });
});

test("control characters from a manifest stay text", async () => {
  for (const format of [[], ["--json"]]) {
    const { stdout } = await check(saw('"\\e[2J\\n::error::\\u009b": a\u202e'), ".", ...format);
    expect(stdout).toMatch(/\\u001b\[2J\\n.*error::\\u009b/);
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|\u202e|^::/mu);
  }
});

test.each([
  ["nothing.yaml", "nothing.yaml: no such file or folder"],
  [".", ".: this folder has no telo.yaml"],
])("%s breaks the run", async (file, message) => {
  expect(await check({}, file)).toEqual({ status: 2, stdout: "", stderr: `telo-conform: ${message}` });
});

const bomb = times(30, (at) => `  a${at + 1}: &a${at + 1} [${`*a${at}, `.repeat(9)}]`).join("\n");
const chain = times(120, (at) => `kind: Telo.Library\nmetadata: { name: L }\nimports: { Next: ./${at + 1}.yaml }`);

test.each<[string, () => Record<string, string>, string]>([
  ["a long file", () => saw(`# ${"x".repeat(17_000_000)}`), "over 16777216 characters"],
  ["a dense file", () => saw(`any: [${"1,".repeat(8_000_000)}]`), "over 1000000 lines, commas"],
  ["50,000 brackets", () => saw(`any: ${"[".repeat(50_000)}`), "nests more than 100 deep"],
  ["a deep schema", () => saw(`inputType: ${"{ not: ".repeat(50_000)}`), "nests more than 100 deep"],
  ["a deep expression", () => saw(`any: !cel "${"(".repeat(40_000)}1"`), "more than 250 levels deep"],
  ["a long expression", () => saw(`any: !cel "'${"x".repeat(100_000)}'"`), "longer than 100000 characters"],
  ["an alias bomb", () => saw(`any:\n  a0: &a0 [x]\n${bomb}`), "more than 200000 values"],
  [
    "aliases of a long text",
    () => saw(`any: [&a ${"x".repeat(1_000_000)}${", *a".repeat(99)}]`),
    "16777216 characters",
  ],
  ["an alias in itself", () => saw("any: &a [*a]"), "or hold themselves"],
  [
    "a chain of imports",
    () => Object.fromEntries(chain.map((text, at) => [at === 0 ? "telo.yaml" : `${at}.yaml`, text])),
    "more than 100 imports deep",
  ],
])("%s is refused by its limit", async (_, files, limit) => {
  const { status, stdout, stderr } = await check(files(), ".", "--json");
  expect([status, stderr]).toEqual([1, ""]);
  expect(JSON.parse(stdout).diagnostics).toMatchObject([{ message: expect.stringContaining(limit) }]);
});

test("10,000 linked resources are clean", async () => {
  const link = (at: number) =>
    at === 0 ? "" : `next: !ref r${at - 1}, size: !cel "resources.r${at - 1}.size + ${at}"`;
  const files = app("", ...times(10_000, (at) => declared("Kit.Tool", `r${at}`, link(at))).reverse());
  expect(await check(files, ".")).toMatchObject({ status: 0, stdout: "0 errors and 0 warnings in 1 manifest" });
});

test("no credential is shown, in a line or in a message", async () => {
  const head = "kind: Telo.Application\nmetadata: { name: App }\n";
  const marked = declared(
    "Telo.Definition",
    "K",
    "capability: Telo.Invocable, inputType: { properties: { pin: { x-telo-sensitive: true } } }",
  );
  const manifests = [
    'variables: { db: { env: DB, type: string, x-telo-type: Telo.Url, default: "pg://me:hunter2@db/#main" } }',
    "imports: { A: https://hunter2@host.test/a }",
    "imports: { A: 'me:hunter2@host.test:a.git' }",
    "imports: { A: 'https://me:my hunter2@host.test/a' }",
    "imports: { A: 'git+https://me:hunter2@host.test/a' }",
    "imports: { A: 'https://host.test/a?access_token=hunter2' }",
    "secrets:\n  db:\n    default: a\n    default: hunter2",
    "secrets:\n  db:\n    default: *hunter2",
    "secrets: { db: { env: DB, type: string, enum: [hunter2, other], default: third } }",
    "secrets: { db: { env: DB, type: string, const: hunter2, default: third } }",
    "secrets:\n  db:\n    default: !hunter2",
    "imports:\n  A:\n    needs:\n      db: { pin: hunter2, pin: b }",
    "imports: { A: { source: ./no.yaml, secrets: { a: hunter2 } } }",
    "secrets: { a: { env: A, type: string, default: &a hunter2 } }\n---\n{ kind: No.Such, metadata: { name: a }, b: hunter2 }",
    "---\n{ kind: No.Such, metadata: { name: a }, apiKey: hunter2 }",
    "---\n{ kind: No.Such, metadata: { name: a }, header: Bearer hunter2 }",
    `---\n${marked}\n---\n{ kind: No.Such, metadata: { name: a }, inputs: { pin: hunter2 } }`,
  ];
  const files = Object.fromEntries(manifests.map((text, at) => [`${at}.yaml`, head + text]));
  const { stdout } = await check(files, ...Object.keys(files));
  for (const name of Object.keys(files)) expect(stdout).toMatch(new RegExp(`^${name}:`, "m"));
  expect(stdout).not.toContain("hunter2");
});

test("a manifest may come through a pipe, and the mark lies under its fault after wide characters", async () => {
  const { "telo.yaml": input = "", ...files } = saw(`any: !cel "'注文😀' + nam"`);
  const { status, stdout } = await teloConform(["check", "/dev/stdin"], { cwd: folderWith(files), input });
  expect(status).toBe(1);
  expect(stdout.split("\n").slice(0, 3)).toEqual([
    expect.stringMatching(/^\/dev\/stdin:8:.*CEL_UNKNOWN_IDENTIFIER/),
    `  8 | any: !cel "'注文😀' + nam"`,
    `    | ${" ".repeat(22)}^^^`,
  ]);
});

test("with no cache, the last line says what went unchecked", async () => {
  const files = app("", declared("Kit.Tool", "saw"), declared("Web.Server", "server"));
  const text = String(files["telo.yaml"]).replace("Kit: ./kit.yaml", "Kit: ./kit.yaml, Web: 'oci://a.test/web@1'");
  const { status, stdout } = await check({ ...files, "telo.yaml": text }, ".");
  expect([status, stdout.split("\n").at(-1)]).toEqual([
    0,
    "The fields of 1 of 4 resources went unchecked, for want of 1 remote module. To check them, first run: telo install telo.yaml",
  ]);
});
