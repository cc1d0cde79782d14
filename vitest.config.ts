import { defineConfig } from "vitest/config";

const END_TO_END = "**/*.e2e.test.ts";
/** These replace modules or globals, so each needs a process of its own. */
const MOCKING = "**/{windows,telo-node,without-texts,isolation,table,*-behaviours}.test.ts";
const include = (pattern: string): string[] => [`{harness,reference,reporters,tools}/${pattern}`];
/** The tests make much garbage, and run no code for long enough to repay inlining. */
const execArgv = ["--max-semi-space-size=64", "--min-semi-space-size=32", "--no-turbo-inlining"];
const EACH = { setupFiles: "harness/testing/each-file.ts", testTimeout: 120_000, isolate: false, execArgv };

// With this set, Node reads every root certificate as it starts, which can triple the cost of a process. No test uses TLS.
delete process.env.NODE_EXTRA_CA_CERTS;

export default defineConfig({
  test: {
    // Much of the time goes in waiting for processes, so no core is kept spare.
    maxWorkers: "100%",
    projects: [
      { test: { ...EACH, name: "unit", include: include("**/*.test.ts"), exclude: [END_TO_END, MOCKING] } },
      { test: { ...EACH, name: "mocking", include: include(MOCKING), isolate: true } },
      // Its setup builds the command, which vitest skips when none of these files is selected.
      { test: { ...EACH, name: "e2e", include: include(END_TO_END), globalSetup: "harness/testing/setup.ts" } },
    ],
  },
});
