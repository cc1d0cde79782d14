// Modules that are only checked, each large in one feature.
import { documents, type Files, times } from "./files.ts";

const APPLICATION = "kind: Telo.Application\nmetadata: { name: App }";

/** Typed functions, each calling the one before. */
export function functions(count: number): Files {
  const declared = times(
    count,
    (index) => `kind: Telo.Function
metadata: { name: step${index} }
params: [{ name: amount, schema: { type: integer } }]
returns: { schema: { type: integer } }
body: !cel "${index === 0 ? "amount" : `Self.step${index - 1}(amount)`} + ${index}"`,
  );
  return { "telo.yaml": documents(APPLICATION, declared) };
}

const NEEDS_EACH = 5;

/** A binary tree of libraries, each with five needs that reach the application. */
export function needs(count: number): Files {
  const libraries = count / NEEDS_EACH;
  const entries = times(NEEDS_EACH, (index) => `store${index}: { kind: Types.Store }`);
  const hosts = times(NEEDS_EACH, (index) => `!cel "resources.store${index}.host"`);
  const tree = times(libraries, (index) => {
    const children = [2 * index + 1, 2 * index + 2].filter((child) => child < libraries);
    const imports = ["Types: ./types.yaml", ...children.map((child) => `Part${child}: ./part${child}.yaml`)];
    const text = documents(
      `kind: Telo.Library
metadata: { name: Part${index} }
imports: { ${imports.join(", ")} }
needs: { ${entries.join(", ")} }`,
      `kind: Types.Client\nmetadata: { name: client }\nhosts: [${hosts.join(", ")}]`,
    );
    return [`part${index}.yaml`, text];
  });
  return {
    ...Object.fromEntries(tree),
    "types.yaml": documents(
      "kind: Telo.Library\nmetadata: { name: Types }\nexports: { kinds: [Store, Client] }",
      "kind: Telo.NeedType\nmetadata: { name: Store }\nfields: { host: { type: string } }\nrequired: [host]",
      provider("Client", "{ type: object, properties: { hosts: { type: array, items: { type: string } } } }"),
    ),
    "telo.yaml": documents(`${APPLICATION}\nimports: { Root: ./part0.yaml }`),
  };
}

const PAGE =
  '{ type: object, properties: { labels: { type: array, items: { $ref: "telo://manifest#/$defs/Text" } } } }';

function page(count: number): string {
  return `kind: Self.Page\nmetadata: { name: page }\nlabels:\n${times(count, (index) => `  - Shelf ${index}`).join("\n")}`;
}

/** One catalog, and a resource that shows each of its texts. */
export function catalog(count: number): Files {
  const entries = times(count, (index) => `  - { text: "Shelf ${index}", translation: "Półka ${index}" }`);
  return {
    "telo.yaml": documents(
      "kind: Telo.Library\nmetadata: { name: Pages }\nlang: en",
      provider("Catalog", '{ $ref: "telo://manifest#/$defs/TextCatalog" }'),
      provider("Page", PAGE),
      `kind: Self.Catalog\nmetadata: { name: polish }\nlang: pl\ntexts:\n${entries.join("\n")}`,
      page(count),
    ),
  };
}

function provider(name: string, schema: string): string {
  return `kind: Telo.Definition
metadata: { name: ${name} }
capability: Telo.Provider
schema: ${schema}
controllers: ["pkg:telo/local/js?path=./controllers.mjs#${name}"]`;
}

/** Kinds that each extend the one before and add a field, and a resource of the last. */
export function extendsChain(count: number): Files {
  const heirs = times(count - 1, (index) => {
    const schema = `\nschema: { properties: { field${index}: { type: string } } }`;
    return `kind: Telo.Definition\nmetadata: { name: Heir${index + 1} }\nextends: Self.Heir${index}${schema}`;
  });
  const last = `kind: Self.Heir${count - 1}\nmetadata: { name: last }`;
  return { "telo.yaml": documents(APPLICATION, provider("Heir0", "{ type: object }"), heirs, last) };
}

/** Catalog sets that each gather the one before and one more catalog. */
export function nestedSets(count: number): Files {
  const members = "{ x-telo-ref: { kind: Telo.Provider, use: dependency } }";
  const sets = times(count, (index) => [
    `kind: Self.Catalog
metadata: { name: polish${index} }
lang: pl
texts: [{ text: "Shelf ${index}", translation: "Półka ${index}" }]`,
    `kind: Self.Set\nmetadata: { name: set${index} }\nof: [${index > 0 ? `!ref set${index - 1}, ` : ""}!ref polish${index}]`,
  ]);
  return {
    "telo.yaml": documents(
      APPLICATION,
      provider("Catalog", '{ $ref: "telo://manifest#/$defs/TextCatalog" }'),
      provider(
        "Set",
        `{ type: object, properties: { of: { type: array, x-telo-text-catalog-set: true, items: ${members} } } }`,
      ),
      provider("Page", PAGE),
      sets.flat(),
      page(count),
    ),
  };
}
