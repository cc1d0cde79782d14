import { describe, expect, test } from "vitest";
import { CelMap, readUrl, toPlain, Uint } from "../values/index.ts";
import { LogScope } from "./index.ts";
import { Scrubber } from "./scrubber.ts";

function open(settings = {}, encoding = "json") {
  const lines = [];
  const scope = new LogScope([{ writer: { write: (line) => lines.push(line) }, encoding }], "App", settings);
  return { scope, lines, log: scope.loggerFor({ kind: "Lib.Job", name: "job" }) };
}
const attributesOf = (line) => JSON.parse(line).attributes;

test("a json line sorts its attributes, and quotes only integers past the safe range", () => {
  const { log, lines } = open();
  log.with({ b: 2n ** 53n }).info("hi", { c: new Uint(7n), a: Uint8Array.of(251, 255) });
  expect(lines[0]).toContain('"attributes":{"a":"+/8=","b":"9007199254740992","c":7}');
});

test("a record below the level is not written, and an import may set its own", () => {
  const { scope, log, lines } = open({ level: "warn" });
  log.info("dropped");
  scope.child("Lib", "Jobs", { level: "debug" }).loggerFor({ kind: "Lib.Job", name: "job" }).debug("kept");
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([{ msg: "kept", module: "Lib", scope: "Jobs" }]);
});

test("a secret is hidden in the module that holds it and in its imports, wherever it sits", () => {
  const { scope, lines } = open();
  scope.conceal({ token: "s3cret", empty: "" });
  const log = scope.child("Lib", "Jobs", {}).loggerFor({ kind: "Lib.Job", name: "job" });
  log.info("hi", { all: [{ token: "s3cret" }], empty: "" });
  expect(attributesOf(lines[0])).toEqual({ all: [{ token: "[redacted]" }], empty: "" });
});

test("a URL is censored only if it holds a password", () => {
  const { log, lines } = open();
  log.info("hi", { open: readUrl("amqp://mq.test"), closed: readUrl("amqp://ann:pw@mq.test") });
  expect(attributesOf(lines[0])).toEqual({ open: "amqp://mq.test", closed: "[redacted]" });
});

test("redact paths take brackets and several wildcards", () => {
  const { log, lines } = open({ redact: { paths: ['items[*].*["api-key"]'], censor: "x" } });
  log.info("hi", { items: [{ one: { "api-key": 1, name: "n" } }] });
  expect(attributesOf(lines[0])).toEqual({ items: [{ one: { "api-key": "x", name: "n" } }] });
});

test("a pretty line keeps a terminal escape as text", () => {
  const { log, lines } = open({}, "pretty");
  log.info("\u001b[2J", { note: "two words" });
  expect(lines[0]).toMatch(/INFO {2}Lib\.Job\.job {2}"\\u001b\[2J" {2}note="two words"\n$/);
});

test("a pretty line writes a wide integer as bare digits", () => {
  const { log, lines } = open({}, "pretty");
  log.info("sent", { ids: [9007199254740993n] });
  expect(lines[0]).toMatch(/ids=\[9007199254740993\]\n$/);
});

describe("the scrubber", () => {
  const scrubber = new Scrubber();
  scrubber.add({ token: "tok/9f", longer: "9f3a1c", quoted: 'a"b\nc', short: "at", pin: 4711n, empty: "" });

  test.each([
    ["Bearer tok/9f.", "Bearer [redacted]."],
    ["Basic bWU6cHc5OA== or Basic authentication", "Basic [redacted] or Basic authentication"],
    ["tok/9f3a1c", "[redacted]"],
    ["?t=tok%2F9f dG9rLzlm", "?t=[redacted] [redacted]"],
    [JSON.stringify({ a: 'a"b\nc' }), '{"a":"[redacted]"}'],
    ["that is at 4711", "that is [redacted] [redacted]"],
    ["https://TOKEN@host/a git+ssh://me:p/w@host", "https://[redacted]@host/a git+ssh://[redacted]@host"],
    ["https://host/?page=2&api_key=k1", "https://host/?page=2&api_key=[redacted]"],
    ["oci://host:5000/name@1.0 oci://host/name@1.0", "oci://host:5000/name@1.0 oci://host/name@1.0"],
  ])("%s", (text, scrubbed) => expect(scrubber.text(text)).toBe(scrubbed));

  test.each([
    ["p@ss w0rd!", "a=p%40ss+w0rd%21", "a=[redacted]"],
    ["-----BEGIN-----\r\n  QUJDREVGR0g=\r\n}", "bad line QUJDREVGR0g= in {}", "bad line [redacted] in {}"],
    ["pg://me:s%40lt@db.test/shop", "s@lt or s%40lt fails at db.test", "[redacted] or [redacted] fails at db.test"],
    ['{"mode": "live", "passphrase": "open sesame"}', "live passphrase: open sesame", "live passphrase: [redacted]"],
  ])("finds what is made of %j", (secret, text, scrubbed) => {
    const own = new Scrubber();
    own.add(secret);
    expect(own.text(text)).toBe(scrubbed);
  });

  test("reaches the keys of a map, even two that come to the same", () => {
    const map = new CelMap([
      ["tok/9f", "a"],
      ["9f3a1c", "b"],
      [1n, "tok/9f"],
    ]);
    expect(toPlain(scrubber.value(map))).toEqual({ "[redacted]": "b", 1: "[redacted]" });
  });

  test("reaches keys, numbers and errors within a value", () => {
    expect(scrubber.value({ "tok/9f": [4711, 47112, new Error("no tok/9f")] })).toEqual({
      "[redacted]": ["[redacted]", 47112, { type: "Error", message: "no [redacted]" }],
    });
  });
});
