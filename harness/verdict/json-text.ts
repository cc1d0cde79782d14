import { type Frame, isTooDeep } from "../protocol/index.ts";

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const NUMBER = /^(-?)(\d+)\.?(\d*)(?:[eE](.+))?$/;

/**
 * Raw JSON text as a frame in which no number is rounded, or undefined if it is not JSON or nests too deep. A number that a double would
 * blur becomes an `int` if it is whole, and otherwise a `decimal`, which equals only itself. So does -0.
 */
export function readExactJson(text: string): Frame | undefined {
  try {
    if (isTooDeep(text, JSON.parse(text))) return undefined;
    return JSON.parse(text.replace(TOKEN, exactToken));
  } catch {
    return undefined;
  }
}

function exactToken(token: string): string {
  // A member that happens to be called $telo is no tag in plain JSON.
  if (token.startsWith('"')) return token === '"$telo"' ? '"\\\\$telo"' : token;
  const [digits, scale] = scientific(token);
  if (digits === "0" && token.startsWith("-")) return '{"$telo":"decimal","value":"-0"}';
  if (Math.abs(Number(token)) > Number.MAX_SAFE_INTEGER && scale >= 0 && digits.length + scale < 400) {
    return `{"$telo":"int","value":"${digits}${"0".repeat(scale)}"}`;
  }
  const isShortest = scientific(String(Number(token))).join() === [digits, scale].join();
  return isShortest ? token : `{"$telo":"decimal","value":"${digits}e${scale}"}`;
}

/** The signed digits, with no zero at either end, and their power of ten. */
function scientific(number: string): [digits: string, scale: number] {
  const [, sign = "", whole = "", fraction = "", exponent = "0"] = NUMBER.exec(number) ?? [];
  const digits = `${whole}${fraction}`.replace(/^0+/, "");
  let length = digits.length;
  while (digits[length - 1] === "0") length--;
  return length === 0
    ? ["0", 0]
    : [sign + digits.slice(0, length), Number(exponent) - fraction.length + digits.length - length];
}

/** A value and every list or map nested in it. A loop, since a log line may nest to any depth. */
export function partsOf(root: unknown): Frame[] {
  const parts = root === undefined ? [] : [root];
  for (const part of parts) {
    if (typeof part !== "object" || part === null) continue;
    for (const member of Object.values(part)) if (typeof member === "object" && member !== null) parts.push(member);
  }
  return parts as Frame[];
}
