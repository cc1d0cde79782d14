import { isInt64, isRecord, isUint64, type Path } from "../values/index.ts";
import { isName, type Message, type Problem, type Range, type Selection } from "./message.ts";
import { readPattern } from "./pattern.ts";
import { CATEGORIES } from "./plurals.ts";

/** How deep selections may nest. Real messages nest two or three. */
export const MAX_SELECTION_DEPTH = 100;

export type MessageReading =
  { readonly ok: true; readonly message: Message } | { readonly ok: false; readonly problems: readonly Problem[] };

function isCaseKey(key: string): boolean {
  if (!/^=(0|-?[1-9][0-9]{0,19})$/.test(key)) return CATEGORIES.includes(key);
  const exact = BigInt(key.slice(1));
  return isInt64(exact) || isUint64(exact);
}

/**
 * Reads whatever it is given as a message. It never throws.
 * Clauses: texts.core.offered, texts.message.selection, texts.message.selection-shape, texts.message.deep-selection.
 */
export function readMessage(source: unknown): MessageReading {
  const problems: Problem[] = [];
  let isTooDeep = false;
  const refuse = (path: Path, reason: string, range: Range | null = null): Message => {
    problems.push({ code: "MESSAGE_SYNTAX_INVALID", message: `the message does not parse: ${reason}`, path, range });
    return [];
  };

  const read = (node: unknown, path: Path): Message => {
    if (typeof node === "string") {
      const pattern = readPattern(node);
      return "reason" in pattern ? refuse(path, pattern.reason, pattern.range) : pattern;
    }
    if (!isRecord(node) || !isRecord(node.cases) || !("plural" in node) || Object.keys(node).length !== 2) {
      return refuse(path, "it is neither a pattern nor a selection { plural, cases }");
    }
    if (path.length >= 2 * MAX_SELECTION_DEPTH) {
      isTooDeep = true;
      return refuse([], `its selections nest more than ${MAX_SELECTION_DEPTH} deep`);
    }
    if (!isName(node.plural)) refuse([...path, "plural"], "a selector's name must be a CEL identifier");
    if (!Object.hasOwn(node.cases, "other")) refuse([...path, "cases"], "a selection needs the case 'other'");
    const cases: Record<string, Message> = {};
    for (const [key, branch] of Object.entries(node.cases)) {
      if (isTooDeep) break;
      if (isCaseKey(key)) cases[key] = read(branch, [...path, "cases", key]);
      else refuse([...path, "cases", key], "a case is a plural category, or = and a 64-bit integer");
    }
    return { plural: node.plural, cases } as Selection;
  };

  const message = read(source, []);
  return problems.length === 0 ? { ok: true, message } : { ok: false, problems };
}
