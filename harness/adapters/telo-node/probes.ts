import { type Controller, createProbes, type MessageCore, type ProbeSdk } from "../../probes/index.ts";
import type { Capability } from "../../protocol/index.ts";
import type { Telo } from "./api.ts";
import { isSlip } from "./errors.ts";
import { ADDON_FILE, PROBES_FILE } from "./folder.ts";
import { foreignAddon } from "./foreign.ts";
import { brandOf, fromFrame } from "./values.ts";

const GLOBAL_KEY = "telo-conform.probes";

/** Whom the probes tell what they saw, and what went wrong in the adapter while the kernel was calling it. */
export interface Observer {
  record: ProbeSdk["record"];
  fault(error: unknown): void;
}

/** The members of its context that a probe calls, beyond those that all may. */
const CONTEXT_MEMBERS: Record<string, string[]> = {
  Transport: ["readPlainEncoded"],
  Need: ["resolveNeed", "verifyNeed"],
  Log: ["log.info"],
};

/** The kernel loads controllers only from files. This gives the texts of those that export the probes, by name. */
export function installProbes(
  telo: Telo,
  capabilities: readonly Capability[],
  observer: Observer,
): Record<string, string> {
  /** The kernel would report a throw as the controller's, so the observer hears of it first. */
  function ours<Args extends unknown[], Result>(
    action: (...args: Args) => Result,
    isFault: (thrown: unknown) => boolean = () => true,
  ): (...args: Args) => Result {
    return (...args) => {
      try {
        return action(...args);
      } catch (error) {
        if (isFault(error)) observer.fault(error);
        throw error;
      }
    };
  }
  const { sdk } = telo;
  const core = Object.entries(messageCore(telo)).map(([name, member]) => [name, ours(member, isSlip)]);
  const probes = createProbes({
    record: ours(observer.record),
    stepEngine: ours((context, owner) =>
      having(new sdk.StepEngine(context, owner), "StepEngine", ["resolveInvokes", "executeSteps"]),
    ),
    stream: ours((source) => new sdk.Stream(source)),
    cancelledContext: ours(() => {
      const source = sdk.createCancellationSource();
      source.cancel();
      return source.context;
    }),
    isCancelled: (context) =>
      (context as { cancellation?: { isCancelled: boolean } })?.cancellation?.isCancelled === true,
    identify: ours((instance) => sdk.getRefIdentity(instance) ?? { kind: "", name: "" }),
    messages: Object.fromEntries(core),
  });

  const common = [
    "resolveRef",
    "expandValue",
    "invokeResolved",
    ...(capabilities.includes("effects") ? ["effect"] : []),
  ];
  function checkingContext(name: string, { create }: Controller): Controller {
    // What a function's context holds is for the cases to judge.
    if (create === undefined || name === "Function") return probes[name] as Controller;
    const members = [...common, ...(CONTEXT_MEMBERS[name] ?? [])];
    return { create: (resource, context) => create(resource, ours(having<typeof context>)(context, "ctx", members)) };
  }
  const controllers = Object.entries(probes).map(([name, probe]) => [name, checkingContext(name, probe)]);
  const Foreign = foreignAddon(
    ours((resource, event, frameText) => observer.record(resource, event, fromFrame(telo, JSON.parse(frameText)))),
  );
  Reflect.set(globalThis, Symbol.for(GLOBAL_KEY), { ...Object.fromEntries(controllers), Foreign });
  const installed = `globalThis[Symbol.for("${GLOBAL_KEY}")]`;
  return {
    [PROBES_FILE]: `export const { ${Object.keys(probes)} } = ${installed};\n`,
    [ADDON_FILE]: `exports.Foreign = ${installed}.Foreign;\n`,
  };
}

function having<Owner extends object>(owner: Owner, label: string, methods: readonly string[]): Owner {
  const memberAt = (path: string): unknown =>
    path.split(".").reduce<unknown>((value, key) => Reflect.get(Object(value), key), owner);
  const missing = methods.find((path) => typeof memberAt(path) !== "function");
  if (missing) throw new Error(`this release of Telo has no ${label}.${missing}`);
  return owner;
}

function messageCore({ sdk }: Telo): MessageCore {
  // Telo's core knows nothing of CEL, so a controller hands it a uint as a bigint.
  const unwrapped = (value: unknown): unknown =>
    brandOf(value) === "uint" ? Reflect.get(value as object, "value") : value;
  return {
    readMessage: (source) => sdk.readMessage(source),
    formatMessage(message, lang, values): string {
      const plain = Object.entries(values).map(([name, value]) => [name, unwrapped(value)]);
      return sdk.formatMessage(message, lang, Object.fromEntries(plain));
    },
    textIdentity: (message, context) => sdk.textIdentity({ message, context }),
    lookupLanguage: (requested, available) => sdk.lookupLanguage(requested, available),
  };
}
