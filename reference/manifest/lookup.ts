import { listOf, recordOf, textOf, textsOf } from "../values/index.ts";
import type { Block } from "./block.ts";
import type { Field } from "./fields.ts";
import type { Kind } from "./kind.ts";
import type { Import, Module } from "./module.ts";
import type { Resource } from "./resource.ts";

/** What a name comes to, and the imports crossed to get there, outermost first. */
export interface Lookup<Found> {
  readonly found?: Found;
  readonly through: readonly Import[];
  /** `unknown`: the name goes through an import that was not followed, so it may well be right. */
  readonly missing?: "undeclared" | "not-exported" | "unknown";
}

function split(name: string): [prefix: string | undefined, rest: string] {
  const dot = name.indexOf(".");
  return dot < 0 ? [undefined, name] : [name.slice(0, dot), name.slice(dot + 1)];
}

function answer<Found>(found: Found | undefined, through: readonly Import[] = []): Lookup<Found> {
  return found === undefined ? { missing: "undeclared", through } : { found, through };
}

function unfollowed<Found>(module: Module, name: string): Lookup<Found> {
  return { missing: module.unfollowed.has(name) ? "unknown" : "undeclared", through: [] };
}

function exported<Found>(
  importer: Module,
  alias: string,
  name: string,
  list: "kinds" | "resources",
  own: (module: Module, name: string) => Found | undefined,
): Lookup<Found> {
  const entry = importer.imports.get(alias);
  if (entry === undefined) return unfollowed(importer, alias);
  const library = entry.module;
  const through = [entry];
  if (library === undefined || library.name === "") return { missing: "unknown", through };

  const written = recordOf(library.document.exports)[list];
  const declared = own(library, name);
  if (list === "kinds" && written === undefined) return answer(declared, through);
  for (const item of textsOf(listOf(written))) {
    const [prefix, rest] = split(item);
    if (rest !== name) continue;
    if (prefix === undefined || prefix === "Self") return answer(declared, through);
    const further = exported(library, prefix, name, list, own);
    return { ...further, through: [entry, ...further.through] };
  }
  return { missing: declared === undefined ? "undeclared" : "not-exported", through };
}

/** Resolves `Alias.Kind`, `Self.Kind` or `Telo.Kind` as a module spells it. */
export function lookUpKind(module: Module, written: string): Lookup<Kind> {
  const [prefix, name] = split(written);
  if (prefix === "Telo") return answer(module.builtIn.kinds.get(name));
  if (prefix === "Self") return module.kinds.has(name) ? answer(module.kinds.get(name)) : unfollowed(module, name);
  if (prefix === undefined) return answer<Kind>(undefined);
  if (prefix === module.name && !module.imports.has(prefix)) return answer(module.kinds.get(name));
  return exported(module, prefix, name, "kinds", (library, kind) => library.kinds.get(kind));
}

function ownResource(block: Block, name: string): Resource | undefined {
  const found = block.find(name);
  return found?.home === "import" ? undefined : found;
}

/** Resolves `name`, `Self.name` or `Alias.name`. Only a bare name sees the declarations of an inner block. */
export function lookUpResource(module: Module, written: string, block: Block = module.block): Lookup<Resource> {
  const [prefix, name] = split(written);
  if (prefix === undefined) return answer(ownResource(block, name));
  if (prefix === "Self" || (prefix === module.name && !module.imports.has(prefix))) {
    return answer(ownResource(module.block, name));
  }
  return exported(module, prefix, name, "resources", (library, resource) => ownResource(library.block, resource));
}

/** The declaration that a field names with `!ref` or holds inline. */
export function targetOf({ referent, inline, resource, block }: Field): Lookup<Resource> {
  if (referent !== undefined) return lookUpResource(resource.module, referent, block);
  return inline ? answer(inline) : { missing: "unknown", through: [] };
}

/** Whether a name leads into a remote module that no cache holds, or through an import that is not followed. */
export function isOutOfSight({ missing, through }: Lookup<unknown>): boolean {
  return missing === "unknown" && (through.at(-1)?.problem ?? "remote") === "remote" && !through.at(-1)?.module;
}

/** The same of a kind's name, or of the `extends` that ends its chain. */
export function isUncached(module: Module, written: string): boolean {
  const lookup = lookUpKind(module, written);
  const last = lookup.found?.chain.at(-1);
  return isOutOfSight(last ? lookUpKind(last.module, textOf(last.document.extends) ?? "") : lookup);
}
