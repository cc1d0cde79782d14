import { resolve } from "node:path";
import { configurationIssues } from "../../base/index.ts";
import { refuseMisfit } from "../../contract/index.ts";
import {
  Embed,
  type Field,
  forwardedPath,
  isInlineType,
  isOwnName,
  isShape,
  LIMITS,
  namesShape,
  olderNameOf,
  Reference,
} from "../../manifest/index.ts";
import { decodeWritten } from "../../meaning/index.ts";
import { ANY, declaredProperties, decodeValue, valueTypeOf } from "../../schema/index.ts";
import {
  childEntries,
  formatPath,
  isRecord,
  kindOf,
  mapChildren,
  type Path,
  replaceAt,
  TeloError,
  type Values,
  valueAt,
} from "../../values/index.ts";
import { Compiled, evaluateIn } from "../evaluating/expressions.ts";
import { bindCalls } from "../evaluating/module-calls.ts";
import { type Cell, ResolvedRef, refuse, UNDECIDED } from "../state/index.ts";
import { ScopeHandle } from "./scope-handle.ts";
import { evaluateIfDecided } from "./undecided.ts";

/** What a configuration holds in place of data, and validation lets stand for any value. */
export function isStandIn(value: unknown): boolean {
  if (value instanceof Compiled || value instanceof ResolvedRef) return true;
  return value instanceof ScopeHandle || value instanceof Reference;
}

/**
 * Turns what a declaration writes into its configuration, in the order that the spec fixes: bind its calls, decode its
 * literals, and only then resolve its embeds and evaluate its expressions, so that neither is ever decoded.
 * Clauses: contract.values.build.computed-field.
 */
export function configure(cell: Cell): void {
  const { declaration, scope } = cell;
  if (declaration.isBlank) return;
  const { kind } = scope.moduleInstance.kindNamed(declaration.kindName);
  refuse(cell.application.guards.atCreation(declaration));
  bindCalls(cell);

  cell.values = withLiteralsForwarded(cell);
  const { value, refusals } = decodeWritten(declaration, cell, cell.values);
  refuseMisfit(cell.label, refusals, []);
  // A type with members is built from whatever an expression gave, too.
  const built = decodeValue(kind.schema, resolveValue(cell, value, declaration.fields[0]), { only: "members" });
  const values = built.value as Values;
  refuseMisfit(cell.label, built.refusals, configurationIssues(declaration, kind.schema, values, isStandIn));
  cell.values = values;
  if (!cell.application.isStarted) cell.log.conceal(undefined, values);
}

/**
 * What a bare `self` path hands on: what the instance wrote, and past a reference what the referent did. Undefined
 * where the path leads into what only an expression can read: a referent's published state, or the members of a URL.
 */
function forwarded({ scope }: Cell, field: Field): { value: unknown } | undefined {
  const [path, owner] = [forwardedPath(field), scope.self as Cell];
  if (path === undefined) return undefined;
  if (path.length === 1 && isOwnName(path, owner.values)) return { value: owner.name };
  let value: unknown = owner.values;
  for (const key of path) {
    if (kindOf(value) === "url") return undefined;
    if (value instanceof ResolvedRef) {
      const { kind, values } = value.isHeld && !value.isScoped ? value.ready() : value.holder;
      if (!(key in values) && !declaredProperties(kind?.schema ?? ANY).includes(key)) return undefined;
      value = values;
    }
    value = valueAt(value, [key]);
  }
  return { value };
}

/** A forward hands on what the consumer wrote, so a literal is decoded here as if it had been written here. */
function withLiteralsForwarded(cell: Cell): Values {
  let values: unknown = cell.declaration.values;
  for (const field of cell.declaration.layout.expressions) {
    const handed = forwarded(cell, field);
    if (handed === undefined || cell.originOf(field.path).computed) continue;
    const produced = producedTexts(cell, field, handed.value);
    const literals = produced.reduce((rest, path) => replaceAt(rest, path, field.value), handed.value);
    values = replaceAt(values, field.path, literals);
  }
  return values as Values;
}

/** Where a forwarded value holds text that an expression or a file gave. The forward's tag stands there while decoding. */
function producedTexts(cell: Cell, field: Field, value: unknown, path: Path = []): Path[] {
  if (Array.isArray(value) || isRecord(value)) {
    return [...childEntries(value)].flatMap(([key, child]) => producedTexts(cell, field, child, [...path, key]));
  }
  if (typeof value !== "string") return [];
  const { computed, embedded } = cell.originOf([...field.path, ...path]);
  return computed || embedded ? [path] : [];
}

function withProducedTexts(cell: Cell, field: Field, decoded: unknown): unknown {
  const handed = forwarded(cell, field)?.value;
  const produced = producedTexts(cell, field, handed);
  return produced.reduce((rest, path) => replaceAt(rest, path, valueAt(handed, path)), decoded);
}

/** Resolves the tags of a value, beside the field that wrote it. A default has no field, and holds no tag. */
export function resolveValue(cell: Cell, value: unknown, field: Field | undefined): unknown {
  if (field === undefined) return value;
  const older = olderNameOf(field);
  if (older?.expression) return entryNamed(cell, field, String(evaluateIn(cell.scope, older.expression)));
  if (older) return ResolvedRef.at(field, cell.scope) ?? entryNamed(cell, field, String(older.value));
  if (field.expression)
    return value === field.value ? resolveExpression(cell, field) : withProducedTexts(cell, field, value);
  if (field.scope) return new ScopeHandle(field.scope, cell.scope);
  if (field.inline || value instanceof Reference) return resolveReference(cell, field);
  // A file's text is no encoding, so where it would be built into a value it stays a tag, which validation refuses.
  if (value instanceof Embed)
    return field.schema && valueTypeOf(field.schema)?.type?.members ? value : readEmbed(cell, value);
  // A type keeps its identity, by which it is linked only once.
  if (namesShape(field.slot) && (isInlineType(value) || field.children) && !holdsExpression(field)) return value;
  return mapChildren(value, (child, key) => resolveValue(cell, child, field.children?.get(String(key))));
}

function holdsExpression(field: Field): boolean {
  return field.expression !== undefined || [...(field.children?.values() ?? [])].some(holdsExpression);
}

function resolveExpression(cell: Cell, field: Field): unknown {
  const handed = forwarded(cell, field);
  if (handed) return handed.value;
  if (field.evaluation !== "compile" || field.expression === undefined) return new Compiled(field, cell.scope);
  const { rehearsal } = cell.application.host;
  return rehearsal ? evaluateIfDecided(cell.scope, field, rehearsal) : evaluateIn(cell.scope, field.expression);
}

function resolveReference(cell: Cell, field: Field): unknown {
  const ref = ResolvedRef.at(field, cell.scope);
  // A name within a schema stays a name, to be linked with the rest of it.
  if (field.slot === undefined && (ref === undefined || isShape(ref.declaration))) return field.value;
  if (ref === undefined && namesShape(field.slot)) return field.value;
  return ref ?? entryNamed(cell, field, (field.value as Reference).target);
}

/** A resource by the name that it has while running, which for an older template's entry may be computed. */
function entryNamed({ scope }: Cell, { path, slot }: Field, name: string): ResolvedRef {
  const found = [...scope.cells.values()].find((cell) => cell.name === name) ?? scope.find(name);
  if (found && found.declaration.home !== "import") return new ResolvedRef(found.declaration, [], scope, slot);
  throw new TeloError("ERR_REF_UNRESOLVED", `'${name}', at ${formatPath(path)}, names no resource`);
}

/** Clauses: contract.values.host-path.module-path. */
function readEmbed({ declaration, scope }: Cell, { tag, path }: Embed): unknown {
  const { files, rehearsal } = scope.moduleInstance.application.host;
  const location = resolve(declaration.module.directory, path);
  const type = files.typeOf(location);
  // The checker has passed it, so it is a file that Telo would yet fetch or build.
  if (rehearsal && type === undefined) return UNDECIDED;
  if (tag === "module-path" && type !== undefined) return location;
  if (type !== "file") throw new TeloError("ERR_INCLUDE_FILE_NOT_FOUND", `!${tag} names '${path}', which is no file`);
  const bytes = files.bytes(location);
  if (bytes.length > LIMITS.embedBytes) {
    throw new TeloError("ERR_INCLUDE_FILE_TOO_LARGE", `'${path}' is over ${LIMITS.embedBytes} bytes`);
  }
  return tag === "include-bytes" ? bytes : Buffer.from(bytes).toString("utf8");
}
