// The process layer is left out, so that a run in this process does not load it: import ./subprocess.ts for that.
export { attemptAll } from "./attempts.ts";
export { CASES_PER_JOB } from "./dealer.ts";
export { inProcess } from "./in-process.ts";
export { markLeaks } from "./leaks.ts";
export { emptyApplication, questionOf, spellProbes } from "./question.ts";
export { excerpter, type Run, runSuite } from "./run-suite.ts";
export { BrokenRuntime, Misdeed, type Question, type Runtime, type RuntimeOptions } from "./runtime.ts";
