import { declarationsOf, isShape, type Module, type Place, within } from "../manifest/index.ts";
import { bindingsOf, namedSteps } from "../meaning/index.ts";
import { derived, recordOf } from "../values/index.ts";
import { isDeclared } from "./reading.ts";

/** Undefined where the kind that would tell is unknown. */
type Denoted = "type" | "value" | undefined;

/** A name that a module declares. */
export interface DeclaredName {
  readonly text: string;
  readonly what: string;
  readonly denotes: Denoted;
  readonly place: Place;
  /** The names that it must differ from share this. */
  readonly namespace?: object;
}

const keyAt = (place: Place): Place => ({ ...place, isKey: true });

export const namesOf: (module: Module) => readonly DeclaredName[] = derived((module) => {
  const names: DeclaredName[] = [];
  const add = (text: string, what: string, denotes: Denoted, place: Place, namespace?: object): void => {
    if (text !== "") names.push({ text, what, denotes, place, namespace });
  };
  add(module.name, "module", "type", within(module.place, "metadata", "name"), module.block);
  for (const [block, what] of Object.entries({ variables: "variable", secrets: "secret", ports: "port" })) {
    for (const name of Object.keys(recordOf(module.document[block]))) {
      add(name, what, "value", keyAt(within(module.place, block, name)));
    }
  }
  for (const kind of module.declaredKinds) add(kind.name, "kind", "type", kind.at("metadata", "name"), module.block);
  for (const resource of declarationsOf(module)) {
    const { name, home, place, block, kind } = resource;
    if (home === "import") add(name, "import", "type", keyAt(place), block);
    else if (resource.isSupplied) add(name, home === "need" ? "need" : "resource input", "value", keyAt(place), block);
    else if (isDeclared(resource) && home !== "inline" && typeof resource.metadata.name === "string") {
      const denotes = isShape(resource) ? "type" : kind?.capability && "value";
      const what = resource.kindName === "Telo.Import" ? "import" : denotes === "type" ? "shape" : "resource";
      add(name, what, denotes || undefined, resource.at("metadata", "name"), block);
    }
    for (const [step, { path }] of namedSteps(resource)) add(step, "step", "value", resource.at(...path, "name"));
    for (const [binding, { path }] of bindingsOf(resource))
      add(binding, "binding", "value", keyAt(resource.at(...path)));
  }
  return names;
});
