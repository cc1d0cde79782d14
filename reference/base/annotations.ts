import { callSitesOf, declarationsOf, type Module, type Place, type Resource, within } from "../manifest/index.ts";
import { childEntries, derived, recordOf, type Values } from "../values/index.ts";

/** An `x-telo-*` key or a `format`, wherever a module writes one. */
export interface Annotation {
  readonly key: string;
  readonly value: unknown;
  readonly place: Place;
  /** The node that holds it, as written. */
  readonly node: Values;
}

/** Beneath these keywords lies data, unless the word is the name of a property. */
const DATA: ReadonlySet<unknown> = new Set(["default", "const", "enum", "examples"]);

/** The arguments of calls and the values of steps: data, whatever their keys. */
function dataIn(resource: Resource): unknown[] {
  const steps = resource.fields.filter(({ isStep }) => isStep);
  return [
    ...callSitesOf(resource).map(({ argumentMap }) => argumentMap?.value),
    ...steps.map(({ value }) => recordOf(value).value),
  ];
}

export const annotationsOf: (module: Module) => readonly Annotation[] = derived((module) => {
  const found: Annotation[] = [];
  const data = new Set(declarationsOf(module).flatMap(dataIn));
  const path: (string | number)[] = [];
  const visit = (node: unknown, place: Place, holdsNames: boolean): void => {
    if (typeof node !== "object" || data.has(node)) return;
    for (const [key, value] of childEntries(node)) {
      if (!holdsNames && DATA.has(key)) continue;
      path.push(key);
      if (!holdsNames && typeof key === "string" && (key.startsWith("x-telo-") || key === "format")) {
        found.push({ key, value, place: within(place, ...path), node: recordOf(node) });
      }
      visit(value, place, !holdsNames && key === "properties");
      path.pop();
    }
  };
  visit(module.document, module.place, false);
  for (const { value, place } of module.documents) visit(value, place, false);
  return found;
});
