import type { Expression } from "../cel/index.ts";
import { linkSchema, mergeSchemas, type Schema, type SchemaProblem } from "../schema/index.ts";
import {
  derived,
  freezeDeep,
  freezeSubject,
  groupBy,
  isRecord,
  listOf,
  recordOf,
  textOf,
  type Values,
} from "../values/index.ts";
import type { Block } from "./block.ts";
import { lookUpResource } from "./lookup.ts";
import type { Module } from "./module.ts";
import { sortByEdges } from "./order.ts";
import type { Resource } from "./resource.ts";
import { Reference } from "./tags.ts";

/** An entry of a shape's `rules`. It sees the value alone, so no function is bound in its condition. */
export interface ShapeRule {
  readonly condition: Expression;
  readonly code: unknown;
  readonly message: unknown;
}

/** A type with its references linked and its `extends` parents folded in. */
export interface Type {
  readonly schema: Schema;
  readonly problems: readonly SchemaProblem[];
  /** One problem of its own, or else of a shape that it names or extends, however far away. */
  readonly defect: SchemaProblem | undefined;
  /** Those that it and its parents declare. */
  readonly rules: readonly ShapeRule[];
}

/** A type on its way to being linked. Its node exists at once, so that shapes can name each other. */
interface OpenType extends Type {
  problems: SchemaProblem[];
  defect: SchemaProblem | undefined;
  rules: ShapeRule[];
}

interface Draft {
  readonly type: OpenType;
  readonly module: Module;
  readonly written: Values;
  lateProblems?: () => SchemaProblem[];
  parents?: OpenType[];
}

/** The types that a module has linked, by what is written for each. */
const typesIn: (module: Module) => WeakMap<object, OpenType> = derived(() => new WeakMap());

export function isShape(resource: Resource): boolean {
  return resource.kind?.capability === "Telo.Type" && !resource.isSupplied;
}

/** Links a type and the shapes that it names. They wait in a queue, since a chain may be thousands long, or a loop. */
class Linking {
  readonly #drafts = new Map<OpenType, Draft>();
  /** Each time that a draft names or extends a shape. */
  readonly #uses: { user: OpenType; shape: Type }[] = [];

  draft(module: Module, key: object, written: Values): OpenType {
    const known = typesIn(module).get(key);
    if (known) return known;
    const rules = listOf(written.rules).map((rule) => {
      const { condition, code, message } = recordOf(rule);
      return { condition: module.parse(String(condition), "cel", new Set()), code, message };
    });
    const type = { schema: {}, problems: [], defect: undefined, rules };
    typesIn(module).set(key, type);
    this.#drafts.set(type, { type, module, written });
    return type;
  }

  /** The shape of a name; an open one where the name cannot be followed, and nothing where it is wrong. */
  shapeNamed(module: Module, name: string, block?: Block): OpenType | undefined {
    const { found, missing } = lookUpResource(module, name, block);
    if (found && isShape(found)) return this.draft(found.module, found.values, found.values);
    const isUnknown = missing === "unknown" || (found !== undefined && found.kind === undefined);
    return isUnknown ? this.draft(module, module, {}) : undefined;
  }

  finish(): void {
    if (this.#drafts.size === 0) return;
    for (const draft of this.#drafts.values()) this.#link(draft);
    const parentsOf = (type: OpenType): OpenType[] => this.#drafts.get(type)?.parents ?? [];
    const { order, loops } = sortByEdges([...this.#drafts.keys()], parentsOf);
    for (const [first] of loops) first?.problems.push({ path: [], message: "it extends itself", cause: "unresolved" });
    for (const type of order) if (parentsOf(type).length > 0) fold(type, parentsOf(type));
    for (const { type, lateProblems } of this.#drafts.values()) type.problems.push(...(lateProblems?.() ?? []));
    this.#spreadDefects();
    for (const type of order) freezeSubject(type.schema);
    freezeDeep(order);
  }

  #link(draft: Draft): void {
    const { type, module, written } = draft;
    const use = (name: string): OpenType | undefined => {
      const shape = this.shapeNamed(module, name);
      if (shape) this.#uses.push({ user: type, shape });
      return shape;
    };
    const { problems, lateProblems } = linkSchema(written.schema ?? {}, {
      ...module.provenance,
      into: type.schema,
      named: (name) => use(name)?.schema,
    });
    type.problems = [...problems];
    draft.lateProblems = lateProblems;
    draft.parents = [written.extends ?? []].flat().flatMap((parent) => {
      const name = parent instanceof Reference ? parent.target : (textOf(parent) ?? "");
      const found = use(name);
      const message = `it extends '${name}', which is no shape`;
      if (!found) type.problems.push({ path: [], message, cause: "unresolved" });
      return found ?? [];
    });
  }

  #spreadDefects(): void {
    for (const type of this.#drafts.keys()) type.defect = type.problems[0];
    const usesOf = groupBy(this.#uses, ({ shape }) => shape);
    const defective = [...usesOf.keys()].filter(({ defect }) => defect);
    for (const shape of defective) {
      for (const { user } of usesOf.get(shape) ?? []) {
        if (user.defect) continue;
        user.defect = shape.defect;
        defective.push(user);
      }
    }
  }
}

function fold(type: OpenType, parents: readonly Type[]): void {
  const lineage = [...parents.map(({ schema }) => schema), { ...type.schema }];
  Object.assign(type.schema, lineage.reduce(mergeSchemas));
  type.rules = [...new Set([...parents.flatMap(({ rules }) => rules), ...type.rules])];
}

function linked<Found>(find: (linking: Linking) => Found): Found {
  const linking = new Linking();
  const found = find(linking);
  linking.finish();
  return found;
}

/** Links a JSON Schema written in a module, whose names it uses for the shapes that it mentions. */
export function linkIn(module: Module, raw: unknown): Type {
  const key = typeof raw === "object" && raw !== null ? raw : {};
  return typesIn(module).get(key) ?? linked((linking) => linking.draft(module, key, { schema: raw }));
}

/**
 * The type that a shape's declaration, or an inline `{kind, schema}`, states.
 * Clauses: contract.forms.named-shapes.
 */
export function declaredType(module: Module, declaration: Values): Type {
  return typesIn(module).get(declaration) ?? linked((linking) => linking.draft(module, declaration, declaration));
}

export function isInlineType(value: unknown): value is Values {
  return isRecord(value) && typeof value.kind === "string" && ("schema" in value || "extends" in value);
}

/**
 * Reads a type field in the scope that wrote it: a bare name, a `!ref`, an inline type or a raw JSON Schema.
 * Clauses: contract.forms.raw, contract.forms.inline, contract.forms.ref, contract.forms.bare-name,
 * contract.forms.import-alias, contract.forms.bare-name-scope.
 */
export function readType(module: Module, value: unknown, block?: Block): Type | undefined {
  const name = value instanceof Reference ? value.target : value;
  if (typeof name === "string") return linked((linking) => linking.shapeNamed(module, name, block));
  if (isInlineType(value)) return declaredType(module, value);
  return isRecord(value) || typeof value === "boolean" ? linkIn(module, value) : undefined;
}
