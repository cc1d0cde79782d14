import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { judge } from "../verdict/index.ts";
import {
  answer,
  EVERY_CAPABILITY,
  LineSplitter,
  MAX_LINE_BYTES,
  ProtocolError,
  readHello,
  readReply,
} from "./index.ts";

const SEEDED = { seed: 1, numRuns: 2000 };
const request = { id: 1, files: {}, env: {}, cwd: ".", steps: [{ op: "invoke", name: "x", inputs: {} }] };
const words = [
  "id",
  "fault",
  "outcomes",
  "value",
  "error",
  "code",
  "causes",
  "data",
  "records",
  "logs",
  "spans",
  "$telo",
  "__proto__",
  "int",
  "map",
  "some",
  "double",
  "1",
];
const word = fc.constantFrom(...words);
const json = fc.anything({
  key: word,
  values: [word, fc.integer(), fc.constant(null), fc.boolean()],
  maxDepth: 4,
  maxKeys: 2,
});
const outcome = fc.oneof(json, fc.record({ value: json }), fc.record({ error: fc.record({ data: json }) }));
const line = fc.oneof(
  fc.string({ unit: "binary" }),
  json.map(JSON.stringify),
  outcome.map((each) => JSON.stringify({ id: 1, folder: "/", outcomes: [each] })),
);

test("any line is a reply that can be judged, or a protocol error", () => {
  const expectations = [
    { returns: { value: 1 } },
    { returns: { $telo: "map", value: [[1, 1]] } },
    { fails: { codes: ["any"], data: 1 }, conceals: ["x"] },
  ];
  let judged = 0;
  const property = fc.property(line, (text) => {
    for (const read of [readHello, (each) => readReply(each, request)]) {
      try {
        const message = read(text);
        for (const each of message.outcomes ? expectations : [])
          judge({ files: {}, env: {}, steps: [{ send: request.steps[0], expect: each }] }, message, false);
        judged++;
      } catch (error) {
        expect(error).toBeInstanceOf(ProtocolError);
      }
    }
  });
  fc.assert(property, SEEDED);
  expect(judged).toBeGreaterThan(100);
});

test("a server answers any line that is no request with a fault", async () => {
  const property = fc.asyncProperty(line, async (text) => {
    expect(JSON.parse(await answer({ handle: () => expect.unreachable() }, text)).fault).toMatch(/^the (line|request)/);
  });
  await fc.assert(property, { ...SEEDED, numRuns: 300 });
});

test.each([
  { $telo: "int", value: 1 },
  { $telo: "int", value: "1.5" },
  { $telo: "any", value: "" },
  { $telo: "map", value: [[1]] },
])("%j is no frame", (frame) => {
  expect(() => readReply(JSON.stringify({ id: 1, folder: "/", outcomes: [{ value: [frame] }] }), request)).toThrow(
    "outcomes/0/value/0",
  );
});

test("lines do not depend on where the chunks end", () => {
  const bytes = Buffer.from("\uFEFF{é\u2028😀}\r\n\n[1]\nrest");
  const property = fc.property(fc.nat(bytes.length), (cut) => {
    const splitter = new LineSplitter();
    expect([
      ...splitter.push(bytes.subarray(0, cut)),
      ...splitter.push(bytes.subarray(cut)),
      splitter.takeRest(),
    ]).toEqual(["{é\u2028😀}", "[1]", "rest"]);
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
});

test("a line past the limit is dropped, and the next is read", () => {
  const splitter = new LineSplitter();
  expect([
    ...splitter.push(Buffer.alloc(MAX_LINE_BYTES + 1, "x")),
    ...splitter.push(Buffer.from("tail\nnext\n")),
  ]).toEqual([null, "next"]);
});

test("docs/capabilities.md lists exactly the capabilities", () => {
  const page = readFileSync(new URL("../../docs/capabilities.md", import.meta.url), "utf8");
  const listed = [...page.matchAll(/^\| (`.*?`) \|/gm)].flatMap(([, cell]) => cell.replaceAll("`", "").split(", "));
  expect(listed.toSorted()).toEqual(EVERY_CAPABILITY.toSorted());
});
