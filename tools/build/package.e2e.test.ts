// What a user who installs the package gets.
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, posix } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../harness/package.ts";
import { BUILT_PACKAGE } from "../../harness/testing/command.ts";
import { folderWith } from "../../harness/testing/folder.ts";
import { NOTICES } from "./notices.ts";

const read = (file) => readFileSync(join(PACKAGE_ROOT, file), "utf8");
const prose = (page) => read(page).replace(/^ *```[\s\S]*?^ *```/gm, "");
const slugOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.*)|<a id="([^"]*)"/gm)].map(([, heading, id]) => id ?? slugOf(heading));

test("each link of a shipped page leads to a shipped file, and to a heading of it", async () => {
  const { stdout } = await execa("npm", ["pack", "--dry-run", "--json", "--ignore-scripts"], { cwd: PACKAGE_ROOT });
  const shipped = new Set(JSON.parse(stdout)[0].files.flatMap(({ path }) => [path, posix.dirname(path)]));
  const anchors = new Map([...shipped].filter((file) => file.endsWith(".md")).map((page) => [page, anchorsOf(page)]));
  const broken = [...anchors.keys()].flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]*))?\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? posix.join(posix.dirname(page), path) : page;
      const leads = shipped.has(target) && (!anchor || (anchors.get(target)?.includes(anchor) ?? true));
      return leads ? [] : `${page}: ${link}`;
    }),
  );
  expect(anchors.size).toBeGreaterThan(10);
  expect(broken).toEqual([]);
});

test("the notices hold a licence text for each bundled package, also where it has no licence file", () => {
  const notices = readFileSync(join(BUILT_PACKAGE, "dist", NOTICES), "utf8");
  expect(notices).toContain(read("node_modules/commander/LICENSE").trim());
  expect(notices).toMatch(/^@bufbuild\/cel \S+ \(Apache-2.0\)\n\n\/\/ Copyright/m);
  expect(notices).toContain("UNICODE LICENSE V3");
  expect(notices).not.toMatch(/^vitest /m);
});

test("the probes can be imported, with their types", async () => {
  const project = folderWith({
    "package.json": '{"type": "module"}',
    "host.ts": `import { capture, createProbes, type ProbeSdk } from "telo-conform/probes";
const record: ProbeSdk["record"] = (resource, event, value) =>
  console.log(resource, event, JSON.stringify(capture(value, { tagged: () => undefined })));
const { Echo } = createProbes({ record, isCancelled: () => false } as unknown as ProbeSdk);
const echo = await Echo?.create?.({ metadata: { name: "echo" } }, {} as never);
await echo?.invoke?.({ count: 1n });
// @ts-expect-error
export const mistaken = () => createProbes({});
`,
  });
  mkdirSync(join(project, "node_modules"));
  symlinkSync(BUILT_PACKAGE, join(project, "node_modules/telo-conform"));
  const flags = ["--strict", "--skipDefaultLibCheck", "--module", "nodenext", "--target", "es2023"];
  await execa(join(PACKAGE_ROOT, "node_modules/.bin/tsc"), [...flags, "host.ts"], { cwd: project });
  const { stdout } = await execa(process.execPath, ["host.js"], { cwd: project });
  expect(stdout).toContain('echo invoke {"count":{"$telo":"int","value":"1"}}');
});
