import { type Expression, type ExpressionIssue, type ModuleCall, nearest, typeExpression } from "../../cel/index.ts";
import type { Field } from "../../manifest/index.ts";
import { ANY, type Schema } from "../../schema/index.ts";
import { derived } from "../../values/index.ts";
import { resultTypeOf } from "../signatures/signature.ts";
import { localRoots } from "./local-roots.ts";
import { moduleRoots } from "./module-roots.ts";
import { resourcesRoot } from "./resources-root.ts";

export interface TypedCall {
  readonly call: ModuleCall;
  readonly argumentTypes: readonly Schema[];
}

export interface Typing {
  /** `{}` where nothing is known. */
  readonly type: Schema;
  readonly issues: readonly ExpressionIssue[];
  readonly calls: readonly TypedCall[];
}

const UNTYPED: Typing = { type: ANY, issues: [], calls: [] };
/** A root may be typed from another expression, and that one from this. */
const typingOf = derived(typeField, { looped: UNTYPED });

/** Types the expression that a field holds, over the roots in force there. A field with none is untyped. */
export function typeOf(field: Field): Typing {
  return field.expression ? typingOf(field) : UNTYPED;
}

function typeField(field: Field): Typing {
  const { expression, resource } = field as Field & { expression: Expression };

  const local = localRoots(field);
  const shared = local.isSealed ? undefined : moduleRoots(resource.module);
  // An application's logging is read before any resource exists.
  const seesResources = shared !== undefined && !(resource.home === "header" && field.path[0] === "logging");
  const global = (name: string): Schema | undefined =>
    name === "resources" && seesResources ? resourcesRoot(field.block, expression) : shared?.get(name);
  const calls: TypedCall[] = [];
  const declared = (name: string): Schema | undefined => local.roots.get(name) ?? global(name);
  const rootNames = (): string[] => [
    ...local.roots.keys(),
    ...(shared?.keys() ?? []),
    ...(seesResources ? ["resources"] : []),
  ];
  // An uncached kind may bind any name, but hardly one that misspells a root and has that root's member too.
  const isMisspelt = (name: string): boolean => {
    const meant = resource.hasUncachedKind ? nearest(name, rootNames()) : undefined;
    const members = (meant && meant !== "inputs" && declared(meant)?.properties) || {};
    return expression.reads.some(([root, member = ""]) => root === name && Object.hasOwn(members, member));
  };
  const typed = typeExpression(expression, {
    roots: (name) => declared(name) ?? (local.isOpen && !isMisspelt(name) ? ANY : undefined),
    rootNames,
    call(call, argumentTypes) {
      calls.push({ call, argumentTypes });
      return resultTypeOf(resource.module, call);
    },
  });
  return { ...typed, calls };
}
