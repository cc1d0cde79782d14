import { expect, test } from "vitest";
import { readSuite } from "../../harness/suite/load.ts";
import { LEGAL_VARIANTS } from "./legal/index.ts";
import { tryVariant } from "./trial.ts";

/** `npm run variants` tries every case. */
const MOST_CASES = 150;
const suite = readSuite();

test.each(LEGAL_VARIANTS.map((variant) => [variant.name, variant]))("%s fails no must case", async (_, variant) => {
  const touched = suite.cases.filter(({ files }) => Object.values(files).some((text) => variant.touches.test(text)));
  const stride = Math.ceil(touched.length / MOST_CASES);
  const { failed, differed } = await tryVariant(
    variant,
    suite,
    touched.filter((_case, index) => index % stride === 0),
  );
  expect([failed.map(({ id }) => id), differed]).toEqual([[], true]);
});
