import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../package.ts";

/** The package's `dist`, which is built first if it is out of date. */
export function currentBuild(): string {
  const dist = join(PACKAGE_ROOT, "dist");
  execFileSync(process.execPath, [join(PACKAGE_ROOT, "tools/build/ensure.mjs"), dist], { stdio: "inherit" });
  return dist;
}
