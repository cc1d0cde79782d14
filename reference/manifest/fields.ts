import type { Expression } from "../cel/index.ts";
import {
  ANY,
  allOf,
  annotation,
  branches,
  conjuncts,
  declaredProperties,
  fragments,
  propertySchema,
  type Schema,
  schemaBelow,
  validate,
} from "../schema/index.ts";
import {
  childEntries,
  derived,
  freezeCollection,
  freezeDeep,
  freezeSubject,
  isRecord,
  listOf,
  type Path,
  parsePointer,
  textOf,
  textsOf,
  type Values,
} from "../values/index.ts";
import { Block } from "./block.ts";
import { borrowedSchema, writtenKindAt } from "./borrowed.ts";
import { lookUpKind } from "./lookup.ts";
import type { Module } from "./module.ts";
import { isTemplateTarget, olderNameOf } from "./older-references.ts";
import { looksDeclared, looksLikeScope, looksLikeSteps } from "./presumed.ts";
import { declare, type Resource } from "./resource.ts";
import { isOnlySlot, namesShape, type Slot, slotOf } from "./slots.ts";
import { Computed, isTagged, Reference } from "./tags.ts";

/** When an expression is evaluated: once at creation, by the controller, or never. Undefined where none may stand. */
export type Evaluation = "compile" | "runtime" | "accessor" | undefined;

/** One written node of a resource. */
export interface Field {
  readonly resource: Resource;
  readonly parent: Field | undefined;
  readonly path: Path;
  readonly value: unknown;
  /** What the kind declares for it, together with anything borrowed through `x-telo-schema-from`. */
  readonly schema: Schema | undefined;
  /** The schema that `x-telo-schema-from` on this very node names. */
  readonly borrowed?: Schema;
  readonly evaluation: Evaluation;
  /** The innermost declarations that it can name. */
  readonly block: Block;
  readonly expression?: Expression;
  readonly slot?: Slot;
  /** The name by which it refers to a resource, where that is known before running. */
  readonly referent?: string;
  readonly inline?: Resource;
  /** The declarations of an `x-telo-scope` property. */
  readonly scope?: Block;
  readonly isStep: boolean;
  readonly children?: ReadonlyMap<string, Field>;
}

export interface Layout {
  readonly fields: readonly Field[];
  /** The fields that hold an expression. */
  readonly expressions: readonly (Field & { readonly expression: Expression })[];
  /** The fields at a reference slot, and those that hold a `!ref` anywhere else. */
  readonly references: readonly Field[];
  /** The inline and scoped declarations written directly in it. */
  readonly nested: readonly Resource[];
}

/** The keys of a step that hold a list of steps. `cases` and `elseif` hold them one level further down. */
const STEP_LISTS: ReadonlySet<unknown> = new Set(["then", "else", "do", "default", "try", "catch", "finally"]);

export const isStepSchema: (schema: Schema) => boolean = derived((schema) =>
  conjuncts(schema).includes(fragments.Step),
);

/** The mark by which modules that are still imported declared a list of steps, before there was a `Step` fragment. */
export function holdsSteps(schema: Schema | undefined): boolean {
  return schema !== undefined && annotation(schema, "x-telo-step-context") !== undefined;
}

/** The evaluation that a node asks for by itself, whatever is above it. */
export const evaluationMark: (schema: Schema) => Evaluation = derived((schema) => {
  const mark =
    annotation(schema, "x-telo-eval") ?? branches(schema).find((node) => node["x-telo-eval"])?.["x-telo-eval"];
  if (mark === "compile" || mark === "runtime" || mark === "accessor") return mark;
  const isRegion = branches(schema).some((node) => node["x-telo-context"] ?? node["x-telo-error-context"]);
  return isRegion || isStepSchema(schema) || holdsSteps(schema) ? "runtime" : undefined;
});

/** The path after `self`, when an expression is a bare `self.<path>`: it forwards a value and computes nothing. */
export function forwardedPath({ expression, resource, value }: Field): readonly string[] | undefined {
  const chain = resource.definition && value instanceof Computed && value.tag === "cel" ? expression?.chain : undefined;
  return chain?.[0] === "self" && chain.length > 1 ? chain.slice(1) : undefined;
}

/** `self.name` is the instance's own name, which nobody hands on, unless the instance has a field called so. */
export function isOwnName([first]: readonly string[], instance: Values): boolean {
  return first === "name" && instance.name == null;
}

/** How an accessor field is read: as the chain that its expression names, or else as its literal. */
export function accessorBinding(value: unknown, expression: Expression | undefined): unknown {
  const [root, ...path] = expression?.chain ?? [];
  return root === undefined ? { value } : { root, path };
}

function isNestedStep(list: Field | undefined): boolean {
  const holder = list?.parent;
  if (holder === undefined || !Array.isArray(list?.value)) return false;
  if (holder.isStep) return STEP_LISTS.has(list.path.at(-1));
  if (holder.parent?.isStep) return holder.path.at(-1) === "cases";
  return holder.parent?.parent?.isStep === true && list.path.at(-3) === "elseif" && list.path.at(-1) === "then";
}

type Draft = { -readonly [Key in keyof Field]: Field[Key] };

export function layOut(resource: Resource): Layout {
  const { module, kind, definition, hasUncachedKind } = resource;
  const fields: Field[] = [];
  const nested: Resource[] = [];
  const scopes = declareScopes(resource);

  const implicit =
    definition || kind?.declaring("base") || kind?.capability === "Telo.Provider" ? "compile" : undefined;

  const visit = (parent: Field | undefined, path: Path, value: unknown, declared: Schema | undefined): Field => {
    const scope = path.length === 1 ? scopes.find(({ key }) => key === path[0]) : undefined;
    const block = scopes.length === 0 ? resource.block : (blockCovering(scopes, path) ?? resource.block);
    const borrowed = declared && borrowedSchema(declared, path, (at) => writtenKindAt(resource, at, block));
    const schema = declared && borrowed ? allOf([declared, borrowed]) : declared;
    const isPresumed = hasUncachedKind && schema === undefined && parent !== undefined;
    const isBody = isPresumed ? looksLikeSteps(parent.path.at(-1), parent.value) : schema && isStepSchema(schema);
    const isStep =
      isRecord(value) &&
      (isBody || isNestedStep(parent) || (typeof path.at(-1) === "number" && holdsSteps(parent?.schema)));
    const above = parent ? parent.evaluation : implicit;
    const evaluation = above === "accessor" ? above : ((schema && evaluationMark(schema)) ?? above);

    const field: Draft = { resource, parent, path, value, schema, borrowed, evaluation, block, isStep };
    fields.push(field);
    if (value instanceof Computed) field.expression = module.parse(value.source, value.tag);
    field.slot = slotAt(field);

    if (scope) {
      field.scope = scope.block;
      scope.declareAll(field);
      nested.push(...scope.block.declared);
    } else if (
      (field.slot ? !namesShape(field.slot) : isPresumed && looksDeclared(value, module)) &&
      isInline(value, field)
    ) {
      const site = { module, block, definition, home: "inline", place: resource.at(...path), heldAt: field } as const;
      field.inline = declare(value, site, [resource.name, ...path].join("_"));
      nested.push(field.inline);
    } else if (Array.isArray(value) || isRecord(value)) {
      const inner = field.slot ? undefined : schema;
      const children = new Map<string, Field>();
      field.children = children;
      for (const [key, child] of childEntries(value)) {
        children.set(
          String(key),
          visit(field, Object.freeze(path.concat(key)), child, memberSchema(inner, value, key)),
        );
      }
      freezeCollection(children);
    }
    const referent = value instanceof Reference ? value.target : textOf(olderNameOf(field)?.value);
    if (referent !== undefined) field.referent = referent;
    return freezeSubject(field);
  };

  if (!resource.isSupplied) visit(undefined, Object.freeze([]), resource.values, kind?.schema);
  const expressions = fields.filter((field): field is Layout["expressions"][number] => field.expression !== undefined);
  const references = fields.filter((field) => field.slot !== undefined || field.value instanceof Reference);
  return freezeDeep({ fields, nested, expressions, references });
}

function slotAt(field: Field): Slot | undefined {
  const { resource, parent, schema, value, path } = field;
  if (parent?.isStep && path.at(-1) === "invoke") return stepSlot(resource.module);
  const slot = schema && slotOf(schema);
  if (slot === undefined) return undefined;
  const holdsReference = value instanceof Reference || (isRecord(value) && typeof value.kind === "string");
  return holdsReference || isOnlySlot(schema as Schema) || forwardedPath(field) ? slot : undefined;
}

function blockCovering(scopes: readonly ScopeDraft[], path: Path): Block | undefined {
  return scopes.find(({ covers }) => covers.some((start) => start.every((key, at) => key === `${path[at]}`)))?.block;
}

/** Where only some branches of a union make a member a slot, the branch that the whole object fits decides. */
function memberSchema(schema: Schema | undefined, object: unknown, key: string | number): Schema | undefined {
  const declared = schemaBelow(schema, key);
  if (!schema || !declared || !slotOf(declared)) return declared;
  const union = conjuncts(schema)
    .flatMap((node) => node.anyOf ?? node.oneOf ?? [])
    .filter((branch) => !isOnlySlot(branch));
  if (!union.some((branch) => slotOf(schemaBelow(branch, key) ?? ANY))) return declared;
  const [fitting, another] = union.filter((branch) => validate(branch, object, { standsIn: isTagged }).length === 0);
  return fitting && !another ? schemaBelow(fitting, key) : declared;
}

/** `{kind, name}` and nothing else is the older way to write a reference, unless the kind has a field `name`. */
function isInline(value: unknown, field: Field): value is Record<string, unknown> {
  if (!isRecord(value) || typeof value.kind !== "string") return false;
  if (!("name" in value) || Object.keys(value).length > 2) return true;
  const { found, missing } = lookUpKind(field.resource.module, value.kind);
  const mayHaveName = found ? declaredProperties(found.schema).includes("name") : missing === "unknown";
  return mayHaveName && !isTemplateTarget(field);
}

const stepSlot: (module: Module) => Slot = derived((module) => {
  const kinds = [module.builtIn.kinds.get("Executable")].filter((kind) => kind !== undefined);
  return freezeDeep({ kinds, unresolved: [], uses: ["call"], inputs: "/inputs", written: {}, isStep: true });
});

interface ScopeDraft {
  readonly key: string;
  readonly block: Block;
  readonly covers: readonly (readonly string[])[];
  declareAll(field: Field): void;
}

// The blocks exist before the walk, since a field that sees a scope may be written ahead of it.
function declareScopes(resource: Resource): ScopeDraft[] {
  const { module, kind, definition, values } = resource;
  return Object.keys(values).flatMap((key) => {
    const schema = kind && Array.isArray(values[key]) ? propertySchema(kind.schema, key) : undefined;
    const pointers = schema && annotation(schema, "x-telo-scope");
    const isPresumed = schema === undefined && looksLikeScope(values[key]) && resource.hasUncachedKind;
    if (pointers === undefined && !isPresumed) return [];
    const block = new Block(resource.block);
    const declareAll = (heldAt: Field): void => {
      for (const [index, entry] of listOf(values[key]).entries()) {
        const site = { module, block, definition, home: "scoped", place: resource.at(key, index), heldAt } as const;
        if (isRecord(entry)) block.add(declare(entry, site));
      }
      block.close();
    };
    const covers = isPresumed ? [[]] : textsOf(pointers).map((pointer) => (parsePointer(pointer) ?? []).map(String));
    return { key, block, covers, declareAll };
  });
}
