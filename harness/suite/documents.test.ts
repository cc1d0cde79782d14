import { expect, test } from "vitest";
import { folderWith } from "../testing/folder.ts";
import { readSuite } from "./load.ts";

const file = (head, ...sections) =>
  `format: 1\n${head}\nclauses:\n${sections.map((section) => `  - { id: c${section.replace(" ", "")}, section: "${section}", level: must, binds: [runtime], summary: A rule. }\n`).join("")}`;
const read = (files) => readSuite(folderWith(files), []).documents;

test("a document is declared in any one of its files, or in none", () => {
  const documents = read({
    "clauses/a.yaml": file("document: jars", "Last words", "10"),
    "clauses/b.yaml": file("document: jars\ntitle: Jars\nsections: { 2.10: Lids, 10: Seals }", "2.9"),
    "clauses/c.yaml": file("document: constructor", "1"),
  });
  expect(documents).toMatchObject([
    {
      title: "Jars",
      sections: [{ section: "2.9" }, { section: "2.10", title: "Lids" }, { title: "Seals" }, { section: "Last words" }],
    },
    { document: "constructor", title: "constructor", sentences: [] },
  ]);
});

test.each([
  ["document: jars\ntitle: Tins", /b\.yaml:3:1: the title and sections of "jars" are already in .*a\.yaml/],
  ["document: ../jars", /b\.yaml:2:1: a document's name holds no/],
])("%j is refused", (head, message) => {
  const files = { "clauses/a.yaml": file("document: jars\ntitle: Jars", "1"), "clauses/b.yaml": file(head, "2") };
  expect(() => read(files)).toThrow(message);
});
