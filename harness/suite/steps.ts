import { type Files, isTooDeep, type Step } from "../protocol/index.ts";
import { changedFiles } from "./files.ts";
import type { CaseStep, Expectations, ExpectedDiagnostic, ExpectedFailure, Pattern } from "./suite.ts";
import { toInputs, toPattern } from "./values.ts";
import type { WrittenStep } from "./written.ts";
import { type Path, SourceError, Tagged } from "./yaml-source.ts";

const OF_ANY_STEP = ["recorded", "order", "logged", "spans", "conceals"];
const KEYS: Record<string, string[]> = {
  check: ["reports", "also", "omits"],
  start: ["analyse", "orStatic", "mayRefuse", "fails"],
  run: ["fails"],
  invoke: ["inputs", "as", "returns", "json", "fails"],
  provide: ["as", "returns", "json", "fails"],
  reload: ["returns", "fails"],
  stop: ["fails"],
};

export function compileSteps(written: readonly WrittenStep[], files: Files, at: Path): CaseStep[] {
  let current = files;
  let running = false;
  return written.map((step, index) => {
    const here = [...at, index];
    checkKeys(step, here);
    const send = toStep(step, current, here);
    if (send.op === "reload") current = { ...current, ...send.files };
    if (send.op === "start") running = step.fails === undefined;
    else if (send.op !== "check" && !running) throw new SourceError(here, "no application is running at this step");
    if (send.op === "stop") running = false;
    if (send.op === "reload" && written.some(({ orStatic }) => orStatic))
      throw new SourceError(here, 'a start with "orStatic" is repeated on the same files, so its case cannot reload');
    return { send, expect: toExpectations(step, here) };
  });
}

function checkKeys(step: WrittenStep, at: Path): void {
  const keys = Object.keys(step);
  const [verb, other] = keys.filter((key) => key in KEYS);
  if (verb === undefined || other !== undefined) {
    throw new SourceError(at, `a step has exactly one of ${Object.keys(KEYS).join(", ")}`);
  }
  const stray = keys.find((key) => key !== verb && !KEYS[verb]?.includes(key) && !OF_ANY_STEP.includes(key));
  if (stray) throw new SourceError([...at, stray], `"${stray}" does not go with "${verb}"`);
  if (step.as && "returns" in step)
    throw new SourceError([...at, "returns"], 'with "as: json", expect "json" or "fails"');
  if (step.orStatic && step.analyse === false)
    throw new SourceError([...at, "orStatic"], "a start without analysis has no static code to refuse with");
  if (step.mayRefuse && step.fails)
    throw new SourceError(
      [...at, "mayRefuse"],
      'a start with "fails" must be refused; write `fails: any` for any code',
    );
  if (step.inputs === null)
    throw new SourceError([...at, "inputs"], "the inputs are empty; write `inputs: {}` or leave them out");
  for (const [event, values] of Object.entries(step.recorded ?? {})) {
    if (!Array.isArray(values) && !(values instanceof Tagged && ["!has", "!either"].includes(values.tag)))
      throw new SourceError([...at, "recorded", event], "the records of an event are a list, !has or !either");
  }
  const [first, second] = keys.filter((key) => ["returns", "json", "fails"].includes(key));
  if (second) throw new SourceError([...at, second], `a step cannot expect both "${first}" and "${second}"`);
}

function toStep(step: WrittenStep, files: Files, at: Path): Step {
  const as = step.json === undefined && !step.as ? {} : { as: "json" as const };
  if (step.check) return { op: "check", file: step.check };
  if (step.start) return { op: "start", file: step.start, ...(step.analyse === false && { analyse: false }) };
  if (step.provide) return { op: "provide", name: step.provide, ...as };
  if (step.reload) return { op: "reload", files: changedFiles(files, step.reload, [...at, "reload"]) };
  if (!step.invoke) return { op: step.run ?? "stop" };
  const inputs = step.inputs === undefined ? {} : toInputs(step.inputs, [...at, "inputs"]);
  return { op: "invoke", name: step.invoke, inputs, ...as };
}

function toExpectations(step: WrittenStep, at: Path): Expectations {
  const { also, omits, mayRefuse, json, order, conceals } = step;
  const pattern = <T extends Pattern>(key: keyof WrittenStep): T | undefined =>
    step[key] === undefined ? undefined : (toPattern(step[key], [...at, key]) as T);
  for (const text of [json ?? []].flat()) checkJson(text, [...at, "json"]);
  const expectations: Expectations = {
    reports: step.reports && toDiagnostics(step.reports),
    also,
    omits,
    fails: step.fails === undefined ? undefined : toFailure(step.fails, [...at, "fails"]),
    orStatic: step.orStatic === undefined ? undefined : [step.orStatic].flat(),
    mayRefuse,
    returns: pattern("returns"),
    json,
    recorded: pattern<Record<string, Pattern>>("recorded"),
    order,
    logged: pattern<Pattern[]>("logged"),
    spans: pattern<Record<string, Pattern>[]>("spans"),
    conceals,
  };
  return Object.fromEntries(Object.entries(expectations).filter(([, value]) => value !== undefined));
}

function checkJson(text: string, at: Path): void {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new SourceError(at, `this is not JSON: ${(error as Error).message}`);
  }
  if (isTooDeep(text, value)) throw new SourceError(at, "this JSON nests deeper than a reply may");
}

function toDiagnostics(reports: NonNullable<WrittenStep["reports"]>): ExpectedDiagnostic[] {
  return [reports].flat().map((entry) => {
    if (typeof entry === "string") return { code: entry, severity: "error" };
    const { mentions, ...rest } = entry;
    return { ...rest, severity: rest.severity ?? "error", ...(mentions && { mentions: [mentions].flat() }) };
  });
}

function toFailure(fails: NonNullable<WrittenStep["fails"]>, at: Path): ExpectedFailure {
  if (typeof fails === "string" || Array.isArray(fails)) return { codes: [fails].flat() };
  const { code = "any", data, mentions, cause, orAtStart } = fails;
  return {
    codes: [code].flat(),
    ...(data !== undefined && { data: toPattern(data, [...at, "data"]) }),
    ...(mentions && { mentions: [mentions].flat() }),
    ...(cause && { cause }),
    ...(orAtStart && { orAtStart: [orAtStart].flat() }),
  };
}
