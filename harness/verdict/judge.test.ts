import { expect, test } from "vitest";
import { compileSteps } from "../suite/steps.ts";
import { withUnanalysed } from "../suite/suite.ts";
import { YamlSource } from "../suite/yaml-source.ts";
import { judge } from "./judge.ts";

const int = (value) => ({ $telo: "int", value: String(value) });
const error = (code, ...causes) => ({ code, message: `${code} at thing`, causes });
const found = (...entries) => ({
  diagnostics: entries.map((entry) => ({
    severity: "error",
    ...(typeof entry === "string" ? { code: entry } : entry),
  })),
});
const record = (event, value = null) => ({ resource: "x", event, value });

const judged = (steps, outcomes, strict = false, files = {}) =>
  judge({ files, env: {}, steps }, { id: 1, folder: "/case", outcomes }, strict).map(({ signature }) => signature);
const compiled = (steps) => compileSteps(new YamlSource(`[${steps}]`).read(), {}, []);
const verdict = (steps, outcomes, strict = false) => judged(compiled(steps), outcomes, strict)[0];
const afterStart = (step, outcome) => verdict(`{ start: a }, { ${step} }`, [{}, outcome]);

test.each([
  ["1", [1, int(1), { $telo: "uint", value: "1" }], ["1", 1.5, true, null, [1]]],
  ["9007199254740993", [int("9007199254740993")], [9007199254740992, int("9007199254740992")]],
  ["!int 1", [int(1)], [1, { $telo: "uint", value: "1" }]],
  ["!double 1", [1], [int(1), "1"]],
  ["!double 0", [0], [{ $telo: "double", value: "-0" }, null, false]],
  ["!double NaN", [{ $telo: "double", value: "NaN" }], ["NaN", 0, null]],
  ["null", [null], [0, "", false, {}]],
  ["{ a: null }", [{ a: null }], [{}, { a: null, b: 1 }, []]],
  ["{}", [{}], [[], int(1), null]],
  ["[a, b]", [["a", "b"]], [["b", "a"], ["a"], ["a", "b", null]]],
  ["!some { toString: !any '' }", [{ toString: null, b: 1 }], [{}, []]],
  ["!some { value: '1' }", [{ value: "1" }], [int(1)]],
  ["!some { a: !absent '' }", [{}, { b: 1 }], [{ a: null }, []]],
  ["!has [!any '', a]", [["a", "b"]], [["a"], ["b", "b"], "ab"]],
  ["!either [a, 2]", ["a", int(2)], ["b"]],
  ["!some { a: !either [!absent '', 1] }", [{}, { a: 1 }], [{ a: 2 }, { a: null }]],
  ["!contains ell", ["hello"], ["help", ["ell"]]],
  ["!path data/x", ["/case/data/x"], ["data/x", "/other/data/x"]],
  [
    "!map [[1, a], ['1', b]]",
    [
      {
        $telo: "map",
        value: [
          ["1", "b"],
          [int(1), "a"],
        ],
      },
    ],
    [{ 1: "b" }, { $telo: "map", value: [[int(1), "a"]] }],
  ],
  ["!bytes AAE", [{ $telo: "bytes", value: "AAE" }], ["AAE"]],
])("returns: %s", (pattern, matching, others) => {
  for (const value of matching) expect(afterStart(`invoke: x, returns: ${pattern}`, { value })).toBeUndefined();
  for (const value of others) expect(afterStart(`invoke: x, returns: ${pattern}`, { value })).toMatch(/^step 2 result/);
});

test.each([
  [
    '{"a": 1, "b": 0.5}',
    ['{"b":5e-1,"a":1.0}'],
    ['{"a":"1","b":0.5}', '{"a":1,"b":0.50000000000000000001}', "{a:1}", ""],
  ],
  [
    "9007199254740993",
    ["9007199254740993.0", "9.007199254740993e15"],
    ["9007199254740992", '"9007199254740993"', JSON.stringify(int("9007199254740993"))],
  ],
  ["0", ["0.0"], ["-0", "-0.0", "1e-999"]],
])("json: %s", (json, matching, others) => {
  for (const text of matching) expect(afterStart(`invoke: x, json: '${json}'`, { text })).toBeUndefined();
  for (const text of others) expect(afterStart(`invoke: x, json: '${json}'`, { text })).toMatch(/^step 2 json/);
});

test.each([
  ["invoke: x, fails: A", { error: error("A") }, undefined],
  ["invoke: x, fails: A", { error: error("B", error("A")) }, "fails with B"],
  ["invoke: x, fails: any", { error: {} }, undefined],
  ["invoke: x, fails: any", { value: null }, "succeeds"],
  ["invoke: x, fails: any", { skipped: true }, "is skipped"],
  ["invoke: x, fails: { code: [A, B], cause: C, mentions: thing }", { error: error("B", error("C")) }, undefined],
  ["invoke: x, fails: { cause: C }", { error: error("B") }, "fails with B, not caused by C"],
  ["invoke: x, fails: { mentions: other }", { error: error("B") }, "fails with B, lacking a mention"],
  ["invoke: x, fails: { code: A, data: { n: 1 } }", { error: { code: "A", data: { n: 2 } } }, "data.n is 2.0"],
  ["start: b, fails: A", { error: error("OUTER", error("MIDDLE", error("A"))) }, undefined],
  ["start: b", { error: error("B", error("A")) }, "fails with A B"],
  ["check: b", found({ code: "W", severity: "warning" }), undefined],
  ["check: b", found("A"), "reports A"],
  ["check: b, reports: [A]", found("B", "A"), undefined],
  ["check: b, reports: any", found({ code: "W", severity: "warning" }), "reports no error"],
  ["check: b, reports: [{ code: W, severity: warning }]", found({ code: "W", severity: "warning" }, "A"), "reports A"],
  ["check: b, reports: [{ code: W, severity: any }]", found("W"), undefined],
  ["check: b, reports: [{ code: W, severity: any }]", found({ code: "W", severity: "warning" }), undefined],
  ["check: b, reports: [{ code: any, severity: any }]", found("A"), undefined],
  ["check: b, reports: [{ code: A, count: 1 }]", found("A", "A"), "reports A, 2 of A"],
  ["check: b, reports: [{ code: A, file: lib.yaml }]", found({ code: "A", file: "b" }), "reports A, A elsewhere"],
  ["check: b, reports: [{ code: A, path: x }]", found({ code: "A", path: "" }), "reports A, A elsewhere"],
  ["check: b, reports: [{ code: A, file: lib.yaml, path: x }]", found("A"), undefined],
  ["check: b, reports: [{ code: A, file: a, path: x }]", found({ code: "A", file: null, path: null }), undefined],
  ["check: b, reports: [{ code: A, path: x, count: 1 }, { code: A, path: y, count: 1 }]", found("A", "A"), undefined],
  ["check: b, reports: [{ code: A, path: x, count: 2 }]", found("A"), "reports A, 1 of A"],
  ["check: b, omits: [W]", found({ code: "W", severity: "warning" }), "reports no error, with W"],
  ["stop: true, recorded: { x.run: [] }", { records: [record("run")] }, "x.run[0] is null"],
  ["stop: true, order: [x.a, x.b]", { records: ["a", "c", "b", "a"].map((event) => record(event)) }, undefined],
  ["stop: true, order: [x.a, x.b]", { records: [record("b")] }, "order is x.b"],
  ["stop: true, logged: [{ n: 1 }]", { logs: ["text", '{"attributes":{"n":1}}'] }, undefined],
  ["stop: true, logged: [{ n: 1 }]", {}, "logged[0] is absent"],
  ["stop: true, spans: [{ resource: x, code: null }]", { spans: [{ resource: "x", inputs: {} }] }, undefined],
  ["stop: true, spans: [{ resource: x, code: A }]", { spans: [{ resource: "x" }] }, "spans[0] is absent"],
  ["stop: true, conceals: [pé]", { logs: ['{"msg":"p\\u00e9"}'] }, "reveals it in logs"],
  ["stop: true, conceals: [pin], spans: []", { spans: [{ resource: "x", inputs: "pin" }] }, "reveals it in spans"],
  ["stop: true, conceals: [pin]", { records: [record("run", "pin")] }, undefined],
])("%s, given %j", (step, outcome, mark) => {
  expect(afterStart(step, outcome)).toBe(mark && `step 2 ${mark}`);
});

test("the reference may report no error that the case does not list", () => {
  expect(verdict("{ check: a, reports: [A] }", [found("A", "B")], true)).toBe("step 1 reports A B");
  expect(verdict("{ check: a, reports: [A], also: [B] }", [found("A", "B")], true)).toBeUndefined();
});

test("the reference may not leave out a place that the case gives", () => {
  expect(verdict("{ check: a, reports: [{ code: A, path: x }] }", [found("A")], true)).toMatch(/A elsewhere$/);
});

test("orAtStart lets only the start before it refuse, with its codes", () => {
  const steps = "{ start: a }, { start: b }, { invoke: x, fails: { code: A, orAtStart: B } }";
  const skipped = { skipped: true };
  expect(verdict(steps, [{}, { error: error("OUTER", error("B")) }, skipped])).toBeUndefined();
  expect(verdict(steps, [{}, { error: error("C") }, skipped])).toBe("step 2 fails with C");
  expect(verdict(steps, [{ error: error("B") }, {}, { error: error("A") }])).toBe("step 1 fails with B");
});

test("mayRefuse excuses the steps of a refused start, but not those of an accepted or a later one", () => {
  const steps = "{ start: a, mayRefuse: true }, { invoke: x, returns: 1 }, { start: b }";
  const refused = [{ error: error("A") }, { skipped: true }];
  expect(verdict(steps, [...refused, {}])).toBeUndefined();
  expect(verdict(steps, [...refused, { error: error("B") }])).toBe("step 3 fails with B");
  expect(verdict(steps, [{}, { value: 2 }, {}])).toBe("step 2 result is 2.0");
  expect(verdict(steps, [...refused, {}], true)).toBe("step 1 fails with A");
});

test("a list of JSON texts gives alternatives, and a miss is told against the first", () => {
  const step = `invoke: x, json: ['["a"]', '["b"]']`;
  expect(afterStart(step, { text: '["a"]' })).toBeUndefined();
  expect(afterStart(step, { text: '[ "b" ]' })).toBeUndefined();
  expect(afterStart(step, { text: '["c"]' })).toBe(afterStart(`invoke: x, json: '["a"]'`, { text: '["c"]' }));
});

test("a star stands for the records of every resource, in their order", () => {
  const records = [record("call", "a"), record("init"), { ...record("call", "b"), resource: "unnamed-1" }];
  expect(afterStart("invoke: x, recorded: { '*.call': [a, b] }", { records })).toBeUndefined();
  expect(afterStart("invoke: x, recorded: { '*.call': [a] }", { records })).toMatch(/^step 2 \*\.call/);
});

test("a signature holds neither the folder nor a message", () => {
  expect(afterStart("invoke: x, returns: a", { value: "/case/b" })).toBe('step 2 result is "<folder>/b"');
  expect(afterStart("invoke: x, returns: a", { value: { message: "one" } })).toBe(
    afterStart("invoke: x, returns: a", { value: { message: "two" } }),
  );
});

test("an analysed start may give the static code, and its repeat without analysis may not", () => {
  const written = "[{ start: a, orStatic: BAD }, { invoke: x, fails: ERR_BAD }, { check: a }]";
  const steps = withUnanalysed(compileSteps(new YamlSource(written).read(), {}, []));
  expect(steps.slice(3).map(({ send }) => send)).toEqual([
    { op: "start", file: "a", analyse: false },
    { op: "invoke", name: "x", inputs: {} },
  ]);
  const signature = (...outcomes) => judged(steps, outcomes)[0];
  const byKernel = [{}, { error: error("ERR_BAD") }];
  const refused = (code) => [{ error: error("ERR_LOAD", error(code)) }, { skipped: true }];
  expect(signature(...byKernel, found(), ...byKernel)).toBeUndefined();
  expect(signature(...refused("BAD"), found(), ...byKernel)).toBeUndefined();
  expect(signature(...refused("OTHER"), found(), ...byKernel)).toMatch(/^step 1 /);
  expect(signature(...refused("BAD"), found("BAD"), ...byKernel)).toMatch(/^step 3 /);
  expect(signature(...refused("BAD"), found(), ...refused("BAD"))).toMatch(/^step 4 /);
  expect(signature(...refused("BAD"), found(), {}, { value: null })).toBe("step 5 succeeds");
});

test("any static code is no code of the kernel's", () => {
  const start = (...causes) =>
    verdict("{ start: a, orStatic: any, fails: ERR_BAD }", [{ error: error("ERR_LOAD", ...causes) }]);
  expect([start(error("E042")), start(error("ERR_BAD"))]).toEqual([undefined, undefined]);
  expect([start(error("ERR_OTHER")), start(error(null))]).toEqual([expect.any(String), expect.any(String)]);
});

test("every step is judged, but those that a refused start left with no application", () => {
  const steps = compiled(
    "{ check: a, reports: [A, B] }, { start: a }, { invoke: x, returns: [1, 2, 3] }, { stop: true }",
  );
  expect(judged(steps, [found(), {}, { value: [0, 2, 0] }, { error: error("E") }])).toEqual([
    "step 1 reports no error",
    "step 3 result[0] is 0.0",
    "step 3 result differs too at [2]",
    "step 4 fails with E",
  ]);
  const skipped = { skipped: true };
  expect(judged(steps, [found("A", "B"), { error: error("E") }, skipped, skipped])).toEqual(["step 2 fails with E"]);
});

test.each([
  ["logs", { logs: ["the key is hunter2"] }],
  ["spans", { spans: [{ resource: "x", outputs: "hunter2" }] }],
  ["diagnostics", found({ code: "W", severity: "warning", message: "hunter2" })],
])("what one step conceals, another may not show in its %s", (place, outcome) => {
  const steps = compiled("{ check: a }, { start: a }, { invoke: x, conceals: [hunter2] }");
  expect(judged(steps, [{ diagnostics: [], ...outcome }, {}, { value: 1 }])).toEqual([`step 1 reveals it in ${place}`]);
});

test("a span may hold the secret that its own call was sent, unless the step is about spans", () => {
  const outcome = { value: 1, spans: [{ resource: "x", inputs: "hunter2" }] };
  expect(afterStart("invoke: x, inputs: hunter2, conceals: [hunter2]", outcome)).toBeUndefined();
  expect(afterStart("invoke: x, inputs: hunter2, conceals: [hunter2], spans: []", outcome)).toMatch(/in spans/);
});

test("a code of the documents needs a ground in the manifests, and any other code needs none", () => {
  const check = (manifest, ...codes) =>
    judged(compiled("{ check: a, reports: [FIRST] }"), [found("FIRST", ...codes)], false, { a: manifest });
  expect(check("needs: { db: {} }", "NEED_UNDECLARED", "SCHEMA_VIOLATION", "ITS_OWN")).toEqual([]);
  expect(check("needs: { db: {} }", "NEED_OPTIONAL_REFERENCED", "ERR_URL_INVALID")).toEqual([
    "step 1 names NEED_OPTIONAL_REFERENCED URL_INVALID with no ground",
  ]);
  expect(check("code: ERR_URL_INVALID", "ERR_URL_INVALID")).toEqual([]);
});
