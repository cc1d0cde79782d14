import { Checker, RULES } from "../checker/index.ts";
import type { Module } from "../manifest/index.ts";
import type { Rule } from "../rule.ts";
import { Application } from "./application.ts";
import { admitProgram, refuseLoad } from "./loading/admission.ts";
import { LOAD_FAILED, readInputs } from "./loading/environment.ts";
import { readNeeds } from "./loading/need-environment.ts";
import { Guards, type Host } from "./state/index.ts";
import { withdraw } from "./teardown/teardown.ts";

export class Kernel {
  readonly #checker: Checker;
  readonly #guards: Guards;

  constructor(checker: Checker = new Checker(), rules: readonly Rule[] = RULES) {
    this.#checker = checker;
    this.#guards = new Guards(rules);
  }

  /** Refuses a program that may not run, before anything of it is created. */
  admit(entry: Module, analyse: boolean): void {
    admitProgram(entry, this.#guards.atLoad(entry), analyse ? this.#checker.check(entry) : []);
  }

  /** Loads and initializes an application, without running its targets. A start that fails leaves nothing behind. */
  async start(entry: Module, host: Host, analyse = true): Promise<Application> {
    this.admit(entry, analyse);
    const { inputs, failures: inputFailures } = readInputs(entry, host);
    const { needs, failures: needFailures } = readNeeds(entry, inputs.ports ?? {}, host);
    const failures = [...inputFailures, ...needFailures];
    refuseLoad(entry, failures, failures.some(({ code }) => code === LOAD_FAILED) ? LOAD_FAILED : failures[0]?.code);

    const application = new Application(entry, inputs, needs, host, this.#guards);
    host.hideVariables?.(needs.variables);
    try {
      await application.initialize();
    } catch (error) {
      await withdraw(application.root.scope);
      throw error;
    }
    return application;
  }
}
