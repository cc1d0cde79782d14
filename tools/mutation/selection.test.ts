import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { readHistory, withOutcomes, writeHistory } from "./history.ts";
import { citedAround, interleave, likeliestFirst } from "./order.ts";

describe("the order of cases", () => {
  test("holds one case of each path through the file before a second of any", () => {
    const reached = [[1], [1, 9], [1, 2, 3], [9], [1, 2, 3]];
    expect(likeliestFirst(reached, new Set([1, 2, 3]))).toEqual([2, 1, 3, 4, 0]);
  });

  test("takes from each list in turn", () => {
    expect(interleave([[1], [], [2, 3]])).toEqual([1, 2, 3]);
  });

  test("knows the clauses of the declaration around a line", () => {
    const source =
      "/** Clauses: needs.one. */\nfunction one() {\n\n  one();\n}\n\n/** Clauses: texts.two-part. */\ntwo();";
    expect(citedAround(source, 3)).toEqual([new Set(["needs.one"]), new Set(["needs.one", "texts.two-part"])]);
  });
});

describe("the history", () => {
  const folder = mkdtempSync(join(tmpdir(), "history-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const cases = (...texts) => texts.map((text, index) => ({ id: `case-${index}`, files: { "telo.yaml": text } }));
  const reread = (first, second) => {
    const file = join(folder, "history.json");
    rmSync(file, { force: true });
    const outcomes = [
      { key: "dead", status: "Killed", killer: "case-0" },
      { key: "alive", status: "Survived" },
    ];
    writeHistory(file, withOutcomes(readHistory(file, cases("a", "b"), first), outcomes));
    return readHistory(file, cases("a", "changed", "new"), second);
  };

  test("leaves a survivor only the cases that are new or changed", () => {
    const expected = { survivors: ["alive"], fresh: ["case-1", "case-2"], killers: { dead: "case-0" } };
    expect(reread({ quick: false }, { quick: false })).toMatchObject(expected);
  });

  test("spares no survivor of a quick run in a whole one, and none when forced", () => {
    expect(reread({ quick: true }, { quick: false }).survivors).toEqual([]);
    expect(reread({ quick: false }, { quick: false, force: true }).survivors).toEqual([]);
  });
});
