import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { buildUrl, readUrl, urlMembers } from "./index.ts";

describe("Telo.Url", () => {
  it.each([
    ["AMQP://Host:/?", { scheme: "amqp", host: "Host", path: "/" }, "amqp://Host/"],
    [
      "x://u:p:%40@[::1]:80",
      { scheme: "x", host: "::1", port: 80n, user: "u", password: "p:@" },
      "x://u:p%3A%40@[::1]:80",
    ],
    ["file:///a/../%c3%a9", { scheme: "file", host: "", path: "/a/../é" }, "file:///a/../%C3%A9"],
    ["tel:+1(2)", { scheme: "tel", path: "+1(2)" }, "tel:%2B1%282%29"],
    ["x:?&b=1&&a=2&", { scheme: "x", query: { a: "2", b: "1" } }, "x:?a=2&b=1"],
    ["x:?&", { scheme: "x" }, "x:"],
    ["x:?b=1+2&a", { scheme: "x", query: { a: "", b: "1+2" } }, "x:?a=&b=1%2B2"],
  ])("reads %s", (text, members, canonical) => {
    expect(urlMembers(readUrl(text))).toStrictEqual(members);
    expect(String(buildUrl(members).value)).toBe(canonical);
  });

  it.each([
    ...["//secret", "x://secret#", "x://secret:0", "x://secret:65536", "x://secret:8a", "x://a@b@secret", "x:secret a"],
    ...["x:secreté", "x:secret%2", "x:secret%ff", "x://[secret]", "x://[::1]secret", "x:?secret&secret", "x:?=secret"],
    "x://secret%3A80",
    { scheme: "x", host: "secret:80" },
    { scheme: "x", host: "[::1]" },
    { host: "secret" },
    { scheme: "x", secret: "a" },
    { scheme: "x", user: "secret" },
    { scheme: "x", port: 1 },
    { scheme: "x", host: "h", password: "secret" },
    { scheme: "x", host: "h", path: "secret" },
    { scheme: "x", path: "//secret" },
    { scheme: "x", path: "secret\ud800" },
    { scheme: "x", query: { secret: 1 } },
  ])("refuses %j without quoting it", (source) => {
    expect(buildUrl(source)).toEqual({ reason: expect.stringMatching(/^(?!.*secret)/) });
  });

  it("refuses any text, or reads it as a URL whose canonical text reads the same", () => {
    const piece = fc.constantFrom(..."a:/@?&=[].1 é", "//", "::", "%2F", "%3A", "%", "%C3%A9", "__proto__");
    const isStable = fc.property(fc.constantFrom("x:", "x://", ""), fc.array(piece), (start, pieces) => {
      const { value, reason } = buildUrl(start + pieces.join(""));
      if (value === undefined) expect(reason).toBeTypeOf("string");
      else expect(readUrl(String(value))).toEqual(value);
    });
    fc.assert(isStable, { seed: 1, numRuns: 5000 });
  });
});
