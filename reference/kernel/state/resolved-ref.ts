import {
  declaredType,
  type Field,
  type Holder,
  type Import,
  isShape,
  namesShape,
  type Resource,
  type Slot,
  type Type,
  targetOf,
} from "../../manifest/index.ts";
import { isRecord, TeloError } from "../../values/index.ts";
import type { Cell } from "./cell.ts";
import { waitingFor } from "./failures.ts";
import type { Scope } from "./scope.ts";

/** A resolved reference. It remembers the scope that wrote it, so it means the same wherever it is forwarded. */
export class ResolvedRef {
  readonly kind: string;
  readonly name: string;
  readonly #declaration: Resource;
  readonly #through: readonly Import[];
  readonly #scope: Scope;
  readonly #slot: Slot | undefined;

  constructor(declaration: Resource, through: readonly Import[], scope: Scope, slot?: Slot) {
    this.kind = declaration.kind?.canonical ?? declaration.kindName;
    this.name = declaration.name;
    this.#declaration = declaration;
    this.#through = through;
    this.#scope = scope;
    this.#slot = slot;
  }

  /** The ref that a field writes, as a `!ref` or inline. */
  static at(field: Field, scope: Scope): ResolvedRef | undefined {
    const { found, through } = targetOf(field);
    return found && new ResolvedRef(found, through, scope, field.slot);
  }

  get declaration(): Resource {
    return this.#declaration;
  }

  /** The slot at which it was written, if any. */
  get slot(): Slot | undefined {
    return this.#slot;
  }

  /** Whether its holder is given the instance. A step finds its target at dispatch, and a shape is only named. */
  get isHeld(): boolean {
    return this.#slot !== undefined && !this.#slot.isStep && !namesShape(this.#slot);
  }

  /** Whether it names what exists only while its holder runs a scope. */
  get isScoped(): boolean {
    return this.#declaration.block.outer !== undefined && this.#scope.cellOf(this.#declaration) === undefined;
  }

  /** The JSON Schema of the shape that it names. */
  get schema(): unknown {
    return this.holder.values.schema;
  }

  /** The type of the shape that it names. */
  get type(): Type | undefined {
    const shape = this.find()?.declaration ?? this.#declaration;
    const isComputed = shape.layout.expressions.length > 0;
    return isShape(shape) ? declaredType(shape.module, isComputed ? this.holder.values : shape.values) : undefined;
  }

  /** The declaration as the kernel holds it; as written, where it exists only while a scope runs. */
  get holder(): Holder {
    return this.find() ?? this.#declaration;
  }

  /** The same reference, handed on to another slot. */
  forwardedTo(slot: Slot): ResolvedRef {
    return new ResolvedRef(this.#declaration, this.#through, this.#scope, slot);
  }

  /** Its cell, if there is one yet. A scoped declaration has one only within a run of its scope. */
  find(): Cell | undefined {
    if (this.#through.length > 0)
      return this.#scope.moduleInstance.reach(this.#through)?.scope.cellOf(this.#declaration);
    return this.#scope.entered(this.#declaration.block).cellOf(this.#declaration);
  }

  /** Its cell, once that has initialized. Until then, whoever asks is deferred. */
  ready(): Cell {
    const cell = this.find();
    if (cell?.state === "withdrawn") throw new TeloError("ERR_INVOKE_CANCELLED", `${cell.label} has been torn down`);
    if (cell?.state !== "ready") throw waitingFor(this.name, this.#through.length > 0);
    return cell;
  }
}

/** Every reference in a configuration. */
export function refsIn(value: unknown): ResolvedRef[] {
  if (value instanceof ResolvedRef) return [value];
  return Array.isArray(value) || isRecord(value) ? Object.values(value).flatMap(refsIn) : [];
}
