import { describe, expect, test } from "vitest";
import { teloConform } from "../testing/command.ts";
import { folderWith } from "../testing/folder.ts";

const LIBRARY = `
kind: Telo.Library
metadata: { name: Lib }
---
kind: Telo.Definition
metadata: { name: Worker }
capability: Telo.Invocable
schema: { type: object, properties: { peer: { x-telo-ref: { kind: Telo.Invocable, use: call } }, note: { x-telo-eval: compile } } }
inputType: { type: object, properties: { count: { type: integer, default: 2 } } }
outputType: { type: object, properties: { count: { type: integer } } }
controllers: [pkg:cargo/worker, "pkg:telo/local/js?path=./code/worker.mjs#Worker"]
---
kind: Telo.Definition
metadata: { name: Job }
capability: Telo.Runnable
schema: { type: object }
controllers: ["pkg:telo/local/js?path=./code/worker.mjs#Worker"]
`;

function exec(
  instance,
  args = [],
  { head = "", imports = "", resources = "kind: Lib.Worker\nmetadata: { name: worker }", env } = {},
) {
  const cwd = folderWith({
    "lib/telo.yaml": LIBRARY,
    "lib/code/worker.mjs": `${imports}\nexport const Worker = { async create(resource, ctx) { return ${instance}; } };`,
    "telo.yaml": `kind: Telo.Application\nmetadata: { name: App }\nimports: { Lib: ./lib }\n${head}\n---\n${resources}\n`,
  });
  return teloConform(["exec", "telo.yaml", ...args], { cwd, env });
}

const CALL = ["--invoke", "worker", "--json"];
const ENDLESS_STEPS = "new StepEngine(ctx).executeSteps([{ name: 'spin', while: true, do: [] }], {})";
const codesOf = (error) => [error.code, ...error.causes.flatMap(codesOf)];

describe("a call", () => {
  test("prints its result in the plain encoding, with every digit", async () => {
    const inputs = '{"count":{"$telo":"int","value":"9007199254740993"},"raw":{"$telo":"bytes","value":"-_8"}}';
    const ran = await exec("{ invoke: (inputs) => inputs }", [...CALL, "--inputs", inputs]);
    expect(ran).toMatchObject({ status: 0, stdout: '{"ok":true,"result":{"count":9007199254740993,"raw":"-_8"}}' });
  });

  test("keeps what a controller prints or logs off stdout", async () => {
    const ran = await exec("{ invoke(inputs) { console.log('noise'); ctx.log.info('note'); return inputs; } }", CALL);
    expect(JSON.parse(ran.stdout)).toEqual({ ok: true, result: { count: 2 } });
    expect(ran.stderr).toMatch(/noise\n.*"msg":"note"/);
  });

  test("prints all of a large result", async () => {
    const ran = await exec("{ invoke: () => ({ note: 'x'.repeat(3e6) }) }", CALL);
    expect(JSON.parse(ran.stdout).result.note).toHaveLength(3e6);
  });

  test("lets a controller write a wide integer to JSON", async () => {
    const ran = await exec("{ invoke: () => ({ note: JSON.stringify([2n ** 63n - 1n]) }) }", CALL);
    expect(JSON.parse(ran.stdout).result).toEqual({ note: "[9223372036854775807]" });
  });

  test("answers for an SDK that is not installed", async () => {
    const imports = 'import { InvokeError, StepEngine } from "@telorun/sdk";';
    const steps = "[{ name: 'no', throw: { code: 'FROM_STEP' } }]";
    const invoke = `() => new StepEngine(ctx).executeSteps(${steps}, {}).catch((cause) => { throw new InvokeError('OWN', 'no', 1, { cause }); })`;
    const ran = await exec(`{ invoke: ${invoke} }`, CALL, { imports });
    expect(codesOf(JSON.parse(ran.stdout).error)).toEqual(["OWN", "FROM_STEP"]);
  });

  test("is made while a target holds the application open", async () => {
    const ran = await exec("{ run() { ctx.acquireHold(); setInterval(() => {}, 50); }, invoke: () => ({}) }", CALL, {
      head: "targets: [!ref job]",
      resources: "{ kind: Lib.Job, metadata: { name: job } }\n---\n{ kind: Lib.Worker, metadata: { name: worker } }",
    });
    expect(ran).toMatchObject({ status: 0, stdout: '{"ok":true,"result":{}}' });
  });

  test("keeps its result in the error of a teardown that fails", async () => {
    const init = "() => ctx.effect('open', () => ({ inverse() { throw new Error('stuck'); } }))";
    const ran = await exec(`{ init: ${init}, invoke: (inputs) => inputs }`, CALL);
    expect(ran.status).toBe(1);
    expect(JSON.parse(ran.stdout).error).toMatchObject({ code: "ERR_TEARDOWN_FAILED", data: { result: { count: 2 } } });
  });

  test.each([
    ["it never settles", ""],
    ["it is interrupted", "setInterval(() => {}, 50); process.kill(process.pid, 'SIGTERM');"],
    ["Ctrl-C is pressed", "setInterval(() => {}, 50); process.kill(process.pid, 'SIGINT');"],
    ["Ctrl-C is pressed in an endless loop of steps", `process.kill(process.pid, 'SIGINT'); ${ENDLESS_STEPS};`],
  ])("is followed by teardown when %s", async (_, meanwhile) => {
    const init = "() => ctx.effect('open', () => ({ inverse: () => console.error('closed') }))";
    const imports = 'import { StepEngine } from "@telorun/sdk";';
    const ran = await exec(`{ init: ${init}, invoke: () => new Promise(() => { ${meanwhile} }) }`, CALL, { imports });
    expect([ran.status, ran.stderr]).toEqual([1, "closed"]);
  });

  test("is ended by Ctrl-C even in code that never waits", async () => {
    const wait = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 4000)";
    const ran = await exec(`{ invoke() { process.kill(process.pid, 'SIGINT'); ${wait}; console.error('on'); } }`, CALL);
    expect([ran.stdout, ran.stderr]).toEqual(["", ""]);
  });

  test("reads the process's environment", async () => {
    const ran = await exec("{ invoke: () => ({ note: resource.note }) }", CALL, {
      head: "variables: { port: { env: THE_PORT, type: integer } }",
      resources: 'kind: Lib.Worker\nmetadata: { name: worker }\nnote: !cel "variables.port + 1"',
      env: { THE_PORT: "79" },
    });
    expect(JSON.parse(ran.stdout).result).toEqual({ note: 80 });
  });

  test.each([
    ["a violation", "{ invoke: () => ({ count: 1.5 }) }", ["ERR_OUTPUT_INVALID"]],
    ["a plain throw", "{ invoke() { throw new Error('no'); } }", ["ERR_EXECUTION_FAILED", null]],
    ["a stream", "{ invoke: () => ({ rows: (async function* () {})() }) }", ["ERR_PLAIN_JSON_UNWRITABLE"]],
    ["a missing method", "{}", ["ERR_RESOURCE_NOT_INVOKABLE"]],
    ["a failed init", "{ init() { throw new Error('no'); } }", ["ERR_RESOURCE_INITIALIZATION_FAILED", null]],
    ["a promise that never settles", "{ invoke: () => new Promise(() => {}) }", [null]],
    ["a throw outside any call", "{ invoke: () => new Promise(() => setTimeout(() => { throw 'late'; })) }", [null]],
  ])("reports %s with status 1 and no stack", async (_, instance, codes) => {
    const ran = await exec(instance, CALL);
    expect([ran.status, ran.stderr]).toEqual([1, ""]);
    expect(codesOf(JSON.parse(ran.stdout).error)).toEqual(codes);
  });
});

describe("the lifecycle", () => {
  const say = (text) => `console.log(\`${text} \${resource.metadata.name}\`)`;

  test("creates what is held first, and undoes effects in reverse", async () => {
    const effect = `ctx.effect('open', async () => { ${say("open")}; return { inverse() { ${say("close")}; } }; })`;
    const resources = `kind: Lib.Worker\nmetadata: { name: a }\npeer: !ref b\n---\nkind: Lib.Worker\nmetadata: { name: b }`;
    const ran = await exec(`{ init: () => ${effect} }`, [], { resources });
    expect(ran.stdout.split("\n")).toEqual(["open b", "open a", "close a", "close b"]);
  });

  test("runs the targets, waits for holds, and fails where an exit status is asked for", async () => {
    const run = `const release = ctx.acquireHold(); setTimeout(() => { ${say("done")}; ctx.requestExit(3); release(); }, 20);`;
    const ran = await exec(`{ run() { ${run} } }`, [], {
      head: "targets: [!ref job]",
      resources: "kind: Lib.Job\nmetadata: { name: job }",
    });
    expect(ran).toMatchObject({ status: 1, stdout: "done job" });
    expect(ran.stderr).toMatch(/ERR_EXIT_REQUESTED.* 3$/);
  });

  test("a refused start holds the static code", async () => {
    const ran = await exec("{}", CALL, {
      resources: "kind: Lib.Worker\nmetadata: { name: worker }\npeer: !ref nobody",
    });
    expect(codesOf(JSON.parse(ran.stdout).error)).toEqual(["ERR_MANIFEST_VALIDATION_FAILED", "UNRESOLVED_REFERENCE"]);
  });
});

test.each([
  [["exec", "absent.yaml"], "absent.yaml: no such file"],
  [["exec", "telo.yaml", "--inputs", "{}"], "--inputs goes with --invoke"],
  [["exec", "telo.yaml", "--invoke", "a", "--inputs", "{"], "--inputs is not a typed frame"],
  [["exec", "telo.yaml", "--invoke", "a", "--provide", "b"], "not both"],
])("%j is a usage error", async (args, message) => {
  const ran = await teloConform(args, { cwd: folderWith() });
  expect(ran.status).toBe(2);
  expect(ran.stderr).toContain(message);
});

test("a secret is kept out of a log's message, its attributes and an error", async () => {
  const instance = `{ invoke() {
    ctx.log.info("using " + resource.note, { header: "Bearer " + resource.note });
    throw new InvokeError("DENIED", "refused " + resource.note, { sent: [resource.note] }, { cause: new InvokeError(resource.note, resource.note) });
  } }`;
  const { status, stdout, stderr } = await exec(instance, ["--invoke", "worker", "--json"], {
    imports: 'import { InvokeError } from "@telorun/sdk";',
    head: "secrets: { token: { env: TOKEN, type: string } }",
    resources: "kind: Lib.Worker\nmetadata: { name: worker }\nnote: !cel secrets.token",
    env: { TOKEN: "hunter2" },
  });
  expect(status).toBe(1);
  expect(JSON.parse(stderr)).toMatchObject({ msg: "using [redacted]", attributes: { header: "Bearer [redacted]" } });
  expect(JSON.parse(stdout).error).toMatchObject({
    message: "refused [redacted]",
    data: { sent: ["[redacted]"] },
    causes: [{ code: "[redacted]", message: "[redacted]" }],
  });
});
