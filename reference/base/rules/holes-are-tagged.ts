import type { Computed, Module, Place, SourceFile } from "../../manifest/index.ts";
import type { Rule } from "../../rule.ts";
import { derived, valueAt } from "../../values/index.ts";

const placeKey = ({ document, path }: Place): string => JSON.stringify([document, ...path]);

/** The strings of a file that were rewritten to a tag. */
const untaggedIn = derived((file: SourceFile): Map<string, [Place, Computed]> => {
  const { untagged, documents } = file.parsed;
  return new Map(
    untagged.map(([document, ...path]) => {
      const place = { file, document: Number(document), path };
      return [placeKey(place), [place, valueAt(documents[place.document], path) as Computed]];
    }),
  );
});

export function hasUnreadableHole(place: Place): boolean {
  const written = untaggedIn(place.file).get(placeKey(place))?.[1];
  return written?.tag === "interpolate" && !written.source.includes("}}", written.source.lastIndexOf("${{"));
}

function untaggedOf({ files }: Module): [Place, Computed][] {
  return files.flatMap((file) => [...untaggedIn(file).values()]);
}

/** A string with a `${{ }}` hole says so with a tag. Base language: tags. */
export const holesAreTagged: Rule = {
  clauses: ["contract.base.untagged-holes"],
  code: "DEPRECATED_UNTAGGED_INTERPOLATION",
  severity: "warning",
  of: "module",
  *check(module) {
    for (const [place, { tag }] of untaggedOf(module)) {
      if (!hasUnreadableHole(place))
        yield { place, message: `a hole in an untagged string is deprecated; write !${tag}` };
    }
  },
};

/** An untagged string that opens a hole closes it, or its module does not load. Base language: tags. */
export const holesAreClosed: Rule = {
  clauses: ["contract.base.untagged-holes", "contract.base.interpolation"],
  code: "UNTAGGED_INTERPOLATION",
  twin: "ERR_UNTAGGED_INTERPOLATION",
  inImports: "at-import",
  of: "module",
  *check(module) {
    const message = "this text opens a hole that it never closes; close it, or tag the text !literal";
    for (const [place] of untaggedOf(module)) if (hasUnreadableHole(place)) yield { place, message };
  },
};
