import { resolve } from "node:path";
import { unescape as decoded } from "node:querystring";
import type { Kind } from "../../manifest/index.ts";
import { messageOf, TeloError, textsOf } from "../../values/index.ts";
import type { Host, Instance, Rehearsal } from "../state/index.ts";

export interface Controller {
  register?(context: unknown): unknown;
  create(resource: unknown, context: unknown): Instance | null | Promise<Instance | null>;
}

const LOCAL_JS = /^pkg:telo\/local\/js\?([^#]*)(?:#(.*))?$/;

/** The first of a kind's controllers that is a local ES module: its path as written and in full, and its export. */
function localController(kind: Kind): { written: string; path: string; name?: string; hasSource: boolean } | undefined {
  const [, query = "", name] =
    textsOf(kind.document.controllers)
      .map((url) => LOCAL_JS.exec(url))
      .find(Boolean) ?? [];
  const written = /(?:^|&)path=([^&]+)/.exec(query)?.[1];
  if (written === undefined) return undefined;
  const path = resolve(kind.module.directory, decoded(written));
  return { written, path, name, hasSource: /(^|&)local_path=/.test(query) };
}

/** What a rehearsal has in place of a controller's instance. It notes a controller that no runtime could find. */
export function understudy(kind: Kind, { files, rehearsal }: Host): { call(): never } {
  const { unbuilt } = rehearsal as Rehearsal;
  const local = localController(kind);
  const candidates = textsOf(kind.document.controllers).length;
  if (candidates === 0)
    unbuilt.push({ place: kind.place, message: `${kind.canonical} has no controller, so none can start` });
  else if (candidates === 1 && local && !local.hasSource && !kind.module.isCached && !files.typeOf(local.path)) {
    const message = `${kind.canonical} cannot start until its controller '${local.written}' exists`;
    unbuilt.push({ place: kind.at("controllers", 0), message });
  }
  return (rehearsal as Rehearsal).instance();
}

/** `label` names the resource that needs the controller. */
export async function loadController(kind: Kind, host: Host, label: string): Promise<Controller> {
  const local = localController(kind);
  if (local === undefined) {
    throw new TeloError("ERR_CONTROLLER_NOT_FOUND", `${label}: ${kind.canonical} has no pkg:telo/local/js controller`);
  }
  const { written, path, name } = local;
  const exports = await host.importModule(path).catch((error) => {
    const code = error?.code === "ERR_MODULE_NOT_FOUND" ? "ERR_CONTROLLER_NOT_FOUND" : "ERR_CONTROLLER_INVALID";
    throw new TeloError(code, `${label}: its controller '${written}' did not load: ${messageOf(error)}`);
  });
  const controller = (name ? exports[name] : exports) as Partial<Controller> | undefined;
  if (typeof controller?.create !== "function") {
    const what = name ? `the export '${name}' of '${written}'` : `'${written}'`;
    throw new TeloError("ERR_CONTROLLER_INVALID", `${label}: ${what} has no create()`);
  }
  return controller as Controller;
}
