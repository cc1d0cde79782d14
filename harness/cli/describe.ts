import { place } from "../../reporters/explain.ts";
import { type Case, type CaseStep, type Clause, type Suite, withUnanalysed } from "../suite/index.ts";
import { showExpectations, showStep } from "../verdict/index.ts";

export function describeClause(clause: Clause): string {
  return `${clause.id} (${clause.level}; ${place(clause)}): ${clause.summary}${clause.why ? `\n  Why: ${clause.why.trim()}` : ""}`;
}

/** A case in words, its files aside. */
export function describeCase(subject: Case, { clauses }: Suite): string {
  const { id, title, file, line, level, needs, control } = subject;
  return [
    id,
    title,
    "",
    `Written at ${file}:${line}`,
    `Level: ${level}`,
    `Needs: ${needs.join(", ")}`,
    ...(control ? [`Control: ${control}`] : []),
    ...describeSetting(subject),
    ...clauses
      .filter((clause) => subject.clauses.includes(clause.id))
      .map((clause) => `Clause: ${describeClause(clause)}`),
    "",
    ...describeScript(subject),
    "",
  ].join("\n");
}

export function describeSetting({ env, cwd }: Case): string[] {
  return [
    ...Object.entries(env).map(([name, value]) => `Environment: ${name}=${value}`),
    ...(cwd === "." ? [] : [`Working directory: ${cwd}`]),
  ];
}

export function describeScript({ steps, without }: Case): string[] {
  return [
    ...describeSteps(steps),
    ...(without ? ["", `On a runtime without ${without.capability}:`, ...describeSteps(without.steps)] : []),
  ];
}

function describeSteps(steps: readonly CaseStep[]): string[] {
  return withUnanalysed(steps).flatMap((step, index) => [
    ...(index === steps.length ? ["Then, on a runtime with start.unanalysed:"] : []),
    `${index + 1}. ${showStep(step.send)}`,
    ...showExpectations(step).map((line) => `     expects ${line}`),
  ]);
}
