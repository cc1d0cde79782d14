// Each behaviour that docs/probes.md gives one probe is broken in that probe.
import { expect, test } from "vitest";
import { PROBE_NAMES } from "../probes/index.ts";
import { breaking, examined, expectNamed, named } from "./testing/broken-probes.ts";

const NO_PROVIDE = ["resource-probe", "behaviour.invoke({});", "null;"];
const NO_RESULT = ["resource-probe", 'record("result", await invoke({}))', "void (await invoke({}))"];
const UNDISPATCHED = [
  "targets",
  "probe.context.invokeResolved(kind, name, target, inputs, dispatch)",
  "target.invoke(inputs, dispatch)",
];
const UNEVALUATED = [
  "resource-probe",
  "probe.context.expandValue(written, roots)",
  "probe.context.expandValue(written, {})",
];

const HOLD = {
  "default via": ["hold", '? "inject" :', '? "none" :'],
  "via inject": ["hold", "resource.via ?? (", 'resource.via?.replace("inject", "none") ?? ('],
  "via resolve": ["hold", 'case "resolve":', ""],
  "via dispatch": ["hold", 'case "dispatch":', ""],
  "dispatch goes through the kernel": UNDISPATCHED,
  "via scope": ["hold", "resource.via ?? (", 'resource.via?.replace("scope", "none") ?? ('],
  scope: ["hold", "slot === undefined", "true"],
  "no target in a scope": ["hold", "? {}", "? inputs"],
  targets: ["hold", "await scope.run(name);", ";"],
  "first of a list": ["hold", "resource.target[0]", "resource.target.at(-1)"],
  "default verb": ["hold", "?? defaultVerb", '?? "identity"'],
  result: [
    "hold",
    "return target.invoke(sent, dispatch, ...(extra as unknown[]));",
    "await target.invoke(sent, dispatch, ...extra); return sent;",
  ],
  "verb provide": ["hold", "return target.provide();", "return target.invoke({});"],
  "verb run": ["hold", "await target.run();", ""],
  "run's argument": ["hold", "target.run()", "target.run(sent)"],
  "run's result": ["hold", "return {};", "return sent;"],
  "verb call": ["hold", "return target.call(sent);", "return sent;"],
  "verb identity": ["hold", "identity: target.identity", "identity: probe.resource.metadata.name"],
  "own inputs": ["hold", "{ inputs }, inputs)", "{ inputs }, {})"],
  inputs: ["hold", 'evaluated(probe, "inputs", { inputs }, inputs)', "inputs"],
  "inputs' roots": UNEVALUATED,
  sent: ["hold", 'probe.record("sent", sent);', ""],
  "sent comes after the call": [
    "hold",
    "  try {",
    '  probe.record("sent", sent); probe = { ...probe, record() {} }; try {',
  ],
  "sent after a failure": [
    "hold",
    "} finally {\n    probe.record",
    "} catch (error) { probe.failed = true; throw error; } finally {\n    if (!probe.failed) probe.record",
  ],
  "a failure passes": ["hold", "} finally {", "} catch { return {}; } finally {"],
  extra: ["hold", ", ...(extra as unknown[])", ""],
  cancelled: ["hold", "probe.resource.cancelled === true", "false"],
  "own context": ["hold", "cancelledContext() : dispatch", "cancelledContext() : undefined"],
  atInit: ["hold", "resource.atInit === true", "false"],
  "a failure at init": ["hold", "finishInit: behaviour.run", "finishInit: () => behaviour.run().catch(() => {})"],
  provide: NO_PROVIDE,
  run: NO_RESULT,
};

const OWN = {
  Echo: {
    result: ["values", "return inputs;\n    },", "return {};\n    },"],
    mutate: ["values", "resource.mutate === true", "false"],
    "mutate false": ["values", "resource.mutate === true", "resource.mutate !== undefined"],
    "mutate at depth": ["values", "containersOf(inputs)", "[inputs]"],
    "mutate leaves lists": ["values", "if (!Array.isArray(container)) ", ""],
    "record before mutate": [
      "resource-probe",
      'record("invoke", inputs);',
      'queueMicrotask(() => record("invoke", inputs));',
    ],
    provide: NO_PROVIDE,
    run: ["resource-probe", "await behaviour.run?.();", 'record("result", {});'],
  },
  Constant: {
    value: ["values", "(): unknown => resource.value", "(inputs) => inputs"],
    "value's types": [
      "values",
      "(): unknown => resource.value",
      '() => JSON.parse(JSON.stringify(resource.value, (_, v) => typeof v === "bigint" ? Number(v) : v))',
    ],
    provide: NO_PROVIDE,
  },
  Throw: {
    code: ["values", "failure(resource.code,", "failure(undefined,"],
    message: ["values", "resource.message, resource.data", "undefined, resource.data"],
    data: ["values", ", resource.data", ""],
    "no code": ["values", "    throw failure", "    if (resource.code) throw failure"],
    times: ["values", "resource.times ?? ", ""],
    "times counts": ["values", "++calls >", "++calls >="],
    "no times": ["values", "Number.POSITIVE_INFINITY", "1"],
    "later calls": ["values", ")) return inputs;", ")) return {};"],
    provide: NO_PROVIDE,
    run: ["values", ", run: (): unknown => invoke({})", ""],
  },
  Evaluate: {
    value: ["values", 'evaluated(probe, "value", { inputs }, null)', "probe.resource.value"],
    inputs: UNEVALUATED,
    held: ["values", 'probe.record("held", inputs);', ""],
    "held comes afterwards": [
      "values",
      'try {\n        return result(inputs);\n      } finally {\n        probe.record("held", inputs);',
      'probe.record("held", inputs); try { return result(inputs); } finally {',
    ],
    "a failure passes": ["values", "probe.resource.catch !== true", "false"],
    catch: ["values", "probe.resource.catch !== true", "true"],
    caught: ["values", ".code ?? null", ".absent ?? null"],
    provide: ["values", "(): unknown => result({})", "() => null"],
    run: NO_RESULT,
    lendTo: ["values", "evaluation = lent;", ""],
  },
  Hold: HOLD,
  HoldProvider: HOLD,
  Steps: {
    steps: ["flow", "executeSteps(resource.steps ?? []", "executeSteps([]"],
    inputs: ["flow", "scope, { inputs }", "scope, { inputs: {} }"],
    outputs: ["flow", 'evaluated(probe, "outputs", { inputs, steps: results }, results)', "results"],
    "outputs' inputs": ["flow", "{ inputs, steps: results }", "{ steps: results }"],
    "outputs' steps": ["flow", "{ inputs, steps: results }", "{ inputs }"],
    "steps map": ["flow", "}, results);", "}, {});"],
    "a failure passes": ["flow", "{ inputs }, dispatch);", "{ inputs }, dispatch).catch(() => {});"],
    with: ["flow", "resource.with === undefined", "true"],
    provide: NO_PROVIDE,
    run: NO_RESULT,
  },
  Catch: {
    inputs: ["flow", "target, inputs, dispatch", "target, {}, dispatch"],
    result: [
      "flow",
      "return await dispatchTo(probe, target, inputs, dispatch);",
      "await dispatchTo(probe, target, inputs, dispatch); return inputs;",
    ],
    dispatch: UNDISPATCHED,
    catches: ["flow", "entry === undefined", "true"],
    "no when": ["flow", "when === undefined || ", ""],
    when: ["flow", "context.expandValue(when, roots) === true", "true"],
    "first entry": ["flow", "entries.find(", "entries.findLast("],
    "throws again": ["flow", "throw thrown;", "return null;"],
    value: ["flow", "context.expandValue(entry.value ?? null, roots)", "entry.value"],
    "error.code": ["flow", "{ code, message, data }", "{ code: null, message, data }"],
    "error.message": ["flow", "{ code, message, data }", "{ code, data }"],
    "error.data": ["flow", "{ code, message, data }", "{ code, message, data: null }"],
    "null data": ["flow", "data = null", "data"],
    provide: NO_PROVIDE,
  },
  Stream: {
    stream: ["flow", "return sdk.stream(source);", "return value;"],
    "in a list": ["flow", "value.map(withStreams)", "value"],
    value: ["flow", "? made :", "? {} :"],
    target: ["flow", "resource.target === undefined", "true"],
    dispatch: UNDISPATCHED,
    "read without cause": ["flow", "const made =", 'probe.record("read", null); const made ='],
    provide: NO_PROVIDE,
  },
  Transport: {
    accepts: ["values", "probe.resource.accepts", "{}"],
    read: ["values", 'probe.record("read", request);', ""],
    "read is decoded": ["values", 'record("read", request)', 'record("read", inputs)'],
    value: ["values", 'evaluated(probe, "value", { request }, request)', "request"],
    request: ["values", "{ request }", "{ request: inputs }"],
    result: ["values", "{ request }, request", "{ request }, inputs"],
    provide: NO_PROVIDE,
  },
  Log: {
    level: ["values", "log.info", "log.warn"],
    "default message": ["values", '"probe"', '"log"'],
    message: ["values", "probe.resource.message ?? ", ""],
    attributes: ["values", 'evaluated(probe, "attributes", { inputs }, inputs)', "inputs"],
    "attributes alone": ["values", "), attributes);", "), { ...inputs, ...attributes });"],
    inputs: ["values", "{ inputs }, inputs)", "{ inputs }, {})"],
    result: ["values", "return {};", "return inputs;"],
    provide: NO_PROVIDE,
  },
  Need: {
    fields: ["need", "entries({ fields,", "entries({"],
    sensitive: ["need", "entries({ fields, sensitive,", "entries({ fields, sensitive: [],"],
    constraints: ["need", "constraints, parameters, port });", "constraints: {}, parameters, port });"],
    parameters: ["need", "parameters, port });", "parameters: parameters && {}, port });"],
    port: ["need", "port });", "port: port && 80 });"],
    "members left out": [
      "need",
      "members.filter(([, member]) => member !== undefined)",
      "members.map(([name, member = null]) => [name, member])",
    ],
    "no other member": ["need", "port });", "port, slot });"],
    slot: ["need", "resource.slot ?? ", ""],
    "default slot": ["need", '"/need"', '"/target"'],
    observed: ["need", "context.verifyNeed(slot, resource.observed);", ""],
    "observed as written": ["need", "slot, resource.observed", 'slot, { version: "9.0.0" }'],
    "default at": ["need", '?? "init"', '?? "invoke"'],
    "at init": ["need", "(resource.at ??", '(resource.at?.replace("init", "none") ??'],
    "at run": ["need", 'verifyAt("run")', "{}"],
    "at invoke": ["need", 'verifyAt("invoke");', ""],
    asInstance: ["need", "resource.asInstance !== true", "true"],
    "asInstance resolves": ["need", "resolve(probe, valueAt(resource, slot));", ""],
    "asInstance's result": ["need", "return {};", "return null;"],
    provide: ["need", "provide: open", "provide: () => ({})"],
  },
  Text: {
    read: ["text", "reading.ok ? { ok: true }", "true ? { ok: true }"],
    codes: ["text", "({ code }) => code", "({ message }) => message"],
    format: ["text", 'case "format"', 'case "other"'],
    lang: ["text", "question.lang", '"en"'],
    values: ["text", "question.values ?? ", ""],
    identity: ["text", "return { source, context };", "return { context };"],
    context: ["text", "question.context ?? ", ""],
    lookup: ["text", "core.lookupLanguage(question.requested, question.available)", "question.requested"],
    refusal: ["text", "failure(code, message)", "failure(undefined, message)"],
    "first problem": ["text", "reading.problems[0]?.code", '"INVALID"'],
  },
  Function: {
    create: ["function", "configurationOf(resource))", "resource)"],
    context: ["function", 'record("context", memberNames(context));', ""],
    "context is sorted": ["function", ".sort()", ".sort().reverse()"],
    teardown: ["function", "?.perform()", ""],
    "call record": ["function", 'record("call", args);', ""],
    "default does": ["function", '?? "echo"', '?? "constant"'],
    echo: ["function", "resource.does ?? ", 'resource.does?.replace("echo", "constant") ?? '],
    pick: ["function", "resource.pick === undefined", "true"],
    constant: ["function", "return () => resource.value;", "return () => null;"],
    "throw's code": ["function", "failure(resource.code,", "failure(undefined,"],
    "throw's message": ["function", "resource.code, resource.message", 'resource.code, "other"'],
    "plain throw": ["function", "failure(resource.code,", 'failure(resource.code ?? "OTHER",'],
    promise: ["function", "Promise.resolve(resource.value)", "resource.value"],
    reject: ["function", 'case "reject":', 'case "reject": return () => { throw new Error(); };'],
    mutate: ["function", "        return resource.value;", "return args;"],
    count: ["function", "++calls", "calls++"],
    "count is an int": ["function", "0n", "0"],
    "count of each instance": ["function", "++calls", "(actionOf.calls = (actionOf.calls ?? 0n) + 1n)"],
    call: ["function", "(resource.target as Required<Instance>).call(args)", "args"],
    "data's value": ["function", "{ value, frozen", "{ value: null, frozen"],
    frozen: ["function", "containersOf(value).every(Object.isFrozen)", "false"],
    shared: ["function", "value === other", "false"],
    "shared is identity": ["function", "value === other", "JSON.stringify(value) === JSON.stringify(other)"],
    async: ["function", 'resource.does === "async" ?', "false ?"],
    absent: ["function", 'if (resource.does === "absent") return {};', ""],
  },
  Foreign: {
    create: ["foreign", "delete config.kind;", ""],
    "call record": ["foreign", 'report("call", argsFrame);', ""],
    teardown: ["foreign", 'report("teardown", "null");', ""],
    echo: ["foreign", "? args :", "? null :"],
    pick: ["foreign", "config.pick === undefined", "true"],
    constant: ["foreign", "config.value ?? ", ""],
    "throw's code": ["foreign", "code: config.code, ", ""],
    "throw's message": ["foreign", "config.message ?? ", ""],
    panic: ["foreign", 'case "throw":', 'case "throw": case "panic":'],
  },
  NoCreate: {
    create: ["index", "NoCreate: {}", "NoCreate: functionProbe(sdk)"],
  },
};

/** Hold calls every probe in the same few checks, so for its long table a runtime with fewer will do. */
const FEWER_PROBES = ["steps", "types.stream", "transport", "logs", "needs", "texts.core"];

test.each(Object.entries(OWN).flatMap(([probe, own]) => Object.keys(own).map((behaviour) => [probe, behaviour])))(
  "%s: %s",
  (probe, behaviour) =>
    expectNamed(breaking([probe], OWN[probe][behaviour]), { lacks: OWN[probe] === HOLD ? FEWER_PROBES : [] }),
);

test("every probe is in the table, and a copy with no patch is sound", async () => {
  expect(Object.keys(OWN).sort()).toEqual(PROBE_NAMES.toSorted());
  expect(await examined(breaking(PROBE_NAMES))).toMatchObject({ healthy: true });
});

test("without CEL, a text left in place of a stream is still seen", async () => {
  expect(await expectNamed(breaking(["Stream"], OWN.Stream.stream), { lacks: ["cel"] })).toContain(
    "a contract for a text",
  );
});

test("a member of a need that is left out is named, and is no fault, as a kernel need not give it", async () => {
  const { healthy, text } = await examined(breaking(["Need"], ["need", "parameters, port });", "parameters });"]));
  expect([healthy, text]).toEqual([true, expect.stringMatching(/^Not seen.*Need: It returns `port`/m)]);
});

test.each([
  ["Hold", HOLD.scope, "the probe Hold"],
  ["Foreign", OWN.Foreign.create, "the probe Foreign or the kernel"],
])("the kernel is cleared only where a like probe passes the same check: %s", async (probe, patch, places) => {
  expect(await expectNamed(breaking([probe], patch))).toContain(`Mend this first, in ${places}: `);
});

test("a broken witness hides no other probe's fault", async () => {
  const broken = { ...breaking(["Constant"], OWN.Constant.value), ...breaking(["Hold"], HOLD.scope) };
  expect(await expectNamed(broken)).toContain("Hold: With `with`");
});

test("of six faults at once, each is named", async () => {
  const noExtra = ["resource-probe", "extra.length > 0", "false"];
  const { healthy, text } = await examined({
    ...breaking(PROBE_NAMES, noExtra),
    ...breaking(["Catch"], noExtra, OWN.Catch.catches),
    ...breaking(["Stream"], noExtra, OWN.Stream.stream),
    ...breaking(["Transport"], noExtra, OWN.Transport.accepts),
    ...breaking(["HoldProvider"], HOLD["default verb"], noExtra),
    ...breaking(["Hold"], HOLD.scope, noExtra),
  });
  expect(healthy).toBe(false);
  expect(text.match(/(?<=^ {2}FAULT {3}).*/gm)).toEqual([
    expect.stringMatching(/^Transport: The inputs are read by the schema/),
    expect.stringMatching(/^Hold: With `with`/),
    expect.stringMatching(/^Hold, HoldProvider: .*`extra`.* or the probes Constant and Echo\)$/),
    expect.stringMatching(/^HoldProvider: Its default `verb`/),
    expect.stringMatching(/^Catch: On a failure/),
    expect.stringMatching(/^Stream: Each "\(stream\)"/),
  ]);
  expect(named(text).advice).toEqual(["Echo", "Constant", "Hold", "HoldProvider", "Catch", "Stream", "Transport"]);
  expect(text).not.toContain("sound");
});
