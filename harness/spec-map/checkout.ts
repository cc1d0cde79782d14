import { existsSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../package.ts";
import { UsageError } from "../usage-error.ts";
import { REFERENCE } from "./citations.ts";

/** The root of the repository, for a command that reads or writes its sources. */
export function checkoutFor(command: string): string {
  if (existsSync(join(PACKAGE_ROOT, REFERENCE))) return PACKAGE_ROOT;
  throw new UsageError(
    `${command} works on the sources of telo-conform, which this installed copy does not have. Give it your own folder with --cases DIR, or run it in a checkout: npm start -- ${command}`,
  );
}
