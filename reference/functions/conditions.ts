import type { Expression } from "../cel/index.ts";
import { Computed, type Kind, type Module, type Place } from "../manifest/index.ts";
import type { Violation } from "../rule.ts";
import { derived, listOf, recordOf, textOf, type Values } from "../values/index.ts";

/** The two families of rules that a kind's schema may hold, each with the prefix of its codes. */
export const FAMILIES = { RESOURCE: "x-telo-resource-rules", REFERRER: "x-telo-referrer-rules" } as const;
export type Family = keyof typeof FAMILIES;

/** One entry of such a list. */
export interface DeclaredCondition {
  readonly family: Family;
  readonly kind: Kind;
  readonly place: Place;
  readonly written: Values;
  readonly condition: Expression | undefined;
}

/** The condition of a rule, written with `!cel` or as plain text. */
export function conditionOf({ condition }: Values, module: Module): Expression | undefined {
  const source = condition instanceof Computed ? condition.source : condition;
  return typeof source === "string" ? module.parse(source) : undefined;
}

export const ownConditions: (kind: Kind) => readonly DeclaredCondition[] = derived((kind) =>
  (Object.keys(FAMILIES) as Family[]).flatMap((family) =>
    listOf(recordOf(kind.document.schema)[FAMILIES[family]]).map((entry, index) => {
      const written = recordOf(entry);
      const condition = conditionOf(written, kind.module);
      return { family, kind, written, condition, place: kind.at("schema", FAMILIES[family], index) };
    }),
  ),
);

/** The rules in force for a kind: of each family, the nearest list in the schema that an author writes against. */
export const conditionsOf: (kind: Kind) => readonly DeclaredCondition[] = derived((kind) =>
  Object.entries(FAMILIES).flatMap(([family, key]) => {
    const declaring = kind.schema[key]
      ? kind.nearest(({ document }) => recordOf(document.schema)[key], `schema ${key}`)
      : undefined;
    return declaring ? ownConditions(declaring).filter((rule) => rule.family === family) : [];
  }),
);

/** The part of a rule that the reference does not model. Such a rule is not evaluated. */
export function unmodelledPart({ written }: DeclaredCondition): string | undefined {
  const key = ["resolve", "resolveSelf", "peers"].find((one) => one in written);
  return key ?? (/[*(]/.test(textOf(written.in) ?? "") ? "in" : undefined);
}

export function uncheckedRule(rule: DeclaredCondition, place: Place): Violation {
  const part = unmodelledPart(rule);
  const what = part === "in" ? "a pattern in a rule's 'in'" : `a rule's '${part}'`;
  const message = `this checker does not model ${what}, so ${rule.written.code} of ${rule.kind.canonical} is not checked`;
  return { place, code: "NOT_CHECKED", severity: "warning", message };
}
