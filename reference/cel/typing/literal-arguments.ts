import { getOwn, readTimestamp } from "../../values/index.ts";
import { EvaluationFault } from "../common/values.ts";
import { Compilations } from "../functions/compilations.ts";
import { dispatcher } from "../functions/table.ts";
import type { NodeOf } from "../syntax/tree.ts";

const EPOCH = readTimestamp("1970-01-01T00:00:00Z");

/** For each function that refuses some patterns, formats, sizes or zones: arguments that it takes. */
const SPECIMENS: Readonly<Record<string, readonly unknown[]>> = {
  regexReplace: ["", "", "", ""],
  regexExtract: ["", "", ""],
  regexExtractAll: ["", "", ""],
  regexGroups: ["", "", ""],
  format: [0, "f"],
  fixed: [0, 0n],
  round: [0, 0n],
  formatDuration: [0, 1n],
  dateIn: [EPOCH, "UTC"],
  isoIn: [EPOCH, "UTC"],
  startOfMonth: [EPOCH, "UTC"],
  addMonths: [EPOCH, 0n, "UTC"],
  nowIso: ["UTC"],
  today: ["UTC"],
};

/** Why a call fails whatever its other arguments are, found by making it with its literals beside specimens. */
export function literalRefusal({ name, method, args }: NodeOf<"call">): string | undefined {
  const specimens = method ? undefined : getOwn(SPECIMENS, name.text);
  if (specimens === undefined || args.every(({ kind }) => kind !== "literal")) return undefined;
  try {
    dispatcher(
      name.text,
      false,
      new Compilations(),
    )(args.map((arg, at) => (arg.kind === "literal" ? arg.value : specimens[at])));
    return undefined;
  } catch (error) {
    if (error instanceof EvaluationFault) return error.message;
    throw error;
  }
}
