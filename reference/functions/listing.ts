import { lookUpResource, type Module, Reference, type Resource } from "../manifest/index.ts";
import { type Declared, signatureOf } from "../meaning/index.ts";
import { typesOf, valueTypeOf } from "../schema/index.ts";
import { listOf, recordOf, textOf } from "../values/index.ts";
import { namesIn, traitsOfFunction } from "./determinism.ts";

export interface ListedFunction {
  readonly name: string;
  readonly signature: string;
  readonly description?: string;
  readonly deterministic: boolean;
  readonly hostBacked: boolean;
  readonly nondeterministicVia: readonly string[];
  readonly hostBackedVia: readonly string[];
}

function typeName(declared: Declared | undefined): string {
  if (declared === undefined) return "any";
  const { schema, written, nullable } = declared;
  const pointer = textOf(recordOf(written.schema).$ref)?.split("/").at(-1);
  const name = written.schema instanceof Reference ? written.schema.target : (pointer ?? valueTypeOf(schema)?.name);
  const names = name === undefined ? (typesOf(schema) ?? ["any"]) : [name];
  return [...new Set([...names, ...(nullable ? ["null"] : [])])].join(" | ");
}

function describe(name: string, resource: Resource | undefined): ListedFunction[] {
  const signature = resource && signatureOf(resource);
  if (resource === undefined || signature === undefined) return [];
  const parameters = signature.parameters.map((one) => `${one.name}${one.optional ? "?" : ""}: ${typeName(one)}`);
  const { nondeterministic, hostBacked } = traitsOfFunction(resource, name);
  return [
    {
      name,
      signature: `${name}(${parameters.join(", ")}): ${typeName(signature.result)}`,
      description: [resource.metadata, resource.kind?.document.metadata]
        .map((metadata) => textOf(recordOf(metadata).description))
        .find(Boolean),
      deterministic: nondeterministic === undefined,
      hostBacked: hostBacked !== undefined,
      nondeterministicVia: namesIn(nondeterministic),
      hostBackedVia: namesIn(hostBacked),
    },
  ];
}

/** What an import may offer: its own declarations in their order, and then what it passes on. */
function offeredBy(library: Module): Set<string> {
  const exported = listOf(recordOf(library.document.exports).resources).map(String);
  return new Set([...library.block.named.keys(), ...exported.map((name) => name.slice(name.indexOf(".") + 1))]);
}

/** The functions that a module can call: its own, and then those of each import, by alias. */
export function listFunctions(module: Module): ListedFunction[] {
  const imported = [...module.imports.keys()].sort().flatMap((alias) => {
    const library = module.imports.get(alias)?.module;
    return [...(library ? offeredBy(library) : [])].map((name) => `${alias}.${name}`);
  });
  const names = [...[...module.block.named.keys()].map((name) => `Self.${name}`), ...imported];
  return names.flatMap((name) => describe(name, lookUpResource(module, name).found));
}
