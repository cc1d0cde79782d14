import { type Block, membersOf, type Resource } from "../../manifest/index.ts";
import { Cell } from "./cell.ts";
import type { ModuleInstance } from "./module-instance.ts";

/** One creation of a block: a module instance, a run of a scope, or the body of one template instance. */
export class Scope {
  readonly moduleInstance: ModuleInstance;
  readonly block: Block;
  readonly outer: Scope | undefined;
  /** The resource that `self` reads. */
  readonly self: Cell | undefined;
  /** By each declaration's key. A resource input holds its supplier's cell. */
  readonly cells = new Map<string, Cell>();
  /** The cells that it owns, in the order in which they initialized. */
  readonly created: Cell[] = [];

  constructor(moduleInstance: ModuleInstance, block: Block, outer?: Scope, self: Cell | undefined = outer?.self) {
    this.moduleInstance = moduleInstance;
    this.block = block;
    this.outer = outer;
    this.self = self;
    // A resource that outlived a reload still has its blocks in the module as it was.
    for (const member of membersOf(block, block.declared[0]?.module ?? moduleInstance.module)) {
      if (member.home !== "input" && !this.cells.has(member.key)) this.cells.set(member.key, new Cell(member, this));
    }
  }

  /** A module's own declarations are found by name, so that a reference still holds after they are reloaded. */
  cellOf(declaration: Resource): Cell | undefined {
    if (declaration.block.outer === undefined) return this.moduleInstance.scope.cells.get(declaration.key);
    return this.block === declaration.block ? this.cells.get(declaration.key) : this.outer?.cellOf(declaration);
  }

  /** The run of an inner block that the code now running has entered from here, or else this scope. */
  entered(block: Block): Scope {
    const { scopes } = this.moduleInstance.application.entered;
    return scopes.find((run) => run.block === block && run.outer === this) ?? this;
  }

  /** The nearest cell of a name. */
  find(name: string): Cell | undefined {
    return this.cells.get(name) ?? this.outer?.find(name);
  }
}
