import type { Path } from "../values/index.ts";

/** One way in which a value fails its schema. The message reads after the path, and never quotes the value. */
export interface Issue {
  /** The value at fault: a member that is not allowed, but the object that lacks one. */
  readonly path: Path;
  readonly keyword: string;
  readonly message: string;
  /** The static code of a value type's own refusal. */
  readonly code?: string;
  /** Why a value of a type with members does not build. */
  readonly reason?: string;
  /** The property that `required` asks for. */
  readonly property?: string;
}

/** Issues with paths from the value that was judged. Undefined, the common case, allocates nothing. */
export type Issues = Issue[] | undefined;

export function failure(keyword: string, message: string, details?: Partial<Issue>): Issue[] {
  return [{ path: [], keyword, message, ...details }];
}

/** Adds `more` to `found`, which the caller must own; with a segment, as findings about that member or item. */
export function gather(found: Issues, more: Issues, segment?: string | number): Issues {
  if (more === undefined) return found;
  const all = found ?? [];
  for (const issue of more) all.push(segment === undefined ? issue : { ...issue, path: [segment, ...issue.path] });
  return all;
}
