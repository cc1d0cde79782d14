import { expect, test } from "vitest";
import { shippedSuite as suite } from "../../harness/testing/shipped.ts";
import { LEGAL_VARIANTS } from "./legal/index.ts";
import { tryVariant } from "./trial.ts";
import { edited } from "./variant.ts";

/** `npm run variants` tries every variant on every case. */
const MOST_CASES = 60;
const patched = LEGAL_VARIANTS.filter(({ patches }) => patches);
// A patched variant needs a build of its own, which is most of its time.
const quick = LEGAL_VARIANTS.filter((variant) => !variant.patches || patched.indexOf(variant) % 6 === 0);

test("every patch still applies", () => {
  const edits = patched.flatMap(({ patches }) => Object.entries(patches));
  for (const [file, changes] of edits) expect(() => edited(file, changes)).not.toThrow();
  expect(edits.length).toBeGreaterThan(patched.length);
});

test.each(quick.map((variant) => [variant.name, variant]))("%s fails no must case", async (_, variant) => {
  const touched = suite.cases.filter(({ files }) => Object.values(files).some((text) => variant.touches.test(text)));
  const stride = Math.ceil(touched.length / MOST_CASES);
  const tryShare = (from, to) =>
    tryVariant(
      variant,
      suite,
      touched.filter((_case, at) => at % stride >= from && at % stride < to),
    );
  let trial = await tryShare(0, 1);
  // Some variants differ on a few cases only, which a sample can miss. Each try builds the variant, so the shares grow.
  for (let from = 1; from < stride && !trial.differed && trial.failed.length === 0; from *= 3)
    trial = await tryShare(from, from * 3);
  expect([trial.failed.map(({ id }) => id), trial.differed]).toEqual([[], true]);
});
