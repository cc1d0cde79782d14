import { fitsType, isCandidate } from "./candidates.ts";
import { failure, type Issue, type Issues } from "./issue.ts";
import type { Check, Judgement, Outcome } from "./judgement.ts";
import type { Schema } from "./schema.ts";
import { describeTypes, typesOf, unite } from "./types.ts";

// A failure is always certain, but a pass may rest on a stand-in. Only a certain pass counts against a value.

export function anyOfCheck({ anyOf }: Schema): Check | undefined {
  return anyOf && unionCheck("anyOf", anyOf);
}

export function oneOfCheck({ oneOf }: Schema): Check | undefined {
  return oneOf && unionCheck("oneOf", oneOf);
}

function unionCheck(keyword: "anyOf" | "oneOf", union: readonly Schema[]): Check {
  return (value, depth, judgement) => {
    const outcomes: Outcome[] = [];
    let certain = 0;
    let passed = 0;
    for (const branch of union) {
      const outcome = judgement.attempt(branch, value, depth);
      if (outcome.isCertain && keyword === "anyOf") return undefined;
      if (outcome.isCertain) certain++;
      if (outcome.found === undefined) passed++;
      outcomes.push(outcome);
    }
    if (passed === 0) return explain(keyword, union, outcomes, value, judgement);
    if (certain > 1) return failure(keyword, "must match only one of the allowed forms");
    if (passed > certain) judgement.doubts++;
    return undefined;
  };
}

/** The issues of the branch that the author meant, where one stands out, and otherwise one issue for the union. */
function explain(
  keyword: string,
  union: readonly Schema[],
  outcomes: readonly Outcome[],
  value: unknown,
  { standsIn }: Judgement,
): Issues {
  const failures = union.map((branch, index) => ({ branch, found: outcomes[index]?.found ?? [] }));
  const ofType = failures.filter(({ branch }) => fitsType(branch, value));
  if (ofType.length === 0) return failure("type", `must be ${describeTypes(unite(union.map(typesOf)))}`);
  const meant = ofType.filter(({ branch }) => isCandidate(branch, value, standsIn));
  const [closest, next] = (meant.length > 0 ? meant : ofType)
    .map(({ found }) => found)
    .sort((left, right) => distance(left) - distance(right));
  if (closest !== undefined && (next === undefined || distance(closest) < distance(next))) return closest;
  return failure(keyword, "must match one of the allowed forms");
}

/** A missing property says most that the branch is the wrong one, and a value type's own refusal says least. */
function distance(found: readonly Issue[]): number {
  const weight = ({ keyword, path, code }: Issue): number => {
    if (code !== undefined) return 1;
    return keyword === "required" && path.length === 0 ? 1000 : 2;
  };
  return found.reduce((total, issue) => total + weight(issue), 0);
}

export function notCheck({ not }: Schema): Check | undefined {
  if (not === undefined) return undefined;
  const message = Object.keys(not).length === 0 ? "is not allowed" : "must not match the schema under 'not'";
  return (value, depth, judgement) => {
    const { found, isCertain } = judgement.attempt(not, value, depth);
    if (isCertain) return failure("not", message);
    if (found === undefined) judgement.doubts++;
    return undefined;
  };
}

export function ifCheck(node: Schema): Check | undefined {
  const condition = node.if;
  if (condition === undefined) return undefined;
  return (value, depth, judgement) => {
    const { found, isCertain } = judgement.attempt(condition, value, depth);
    const arms = isCertain ? [node.then] : found === undefined ? [node.then, node.else] : [node.else];
    const outcomes = arms.map((arm) => arm && judgement.attempt(arm, value, depth));
    if (outcomes.every((outcome) => outcome?.found !== undefined)) return outcomes[0]?.found;
    if (outcomes.some((outcome) => outcome?.isCertain === false)) judgement.doubts++;
    return undefined;
  };
}
