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
  - id: read
    title: The core reads a pattern and a selection
    clauses: [texts.core.offered]
    steps:
      - start: telo.yaml
      - { invoke: core, inputs: { op: read, message: "Hi {$who}" }, returns: { ok: true } }
      - invoke: core
        inputs: { op: read, message: { plural: n, cases: { one: o, other: o } } }
        returns: { ok: true }

  - id: read-refuses
    title: The core does not read a bad pattern
    clauses: [texts.core.offered, texts.message.pattern-profile]
    steps:
      - start: telo.yaml
      - { invoke: core, inputs: { op: read, message: "Hi {who}" }, returns: !some { ok: false } }
      - { invoke: core, inputs: { op: read, message: "Hi }" }, returns: !some { ok: false } }
      - { invoke: core, inputs: { op: read, message: 'Hi \n' }, returns: !some { ok: false } }
      - { invoke: core, inputs: { op: read, message: "Hi {$}" }, returns: !some { ok: false } }
      - invoke: core
        inputs: { op: read, message: { plural: n, cases: { one: "Hi }", other: o } } }
        returns: !some { ok: false }
      - invoke: core
        inputs: { op: read, message: { plural: n, cases: { other: o, "=0": { plural: m, cases: { other: "{" } } } } }
        returns: !some { ok: false }
      - { invoke: core, inputs: { op: read, message: { plural: n, cases: { one: o, other: o } } }, returns: { ok: true } }

  - id: read-names
    title: A name starts with a letter or an underscore, right after the dollar sign
    clauses: [texts.message.pattern-details]
    steps:
      - start: telo.yaml
      - { invoke: core, inputs: { op: read, message: "{$_a1}" }, returns: { ok: true } }
      - invoke: core
        inputs: { op: read, message: "{$1a}" }
        returns: { ok: false, codes: !has [MESSAGE_SYNTAX_INVALID] }
      - invoke: core
        inputs: { op: read, message: "{$ a}" }
        returns: { ok: false, codes: !has [MESSAGE_SYNTAX_INVALID] }
      - invoke: core
        inputs: { op: read, message: "{$}" }
        returns: { ok: false, codes: !has [MESSAGE_SYNTAX_INVALID] }

  - id: read-padding
    title: Tabs, line ends, the ideographic space and bidi marks are padding, and a no-break space is not
    clauses: [texts.message.pattern-details]
    steps:
      - start: telo.yaml
      - { invoke: core, inputs: { op: read, message: "{\t\r\n$a\u3000\u200e}" }, returns: { ok: true } }
      - { invoke: core, inputs: { op: read, message: "{$\u2066a\u2069}" }, returns: { ok: true } }
      - invoke: core
        inputs: { op: read, message: "{\u00a0$a}" }
        returns: { ok: false, codes: !has [MESSAGE_SYNTAX_INVALID] }

  - id: read-nul
    title: A pattern holds no NUL character
    clauses: [texts.message.pattern-details]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: read, message: "a\0b" }
        returns: { ok: false, codes: !has [MESSAGE_SYNTAX_INVALID] }

  - id: read-malformed-selection
    title: With no schema before it, the core refuses a malformed selection itself
    clauses: [texts.message.selection-shape]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: read, message: { plural: n, cases: { one: o } } }
        returns: { ok: false, codes: !has [MESSAGE_SYNTAX_INVALID] }
      - invoke: core
        inputs: { op: read, message: { plural: n, cases: { "=-0": x, other: o } } }
        returns: { ok: false, codes: !has [MESSAGE_SYNTAX_INVALID] }
      - invoke: core
        inputs: { op: read, message: { plural: if, cases: { other: o } } }
        returns: { ok: false, codes: !has [MESSAGE_SYNTAX_INVALID] }

  - id: read-exact-case-range
    title: An exact case lies within the 64-bit integers
    clauses: [texts.message.selection-shape]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: read, message: { plural: n, cases: { "=18446744073709551615": x, other: o } } }
        returns: { ok: true }
      - invoke: core
        inputs: { op: read, message: { plural: n, cases: { "=18446744073709551616": x, other: o } } }
        returns: { ok: false, codes: !has [MESSAGE_SYNTAX_INVALID] }
      - invoke: core
        inputs: { op: read, message: { plural: n, cases: { "=-9223372036854775809": x, other: o } } }
        returns: { ok: false, codes: !has [MESSAGE_SYNTAX_INVALID] }

  - id: format
    title: Formatting fills the placeholders and undoes the escapes
    clauses: [texts.core.offered, texts.message.pattern-profile]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: '\{a\} \\ \{$b\} \\', lang: en, values: {} }
        returns: { text: '{a} \ {$b} \' }
      - invoke: core
        inputs: { op: format, message: "{$a}, { $b }", lang: en, values: { a: Ann, b: Bob } }
        returns: { text: !contains Ann }
      - invoke: core
        inputs: { op: format, message: "{$a}, { $b }", lang: en, values: { a: Ann, b: Bob } }
        returns: { text: !contains Bob }
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { "=7": "{$n} left", other: none } }, lang: en, values: { n: 7 } }
        returns: { text: !contains "7" }
      - { invoke: core, inputs: { op: format, message: "{$a}, { $b }", lang: en, values: { a: "$& $$", b: "" } }, returns: { text: !contains "$& $$" } }
      - { invoke: core, inputs: { op: format, message: "{$a}, { $b }", lang: en, values: { a: '{$b} \{', b: Bob } }, returns: { text: !contains '{$b} \{' } }
      - { invoke: core, inputs: { op: format, message: "{$a}, { $b }", lang: en, values: { a: Ann, b: 0 } }, returns: { text: !contains "0" } }
      - { invoke: core, inputs: { op: format, message: "it's 😀 #1, $a and '' 5%", lang: en, values: {} }, returns: { text: "it's 😀 #1, $a and '' 5%" } }
      - { invoke: core, inputs: { op: format, message: { plural: n, cases: { other: "# left" } }, lang: en, values: { n: 2 } }, returns: { text: "# left" } }
      - { invoke: core, inputs: { op: format, message: "Two\nlines", lang: en, values: {} }, returns: { text: "Two\nlines" } }
      - { invoke: core, inputs: { op: format, message: "", lang: en, values: {} }, returns: { text: "" } }
      - { invoke: core, inputs: { op: format, message: "{$a}{$A}", lang: und, values: { a: "<b> & c", A: Bob } }, returns: { text: !contains "<b> & c" } }
      - { invoke: core, inputs: { op: format, message: "{$a}{$A}", lang: und, values: { A: Bob, a: "007" } }, returns: { text: !contains "007" } }

  - id: strings-inserted-unchanged
    title: A string is inserted with no isolation, and is not read as a pattern
    clauses: [texts.core.format-values]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: "[{$a}]", lang: ar, values: { a: "{$b} $& abc", b: x } }
        returns: { text: "[{$b} $& abc]" }
      - invoke: core
        inputs: { op: format, message: "{$a}", lang: en, values: { a: "2500" } }
        returns: { text: "2500" }
      - invoke: core
        inputs: { op: format, message: '\{{$who}\} \\ {$n}', lang: en, values: { who: Ann, n: 2 } }
        returns: { text: '{Ann} \ 2' }

  - id: spare-values-ignored
    title: A value that nothing reads is ignored, whatever it is
    clauses: [texts.core.format-values]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: Hi, lang: en, values: { spare: [null] } }
        returns: { text: Hi }

  - id: all-names-given
    title: A selection is formatted when all its cases have their names
    clauses: [texts.core.format-values]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: "{$who}", other: o } }, lang: en, values: { who: Ann, n: 2 } }
        returns: { text: o }

  - id: name-of-unchosen-case-missing
    title: A name is needed although its case is not selected
    clauses: [texts.core.format-values]
    control: all-names-given
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: "{$who}", other: o } }, lang: en, values: { n: 2 } }
        fails: MESSAGE_PLACEHOLDER_UNBOUND

  - id: selector-is-a-string
    title: A string selects nothing
    clauses: [texts.core.format-values]
    control: all-names-given
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: "{$who}", other: o } }, lang: en, values: { who: Ann, n: "2" } }
        fails: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED

  - id: value-not-finite
    title: A double that is not finite is not formatted
    clauses: [texts.core.format-values]
    control: all-names-given
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: "{$who}", other: o } }, lang: en, values: { who: Ann, n: !double NaN } }
        fails: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED
      - invoke: core
        inputs: { op: format, message: { plural: n, cases: { one: "{$who}", other: o } }, lang: en, values: { who: !double Infinity, n: 2 } }
        fails: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED

  - id: first-fault-wins
    title: The first fault in written order is the one thrown
    clauses: [texts.core.format-values]
    control: all-names-given
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: format, message: "{$a} {$b}", lang: en, values: { a: true } }
        fails: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED
      - invoke: core
        inputs: { op: format, message: "{$a} {$b}", lang: en, values: { b: true } }
        fails: MESSAGE_PLACEHOLDER_UNBOUND

  - id: identity-as-in-a-catalog
    title: Two texts have one key exactly where a catalog takes them for one
    clauses: [texts.core.offered, texts.set.identity]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: same }
        steps:
          - { name: a, invoke: !ref core, inputs: { op: identity, message: "Open {$n}", context: verb } }
          - { name: b, invoke: !ref core, inputs: { op: identity, message: !cel "inputs.message", context: !cel "inputs.context" } }
        outputs: { same: !cel "steps.a.result == steps.b.result" }
    edit: { telo.yaml: { 'lib.yaml }': 'lib.yaml, Flow: ./kit/steps.yaml }' } }
    steps:
      - start: telo.yaml
      - { invoke: same, inputs: { message: "Open { $n }", context: verb }, returns: { same: true } }
      - invoke: same
        inputs: { message: { plural: n, cases: { one: o, other: { plural: m, cases: { other: "Open {$n}" } } } }, context: verb }
        returns: { same: true }
      - { invoke: same, inputs: { message: "Open {$n}", context: state }, returns: { same: false } }
      - { invoke: same, inputs: { message: "Open {$m}", context: verb }, returns: { same: false } }
      - { invoke: same, inputs: { message: "Open {$n}", context: null }, returns: { same: false } }
      - { invoke: same, inputs: { message: "Open {$n}", context: Verb }, returns: { same: false } }
      - { invoke: same, inputs: { message: "open {$n}", context: verb }, returns: { same: false } }
      - { invoke: same, inputs: { message: 'Open \{$n\}', context: verb }, returns: { same: false } }
      - { invoke: same, inputs: { message: { plural: n, cases: { one: "Open {$n}", other: o } }, context: verb }, returns: { same: false } }

  - id: identity-of-a-pattern
    title: A key is the pattern without padding, with its escapes, its outer spaces and its letter case
    clauses: [texts.core.identity]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: identity, message: ' Hi { $who } \{ ', context: null }
        returns: { source: ' Hi {$who} \{ ', context: null }

  - id: identity-of-a-selection
    title: A selection's key is what its other cases end in
    clauses: [texts.core.identity]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: identity, message: { plural: n, cases: { one: o, other: { plural: m, cases: { one: o, other: Close } } } }, context: null }
        returns: { source: Close, context: null }

  - id: identity-with-context
    title: A key carries the context
    clauses: [texts.core.identity]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: identity, message: Open, context: verb }
        returns: { source: Open, context: verb }

  - id: lookup-exact
    title: A language that is available is chosen
    clauses: [texts.core.offered]
    steps:
      - start: telo.yaml
      - { invoke: core, inputs: { op: lookup, requested: pl, available: [en, pl] }, returns: { lang: pl } }
      - { invoke: core, inputs: { op: lookup, requested: pl, available: [en] }, returns: { lang: !either [null, en] } }
      - { invoke: core, inputs: { op: lookup, requested: en, available: [en, pl] }, returns: { lang: en } }
      - { invoke: core, inputs: { op: lookup, requested: fr-CA, available: [en, fr-CA, pl] }, returns: { lang: !either [fr-CA, fr-ca] } }

  - id: lookup-drops-subtags
    title: Subtags are dropped from the end, and the longest match wins
    clauses: [texts.core.lookup]
    steps:
      - start: telo.yaml
      - { invoke: core, inputs: { op: lookup, requested: fr-CA, available: [en, fr] }, returns: { lang: fr } }
      - invoke: core
        inputs: { op: lookup, requested: zh-Hant-TW, available: [zh, zh-Hant] }
        returns: { lang: zh-Hant }

  - id: lookup-drops-singletons
    title: A one-letter subtag is never left at the end
    clauses: [texts.core.lookup]
    steps:
      - start: telo.yaml
      - invoke: core
        inputs: { op: lookup, requested: fr-CA-x-qc, available: [fr-CA-x, fr-CA] }
        returns: { lang: fr-CA }

  - id: lookup-ignores-case
    title: Tags are compared without case, and the available one is returned as written
    clauses: [texts.core.lookup]
    steps:
      - start: telo.yaml
      - { invoke: core, inputs: { op: lookup, requested: FR-ca, available: [fr-CA] }, returns: { lang: fr-CA } }

  - id: lookup-never-widens
    title: A language does not find its regional forms, nor a tag that merely starts like it
    clauses: [texts.core.lookup]
    steps:
      - start: telo.yaml
      - { invoke: core, inputs: { op: lookup, requested: fr, available: [fr-CA] }, returns: { lang: null } }
      - { invoke: core, inputs: { op: lookup, requested: fry, available: [fr] }, returns: { lang: null } }
      - { invoke: core, inputs: { op: lookup, requested: ja, available: [] }, returns: { lang: null } }

  - id: lookup-among-relatives
    title: A language that is available as it is asked for wins over its shorter and its longer forms
    clauses: [texts.core.offered, texts.core.lookup]
    steps:
      - start: telo.yaml
      - { invoke: core, inputs: { op: lookup, requested: fr-CA, available: [fr, fr-FR, fr-CA] }, returns: { lang: fr-CA } }
      - { invoke: core, inputs: { op: lookup, requested: fr, available: [fr-CA, fr, fr-FR] }, returns: { lang: fr } }

  - id: format-repeats
    title: A placeholder is filled each time that it stands, by its whole name
    clauses: [texts.core.offered, texts.message.pattern-profile]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: same }
        steps:
          - { name: a, invoke: !ref core, inputs: { op: format, message: "{$a} {$ab} {$a}", lang: en, values: { a: Ann, ab: Bob } } }
          - { name: b, invoke: !ref core, inputs: { op: format, message: "{$x} {$y} {$z}", lang: en, values: { x: Ann, y: Bob, z: Ann } } }
        outputs: { same: !cel "steps.a.result == steps.b.result" }
    edit: { telo.yaml: { 'lib.yaml }': 'lib.yaml, Flow: ./kit/steps.yaml }' } }
    steps:
      - start: telo.yaml
      - { invoke: same, returns: { same: true } }
