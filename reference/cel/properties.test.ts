import fc from "fast-check";
import { expect, it } from "vitest";
import { isStructured, kindOf } from "../values/index.ts";
import { builtins, catalog, ExpressionParser, evaluate, typeExpression } from "./index.ts";
import { mayBe } from "./typing/types.ts";

const { parseExpression, parseInterpolation } = new ExpressionParser();
const options = { seed: 20_270_102, numRuns: 2000 };
const modules = new Set(["Self"]);
const variables = { x: { a: [1n, "b"], b: null } };
const scope = { roots: (name) => (name === "x" ? {} : undefined), call: () => ({}) };
const names = [...catalog, ...builtins].map(({ name }) => name);

const leaves = "0 2 -1 3u 1.5 'a' b'b' true null x x.a x.b [] {} timestamp(9) duration('1s') x.?a int".split(" ");
const { source: wellFormed } = fc.letrec((tie) => {
  const form = (write) =>
    fc
      .tuple(
        tie("source"),
        tie("source"),
        fc.constantFrom(...names),
        fc.constantFrom(..."+ - * / % < == in && ||".split(" ")),
      )
      .map((parts) => write(...parts));
  return {
    source: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...leaves),
      form((left, right, _, operator) => `(${left} ${operator} ${right})`),
      form((left, _, name) => `${name}(${left})`),
      form((left, right, name) => `${name}(${left}, ${right})`),
      form((left, _, name) => `(${left}).${name.split(".").pop()}()`),
      form((left, right) => `[${left}, ${right}].map(x, x)`),
      form((left, right) => `{'a': ${left}}[${right}]`),
      form((left, right) => `(x.b == null ? ${left} : ${right})`),
    ),
  };
});
const pieces = [
  ...leaves,
  ..."( ) [ ] { } }} ${{ . .? , ? : ! - ' \" ''' r b ` \\ // \n é .5 has map Self cel.bind".split(" "),
];
const noise = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(""));

/** The value, or undefined after a failure that was worded for the author. */
function attempt(expression) {
  try {
    return evaluate(expression, variables, () => null);
  } catch (error) {
    if (!isStructured(error)) expect(error.message).toMatch(/^Cannot evaluate /);
    return undefined;
  }
}

it("never crashes on any text, and places every issue inside it", () => {
  const property = fc.property(noise, fc.constantFrom(parseExpression, parseInterpolation), (text, parse) => {
    const expression = parse(text, modules);
    for (const { offset } of typeExpression(expression, scope).issues) expect(offset).toBeLessThanOrEqual(text.length);
    attempt(expression);
  });
  fc.assert(property, options);
});

it("gives a value of the type that the typer promised", () => {
  const property = fc.property(wellFormed, (source) => {
    const expression = parseExpression(source, modules);
    const { type, issues } = typeExpression(expression, scope);
    const kind = kindOf(attempt(expression));
    if (kind !== "opaque" && issues.length === 0) expect(mayBe(type, kind === "object" ? "map" : kind)).toBe(true);
  });
  fc.assert(property, options);
});
