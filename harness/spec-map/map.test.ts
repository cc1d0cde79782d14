import { expect, test } from "vitest";
import { folderWith } from "../testing/folder.ts";
import { holesIn, joinMap, pagesOf, readCitations, staleness } from "./index.ts";

const clause = (id, extra = {}) => ({
  id,
  document: "contract",
  section: "4.2",
  level: "must",
  codes: ["ERR_COLD"],
  summary: "A <kettle> | `a_b` boils.",
  file: "cases/clauses/a.yaml",
  line: 4,
  ...extra,
});
const refusal = (id, codes, extra = {}) => ({
  id,
  clauses: ["a.boils"],
  level: "must",
  file: "cases/a/boils.yaml",
  line: 9,
  files: {},
  steps: [{ send: {}, expect: { fails: { codes } } }],
  ...extra,
});
const sentence = (extra) => ({ print: "p", section: "4.2", ...extra });

function mapWith({ clauses = [], cases = [], sentences = [], citations = [], codes = [] } = {}) {
  const suite = {
    clauses: [clause("a.boils"), clause("a.whistles", { level: "reading", why: "No sound is named." }), ...clauses],
    cases: [
      refusal("cold", ["ERR_COLD"]),
      refusal("mute", ["ERR_MUTE"], { clauses: ["a.whistles"], level: "reading" }),
      ...cases,
    ],
  };
  const written = [
    sentence({ aside: "heading" }),
    sentence({ aside: "rationale" }),
    sentence({ clauses: ["a.boils"] }),
  ];
  const head = { document: "contract", title: "Invocation contract", sections: [] };
  const documents = [{ ...head, codes: ["ERR_COLD", ...codes], sentences: [...written, ...sentences] }];
  return joinMap({ ...suite, documents }, [{ clause: "a.boils", file: "reference/boil.ts" }, ...citations]);
}

test.each([
  ["nothing more", {}],
  [
    "a static form, any refusal, or an alternative",
    { cases: [["COLD"], ["any"], ["ERR_OTHER", "ERR_COLD"]].map((codes) => refusal("x", codes)) },
  ],
  [
    "a code that the case itself throws",
    { cases: [refusal("x", ["ERR_OWN"], { files: { "a.yaml": "code: ERR_OWN" } })] },
  ],
  [
    "a MUST set aside with a reason",
    { sentences: [sentence({ keyword: "MUST", aside: "not observable", why: "Silent." })] },
  ],
])("a map with %s is whole", (_, extra) => expect(holesIn(mapWith(extra))).toEqual([]));

test.each([
  [{ clauses: [clause("a.idle", { level: "reading" })] }, "cases/clauses/a.yaml:4: the clause a.idle has no case"],
  [
    { clauses: [clause("a.new")], cases: [refusal("x", ["any"], { clauses: ["a.new"] })] },
    "a.new is a must, but no sentence",
  ],
  [{ sentences: [sentence()] }, "sentence 3 of contract §4.2 (p) has no clause"],
  [{ sentences: [sentence({ clauses: ["a.boils"], aside: "example" })] }, "is also set aside"],
  [{ sentences: [sentence({ clauses: ["a.boils"], review: true })] }, "awaits review"],
  [{ sentences: [sentence({ clauses: ["a.boil"] })] }, 'unknown clause "a.boil"'],
  [{ sentences: [sentence({ keyword: "MUST", aside: "rationale" })] }, "says MUST and is set aside"],
  [{ citations: [{ clause: "a.gone", file: "reference/x.ts" }] }, 'reference/x.ts cites the unknown clause "a.gone"'],
  [
    { sentences: [sentence({ keyword: "SHOULD", clauses: ["a.boils"] })] },
    "says SHOULD, but a.boils keeps the level must",
  ],
  [{ codes: ["ERR_DRY"] }, "names ERR_DRY, and no case expects it"],
  [{ cases: [refusal("made-up", ["ERR_MUTE"])] }, "made-up demands ERR_MUTE"],
])("hole %#: %j", (extra, message) => expect(holesIn(mapWith(extra))).toEqual([expect.stringContaining(message)]));

test("citations are read from rules and comments, but not from tests", () => {
  const root = folderWith({
    "reference/a/rule.ts": 'const rule = { clauses: [\n  "a.one",\n  "a.two-b",\n], code: "X" };',
    "reference/b.ts": "/**\n * Boils. Clauses: a.one,\n * a.three.\n */\n// Clauses: a.four. Then more words.\n",
    "reference/b.test.ts": 'clauses: ["a.tested"]',
  });
  expect(readCitations(root).map(({ clause, file }) => `${file} ${clause}`)).toEqual([
    "reference/a/rule.ts a.one",
    "reference/a/rule.ts a.two-b",
    "reference/b.ts a.one",
    "reference/b.ts a.three",
    "reference/b.ts a.four",
  ]);
});

test("the pages join sentence, clause, case, file and code", () => {
  const [map, readings] = pagesOf(mapWith()).values();
  expect(map).toContain("| Invocation contract | 2 | 1 | 1 | 1 | 1 | 2 |");
  expect(map).toContain(
    "**a.boils**<br>A \\<kettle> \\| `a_b` boils. `ERR_COLD` | must | 2 | [a/boils](cases/a/boils.yaml) (1) | [boil](reference/boil.ts) |",
  );
  expect(map).toContain("| reading | none | [a/boils](cases/a/boils.yaml) (1) | *not cited* |");
  expect(map).toContain("| `ERR_COLD` | 1 | [a.boils](#a.boils), [a.whistles](#a.whistles) |");
  expect(readings).toContain("**Why:** No sound is named.");
  expect(readings).toContain("(../cases/a/boils.yaml)");
  expect(readings).not.toContain("a.boils");
});

test("a page is stale when the map has changed, and a file that it cites may be gone", () => {
  const pages = pagesOf(mapWith());
  const saved = Object.fromEntries([...pages].map(([name, text]) => [name, text.replaceAll("\n", "\r\n")]));
  const root = folderWith({ ...saved, "cases/a/boils.yaml": "", "reference/boil.ts": "" });
  expect(staleness(root, pages)).toEqual([]);
  expect(staleness(root, pagesOf(mapWith({ cases: [refusal("more", ["any"])] })))).toEqual([
    expect.stringContaining("SPEC_MAP.md is stale"),
  ]);
  expect(staleness(folderWith({ ...saved, "cases/a/boils.yaml": "" }), pages)).toEqual([
    "SPEC_MAP.md cites reference/boil.ts, which is gone",
  ]);
});
