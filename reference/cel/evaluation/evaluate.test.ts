import { describe, expect, it } from "vitest";
import { CelMap, Duration, readUrl, Stream, TeloError, Timestamp, Uint } from "../../values/index.ts";
import { ExpressionParser, evaluate } from "../index.ts";

const { parseExpression, parseInterpolation } = new ExpressionParser();
class Connection {}

const modules = new Set(["Self"]);
const variables = {
  user: { name: "Ada", nickname: null, gone: undefined, tags: ["a", "b"], constructor: 1n, $typeName: "x" },
  bare: Object.assign(Object.create(null), { key: 1 }),
  secret: "hunter2",
  url: readUrl("amqp://guest:pw@broker:5672/main?heartbeat=5"),
  date: new Date("2024-03-01T10:00:00.250Z"),
  stream: new Stream((async function* () {})()),
  connection: new Connection(),
};
const run = (source, functions?) => evaluate(parseExpression(source, modules), variables, functions);
const thrownBy = (action) => {
  try {
    action();
  } catch (error) {
    return error;
  }
};

describe("evaluate", () => {
  it.each([
    ["9007199254740992 + 1", 9007199254740993n],
    ["-9223372036854775808", -(2n ** 63n)],
    ["18446744073709551615u / 1u", new Uint(2n ** 64n - 1n)],
    [".25 * 2.0", 0.5],
    ["b'é\\xff'", new Uint8Array([0xc3, 0xa9, 0xff])],
    ["br'\\n'", new Uint8Array([0x5c, 0x6e])],
    ["'map .5 `x`' // has(", "map .5 `x`"],
    ["user.tags + [1]", ["a", "b", 1n]],
    ["user.constructor + 1", 2n],
    ["bare == {'key': 1}", true],
    ["[has(user.nickname), 'nickname' in user, has(user.gone), has(user.toString)]", [true, true, false, false]],
    ["{'__proto__': 1}.__proto__", 1n],
    ["{1u: 'a'}[1]", "a"],
    ["user.?age.orValue(3)", 3n],
    ["user.?name.orValue(1 / 0)", "Ada"],
    ["user.?age.or(user.?name).value()", "Ada"],
    ["user.?home.city.hasValue() || user.nickname.?first.hasValue()", false],
    ["user.tags[?2]", null],
    ["user.?age == optional.none() && user.?name == optional.of('Ada')", true],
    ["cel.bind(user, user.name, user + user)", "AdaAda"],
    ["[1, 2, 3].map(n, n > 1, [n].map(m, m * n))", [[4n], [9n]]],
    ["{'a': 1, 'b': 2}.filter(key, key != 'a')", ["b"]],
    ["[[1, 1].exists_one(n, n == 1), [0, 1].exists(n, 1 / n == 1), [].all(n, false)]", [false, true, true]],
    ["[type(1) == int, type(date) == google.protobuf.Timestamp, type(user) == list]", [true, true, false]],
    ["date + duration('1ns')", new Timestamp(1709287200n, 250_000_001)],
    ["date - timestamp('2024-03-01T09:00:00Z')", new Duration(3600n, 250_000_000)],
    ["[url.port + 1, url.query.heartbeat, has(url.user), url == url]", [5673n, "5", true, true]],
    ["string(url)", "amqp://guest:pw@broker:5672/main?heartbeat=5"],
    ["[connection == connection, connection == stream, stream != null]", [true, false, true]],
  ])("%s", (source, expected) => expect(run(source)).toEqual(expected));

  it("keeps the keys 1 and '1' apart", () => {
    const map = run("{1: 'int', '1': 'text'}");
    expect(map).toBeInstanceOf(CelMap);
    expect([...map.keys()]).toEqual([1n, "1"]);
  });

  it.each(["stream", "connection", "user", "url"])("hands %s on as the same object", (name) => {
    expect(run(`true ? ([1] + [{'v': ${name}}]).map(item, item)[1].v : null`)).toBe(variables[name]);
  });

  it("reads nothing but what the expression names", () => {
    const failure = new Error("observed");
    const needs = {
      met: 1n,
      get unmet() {
        throw failure;
      },
    };
    const scope = Object.create({ needs });
    const read = (source) => evaluate(parseExpression(source, modules), scope);
    expect(read("needs != null && 'met' in needs ? needs['m' + 'et'] + 1 : needs.unmet")).toBe(2n);
    expect(thrownBy(() => read("needs == {} || false"))).toBe(failure);
    expect(() => read("toString")).toThrow("toString is not in scope");
  });

  it("lets a function evaluate another expression", () => {
    const body = parseExpression("n * 2", modules);
    expect(run("Self.twice(2) + size(user.tags)", (_, [n]) => evaluate(body, { n }))).toBe(6n);
  });

  const failure = new TeloError("ERR_FUNCTION_FAILED", "no");
  const failing = () => {
    throw failure;
  };

  it.each([
    "Self.f()",
    "false || Self.f()",
    "Self.f() && true",
    "[1, 2].all(n, Self.f())",
    "[1].exists(n, Self.f())",
    "[1, 0].filter(n, 1 / n == 1 && Self.f())",
    "{'a': [1].map(n, Self.f())}",
  ])("rethrows a function's error from %s", (source) => expect(thrownBy(() => run(source, failing))).toBe(failure));

  it("absorbs a function's error where the other side decides", () => {
    expect(run("[Self.f() || true, Self.f() && false]", failing)).toEqual([true, false]);
  });

  it("keeps a catalog function's code", () => {
    expect(thrownBy(() => run("json({1: 1, '1': 2}) == '' || false")).code).toBe("ERR_PLAIN_JSON_UNWRITABLE");
  });

  it.each([
    ["user.age", "no such key: age"],
    ["user[secret]", "no such key or index"],
    ["user.nickname.first", "of type null"],
    ["1 + 1.0", "'+' applied to '(int, double)'"],
    ["9223372036854775807 + 1", "int overflow"],
    ["int(secret)", "int() cannot read"],
    ["parseJson(secret)", "parseJson() cannot use"],
    ["secret.matches(secret + '(')", "not RE2"],
    ["today(secret)", "unknown time zone"],
    ["{secret: 1, secret: 2}", "repeats a key"],
    ["lower(1)", "no overload matches lower(int)"],
    ["secret.map(c, c)", "cannot iterate"],
    ["Self.f()", "no function is bound"],
    ["Self", "names a module"],
    ["1 +", "Unexpected"],
  ])("fails %s without quoting a value", (source, cause) => {
    const error = thrownBy(() => run(source));
    expect(error.constructor).toBe(Error);
    expect(error.message).toContain(source);
    expect(error.message).toContain(cause);
    expect(error.message).not.toContain(variables.secret);
  });
});

describe("interpolation", () => {
  const fill = (source) => evaluate(parseInterpolation(`<\${{ ${source} }}>`, modules), variables);

  it.each([
    ["1 + 1", "<2>"],
    ["{'a': {'b': '}}'}}.a.b", "<}}>"],
    ["date", "<2024-03-01T10:00:00.25Z>"],
    ["duration('90m')", "<5400s>"],
  ])("writes %s", (source, text) => expect(fill(source)).toBe(text));

  it.each(["null", "user.tags", "user", "stream"])("refuses %s", (source) => {
    expect(thrownBy(() => fill(source)).code).toBe("ERR_INTERPOLATION_HOLE_NOT_CONVERTIBLE");
  });
});
