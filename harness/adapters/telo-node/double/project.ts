// Installs the double in a folder, as npm would install Telo.
import { join } from "node:path";
import { build } from "esbuild";
import * as double from "./index.ts";

export async function bundleDouble(outfile: string): Promise<void> {
  await build({
    entryPoints: [join(import.meta.dirname, "index.ts")],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    banner: { js: 'import{createRequire as from}from"node:module";const require=from(import.meta.url);' },
  });
}

/**
 * The files of a project that installs the bundled double. `change` is JavaScript that may add to, replace or delete
 * the members of `kernel`, `analyzer` and `sdk`; `added` names the exports that it adds.
 */
export function doubleProject(
  bundle: string,
  change = "",
  added: Record<string, string[]> = {},
): Record<string, string> {
  const packages = Object.entries(double).flatMap(([name, members]) => {
    const folder = `node_modules/@telorun/${name}`;
    const names = [...Object.keys(members), ...(added[name] ?? [])];
    return [
      // Between releases, the package's number lags behind its surface.
      [`${folder}/package.json`, '{"version": "0.120.1", "type": "module", "main": "dist/index.js"}'],
      [
        `${folder}/dist/index.js`,
        `import { ${name} } from "../../../../telo.mjs"; export const { ${names} } = ${name};`,
      ],
    ];
  });
  const source = `import * as double from ${JSON.stringify(bundle)};
    export const [kernel, analyzer, sdk] = [{ ...double.kernel }, { ...double.analyzer }, { ...double.sdk }];
    ${change}`;
  return { "telo.mjs": source, ...Object.fromEntries(packages) };
}
