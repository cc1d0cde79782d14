import { declarationsOf, type Module, type Place, within } from "../../manifest/index.ts";
import { namedSteps } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { groupBy, listOf, type Path, recordOf, valueAt } from "../../values/index.ts";
import { annotationsOf } from "../annotations.ts";

/** A form that Telo takes, where it is written, and how a message names it. */
type Form = readonly [place: Place, what: string];

/** Keys of a module document, and `*` for any key. */
const MODULE_PATHS = [
  ...["files", "assets", "layers", "native", "sources", "exports.code", "exports.browser", "tracing"],
  ...["logging.redact.paths", "logging.sampling", "variables.*.arg", "ports.*.arg"],
];

/** Built-in kinds of which the reference knows little more than the name. */
const OUTLINED = ["Telo.DurableDirectory", "Telo.FileSink", "Telo.LogSink", "Telo.TraceSink", "Telo.LogTraceSink"];

function pathsIn(value: unknown, [key, ...rest]: readonly string[]): Path[] {
  if (key === undefined) return [[]];
  const record = recordOf(value);
  if (key !== "*" && !Object.hasOwn(record, key)) return [];
  const names = key === "*" ? Object.keys(record) : [key];
  return names.flatMap((name) => pathsIn(record[name], rest).map((path) => [name, ...path]));
}

function* formsIn(module: Module): Iterable<Form> {
  for (const pattern of MODULE_PATHS) {
    const [path] =
      module.isApplication || !pattern.endsWith(".arg") ? pathsIn(module.document, pattern.split(".")) : [];
    if (path) yield [{ ...within(module.place, ...path), isKey: true }, `'${pattern}'`];
  }
  for (const kind of module.declaredKinds) {
    if (OUTLINED.includes(kind.parentName ?? "")) yield [kind.at("extends"), `all that ${kind.parentName} demands`];
    const index = listOf(kind.document.controllers).findIndex((url) =>
      /\/dylib\?|[?&](abi|os|arch|libc)=/.test(`${url}`),
    );
    if (index >= 0) yield [kind.at("controllers", index), "a controller's platform"];
  }
  for (const { key, place } of annotationsOf(module)) {
    if (key === "x-telo-topology-role") yield [{ ...place, isKey: true }, `'${key}'`];
  }
  for (const resource of declarationsOf(module)) {
    const { kindName, home } = resource;
    if (home !== "base" && OUTLINED.includes(kindName)) yield [resource.at("kind"), `all that ${kindName} demands`];
    for (const [, step] of namedSteps(resource)) {
      if (valueAt(step.value, ["retry", "delay"]) !== undefined)
        yield [resource.at(...step.path, "retry", "delay"), "a retry's 'delay'"];
    }
  }
}

/** The reference names each form that it reads past, once for a module. None of them bears on an importer. */
export const formsAreModelled: Rule = {
  clauses: [],
  code: "NOT_CHECKED",
  severity: "warning",
  of: "module",
  *check(module) {
    for (const [what, [first]] of groupBy(formsIn(module), ([, what]) => what)) {
      yield { place: (first as Form)[0], message: `this checker does not model ${what}, so a mistake in it may pass` };
    }
  },
};
