import { expect, test } from "vitest";
import { Foresight } from "../../../reference/kernel/index.ts";
import { Loader, memoryFiles } from "../../../reference/manifest/index.ts";
import { questionOf } from "../../runtime/index.ts";
import { readSuite } from "../../suite/load.ts";
import { createReferenceAdapter } from "./index.ts";
import { FOLDER, PROBE_MODULE } from "./session.ts";
