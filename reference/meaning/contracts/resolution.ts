import { Computed, type Holder, type Kind, readType, type ShapeRule, type Type } from "../../manifest/index.ts";
import { declaredProperties, type Schema } from "../../schema/index.ts";
import { typedBy } from "./typed-nodes.ts";

export const DIRECTIONS = ["inputType", "outputType"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** The key by which a kind bridges each direction to the controller that it inherits. */
export const MAPPINGS = { inputType: "inputs", outputType: "result" } as const;

/** One direction of a resource's contract. */
export interface Contract {
  readonly schema: Schema;
  readonly rules: readonly ShapeRule[];
  /** Why the declaration is of no use. Such a contract refuses every call: it never lapses into "unvalidated". */
  readonly unresolvable?: string;
}

function contractFrom(type: Type | undefined, holder: Holder | undefined): Contract {
  if (type === undefined || type.defect) {
    return { schema: {}, rules: [], unresolvable: type?.defect?.message ?? "it names no type" };
  }
  return { schema: holder ? typedBy(type.schema, holder) : type.schema, rules: type.rules };
}

/**
 * The nearest declaration along `extends`, whole, read in the module that wrote it.
 * Clauses: contract.extends.nearest, contract.extends.inherited, contract.extends.never-merged,
 * contract.extends.lexical, contract.declared.on-kind, contract.forms.writer-scope.
 */
export function kindContract(kind: Kind, direction: Direction, holder?: Holder): Contract | undefined {
  const declaring = kind.declaring(direction);
  return declaring && contractFrom(readType(declaring.module, declaring.document[direction]), holder);
}

/**
 * Whether an instance writes its own contract. Its kind opts in by declaring the property, and by nothing more.
 * Clauses: contract.declared.only-when-invited.
 */
export function declaresContract({ kind, values }: Holder, direction: Direction): boolean {
  return values[direction] != null && kind !== undefined && declaredProperties(kind.schema).includes(direction);
}

/**
 * The instance's declaration, else its kind's, else none.
 * Clauses: contract.declared.on-instance, contract.layering.instance-first, contract.layering.per-direction,
 * contract.layering.absent, contract.signature.independent.
 */
export function contractOf(holder: Holder, direction: Direction): Contract | undefined {
  if (!declaresContract(holder, direction)) return holder.kind && kindContract(holder.kind, direction, holder);
  // Only a checker meets a computed type: the kernel has evaluated it.
  return holder.values[direction] instanceof Computed ? undefined : contractFrom(holder.typeAt([direction]), holder);
}
