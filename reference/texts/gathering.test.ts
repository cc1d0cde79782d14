import fc from "fast-check";
import { expect, test } from "vitest";
import { mayHoldDuplicates } from "./gathering.ts";
import { walkSets } from "./sets.ts";

const origin = { module: {}, computed: false };

/** Each holder has two sets. A member is the index of another holder, or a word that an inline catalog translates. */
function holders(written: (number | string)[][][]) {
  const all = written.map((sets) => {
    const members = sets.flatMap((list, at) => {
      const set = [at];
      return list.map((one, index) => ({
        set,
        path: [at, index],
        isCatalog: typeof one === "string",
        value: { lang: "de", texts: [{ text: one, translation: "x" }] },
      }));
    });
    return {
      sites: { members, catalogs: members.filter(({ isCatalog }) => isCatalog) },
      originOf: () => origin,
      referentAt: ([at, index]) => all[sets[at][index]],
    };
  });
  return all;
}

test("a set is passed over only where a walk of it finds nothing, in whatever order they are asked", () => {
  const member = fc.oneof(fc.nat(9), fc.constantFrom(..."abcdefgh"));
  const holder = fc.array(fc.array(member, { maxLength: 2 }), { maxLength: 2 });
  const sound = fc.property(
    fc.array(holder, { minLength: 8 }),
    fc.boolean(),
    fc.boolean(),
    (written, loops, inward) => {
      const earlier = (one, index) => (typeof one === "string" ? one : one % (index || Number.NaN));
      const all = holders(
        loops ? written : written.map((sets, at) => sets.map((set) => set.map((one) => earlier(one, at)))),
      );
      for (const one of inward ? all.toReversed() : all) if (!mayHoldDuplicates(one)) expect(walkSets(one)).toEqual([]);
    },
  );
  fc.assert(sound, { seed: 1, numRuns: 400 });
});

test("of sets nested 5,000 deep, only those near a duplicate are walked", () => {
  const all = holders(Array.from({ length: 5000 }, (_, index) => [[index - 1, `text ${index === 100 ? 7 : index}`]]));
  expect(all.flatMap((one, index) => (mayHoldDuplicates(one) ? index : []))).toEqual([0, 100, 101]);
});
