import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKED_SUITE, unpackSuite } from "../suite/packed.ts";
import type { Suite } from "../suite/suite.ts";
import { currentBuild } from "./built.ts";

/** As the build packed it, since reading the files would take seconds in each process. */
export const shippedSuite: Suite = unpackSuite(readFileSync(join(currentBuild(), PACKED_SUITE), "utf8"));
