// Stands in for `@telorun/analyzer`.
import { pathToFileURL } from "node:url";
import { Checker, locate } from "../../../../reference/checker/index.ts";
import * as manifest from "../../../../reference/manifest/index.ts";
import { loadModule } from "./files.ts";

interface Graph {
  entry: manifest.Module;
}

interface Options {
  skipValidation?: boolean;
  moduleDocuments: manifest.Module[];
  hostVersions: { node: string };
}

interface Finding {
  code: string;
  severity: 1 | 2;
  message: string;
  data: { filePath: string; path: string; resource?: { kind: string; name: string } };
  range: { start: { line: number; character: number } };
}

const checker = new Checker();

export const TELO_SURFACE_VERSION = "0.121.0";

export class Loader {
  async loadGraph(file: string): Promise<Graph> {
    return { entry: loadModule(file) };
  }
}

export const flattenForAnalyzer = ({ entry }: Graph): manifest.Module => entry;
export const collectModuleDocuments = ({ entry }: Graph): manifest.Module[] => [...manifest.modulesOf(entry).keys()];

export class StaticAnalyzer {
  analyze(entry: manifest.Module, options: Options): Finding[] {
    return findingsIn(entry, options);
  }

  analyzeErrors(entry: manifest.Module, options: Options): Finding[] {
    return findingsIn(entry, options).filter(({ severity }) => severity === 1);
  }
}

function findingsIn(entry: manifest.Module, { skipValidation, moduleDocuments, hostVersions }: Options): Finding[] {
  if (!moduleDocuments?.includes(entry) || !hostVersions?.node) throw new TypeError("the options are incomplete");
  return (skipValidation ? [] : checker.check(entry)).map(locate).map((found) => ({
    code: found.code,
    severity: found.severity === "error" ? 1 : 2,
    message: found.message,
    data: { filePath: pathToFileURL(found.file).href, ...anchorOf(found.path) },
    range: { start: { line: found.line - 1, character: found.column - 1 } },
  }));
}

function anchorOf(path: string): Omit<Finding["data"], "filePath"> {
  const [, name, rest = ""] = /^imports\.(\w+)(?:\.(.*))?$/.exec(path) ?? [];
  return name === undefined ? { path } : { resource: { kind: "Telo.Import", name }, path: rest };
}

export function assembleGraphDiagnostics(_graph: Graph, diagnostics: Finding[]): { diagnostics: Finding[] } {
  return { diagnostics };
}
export const findPositions = (_graph: Graph, data: Finding["data"]): { file: string } => ({ file: data.filePath });
export const resolveRange = ({ range }: Finding): Finding["range"] => range;

/** The adapter takes each of these as a sign that the release has a feature, and never calls it. */
function sign(): never {
  throw new TypeError("this function is only to be looked for");
}

export {
  sign as accessorFields,
  sign as codesOutsideCeiling,
  sign as resolveNeedTable,
  sign as valueSchemaFromProblems,
};
