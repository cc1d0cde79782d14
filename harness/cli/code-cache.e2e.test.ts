import { cpSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { BUILT_PACKAGE } from "../testing/command.ts";
import { folderWith } from "../testing/folder.ts";

test("the bytecode cache changes no result: made, used, cut short, or with nowhere to go", async () => {
  const cwd = folderWith({ "package.json": '{"type": "module"}' });
  const isCode = (path) => !/[\\/](cache|suite\.json)$/.test(path);
  cpSync(join(BUILT_PACKAGE, "dist"), join(cwd, "dist"), { recursive: true, filter: isCode });
  const check = async (name) => {
    writeFileSync(join(cwd, "telo.yaml"), `kind: Telo.Application\nmetadata: { name: ${name} }\n`);
    const { exitCode, stderr } = await execa(process.execPath, ["dist/telo-conform.js", "check", "."], {
      cwd,
      reject: false,
    });
    return [exitCode, stderr];
  };
  const folder = join(cwd, "dist/cache");

  expect(await check("App")).toEqual([0, ""]);
  expect(await check("1-1")).toEqual([1, ""]);
  const [cache] = readdirSync(folder).map((name) => join(folder, name));
  truncateSync(cache, 1000);
  expect(await check("App")).toEqual([0, ""]);
  expect(statSync(cache).size).toBeGreaterThan(1000);
  rmSync(folder, { recursive: true });
  writeFileSync(folder, "");
  expect(await check("App")).toEqual([0, ""]);
});
