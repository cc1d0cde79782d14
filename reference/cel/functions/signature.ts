import type { TypeName } from "../common/index.ts";
import type { Compilations } from "./compilations.ts";

/** Gets a method's receiver first, and only arguments that its signature admits. */
export type Implementation = (this: Compilations, ...args: never[]) => unknown;

/**
 * Functions by signature, the one statement that both the typer and the evaluator read: `name(a, b|c, d?): result`,
 * or `receiver:name(…): result` for a method.
 */
export type Definitions = Readonly<Record<string, Implementation>>;

export interface OverloadSignature {
  readonly name: string;
  readonly method: boolean;
  /** As a reader sees it. */
  readonly text: string;
  /** What each parameter admits, a method's receiver first; `dyn` admits everything. */
  readonly parameters: readonly (readonly string[])[];
  readonly required: number;
  readonly result: string;
}

export function parseSignature(written: string): OverloadSignature {
  const [, receiver, name = "", list = "", result = ""] = /^(?:([\w|]+):)?([^(]+)\((.*)\): (.+)$/.exec(written) ?? [];
  const parameters = [...(receiver ? [receiver] : []), ...(list ? list.split(", ") : [])];
  return {
    name,
    method: receiver !== undefined,
    text: receiver ? written.replace(":", ".") : written,
    parameters: parameters.map((parameter) => parameter.replace("?", "").split("|")),
    required: parameters.filter((parameter) => !parameter.endsWith("?")).length,
    result,
  };
}

/** Each argument is given as the types it may have, or as undefined where they are unknown. */
export function takesArguments(
  signature: OverloadSignature,
  args: readonly (readonly TypeName[] | undefined)[],
): boolean {
  if (args.length < signature.required) return false;
  return args.every((types, position) =>
    signature.parameters[position]?.some(
      (admitted) => admitted === "dyn" || (types?.includes(admitted as TypeName) ?? true),
    ),
  );
}

/** A call written with its arguments' types, for a message. */
export function describeCall(name: string, method: boolean, types: readonly string[]): string {
  return method ? `${types[0]}.${name}(${types.slice(1).join(", ")})` : `${name}(${types.join(", ")})`;
}
