export { checkRuntime, type Runner } from "./identity.ts";
export { Ratchet } from "./ratchet.ts";
export { openBaseline, whileLocked, writeBaseline } from "./store.ts";
export { updateBaseline } from "./update.ts";
