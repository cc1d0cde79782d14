import { expect, test } from "vitest";
import { CAPABILITIES } from "../../protocol/index.ts";
import { analyzer, kernel, sdk } from "./double/index.ts";
import { surfaceOf } from "./surface.ts";

const double = { analyzer, kernel, sdk };
const OF_0_121 = CAPABILITIES.filter((capability) => capability !== "logs.otlp");
const changed = (owner, members) => ({ ...double, [owner]: { ...double[owner], ...members } });
const at = (version) => surfaceOf(changed("analyzer", { TELO_SURFACE_VERSION: version })).capabilities;

test.each(["0.121.0", "0.121.0-rc.0", "0.136.2", "1.0.0"])("%s has everything but OTLP", (version) => {
  expect(at(version)).toEqual(OF_0_121);
});

test.each([
  ["0.81.0", "start.unanalysed", "effects"],
  ["0.91.3", "reload", "functions"],
  ["0.92.0", "functions.foreign", "cwd"],
  ["0.120.9", "needs", "texts"],
])("%s has %s, and not yet %s", (version, present, absent) => {
  expect(at(version)).toContain(present);
  expect(at(version)).not.toContain(absent);
});

const lacking = (Class, method) =>
  class extends Class {
    constructor(...args) {
      super(...args);
      this[method] = undefined;
    }
  };
const methodsOf = (Class) => Object.getOwnPropertyNames(Class.prototype).filter((name) => name !== "constructor");
const REMOVALS = [
  ...Object.entries(double).flatMap(([owner, members]) =>
    Object.keys(members).map((name) => [`${owner}.${name}`, changed(owner, { [name]: undefined })]),
  ),
  ...[
    ["kernel", "Kernel", methodsOf(double.kernel.Kernel)],
    ["analyzer", "Loader", ["loadGraph"]],
    ["analyzer", "StaticAnalyzer", ["analyze"]],
  ].flatMap(([owner, name, methods]) =>
    methods.map((method) => [`${name}.${method}`, changed(owner, { [name]: lacking(double[owner][name], method) })]),
  ),
  ["Kernel.analyzer", changed("kernel", { Kernel: lacking(double.kernel.Kernel, "analyzer") })],
];

test.each(REMOVALS)("without %s the adapter names it, or declares less", (name, telo) => {
  let capabilities = OF_0_121;
  try {
    ({ capabilities } = surfaceOf(telo));
  } catch (error) {
    expect(error.message).toContain(name);
    return;
  }
  expect(capabilities.length).toBeLessThan(OF_0_121.length);
  // Left out, it would hold the kernel to refusing every text.
  expect(capabilities).toContain("texts");
});

test("the functions of older releases serve as well", () => {
  const { assembleGraphDiagnostics, findPositions, resolveRange, collectModuleDocuments, ...rest } = double.analyzer;
  const older = { ...double, analyzer: { ...rest, collectZoneModuleDocuments: collectModuleDocuments } };
  const ide = { assembleGraphDiagnostics, findPositions, resolveRange };
  expect(surfaceOf({ ...older, ide }).capabilities).toEqual(OF_0_121);
  expect(() => surfaceOf(older)).toThrow("analyzer.importResolutionDiagnostics");
});
