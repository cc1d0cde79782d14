import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { teloConform } from "../testing/command.ts";
import { folderWith } from "../testing/folder.ts";
import { caseFolder, echoCase } from "../testing/scripted.ts";

const APPLICATION = `kind: Telo.Application
metadata: { name: App }
imports: { Basic: ./kit/basic.yaml }
---
kind: Basic.Echo
metadata: { name: greeter }
`;
const cases = ["--cases", caseFolder([echoCase("greeter", { files: { "telo.yaml": APPLICATION } })])];

test("list and show give a case and its clause", async () => {
  expect((await teloConform(["list", ...cases])).stdout).toBe("own/greeter\tmust\tThe case greeter");
  const { stdout } = await teloConform(["show", "greeter", ...cases]);
  expect(stdout).toContain("2. invoke greeter with {n: 1}\n     expects the result {n: 1}");
  expect(stdout).toContain(`==> telo.yaml <==\n${APPLICATION}`);
  expect((await teloConform(["show", "own.must", ...cases])).stdout).toContain("own/greeter");
  expect(await teloConform(["show", "own/greter", ...cases])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"own/greeter"'),
  });
});

test("an exported case runs with no harness, and export overwrites nothing", async () => {
  const folder = folderWith();
  expect((await teloConform(["export", folder, ...cases])).status).toBe(0);
  expect(JSON.parse(readFileSync(join(folder, "own/greeter/expected.json"), "utf8")).steps[1].expect).toEqual({
    returns: { n: 1 },
  });
  const { stdout } = await teloConform([
    "exec",
    join(folder, "own/greeter/telo.yaml"),
    "--invoke",
    "greeter",
    "--inputs",
    '{"n":1}',
    "--json",
  ]);
  expect(JSON.parse(stdout)).toEqual({ ok: true, result: { n: 1 } });
  expect(await teloConform(["export", folder, ...cases])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not empty"),
  });
});

test("the trace shows that the runtime learns nothing of the case but its steps and files", async () => {
  const { status, stderr } = await teloConform([...cases, "--trace"]);
  const [hello, request, reply] = stderr.split("\n");
  expect([status, hello[0], request[0], reply[0]]).toEqual([0, "<", ">", "<"]);
  expect(request).toContain("probes.mjs#Echo");
  expect(request).not.toMatch(/own[./]|returns|probe:Echo/);
});

test("serve answers a bad line with a fault, and goes on", async () => {
  const escaping = { id: 2, files: { "../out": "" }, env: {}, cwd: ".", steps: [] };
  const input = `junk\r\n\n${JSON.stringify(escaping)}\n${JSON.stringify({ ...escaping, id: 3, files: {} })}`;
  const { status, stdout } = await teloConform(["serve"], { input });
  const [, ...replies] = stdout.split("\n").map((line) => JSON.parse(line));
  expect(replies).toMatchObject([
    { id: null, fault: expect.stringContaining("not JSON") },
    { id: 2, fault: expect.stringContaining("../out") },
    { id: 3, outcomes: [] },
  ]);
  expect(status).toBe(0);
});
