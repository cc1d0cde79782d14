import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../package.ts";
import { type Capability, EVERY_CAPABILITY } from "../protocol/index.ts";
import { type Case, derivedNeeds } from "../suite/index.ts";
import { compileSteps } from "../suite/steps.ts";
import { Tagged, YamlSource } from "../suite/yaml-source.ts";
import type { Layer } from "./finding.ts";
import { filesOf, isFields, merged, setupOf } from "./manifests.ts";
import type { Fields, Setup, WrittenCheck, WrittenTopic } from "./written.ts";

const FOLDER = join(PACKAGE_ROOT, "harness/doctor/cases");
const TOPIC_FILES = [
  "basics",
  "language",
  "adapter",
  "probes/values",
  "probes/hold",
  "probes/flow",
  "probes/needs-and-texts",
  "probes/functions",
];

/**
 * A check that needs some resource to watch or to call takes a witness, which is either of these probes. `ANSWER` is the
 * word with which it answers `{word: question}`, and `UNASKED` its answer to `{}`.
 */
export const WITNESSES = {
  Constant: { ANSWER: "answer", UNASKED: { word: "answer" } },
  Echo: { ANSWER: "question", UNASKED: {} },
};

export type Witness = keyof typeof WITNESSES;

/** A checker and a kernel are examined apart, as a runtime may have either alone. */
export const SIDES = ["check", "start"] as const;

export type Side = (typeof SIDES)[number];

export type Script = Pick<Case, "files" | "env" | "cwd" | "steps" | "needs">;

export interface Check {
  layer: Layer;
  topic: string;
  usedWith?: Capability[];
  /** With its topic's name filled in, and its topic's `after` added. */
  written: WrittenCheck;
  /** Whether it has a witness, and if so whether that is its only probe. */
  witness?: "alone" | "with others";
  /** Nothing for a side on which it has no step. */
  script(side: Side, witness: Witness): Script | undefined;
}

export function loadChecks(): Check[] {
  const setup = read<Setup>("setup.yaml");
  const common = read<WrittenCheck[]>("common.yaml");
  const topics = TOPIC_FILES.flatMap((name) => read<WrittenTopic[]>(`${name}.yaml`));
  return topics.flatMap(({ topic: names, layer, after = [], usedWith, common: values, checks, ...own }) =>
    [names].flat().flatMap((topic) =>
      [...(values ? common : []), ...checks]
        .filter(({ only = topic }) => only === topic)
        .map((check): Check => {
          const [shared, written] = filled<[Setup, WrittenCheck]>(
            [merged(setup, own), { ...check, after: [...after, ...(check.after ?? [])] }],
            { ...values, PROBE: topic },
          );
          // A probe that does not load is one fault, and not one for each thing that it should do.
          const loads = `${topic}.loads`;
          if (values && written.id !== loads) written.after?.push(loads);
          return { layer, topic, usedWith, written, ...scriptsOf(shared, written) };
        }),
    ),
  );
}

function read<Content>(name: string): Content {
  return new YamlSource(readFileSync(join(FOLDER, name), "utf8")).read() as Content;
}

function scriptsOf(shared: Setup, written: WrittenCheck): Pick<Check, "witness" | "script"> {
  const { id: _id, title: _title, after: _after, or: _or, ...own } = written;
  const whole = setupOf(shared, own) as Setup & Pick<WrittenCheck, "steps" | "requires">;
  const made = new Map<string, Script | undefined>();
  function make(side: Side, witness: Witness): Script | undefined {
    const setup = filled(whole, { WITNESS: witness, ...WITNESSES[witness] });
    const ofSide = setup.steps.filter((step) => "check" in step === (side === "check"));
    if (ofSide[0] === undefined) return undefined;
    if (side === "start" && !ofSide[0].start) ofSide.unshift({ start: "telo.yaml" });
    const { env = {}, cwd = ".", requires = [] } = setup;
    const files = filesOf(setup);
    const steps = compileSteps(ofSide, files, []);
    const needs = [...requires, ...derivedNeeds(files, steps)];
    return { files, env, cwd, steps, needs: EVERY_CAPABILITY.filter((name) => needs.includes(name)) };
  }
  const text = JSON.stringify(whole);
  return {
    witness: text.includes("$WITNESS") ? (/"probe":"\w/.test(text) ? "with others" : "alone") : undefined,
    script(side, witness) {
      const key = `${side} ${witness}`;
      if (!made.has(key)) made.set(key, make(side, witness));
      return made.get(key);
    },
  };
}

/** A copy with each `$NAME` replaced. A text that is nothing else may become any value. */
function filled<Value>(root: Value, values: Fields): Value {
  const fill = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(fill);
    if (value instanceof Tagged) return new Tagged(value.tag, fill(value.value));
    if (isFields(value)) return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, fill(member)]));
    if (typeof value !== "string") return value;
    const whole = /^\$([A-Z]+)$/.exec(value)?.[1];
    if (whole && whole in values) return values[whole];
    return value.replace(/\$([A-Z]+)/g, (text, name) => String(values[name] ?? text));
  };
  return fill(root) as Value;
}
