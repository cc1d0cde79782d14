import { createRequire } from "node:module";

/**
 * A library that is loaded when it is first called for, and that Node then keeps. A bundler only follows a literal
 * `require`, and the source, being ESM, has none to call: hence both the name and the call.
 */
export function onFirstUse<Library>(name: string, bundled: () => Library): () => Library {
  return typeof require === "function" ? bundled : createRequire(import.meta.url).bind(undefined, name);
}
