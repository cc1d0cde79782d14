import type { Block } from "../../manifest/index.ts";
import { TeloError } from "../../values/index.ts";
import { run } from "../dispatching/dispatch.ts";
import { type Cell, type Instance, Scope } from "../state/index.ts";
import { tearDown, withdraw } from "../teardown/teardown.ts";

/** One run of a scope, as the controller that entered it sees it. */
interface RunningScope {
  getInstance(name: string): Instance | undefined;
  run(name: string): Promise<void>;
}

function running(scope: Scope): RunningScope {
  const cellOf = (name: string): Cell => {
    const cell = scope.find(name);
    if (cell === undefined) throw new TeloError("ERR_RESOURCE_NOT_FOUND", `the scope has no resource named '${name}'`);
    return cell;
  };
  return { getInstance: (name) => cellOf(name).instance, run: async (name) => run(cellOf(name)) };
}

/** What a controller finds at an `x-telo-scope` field. Each run creates the declarations anew, and tears them down. */
export class ScopeHandle {
  readonly #block: Block;
  readonly #outer: Scope;

  constructor(block: Block, outer: Scope) {
    this.#block = block;
    this.#outer = outer;
  }

  /** The scoped declaration of a name, within a run. */
  cellNamed(name: string): Cell | undefined {
    const declaration = this.#block.named.get(name);
    return declaration && this.#outer.entered(this.#block).cellOf(declaration);
  }

  async run<Result>(body: (scope: RunningScope) => Promise<Result>): Promise<Result> {
    const scope = new Scope(this.#outer.moduleInstance, this.#block, this.#outer);
    let result: Result;
    try {
      await scope.moduleInstance.application.populate(scope);
      result = await scope.moduleInstance.application.entered.within(scope, () => body(running(scope)));
    } catch (error) {
      await withdraw(scope);
      throw error;
    }
    await tearDown(scope);
    return result;
  }
}
