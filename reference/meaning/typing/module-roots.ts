import { linkIn, type Module, recordOf, type Type } from "../../manifest/index.ts";
import { ANY, closedOver, type Schema, TEXT } from "../../schema/index.ts";
import { derived } from "../../values/index.ts";

export const INPUT_BLOCKS = ["variables", "secrets"] as const;

/** What an entry of `variables` or `secrets` declares. The keys that bind it mean nothing to a schema. */
export function inputTypeOf(module: Module, entry: unknown): Type {
  return linkIn(module, recordOf(entry));
}

function portType(entry: unknown): Schema {
  return { type: "integer", "x-telo-type": recordOf(entry).protocol === "udp" ? "Telo.UdpPort" : "Telo.TcpPort" };
}

/** The roots that every expression of a module sees, but for `resources`. */
export const moduleRoots: (module: Module) => ReadonlyMap<string, Schema> = derived((module) => {
  const block = (key: string, type: (entry: unknown) => Schema): Schema =>
    closedOver(Object.entries(recordOf(module.document[key])).map(([name, entry]) => [name, type(entry)]));
  const roots = new Map<string, Schema>();
  for (const key of INPUT_BLOCKS) {
    roots.set(
      key,
      block(key, (entry) => inputTypeOf(module, entry).schema),
    );
  }
  if (module.isApplication) roots.set("ports", block("ports", portType));
  return roots.set(
    "module",
    block("metadata", (value) => (typeof value === "string" ? TEXT : ANY)),
  );
});
