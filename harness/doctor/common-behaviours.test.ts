// Each behaviour that all resource probes have is broken in each of them.
import { expect, test } from "vitest";
import { PROBE_NAMES } from "../probes/index.ts";
import { breaking, examined, expectNamed, named } from "./testing/broken-probes.ts";

/** A text of resource-probe.ts, its replacement, and what a check must hold to be affected. */
const COMMON = {
  "does not load": ["const behaviour =", 'throw new Error("not ported"); const behaviour ='],
  "create record": ["configurationOf(resource))", "resource)", /\.create"/],
  "init record": ['record("init", null);', "", /\.init"/],
  failInit: ["resource.failInit !== undefined", "false", /failInit/],
  "teardown record": ['record("teardown", null)', "{}", /\.teardown"/],
  "invoke record": ['record("invoke", inputs)', 'record("invoke", null)', /\.invoke"/],
  "extra record": ["extra.length > 0", "false", /\.extra"/],
  "cancelled record": ["sdk.isCancelled(dispatch)", "false", /\.cancelled"/],
  "provide record": ['record("provide", received)', 'record("provide", null)', /\.provide"/],
  "run record": ['record("run", received)', 'record("run", null)', /\.run"/],
  state: ["resource.state ?? {}", "({})", /resources\./],
  "empty snapshot": ["resource.state ?? {}", "resource.state ?? { kind: resource.kind }", /resources\./],
  identity: ["identity: `", "identity: `the ", /identity/],
};
const RESOURCE_PROBES = PROBE_NAMES.filter((name) => !["Function", "Foreign", "NoCreate"].includes(name));

function broken(probes, behaviour) {
  const [old, replacement, touches] = COMMON[behaviour];
  return [breaking(probes, ["resource-probe", old, replacement]), { touches }];
}

test.each(RESOURCE_PROBES.flatMap((probe) => Object.keys(COMMON).map((behaviour) => [probe, behaviour])))(
  "%s: %s",
  (probe, behaviour) => expectNamed(...broken([probe], behaviour)),
);

test.each(["does not load", "create record", "state"])(
  "a fault in the code that probes share is laid at their door: %s",
  async (behaviour) => {
    const diagnosis = await examined(...broken(RESOURCE_PROBES, behaviour));
    expect(named(diagnosis.text).advice, diagnosis.text).toEqual(expect.arrayContaining(["Echo", "Constant"]));
  },
);
