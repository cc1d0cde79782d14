import { expect, test, vi } from "vitest";
import { createReferenceAdapter } from "./index.ts";

vi.mock("node:path", async (original) => {
  const { win32, posix } = await original();
  return { ...win32, posix, resolve: (...paths) => win32.resolve("C:\\work", ...paths) };
});

const LIBRARY = `{ kind: Telo.Library, metadata: { name: Lib }, include: ["parts/**/*.yaml"], exports: { resources: [echo] } }`;
const ECHO = `kind: Telo.Definition
metadata: { name: Echo }
capability: Telo.Invocable
controllers: ["pkg:telo/local/js?path=./probes.mjs#Echo"]`;
const APPLICATION = `kind: Telo.Application
metadata: { name: App }
imports: { Lib: ../lib, Far: "oci://a.test/far@1" }
---
{ kind: Lib.Echo, metadata: { name: echo }, note: !include-text notes/a.txt }
---
{ kind: Far.Echo, metadata: { name: Loud } }`;

test("with the paths of Windows, a program is checked, started and called", async () => {
  const files = {
    "app/telo.yaml": APPLICATION,
    "app/notes/a.txt": "a",
    "app/.telo/manifests/oci/a.test/far/1/telo.yaml": `{ kind: Telo.Library, metadata: { name: Far } }\n---\n${ECHO}`,
    "lib/telo.yaml": `${LIBRARY}\n---\n${ECHO}`,
    "lib/parts/deep/echo.yaml": "{ kind: Self.Echo, metadata: { name: echo } }",
  };
  const steps = [
    { op: "check", file: "app/telo.yaml" },
    { op: "start", file: "app/telo.yaml" },
    { op: "invoke", name: "Lib.echo", inputs: { a: "b" } },
  ];
  const { folder, outcomes } = await createReferenceAdapter().handle({ id: 1, files, env: {}, cwd: ".", steps });
  expect(folder).toBe("C:\\case");
  expect(outcomes).toMatchObject([
    { diagnostics: [{ code: "NAME_CASE_CONVENTION", file: "app/telo.yaml" }] },
    {},
    { value: { a: "b" } },
  ]);
});
