import { readSuite } from "../suite/load.ts";
import type { Suite } from "../suite/suite.ts";

/** Reading it takes seconds, so the test files that share a process share this. */
export const shippedSuite: Suite = readSuite();
