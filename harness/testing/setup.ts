import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { PACKAGE_ROOT } from "../package.ts";
import { currentBuild } from "./built.ts";

declare module "vitest" {
  interface ProvidedContext {
    builtPackage: string;
  }
}

/** Copies the built package for a test run, to a folder that no other run touches. */
export default function setup(project: TestProject): () => void {
  mkdirSync(join(PACKAGE_ROOT, ".build"), { recursive: true });
  const folder = mkdtempSync(join(PACKAGE_ROOT, ".build", "package-"));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  try {
    for (const name of ["package.json", "cases", "harness", "reference"])
      symlinkSync(join(PACKAGE_ROOT, name), join(folder, name));
    cpSync(currentBuild(), join(folder, "dist"), { recursive: true });
  } catch (error) {
    remove();
    throw error;
  }
  project.provide("builtPackage", folder);
  return remove;
}
