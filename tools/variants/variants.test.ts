import { expect, test } from "vitest";
import { readSuite } from "../../harness/suite/load.ts";
import { LEGAL_VARIANTS } from "./legal/index.ts";
import { tryVariant } from "./trial.ts";

/** `npm run variants` tries every case. */
const MOST_CASES = 100;
const suite = readSuite();

test.each(LEGAL_VARIANTS.map((variant) => [variant.name, variant]))("%s fails no must case", async (_, variant) => {
  const touched = suite.cases.filter(({ files }) => Object.values(files).some((text) => variant.touches.test(text)));
  const stride = Math.ceil(touched.length / MOST_CASES);
  const sample = touched.filter((_case, index) => index % stride === 0);
  let trial = await tryVariant(variant, suite, sample);
  // Some variants differ on a few cases only, which a sample can miss.
  if (!trial.differed && trial.failed.length === 0) trial = await tryVariant(variant, suite, touched);
  expect([trial.failed.map(({ id }) => id), trial.differed]).toEqual([[], true]);
});
