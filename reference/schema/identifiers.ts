import { childEntries, isRecord, type Path, textOf } from "../values/index.ts";
import { MAP_KEYWORDS, NESTING_KEYWORDS } from "./keywords.ts";

/** A part of a document, as it was written. */
export interface Part {
  readonly raw: unknown;
  readonly path: Path;
}

/** The address of a document that states none. Nothing is ever fetched from an address. */
const UNNAMED = "schema://document/";
const DATA_KEYWORDS = ["const", "enum", "default", "examples"];

/** A reference as an address and a fragment, or undefined where it is none. */
function absolute(reference: string, base: string): [address: string, fragment: string] | undefined {
  const [relative = "", ...fragment] = reference.split("#");
  try {
    return [relative === "" ? base : new URL(relative, base).href, decodeURIComponent(fragment.join("#"))];
  } catch {
    return undefined;
  }
}

/** The plain names that a node goes by: the fragment of its `$id`, and its `$anchor`. */
export function anchorsOf({ $id, $anchor }: Readonly<Record<string, unknown>>): string[] {
  return [absolute(textOf($id) ?? "", UNNAMED)?.[1], textOf($anchor)].filter((name): name is string => Boolean(name));
}

/** What the `$id`s of one document name (JSON Schema draft-07, core §8). */
export class Identifiers {
  /** Each pair of parts that claim one name. */
  readonly clashes: [first: Part, second: Part][] = [];
  readonly #named = new Map<string, Part>();
  readonly #bases = new Map<unknown, string>();

  constructor(document: unknown) {
    const root = { raw: document, path: [] };
    this.#named.set(`${UNNAMED}#`, root);
    const schemas: [Part, string][] = [[root, UNNAMED]];
    // What an unknown keyword holds may be meant as schemas, but takes no name from those that surely are.
    const others: [Part, string][] = [];
    for (const queue of [schemas, others]) {
      for (const [part, outer] of queue) {
        const base = this.#enter(part, outer, queue === schemas);
        if (base === undefined) continue;
        for (const [keyword, held] of childEntries(part.raw)) {
          if (typeof held !== "object" || DATA_KEYWORDS.includes(keyword as string)) continue;
          const path = [...part.path, keyword];
          const into = NESTING_KEYWORDS.has(keyword as string) ? queue : others;
          if (!Array.isArray(held) && !MAP_KEYWORDS.includes(keyword as string)) into.push([{ raw: held, path }, base]);
          else for (const [key, raw] of childEntries(held)) into.push([{ raw, path: [...path, key] }, base]);
        }
      }
    }
  }

  /** The address that references in a part start from, unless it is no mapping or has been entered before. */
  #enter(part: Part, outer: string, isSchema: boolean): string | undefined {
    const { raw } = part;
    if (!isRecord(raw) || this.#bases.has(raw)) return undefined;
    const base = absolute(textOf(raw.$id) ?? "", outer)?.[0] ?? outer;
    this.#bases.set(raw, base);
    for (const fragment of [...(base === outer ? [] : [""]), ...anchorsOf(raw)]) {
      const first = this.#named.get(`${base}#${fragment}`);
      if (first === undefined) this.#named.set(`${base}#${fragment}`, part);
      else if (isSchema) this.clashes.push([first, part]);
    }
    return base;
  }

  /** The address and the fragment that a reference comes to, written in a part of the document. */
  locate(reference: string, holder: unknown): [address: string, fragment: string] | undefined {
    return absolute(reference, this.#bases.get(holder) ?? UNNAMED);
  }

  find(address: string, anchor = ""): Part | undefined {
    return this.#named.get(`${address}#${anchor}`);
  }
}
