import { linkIn, type Module, type Type } from "../../manifest/index.ts";
import { ANY, closedOver, type Schema, TEXT } from "../../schema/index.ts";
import { derived, recordOf } from "../../values/index.ts";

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
  const inputType = (entry: unknown): Schema => inputTypeOf(module, entry).schema;
  const roots = new Map<string, Schema>(INPUT_BLOCKS.map((key) => [key, block(key, inputType)]));
  if (module.isApplication) roots.set("ports", block("ports", portType));
  const metadata = block("metadata", (value) => (typeof value === "string" ? TEXT : ANY));
  return roots.set("module", metadata);
});
