import { resolve } from "node:path";
import type { Kind } from "../../manifest/index.ts";
import { messageOf, TeloError, textsOf } from "../../values/index.ts";
import type { Host, Instance } from "../state/index.ts";

export interface Controller {
  register?(context: unknown): unknown;
  create(resource: unknown, context: unknown): Instance | null | Promise<Instance | null>;
}

const LOCAL_JS = /^pkg:telo\/local\/js\?([^#]*)(?:#(.*))?$/;

/** Loads the first of a kind's controllers that is a local ES module. `label` names the resource that needs it. */
export async function loadController(kind: Kind, host: Host, label: string): Promise<Controller> {
  const match = textsOf(kind.document.controllers)
    .map((url) => LOCAL_JS.exec(url))
    .find(Boolean);
  const written = /(?:^|&)path=([^&]+)/.exec(match?.[1] ?? "")?.[1];
  if (written === undefined) {
    throw new TeloError("ERR_CONTROLLER_NOT_FOUND", `${label}: ${kind.canonical} has no pkg:telo/local/js controller`);
  }
  const exports = await host
    .importModule(resolve(kind.module.directory, decodeURIComponent(written)))
    .catch((error) => {
      const code = error?.code === "ERR_MODULE_NOT_FOUND" ? "ERR_CONTROLLER_NOT_FOUND" : "ERR_CONTROLLER_INVALID";
      throw new TeloError(code, `${label}: its controller '${written}' did not load: ${messageOf(error)}`);
    });
  const name = match?.[2];
  const controller = (name ? exports[name] : exports) as Partial<Controller> | undefined;
  if (typeof controller?.create !== "function") {
    const what = name ? `the export '${name}' of '${written}'` : `'${written}'`;
    throw new TeloError("ERR_CONTROLLER_INVALID", `${label}: ${what} has no create()`);
  }
  return controller as Controller;
}
