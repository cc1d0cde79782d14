import { CallStack } from "../../functions/index.ts";
import type { Module } from "../../manifest/index.ts";
import type { Provision } from "../../needs/index.ts";
import type { Values } from "../../values/index.ts";
import { type DispatchContext, dispatchContext } from "./cancellation.ts";
import type { Cell } from "./cell.ts";
import { EnteredScopes } from "./entered-scopes.ts";
import type { Guards } from "./guards.ts";
import type { Host } from "./host.ts";
import type { ModuleInstance } from "./module-instance.ts";
import type { Scope } from "./scope.ts";

/** Everything that an import hands its library, after decoding. */
export interface Handover {
  readonly variables: Values;
  readonly secrets: Values;
  readonly resources: Readonly<Record<string, Cell>>;
  readonly needs: Values;
}

/** What all the parts of one running application share. */
export abstract class ApplicationState {
  abstract readonly root: ModuleInstance;
  readonly host: Host;
  readonly guards: Guards;
  /** The environment that controllers see: it lacks the variables of needs. */
  readonly env: Host["env"];
  /** What was read at load for the needs that nobody supplies, by `provisionKey`. */
  readonly provisions: ReadonlyMap<string, Provision>;
  /** What each shared library was first given. One that failed is not tried again at each import. */
  readonly shared = new Map<Module, { library: ModuleInstance; supply: Handover } | "failed">();
  /** The resources that a controller reached by name, along no edge that the manifest shows. */
  readonly fetchedByName = new Set<Cell>();
  /** A controller registers once, however many resources it creates. */
  readonly registered = new Set<object>();
  /** The application stays open until each of these has settled. */
  readonly holds = new Set<Promise<void>>();
  readonly entered = new EnteredScopes();
  readonly functionCalls = new CallStack();
  readonly neverCancelled: DispatchContext = dispatchContext(new AbortController().signal);
  dispatchDepth = 0;
  exitStatus = 0;
  /** Whether it has initialized once. What is created afterwards may be created again at each call. */
  isStarted = false;

  constructor(host: Host, guards: Guards, provisions: ApplicationState["provisions"], hidden: ReadonlySet<string>) {
    this.host = host;
    this.guards = guards;
    this.provisions = provisions;
    this.env = Object.fromEntries(Object.entries(host.env).filter(([name]) => !hidden.has(name)));
  }

  /** Creates what waits in a scope. An import, a template and a scope hold resources, so creation recurses by this. */
  abstract populate(scope: Scope): Promise<void>;
}
