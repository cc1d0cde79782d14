import { isStructured } from "../../values/index.ts";
import { canonical, EvaluationFault, fail, type TypeName, typeNameOf } from "../common/index.ts";
import { COLLECTIONS } from "./collections.ts";
import type { Compilations } from "./compilations.ts";
import { CONVERSIONS } from "./conversions.ts";
import { ENCODING_FUNCTIONS, HOST_BACKED, RANDOM_UUIDS, UUIDS } from "./encodings.ts";
import { NUMBERS } from "./numbers.ts";
import {
  type Definitions,
  describeCall,
  type Implementation,
  type OverloadSignature,
  parseSignature,
  takesArguments,
} from "./signature.ts";
import { OPTIONALS, STANDARD } from "./standard.ts";
import { STRINGS } from "./strings.ts";
import { CALENDAR, CLOCK, TIME_GETTERS } from "./time.ts";

export interface FunctionListing {
  readonly name: string;
  readonly signature: string;
  readonly deterministic: boolean;
  readonly hostBacked: boolean;
}

export interface Overload extends OverloadSignature {
  readonly implementation: Implementation;
  readonly deterministic: boolean;
  readonly hostBacked: boolean;
  readonly inCatalog: boolean;
}

function define(groups: readonly Definitions[], traits: Partial<Overload> = {}): Overload[] {
  return groups.flatMap(Object.entries<Implementation>).map(([signature, implementation]) => ({
    ...parseSignature(signature),
    implementation,
    deterministic: true,
    hostBacked: false,
    inCatalog: true,
    ...traits,
  }));
}

const OVERLOADS: readonly Overload[] = [
  ...define([CLOCK, RANDOM_UUIDS], { deterministic: false }),
  ...define([HOST_BACKED], { hostBacked: true }),
  ...define([COLLECTIONS, STRINGS, NUMBERS, ENCODING_FUNCTIONS, CALENDAR, UUIDS]),
  ...define([CONVERSIONS, STANDARD, TIME_GETTERS, OPTIONALS], { inCatalog: false }),
];

function listing(inCatalog: boolean): FunctionListing[] {
  return OVERLOADS.filter((overload) => overload.inCatalog === inCatalog).map(
    ({ name, text, deterministic, hostBacked }) => ({ name, signature: text, deterministic, hostBacked }),
  );
}

/** The functions that Telo adds to CEL. */
export const catalog: readonly FunctionListing[] = listing(true);

/** CEL's own functions and methods, an entry an overload. */
export const builtins: readonly FunctionListing[] = listing(false);

export function overloadsOf(name: string, method: boolean): Overload[] {
  return OVERLOADS.filter((overload) => overload.name === name && overload.method === method);
}

export function functionNames(method: boolean): string[] {
  return OVERLOADS.filter((overload) => overload.method === method).map(({ name }) => name);
}

/** The function of that name, choosing its overload by the arguments of each call. */
export function dispatcher(
  name: string,
  method: boolean,
  compiled: Compilations,
): (args: readonly unknown[]) => unknown {
  const overloads = overloadsOf(name, method);
  return (args) => {
    if (overloads.length === 0) fail(`there is no ${method ? "method" : "function"} named ${name}`);
    const types = args.map((arg): [TypeName] => [typeNameOf(arg)]);
    const overload = overloads.find((candidate) => takesArguments(candidate, types));
    if (!overload) return fail(`no overload matches ${describeCall(name, method, types.flat())}`);
    try {
      return overload.implementation.apply(compiled, args.map(canonical) as never[]);
    } catch (error) {
      if (error instanceof EvaluationFault) fail(`${name}() ${error.message}`);
      // A library's own message may quote its input.
      throw isStructured(error) ? error : new EvaluationFault(`${name}() cannot use the value it was given`);
    }
  };
}
