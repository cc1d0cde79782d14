import { basename, dirname } from "node:path";
import type { Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import type { Plugin } from "esbuild";
import * as protocol from "../../harness/protocol/validators.ts";
import * as suite from "../../harness/suite/validators.ts";
import * as verdict from "../../harness/verdict/validators.ts";

/** Each export `validateName` stands for the schema that ajv knows as `Name`, after the prefix. */
function standaloneOf({ ajv, ...validators }: { ajv: Ajv }, prefix = ""): string {
  const names = Object.keys(validators).map((name) => [name, name.replace("validate", prefix)]);
  return standalone(ajv, Object.fromEntries(names));
}

/** Spares every run the loading of ajv and the compiling of our own schemas. */
export const precompiledValidators: Plugin = {
  name: "precompiled-validators",
  setup({ onLoad }) {
    const byFolder: Record<string, string> = {
      protocol: standaloneOf(protocol, "protocol#/definitions/"),
      suite: standaloneOf(suite),
      verdict: standaloneOf(verdict),
    };
    onLoad({ filter: /harness[\\/]\w+[\\/]validators\.ts$/ }, ({ path }) => ({
      contents: byFolder[basename(dirname(path))],
    }));
  },
};
