import { describe, expect, test } from "vitest";
import { Loader, lookUpKind, lookUpResource, memoryFiles } from "./index.ts";

const library = (name, rest = "") => `kind: Telo.Library\nmetadata: { name: ${name} }\n${rest}\n`;
const shape = (name) => `---\nkind: Telo.JsonSchema\nmetadata: { name: ${name} }\nschema: {}\n`;
const load = (files, loader = new Loader()) => loader.load("/app", memoryFiles(new Map(Object.entries(files))));

test("a module is reused only while it and all that it imports are unchanged", () => {
  const loader = new Loader();
  const files = { "/app/telo.yaml": library("Top", "imports: { Low: ./low.yaml }"), "/app/low.yaml": library("Low") };
  const first = load(files, loader);
  expect(load(files, loader)).toBe(first);
  expect(load({ ...files, "/app/low.yaml": library("Other") }, loader)).not.toBe(first);
});

test("a glob includes the files that it matches, in order", () => {
  const module = load({
    "/app/telo.yaml": library("Top", "include: [parts/*.yaml]"),
    "/app/parts/b.yaml": shape("B"),
    "/app/parts/a.yaml": shape("A"),
    "/app/parts/deeper/c.yaml": shape("C"),
  });
  expect([...module.block.named.keys()]).toEqual(["A", "B"]);
});

test("a name is followed through re-exports, and stops at the export gate", () => {
  const module = load({
    "/app/telo.yaml": library("Top", "imports: { Mid: ./mid.yaml, Far: 'oci://registry.test/far' }"),
    "/app/mid.yaml": library("Mid", "imports: { Low: ./low.yaml }\nexports: { resources: [Low.Open] }") + shape("Own"),
    "/app/low.yaml": library("Low", "exports: { resources: [Open] }") + shape("Open"),
  });
  expect(lookUpResource(module, "Mid.Open").through.map(({ alias }) => alias)).toEqual(["Mid", "Low"]);
  expect(lookUpResource(module, "Mid.Own").missing).toBe("not-exported");
  expect(lookUpResource(module, "Mid.None").missing).toBe("undeclared");
  expect(lookUpKind(module, "Far.Thing").missing).toBe("unknown");
});

describe("a remote import", () => {
  const far = (version, rest = "") => `kind: Telo.Library\nmetadata: { name: Far, version: ${version} }\n${rest}`;
  const at = (root, tag) => `${root}/manifests/oci/registry.test/acme/far/${tag}/telo.yaml`;
  const OCI = "oci://registry.test/acme/far";
  /** The hash of `far("1.0.0")`. */
  const PIN = "sha256-ta9oLzKeQNDz2Lww2KD2Cc4b-AHzGCMlAd0UqTLDe_w";
  const importing = (imports, files, root) => {
    const all = new Map(Object.entries({ "/repo/app/telo.yaml": library("Top", `imports: { ${imports} }`), ...files }));
    const { imports: found } = new Loader().load("/repo/app", memoryFiles(all), root);
    return [...found.values()].map(({ module, problem }) => problem ?? module.file.path);
  };

  test("is looked for under the given root, else beside the workspace's marker, and then beside the entry", () => {
    const roots = ["/given", "/repo/.telo", "/repo/app/.telo"];
    const [given, shared, own] = roots.map((root) => at(root, "1.0.0"));
    const cached = (...paths) => Object.fromEntries(paths.map((path) => [path, far("1.0.0")]));
    const found = (files, root) => importing(`Far: "${OCI}@1.0.0"`, files, root)[0];
    const marker = { "/repo/telo-workspace.yaml": "" };
    expect(found({ ...marker, ...cached(given, shared, own) }, "/given")).toBe(given);
    expect(found({ ...marker, ...cached(given, shared, own) })).toBe(shared);
    expect(found({ ...marker, ...cached(own) })).toBe(own);
    expect(found(cached(shared))).toBe("remote");
  });

  test.each([
    [`"${OCI}@1.0.0#${PIN}"`, true],
    [`{ source: "${OCI}@1.0.0", integrity: ${PIN} }`, true],
    [`"${OCI}@1.0.0#${PIN}x"`, false],
    [`{ source: "${OCI}@1.0.0", integrity: ${PIN}x }`, false],
  ])("%s is held to its pin", (entry, matches) => {
    const path = at("/repo/app/.telo", "1.0.0");
    expect(importing(`Far: ${entry}`, { [path]: far("1.0.0") })).toEqual([matches ? path : "pin"]);
  });

  test("by URL is kept by its host and path, and no address leads out of the cache", () => {
    const path = "/repo/app/.telo/manifests/url/cdn.test/far/telo.yaml";
    const sources = [
      "https://cdn.test/far",
      `https://cdn.test/far/telo.yaml#${PIN}`,
      "https://cdn.test/far?v=2",
      "oci://a/../../../..@lib",
    ];
    const files = { [path]: far("1.0.0"), "/repo/app/lib/telo.yaml": far("1.0.0") };
    expect(importing(sources.map((source, index) => `A${index}: "${source}"`).join(", "), files)).toEqual([
      path,
      path,
      "remote",
      "remote",
    ]);
  });

  test("gets the highest version that the program imports, if that has the same major", () => {
    const files = Object.fromEntries(["1.2.0", "1.10.0", "2.0.0"].map((one) => [at("/repo/app/.telo", one), far(one)]));
    const [, high, next] = Object.keys(files);
    expect(importing(`A: "${OCI}@1.2.0", B: "${OCI}@1.10.0"`, files)).toEqual([high, high]);
    expect(importing(`A: "${OCI}@1.2.0", B: "${OCI}@2.0.0"`, files)).toEqual(["conflict", next]);
  });
});
