// How the double reads manifests and loads controllers, addons among them.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { foreignController } from "../../../../reference/kernel/index.ts";
import { diskFiles, type Files, Loader, type Module } from "../../../../reference/manifest/index.ts";

interface Addon {
  createFunction(configJson: string): { callFrame(frame: string): string; destroy(): void };
}

const loader = new Loader();

/** The reference loads only `js` controllers, so an addon is passed off as one, and known again by its file. */
export const files: Files = {
  ...diskFiles,
  text: (path) =>
    diskFiles.text(path).replace(/pkg:telo\/local\/napi\?path=([^#]*)/g, "pkg:telo/local/js?path=$1.napi"),
};

export function loadModule(file: string): Module {
  const module = loader.load(file, files);
  if (module === undefined) throw Object.assign(new Error(`there is no file ${file}`), { code: "ENOENT" });
  return module;
}

export async function importModule(path: string): Promise<Record<string, unknown>> {
  if (!path.endsWith(".napi")) return import(pathToFileURL(path).href);
  const entries: Record<string, Addon> = createRequire(import.meta.url)(path.replace(/\.napi$/, ""));
  return Object.fromEntries(Object.entries(entries).map(([name, addon]) => [name, controllerOf(addon)]));
}

function controllerOf(addon: Addon): unknown {
  return foreignController({
    create(configJson) {
      const instance = addon.createFunction(configJson);
      return {
        destroy: () => instance.destroy(),
        call(frame): string {
          try {
            return `{"ok":${instance.callFrame(frame)}}`;
          } catch (thrown) {
            const { code, message, teloControllerError } = thrown as Record<string, unknown>;
            return JSON.stringify({ error: { code: teloControllerError === true ? code : undefined, message } });
          }
        },
      };
    },
  });
}
