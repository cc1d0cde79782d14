import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readSuite } from "../suite/load.ts";
import { folderWith } from "../testing/folder.ts";
import { accept } from "./accept.ts";
import { readCopy } from "./copy.ts";
import { copyText } from "./copy-text.ts";
import { align } from "./drift.ts";
import { fingerprintPath, formatFingerprints } from "./fingerprint-file.ts";
import { checkSections, hasDrifted, review } from "./review.ts";
import { reviewText } from "./review-text.ts";
import { wordsOf } from "./words.ts";

const SOURCE = `---
description: "A made-up guide"
---

# Lending a kettle

## 1.1 Who may borrow

A neighbour **MUST NOT** keep the kettle past *sunset* on any day. A late
return is refused with \`ERR_KETTLE_LATE\`, as [the rota](/rota#late) explains.
The owner SHOULD descale it before each loan, e.g. with vinegar.

1. fill it to the line that is marked \`<max>\`;
2. close the lid until it clicks into place;
3. wait for the whistle, for minutes up to 5.

| code | when |
| ---- | ---- |
| \`KETTLE_EMPTY\` | the kettle holds no water at all |
| \`KETTLE_COLD\` | the water has not boiled today |

## Returning it

- **Rinse it.** A kettle comes back with nothing left inside.
- The lead \`a || b\` travels with the kettle, in the same bag.

\`\`\`yaml
items:
  - name: lead   # always
    cost: 1 + 2
---
items: []
\`\`\`

## See also

- [Toasters](/toasters) — and their
  crumbs
`;

const RENDERED = `Skip to main content

Lending a kettle

1.1 Who may borrow

A neighbour MUST NOT keep the kettle past sunset on any day. A late return is refused with ERR_KETTLE_LATE, as the rota explains. The owner SHOULD descale it before each loan, e.g. with vinegar.

  1. fill it to the line that is marked <max>;
  2. close the lid until it clicks into place;
  3. wait for the whistle, for minutes up to 5.

codewhen
KETTLE_EMPTYthe kettle holds no water at all
KETTLE_COLDthe water has not boiled today

Returning it

• Rinse it. A kettle comes back with nothing left inside.
• The lead a || b travels with the kettle, in the same bag.

items:
  - name: lead   # always
    cost: 1 + 2
---
items: []

See also`;

const EMPTY = { document: "needs", codes: [], sentences: [] };
const fresh = accept(EMPTY, align(wordsOf(SOURCE), EMPTY));
const stored = {
  ...fresh,
  sentences: fresh.sentences.map(({ review, ...rest }, index) =>
    rest.aside ? rest : { ...rest, clauses: [`c${index}`] },
  ),
};
const drifted = (text) => align(wordsOf(text), stored).filter(({ change }) => change !== "same");
const changes = (text) => drifted(text).map(({ change, section, was }) => [change, section, ...(was?.clauses ?? [])]);

test("a document is cut into headings, sentences, items, rows and code", () => {
  const sections = stored.sentences.map(({ section, keyword }) => `${section}${keyword ? ` ${keyword}` : ""}`);
  expect(sections).toEqual([
    "Lending a kettle",
    ...["1.1", "1.1 MUST", "1.1", "1.1 SHOULD"],
    ...Array(6).fill("1.1"),
    ...Array(5).fill("Returning it"),
  ]);
  expect(stored.codes).toEqual(["ERR_KETTLE_LATE", "KETTLE_COLD", "KETTLE_EMPTY"]);
});

describe("is no drift", () => {
  test.each([
    ["the source", SOURCE],
    ["the rendered page", RENDERED],
    ["CRLF", SOURCE.replaceAll("\n", "\r\n")],
    ["other emphasis", SOURCE.replace("**MUST NOT**", "__MUST NOT__").replace("*sunset*", "`sunset`")],
    ["other list markers", SOURCE.replace(/^- (?=\*|T)/gm, "* ").replace(/^\d\./gm, "1.")],
    ["another link target", SOURCE.replace("/rota#late", "https://example.test/rota")],
    ["entities and comments", SOURCE.replace("`<max>`;", "&lt;max&gt;; <!-- check this -->")],
    ["a block quote", SOURCE.replace(/^(A neighbour|return|The owner)/gm, "> $1")],
  ])("%s", (_, text) => expect(changes(text)).toEqual([]));

  test("any wrapping, even one that runs rows and items together", () => {
    fc.assert(
      fc.property(fc.integer({ min: 20, max: 200 }), (width) => {
        const wrap = (block) => block.replace(/\s+/g, " ").replace(new RegExp(`(.{1,${width}})(?: |$)`, "g"), "$1\n");
        expect(changes(RENDERED.split("\n\n").map(wrap).join("\n"))).toEqual([]);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe.each([
  ["source", SOURCE],
  ["rendered page", RENDERED],
])("is drift in the %s", (_, text) => {
  test.each([
    ["a dropped NOT", " NOT", "", [["changed", "1.1", "c2"]]],
    ["a key word in lower case", "SHOULD", "should", [["changed", "1.1", "c4"]]],
    ["a changed code", "KETTLE_LATE", "KETTLE_LOST", [["changed", "1.1", "c3"]]],
    ["a changed code in a row", "KETTLE_COLD", "KETTLE_COOL", [["changed", "1.1", "c10"]]],
    ["a changed number at the end", "up to 5.", "up to 6.", [["changed", "1.1", "c7"]]],
    ["words added to a row", "no water at all", "no water at all or too much", [["changed", "1.1", "c9"]]],
    ["words put before an item", "close the lid", "if you like, close the lid", [["changed", "1.1", "c6"]]],
    ["an added sentence", "any day. ", "any day. Nobody boils milk. ", [["new", "1.1"]]],
    ["a sentence added at the very end", /$/, "\n\nNobody boils milk.\n", [["new", "Returning it"]]],
    ["a removed sentence", " A kettle comes back with nothing left inside.", "", [["removed", "Returning it", "c13"]]],
  ])("%s", (_, from, to, expected) => expect(changes(text.replace(from, to))).toEqual(expected));

  test("an edit beside a new sentence keeps its own clause", () => {
    const edited = text.replace("A neighbour", "Every loan is written in the book. A neighbour").replace(" NOT", "");
    expect(changes(edited)).toEqual([
      ["new", "1.1"],
      ["changed", "1.1", "c2"],
    ]);
  });

  test("two steps in the other order", () => {
    expect(changes(text.replace(/(fill it.*;)(\s+2\. )(close.*;)/, "$3$2$1")).map(([change]) => change)).toEqual([
      "moved",
    ]);
  });
});

test("the review names the clauses and cases, and keeps a copy's text inert", () => {
  const text = SOURCE.replace(" NOT", "").replace("vinegar.", "vinegar. It \u001b[2J hums.");
  const suite = {
    clauses: [{ id: "c2", level: "must", summary: "Back by dusk." }],
    cases: [{ id: "loans/late", clauses: ["c2"] }],
  };
  const found = review({ file: "kettle.md", stored, matches: align(wordsOf(text), stored) }, suite, {});
  expect(hasDrifted(found)).toBe(true);
  expect(found.sentences).toMatchObject([
    { change: "changed", number: 1, line: 9, clauses: ["c2"], cases: ["loans/late"] },
    { change: "new", line: 11, clauses: ["c4", "c5"] },
  ]);
  const printed = reviewText(found, suite);
  expect(printed).toContain("c2 (must): Back by dusk.\n  case    loans/late");
  expect(printed).toContain("1 changed, 1 new; 12 the same");
  expect(printed).not.toContain("\u001b");
});

test("accepting stores the copy without its words, and marks what drifted", () => {
  const text = SOURCE.replace("KETTLE_LATE", "KETTLE_LOST").replace(
    "## See also",
    "## Spares\n\nKeep a fuse.\n\n## See also",
  );
  const file = formatFingerprints(accept(stored, align(wordsOf(text), stored)));
  expect(file).not.toMatch(/neighbour|fuse|sunset|KETTLE_LATE/);
  const [accepted] = readSuite(folderWith({ [fingerprintPath("kettles")]: file }), []).documents;
  expect(align(wordsOf(text), accepted).every(({ change }) => change === "same")).toBe(true);
  expect(accepted.codes).toContain("ERR_KETTLE_LOST");
  expect(accepted.sentences.filter(({ review }) => review).map(({ section, clauses }) => [section, clauses])).toEqual([
    ["1.1", ["c3"]],
    ["Spares", undefined],
  ]);
});

describe("a file", () => {
  const read = (content) => readCopy(join(folderWith({ "copy.bin": content }), "copy.bin"), [stored]);

  test("is known by its sentences, whatever its name, with a BOM too", () => {
    expect(read(`\uFEFF${SOURCE}`).matches.every(({ change }) => change === "same")).toBe(true);
  });

  test.each([
    ["empty", "", "is not a text or Markdown copy"],
    ["another document", "# Toasters\n\nA neighbour MUST NOT keep the kettle past sunset on any day.", "is not a text"],
    ["UTF-16", Buffer.from(`\uFEFF${SOURCE}`, "utf16le"), "UTF-8"],
    ["too large", "word ".repeat(200_000), "at most 512 KiB"],
    ["too many lines", `${SOURCE}${"a\n".repeat(20_000)}`, "too many"],
  ])("that is %s is refused", (_, content, message) => expect(() => read(content)).toThrow(message));
});

describe("first fingerprints", () => {
  const first = (text) => accept(EMPTY, align(wordsOf(text), EMPTY));

  test.each([
    ["Markdown", "Before.\n\n# Jars\n\n## 1. Lids\n\nShut.\n\n## 1.2 Seals\n\nWax.\n\n## 10 Labels\n\nInk.\n"],
    ["rendered text", "Before.\n\nJars\n\n1. Lids\n\nShut.\n\n1.2 Seals\n\nWax.\n\n10 Labels\n\nInk.\n"],
  ])("of %s take each section from its heading, and await no review", (_, text) => {
    const sentences = first(text).sentences.filter(({ aside }) => !aside);
    expect(sentences.map(({ section }) => section)).toEqual(["needs", "1", "1.2", "10"]);
    expect(sentences.some(({ review }) => review)).toBe(false);
  });

  test("match their own document, even where two sentences spell a third", () => {
    const text = "Shut it. Dry it.\n\nWait.\n\nShut it.Dry it.\n";
    expect(align(wordsOf(text), first(text)).map(({ change }) => change)).toEqual(Array(4).fill("same"));
  });

  test("of a short document tell its edited copy, and no other file", () => {
    const text = "# Jars\n\nA jar MUST be shut.\n";
    const read = (content, name) => readCopy(join(folderWith({ a: content }), "a"), [first(text)], name);
    expect(read(text.replace("MUST", "MAY")).matches.map(({ change }) => change)).toEqual(["same", "changed"]);
    expect(() => read("# Tins\n\nA tin is dry.")).toThrow("--document NAME");
    expect(read("# Tins\n\nA tin is dry.", "needs").stored.sentences).toHaveLength(2);
    expect(() => read(text, "tins")).toThrow("is a copy of needs");
  });
});

test.each([
  ["A jar MUST be shut.", "must", "A jar SHOULD be shut.", "A MUST has become a SHOULD, but c keeps the level must"],
  [
    "A jar SHOULD be shut.",
    "should",
    "Each jar MUST stay shut.",
    "A SHOULD has become a MUST, but c keeps the level should",
  ],
  [
    "It MUST be shut, and MUST be dry.",
    "must",
    "It MUST be shut, and SHOULD be dry.",
    expect.stringContaining("become a SHOULD"),
  ],
  ["A jar must be shut.", "must", "A jar should be shut.", expect.stringContaining("become a SHOULD")],
  ["A jar MUST be shut.", "must", "A jar MAY be shut.", "Its MUST is gone, but c keeps the level must"],
  ["A jar SHOULD be shut.", "must", "A jar SHOULD be shut.", "It says SHOULD, but c keeps the level must"],
  ["A jar MUST be shut.", "should", "A jar SHOULD be shut.", undefined],
  ["A jar MUST be shut.", "must", "A jar MUST be open.", undefined],
])("%j, a %s, that is now %j", (before, level, after, warning) => {
  const [sentence] = accept(EMPTY, align(wordsOf(before), EMPTY)).sentences;
  const own = { ...EMPTY, sentences: [{ ...sentence, clauses: ["c"] }] };
  const copy = { file: "a", stored: own, matches: align(wordsOf(after), own) };
  expect(review(copy, { clauses: [{ id: "c", level }], cases: [] }, {}).sentences[0].level).toEqual(warning);
});

test("one section can be looked at alone, and a mistyped one is refused", () => {
  const copy = { file: "a", stored, matches: align(wordsOf(SOURCE.replace(" NOT", "")), stored) };
  const within = (section, list) => review(copy, { clauses: [], cases: [] }, { sections: [section], list });
  expect(within("1").sentences).toMatchObject([{ change: "changed", section: "1.1" }]);
  expect(hasDrifted(within("returning it"))).toBe(false);
  expect(within("needs:Returning it", true).sentences.map(({ number }) => number)).toEqual([1, 2, 3, 4]);
  expect(() => checkSections(["1.2"], [copy])).toThrow('unknown section "1.2"');
});

describe("a copy is laid out", () => {
  const laidOut = (text) =>
    copyText({ file: "/home/a.md", text, stored, matches: align(wordsOf(text), stored) }, { clauses: [] });

  test.each([
    [SOURCE, "heading heading paragraph item item item row row row heading item item code"],
    [SOURCE.replaceAll("\n", "\r\n"), "heading heading paragraph item item item row row row heading item item code"],
    [RENDERED, "heading heading paragraph item item item paragraph heading item item code"],
  ])("in blocks whose pieces are its sentences (%#)", (text, kinds) => {
    const { file, blocks, passages } = laidOut(text);
    expect([file, blocks.map(({ kind }) => kind).join(" ")]).toEqual(["a.md", kinds]);
    const pieces = blocks.flatMap(({ cells }) => cells.flat());
    const letters = (words) => words.replace(/\W/g, "");
    const shown = passages.map((_, index) =>
      pieces.flatMap((piece) => (piece.passage === index ? piece.text : [])).join(""),
    );
    expect(shown.map(letters)).toEqual(passages.map(({ now }) => letters(now.text)));
  });

  test("with its code as written, and a place for what is gone", () => {
    const text = SOURCE.replace("cost: 1 + 2", "cost: a[0](b) &lt; <!-- c -->").replace(/2\. close.*\n/, "");
    const { blocks, passages } = laidOut(text);
    expect(
      blocks
        .at(-1)
        .cells[0].map((piece) => piece.text)
        .join(""),
    ).toContain("cost: a[0](b) &lt; <!-- c -->");
    expect(passages[blocks[4].cells[0][0].passage]).toMatchObject({ change: "removed", number: 5 });
  });
});
