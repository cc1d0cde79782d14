// Each resource meets the rules of its kind, and of the kinds that it refers to (CEL functions, "Determinism").

import { declarationsOf, lookUpKind, type Place, type Resource, targetOf, within } from "../../manifest/index.ts";
import type { Rule, Violation } from "../../rule.ts";
import { childEntries, messageOf, parsePointer, type Values, valueAt } from "../../values/index.ts";
import { ConditionEvaluator } from "../condition-evaluator.ts";
import { conditionsOf, type DeclaredCondition, uncheckedRule, unmodelledPart } from "../conditions.ts";
import { defectsOf } from "./conditions-are-decidable.ts";

/** One evaluation of a rule. */
interface Trial {
  readonly rule: DeclaredCondition;
  readonly place: Place;
  readonly roots: () => Values;
}

function resourceTrials(rule: DeclaredCondition, resource: Resource, self: unknown): Trial[] {
  if (rule.written.in === undefined || unmodelledPart(rule))
    return [{ rule, place: resource.place, roots: () => ({ self }) }];
  const path = parsePointer(String(rule.written.in)) ?? [];
  return childEntries(valueAt(resource.values, path)).map(([key]) => ({
    rule,
    place: resource.at(...path, key),
    roots: () => ({ self, this: valueAt(self, [...path, key]), key: typeof key === "string" ? key : null }),
  }));
}

function isAbout({ kind, written }: DeclaredCondition, referrer: Resource): boolean {
  if (written.referrer === undefined) return true;
  const wanted = lookUpKind(kind.module, String(written.referrer)).found;
  return wanted !== undefined && referrer.kind?.fits(wanted) === true;
}

function* trialsOf(resource: Resource, { subjectOf }: ConditionEvaluator): Iterable<Trial> {
  for (const rule of resource.kind && !resource.isSupplied ? conditionsOf(resource.kind) : []) {
    if (rule.family === "RESOURCE") yield* resourceTrials(rule, resource, subjectOf(resource));
  }
  for (const field of resource.layout.references) {
    const target = field.slot && targetOf(field).found;
    if (!target?.kind || target.isSupplied) continue;
    for (const rule of conditionsOf(target.kind)) {
      if (rule.family !== "REFERRER" || !isAbout(rule, resource)) continue;
      const roots = (): Values => ({ self: subjectOf(target), referrer: subjectOf(resource) });
      yield { rule, place: resource.at(...field.path), roots };
    }
  }
}

function violation({ rule: { family, kind, written }, place }: Trial): Violation {
  return {
    place,
    code: `${family}_RULE_VIOLATED`,
    severity: written.severity === "warning" ? "warning" : "error",
    message: `required by ${kind.canonical} (${written.code}): ${written.message}`,
  };
}

/** A library's rule is not its importer's to mend, so its failure only warns. */
function defect({ rule, place }: Trial, resource: Resource, cause: string): Violation {
  const isOwn = rule.kind.module === resource.module;
  return {
    place: isOwn ? within(rule.place, "condition") : place,
    code: `${rule.family}_RULE_INVALID`,
    severity: isOwn ? "error" : "warning",
    message: `a rule of ${rule.kind.canonical} cannot judge '${resource.name}': ${cause}`,
  };
}

export const conditionsHold: Rule = {
  clauses: [
    "functions.determinism.rule-follows-body",
    "functions.determinism.rule-subjects",
    "functions.determinism.diagnostic-forms",
  ],
  code: "RESOURCE_RULE_VIOLATED",
  of: "module",
  *check(module) {
    const evaluator = new ConditionEvaluator();
    const failed = new Set<DeclaredCondition>();
    for (const resource of declarationsOf(module)) {
      for (const trial of trialsOf(resource, evaluator)) {
        const { rule, roots } = trial;
        if (unmodelledPart(rule) && !failed.has(rule)) {
          failed.add(rule);
          // The module's own rule has been named where it is written.
          if (rule.kind.module !== module) yield uncheckedRule(rule, trial.place);
        }
        const [known] = defectsOf(rule);
        if (failed.has(rule) || (known && rule.kind.module === module)) continue;
        try {
          if (known) throw new Error(known.message);
          if (!evaluator.holds(rule, roots)) yield violation(trial);
        } catch (error) {
          failed.add(rule);
          yield defect(trial, resource, messageOf(error));
        }
      }
    }
  },
};
