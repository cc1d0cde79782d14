import { isDeclared } from "../../reference/base/index.ts";
import { type Diagnostic, distinctDiagnostics, locate } from "../../reference/checker/index.ts";
import { Foresight } from "../../reference/kernel/index.ts";
import { declarationsOf, type Module, modulesOf } from "../../reference/manifest/index.ts";
import { counted, inert, inertLine } from "../../reporters/text.ts";
import { renderDiagnostics, type Shown } from "./check-text.ts";
import { Credentials } from "./credentials.ts";
import { Manifests } from "./manifests.ts";

/** Each file's diagnostics together, from its top down, the files in the order in which they came up. */
function inReadingOrder(diagnostics: readonly Diagnostic[], manifests: Manifests, entries: Iterable<Module>): Shown[] {
  if (diagnostics.length === 0) return [];
  const credentials = new Credentials(entries);
  const files = new Map<string, Shown[]>();
  for (const diagnostic of diagnostics) {
    const located = credentials.conceal(locate(diagnostic), diagnostic.place.file);
    const shown = files.get(located.file) ?? [];
    files.set(located.file, shown);
    const { clauses, suggestion } = diagnostic;
    shown.push({ ...located, file: shown[0]?.file ?? manifests.nameOf(located.file), clauses, suggestion });
  }
  return [...files.values()].flatMap((shown) =>
    shown.sort((left, right) => left.line - right.line || left.column - right.column),
  );
}

/** The last line of the output, where some remote module is in no cache. */
function uncheckedNote(entries: readonly Module[], manifests: Manifests): string {
  const uncachedIn = (entry: Module): unknown[] =>
    [...modulesOf(entry).keys()].flatMap(({ imports }) =>
      [...imports.values()].filter(({ problem }) => problem === "remote").map(({ resource }) => resource.values.source),
    );
  const lacking = entries.filter((entry) => uncachedIn(entry).length > 0);
  if (lacking.length === 0) return "";
  const local = new Set(entries.flatMap((entry) => [...modulesOf(entry).keys()]).filter(({ isCached }) => !isCached));
  const resources = [...local].flatMap(declarationsOf).filter(isDeclared);
  const unchecked = resources.filter(({ hasUncachedKind }) => hasUncachedKind).length;
  const modules = counted(new Set(lacking.flatMap(uncachedIn)).size, "remote module");
  const names = lacking.map(({ file }) => manifests.nameOf(file.path)).join(" ");
  const share = `The fields of ${unchecked} of ${counted(resources.length, "resource")} went unchecked`;
  return `${inertLine(`${share}, for want of ${modules}. To check them, first run: telo install ${names}`)}\n`;
}

function asJson(shown: readonly Shown[]): string {
  const diagnostics = shown.map(({ code, severity, message, suggestion, file, line, column, path }) => {
    const advised = suggestion === undefined ? message : `${message}; did you mean '${suggestion}'?`;
    return { code, severity, message: advised, file, line, column, path };
  });
  return `${inert(JSON.stringify({ diagnostics }))}\n`;
}

/** Prints what is wrong with some modules, and gives the exit status. */
export async function report(entries: readonly Module[], manifests: Manifests, json = false): Promise<number> {
  const foresight = new Foresight();
  const diagnostics: Diagnostic[][] = [];
  for (const entry of entries) diagnostics.push(await foresight.check(entry, manifests.files));
  const shown = inReadingOrder(distinctDiagnostics(diagnostics.flat()), manifests, entries);
  const color = process.stdout.isTTY === true && process.stdout.hasColors();
  process.stdout.write(
    json ? asJson(shown) : renderDiagnostics(shown, entries.length, color) + uncheckedNote(entries, manifests),
  );
  return shown.some(({ severity }) => severity === "error") ? 1 : 0;
}

export async function check(files: string[], { json }: { json?: boolean }): Promise<number> {
  const manifests = new Manifests();
  const entries = new Map<string, Module>();
  for (const file of files) {
    const module = await manifests.load(file);
    entries.set(module.file.path, module);
  }
  return report([...entries.values()], manifests, json);
}
