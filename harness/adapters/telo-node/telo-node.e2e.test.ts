// The built adapter, worker included, on the double of Telo 0.121.
import { join } from "node:path";
import { join as commandLine } from "shlex";
import { expect, test } from "vitest";
import { CAPABILITIES } from "../../protocol/index.ts";
import { COMMAND, runForReport, teloConform } from "../../testing/command.ts";
import { folderWith } from "../../testing/folder.ts";
import { bundleDouble, doubleProject } from "./double/project.ts";

const bundle = join(folderWith(), "double.mjs");
await bundleDouble(bundle);

function runtime(change, added) {
  const project = folderWith(doubleProject(bundle, change, added));
  return ["--runtime", commandLine([process.execPath, COMMAND, "adapter", "telo-node", project])];
}

test("a ninth of the must cases pass, but those on OTLP, which 0.121 lacks", async () => {
  const { status, report } = await runForReport([...runtime(), "--jobs", "1", "--level", "must", "--shard", "1/9"]);
  expect(report.runtime).toEqual({
    name: "telo-node",
    version: "0.121.0",
    capabilities: CAPABILITIES.filter((capability) => capability !== "logs.otlp"),
  });
  const others = report.cases.filter(
    ({ level, id, status }) => level === "must" && status !== "pass" && !/otlp/.test(id),
  );
  expect(others.map(({ id }) => id)).toEqual([]);
  expect([status, report.summary.error]).toEqual([0, 0]);
});

test("a release that analyses imported libraries fails only where the spec says that it must not", async () => {
  const later = `
    const { analyze, analyzeErrors } = analyzer.StaticAnalyzer.prototype;
    const ofAll = (judge, options) => options.moduleDocuments.flatMap((module) => judge(module, options));
    analyzer.analyzeLoadedGraph = async (graph, options) =>
      ({ diagnostics: ofAll(analyze, { ...options, moduleDocuments: double.analyzer.collectModuleDocuments(graph) }) });
    analyzer.collectModuleDocuments = analyzer.flattenForAnalyzer = undefined;
    kernel.Kernel = class extends kernel.Kernel {
      analyzer = { analyzeRegistered: (_entry, options) => ofAll(analyzeErrors, options) };
      async load(file) {
        const graph = await new analyzer.Loader().loadGraph(file);
        const options = { moduleDocuments: double.analyzer.collectModuleDocuments(graph), hostVersions: { node: "24" } };
        const diagnostics = this.analyzer.analyzeRegistered(graph.entry, options);
        if (diagnostics.length > 0) throw Object.assign(new Error(), { code: "ERR_MANIFEST_VALIDATION_FAILED", diagnostics });
        this.analyzer.analyzeErrors = () => [];
        await super.load(file);
      }
    };`;
  const filters = ["texts/patterns", "contract/values/import-inputs", "functions/call-typing"];
  const { report } = await runForReport([
    ...runtime(later, { analyzer: ["analyzeLoadedGraph"] }),
    ...filters.flatMap((filter) => ["--filter", filter]),
  ]);
  const gating = report.cases.filter(({ status }) => status !== "pass" && status !== "advisory");
  expect(gating.map(({ id }) => id)).toEqual(["texts/patterns/unclosed-placeholder"]);
});

test("a missing function stops the adapter before its hello", async () => {
  const { status, stderr } = await teloConform(runtime("delete analyzer.collectModuleDocuments;"));
  expect(status).toBe(2);
  expect(stderr).toMatch(/0\.120\.1.*0\.121\.0.*analyzer\.collectModuleDocuments/);
  expect(stderr).not.toMatch(/\n\|\s+at /);
});

const SLIP = '() => { throw new TypeError("called wrongly"); }';
const withoutInContext = (member) => `
  const { load } = kernel.Kernel.prototype;
  kernel.Kernel.prototype.load = function (file) {
    const probe = globalThis[Symbol.for("telo-conform.probes")].Evaluate;
    probe.whole ??= probe.create;
    probe.create = (resource, context) => probe.whole(resource, { ...context, ${member}: undefined });
    return load.call(this, file);
  };`;

test.each([
  ["the analyzer", `analyzer.StaticAnalyzer.prototype.analyze = ${SLIP};`, "texts/patterns/plain-words"],
  ["the loader", `analyzer.Loader.prototype.loadGraph = ${SLIP};`, "texts/patterns/plain-words"],
  ["a call", `kernel.Kernel.prototype.invoke = ${SLIP};`, "texts/patterns/plain-words"],
  ["a reload", "kernel.Kernel.prototype.reconcile = async () => ({});", "functions/reload/changed-referent"],
  ["a probe's record", `sdk.encodeTypedFrame = ${SLIP};`, "contract/values/configuration/timestamp"],
  [
    "a probe's step engine",
    "delete sdk.StepEngine.prototype.executeSteps;",
    "functions/call-typing/arity-error-is-catchable",
  ],
  ["a probe's context", withoutInContext("expandValue"), "functions/foreign/numbers"],
  ["the message core", `sdk.readMessage = ${SLIP};`, "texts/formatting/exact-before-category"],
])("a slip in %s is a fault, and no verdict on the kernel", async (_, change, filter) => {
  const { report } = await runForReport([...runtime(change), "--filter", filter]);
  const kinds = new Set(report.cases.map(({ failure }) => failure?.signature));
  expect([...kinds].filter(Boolean)).toEqual(["fault"]);
});
