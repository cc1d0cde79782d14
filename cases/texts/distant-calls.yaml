# Depot is a shared library that only another library imports. The texts of its calls are judged as the calls are bound.
format: 1
files:
  depot.yaml: |
    kind: Telo.Library
    metadata: { name: Depot }
    lifecycle: shared
    lang: en
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Telo.Function
    metadata: { name: say }
    params:
      - { name: words, schema: { $ref: "telo://manifest#/$defs/Text" } }
      - { name: values, schema: { type: object, x-telo-text-values-for: /words } }
    returns: { schema: { type: integer } }
    body: !cel "1"
  site.yaml: |
    kind: Telo.Library
    metadata: { name: Site }
    lang: pl
    imports: { Basic: ./kit/basic.yaml, Depot: ./depot.yaml }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: ar
    imports: { Basic: ./kit/basic.yaml, Site: ./site.yaml }
cases:
  - id: sound-in-a-partial
    title: A call with a written text is accepted in an included file
    clauses: [texts.parameter.written-at-call, contract.texts.argument-judged]
    files:
      part.yaml: |
        kind: Basic.Evaluate
        metadata: { name: inner }
        value: !cel "Self.say({'plural': 'n', 'cases': {'one': 'A box', 'other': 'Boxes'}}, {'n': 2})"
    edit: { depot.yaml: { 'imports:': "include: [./part.yaml]\nimports:" } }
    steps:
      - check: depot.yaml
      - start: telo.yaml

  - id: computed-text-in-a-partial
    title: A computed text argument is refused in an included file
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: sound-in-a-partial
    edit: { part.yaml: { "'Boxes'": "'Box' + 'es'" } }
    steps:
      - { check: depot.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: no-language-in-a-partial
    title: A text argument borrows no importer's language in an included file
    clauses: [texts.message.language-required, contract.texts.argument-judged]
    control: sound-in-a-partial
    edit: { depot.yaml: { "lang: en\n": '' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: telo.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }

  - id: unbound-name-in-a-partial
    title: Written values that lack a name are refused in an included file
    clauses: [texts.values.every-name-bound, contract.texts.argument-values]
    control: sound-in-a-partial
    edit: { part.yaml: { 'A box': 'A {$size} box' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: selector-is-text-in-a-partial
    title: A written selector that is no number is refused in an included file
    clauses: [texts.values.string-or-number, contract.texts.argument-values]
    control: sound-in-a-partial
    edit: { part.yaml: { "'n': 2": "'n': 'two'" } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: sound-in-an-entry
    title: A call with a written text is accepted in a template's entry
    clauses: [texts.parameter.written-at-call, contract.texts.argument-judged]
    append:
      depot.yaml: |
        kind: Telo.Definition
        metadata: { name: Panel }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Basic.Echo, metadata: { name: front } }
          - kind: Basic.Evaluate
            metadata: { name: inner }
            value: !cel "Self.say({'plural': 'n', 'cases': {'one': 'A box', 'other': 'Boxes'}}, {'n': 2})"
        invoke: !ref front
        ---
        { kind: Self.Panel, metadata: { name: panel } }
    steps:
      - check: depot.yaml
      - start: telo.yaml

  - id: bad-pattern-in-an-entry
    title: A text argument that does not parse is refused in a template's entry
    clauses: [texts.message.pattern-profile, contract.texts.argument-judged]
    control: sound-in-an-entry
    edit: { depot.yaml: { 'A box': 'A {box' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: no-language-in-an-entry
    title: A text argument borrows no importer's language in a template's entry
    clauses: [texts.message.language-required, contract.texts.argument-judged]
    control: sound-in-an-entry
    edit: { depot.yaml: { "lang: en\n": '' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: telo.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }

  - id: unbound-name-in-an-entry
    title: Written values that lack a name are refused in a template's entry
    clauses: [texts.values.every-name-bound, contract.texts.argument-values]
    control: sound-in-an-entry
    edit: { depot.yaml: { 'A box': 'A {$size} box' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: selector-is-text-in-an-entry
    title: A written selector that is no number is refused in a template's entry
    clauses: [texts.values.string-or-number, contract.texts.argument-values]
    control: sound-in-an-entry
    edit: { depot.yaml: { "'n': 2": "'n': 'two'" } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: sound-in-a-scope
    title: A call with a written text is accepted in a scope
    clauses: [texts.parameter.written-at-call, contract.texts.argument-judged]
    append:
      depot.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: holder }
        target: inner
        with:
          - { kind: Basic.Echo, metadata: { name: front } }
          - kind: Basic.Evaluate
            metadata: { name: inner }
            value: !cel "Self.say({'plural': 'n', 'cases': {'one': 'A box', 'other': 'Boxes'}}, {'n': 2})"
      site.yaml: |
        { kind: Holding.Hold, metadata: { name: relay }, target: !ref Depot.holder }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref Site.relay }
    edit:
      depot.yaml: { 'imports: {': "exports: { resources: [holder] }\nimports: { Holding: ./kit/hold.yaml," }
      site.yaml: { 'imports: {': "exports: { resources: [relay] }\nimports: { Holding: ./kit/hold.yaml," }
      telo.yaml: { 'imports: {': 'imports: { Holding: ./kit/hold.yaml,' }
    steps:
      - check: depot.yaml
      - start: telo.yaml
      - invoke: caller

  - id: bad-pattern-in-a-scope
    title: A text argument that does not parse is refused in a scope
    clauses: [texts.message.pattern-profile, contract.texts.argument-judged]
    control: sound-in-a-scope
    edit: { depot.yaml: { 'A box': 'A {box' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID }
      - { invoke: caller, fails: { code: any, orAtStart: [ERR_MESSAGE_SYNTAX_INVALID] }, recorded: { inner.invoke: [] } }

  - id: foreign-category-in-a-scope
    title: A category that only the importers' languages have is refused in a scope
    clauses: [texts.message.plural-categories, contract.texts.argument-judged]
    control: sound-in-a-scope
    edit: { depot.yaml: { "'one'": "'few'" } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID }
      - { invoke: caller, fails: { code: any, orAtStart: [ERR_MESSAGE_PLURAL_CATEGORY_INVALID] }, recorded: { inner.invoke: [] } }

  - id: unbound-name-in-a-scope
    title: Written values that lack a name are refused in a scope
    clauses: [texts.values.every-name-bound, contract.texts.argument-values]
    control: sound-in-a-scope
    edit: { depot.yaml: { 'A box': 'A {$size} box' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND }
      - { invoke: caller, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_UNBOUND] }, recorded: { inner.invoke: [] } }

  - id: selector-is-text-in-a-scope
    title: A written selector that is no number is refused in a scope
    clauses: [texts.values.string-or-number, contract.texts.argument-values]
    control: sound-in-a-scope
    edit: { depot.yaml: { "'n': 2": "'n': 'two'" } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { invoke: caller, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }, recorded: { inner.invoke: [] } }

  - id: sound-inline
    title: A call with a written text is accepted in an inline resource
    clauses: [texts.parameter.written-at-call, contract.texts.argument-judged]
    append:
      depot.yaml: |
        kind: Holding.Hold
        metadata: { name: holder }
        target:
          kind: Basic.Evaluate
          value: !cel "Self.say({'plural': 'n', 'cases': {'one': 'A box', 'other': 'Boxes'}}, {'n': 2})"
    edit: { depot.yaml: { 'imports: {': 'imports: { Holding: ./kit/hold.yaml,' } }
    steps:
      - check: depot.yaml
      - start: telo.yaml

  - id: bad-pattern-inline
    title: A text argument that does not parse is refused in an inline resource
    clauses: [texts.message.pattern-profile, contract.texts.argument-judged]
    control: sound-inline
    edit: { depot.yaml: { 'A box': 'A {box' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: foreign-category-inline
    title: A category that only the importers' languages have is refused in an inline resource
    clauses: [texts.message.plural-categories, contract.texts.argument-judged]
    control: sound-inline
    edit: { depot.yaml: { "'one'": "'few'" } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: unbound-name-inline
    title: Written values that lack a name are refused in an inline resource
    clauses: [texts.values.every-name-bound, contract.texts.argument-values]
    control: sound-inline
    edit: { depot.yaml: { 'A box': 'A {$size} box' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: pairing-names-no-parameter
    title: The pairing of a function that is not exported must name a parameter
    clauses: [texts.values.pairing-valid]
    control: sound-in-a-partial
    edit: { depot.yaml: { 'for: /words': 'for: /word' } }
    steps:
      - { check: depot.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
