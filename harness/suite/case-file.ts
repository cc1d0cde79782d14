import { createHash } from "node:crypto";
import { type Capability, EVERY_CAPABILITY, type Files, isCapability, isPartOfStart } from "../protocol/index.ts";
import { suggestion } from "../suggestion.ts";
import { needsOfFeatures, needsOfStep } from "./capabilities.ts";
import { featuresOf } from "./features.ts";
import { changedFiles, checkInside, textsOf } from "./files.ts";
import { type Kit, kitFiles, tailored } from "./kit.ts";
import { compileSteps } from "./steps.ts";
import { type Case, type CaseStep, type Clause, isNegative, LEVELS, type Level, type Script } from "./suite.ts";
import type { SuiteFile } from "./suite-file.ts";
import { validateCaseFile } from "./validators.ts";
import type { CaseFile, WrittenCase, WrittenSetup, WrittenStep } from "./written.ts";
import { type Path, SourceError } from "./yaml-source.ts";

export interface CaseContext {
  /** What the ids of the file's cases start with. */
  prefix: string;
  /** How a report names the file. */
  name: string;
  clauses: ReadonlyMap<string, Clause>;
  kit: Kit;
}

interface Setup {
  files: Files;
  env: Record<string, string>;
  cwd: string;
  requires: Capability[];
}

interface Compiled {
  case: Case;
  setup: Setup;
  /** The length of the longest chain of `control` and `from` that leads here. */
  links: number;
}

/** What a kind of the kit may ask for, besides a part of `start`. */
const OF_KIT: readonly Capability[] = ["cel", "logs", "steps"];
const MAX_LINKS = 100;
const TOO_LONG = `a chain of "control" and "from" passes more than ${MAX_LINKS} cases`;

export function readCaseFile(file: SuiteFile, context: CaseContext): Case[] {
  const written = file.read(validateCaseFile);
  const shared = written && file.attempt(() => extend({ files: {}, env: {}, cwd: ".", requires: [] }, written, []));
  return written && shared ? new CaseCompiler(file, context, written, shared).all() : [];
}

class CaseCompiler {
  readonly #file: SuiteFile;
  readonly #context: CaseContext;
  readonly #shared: Setup;
  readonly #written = new Map<string, { written: WrittenCase; at: Path }>();
  /** Undefined for a case whose mistake is already reported. */
  readonly #compiled = new Map<string, Compiled | undefined | "under way">();

  constructor(file: SuiteFile, context: CaseContext, { cases }: CaseFile, shared: Setup) {
    this.#file = file;
    this.#context = context;
    this.#shared = shared;
    for (const [index, written] of cases.entries()) {
      if (this.#written.has(written.id)) file.report(["cases", index, "id"], `the id "${written.id}" is used twice`);
      else this.#written.set(written.id, { written, at: ["cases", index] });
    }
  }

  all(): Case[] {
    return [...this.#written.keys()].flatMap((id) => this.#get(id, [], 0)?.case ?? []);
  }

  #get(id: string, from: Path, depth: number): Compiled | undefined {
    const entry = this.#written.get(id);
    if (!entry)
      throw new SourceError(from, `this file has no case "${id}"${suggestion(id, [...this.#written.keys()])}`);
    if (!this.#compiled.has(id)) {
      if (depth > MAX_LINKS) throw new SourceError(from, TOO_LONG);
      this.#compiled.set(id, "under way");
      this.#compiled.set(
        id,
        this.#file.attempt(() => this.#compile(entry.written, entry.at, depth + 1)),
      );
    }
    const compiled = this.#compiled.get(id);
    if (compiled === "under way") throw new SourceError(from, `"${id}" leads back to this case`);
    return compiled;
  }

  #compile(written: WrittenCase, at: Path, depth: number): Compiled | undefined {
    const control = written.control === undefined ? undefined : this.#get(written.control, [...at, "control"], depth);
    const origin = written.from === undefined ? control : this.#get(written.from, [...at, "from"], depth);
    if ((written.control && !control) || (written.from && !origin)) return undefined;
    const links = Math.max(control?.links ?? -1, origin?.links ?? -1) + 1;
    if (links > MAX_LINKS) throw new SourceError(at, TOO_LONG);
    const setup = extend(origin?.setup ?? this.#shared, written, at);
    const { kit } = this.#context;
    const main = script(setup, written.steps, [...at, "steps"], kit, control?.case);
    if (!control && isNegative(main.steps))
      throw new SourceError(at, `"${written.id}" expects a refusal, so it needs a control`);
    if (control && isNegative(control.case.steps)) {
      throw new SourceError(
        [...at, "control"],
        `a control must be accepted, but "${written.control}" expects a refusal`,
      );
    }
    const without = written.without && scriptWithout(setup, written.without, [...at, "without"], kit, control?.case);
    const steps = [...main.steps, ...(without?.steps ?? [])];
    const { whole, sent } = kitOf(setup, steps, kit, at);
    const files = { ...setup.files, ...sent };
    const compiled: Omit<Case, "print"> = {
      id: `${this.#context.prefix}/${written.id}`,
      title: written.title.trim(),
      clauses: written.clauses,
      level: this.#level(written.clauses, [...at, "clauses"]),
      ...(control && { control: control.case.id }),
      file: this.#context.name,
      line: this.#file.line(at),
      files,
      features: featuresOf(textsOf(files, steps)),
      env: setup.env,
      cwd: setup.cwd,
      ...main,
      ...(without && { without }),
    };
    // What is cut from the kit follows from the case, so it is no change to one.
    const print = printOf({ ...compiled, files: { ...setup.files, ...whole } });
    return { case: { ...compiled, print }, setup, links };
  }

  #level(ids: readonly string[], at: Path): Level {
    const { clauses } = this.#context;
    const levels = ids.map((id, index) => {
      if (!clauses.has(id))
        this.#file.report([...at, index], `unknown clause "${id}"${suggestion(id, [...clauses.keys()])}`);
      return clauses.get(id)?.level;
    });
    return LEVELS.findLast((level) => levels.includes(level)) ?? "must";
  }
}

function printOf({ files, env, cwd, steps, without }: Omit<Case, "print">): string {
  const content = JSON.stringify([files, env, cwd, steps, without?.steps]);
  return createHash("sha256").update(content).digest("base64url").slice(0, 16);
}

function extend(base: Setup, written: WrittenSetup, at: Path): Setup {
  if (written.cwd !== undefined) checkInside(written.cwd, [...at, "cwd"]);
  const env = Object.entries({ ...base.env, ...written.env }).filter(
    (entry): entry is [string, string] => entry[1] !== null,
  );
  const requires = (written.requires ?? []).map((name, index) => capability(name, [...at, "requires", index]));
  return {
    files: { ...base.files, ...changedFiles(base.files, written, at) },
    env: Object.fromEntries(env),
    cwd: written.cwd ?? base.cwd,
    requires: [...base.requires, ...requires],
  };
}

function capability(name: string, at: Path): Capability {
  if (isCapability(name)) return name;
  throw new SourceError(at, `unknown capability "${name}"${suggestion(name, EVERY_CAPABILITY)}`);
}

function kitOf(setup: Setup, steps: readonly CaseStep[], kit: Kit, at: Path): { whole: Files; sent: Files } {
  const texts = textsOf(setup.files, steps);
  const text = [...texts, ...steps.map(({ send }) => ("file" in send ? send.file : ""))].join("\n");
  const whole = kitFiles(text, setup.files, kit, at);
  return { whole, sent: tailored(whole, kit, text, needsOfFeatures(featuresOf(texts)).includes("cel")) };
}

function script(setup: Setup, written: readonly WrittenStep[], at: Path, kit: Kit, control?: Case): Script {
  const steps = compileSteps(written, setup.files, at);
  const texts = textsOf(setup.files, steps);
  const { sent } = kitOf(setup, steps, kit, at.slice(0, 2));
  const ofKit = needsOfFeatures(featuresOf(textsOf(sent, []))).filter(
    (need) => isPartOfStart(need) || OF_KIT.includes(need),
  );
  const shared = [...setup.requires, ...needsOfFeatures(featuresOf(texts)), ...ofKit, ...(control?.sharedNeeds ?? [])];
  if (setup.cwd !== ".") shared.push("cwd");
  const inOrder = (some: readonly Capability[]): Capability[] => EVERY_CAPABILITY.filter((name) => some.includes(name));
  const needs = inOrder([...shared, ...steps.flatMap(needsOfStep), ...(control?.needs ?? [])]);
  return { steps, needs, sharedNeeds: inOrder(shared) };
}

function scriptWithout(
  setup: Setup,
  written: NonNullable<WrittenCase["without"]>,
  at: Path,
  kit: Kit,
  control?: Case,
): Case["without"] {
  const lacking = capability(written.capability, [...at, "capability"]);
  const { steps, needs, sharedNeeds } = script(
    setup,
    written.steps,
    [...at, "steps"],
    kit,
    control?.needs.includes(lacking) ? undefined : control,
  );
  const isOther = (name: Capability): boolean => name !== lacking && !name.startsWith(`${lacking}.`);
  return { capability: lacking, steps, needs: needs.filter(isOther), sharedNeeds: sharedNeeds.filter(isOther) };
}
