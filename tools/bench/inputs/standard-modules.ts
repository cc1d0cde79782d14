import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseAllDocuments } from "yaml";

interface Head {
  imports?: Record<string, string | { source: string }>;
  controllers?: string[];
}

/** Telo has no offline switch, so it is given no module that names anything outside its checkout. */
function isLocal(file: string): boolean {
  const heads = parseAllDocuments(readFileSync(file, "utf8")).map((document) => (document.toJS() ?? {}) as Head);
  return heads.every(
    ({ imports = {}, controllers = [] }) =>
      controllers.every((url) => url.startsWith("pkg:telo/local/js?")) &&
      Object.values(imports)
        .map((entry) => (typeof entry === "string" ? entry : entry.source))
        .every(
          (source) =>
            source.startsWith(".") && isLocal(join(dirname(file), source, source.endsWith(".yaml") ? "" : "telo.yaml")),
        ),
  );
}

/** The standard modules of a Telo checkout that have only relative imports and local JS controllers. */
export function standardModules(checkout: string): string[] {
  const folder = join(checkout, "modules");
  return readdirSync(folder)
    .map((name) => join(folder, name, "telo.yaml"))
    .filter((file) => existsSync(file) && isLocal(file));
}
