/**
 * Orders cases, by index, so that a mutant in some file meets its killer early. Cases that take the same paths through
 * the file mostly kill the same mutants, so one of each sort comes before a second of any, and of those the cases that
 * run most of the file come first.
 */
export function likeliestFirst(reached: readonly (readonly number[])[], inFile: ReadonlySet<number>): number[] {
  const occurrences = (): ((sort: string) => number) => {
    const counts = new Map<string, number>();
    return (sort) => counts.set(sort, (counts.get(sort) ?? 0) + 1).get(sort) as number;
  };
  const [inFolder, within] = [occurrences(), occurrences()];
  return reached
    .map((mutants, index) => ({ index, mutants, repeat: inFolder(mutants.join()) }))
    .sort((one, other) => one.repeat - other.repeat || other.mutants.length - one.mutants.length)
    .map(({ index, mutants }) => {
      const own = mutants.filter((mutant) => inFile.has(mutant));
      return { index, size: own.length, repeat: within(own.join()) };
    })
    .sort((one, other) => one.repeat - other.repeat || other.size - one.size)
    .map(({ index }) => index);
}

/** The clauses that a file cites: those of the declaration around a line (counted from 0), and then all of them. */
export function citedAround(source: string, line: number): [ReadonlySet<string>, ReadonlySet<string>] {
  const cited = (text: string): Set<string> => new Set(text.match(/\b(contract|functions|needs|texts)(\.[a-z-]+)+/g));
  const lines = source.split("\n");
  const opens = (text: string, index: number): boolean => /^\S/.test(text) && lines[index - 1] === "";
  const first = lines.findLastIndex((text, index) => index <= line && opens(text, index));
  const next = lines.findIndex((text, index) => index > line && opens(text, index));
  return [cited(lines.slice(Math.max(first, 0), next < 0 ? undefined : next).join("\n")), cited(source)];
}

/** The first of each list, then the second of each, and so on. */
export function interleave(lists: readonly (readonly number[])[]): number[] {
  const length = Math.max(...lists.map((list) => list.length));
  return Array.from({ length }, (_, rank) => lists.flatMap((list) => list[rank] ?? [])).flat();
}

/** Mutants are numbered in the order of the source, so this sample is spread evenly over it. */
export function isSampled({ id }: { id: string }, every: number): boolean {
  return Number(id) % every === 0;
}
