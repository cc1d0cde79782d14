import { onFirstUse } from "../../values/index.ts";

// Checking a manifest needs none of these, and loading them costs more than a small check does.

export const engineLibrary = onFirstUse<typeof import("@bufbuild/cel")>("@bufbuild/cel", () =>
  require("@bufbuild/cel"),
);
export const re2 = onFirstUse<typeof import("re2js")>("re2js", () => require("re2js"));
export const uuid = onFirstUse<typeof import("uuid")>("uuid", () => require("uuid"));
export const crypto = onFirstUse<typeof import("node:crypto")>("node:crypto", () => require("node:crypto"));
