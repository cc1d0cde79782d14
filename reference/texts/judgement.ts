import {
  type Configuration,
  fitsSoFar,
  holdsPending,
  isPending,
  type Pairing,
  type TextSite,
} from "../meaning/index.ts";
import { type Problem, sortOf, type ValueSort, valueProblems } from "../message/index.ts";
import type { TextFault } from "../rule.ts";
import { fragments } from "../schema/index.ts";
import { entriesOf, getOwn, kindOf, type Path, recordOf } from "../values/index.ts";
import { declaredProblems, languageProblems, messagePath, readText, sortOfType } from "./text.ts";

export function faultsAt(at: Path, problems: readonly Problem[]): TextFault[] {
  return problems.map(({ code, message, path }) => ({ code, message, paths: [[...at, ...path]] }));
}

/** Whether an expression produced any part of a text. */
export function isComputed(configuration: Configuration, path: Path, value: unknown): boolean {
  if (configuration.originOf(path).computed) return true;
  return Object.entries(recordOf(value)).some(([key, part]) => isComputed(configuration, [...path, key], part));
}

function problemsOf(configuration: Configuration, site: TextSite): readonly Problem[] {
  const { path, value, fragment, declared, isArgument } = site;
  if (holdsPending(value)) return [];
  const { message, problems } = readText(value, fragment);
  // A written text of the wrong structure fails its schema, and that is its one mistake.
  if (message === undefined)
    return isComputed(configuration, path, value) || fitsSoFar(fragments[fragment], value) ? problems : [];
  // A written Message may be in any language, as a translation is.
  const hasLanguage = !isArgument && (fragment === "Text" || isComputed(configuration, path, value));
  const { module } = configuration.originOf([...path, ...messagePath(value)]);
  return [...(hasLanguage ? languageProblems(value, message, module) : []), ...declaredProblems(message, declared)];
}

/** Judges each text that is known whole, in the language of its writer. */
export function textFaults(configuration: Configuration): TextFault[] {
  return configuration.sites.texts.flatMap((site) => faultsAt(site.path, problemsOf(configuration, site)));
}

/** One of some values, which may be a CEL map. */
function valueNamed(values: unknown, name: string): unknown {
  if (kindOf(values) !== "map") return getOwn(recordOf(values), name);
  return entriesOf(values).find(([key]) => key === name)?.[1];
}

/**
 * Judges a pairing as far as it is known. Values that are left out are an empty map.
 * Clauses: texts.accessor.bindings, contract.texts.accessor-bindings.
 */
function pairingFaults(configuration: Configuration, pairing: Pairing): TextFault[] {
  const values = configuration.valueAt(pairing.values);
  const { message } = readText(configuration.valueAt(pairing.text));
  if (message === undefined || isPending(values)) return [];
  const sortNamed = (name: string): ValueSort => {
    const value = valueNamed(values, name);
    return isPending(value) ? sortOfType(configuration.chainTypeAt?.([...pairing.values, name]) ?? {}) : sortOf(value);
  };
  return valueProblems(message, sortNamed).map(({ code, message: reason, path }) => ({
    code,
    message: reason,
    paths: [[...pairing.values, ...path], pairing.values, pairing.text],
  }));
}

export function valuesFaults(configuration: Configuration): TextFault[] {
  return configuration.sites.pairings.flatMap((pairing) => pairingFaults(configuration, pairing));
}
