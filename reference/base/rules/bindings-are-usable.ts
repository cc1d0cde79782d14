import { type Field, sortByEdges } from "../../manifest/index.ts";
import { bindingsOf, contextsOf, namesBeside } from "../../meaning/index.ts";
import type { Rule } from "../../rule.ts";
import { textsOf } from "../../values/index.ts";
import { routeOf } from "../reading.ts";

function readsOf({ expression, children }: Field): string[] {
  return expression?.reads.map(([root = ""]) => root) ?? [...(children?.values() ?? [])].flatMap(readsOf);
}

/** A binding takes no name that is already in scope, and does not read itself. Base language: CEL; CEL functions. */
export const bindingsAreUsable: Rule = {
  clauses: ["functions.resolve.reserved", "functions.resolve.reserved-binding"],
  code: "BINDING_NAME_RESERVED",
  of: "resource",
  *check(resource) {
    const sources = new Set([...contextsOf(resource)].flatMap((context) => textsOf(context["x-telo-bindings-from"])));
    if (sources.size > 1) {
      const message = `${resource.kindName} takes bindings from more than one field: ${[...sources].join(", ")}`;
      yield { place: resource.at("kind"), code: "BINDING_FIELD_AMBIGUOUS", message };
    }
    const bindings = bindingsOf(resource);
    if (bindings.size === 0) return;
    const usable = new Map(bindings);
    for (const [name, field] of bindings) {
      if (!resource.module.names.has(name) && !namesBeside(field).includes(name)) continue;
      usable.delete(name);
      const place = { ...resource.at(...field.path), isKey: true };
      yield { place, message: `'${name}' already has a meaning here, so no binding may take it` };
    }
    const { loops } = sortByEdges([...usable.values()], (field) =>
      readsOf(field).flatMap((name) => usable.get(name) ?? []),
    );
    for (const loop of loops) {
      const route = routeOf(loop.map(({ path }) => ({ name: String(path.at(-1)) })));
      const place = resource.at(...(loop[0]?.path ?? []));
      yield { place, code: "BINDING_CYCLE", message: `a binding reads itself: ${route}` };
    }
  },
};
