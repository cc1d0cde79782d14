import type { Kind, Place } from "../manifest/index.ts";
import { type Configuration, findSites, plainConfiguration, reachOf } from "../meaning/index.ts";
import { derived } from "../values/index.ts";
import { kindSchemas } from "./schemas.ts";

/** The defaults that a kind writes at or above a text, in its schema and in its parameters. */
export const textDefaultsOf: (kind: Kind) => readonly (Configuration & { readonly place: Place })[] = derived((kind) =>
  kindSchemas(kind).flatMap(({ nodes, placeOf }) =>
    [...nodes]
      .filter(([node]) => node.default !== undefined && reachOf(node).text)
      .map(([node, path]) => ({
        ...plainConfiguration(node.default, findSites([node], node.default), { module: kind.module, computed: false }),
        place: placeOf([...path, "default"]),
      })),
  ),
);
