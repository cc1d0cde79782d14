import fc from "fast-check";
import { expect, test } from "vitest";
import { memoryFiles } from "./files.ts";
import { Loader } from "./loader.ts";

function kindsExtending(parents: (number | null)[]) {
  const kinds = parents.map((parent, index) => ({
    kind: "Telo.Abstract",
    metadata: { name: `K${index}` },
    extends: parent === null ? undefined : `Self.K${parent}`,
    status: index % 3 === 0 ? {} : undefined,
  }));
  const text = [{ kind: "Telo.Library", metadata: { name: "Lib" } }, ...kinds].map((one) => JSON.stringify(one));
  return new Loader().load("/telo.yaml", memoryFiles(new Map([["/telo.yaml", text.join("\n---\n")]]))).declaredKinds;
}

test("what a kind remembers of its chain is what a walk of it finds, loops and missing parents included", () => {
  const hasStatus = ({ document }) => document.status;
  const names = (kinds) => kinds.map((kind) => kind?.name);
  const agree = fc.property(fc.array(fc.option(fc.nat(8)), { minLength: 6, maxLength: 8 }), (parents) => {
    const kinds = kindsExtending(parents);
    for (const kind of kinds) {
      const { chain } = kind;
      expect(names(kind.allThat(hasStatus))).toEqual(names(chain.filter(hasStatus)));
      expect(kind.declaring("status")).toBe(chain.find(hasStatus));
      expect(kinds.map((one) => kind.descendsFrom(one))).toEqual(kinds.map((one) => chain.includes(one)));
      expect(kind.isIncomplete).toBe(chain.at(-1).document.extends !== undefined);
    }
  });
  fc.assert(agree, { seed: 1, numRuns: 60 });
});
