import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CelMap, Duration, readUrl, Timestamp, toFrame, Uint } from "../../../reference/values/index.ts";
import { readHello, readReply } from "../../protocol/index.ts";

const cwd = fileURLToPath(new URL(".", import.meta.url));

/** The starter, with the least kernel that shows its plumbing. */
const WITH_KERNEL = `
import adapter
class Toy(adapter.Runtime):
    def start(self, file, analyse):
        print("noise")
        self.text = file.read_bytes().decode()
        if not self.text:
            raise adapter.Refusal("OUTER", "refused", causes=[adapter.Refusal("EMPTY", "no text")])
    def invoke(self, name, inputs, as_json):
        self.record(name, "invoke", inputs)
        return self.text + self.env["TAIL"]
    def stop(self):
        self.record("app", "teardown", None)
adapter.Runtime = Toy
adapter.main()
`;

/** A kernel whose `invoke` runs the resource's name as Python, which sets `result`. */
const SCRIPTED = `
import adapter
class Scripted(adapter.Runtime):
    def start(self, file, analyse): pass
    def stop(self): pass
    def invoke(self, name, inputs, as_json):
        scope = {**vars(adapter), "self": self, "inputs": inputs, "result": None}
        exec(name, scope)
        return scope["result"]
adapter.Runtime = Scripted
adapter.main()
`;

/** The outcome of each call, given as its Python and its inputs. */
function outcomesOf(calls) {
  const steps = calls.map(([name, inputs = {}, as]) => ({ op: "invoke", name, inputs, as }));
  const [reply] = converse(["-c", SCRIPTED], { steps: [{ op: "start", file: "telo.yaml" }, ...steps] }).replies;
  expect(reply.fault).toBeUndefined();
  return reply.outcomes.slice(1);
}

const text = fc.string({ unit: "binary", maxLength: 4 });
const int = fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n);
const uint = fc.bigInt(0n, 2n ** 64n - 1n).map((value) => new Uint(value));
const nanos = fc.oneof(fc.nat(999_999_999), fc.constantFrom(0, 500_000_000));
const key = fc.oneof(int, uint, text, fc.constantFrom(true, false, 0n, 1n, "$telo"));
const { anyValue } = fc.letrec((tie) => ({
  anyValue: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(fc.constant(null), fc.boolean(), text, fc.double(), int, uint, fc.uint8Array()),
    fc.tuple(fc.bigInt(-62135596800n, 253402300799n), nanos).map((parts) => new Timestamp(...parts)),
    fc.tuple(fc.bigInt(-315575999999n, 315575999999n), nanos).map((parts) => new Duration(...parts)),
    fc.array(tie("anyValue"), { maxLength: 3 }),
    fc
      .uniqueArray(fc.tuple(key, tie("anyValue")), { maxLength: 4, selector: ([one]) => String(one.value ?? one) })
      .map((pairs) => new CelMap(pairs)),
  ),
}));

/** Values of the reference, each with the same in Python. */
const TWINS = [
  [1n, "1"],
  [1, "1.0"],
  [true, "True"],
  [-(2n ** 63n), "-2**63"],
  [new Uint(2n ** 64n - 1n), "Uint(2**64 - 1)"],
  [Number.NaN, "math.nan"],
  [Number.NEGATIVE_INFINITY, "-math.inf"],
  [-0, "-0.0"],
  [new Uint8Array([251, 255]), "bytes([251, 255])"],
  [new Timestamp(-1n, 1), "Timestamp(-999_999_999)"],
  [new Timestamp(-62135596800n), "Timestamp(-62135596800 * 10**9)"],
  [new Duration(0n, -500_000_000), "Duration(-500_000_000)"],
  [new Duration(90n), "Duration(90 * 10**9)"],
  [readUrl("https://a.test/x?k=v"), "Url('https://a.test/x?k=v')"],
  [
    new CelMap([
      [true, "a"],
      [1n, "b"],
    ]),
    "{BoolKey(True): 'a', 1: 'b'}",
  ],
  [{ $telo: "int", value: "1" }, "{'$telo': 'int', 'value': '1'}"],
  [{ list: [null, "(stream)"] }, "{'list': [None, '(stream)']}"],
];

function converse(args, ...requests) {
  const filled = requests.map((request, id) => ({ id, files: {}, env: {}, cwd: ".", ...request }));
  const input = filled.map((request) => `${JSON.stringify(request)}\n`).join("");
  const { stdout, status } = spawnSync("python3", ["-B", ...args], { cwd, input, encoding: "utf8" });
  const [hello, ...replies] = stdout.trimEnd().split("\n");
  expect([status, replies.length]).toEqual([0, requests.length]);
  return { hello: readHello(hello), replies: replies.map((line, id) => readReply(line, filled[id])) };
}

describe.skipIf(spawnSync("python3", ["--version"]).status !== 0)("the Python starter", () => {
  test("declares nothing, and never passes off what it lacks as a refusal", () => {
    const { hello, replies } = converse(
      ["adapter.py"],
      { steps: [{ op: "start", file: "telo.yaml" }] },
      { files: { "nested/file.txt": "" }, steps: [{ op: "targets" }] },
    );
    expect(hello.capabilities).toEqual([]);
    expect(replies[0].fault).toContain("start");
    expect(replies[1].outcomes).toEqual([{ skipped: true }]);
    expect(existsSync(replies[1].folder)).toBe(false);
  });

  test("carries files, the environment, records and refusals for a kernel", () => {
    const start = { op: "start", file: "app/telo.yaml" };
    const invoke = { op: "invoke", name: "echo", inputs: { $telo: "int", value: "9007199254740993" } };
    const { replies } = converse(
      ["-c", WITH_KERNEL],
      { files: { "app/telo.yaml": "é\r\n\u2028" }, env: { TAIL: "!" }, steps: [start, invoke, { op: "stop" }, invoke] },
      { files: { "app/telo.yaml": { base64: "" } }, steps: [start, invoke] },
    );
    expect(replies[0].outcomes).toEqual([
      {},
      { value: "é\r\n\u2028!", records: [{ resource: "echo", event: "invoke", value: invoke.inputs }] },
      { records: [{ resource: "app", event: "teardown", value: null }] },
      { skipped: true },
    ]);
    expect(replies[1].outcomes).toMatchObject([
      { error: { code: "OUTER", causes: [{ code: "EMPTY" }] } },
      { skipped: true },
    ]);
  });

  test("reads each frame of the reference as its Python value, and writes that value as the same frame", () => {
    const outcomes = outcomesOf(
      TWINS.map(([value, python]) => [
        `twin = ${python}; result = [twin, type(inputs) is type(twin) and repr(inputs) == repr(twin)]`,
        toFrame(value),
      ]),
    );
    expect(outcomes).toEqual(TWINS.map(([value]) => ({ value: [toFrame(value), true] })));
  });

  test("gives back any frame that the reference writes", () => {
    const frames = fc.sample(anyValue, { seed: 1, numRuns: 1000 }).map(toFrame);
    expect(outcomesOf(frames.map((frame) => ["result = inputs", frame]))).toEqual(frames.map((value) => ({ value })));
  });

  test("marks what has no frame, and reads no stream", () => {
    const outcomes = outcomesOf([
      ["stream = iter([1]); self.record('a', 'made', {'body': stream}); result = list(stream)"],
      ["result = [self, len, 2**63, Uint(-1), chr(0xD800)]"],
      ["shared = []; result = [shared, shared]; result.append(result)"],
    ]);
    expect(outcomes).toEqual([
      { value: [toFrame(1n)], records: [{ resource: "a", event: "made", value: { body: "(stream)" } }] },
      { value: Array(5).fill("(opaque)") },
      { value: [[], [], "(opaque)"] },
    ]);
  });

  test("captures records and spans at once, and reports them and the logs with their own step", () => {
    const outcomes = outcomesOf([
      ["self.record('a', 'seen', inputs); self.span('a', inputs, 1); inputs['touched'] = True; self.log('{}')"],
      ["self.span('a', inputs, code='NO'); raise Refusal('NO', 'no', {'at': 1}, [Refusal(None, 'why', b'hi')])"],
      ["result = '{\"n\": 1}'", {}, "json"],
    ]);
    expect(outcomes).toEqual([
      {
        value: null,
        records: [{ resource: "a", event: "seen", value: {} }],
        spans: [{ resource: "a", inputs: {}, outputs: toFrame(1n), code: null }],
        logs: ["{}"],
      },
      {
        error: {
          code: "NO",
          message: "no",
          data: { at: toFrame(1n) },
          causes: [{ code: null, message: "why", data: { $telo: "bytes", value: "aGk" }, causes: [] }],
        },
        spans: [{ resource: "a", inputs: {}, outputs: null, code: "NO" }],
      },
      { text: '{"n": 1}' },
    ]);
  });
});
