import { literalValue, type ModuleCall, type Node } from "../cel/index.ts";
import { type Field, lookUpResource, type Module, type Resource } from "../manifest/index.ts";
import {
  type Configuration,
  DECLARED_VALUES,
  fragmentOf,
  noSites,
  type Pairing,
  type Parameter,
  pairedPath,
  plainConfiguration,
  signatureOf,
} from "../meaning/index.ts";
import { annotation, type Schema } from "../schema/index.ts";
import { derived, isRecord, setOwn, type Values } from "../values/index.ts";

/** What a signature has to do with texts. */
export interface TextParameters {
  readonly texts: readonly Parameter[];
  readonly pairings: readonly Pairing[];
}

/** A call, as written, of a function that takes a text. */
export interface TextCall {
  readonly field: Field;
  readonly call: ModuleCall;
  readonly parameters: readonly Parameter[];
}

const COMPUTED = Symbol("computed");

export const textParametersOf: (parameters: readonly Parameter[]) => TextParameters = derived((parameters) => ({
  texts: parameters.filter(({ schema }) => fragmentOf(schema) === "Text"),
  pairings: parameters.flatMap(({ name, schema }) => {
    const text = pairedPath(schema);
    return text ? { text, values: [name] } : [];
  }),
}));

/** A call with the wrong number of arguments is left out: nobody can tell which of them is the text. */
export const textCallsOf: (resource: Resource) => readonly TextCall[] = derived(({ layout, module }) =>
  layout.expressions.flatMap((field) =>
    field.expression.moduleCalls.flatMap((call) => {
      const { found } = lookUpResource(module, call.name);
      const { parameters, required = 0 } = (found && signatureOf(found)) ?? {};
      const takesText = parameters !== undefined && textParametersOf(parameters).texts.length > 0;
      return takesText && call.args.length >= required && call.args.length <= parameters.length
        ? { field, call, parameters }
        : [];
    }),
  ),
);

/** What an argument is as far as it is written: a map keeps its keys, whatever computes their values. */
export function writtenArgument(node: Node): unknown {
  const literal = literalValue(node);
  if (literal) return literal.value;
  if (node.kind !== "map") return COMPUTED;
  const record: Record<string, unknown> = {};
  for (const [key, value] of node.entries) {
    if (key.kind !== "literal" || typeof key.value !== "string") return COMPUTED;
    setOwn(record, key.value, writtenArgument(value));
  }
  return record;
}

/** The arguments of a call, for the rules on texts to judge. */
export function argumentConfiguration(module: Module, parameters: readonly Parameter[], args: Values): Configuration {
  const { texts, pairings } = textParametersOf(parameters);
  const sites = { ...noSites(), pairings: [...pairings] };
  for (const { name, schema } of texts.filter((one) => args[one.name] !== null)) {
    const site = { path: [name], value: args[name], position: [schema], set: undefined };
    sites.texts.push({ ...site, fragment: "Text", declared: declaredValuesOf(schema), isArgument: true });
  }
  return plainConfiguration(args, sites, { module, computed: true });
}

export function declaredValuesOf(schema: Schema): Values | undefined {
  const declared = annotation(schema, DECLARED_VALUES);
  return isRecord(declared) ? declared : undefined;
}
