import { ExpressionParser } from "../cel/index.ts";
import { compileAssertions } from "../schema/index.ts";
import { memoize } from "../values/index.ts";
import { type ParsedYaml, yamlParser } from "./yaml.ts";

/** What is made from a text alone, and so serves every program that one loader reads. */
export class Parsers {
  readonly yaml: (text: string) => ParsedYaml = yamlParser();
  readonly expressions = new ExpressionParser();
  readonly assertions = memoize(512, compileAssertions);
}
