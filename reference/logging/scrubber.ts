import { unescape as unescapeUrl } from "node:querystring";
import QuickLRU from "quick-lru";
import { CelMap, entriesOf, isRecord, kindOf, type MapKey, plainText } from "../values/index.ts";
import { holdsPassword, REDACTED, rewriteNodes } from "./redaction.ts";

/** A shorter secret is hidden only where it is a whole word, since it would occur by chance in any text. */
const SHORTEST_PART = 4;
/** A shorter line or member of a secret is likelier to be its framing, as `{` or `true` is, than its substance. */
const SHORTEST_PIECE = 8;
/** A long run may pass new sensitive values at every call, so only so many of the latest are kept. */
const MOST_PASSING = 500;

/** The names under which people keep a credential. */
export const CREDENTIAL_NAME =
  /pass(word|wd|phrase)|pwd|secret|token|credential|authorization|signature|(api|access|private)[-_]?key/i;

/** A URL's user and password. A password may hold a slash, but `host:5000/name@1.0` has none. */
const USER_INFO = /(?<=:\/\/)(?:[^\s/:"]{0,999}:(?!\d+\/)[^\s"]{0,999}|[^\s/"]{1,999})(?=@)/g;
/** A user and a password in base64, as an HTTP header carries them. */
const BASIC = /(?<=\bBasic )[A-Za-z0-9+/]{8,}=*/g;
const URL_PASSWORD = /(?<=:\/\/[^\s/:@]{0,999}:)[^\s/]{1,999}(?=@)/g;
const JSON_MEMBER = /(?<=":\s{0,9}")(?:[^"\\]|\\.){1,9999}(?=")/g;
const QUERY_VALUE = /(?<=[?&]([\w.-]{1,99})=)[^\s&#"']+/g;

function spellingsOf(text: string): string[] {
  const bytes = Buffer.from(text);
  const encoded = text.length < SHORTEST_PART ? [] : [bytes.toString("base64"), bytes.toString("base64url")];
  const inUrls = [encodeURIComponent(bytes.toString()), new URLSearchParams({ "": text }).toString().slice(1)];
  return [text, text.trim(), JSON.stringify(text).slice(1, -1), ...inUrls, ...encoded];
}

/** What a controller takes out of a secret text: a line of a key, a member of a JSON document, a URL's password. */
function piecesOf(text: string): string[] {
  const passwords = (text.match(URL_PASSWORD) ?? []).flatMap((password) => [password, unescapeUrl(password)]);
  const pieces = [...text.split(/[\r\n]/).map((line) => line.trim()), ...(text.match(JSON_MEMBER) ?? [])];
  return [...passwords, ...pieces.filter((piece) => piece.length >= SHORTEST_PIECE)];
}

function textsIn(value: unknown): Set<string> {
  const texts = new Set<string>();
  rewriteNodes(value, (node) => {
    const isScalar = ["string", "int", "uint", "double"].includes(kindOf(node) ?? "");
    for (const text of [isScalar ? String(node) : plainText(node), holdsPassword(node) ? node.password : undefined]) {
      for (const spelling of text ? spellingsOf(text) : []) if (spelling !== "") texts.add(spelling);
    }
    return node;
  });
  return texts;
}

/**
 * Keeps secrets out of what a command prints. The spec asks less of a log: it matches whole attributes, in the modules
 * that a value reached. This finds one inside any text, whoever wrote it.
 */
export class Scrubber {
  readonly #lasting = new Set<string>();
  readonly #passing = new QuickLRU<string, true>({ maxSize: MOST_PASSING });

  /** Hides every text and number within `sensitive` from now on, and the password of each URL within `plain`. */
  add(sensitive: unknown, plain?: unknown): void {
    const pieces: string[][] = [];
    rewriteNodes(sensitive, (node) => {
      if (typeof node === "string") pieces.push(piecesOf(node));
      return node;
    });
    for (const text of [...textsIn(sensitive), ...textsIn(pieces)]) this.#lasting.add(text);
    rewriteNodes(plain, (node) => {
      if (holdsPassword(node)) this.add(node.password);
      return node;
    });
  }

  /** The same for a value that one call carries. */
  addPassing(value: unknown): void {
    for (const text of textsIn(value)) this.#passing.set(text, true);
  }

  text(text: string, censor: string = REDACTED): string {
    const spans: [start: number, end: number][] = [];
    for (const secret of [...this.#lasting, ...this.#passing.keys()]) {
      for (let start = text.indexOf(secret); start >= 0; start = text.indexOf(secret, start + 1)) {
        const end = start + secret.length;
        const isInWord = /\w/.test((text[start - 1] ?? "") + (text[end] ?? ""));
        if (secret.length >= SHORTEST_PART || !isInWord) spans.push([start, end]);
      }
    }
    for (const { 0: found, 1: name, index } of [...text.matchAll(USER_INFO), ...text.matchAll(QUERY_VALUE)]) {
      if (name === undefined || CREDENTIAL_NAME.test(name) || /^(key|sig)$/i.test(name))
        spans.push([index, index + found.length]);
    }
    for (const { 0: found, index } of text.matchAll(BASIC)) {
      if (/^[ -~]*:/.test(Buffer.from(found, "base64").toString("latin1"))) spans.push([index, index + found.length]);
    }
    // Two secrets may overlap, and neither may leave a part of the other.
    let [scrubbed, from] = ["", 0];
    for (const [start, end] of spans.sort(([left], [right]) => left - right)) {
      if (start >= from) scrubbed += text.slice(from, start) + censor;
      from = Math.max(from, end);
    }
    return scrubbed + text.slice(from);
  }

  /** A copy of a value with each text scrubbed, its keys included. */
  value(value: unknown, censor: string = REDACTED): unknown {
    return rewriteNodes(value, (node) => {
      if (typeof node === "string") return this.text(node, censor);
      if (isRecord(node) && Object.keys(node).some((key) => this.text(key) !== key)) {
        return Object.fromEntries(
          Object.entries(node).map(([key, child]) => [this.text(key, censor), this.value(child, censor)]),
        );
      }
      if (kindOf(node) === "map") {
        const entries = entriesOf(node).map((entry) => this.value(entry, censor) as [MapKey, unknown]);
        return new CelMap(new Map(entries));
      }
      const isNumber = ["int", "uint", "double"].includes(kindOf(node) ?? "");
      const text = isNumber ? String(node) : plainText(node);
      const isSecret = text !== undefined && (isNumber ? this.text(text, censor) === censor : this.text(text) !== text);
      return isSecret ? censor : node;
    });
  }
}
