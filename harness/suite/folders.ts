import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../usage-error.ts";

export const YAML = /\.ya?ml$/;

export function entriesOf(folder: string): string[] {
  try {
    const names = readdirSync(folder).filter((name) => !name.startsWith(".") && name !== "node_modules");
    return names.sort().map((name) => join(folder, name));
  } catch (error) {
    throw new UsageError(`cannot read ${folder}: ${(error as Error).message}`);
  }
}

export function yamlIn(folder: string): string[] {
  return existsSync(folder) ? entriesOf(folder).filter((path) => YAML.test(path)) : [];
}
