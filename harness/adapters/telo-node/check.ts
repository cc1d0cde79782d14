import { relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Diagnostic } from "../../protocol/index.ts";
import type { Finding, Graph, Presentation, Telo } from "./api.ts";
import { isSlip } from "./errors.ts";

/** The protocol wants a code, and the loader's own refusals have none. */
const UNCODED = "(uncoded)";

/** What `telo check` finds, without its notes and hints. */
export async function check(telo: Telo, folder: string, file: string): Promise<Diagnostic[]> {
  const { analyzer, kernel, ide } = telo;
  const presentation = [analyzer, ide].find((owner) => owner?.findPositions) as Presentation | undefined;
  const loader = new analyzer.Loader([new kernel.LocalFileSource()]);
  let graph: Graph;
  try {
    graph = await loader.loadGraph(file, { desugarImports: true, migrate: true });
  } catch (error) {
    if (isSlip(error)) throw error;
    const { code = UNCODED, message } = error as Finding;
    return [{ code: String(code), severity: "error", message }];
  }
  // The analyzer answers with findings, so whatever it throws is a fault.
  const findings = await analyse(telo, graph, presentation);
  return findings.flatMap((finding): Diagnostic[] => {
    const { code = UNCODED, severity = 2, message, data } = finding;
    if (severity > 2) return [];
    const positions = presentation?.findPositions(graph, data);
    const start = presentation?.resolveRange(finding, positions ?? {}).start;
    const source = positions?.file ?? data?.filePath ?? file;
    const path = relative(folder, source.startsWith("file:") ? fileURLToPath(source) : source);
    const place = {
      file: path.replaceAll(sep, "/"),
      ...(start && { line: start.line + 1, column: start.character + 1 }),
    };
    return [
      { code: String(code), severity: severity === 1 ? "error" : "warning", message, ...place, path: pathOf(finding) },
    ];
  });
}

/** Telo makes a resource of each `imports:` entry, and gives a path from there. */
function pathOf({ data }: Finding): string | undefined {
  const { resource, path } = data ?? {};
  if (resource?.kind !== "Telo.Import" || path?.startsWith("imports.")) return path;
  return ["imports", resource.name, path].filter(Boolean).join(".");
}

async function analyse({ analyzer, kernel }: Telo, graph: Graph, presentation?: Presentation): Promise<Finding[]> {
  const hostVersions = kernel.nodeHostVersions();
  if (analyzer.analyzeLoadedGraph) return (await analyzer.analyzeLoadedGraph(graph, { hostVersions })).diagnostics;
  const moduleDocuments = (analyzer.collectModuleDocuments ?? analyzer.collectZoneModuleDocuments)?.(graph);
  const manifests = analyzer.flattenForAnalyzer(graph);
  const analysis = new analyzer.StaticAnalyzer().analyze(manifests, { moduleDocuments, hostVersions });
  if (presentation) return presentation.assembleGraphDiagnostics(graph, analysis).diagnostics;
  return [
    ...graph.parseDiagnostics,
    ...graph.migrationDiagnostics,
    ...graph.versionDiagnostics,
    ...analyzer.importResolutionDiagnostics(graph),
    ...analysis,
  ];
}
