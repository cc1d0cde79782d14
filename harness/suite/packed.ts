import type { FileContent } from "../protocol/index.ts";
import type { Case, Suite } from "./suite.ts";

export const PACKED_SUITE = "suite.json";
/** The same without its cases, which is all that other people's cases need of it. */
export const PACKED_CLAUSES = "clauses.json";

/** Cases share most of their files and of the words in these lists, so each is stored once, and named by its index. */
const WORD_LISTS = ["clauses", "features", "needs", "sharedNeeds"] as const;

type Pooled = Record<string, unknown>;

/** A suite as the build stores it. */
interface Packed extends Omit<Suite, "cases"> {
  pool: FileContent[];
  cases: Case[];
}

export function packSuite(suite: Suite): string {
  const indexes = new Map<FileContent, number>();
  const indexOf = (content: FileContent): number => {
    if (!indexes.has(content)) indexes.set(content, indexes.size);
    return indexes.get(content) as number;
  };
  const cases = suite.cases.map((each) => ({
    ...each,
    ...Object.fromEntries(WORD_LISTS.map((list) => [list, each[list].map(indexOf)])),
    files: Object.fromEntries(Object.entries(each.files).map(([name, content]) => [name, indexOf(content)])),
  }));
  const text = JSON.stringify({ ...suite, cases, pool: [...indexes.keys()] });
  // One character beyond ASCII would have the whole file decoded, and held at two bytes a character.
  return text.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function unpackSuite(text: string): Suite {
  const { pool, ...suite } = JSON.parse(text) as Packed;
  const pooled = (index: unknown): unknown => pool[index as number];
  for (const each of suite.cases) {
    for (const list of WORD_LISTS) (each as unknown as Pooled)[list] = each[list].map(pooled);
    for (const name in each.files) (each.files as Pooled)[name] = pooled(each.files[name]);
  }
  return suite;
}
