import type { LogScope } from "../../logging/index.ts";
import { type Import, type Kind, lookUpKind, type Module } from "../../manifest/index.ts";
import type { Provision } from "../../needs/index.ts";
import type { Values } from "../../values/index.ts";
import type { ApplicationState } from "./application-state.ts";
import type { Cell } from "./cell.ts";
import { waitingFor } from "./failures.ts";
import { Scope } from "./scope.ts";

/** What a module was given: by the environment for an application, and by its importer for a library. */
export interface ModuleInputs {
  readonly variables: Values;
  readonly secrets: Values;
  readonly ports?: Values;
}

/** Where the needs of a library stand, and what its import gave them. */
interface NeedsGiven {
  readonly path: readonly string[];
  readonly needs: ReadonlyMap<string, Provision>;
}

/** One instance of a module: the application, one import of an isolated library, or a shared library. */
export class ModuleInstance {
  readonly application: ApplicationState;
  /** A reload replaces the root's. */
  module: Module;
  readonly inputs: ModuleInputs;
  /** What the path of each of its needs begins with. */
  readonly path: readonly string[];
  /** The needs that its import supplied. */
  readonly supplied: ReadonlyMap<string, Provision>;
  readonly log: LogScope;
  readonly scope: Scope;
  /** The function that each qualified name of a call is bound to. */
  readonly callees = new Map<string, Cell>();

  constructor(application: ApplicationState, module: Module, inputs: ModuleInputs, log: LogScope, origin?: NeedsGiven) {
    this.application = application;
    this.module = module;
    this.inputs = inputs;
    this.path = origin?.path ?? [];
    this.supplied = origin?.needs ?? new Map();
    this.log = log;
    this.scope = new Scope(this, module.block);
  }

  /** The library at the end of a chain of imports, once each of them has initialized. */
  reach(through: readonly Import[]): ModuleInstance | undefined {
    let instance: ModuleInstance | undefined = this;
    for (const { alias } of through) instance = instance?.scope.cells.get(alias)?.library;
    return instance;
  }

  /** A kind as this module spells it, with the module instance in which its body and its `extends` are read. */
  kindNamed(written: string): { kind: Kind; definedIn: ModuleInstance } {
    const { found, through } = lookUpKind(this.module, written);
    if (found === undefined) throw new Error(`no kind is known as '${written}'`);
    // A need type has no body to read, and its library may be waiting for a fulfilment of it.
    const definedIn = found.form === "need-type" ? this : this.reach(through);
    if (definedIn === undefined) throw waitingFor(through[0]?.alias ?? written, true);
    return { kind: found, definedIn };
  }
}
