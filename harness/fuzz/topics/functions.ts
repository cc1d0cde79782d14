// One signature, and calls of each length that it accepts, or one call that a checker must refuse.
import fc from "fast-check";
import type { Frame } from "../../protocol/index.ts";
import { CONTRACT_CODES, cel, definition, document, EVALUATE, type Fields, file, written } from "../manifests.ts";
import { CHECK, type Move, type Program, START, type Topic } from "../program.ts";
import { drafted, listOf, sometimes, turns } from "../recipes.ts";
import { isScalar, isUnbranched, literal, rooted, type Shape, shapes, type Typed, typedShape } from "./shapes.ts";

const CALLS = 10;
const NAMES = ["first", "second", "third", "fourth"];
const FAULTS = {
  tooFew: { code: "FUNCTION_ARITY_MISMATCH", clause: "functions.call.arity" },
  tooMany: { code: "FUNCTION_ARITY_MISMATCH", clause: "functions.call.arity" },
  unresolved: { code: "FUNCTION_UNRESOLVED", clause: "functions.call.unresolved" },
  private: { code: "FUNCTION_NOT_EXPORTED", clause: "functions.call.not-exported" },
};

interface Parameter {
  shape: Shape;
  /** It makes those after it optional too. */
  optional?: true;
  nullable?: true;
}

interface Recipe {
  parameters: Parameter[];
  /** Whether the first shape types the result, with no parameter typed. */
  typesResult?: true;
  native?: true;
  /** `Self` by default. */
  receiver?: "App" | "Lib";
  fault?: keyof typeof FAULTS;
  checks: boolean;
}

export const functions: Topic = {
  name: "functions",
  needs: ["start", "cel", "functions"],
  share: 8,
  drafts(declares) {
    // The spec builds a Url from text at a contract, and does not say so of a signature.
    const shape = shapes((capability) => capability !== "types.url" && declares(capability), 2);
    const recipes = fc.record({
      parameters: listOf(fc.record({ shape, optional: sometimes(3, true), nullable: sometimes(4, true) }), 1, 3),
      typesResult: sometimes(4, true),
      native: sometimes(3, ...(declares("functions.native") ? ([true] as const) : [])),
      receiver: sometimes(2, "App", "Lib"),
      fault: sometimes(5, ...(declares("check") ? (Object.keys(FAULTS) as Recipe["fault"][]) : [])),
    });
    return drafted(recipes, (recipe) => write({ ...recipe, checks: declares("check") }));
  },
};

function write(recipe: Recipe): Program {
  const { typesResult, native, fault, checks } = recipe;
  const parameters = typesResult
    ? recipe.parameters.slice(0, 1).map(({ shape }): Parameter => ({ shape }))
    : recipe.parameters;
  const typed = parameters.map(({ shape }) => rooted(false, (setting) => typedShape(shape, setting)));
  const firstOptional = parameters.findIndex(({ optional }) => optional);
  const least = firstOptional < 0 ? parameters.length : firstOptional;
  const params = parameters.map(({ shape, nullable }, index) => {
    const { schema, value } = typed[index] as Typed;
    const optional = index >= least || undefined;
    const filled = optional && shape.default && isScalar(shape) && { default: literal(value(0)) };
    return written({ name: NAMES[index], schema: typesResult ? {} : { ...schema, ...filled }, optional, nullable });
  });
  // Telo reads a bare `{}` there as an object with no members, which would hide every other difference.
  const signature = { params, returns: { schema: (typesResult && typed[0]?.schema) ?? { anyOf: [{}] } } };
  const counts = turns(parameters.length + 1).slice(least);
  const files = (mistake?: Recipe["fault"]): Program["files"] =>
    filesOf({ ...recipe, parameters }, signature, counts, mistake);
  if (fault) {
    const { code, clause } = FAULTS[fault];
    return { clauses: [clause], files: files(fault), control: files(), moves: [{ ...CHECK, codes: [code] }] };
  }
  const call = (turn: number): Move[] => {
    const values = typed.slice(0, counts[turn % counts.length]).map(({ value }, index): Frame => {
      return parameters[index]?.nullable && turn % 3 === 1 ? null : value(turn);
    });
    // An omitted parameter is null inside, so the spec leaves open whether a null in its place can be told from it.
    if (values.some((value, index) => value === null && index >= least && !parameters[index]?.nullable)) return [];
    const inputs = Object.fromEntries(values.map((value, index) => [NAMES[index], value]));
    const exact = parameters.every(({ shape }) => isUnbranched(shape)) ? "all" : "none";
    return [{ send: { op: "invoke", name: `with${values.length}`, inputs }, codes: CONTRACT_CODES, exact }];
  };
  const sides = typesResult ? ["call.output-invalid"] : ["args.default", "call.normalized", "call.input-invalid"];
  return {
    clauses: [
      ...["args.by-name", ...sides].map((clause) => `contract.functions.${clause}`),
      ...(native ? ["contract.functions.native.cel-values"] : []),
    ],
    files: files(),
    moves: [...(checks ? [CHECK] : []), START, ...turns(CALLS).flatMap(call)],
  };
}

function filesOf(recipe: Recipe, signature: Fields, counts: number[], fault: Recipe["fault"]): Program["files"] {
  const { parameters, typesResult, native } = recipe;
  const receiver = recipe.fault === "private" ? "Lib" : (recipe.receiver ?? "Self");
  const isImported = receiver === "Lib";
  const members = NAMES.slice(0, parameters.length).map((name) => `'${name}': ${name}`);
  const subject = native
    ? document(`${isImported ? "Self" : "Lib"}.Native`, "subject", { pick: typesResult && "first" })
    : document("Telo.Function", "subject", {
        ...signature,
        body: cel(typesResult ? "first" : `{${members.join(", ")}}`),
      });
  const wrongCounts = { tooFew: Math.max(0, Math.min(...counts) - 1), tooMany: parameters.length + 1 };
  const callers = (fault === "tooFew" || fault === "tooMany" ? [wrongCounts[fault]] : counts).map((count) => {
    const values = NAMES.slice(0, count).map((name) => `inputs.${name}`);
    const call = `${receiver}.${fault === "unresolved" ? "absent" : "subject"}(${values.join(", ")})`;
    return document("Lib.Evaluate", `with${count}`, { value: cel(call) });
  });
  const exports = {
    kinds: native ? ["Evaluate", "Native"] : ["Evaluate"],
    resources: isImported && fault !== "private" ? ["subject"] : [],
  };
  const schema = { type: "object", properties: { pick: { type: "string" } } };
  return {
    "lib.yaml": file(
      document("Telo.Library", "Lib", { exports }),
      EVALUATE,
      native && definition("Native", "Function", { capability: "Telo.Callable", schema, ...signature }),
      isImported && subject,
    ),
    "telo.yaml": file(
      document("Telo.Application", "App", { imports: { Lib: "./lib.yaml" } }),
      !isImported && subject,
      ...callers,
    ),
  };
}
