import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import satisfies from "semver/functions/satisfies.js";
import { UsageError } from "../../usage-error.ts";
import type { Telo } from "./api.ts";

export interface Packages {
  version: string;
  files: { [Name in keyof Telo]: string };
}

/** Finds Telo's packages in a built checkout, or in a project that installs the kernel or the command line. */
export function findPackages(dir: string): Packages {
  if (!existsSync(dir))
    throw new UsageError(`${dir} does not exist. Give a Telo checkout or a project that installs it`);
  const isCheckout = existsSync(join(dir, "kernel/nodejs/package.json"));
  const project = resolve(dir, isCheckout ? "cli/nodejs/package.json" : "package.json");
  const places = [project, locate("@telorun/cli", [project])];

  const kernel = locate("@telorun/kernel", places);
  if (kernel === undefined) {
    throw new UsageError(
      isCheckout
        ? `${dir} is a Telo checkout that is not built. Install and build its kernel and command line first`
        : `${dir} is neither a Telo checkout nor a project that installs @telorun/kernel`,
    );
  }
  const { version, engines } = JSON.parse(readFileSync(join(dirname(kernel), "../package.json"), "utf8"));
  const { node } = process.versions;
  if (!satisfies(node, engines?.node ?? "*", { includePrerelease: true }))
    throw new UsageError(`Telo's Node kernel needs Node ${engines.node}, and this command runs on Node ${node}`);

  // The kernel's own copy, because it knows a stream or an instance by what that copy made.
  function dependency(name: string): string {
    const file = locate(name, [kernel]);
    if (file === undefined) throw new UsageError(`${dir} has Telo's kernel, but ${name} is not installed or not built`);
    return file;
  }
  return {
    version,
    files: {
      kernel,
      analyzer: dependency("@telorun/analyzer"),
      sdk: dependency("@telorun/sdk"),
      ide: locate("@telorun/ide-support", places),
    },
  };
}

/** The file that a package name means, seen from the first of these files that can see it. */
function locate(name: string, from: readonly (string | undefined)[]): string | undefined {
  for (const file of from) {
    try {
      if (file !== undefined) return createRequire(file).resolve(name);
    } catch {
      // Not visible from there.
    }
  }
  return undefined;
}
