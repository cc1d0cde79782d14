import { CelMap, deeper, entriesOf, isRecord, kindOf, type MapKey, plainText, type Url } from "../values/index.ts";

export const REDACTED = "[redacted]";

/** A copy of a value in which `replace` has been offered each node, outermost first. */
export function rewriteNodes(value: unknown, replace: (node: unknown) => unknown, depth = 0): unknown {
  const replaced = replace(value);
  if (replaced !== value) return replaced;
  const below = (child: unknown): unknown => rewriteNodes(child, replace, deeper(depth));
  if (Array.isArray(value)) return value.map(below);
  if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, below(child)]));
  if (value instanceof Error) return { type: value.name, message: below(value.message) };
  if (kindOf(value) !== "map") return value;
  return new CelMap([...entriesOf(value as CelMap)].map(([key, child]) => [key as MapKey, below(child)]));
}

export function holdsPassword(value: unknown): value is Url {
  return kindOf(value) === "url" && (value as Url).password !== undefined;
}

/** A URL that holds a password is censored whole, wherever it was built. */
export function censorUrls(value: unknown): unknown {
  return rewriteNodes(value, (node) => (holdsPassword(node) ? REDACTED : node));
}

/** The texts that a log must not show. A module also conceals whatever its importers do. */
export class Secrets {
  readonly #texts = new Set<string>();
  readonly #outer: Secrets | undefined;

  constructor(outer?: Secrets) {
    this.#outer = outer;
  }

  /** Adds every text within `sensitive`, and the password and whole text of each URL within `plain` that has one. */
  add(sensitive: unknown, plain: unknown): void {
    const collect =
      (isSensitive: boolean) =>
      (node: unknown): unknown => {
        const isSecret = isSensitive || holdsPassword(node);
        const texts = [
          typeof node === "string" ? node : plainText(node),
          holdsPassword(node) ? node.password : undefined,
        ];
        for (const text of texts) if (isSecret && text) this.#texts.add(text);
        return node;
      };
    rewriteNodes(sensitive, collect(true));
    rewriteNodes(plain, collect(false));
  }

  #has(text: string | undefined): boolean {
    if (text === undefined) return false;
    return this.#texts.has(text) || (this.#outer ? this.#outer.#has(text) : false);
  }

  /** A value is matched whole, and keeps its key. */
  redact(value: unknown, censor: string): unknown {
    return rewriteNodes(value, (node) =>
      holdsPassword(node) || this.#has(typeof node === "string" ? node : plainText(node)) ? censor : node,
    );
  }
}

const SEGMENT = /\[(["'])(.*?)\1\]|\[(\*|\d+)\]|[^.[\]]+/g;

/** Censors what a `redact.paths` entry names, such as `user.token` or `items[*]["api-key"]`. */
export function redactPath(value: unknown, path: string, censor: string): unknown {
  const segments = Array.from(path.matchAll(SEGMENT), (match) => match[2] ?? match[3] ?? match[0]);
  const visit = (node: unknown, depth: number): unknown => {
    if (depth === segments.length) return censor;
    const below = (child: unknown, key: string | number): unknown =>
      segments[depth] === "*" || segments[depth] === String(key) ? visit(child, depth + 1) : child;
    if (Array.isArray(node)) return node.map(below);
    return isRecord(node)
      ? Object.fromEntries(Object.entries(node).map(([key, child]) => [key, below(child, key)]))
      : node;
  };
  return segments.length > 0 ? visit(value, 0) : value;
}
