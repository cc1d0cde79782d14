import type { StrykerOptions } from "@stryker-mutator/api/core";
import {
  commonTokens,
  declareFactoryPlugin,
  declareValuePlugin,
  PluginKind,
  tokens,
} from "@stryker-mutator/api/plugin";
import { reasonToExclude } from "./exclusions.ts";
import { CaseRunner } from "./runner.ts";

function createRunner(options: StrykerOptions): CaseRunner {
  return new CaseRunner((options.cases as { jobFile: string }).jobFile);
}
createRunner.inject = tokens(commonTokens.options);

export const strykerPlugins = [
  declareFactoryPlugin(PluginKind.TestRunner, "cases", createRunner),
  declareValuePlugin(PluginKind.Ignore, "exclusions", { shouldIgnore: reasonToExclude }),
];
