// Given a folder, installs what the build needs and builds there if that is out of date. Given none, installs the tools too.
// Plain JavaScript, as it runs before anything that could compile TypeScript is installed.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const target = process.argv[2] && resolve(process.argv[2]);
process.chdir(root);

const read = (file) => (existsSync(file) ? readFileSync(file, "utf8") : undefined);

function install() {
  const manifests = target ? ["package.json"] : ["package.json", "tools/package.json"];
  const pins = manifests.flatMap((file) => Object.entries(JSON.parse(read(file)).devDependencies));
  if (
    pins.every(([name, version]) => JSON.parse(read(`node_modules/${name}/package.json`) ?? "{}").version === version)
  )
    return;
  // The npm that runs this script hands down its own settings, such as --global or --omit=dev.
  const flags =
    "--include=dev --include=optional --global=false --dry-run=false --ignore-scripts --no-save --no-audit --no-fund";
  execSync(`npm install --prefix . ${flags} --workspaces=${!target} --include-workspace-root`, {
    stdio: ["ignore", 2, 2],
  });
}

function sourceStamp() {
  const sources = ["cases", "harness", "reference", "reporters", "tools/build"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  const hash = createHash("sha256");
  for (const file of ["package.json", "package-lock.json", ...sources.sort()]) {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.isFile()) hash.update(`${file} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}\n`);
  }
  return hash.digest("hex");
}

async function build() {
  const stamp = sourceStamp();
  if (read(join(target, ".stamp")) === stamp) return;
  const outfile = join(root, ".build", `build-${process.pid}.mjs`);
  const esbuild = await import("esbuild");
  try {
    await esbuild.build({
      entryPoints: ["tools/build/build.ts"],
      outfile,
      bundle: true,
      packages: "external",
      platform: "node",
      format: "esm",
    });
    await (await import(pathToFileURL(outfile))).build(target, stamp);
  } finally {
    rmSync(outfile, { force: true });
  }
}

try {
  install();
  if (target) await build();
} catch (error) {
  console.error(`telo-conform cannot be built:\n${error.message}`);
  process.exitCode = 2;
}
