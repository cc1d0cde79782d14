import { freezeCollection, freezeSubject } from "../values/index.ts";
import type { Resource } from "./resource.ts";

/** Declarations that are created together and see each other: a module, a scope or a template body. */
export class Block {
  readonly outer: Block | undefined;
  /** Every named declaration, in order. `named` holds the first of each name. */
  readonly declared: Resource[] = [];
  readonly named = new Map<string, Resource>();

  constructor(outer?: Block) {
    this.outer = outer;
  }

  add(resource: Resource): void {
    this.declared.push(resource);
    if (!this.named.has(resource.name)) this.named.set(resource.name, resource);
  }

  /** A declaration names its block, so the block is made first, and frozen once all have been added. */
  close(): void {
    Object.freeze(this.declared);
    freezeCollection(this.named);
    freezeSubject(this);
  }

  /** The nearest declaration of a name: an inner one shadows an outer. */
  find(name: string): Resource | undefined {
    return this.named.get(name) ?? this.outer?.find(name);
  }
}
