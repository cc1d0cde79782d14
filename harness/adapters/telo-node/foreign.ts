import { runInNewContext } from "node:vm";
import { foreignProbe } from "../../probes/index.ts";

/** What the kernel takes from an addon that Telo's Rust SDK built. */
interface Addon {
  createFunction(configJson: string): { callFrame(argumentsFrame: string): string; destroy(): void };
}

/** The `Foreign` probe as such an addon. Its code shares no class and no global with the kernel. */
export function foreignAddon(report: (resource: string, event: string, frameText: string) => void): Addon {
  const isolated = runInNewContext(`(${foreignProbe})`) as typeof foreignProbe;
  return {
    createFunction(configJson): ReturnType<Addon["createFunction"]> {
      const { name } = JSON.parse(configJson).metadata;
      const instance = isolated((event, frameText) => report(name, event, frameText)).create(configJson);
      return {
        destroy: instance.destroy,
        callFrame(argumentsFrame): string {
          let answer: string;
          try {
            answer = instance.call(argumentsFrame);
          } catch (panic) {
            throw controllerError("ERR_CONTROLLER_PANIC", (panic as Error).message);
          }
          const { ok, error } = JSON.parse(answer);
          if (error) throw controllerError(error.code, error.message);
          return JSON.stringify(ok);
        },
      };
    },
  };
}

/** The mark tells the kernel that the error is the controller's own, and not the bridge's. */
function controllerError(code: string | undefined, message: string): Error {
  return Object.assign(new Error(message), code === undefined ? {} : { code, teloControllerError: true });
}
