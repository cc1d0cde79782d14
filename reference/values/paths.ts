import { getOwn, isRecord } from "./kinds.ts";

/** A place inside a value: member names and list indexes, from the root. */
export type Path = readonly (string | number)[];

export function toPointer(path: Path): string {
  return path.map((segment) => `/${String(segment).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}

/** The segments of an RFC 6901 pointer, or undefined where the text is not one. */
export function parsePointer(text: string): string[] | undefined {
  const [head, ...segments] = text.split("/");
  if (head !== "" || /~(?![01])/.test(text)) return undefined;
  return segments.map((segment) => segment.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** A path as diagnostics write it: `steps[0].inputs.n`. */
export function formatPath(path: Path): string {
  return path
    .map((segment, index) => (typeof segment === "number" ? `[${segment}]` : index === 0 ? segment : `.${segment}`))
    .join("");
}

/** What lists and plain objects hold at a path. An index may be given as text, as a pointer gives it. */
export function valueAt(value: unknown, path: Path): unknown {
  let reached = value;
  for (const segment of path) {
    if (isRecord(reached)) reached = getOwn(reached, String(segment));
    else if (Array.isArray(reached) && /^(0|[1-9]\d*)$/.test(String(segment))) reached = reached[Number(segment)];
    else return undefined;
  }
  return reached;
}

/**
 * A POSIX, drive-letter or UNC path is absolute on every host (invocation contract §4.6).
 * Clauses: contract.values.host-path.host-neutral, contract.values.host-path.details.
 */
export function isAbsoluteHostPath(path: string): boolean {
  return /^(\/|[A-Za-z]:[\\/]|\\\\)/.test(path);
}
