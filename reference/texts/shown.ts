import { literalValue } from "../cel/index.ts";
import { declarationsOf, type Module, modulesOf, type Resource, readType } from "../manifest/index.ts";
import { CONTEXT, type TextSite } from "../meaning/index.ts";
import { textIdentity } from "../message/index.ts";
import { ANY, ownNodes } from "../schema/index.ts";
import { derived, isRecord, listOf, textOf, textsOf, valueAt } from "../values/index.ts";
import { kindDataSchemas, resourceDataSchemas } from "./data-schemas.ts";
import { textDefaultsOf } from "./defaults.ts";
import { textCallsOf, textParametersOf } from "./parameters.ts";
import { configurationsOf } from "./reporting.ts";
import { identityKey, readText } from "./text.ts";

function keysOf(text: unknown): string[] {
  const { message, context } = readText(text);
  return message ? [identityKey(textIdentity(message, context))] : [];
}

function isShown({ fragment }: TextSite): boolean {
  return fragment === "Text";
}

function literalTexts(resource: Resource): unknown[] {
  const atSlots = configurationsOf(resource).flatMap(({ sites }) => sites.texts.filter(isShown));
  const atCalls = textCallsOf(resource).flatMap(({ call, parameters }) =>
    textParametersOf(parameters).texts.flatMap((one) => call.args[parameters.indexOf(one)] ?? []),
  );
  return [...atSlots, ...atCalls.map(literalValue)].map((one) => one?.value);
}

/**
 * A schema's words are plain text, so an entry for them escapes any brace.
 * Clauses: texts.schema.are-texts, texts.schema.context.
 */
function schemaKeys(module: Module, written: unknown): string[] {
  const type = isRecord(written) ? readType(module, written) : undefined;
  return [...ownNodes(type?.schema ?? ANY).keys()].flatMap((node) => {
    const words = textsOf([node.title, node.description, ...listOf(node.enum)]);
    return words.map((one) => identityKey(textIdentity([one], textOf(node[CONTEXT]) ?? null)));
  });
}

const shownBy: (module: Module) => readonly string[] = derived((module) => {
  const declarations = declarationsOf(module);
  const defaults = module.declaredKinds.flatMap(textDefaultsOf).flatMap(({ sites }) => sites.texts.filter(isShown));
  const schemas = [
    ...module.declaredKinds.flatMap((kind) => kindDataSchemas(kind).map((path) => valueAt(kind.document, path))),
    ...declarations.flatMap((one) => resourceDataSchemas(one).map((path) => valueAt(one.values, path))),
  ];
  return [
    ...[...declarations.flatMap(literalTexts), ...defaults.map(({ value }) => value)].flatMap(keysOf),
    ...schemas.flatMap((written) => schemaKeys(module, written)),
  ];
});

/** The keys of the texts that a module and its imports show. Undefined where one of those was not followed. */
export const shownTo: (module: Module) => ReadonlySet<string> | undefined = derived((module) => {
  const modules = [...modulesOf(module).keys()];
  const isKnown = modules.every(({ imports }) => [...imports.values()].every((one) => one.module));
  return isKnown ? new Set(modules.flatMap(shownBy)) : undefined;
});
