format: 1
requires: [texts]
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Core] }
    ---
    kind: Telo.Definition
    metadata: { name: Core }
    capability: Telo.Invocable
    schema: { type: object }
    controllers: [probe:Text]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Core, metadata: { name: core } }
cases:
  - id: exact-before-category
    title: An exact case wins over a category that is written before it
    clauses: [texts.message.exact-before-category]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: one, "=1": exact, other: other } }, lang: en, values: { n: 1 } }
        returns: { text: exact }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: one, "=1": exact, other: other } }, lang: en, values: { n: 2 } }
        returns: { text: other }

  - id: exact-zero-and-fractions
    title: An exact case matches zero and a number that its language groups, and no fraction that begins with its number
    clauses: [texts.message.exact-before-category]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: &exact { plural: n, cases: { other: other, "=0": none, "=2": pair } }, lang: en, values: { n: 0 } }
        returns: { text: none }
      - { invoke: core, inputs: { op: format, message: *exact, lang: en, values: { n: 2.0 } }, returns: { text: pair } }
      - { invoke: core, inputs: { op: format, message: *exact, lang: en, values: { n: 2.5 } }, returns: { text: other } }
      - { invoke: core, inputs: { op: format, message: *exact, lang: en, values: { n: -2 } }, returns: { text: other } }
      - { invoke: core, inputs: { op: format, message: *exact, lang: en, values: { n: 0.0 } }, returns: { text: none } }
      - { invoke: core, inputs: { op: format, message: *exact, lang: en, values: { n: 0.5 } }, returns: { text: other } }
      - { invoke: core, inputs: { op: format, message: *exact, lang: en, values: { n: 20 } }, returns: { text: other } }
      - { invoke: core, inputs: { op: format, message: *exact, lang: en, values: { n: 4294967298 } }, returns: { text: other } }
      - { invoke: core, inputs: { op: format, message: *exact, lang: ar-EG, values: { n: 2 } }, returns: { text: pair } }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { "=25000": full, other: other } }, lang: en, values: { n: 25000 } }
        returns: { text: full }

  - id: exact-with-no-language
    title: An exact case is chosen in und too
    clauses: [texts.message.exact-before-category, texts.message.language-details]
    steps:
      - start: telo.yaml
      - { invoke: core, inputs: { op: format, message: *exact, lang: und, values: { n: 2 } }, returns: { text: pair } }

  - id: by-the-language-given
    title: One message and number take the category of each call's language, with or without a region
    clauses: [texts.message.exact-before-category]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: &both { plural: n, cases: { one: one, other: other } }, lang: en-GB, values: { n: 0 } }
        returns: { text: other }
      - { invoke: core, inputs: { op: format, message: *both, lang: fr-CA, values: { n: 0 } }, returns: { text: one } }

  - id: exact-negative
    title: An exact case has a sign
    clauses: [texts.message.exact-before-category, texts.message.selection-shape]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { "=-3": exact, other: other } }, lang: en, values: { n: -3 } }
        returns: { text: exact }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { "=-3": exact, other: other } }, lang: en, values: { n: 3 } }
        returns: { text: other }

  - id: exact-wide
    title: An exact case tells apart integers that one double stands for
    clauses: [texts.message.exact-before-category, texts.core.format-numbers]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { "=9007199254740993": exact, other: other } }, lang: en, values: { n: 9007199254740993 } }
        returns: { text: exact }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { "=9007199254740993": exact, other: other } }, lang: en, values: { n: 9007199254740992 } }
        returns: { text: other }

  - id: category-left-out
    title: A number whose category is left out takes other
    clauses: [texts.message.exact-before-category]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: one, other: other } }, lang: pl, values: { n: 3 } }
        returns: { text: other }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { other: other, many: many } }, lang: pl, values: { n: 3 } }
        returns: { text: other }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { other: other, "=1": exact } }, lang: fr, values: { n: 0 } }
        returns: { text: other }

  - id: empty-case
    title: A case that is empty is chosen like any other, and a case keeps its spaces
    clauses: [texts.message.exact-before-category]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: &empty { plural: n, cases: { "=0": "", one: "", other: "a  b: " } }, lang: en, values: { n: 0 } }
        returns: { text: "" }
      - { invoke: core, inputs: { op: format, message: *empty, lang: en, values: { n: 1 } }, returns: { text: "" } }
      - { invoke: core, inputs: { op: format, message: *empty, lang: en, values: { n: 2 } }, returns: { text: "a  b: " } }

  - id: nested
    title: Each level of a selection uses its own name
    clauses: [texts.message.exact-before-category]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: o, other: { plural: m, cases: { one: inner, other: o } } } }, lang: en, values: { n: 2, m: 1 } }
        returns: { text: inner }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: o, other: { plural: m, cases: { one: o, "=1": inner, other: o } } } }, lang: en, values: { n: 2, m: 1 } }
        returns: { text: inner }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { "=2": { plural: m, cases: { "=2": o, other: inner } }, other: o } }, lang: en, values: { n: 2, m: 1 } }
        returns: { text: inner }

  - id: en
    title: English has one for 1 alone
    clauses: [texts.message.exact-before-category]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: one, other: other } }, lang: en, values: { n: 0 } }
        returns: { text: other }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: one, other: other } }, lang: en, values: { n: 1 } }
        returns: { text: one }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: one, other: other } }, lang: en, values: { n: 21 } }
        returns: { text: other }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: one, other: other } }, lang: en, values: { n: 1.5 } }
        returns: { text: other }

  - id: pl
    title: Polish goes by the last two digits, and has other for fractions
    clauses: [texts.message.exact-before-category]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { few: few, many: many, other: other } }, lang: pl, values: { n: 22 } }
        returns: { text: few }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { few: few, many: many, other: other } }, lang: pl, values: { n: 12 } }
        returns: { text: many }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { few: few, many: many, other: other } }, lang: pl, values: { n: 0 } }
        returns: { text: many }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { few: few, many: many, other: other } }, lang: pl, values: { n: 2.5 } }
        returns: { text: other }
      - invoke: core
        inputs: { op: format, message: &polish { plural: n, cases: { one: one, few: few, many: many, other: other } }, lang: pl, values: { n: 1 } }
        returns: { text: one }
      - { invoke: core, inputs: { op: format, message: *polish, lang: pl, values: { n: 101 } }, returns: { text: many } }
      - { invoke: core, inputs: { op: format, message: *polish, lang: pl, values: { n: 1012 } }, returns: { text: many } }
      - { invoke: core, inputs: { op: format, message: *polish, lang: pl, values: { n: 5000000001 } }, returns: { text: many } }
      - { invoke: core, inputs: { op: format, message: *polish, lang: pl, values: { n: 5000000022 } }, returns: { text: few } }
      - { invoke: core, inputs: { op: format, message: *polish, lang: PL, values: { n: 3 } }, returns: { text: few } }

  - id: ar
    title: Arabic has a category for 0, for 2, and by the last two digits
    clauses: [texts.message.exact-before-category]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { zero: zero, two: two, few: few, many: many, other: other } }, lang: ar, values: { n: 0 } }
        returns: { text: zero }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { zero: zero, two: two, few: few, many: many, other: other } }, lang: ar, values: { n: 2 } }
        returns: { text: two }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { zero: zero, two: two, few: few, many: many, other: other } }, lang: ar, values: { n: 103 } }
        returns: { text: few }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { zero: zero, two: two, few: few, many: many, other: other } }, lang: ar, values: { n: 11 } }
        returns: { text: many }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { zero: zero, two: two, few: few, many: many, other: other } }, lang: ar, values: { n: 100 } }
        returns: { text: other }

  - id: fr
    title: French has one below 2
    clauses: [texts.message.exact-before-category]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: one, other: other } }, lang: fr, values: { n: 0 } }
        returns: { text: one }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: one, other: other } }, lang: fr, values: { n: 1.5 } }
        returns: { text: one }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: one, other: other } }, lang: fr, values: { n: 2 } }
        returns: { text: other }

  - id: fr-millions
    title: French has many for whole millions
    clauses: [texts.message.cldr-release]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { many: many, other: other } }, lang: fr, values: { n: 2000000 } }
        returns: { text: many }

  - id: ja
    title: Japanese has other for every number
    clauses: [texts.message.exact-before-category]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { "=1": exact, other: other } }, lang: ja, values: { n: 1 } }
        returns: { text: exact }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { "=1": exact, other: other } }, lang: ja, values: { n: 2 } }
        returns: { text: other }

  - id: wide-integer-category
    title: A wide integer's category comes from its exact digits
    clauses: [texts.core.format-numbers]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { few: few, many: many, other: other } }, lang: pl, values: { n: 18014398509481985 } }
        returns: { text: many }

  - id: rounded-value-selects
    title: The rounded value selects the case
    clauses: [texts.core.format-numbers]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: one, other: other } }, lang: en, values: { n: 1.0 } }
        returns: { text: one }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: one, other: other } }, lang: en, values: { n: 0.9996 } }
        returns: { text: one }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: one, "=1": exact, other: other } }, lang: en, values: { n: 0.9996 } }
        returns: { text: exact }

  - id: wide-integers-exact
    title: An integer is written exactly at any size
    clauses: [texts.core.format-numbers]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: "{$n}", lang: en, values: { n: 9007199254740993 } }
        returns: { text: "9,007,199,254,740,993" }
      - invoke: core
        inputs: { op: format, message: "{$n}", lang: en, values: { n: !uint 18446744073709551615 } }
        returns: { text: "18,446,744,073,709,551,615" }

  - id: half-to-even
    title: A double is rounded half to even from its decimal digits
    clauses: [texts.core.format-numbers]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: "{$n}", lang: en, values: { n: 1.0005 } }
        returns: { text: "1" }
      - invoke: core
        inputs: { op: format, message: "{$n}", lang: en, values: { n: 1.0015 } }
        returns: { text: "1.002" }
      - invoke: core
        inputs: { op: format, message: "{$n}", lang: en, values: { n: 8.0025 } }
        returns: { text: "8.002" }

  - id: zero-has-no-sign
    title: A double that rounds to zero has no sign
    clauses: [texts.core.format-numbers]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: "{$n}", lang: en, values: { n: -0.0004 } }
        returns: { text: "0" }
      - invoke: core
        inputs: { op: format, message: "{$n}", lang: en, values: { n: !double -0 } }
        returns: { text: "0" }

  - id: no-exponent
    title: A large double is written in full
    clauses: [texts.core.format-numbers]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: "{$n}", lang: en, values: { n: 1.0e+21 } }
        returns: { text: "1,000,000,000,000,000,000,000" }

  - id: separators
    title: Separators are the language's own
    clauses: [texts.core.format-numbers]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: "{$n}", lang: en, values: { n: -1234.5 } }
        returns: { text: "-1,234.5" }
      - invoke: core
        inputs: { op: format, message: "{$n}", lang: fr, values: { n: 1234.5 } }
        returns: { text: "1\u202f234,5" }
      - invoke: core
        inputs: { op: format, message: "{$n}", lang: ja, values: { n: 1234.5 } }
        returns: { text: "1,234.5" }

  - id: minimum-grouping
    title: Polish groups from five digits on
    clauses: [texts.core.format-numbers]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: "{$n}", lang: pl, values: { n: 1234 } }
        returns: { text: "1234" }
      - invoke: core
        inputs: { op: format, message: "{$n}", lang: pl, values: { n: 12345 } }
        returns: { text: "12\u00a0345" }

  - id: own-digits
    title: Egyptian Arabic has digits of its own
    clauses: [texts.core.format-numbers]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: "{$n}", lang: ar-EG, values: { n: 12 } }
        returns: { text: "١٢" }

  - id: unusual-script
    title: A language in a script that is not its usual one takes the root's symbols
    clauses: [texts.core.format-numbers]
    steps:
      - start: telo.yaml
      - { invoke: core, inputs: { op: format, message: "{$n}", lang: de-Latn, values: { n: 4321.5 } }, returns: { text: "4.321,5" } }
      - { invoke: core, inputs: { op: format, message: "{$n}", lang: de-Cyrl, values: { n: 4321.5 } }, returns: { text: "4,321.5" } }

  - id: parent-locale
    title: A region with no symbols of its own takes those of the parent that CLDR gives it
    clauses: [texts.core.format-numbers]
    steps:
      - start: telo.yaml
      - { invoke: core, inputs: { op: format, message: "{$n}", lang: es-JP, values: { n: 54321.5 } }, returns: { text: "54,321.5" } }

  - id: no-language
    title: With no language, numbers take the root's form and the case other
    clauses: [texts.core.format-numbers]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: "{$n}", lang: und, values: { n: 1234.5 } }
        returns: { text: "1,234.5" }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: one, other: other } }, lang: und, values: { n: 1 } }
        returns: { text: other }

  - id: czech-and-signs
    title: Czech has many for fractions alone, and a number of any sort or sign has the category of its magnitude
    clauses: [texts.message.exact-before-category]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: &czech { plural: n, cases: { one: one, few: few, many: many, other: other } }, lang: cs, values: { n: 1.5 } }
        returns: { text: many }
      - { invoke: core, inputs: { op: format, message: *czech, lang: cs, values: { n: 22 } }, returns: { text: other } }
      - { invoke: core, inputs: { op: format, message: *czech, lang: cs, values: { n: -1 } }, returns: { text: one } }
      - { invoke: core, inputs: { op: format, message: *czech, lang: cs, values: { n: !uint 3 } }, returns: { text: few } }

  - id: chosen-case-is-formatted
    title: The case that is chosen has its escapes undone and its placeholders filled, and an exact case wins at each level
    clauses: [texts.message.exact-before-category, texts.message.selection, texts.core.offered]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs:
          op: format
          message: &levels { plural: n, cases: { one: o, other: "{$who}", "=1": { plural: m, cases: { other: o, "=10": '\{a\}', "=1": "" } } } }
          lang: en
          values: { n: 1, m: 10, who: Ann }
        returns: { text: "{a}" }
      - { invoke: core, inputs: { op: format, message: *levels, lang: en, values: { n: !uint 1, m: 1, who: Ann } }, returns: { text: "" } }
      - { invoke: core, inputs: { op: format, message: *levels, lang: en, values: { n: 10, m: 1, who: Bob } }, returns: { text: !contains Bob } }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { other: { plural: m, cases: { few: 'a\\\\b\\\{', other: o } } } }, lang: pl, values: { n: 1, m: 3 } }
        returns: { text: 'a\\b\{' }
