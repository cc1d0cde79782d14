import { relative } from "node:path";
import { Checker, type Diagnostic, distinctDiagnostics, locate } from "../../reference/checker/index.ts";
import { diskFiles, Loader, type Module } from "../../reference/manifest/index.ts";
import { inert } from "../../reporters/text.ts";
import { UsageError } from "../usage-error.ts";
import { renderDiagnostics, type Shown } from "./check-text.ts";

/** Reads the module in a file, or in a folder's `telo.yaml`. */
export function loadModule(loader: Loader, file: string): Module {
  try {
    const module = loader.load(file, diskFiles, process.env.TELO_CACHE_DIR || undefined);
    if (module) return module;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code === undefined ? error : new UsageError(`${file}: cannot be read: ${message}`);
  }
  throw new UsageError(
    `${file}: ${diskFiles.typeOf(file) ? "this folder has no telo.yaml" : "no such file or folder"}`,
  );
}

/** Each file's diagnostics together, from its top down, the files in the order in which they came up. */
function inReadingOrder(diagnostics: readonly Diagnostic[]): Shown[] {
  const files = new Map<string, Shown[]>();
  for (const diagnostic of diagnostics) {
    const located = locate(diagnostic);
    const shown = files.get(located.file) ?? [];
    files.set(located.file, shown);
    const { clauses, suggestion } = diagnostic;
    shown.push({ ...located, file: shown[0]?.file ?? relative("", located.file), clauses, suggestion });
  }
  return [...files.values()].flatMap((shown) =>
    shown.sort((left, right) => left.line - right.line || left.column - right.column),
  );
}

function asJson(shown: readonly Shown[]): string {
  const diagnostics = shown.map(({ code, severity, message, suggestion, file, line, column, path }) => {
    const advised = suggestion === undefined ? message : `${message}; did you mean '${suggestion}'?`;
    return { code, severity, message: advised, file, line, column, path };
  });
  return `${inert(JSON.stringify({ diagnostics }))}\n`;
}

export async function check(files: string[], { json }: { json?: boolean }): Promise<number> {
  const loader = new Loader();
  const checker = new Checker();
  const modules = new Map(files.map((file) => loadModule(loader, file)).map((module) => [module.file.path, module]));
  const shown = inReadingOrder(distinctDiagnostics([...modules.values()].flatMap((module) => checker.check(module))));
  const color = process.stdout.isTTY === true && process.stdout.hasColors();
  process.stdout.write(json ? asJson(shown) : renderDiagnostics(shown, modules.size, color));
  return shown.some(({ severity }) => severity === "error") ? 1 : 0;
}
