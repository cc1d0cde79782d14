import { type Capability, capabilitiesOf } from "../protocol/index.ts";
import { type Case, type CaseStep, needsOfStep, type Suite, withUnanalysed } from "../suite/index.ts";

/** What a runtime's capabilities make of a case. */
export interface Plan {
  /** Every step, with those that this runtime cannot take marked `omitted`. Empty when it can take none. */
  steps: CaseStep[];
  /** What the case needs and the runtime does not declare. */
  missing: Capability[];
  /** Why the spec does not bind this runtime to the case, or to what it cannot take of it. */
  exempt?: string;
}

/** The documents say how these behave, or let us see more through them, and never that a runtime has them. */
const OPTIONAL: readonly Capability[] = ["start.unanalysed", "functions.foreign", "logs.otlp"];

export function planner({ clauses }: Suite, capabilities: readonly string[]): (subject: Case) => Plan {
  const declared = capabilitiesOf(capabilities);
  const lacks = (capability: Capability): boolean => !declared.has(capability);
  const aboutFunctions = new Set(
    clauses
      .filter(
        ({ document, section }) => document === "functions" || (document === "contract" && /^7(\.|$)/.test(section)),
      )
      .map(({ id }) => id),
  );
  return (subject) => {
    const script = subject.without && lacks(subject.without.capability) ? subject.without : subject;
    const missing = script.needs.filter(lacks);
    if (lacks("cel") && subject.clauses.some((id) => aboutFunctions.has(id))) {
      return {
        steps: [],
        missing: [...new Set(["cel" as const, ...missing])],
        exempt: "a runtime without CEL hosts no functions",
      };
    }
    if (lacks("texts") && (script.needs.includes("texts") || script.needs.includes("texts.core"))) {
      return {
        steps: [],
        missing: [...new Set([...missing, "texts" as const])],
        exempt: "the runtime builds no text records",
      };
    }
    const optional = missing.find((capability) => OPTIONAL.includes(capability));
    const exempt = optional && `no document requires ${optional} of a runtime`;
    if (script.sharedNeeds.some(lacks)) return { steps: [], missing, exempt };
    const steps = lacks("start.unanalysed") ? script.steps : withUnanalysed(script.steps);
    return {
      steps: missing.length === 0 ? steps : omitting(steps, (step) => needsOfStep(step).some(lacks)),
      missing,
      exempt,
    };
  };
}

/** Marks some steps as omitted, and with each the later steps on the same application. Empty if that is all. */
export function omitting(steps: readonly CaseStep[], isLeftOut: (step: CaseStep) => boolean): CaseStep[] {
  let interrupted = false;
  const marked = steps.map((step): CaseStep => {
    const { op } = step.send;
    const omitted = step.omitted || isLeftOut(step) || (interrupted && op !== "check" && op !== "start");
    if (op !== "check") interrupted = omitted;
    return omitted ? { ...step, omitted } : step;
  });
  return marked.every(({ omitted }) => omitted) ? [] : marked;
}
