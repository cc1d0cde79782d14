import type { Expression } from "../../cel/index.ts";
import { type Block, type Kind, linkIn, lookUpResource, type Module, type Resource } from "../../manifest/index.ts";
import { ANY, closedOver, mergeLineage, orNull, type Schema } from "../../schema/index.ts";
import { derived, recordOf, textsOf } from "../../values/index.ts";
import { moduleRoots } from "./module-roots.ts";

/** A function publishes nothing. Clauses: functions.call.not-a-value. */
export function isReadable(resource: Resource | undefined): resource is Resource {
  return resource !== undefined && resource.kind?.capability !== "Telo.Callable";
}

function declaresStatus({ document }: Kind): boolean {
  return document.status !== undefined;
}

/** What the resources of a kind report. Unlike a contract, it adds to that of each ancestor. */
export const statusOf: (kind: Kind) => Schema | undefined = derived((kind) => {
  const declaring = kind.allThat(declaresStatus).reverse();
  const schemas = declaring.map(({ module, document }) => linkIn(module, document.status).schema);
  return schemas.length > 0 ? mergeLineage(schemas) : undefined;
});

/** The type of `resources.<name>`. */
const readingOf: (resource: Resource) => Schema = derived(({ home, kind, module, name, values }) => {
  if (home === "import") {
    const library = module.imports.get(name)?.module;
    return library?.name ? exportsOf(library) : ANY;
  }
  if (kind?.form === "need-type") {
    const fields = kind.schema.properties?.fields ?? ANY;
    return home === "need" && values.optional === true ? orNull(fields) : fields;
  }
  const status = kind && statusOf(kind);
  return status ? { properties: { status }, additionalProperties: ANY } : ANY;
});

const exportsOf: (library: Module) => Schema = derived((library) => {
  const members = new Map<string, Schema>([["variables", moduleRoots(library).get("variables") ?? ANY]]);
  for (const written of textsOf(recordOf(library.document.exports).resources)) {
    const { found } = lookUpResource(library, written);
    if (found === undefined) members.set(written.slice(written.indexOf(".") + 1), ANY);
    else if (isReadable(found)) members.set(found.name, readingOf(found));
  }
  return closedOver(members);
});

const everyReading: (block: Block) => Schema = derived((block) =>
  closedOver([
    ...Object.entries((block.outer && everyReading(block.outer).properties) ?? {}),
    ...[...block.named.values()].filter(isReadable).map((resource) => [resource.name, readingOf(resource)] as const),
  ]),
);

/** The type of `resources`. A module may have many inner blocks, so one lists every name only where a read misses. */
export function resourcesRoot(block: Block, expression: Expression): Schema {
  if (block.outer === undefined) return everyReading(block);
  const members: [string, Schema][] = [];
  for (const [root, name] of expression.reads) {
    if (root !== "resources") continue;
    const found = name === undefined ? undefined : block.find(name);
    if (!isReadable(found)) return everyReading(block);
    members.push([found.name, readingOf(found)]);
  }
  return closedOver(members);
}
