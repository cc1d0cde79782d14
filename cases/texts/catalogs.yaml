format: 1
requires: [texts]
files:
  pages.yaml: |
    kind: Telo.Library
    metadata: { name: Pages }
    lang: en
    ---
    kind: Telo.Definition
    metadata: { name: Catalog }
    capability: Telo.Provider
    schema: { $ref: "telo://manifest#/$defs/TextCatalog" }
    controllers: [probe:Constant]
    ---
    kind: Self.Catalog
    metadata: { name: polish }
    lang: pl
    texts:
      - { text: "Hi {$who}", translation: "Hej {$who}" }
  telo.yaml: '{ kind: Telo.Application, metadata: { name: App }, imports: { Pages: ./pages.yaml } }'
cases:
  - id: catalog
    title: A kind whose schema is the fragment holds one catalog
    clauses: [texts.catalog.fragment]
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: handed-over-as-written
    title: Its controller gets the catalog as it was written
    clauses: [texts.catalog.as-written]
    steps:
      - start: telo.yaml
        recorded: { polish.create: [{ lang: pl, texts: [{ text: "Hi {$who}", translation: "Hej {$who}" }] }] }

  - id: drops-a-name
    title: A translation may leave out a name
    clauses: [texts.catalog.placeholder-known]
    edit: { pages.yaml: { '"Hej {$who}"': Hej } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: unknown-name
    title: A translation may not read a name that its source lacks
    clauses: [texts.catalog.placeholder-known, texts.twin.dependency]
    control: catalog
    edit: { pages.yaml: { '"Hej {$who}"': '"Hej {$whom}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }

  - id: plural-translation
    title: A plain source may have a plural translation, in the categories of the catalog's language
    clauses: [texts.catalog.placeholder-known, texts.catalog.messages-judged]
    edit: { pages.yaml: { '"Hej {$who}"': '{ plural: who, cases: { few: f, many: m, other: o } }' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: unknown-selector
    title: A translation may not select over a name that its source lacks
    clauses: [texts.catalog.selectors-count]
    control: plural-translation
    edit: { pages.yaml: { 'plural: who': 'plural: n' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }

  - id: unknown-name-in-a-case
    title: A name is judged in every case of a translation
    clauses: [texts.catalog.placeholder-known]
    control: plural-translation
    edit: { pages.yaml: { 'few: f': 'few: "{$n}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }

  - id: name-from-any-source-case
    title: A translation may read a placeholder from any case of its source
    clauses: [texts.catalog.placeholder-known]
    edit:
      pages.yaml:
        '"Hi {$who}"': '{ plural: n, cases: { "=0": "{$n}", one: "{$who}", other: o } }'
        '"Hej {$who}"': '"Hej {$who} {$n}"'
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: name-of-the-source-selector
    title: A translation may show the selector of its source
    clauses: [texts.catalog.selectors-count]
    from: name-from-any-source-case
    edit: { pages.yaml: { '"=0": "{$n}", ': '' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: category-of-the-module-only
    title: A Japanese catalog may not use a category of its English module
    clauses: [texts.catalog.messages-judged]
    control: plural-translation
    edit: { pages.yaml: { 'lang: pl': 'lang: ja', 'few: f, many: m': 'one: o' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: source-in-its-own-language
    title: Its source may, since that is not written in Japanese
    clauses: [texts.catalog.messages-judged]
    edit: { pages.yaml: { 'lang: pl': 'lang: ja', '"Hi {$who}"': '{ plural: who, cases: { one: Hi, other: "Hi {$who}" } }' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: module-without-language
    title: A catalog's own language, with a region, is enough for a plural translation
    clauses: [texts.catalog.messages-judged]
    from: plural-translation
    edit: { pages.yaml: { "lang: en\n": '', 'lang: pl': 'lang: pl-PL' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: translation-does-not-parse
    title: A translation must parse
    clauses: [texts.catalog.messages-judged]
    control: catalog
    edit: { pages.yaml: { '"Hej {$who}"': '"Hej {who}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: source-does-not-parse
    title: A source must parse
    clauses: [texts.catalog.messages-judged]
    control: drops-a-name
    edit: { pages.yaml: { 'Hi {$who}': 'Hi {$who' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: source-categories-not-judged
    title: A source's categories are held to no language
    clauses: [texts.catalog.details]
    edit: { pages.yaml: { '"Hi {$who}"': '{ plural: who, cases: { two: t, other: o } }' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: other-context
    title: One text may be translated once without a context and once with
    clauses: [texts.catalog.no-duplicate]
    edit:
      pages.yaml:
        '{ text: "Hi {$who}", translation: "Hej {$who}" }': "{ text: \"Hi {$who}\", translation: \"Hej {$who}\" }\n  - { text: \"Hi {$who}\", context: formal, translation: Witam }"
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: near-misses
    title: Letter case, inner spaces, escapes and placeholder names tell texts apart
    clauses: [texts.catalog.no-duplicate, texts.set.identity]
    edit:
      pages.yaml:
        '{ text: "Hi {$who}", translation: "Hej {$who}" }': "{ text: \"Hi {$who}\", translation: \"Hej {$who}\" }\n  - { text: \"hi {$who}\", translation: a }\n  - { text: \"Hi  {$who}\", translation: b }\n  - { text: 'Hi \\{$who\\}', translation: d }\n  - { text: \"Hi {$you}\", translation: c }"
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: outer-space
    title: A space at the end tells texts apart
    clauses: [texts.catalog.as-written]
    from: near-misses
    edit: { pages.yaml: { 'Hi  {$who}': 'Hi {$who} ' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: duplicate
    title: One text may not be translated twice
    clauses: [texts.catalog.no-duplicate]
    control: other-context
    edit: { pages.yaml: { 'context: formal, ': '' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: duplicate-in-context
    title: One text may not be translated twice in one context
    clauses: [texts.catalog.no-duplicate]
    control: other-context
    edit: { pages.yaml: { 'translation: "Hej': 'context: formal, translation: "Hej' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: identical-duplicate
    title: A second entry is a duplicate even when it says the same
    clauses: [texts.catalog.no-duplicate]
    control: catalog
    edit:
      pages.yaml:
        '{ text: "Hi {$who}", translation: "Hej {$who}" }': "{ text: \"Hi {$who}\", translation: \"Hej {$who}\" }\n  - { text: \"Hi {$who}\", translation: \"Hej {$who}\" }"
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: duplicate-by-padding
    title: Padding does not make another text
    clauses: [texts.catalog.no-duplicate, texts.set.identity]
    control: near-misses
    edit: { pages.yaml: { 'Hi {$you}': 'Hi { $who }' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: duplicate-at-later-entry
    title: The later entry is the one reported
    clauses: [texts.catalog.details]
    control: catalog
    edit:
      pages.yaml:
        '{ text: "Hi {$who}", translation: "Hej {$who}" }': "{ text: \"Hi {$who}\", translation: \"Hej {$who}\" }\n  - { text: \"Hi {$who}\", translation: \"Hej {$who}\" }"
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "texts[1]", count: 1 }] }

  - id: entry-without-translation
    title: An entry must have its translation
    clauses: [texts.catalog.details]
    control: catalog
    edit: { pages.yaml: { ', translation: "Hej {$who}"': '' } }
    steps:
      - { check: pages.yaml, reports: [SCHEMA_VIOLATION] }

  - id: context-inside-the-source
    title: An entry's context stands beside its text
    clauses: [texts.catalog.details]
    control: drops-a-name
    edit: { pages.yaml: { '"Hi {$who}"': '{ text: Hi, context: formal }' } }
    steps:
      - { check: pages.yaml, reports: [SCHEMA_VIOLATION] }

  - id: translation-computed
    title: A translation is not an expression
    clauses: [texts.catalog.never-computed]
    control: catalog
    edit: { pages.yaml: { '"Hej {$who}"': '!cel "''Hej''"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED, recorded: { polish.create: [] } }

  - id: case-interpolated
    title: An interpolation deep in a translation is an expression
    clauses: [texts.catalog.never-computed]
    control: plural-translation
    edit: { pages.yaml: { 'few: f': 'few: !interpolate "f${{ 1 }}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: language-computed
    title: A catalog's language is not an expression, not even a bare variable
    clauses: [texts.catalog.never-computed]
    control: catalog
    edit: { pages.yaml: { 'lang: pl': 'lang: !cel "variables.tag"', 'lang: en': "lang: en\nvariables: { tag: { type: string, default: pl } }" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: entries-computed
    title: A catalog's list of entries is not an expression
    clauses: [texts.catalog.never-computed]
    control: catalog
    edit: { pages.yaml: { "\n  - { text: \"Hi {$who}\", translation: \"Hej {$who}\" }": ' !cel "[]"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: several-entries
    title: A catalog holds several entries, with and without a context
    clauses: [texts.catalog.fragment, texts.catalog.no-duplicate]
    edit:
      pages.yaml:
        'translation: "Hej {$who}" }': |-
          translation: "Hej {$who}" }
            - { text: "{$n} left", context: files, translation: { plural: n, cases: { "=0": Brak, other: "{$n}" } } }
            - { text: "{$n} left", context: days, translation: Dni }
            - { text: "{$n} left", context: Days, translation: Doby }
            - { text: { plural: n, cases: { other: "{$n} left" } }, context: hours, translation: Godziny }
            - { text: "{$n} left", translation: Reszta }
            - { text: "files{$n} left", translation: Pliki }
            - { text: Bye, translation: Pa }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: name-of-another-entry
    title: A later translation may not read a name of another entry's source
    clauses: [texts.catalog.placeholder-known]
    control: several-entries
    edit: { pages.yaml: { 'Pa }': '"Pa {$who}" }' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }

  - id: unknown-name-in-an-exact-case
    title: A name is judged in an exact case, and after one that the source has
    clauses: [texts.catalog.placeholder-known]
    control: several-entries
    edit: { pages.yaml: { Brak: '"{$n} {$m}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }

  - id: category-in-a-later-entry
    title: A category is judged in a later entry's nested selection
    clauses: [texts.catalog.messages-judged]
    control: several-entries
    edit: { pages.yaml: { Brak: '{ plural: n, cases: { two: t, other: o } }' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: source-case-does-not-parse
    title: Each case of a source must parse, although only other names the text
    clauses: [texts.catalog.messages-judged]
    control: several-entries
    edit: { pages.yaml: { Bye: '{ plural: n, cases: { "=0": "{", other: Bye } }' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: duplicate-far-apart
    title: The last entry may not repeat the first, as a selection that leads to it
    clauses: [texts.catalog.no-duplicate, texts.set.identity]
    control: several-entries
    edit: { pages.yaml: { Bye: '{ plural: n, cases: { "=0": Bye, other: "Hi {$who}" } }' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: source-computed
    title: A later entry's source is not an expression
    clauses: [texts.catalog.never-computed]
    control: several-entries
    edit: { pages.yaml: { Bye: '!cel "''Bye''"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: context-computed
    title: Nor is its context
    clauses: [texts.catalog.never-computed]
    control: several-entries
    edit: { pages.yaml: { days: '!cel "''days''"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: entry-computed
    title: Nor is a whole entry
    clauses: [texts.catalog.never-computed]
    control: several-entries
    edit: { pages.yaml: { '{ text: Bye, translation: Pa }': '!cel "{''text'': ''Bye'', ''translation'': ''Pa''}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: each-expression-reported
    title: Each expression in a catalog is reported once
    clauses: [texts.catalog.details]
    control: catalog
    edit: { pages.yaml: { '"Hej {$who}"': '!cel "''Hej''"', 'lang: pl': 'lang: !cel "''pl''"' } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_COMPUTED, count: 2 }] }
