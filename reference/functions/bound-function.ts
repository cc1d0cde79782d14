import type { Module } from "../manifest/index.ts";
import type { Configuration, Signature } from "../meaning/index.ts";
import type { TextFault } from "../rule.ts";
import { argumentConfiguration, textParametersOf, toRecord } from "../texts/index.ts";
import type { Values } from "../values/index.ts";
import { admitArguments, admitReturned, nameArguments } from "./arguments.ts";
import { CallRefusal, classify } from "./failure.ts";
import type { CallStack } from "./limits.ts";

/** What computes a function's result. */
export interface Code {
  run(args: Values): unknown;
  /** How deep its body nests; undefined for native code. */
  readonly levels?: number;
  /** Told when a promise that was refused is rejected after all. */
  onLateRejection?(error: unknown): void;
}

/** Where a function is called: in a running application, or by a checker that decides a condition. */
export interface CallSetting {
  readonly module: Module;
  readonly stack: CallStack;
  judgeTexts(args: Configuration): readonly TextFault[];
}

function isPromiseLike(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as { then?: unknown } | null | undefined)?.then === "function";
}

/**
 * A function's code behind its signature. It is the instance that holders get, so nobody reaches the code unbound.
 * Clauses: contract.functions.call.bound-at-creation, contract.functions.call.once, contract.functions.never-dispatched,
 * functions.design.not-invocable, functions.design.no-context.
 */
export class BoundFunction {
  /** `<kind>/<name>`. */
  readonly #label: string;
  readonly #signature: Signature;
  readonly #code: Code;
  readonly #setting: CallSetting;

  constructor(label: string, signature: Signature, code: Code, setting: CallSetting) {
    this.#label = label;
    this.#signature = signature;
    this.#code = code;
    this.#setting = setting;
  }

  /**
   * A holder's call.
   * Clauses: functions.slot.call-bound.
   */
  readonly call = (args: unknown = {}): unknown => this.#enter(args, this.#label, undefined);

  /** A call from CEL, under the name that it is written with, in the language of the module that wrote it. */
  apply(positional: readonly unknown[], name: string, lang: string | undefined): unknown {
    return this.#enter(nameArguments(this.#signature, positional, name), name, lang ?? "und");
  }

  /**
   * The validated arguments as the code receives them, once their texts are judged. A holder's call has no `lang`.
   * Clauses: texts.parameter.native-record, texts.parameter.cel-body, texts.values.when-checked,
   * contract.texts.native-record, contract.texts.holder-record, contract.texts.body-as-written,
   * contract.texts.argument-values-timing, contract.texts.parameter-roots.
   */
  #settleTexts(args: Values, lang: string | undefined): Values {
    const { parameters } = this.#signature;
    const given = textParametersOf(parameters).texts.filter(({ name }) => args[name] !== null);
    if (given.length === 0) return args;
    const [fault] = this.#setting.judgeTexts(argumentConfiguration(this.#setting.module, parameters, args));
    if (fault) throw new CallRefusal(fault.code, this.#label, fault.message);
    if (this.#code.levels !== undefined) return args;
    return { ...args, ...Object.fromEntries(given.map(({ name }) => [name, toRecord(args[name], lang, !lang)])) };
  }

  /** Clauses: contract.functions.call.async-result, contract.functions.call.late-rejection. */
  #enter(given: unknown, name: string, lang: string | undefined): unknown {
    const code = this.#code;
    const args = this.#settleTexts(admitArguments(this.#signature, given, this.#label), lang);
    let result: unknown;
    try {
      result = this.#setting.stack.run(code.levels ?? 1, () => code.run(args));
    } catch (thrown) {
      throw classify(thrown, name);
    }
    if (!isPromiseLike(result)) return admitReturned(this.#signature, result, this.#label);
    Promise.resolve(result).catch((error) => code.onLateRejection?.(error));
    const reason = "it returned a promise, and a function must be synchronous";
    throw new CallRefusal("ERR_FUNCTION_ASYNC", this.#label, reason);
  }
}
