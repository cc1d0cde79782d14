import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { tag } from "../../probes/index.ts";
import { UsageError } from "../../usage-error.ts";
import { sdk } from "./double/index.ts";
import { toErrorTree } from "./errors.ts";
import { ADDON_FILE, CaseFolder, PROBE_URL, PROBES_FILE, writeFiles } from "./folder.ts";
import { findPackages } from "./packages.ts";
import { Session } from "./session.ts";
import { fromFrame, toFrame } from "./values.ts";

const telo = { sdk };

describe("finding the packages", () => {
  afterEach(() => vi.restoreAllMocks());
  function project(...packages) {
    const dir = mkdtempSync(join(tmpdir(), "project-"));
    onTestFinished(() => rmSync(dir, { recursive: true }));
    for (const folder of packages) {
      mkdirSync(join(dir, folder, "dist"), { recursive: true });
      const manifest = { version: "0.81.0", main: "dist/index.js", engines: { node: ">=24" } };
      writeFileSync(join(dir, folder, "package.json"), JSON.stringify(manifest));
      writeFileSync(join(dir, folder, "dist/index.js"), "");
    }
    return dir;
  }
  const onNode = (node) => vi.spyOn(process, "versions", "get").mockReturnValue({ ...process.versions, node });
  const installed = ["kernel", "analyzer", "sdk"].map((name) => `node_modules/@telorun/${name}`);

  test("a project needs only the kernel and what that installs", () => {
    onNode("24.0.0");
    expect(findPackages(project(...installed))).toMatchObject({ version: "0.81.0", files: { ide: undefined } });
  });

  test.each([
    ["does not exist", "24.0.0", () => join(project(), "absent")],
    ["neither a Telo checkout nor a project", "24.0.0", () => project()],
    ["checkout that is not built", "24.0.0", () => project("kernel/nodejs")],
    ["@telorun/analyzer is not installed", "24.0.0", () => project(installed[0])],
    ["needs Node >=24", "22.1.0", () => project(...installed)],
  ])("says: %s", (message, node, makeDir) => {
    onNode(node);
    expect(() => findPackages(makeDir())).toThrow(UsageError);
    expect(() => findPackages(makeDir())).toThrow(message);
  });
});

test.each([
  tag("uint", "18446744073709551615"),
  tag("bytes", "AP8"),
  tag("double", "-0"),
  tag("google.protobuf.Timestamp", "2030-01-01T00:00:10Z"),
  tag("google.protobuf.Timestamp", "2030-01-01T00:00:00.250000001Z"),
  tag("Telo.Url", "https://a.test/x"),
  tag("google.protobuf.Duration", "-0.5s"),
  tag("google.protobuf.Duration", "100s"),
  tag("google.protobuf.Duration", "0s"),
  tag("map", [[tag("uint", "1"), { value: [true] }]]),
])("%j survives the form that 0.121 gives it", (frame) => {
  expect(toFrame(telo, fromFrame(telo, frame))).toEqual(frame);
});

test("older releases hold values in classes, and read a timestamp with three decimals", () => {
  class UnsignedInt {
    value = 7n;
  }
  class Duration {
    seconds = 0n;
    nanos = -500_000_000;
  }
  function decodeTypedFrame(text) {
    const { value } = JSON.parse(text);
    if (!/\.\d{3}Z$/.test(value)) throw new Error("not canonical");
    return new Date(value);
  }
  const older = { sdk: { isCompiledValue: () => false, decodeTypedFrame } };
  expect(toFrame(older, [new UnsignedInt(), new Duration()])).toEqual([
    tag("uint", "7"),
    tag("google.protobuf.Duration", "-0.5s"),
  ]);
  const frames = [
    tag("google.protobuf.Timestamp", "2030-01-01T00:00:10Z"),
    tag("google.protobuf.Timestamp", "2030-01-01T00:00:10.5Z"),
    tag("map", [[true, 1]]),
  ];
  expect(fromFrame(older, frames).map((value) => value.constructor)).toEqual([Date, Date, Map]);
  expect(toFrame(older, fromFrame(older, frames))).toEqual(frames);
});

test("an error tree holds diagnostics, their children and the cause", () => {
  const diagnostics = [{ message: "import", children: [{ code: "INNER", message: "inner", details: "more" }] }];
  const error = Object.assign(new Error("outer", { cause: "text" }), {
    code: "OUTER",
    data: { count: 1n },
    diagnostics,
  });
  expect(toErrorTree(telo, error)).toMatchObject({
    code: "OUTER",
    data: { count: tag("int", "1") },
    causes: [{ code: null, causes: [{ code: "INNER", message: "inner\nmore" }] }, { message: "text" }],
  });
});

test("a kernel that fails to boot is torn down, and later steps are skipped", async () => {
  const teardown = vi.fn();
  class Kernel {
    setTracing() {}
    on() {}
    load() {}
    boot = () => Promise.reject(Object.assign(new Error("no"), { code: "REFUSED" }));
    teardown = teardown;
  }
  const session = new Session({ ...telo, kernel: { Kernel, LocalFileSource: Object } }, { folder: "/case", env: {} });
  expect(await session.perform({ op: "start", file: "telo.yaml" })).toMatchObject({ error: { code: "REFUSED" } });
  expect(await session.perform({ op: "invoke", name: "echo", inputs: {} })).toEqual({ skipped: true });
  expect(teardown).toHaveBeenCalledOnce();
});

test("the folder holds the probes beside the modules that name them, and nothing escapes or stays", () => {
  const folder = new CaseFolder();
  const controllers = { [PROBES_FILE]: "source", [ADDON_FILE]: "addon" };
  const files = { "lib/telo.yaml": PROBE_URL.replace("{probe}", "Echo"), "logo.bin": { base64: "AAE=" } };
  folder.create();
  writeFiles(folder.path, { ...files, "far/telo.yaml": PROBE_URL.replace("{probe}", "Foreign") }, controllers);
  expect(readdirSync(folder.path).sort()).toEqual(["far", "lib", "logo.bin"]);
  expect(readFileSync(join(folder.path, "lib", PROBES_FILE), "utf8")).toBe("source");
  expect(readdirSync(join(folder.path, "far")).sort()).toEqual([ADDON_FILE, "telo.yaml"]);
  expect([...readFileSync(join(folder.path, "logo.bin"))]).toEqual([0, 1]);
  expect(() => writeFiles(folder.path, { "../escaped.yaml": "" }, {})).toThrow("outside the case's folder");
  folder.remove();
  expect(existsSync(folder.path)).toBe(false);
});
