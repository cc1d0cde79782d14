import type { Failure } from "../../reporters/index.ts";
import { type Case, type CaseStep, type Suite, withUnanalysed } from "../suite/index.ts";

/** What a runtime's capabilities make of a case: steps to run, an exemption, or a failure for want of support. */
export type Plan = { steps: CaseStep[] } | { exempt: string } | { failure: Failure };

/** The contract says how OTLP is written, and not that a runtime has it. One that declares it is held to that. */
const OPTIONAL: readonly string[] = ["logs.otlp"];

export function planner({ clauses }: Suite, capabilities: readonly string[]): (subject: Case) => Plan {
  const declared = new Set(capabilities);
  const aboutFunctions = new Set(
    clauses
      .filter(
        ({ document, section }) => document === "functions" || (document === "contract" && /^7(\.|$)/.test(section)),
      )
      .map(({ id }) => id),
  );
  return (subject) => {
    if (!declared.has("cel") && subject.clauses.some((id) => aboutFunctions.has(id))) {
      return { exempt: "a runtime without CEL hosts no functions" };
    }
    const { steps, needs } = subject.without && !declared.has(subject.without.capability) ? subject.without : subject;
    if (!declared.has("texts") && (needs.includes("texts") || needs.includes("texts.core"))) {
      return { exempt: "the runtime builds no text records" };
    }
    const optional = needs.find((capability) => OPTIONAL.includes(capability) && !declared.has(capability));
    if (optional) return { exempt: `no document requires ${optional} of a runtime` };
    const missing = needs.filter((capability) => !declared.has(capability)).join(", ");
    if (missing === "") return { steps: declared.has("start.unanalysed") ? withUnanalysed(steps) : steps };
    return {
      failure: {
        kind: "unsupported",
        signature: "",
        expected: `the capabilities ${needs.join(", ")}`,
        actual: `not declared: ${missing}`,
      },
    };
  };
}
