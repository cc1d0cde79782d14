import { SyntaxFault } from "../common/index.ts";
import { STRING_LITERAL } from "./mask.ts";
import { parseTree } from "./parse.ts";
import type { Node } from "./tree.ts";

const OPEN = "${{";
const CLOSE = "}}";

/** Where the hole whose source starts at `from` closes: at the first `}}` outside its strings and its own braces. */
function closingOffset(text: string, from: number): number | undefined {
  let depth = 0;
  const stringOrBrace = new RegExp(`${STRING_LITERAL}|[{}]`, "g");
  stringOrBrace.lastIndex = from;
  for (let token = stringOrBrace.exec(text); token; token = stringOrBrace.exec(text)) {
    if (token[0] === "{") depth++;
    else if (token[0] === "}" && depth > 0) depth--;
    else if (text.startsWith(CLOSE, token.index)) return token.index;
  }
  return undefined;
}

/** The source of the hole, when the text is one hole and nothing else. */
export function loneHole(text: string): string | undefined {
  const alone = text.startsWith(OPEN) && closingOffset(text, OPEN.length) === text.length - CLOSE.length;
  return alone ? text.slice(OPEN.length, -CLOSE.length).trim() : undefined;
}

export function parseHoles(text: string, moduleNames: ReadonlySet<string>): Node {
  const parts: Node[] = [];
  const keep = (start: number, end: number): void => {
    if (start < end) parts.push({ kind: "literal", value: text.slice(start, end), start, end });
  };
  let done = 0;
  for (let open = text.indexOf(OPEN); open >= 0; open = text.indexOf(OPEN, done)) {
    const start = open + OPEN.length;
    const close = closingOffset(text, start);
    if (close === undefined) throw new SyntaxFault(`the hole has no closing ${CLOSE}`, open);
    keep(done, open);
    parts.push(parseTree(text.slice(start, close), moduleNames, start));
    done = close + CLOSE.length;
  }
  keep(done, text.length);
  return { kind: "interpolation", parts, start: 0, end: text.length };
}
