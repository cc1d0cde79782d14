export type Files = Record<string, string>;

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function documents(...texts: (string | string[])[]): string {
  return `${texts.flat().join("\n---\n")}\n`;
}
