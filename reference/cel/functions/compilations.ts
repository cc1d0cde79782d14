import type { RE2JS } from "re2js";
import { memoize } from "../../values/index.ts";
import { fail, re2 } from "../common/index.ts";
import { type Zone, zoneNamed } from "./zones.ts";

/** The arguments that are slow to read, each compiled once. A function has this as its `this`. */
export class Compilations {
  readonly zone: (name: string) => Zone = memoize(64, zoneNamed);

  readonly #regex = memoize(256, (pattern): RE2JS => {
    try {
      return re2().RE2JS.compile(pattern);
    } catch {
      return fail("was given a pattern that is not RE2 syntax");
    }
  });

  regex(pattern: string, flags = ""): RE2JS {
    if (!/^[ims]*$/.test(flags)) fail("takes only the flags i, m and s");
    return this.#regex(flags ? `(?${flags})${pattern}` : pattern);
  }
}
