import { type Manifests, moduleOf } from "../checker/testing.ts";
import { memoryFiles } from "../manifest/index.ts";
import type { Values } from "../values/index.ts";
import type { Application } from "./application.ts";
import { Kernel } from "./kernel.ts";
import { type ErrorTree, errorTree, type Host } from "./state/index.ts";

/** Starts `telo.yaml` from among some files. Every controller's module has the given exports. */
export function started(
  files: Manifests,
  controllers: Values,
  env: Host["env"] = {},
  logs: string[] = [],
): Promise<Application> {
  const writer = { write: (line: string): number => logs.push(line) };
  const importModule = async (): Promise<typeof controllers> => controllers;
  const host = { files: memoryFiles(new Map()), env, cwd: "/app", stdout: writer, stderr: writer, importModule };
  return new Kernel().start(moduleOf(files), host);
}

/** Every code in an error's tree, outermost first. */
export function codesOf(error: unknown): (string | undefined)[] {
  const flatten = ({ code, causes }: ErrorTree): (string | undefined)[] => [code, ...causes.flatMap(flatten)];
  return flatten(errorTree(error));
}
