// Runs tools/NAME/main.ts: start.mjs NAME ARGUMENTS... Node 20 cannot load TypeScript, so it is compiled first.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = new URL("..", import.meta.url);
const [name] = process.argv.splice(2, 1);
const outfile = new URL(`.build/${name}.mjs`, root);
await build({
  entryPoints: [fileURLToPath(new URL(`tools/${name}/main.ts`, root))],
  outfile: fileURLToPath(outfile),
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  // The reference loads some libraries with `require`, on first use.
  banner: { js: 'import{createRequire as from}from"node:module";const require=from(import.meta.url);' },
});
await import(outfile);
