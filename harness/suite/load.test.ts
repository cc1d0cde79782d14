import { expect, test } from "vitest";
import { folderWith } from "../testing/folder.ts";
import { caseFolder, echoCase } from "../testing/scripted.ts";
import { selectCases } from "./index.ts";
import { readSuite } from "./load.ts";
import { packSuite, unpackSuite } from "./packed.ts";

const read = (cases) => readSuite(caseFolder(cases), []);
const nested = (depth, inner) => `${"[".repeat(depth)}${inner}${"]".repeat(depth)}`;
const FILE = `format: 1
files:
  telo.yaml: |
    name: café
    controllers: [probe:Echo]
cases:
  - id: good
    title: Good
    clauses: &clauses [own.must]
    env: { A: "1", B: "2" }
    steps:
      - start: telo.yaml
      - { invoke: x, inputs: { n: 1, d: 1.0, wide: 9007199254740993 }, returns: !some { n: !int 1 } }
  - id: bad
    title: Bad
    clauses: *clauses
    control: good
    env: { A: null }
    append: { telo.yaml: "more: [$&, !cel x]" }
    edit: { telo.yaml: { café: thé } }
    steps: [{ start: telo.yaml, fails: CODE }]
`;

test("a case starts from its control, and ints stay apart from doubles", () => {
  const [good, bad] = read(FILE).cases;
  expect(good.steps[1].send.inputs).toEqual({
    n: { $telo: "int", value: "1" },
    d: 1,
    wide: { $telo: "int", value: "9007199254740993" },
  });
  expect(bad).toMatchObject({ id: "own/bad", control: "own/good", line: 14, needs: ["start", "cel"] });
  expect([bad.env, bad.files]).toEqual([
    { B: "2" },
    { "telo.yaml": "name: thé\ncontrollers: [probe:Echo]\n---\nmore: [$&, !cel x]" },
  ]);
});

test.each(["\r\n", "\r"])("a BOM, lines that end in %j, comments and empty documents change nothing", (end) => {
  expect(read(`\uFEFF---\n# note\n---\n${FILE}---\n`.replaceAll("\n", end)).digest).toBe(read(FILE).digest);
});

test("anchors, aliases and merged keys change nothing", () => {
  const merged = FILE.replace(
    'env: { A: "1", B: "2" }',
    'env: { <<: [&one { A: "1" }, { A: "3", B: "4" }, *one], B: "2" }',
  );
  expect(read(merged).cases[0].env).toEqual({ A: "1", B: "2" });
  expect(read(FILE.replace("*clauses", "[own.must]")).digest).toBe(read(FILE).digest);
});

test("spaces and accents in a path are kept in its ids, however the accents are composed", () => {
  const text = FILE.replace("own.must", "contract.defaults.only-when-absent").replaceAll("telo.yaml", "mon thé.yaml");
  const suite = readSuite(folderWith({ "mes  cas/cafe\u0301.yaml": text }));
  expect(suite.cases[0]).toMatchObject({ id: "mes  cas/café/good", files: { "mon thé.yaml": expect.any(String) } });
  expect(selectCases(suite, { filter: ["cafe\u0301"] })).toHaveLength(2);
});

test("a file of the kit is the same with a BOM and CRLF", () => {
  const digest = (kit) => {
    const text = FILE.replace("own.must", "contract.defaults.only-when-absent").replace(
      "name: café",
      "name: café kit/own.yaml",
    );
    return readSuite(folderWith({ "own.yaml": text, "kit/own.yaml": kit })).digest;
  };
  expect(digest("\uFEFFa: 1\r\n")).toBe(digest("a: 1\n"));
});

test("a packed suite is the same suite", () => {
  const suite = read(FILE);
  expect(unpackSuite(packSuite(suite))).toEqual(suite);
});

test.each([
  [FILE, "", "1:1: the file is empty"],
  ["!some", "!somme", '13:72: unknown tag !somme (did you mean "!some"?)'],
  ["!int 1", "!int 1.5", "is not the canonical text"],
  ["d: 1.0", "d: !any ''", "!any is for expectations only"],
  ["title: Bad", "title: Bad\n    title: Again", '16:5: the key "title" is repeated'],
  ["control:", "contol:", '17:5: unknown key "contol" (did you mean "control"?)'],
  ["control: good", "from: good", '14:5: "bad" expects a refusal, so it needs a control'],
  ["control: good", "control: bad", "leads back to this case"],
  ["returns: !some { n: !int 1 } }", "fails: X }\n    control: bad", "leads back to this case"],
  ["control: good", "control: god", 'no case "god" (did you mean "good"?)'],
  ["id: bad", "id: good", "used twice"],
  ["own.must", "own.mast", '9:24: unknown clause "own.mast"'],
  ["title: Good", "title: Good\n    requires: [spanz]", 'unknown capability "spanz"'],
  ["{ café: thé }", "{ e: thé }", "occurs 5 times"],
  ["  telo.yaml: |", "  ../telo.yaml: |", "inside the case's folder"],
  ["name: café", "name: café ./kit/basci.yaml", "the kit has no kit/basci.yaml"],
  ["fails: CODE", "reports: [CODE]", '"reports" does not go with "start"'],
  ["- start: telo.yaml", "- check: telo.yaml", "no application is running"],
  ['A: "1"', "A: 1", "quote it"],
  ["*clauses", "*other", "no anchor &other"],
  ["format: 1", `# ${"x".repeat(5e6)}`, "larger than 4 MiB"],
  ["{ n: 1, d: 1.0, wide: 9007199254740993 }", "", "the inputs are empty"],
  ["title: Good", "title:", "title has no value"],
  ["format: 1", 'format: "1"', "format must be 1, without quotes"],
  ["format: 1", "format: 2", "format must be 1"],
  ["probe:Echo", "probe:Ehco", '3:3: unknown probe "Ehco" (did you mean "Echo"?)'],
  ["{ café: thé }", "{ Echo: echo }", '20:13: unknown probe "echo"'],
  ['A: "1"', "<<: text", "<< takes a map"],
  ["d: 1.0", `d: ${"[".repeat(50_000)}${"]".repeat(50_000)}`, "nests more than 200 deep"],
  [FILE, "- ".repeat(50_000), "nests more than 200 deep"],
  [FILE, "\n".repeat(500_001), "more than 500000 lines and items"],
  ["d: 1.0", `a: &a ${nested(150, "x")}, b: ${nested(150, "*a")}`, "nests more than 200 deep"],
  [
    "d: 1.0",
    `a: &a ${"x".repeat(100_000)}, b: [${"*a,".repeat(400)}]`,
    "aliases expand to more than 33554432 characters",
  ],
  ["returns: !some { n: !int 1 }", `json: "${nested(50_000, "")}"`, "this JSON nests deeper"],
  [
    "d: 1.0",
    `a0: &a0 [x], ${Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join(", ")}`,
    "aliases expand",
  ],
])("mistake %# is named with its file and place", (old, mistaken, message) => {
  expect(() => read(FILE.replace(old, mistaken))).toThrow(/own\.yaml:\d+:\d+: /);
  expect(() => read(FILE.replace(old, mistaken))).toThrow(message);
});

test("a control that expects a refusal is none", () => {
  const refused = { steps: [{ start: "telo.yaml", fails: "any" }] };
  expect(() =>
    read([echoCase("a"), echoCase("b", { ...refused, control: "a" }), echoCase("c", { ...refused, control: "b" })]),
  ).toThrow("a control must be accepted");
});

test.each([1, -1])("a chain of cases past the limit is refused, in either direction (%i)", (step) => {
  const chain = Array.from({ length: 102 }, (_, index) => index).map((index, _, all) =>
    echoCase(`c${index}`, index + step in all ? { from: `c${index + step}` } : {}),
  );
  expect(() => read(chain)).toThrow("passes more than 100 cases");
});

test("the problems of every file are given at once", () => {
  expect(() => readSuite(folderWith({ "a.yaml": "", "b/c.yml": "[", "d.yaml": new Uint8Array([255]) }), [])).toThrow(
    /a\.yaml.*\n.*c\.yml.*\n.*d\.yaml.*UTF-8/,
  );
});

test("a case is sent what it uses of the kit, and needs no more than that", () => {
  const using = (text) => read([echoCase("a", { files: { "telo.yaml": `imports: { It: ./kit/${text}` } })]).cases[0];
  const plain = using("basic.yaml }\n---\n{ kind: It.Constant, value: 1 }");
  expect([Object.keys(plain.files), plain.needs]).toEqual([["telo.yaml", "kit/basic.yaml"], ["start"]]);
  expect(plain.files["kit/basic.yaml"]).toMatch(/probe:Constant/);
  expect(plain.files["kit/basic.yaml"]).not.toMatch(/Echo|Provider|x-telo-/);
  expect(using("basic.yaml }\n---\n{ kind: It.Constant, value: !cel a }").files["kit/basic.yaml"]).toMatch(
    /x-telo-eval/,
  );
  expect(using("basic.yaml }\n---\nkind: It.Provider").needs).toEqual(["start", "providers"]);
  expect(using("steps.yaml }\n---\nkind: It.Steps").needs).toEqual(["start", "steps"]);
  expect(using("steps.yaml }").needs).toEqual(["start"]);
});

test("filters and shards keep a case with its control", () => {
  const suite = read([echoCase("a"), echoCase("b"), echoCase("c", { control: "a", clauses: ["own.should"] })]);
  const ids = (selection) =>
    selectCases(suite, selection)
      .map(({ id }) => id.slice(4))
      .join("");
  expect([
    ids({ filter: ["own/c"] }),
    ids({ filter: ["b*"] }),
    ids({ filter: ["own/"] }),
    ids({ clause: ["own.should"] }),
  ]).toEqual(["ac", "b", "abc", "ac"]);
  expect(() => ids({ filter: ["own/a", "own/typo"] })).toThrow("no case is selected by --filter own/typo");
  expect([1, 2].map((index) => ids({ shard: { index, count: 2 } }))).toEqual(["ac", "b"]);
});
