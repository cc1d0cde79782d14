import { lookUpResource, type Module } from "../manifest/index.ts";
import { conceal } from "../needs/index.ts";
import { TeloError } from "../values/index.ts";
import { configure } from "./configuring/configuration.ts";
import { populate } from "./creating/creation.ts";
import { initialize } from "./creating/imports.ts";
import { invoke, provide } from "./dispatching/dispatch.ts";
import { runTargets } from "./dispatching/steps.ts";
import { openLog } from "./loading/log-settings.ts";
import type { RootProvisions } from "./loading/need-environment.ts";
import {
  ApplicationState,
  Cell,
  type Guards,
  type Host,
  type ModuleInputs,
  ModuleInstance,
  ResolvedRef,
  type Scope,
} from "./state/index.ts";
import { tearDown } from "./teardown/teardown.ts";

/** A loaded application, from its initialization to its teardown. */
export class Application extends ApplicationState {
  readonly root: ModuleInstance;
  #targets: unknown;

  constructor(module: Module, inputs: ModuleInputs, needs: RootProvisions, host: Host, guards: Guards) {
    super(host, guards, needs.provisions, new Set(needs.variables));
    this.root = new ModuleInstance(this, module, inputs, openLog(module, inputs, host));
    for (const provision of needs.provisions.values()) conceal(this.root.log, provision);
  }

  populate(scope: Scope): Promise<void> {
    return populate(scope);
  }

  /** Creates whatever is waiting, and then reads the targets. */
  async initialize(): Promise<void> {
    await initialize(this.root);
    const header = new Cell(this.root.module.header, this.root.scope);
    configure(header);
    this.#targets = header.values.targets;
    this.isStarted = true;
  }

  runTargets(): Promise<void> {
    return runTargets(this.#targets);
  }

  async invoke(name: string, inputs: unknown): Promise<unknown> {
    return invoke(this.resource(name), inputs);
  }

  async provide(name: string): Promise<unknown> {
    return provide(this.resource(name));
  }

  stop(): Promise<void> {
    return tearDown(this.root.scope);
  }

  /** Resolves once no resource holds the application open. */
  async idle(): Promise<void> {
    while (this.holds.size > 0) await Promise.all(this.holds);
  }

  /** A resource of the application, or with `Alias.name` one that an import exports. */
  resource(name: string): Cell {
    const { found, through } = lookUpResource(this.root.module, name);
    const cell = found && new ResolvedRef(found, through, this.root.scope).find();
    if (cell === undefined)
      throw new TeloError("ERR_RESOURCE_NOT_FOUND", `the application has no resource named '${name}'`);
    return cell;
  }
}
