import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { execa } from "execa";
import { join as commandLine } from "shlex";
import { parse } from "yaml";
import { PACKAGE_ROOT } from "../../harness/package.ts";
import { serveAdapter } from "../../harness/protocol/index.ts";
import { isBroken, type Report } from "../../reporters/index.ts";
import { adapterOf, type Variant } from "../variants/variant.ts";

const COMMAND = join(PACKAGE_ROOT, "dist/telo-conform.js");

interface Options {
  filter: string;
  serve?: boolean;
}

/** The must cases that fail when the command judges a bug as it would a user's kernel. */
async function catchersOf({ name }: Variant, file: string, { filter }: Options): Promise<string[]> {
  const runtime = commandLine([process.execPath, fileURLToPath(import.meta.url), file, name, "--serve"]);
  const args = ["--runtime", runtime, "--level", "must", "--filter", filter, "--reporter", "json"];
  const { stdout, stderr } = await execa(process.execPath, [COMMAND, ...args], { reject: false });
  if (stdout === "") throw new Error(`${name}: ${stderr}`);
  const { cases }: Report = JSON.parse(stdout);
  return cases.filter((result) => result.level === "must" && isBroken(result)).map(({ id }) => id);
}

async function score(file: string, names: string[], options: Options): Promise<void> {
  const written: Variant[] = parse(readFileSync(file, "utf8"));
  const bugs = written.filter(({ name }) => names.length === 0 || names.includes(name));
  if (bugs[0] === undefined) throw new Error(`${file} holds no such bug`);
  if (options.serve) return serveAdapter(await adapterOf(bugs[0]));
  let caught = 0;
  for (const bug of bugs) {
    const ids = await catchersOf(bug, file, options);
    console.log(`${bug.name}: ${ids.length > 0 ? `caught by ${ids.length}, such as ${ids[0]}` : "passes the gate"}`);
    if (ids.length > 0) caught++;
  }
  console.log(`${caught} of ${bugs.length} caught`);
  if (caught < bugs.length) process.exitCode = 1;
}

const command = new Command("npm run planted --")
  .description("Count the planted bugs that a must case catches")
  .argument("<file>", "a YAML list of {name, patches}")
  .argument("[name...]", "the bugs (default: all)")
  .option("--filter <glob>", "run only these cases", "**")
  .option("--serve", "speak the protocol on stdio, with the first of them")
  .action(score);
await command.parseAsync().catch((error: Error) => command.error(error.message, { exitCode: 2 }));
