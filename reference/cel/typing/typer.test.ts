import { describe, expect, it } from "vitest";
import { ExpressionParser, nearest, typeExpression } from "../index.ts";
import { describeType } from "./types.ts";

const { parseExpression, parseInterpolation } = new ExpressionParser();
const closed = (properties, type: unknown = "object") => ({ type, properties, additionalProperties: false });
const line = closed({ price: { type: "number" }, note: closed({ text: { type: "string" } }, ["object", "null"]) });
const roots = {
  order: closed({ count: { type: "integer" }, lines: { type: "array", items: { $ref: line } } }),
  maybe: { anyOf: [line, { type: "null" }] },
  maybes: { type: "array", items: { anyOf: [line, { type: "null" }] } },
  byName: { type: "object", additionalProperties: line },
  label: { type: ["string", "null"] },
  open: { type: "object" },
  any: {},
  url: { "x-telo-type": "Telo.Url" },
  port: { type: "integer", "x-telo-type": "Telo.TcpPort" },
  big: { "x-telo-type": "Telo.Uint64" },
  folder: { type: "string", "x-telo-type": "Telo.HostPath" },
};
const modules = new Set(["Self"]);
const scope = { roots: (name) => roots[name], rootNames: () => Object.keys(roots), call: () => line };
const check = (source) => typeExpression(parseExpression(source, modules), scope);

describe("typeExpression", () => {
  it.each([
    ["order.count + 1", "int"],
    ["order.lines[0].price > 1", "bool"],
    ["Self.quote(any).price * 2.0", "double"],
    ["any.a[1].b + 'x'", "string"],
    ["any + any", "dyn"],
    ["open.whatever", "dyn"],
    ["byName[label].price", "double"],
    ["big + 1u", "uint"],
    ["int(port) + url.port", "int"],
    ["url.query.page + string(url)", "string"],
    ["now() - now()", "duration"],
    ["order.lines.map(line, line.price)[0]", "double"],
    ["label != null ? label : 'none'", "string"],
    ["any ? 1 : 'one'", "int|string"],
    ["(any ? open : {'a': null}).a.b", "dyn"],
    ["maybe.?price.orValue(0.0)", "double"],
    ["maybe.?note.text", "string|null"],
    ["has({}.a) || type(any) == string", "bool"],
    ["maybe != null && maybe.price > 0.0", "bool"],
    ["null == maybe || maybe.note == null || maybe['note'].text == ''", "bool"],
    ["!(maybe == null) ? maybe.price : 0.0", "double"],
    ["has(maybe.price) && maybe.price > 0.0", "bool"],
    ["maybe.?price.hasValue() ? maybe.price : 0.0", "double"],
    ["type(maybe) == map && maybe.price > 0.0", "bool"],
    ["cel.bind(it, maybe, maybe != null && it.price > 0.0)", "bool"],
    ["maybes.map(it, it != null, it.price)", "list"],
    ["maybes.filter(it, it != null)[0].price", "double"],
    ["order.lines.filter(a, a.note != null).map(b, b.note.text)", "list"],
  ])("%s is %s", (source, type) => {
    const result = check(source);
    expect(result.issues).toEqual([]);
    expect(describeType(result.type)).toBe(type);
  });

  it("gives a chain its declared node, a literal its members, and a joined host path its brand", () => {
    expect(check("order.lines").type).toBe(roots.order.properties.lines);
    expect(check("{'ids': [1]}").type.properties).toEqual({ ids: { type: "array", items: { type: "integer" } } });
    expect(check("folder.joinPath('a')").type).toEqual(roots.folder);
    expect(check("folder + '/a'").type).toEqual({ type: "string" });
  });

  it("asks once for each module call, with its arguments' types", () => {
    const asked = [];
    const call = ({ name }, types) => asked.push([name, types.map(describeType)]) && {};
    typeExpression(parseExpression("false && Self.a(1, Self.b(label))", modules), { ...scope, call });
    expect(asked).toEqual([
      ["Self.b", ["string|null"]],
      ["Self.a", ["int", "dyn"]],
    ]);
  });

  it.each([
    ["1 +", "CEL_SYNTAX_ERROR", ""],
    ["oder.count + oder.count", "CEL_UNKNOWN_IDENTIFIER", "oder", "order"],
    ["Self.quote", "CEL_UNKNOWN_IDENTIFIER", "Self"],
    ["Stray.quote(1)", "CEL_UNKNOWN_IDENTIFIER", "Stray"],
    ["order.cuont.more + 1", "CEL_UNKNOWN_FIELD", "cuont", "count"],
    ["has(order.total)", "CEL_UNKNOWN_FIELD", "total"],
    ["order.?total.orValue(1)", "CEL_UNKNOWN_FIELD", "total"],
    ["order['total']", "CEL_UNKNOWN_FIELD", "'total'"],
    ["order.lines.all(line, line.prize > 0)", "CEL_UNKNOWN_FIELD", "prize", "price"],
    ["byName.tea.cost", "CEL_UNKNOWN_FIELD", "cost"],
    ["Self.quote().cost", "CEL_UNKNOWN_FIELD", "cost"],
    ["url.fragment", "CEL_UNKNOWN_FIELD", "fragment"],
    ["lowr('A')", "CEL_UNKNOWN_FUNCTION", "lowr", "lower"],
    ["'A'.lower()", "CEL_WRONG_CALL_FORM", "lower"],
    ["maybe.price + maybe.price", "CEL_NULLABLE_ACCESS", "maybe"],
    ["maybe == null && maybe.price > 0.0", "CEL_NULLABLE_ACCESS", "maybe"],
    ["maybe != null || any ? maybe.price : 0.0", "CEL_NULLABLE_ACCESS", "maybe"],
    ["maybe != null ? maybe.note.text : ''", "CEL_NULLABLE_ACCESS", "maybe.note"],
    ["maybe != null && maybes.all(maybe, maybe.price > 0.0)", "CEL_NULLABLE_ACCESS", "maybe"],
    ["order.count * 1.5 + 1.0", "CEL_TYPE_ERROR", "order.count * 1.5"],
    ["order.count == 'one'", "CEL_TYPE_ERROR", "order.count == 'one'"],
    ["order.count.digits", "CEL_TYPE_ERROR", "order.count.digits"],
    ["order.lines['a']", "CEL_TYPE_ERROR", "order.lines['a']"],
    ["order.count ? 1 : 2", "CEL_TYPE_ERROR", "order.count"],
    ["port.map(n, n)", "CEL_TYPE_ERROR", "port"],
    ["upper('a', 'b')", "CEL_TYPE_ERROR", "upper('a', 'b')"],
    ["{1.5: 1}", "CEL_TYPE_ERROR", "1.5"],
    ["[1].map(Self, Self + 1)", "BINDING_NAME_RESERVED", "Self"],
    ["cel.bind(Self, 1, 2)", "BINDING_NAME_RESERVED", "Self"],
  ])("%s is one %s", (source, code, place, suggestion) => {
    const found = check(source).issues.map((issue) => [
      issue.code,
      source.substr(issue.offset, issue.length),
      issue.suggestion,
    ]);
    expect(found).toEqual([[code, place, suggestion]]);
  });

  it.each([
    ["order", 1],
    ["order.lines", 1],
    ["null", 1],
    ["url", 0],
    ["any", 0],
  ])("a hole of %s has %i issues", (source, count) => {
    const { type, issues } = typeExpression(parseInterpolation(`a \${{ ${source} }}`, modules), scope);
    expect(type).toEqual({ type: "string" });
    expect(issues.map(({ code }) => code)).toEqual(Array(count).fill("INTERPOLATION_HOLE_NOT_CONVERTIBLE"));
  });
});

it("suggests only what is near", () => {
  expect(nearest("NAME", ["game", "name"])).toBe("name");
  expect(nearest("id", ["at", "name"])).toBeUndefined();
});
