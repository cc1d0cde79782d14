import { ExpressionParser } from "../cel/index.ts";
import { type ParsedYaml, yamlParser } from "./yaml.ts";

/** What is made from a text alone, and so serves every program that one loader reads. */
export class Parsers {
  readonly yaml: (text: string) => ParsedYaml;
  readonly expressions = new ExpressionParser();

  constructor(files: number) {
    this.yaml = yamlParser(files);
  }
}
