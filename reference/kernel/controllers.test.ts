import { describe, expect, test } from "vitest";
import { declared } from "../checker/testing.ts";
import { Timestamp } from "../values/index.ts";
import { codesOf, started } from "./testing.ts";

const CODE = 'controllers: ["pkg:telo/local/js?path=./code.mjs#Part"]';
const LIBRARY = `
kind: Telo.Library
metadata: { name: Lib }
exports: { resources: [far, When] }
---
kind: Telo.Definition
metadata: { name: Part }
capability: Telo.Invocable
${CODE}
status: { type: object, additionalProperties: false, properties: { level: { type: integer } } }
schema:
  type: object
  properties:
    role: { type: string }
    inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
    shape: { x-telo-ref: { kind: Telo.Type, use: schema } }
    peer: { x-telo-ref: { kind: Telo.Invocable, use: call } }
    value: { x-telo-eval: runtime }
    with: { type: array, x-telo-scope: [/peer, /value] }
---
{ kind: Self.Part, metadata: { name: far }, role: named }
---
{ kind: Telo.JsonSchema, metadata: { name: Stamp }, schema: { properties: { at: { x-telo-type: Telo.Timestamp } } } }
---
{ kind: Telo.JsonSchema, metadata: { name: When }, extends: Stamp, schema: { type: object } }`;

const ROLES = {
  named: ({ metadata }) => ({ invoke: () => metadata.name }),
  echo: () => ({ invoke: (inputs) => inputs }),
  value: ({ value }, context) => ({ invoke: (inputs) => context.expandValue(value, { inputs }) }),
  direct: ({ peer }) => ({ invoke: (inputs) => peer.invoke(inputs) }),
  shown: ({ value }) => ({ invoke() {}, snapshot: () => ({ value }) }),
};

function start(documents, roles = {}, logs = []) {
  const header = "{ kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }";
  const create = (resource, context) => ({ ...ROLES, ...roles })[resource.role](resource, context);
  return started(
    { "lib.yaml": LIBRARY, "telo.yaml": [header, ...documents].join("\n---\n") },
    { Part: { create } },
    {},
    logs,
  );
}

const part = (name, role, fields = "") => declared("Lib.Part", name, `role: ${role}, ${fields}`);
const resultOf = async (documents, roles?, inputs = {}) => (await start(documents, roles)).invoke("main", inputs);
const withDefault = (value) => `inputType: { type: object, properties: { size: { default: ${value} } } }`;

describe("a scope that a controller has entered", () => {
  const scoped = (body) => ({
    scoped: (resource, context) => ({ invoke: () => resource.with.run(() => body(resource, context)) }),
  });
  const program = (fields) => [
    part("main", "scoped", `with: [${part("box", "shown", "value: inner")}, ${part("local", "named")}], ${fields}`),
    part("box", "shown", "value: outer"),
    part("reader", "value", 'value: !cel "resources.box.value"'),
  ];

  test("is seen by resolveRef, invoke and expandValue", async () => {
    const body = async ({ peer, value }, context) => [
      await context.resolveRef(peer).invoke({}),
      await context.invoke("Lib.Part", "local", {}),
      context.expandValue(value),
    ];
    const result = await resultOf(program('peer: !ref local, value: !cel "resources.box.value"'), scoped(body));
    expect(result).toEqual(["local", "local", "inner"]);
  });

  test("is not seen by a resource outside it that is called from it", async () => {
    const body = ({ peer }) => peer.invoke({});
    expect(await resultOf(program("peer: !ref reader"), scoped(body))).toBe("outer");
  });

  test("is one of its own for each of two calls at a time", async () => {
    const body = async ({ peer }, context) => context.resolveRef(await peer);
    const application = await start(program("peer: !ref local"), scoped(body));
    const instances = await Promise.all([application.invoke("main", {}), application.invoke("main", {})]);
    expect(new Set(instances).size).toBe(2);
  });

  test("holds nothing to resolve before it runs", async () => {
    const roles = { scoped: ({ peer }, context) => ({ invoke: () => context.resolveRef(peer) }) };
    await expect(resultOf(program("peer: !ref local"), roles)).rejects.toMatchObject({ code: "ERR_REF_UNRESOLVED" });
  });
});

describe("a contract is bound to an instance", () => {
  class Counter {
    #count = 7;
    invoke({ size }) {
      return size + this.#count;
    }
  }

  test.each([
    ["with private fields", () => new Counter()],
    ["that is frozen", () => Object.freeze(new Counter())],
    ["that is a frozen literal", () => Object.freeze({ invoke: ({ size }) => size + 7 })],
  ])("%s", async (_, made) => {
    const program = [part("main", "direct", "peer: !ref made"), part("made", "made", withDefault(1))];
    expect(await resultOf(program, { made })).toBe(8);
  });

  test("that its controller hands to several resources, for each of them alone", async () => {
    const only = { invoke: (inputs) => inputs };
    const program = [part("one", "only", withDefault(1)), part("two", "only", withDefault(2)), part("none", "only")];
    const application = await start(program, { only: () => only });
    const results = await Promise.all(["one", "two", "none"].map((name) => application.invoke(name, {})));
    expect(results).toEqual([{ size: 1 }, { size: 2 }, {}]);
  });
});

describe("the context", () => {
  test.each(["Lib.far", "far"])("invokes what a library exports as %s", async (name) => {
    const calling = (_, context) => ({ invoke: () => context.invoke("Lib.Part", name, {}) });
    expect(await resultOf([part("main", "calling", "peer: !ref Lib.far")], { calling })).toBe("far");
  });

  test("leaves a held instance as it is within a value that it expands", async () => {
    const expanding = (resource, context) => ({ invoke: () => context.expandValue(resource).peer === resource.peer });
    expect(await resultOf([part("main", "expanding", "peer: !ref Lib.far")], { expanding })).toBe(true);
  });

  test.each(["!ref Lib.When", "Lib.When", "{ kind: Telo.JsonSchema, extends: Lib.When, schema: {} }"])(
    "reads plain text against %s",
    async (shape) => {
      const reading = (resource, context) => ({ invoke: (sent) => context.readPlainEncoded(sent, resource.shape) });
      const result = await resultOf(
        [part("main", "reading", `shape: ${shape}`)],
        { reading },
        { at: "2020-01-01T00:00:00Z" },
      );
      expect(result.at).toBeInstanceOf(Timestamp);
    },
  );

  test("reports a status through `base:`, typed by every kind of the chain", async () => {
    const status = "status: { additionalProperties: false, properties: { mood: { type: string } } }";
    const reporting = (_, context) => ({ init: () => context.setStatus({ level: 2, mood: "calm" }) });
    const program = [
      declared("Telo.Definition", "Tank", `extends: Lib.Part, base: { role: reporting }, ${status}`),
      declared("Self.Tank", "tank"),
      part("main", "value", 'value: !cel "[resources.tank.status.level + 1, resources.tank.status.mood]"'),
    ];
    expect(await resultOf(program, { reporting })).toEqual([3n, "calm"]);
  });
});

test("a snapshot is published after a holder's own call", async () => {
  const counting = () => {
    let calls = 0;
    return { invoke: () => ++calls, snapshot: () => ({ calls }) };
  };
  const program = [
    part("counter", "counting"),
    part("caller", "direct", "peer: !ref counter"),
    part("main", "value", 'value: !cel "resources.counter.calls"'),
  ];
  const application = await start(program, { counting });
  await application.invoke("caller", {});
  expect(await application.invoke("main", {})).toBe(1);
});

test("a reference forwarded from a field that is no slot is held where it arrives", async () => {
  const body = `resources: [${part("inner", "direct", "peer: !cel self.to")}], invoke: !ref inner`;
  const program = [
    declared("Telo.Definition", "Relay", `capability: Telo.Invocable, schema: { type: object }, ${body}`),
    declared("Self.Relay", "main", "to: !ref Lib.far"),
  ];
  expect(await resultOf(program)).toBe("far");
});

describe("`base:`", () => {
  const child = (fields, properties = "") =>
    declared(
      "Telo.Definition",
      "Child",
      `extends: Lib.Part, schema: { properties: { ${properties} } }, base: { ${fields} }`,
    );

  test("creates what it declares inline", async () => {
    const base = child("role: direct, peer: { kind: Lib.Part, role: value, value: !cel self.name }");
    expect(await resultOf([base, declared("Self.Child", "main")])).toBe("main");
  });

  test("reads a member of a URL with a bare path", async () => {
    const base = child("role: value, value: !cel self.site.host", "site: { x-telo-type: Telo.Url }");
    expect(await resultOf([base, declared("Self.Child", "main", "site: 'https://a.test/'")])).toBe("a.test");
  });
});

test("the password of a configured URL is kept out of the log, in an error too", async () => {
  const program = [
    declared("Telo.Definition", "Db", "extends: Lib.Part, schema: { properties: { url: { x-telo-type: Telo.Url } } }"),
    declared("Self.Db", "main", "role: chatty, url: 'pg://me:hunter2@db/'"),
  ];
  const chatty = ({ url }, { log }) => ({
    init: () => log.info("opened", { host: url.host, password: url.password, err: new Error(url.password) }),
  });
  const logs = [];
  await start(program, { chatty }, logs);
  const attributes = { host: "db", password: "[redacted]", err: { type: "Error", message: "[redacted]" } };
  expect(JSON.parse(logs[0]).attributes).toEqual(attributes);
});

describe("creation", () => {
  const waiting = (refuse) => {
    let isThere = false;
    const awaited = () => {
      isThere = true;
      return {};
    };
    return { awaited, waits: () => (isThere ? { invoke: () => "made" } : refuse()) };
  };

  test.each([
    ["returns null", () => null],
    ["fails its init", () => ({ init: () => Promise.reject(new Error("not yet")) })],
  ])("is tried again where a controller %s and a later resource is created", async (_, refuse) => {
    expect(await resultOf([part("main", "waits"), part("later", "awaited")], waiting(refuse))).toBe("made");
  });

  test("waits for a resource that an init invokes by name", async () => {
    const early = (_, context) => ({
      async init() {
        this.got = await context.invoke("Lib.Part", "later", {});
      },
      invoke() {
        return this.got;
      },
    });
    expect(await resultOf([part("main", "early"), part("later", "named")], { early })).toBe("later");
  });

  test("reports an inverse that fails while a failed init is undone", async () => {
    const fail = () => Promise.reject(new Error("no"));
    const broken = (_, context) => ({
      init: () => context.effect("open", () => ({ inverse: fail })).effect("use", fail),
    });
    const codes = await start([part("main", "broken")], { broken }).catch(codesOf);
    expect(codes).toContain("ERR_EFFECT_RECOVERY_FAILED");
  });

  test("fails once in a shared library, however many paths lead to it", async () => {
    const header = (index, imports) =>
      `{ kind: Telo.Library, metadata: { name: Shared${index} }, lifecycle: shared, imports: { ${imports} } }`;
    const both = (index) => `Left: ./${index}.yaml, Right: ./${index}.yaml`;
    const layers = Array.from({ length: 30 }, (_, index) => [`${index}.yaml`, header(index, both(index + 1))]);
    const files = {
      ...Object.fromEntries(layers),
      "30.yaml": `${header(30, "Lib: ./lib.yaml")}\n---\n${part("broken", "7")}`,
      "lib.yaml": LIBRARY,
      "telo.yaml": `{ kind: Telo.Application, metadata: { name: App }, imports: { ${both(0)} } }`,
    };
    const codes = await started(files, { Part: { create: () => ({}) } }).catch(codesOf);
    expect(codes.filter((code) => code === "ERR_RESOURCE_SCHEMA_VALIDATION_FAILED")).toHaveLength(1);
  });

  test("refuses a template that holds itself", async () => {
    const body = `resources: [${declared("Self.Doll", "left")}, ${declared("Self.Doll", "right")}]`;
    const program = [
      declared("Telo.Definition", "Doll", `capability: Telo.Mount, ${body}`),
      declared("Self.Doll", "main"),
    ];
    expect(await start(program).catch(codesOf)).toContain("ERR_CIRCULAR_DEPENDENCY");
  });
});

describe("bad input ends in a clear error", () => {
  const tree = declared(
    "Telo.JsonSchema",
    "Tree",
    'schema: { properties: { next: { $ref: "#" }, size: { default: 1 } } }',
  );
  const cyclic = { next: {} };
  cyclic.next = cyclic;

  test.each([
    ["a value that nests past the limit", Array.from({ length: 20_000 }).reduce((next) => ({ next }), {})],
    ["a value that holds itself", cyclic],
  ])("%s", async (_, inputs) => {
    const refused = resultOf([tree, part("main", "echo", "inputType: !ref Tree")], {}, inputs);
    await expect(refused).rejects.toThrow(/more than 512 levels/);
  });

  test.each([
    ["names itself", 'schema: { $ref: "telo://Self/Loop" }'],
    ["extends itself", "extends: Loop, schema: {}"],
    ["is all of itself", 'schema: { allOf: [{ $ref: "#" }] }'],
  ])("a shape that %s", async (_, fields) => {
    const refused = resultOf([
      declared("Telo.JsonSchema", "Loop", fields),
      part("main", "echo", "inputType: !ref Loop"),
    ]);
    await expect(refused).rejects.toThrow(/itself/);
  });

  test("a call that leads back to itself", async () => {
    const again = (_, context) => ({ invoke: () => context.invoke("Lib.Part", "main", {}) });
    await expect(resultOf([part("main", "again")], { again })).rejects.toMatchObject({ code: "ERR_DISPATCH_TOO_DEEP" });
  });

  test("a reference cycle under a location", async () => {
    const typed = "inputType: { properties: { data: { x-telo-value-schema-from: /peer/peer/peer/shape } } }";
    const program = [part("main", "echo", `peer: !ref other, ${typed}`), part("other", "echo", "peer: !ref main")];
    expect(await start(program).catch(codesOf)).toContain("ERR_CIRCULAR_DEPENDENCY");
  });
});

test("a template provides what a target that has no invoke provides, and gives it no inputs", async () => {
  const program = (keys) => [
    declared(
      "Telo.Definition",
      "Tap",
      `capability: Telo.Provider, provide: !ref well, ${keys}, resources: [${declared("Lib.Part", "well", "role: well")}]`,
    ),
    declared("Self.Tap", "tap"),
  ];
  const roles = { well: () => ({ provide: () => "water" }) };
  expect(await (await start(program("result: [!cel result]"), roles)).provide("tap")).toEqual(["water"]);
  await expect(start(program("inputs: {}"), roles)).rejects.toThrow("did not initialize");
});
