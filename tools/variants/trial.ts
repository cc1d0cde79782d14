import { createReferenceAdapter } from "../../harness/adapters/reference/index.ts";
import type { Adapter } from "../../harness/protocol/index.ts";
import { excerpter, inProcess, runSuite } from "../../harness/runtime/index.ts";
import type { Case, Suite } from "../../harness/suite/index.ts";
import { Redactor } from "../../harness/verdict/index.ts";
import type { CaseResult } from "../../reporters/index.ts";
import { adapterOf, type Variant } from "./variant.ts";

export interface Trial {
  /** The must cases that it fails, and the errors. A legal variant has none. */
  failed: CaseResult[];
  /** Whether it ever answered otherwise than the reference. One that never does proves nothing. */
  differed: boolean;
}

/** Judges a variant as any runtime is judged. */
export async function tryVariant(variant: Variant, suite: Suite, cases: readonly Case[]): Promise<Trial> {
  const [adapter, reference] = [await adapterOf(variant), createReferenceAdapter()];
  const timeless = (reply: unknown): string => JSON.stringify(reply).replace(/\d{4}-\d\d-\d\dT[\d:.]+Z|\d{13,}/g, "");
  let differed = false;
  const watched: Adapter = {
    hello: adapter.hello,
    async handle(request) {
      const reply = await adapter.handle(request);
      differed ||= timeless(reply) !== timeless(await reference.handle(request));
      return reply;
    },
  };
  const report = await runSuite({
    suite: excerpter(suite)(cases.map(({ id }) => id)),
    selection: {},
    open: async () => inProcess(watched, { timeout: 10 }),
    jobs: 1,
    strict: false,
    redactor: new Redactor({}),
    rerun: String,
  });
  return { failed: report.cases.filter(({ status }) => status === "fail" || status === "error"), differed };
}
