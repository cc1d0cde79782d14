import { existsSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../package.ts";
import { UsageError } from "../usage-error.ts";

/** The root of the repository, for a command that reads or writes its sources. */
export function checkoutFor(command: string): string {
  // The package holds the reference and the cases, but never the tools.
  if (existsSync(join(PACKAGE_ROOT, "tools"))) return PACKAGE_ROOT;
  throw new UsageError(
    `${command} would change this installed copy of telo-conform, and the next install would undo it. Give it your own folder with --cases DIR, or run it in a checkout: npm start -- ${command}`,
  );
}
