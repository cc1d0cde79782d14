// What differs on Windows, as far as another system can show it.
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { folderWith } from "../testing/folder.ts";
import { parseCommand } from "./command-line.ts";
import { ProcessTree } from "./process-tree.ts";

const { platform } = process;
beforeEach(() => Object.defineProperty(process, "platform", { value: "win32" }));
afterEach(() => {
  Object.defineProperty(process, "platform", { value: platform });
  vi.unstubAllEnvs();
});

test.each([
  [String.raw`C:\Python312\python.exe a.py`, [String.raw`C:\Python312\python.exe`, "a.py"]],
  [
    String.raw`"C:\Program Files\k.exe" --dir="D:\a b\" ""`,
    [String.raw`C:\Program Files\k.exe`, "--dir=D:\\a b\\", ""],
  ],
  [
    String.raw`\\host\share\k.exe C:\O'Neil\a 'b c\d'`,
    [String.raw`\\host\share\k.exe`, String.raw`C:\O'Neil\a`, "b c\\d"],
  ],
])("the command %s keeps its backslashes", (command, words) => {
  const { file, args, env } = parseCommand(`HOME=C:\\x ${command}`);
  expect([file, ...args, env]).toEqual([...words, { HOME: "C:\\x" }]);
});

test("an open quotation is refused", () => {
  expect(() => parseCommand('k.exe "a')).toThrow("not closed");
});

test.skipIf(platform === "win32")(
  "taskkill ends a runtime that still lives, and no process that has its number later",
  () => {
    const folder = folderWith({ taskkill: '#!/bin/sh\necho "$@" >> "$0.log"\n' });
    chmodSync(join(folder, "taskkill"), 0o755);
    vi.stubEnv("PATH", folder + delimiter + process.env.PATH);
    const [living, exited] = [new ProcessTree(), new ProcessTree()];
    living.adopt({ pid: 1001, once() {} });
    exited.adopt({ pid: 1002, once: (_, listener) => listener() });
    for (const tree of [living, exited, living]) tree.kill();
    expect([living.isGroup, readFileSync(join(folder, "taskkill.log"), "utf8")]).toEqual([false, "/pid 1001 /t /f\n"]);
  },
);
