import { defineConfig } from "vitest/config";

const END_TO_END = "**/*.e2e.test.ts";
const include = (pattern: string): string[] => [`{harness,reference,reporters,tools}/${pattern}`];

export default defineConfig({
  test: {
    // Much of the time goes in waiting for processes, so no core is kept spare.
    maxWorkers: "100%",
    projects: [
      { test: { name: "unit", include: include("**/*.test.ts"), exclude: [END_TO_END], testTimeout: 30_000 } },
      // Its setup builds the command, which vitest skips when none of these files is selected.
      {
        test: {
          name: "e2e",
          include: include(END_TO_END),
          globalSetup: "harness/testing/setup.ts",
          testTimeout: 120_000,
        },
      },
    ],
  },
});
