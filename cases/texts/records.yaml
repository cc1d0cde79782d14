format: 1
files:
  ui.yaml: |
    kind: Telo.Library
    metadata: { name: Ui }
    lang: fr
    exports: { kinds: [Label] }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        value:
          type: object
          properties:
            title: { $ref: "telo://manifest#/$defs/Text" }
            hint: { $ref: "telo://manifest#/$defs/Message" }
            note: { type: string }
            items: { type: array, items: { $ref: "telo://manifest#/$defs/Text" } }
            byKey: { type: object, additionalProperties: { $ref: "telo://manifest#/$defs/Text" } }
    controllers: [probe:Constant]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: pl
    imports: { Ui: ./ui.yaml }
    ---
    kind: Ui.Label
    metadata: { name: label }
    value: { title: Otwórz }
cases:
  - id: writer-not-definer
    title: A record has the language of the resource's module, not of its kind's
    clauses: [texts.record.writer-language, texts.record.shape]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { title: { text: Otwórz, context: null, lang: pl, computed: false } } }

  - id: writer-without-language
    title: A writer with no language does not borrow its kind's
    clauses: [texts.record.writer-language]
    edit: { telo.yaml: { "lang: pl\n": '' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { title: { text: Otwórz, context: null, lang: und, computed: false } } }

  - id: in-a-list
    title: Each text of a list is a record, with a context of its own
    clauses: [texts.record.shape]
    edit: { telo.yaml: { 'title: Otwórz': 'items: [Tak, { text: Nie, context: odmowa }, { text: Tak, context: zgoda }]' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        returns:
          items:
            - { text: Tak, context: null, lang: pl, computed: false }
            - { text: Nie, context: odmowa, lang: pl, computed: false }
            - { text: Tak, context: zgoda, lang: pl, computed: false }

  - id: in-a-map
    title: Each value of a map of texts is a record, whatever its key
    clauses: [texts.record.shape]
    edit: { telo.yaml: { 'title: Otwórz': 'byKey: { text: Tak, context: Nie }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        returns:
          byKey:
            text: { text: Tak, context: null, lang: pl, computed: false }
            context: { text: Nie, context: null, lang: pl, computed: false }

  - id: plain-string-untouched
    title: A plain string beside a text is neither parsed nor wrapped
    clauses: [texts.record.shape]
    edit: { telo.yaml: { 'title: Otwórz': 'title: Otwórz, note: "a } b"' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { note: "a } b", title: { text: Otwórz, context: null, lang: pl, computed: false } } }

  - id: absent-text
    title: A text that is not written has no record
    clauses: [texts.record.shape]
    edit: { telo.yaml: { 'title: Otwórz': 'note: n' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { note: n } }

  - id: through-a-local-definition
    title: A text typed through the schema's own definitions is a record
    clauses: [texts.record.shape]
    edit:
      ui.yaml:
        'title: { $ref: "telo://manifest#/$defs/Text" }': 'title: { $ref: "#/$defs/Caption" }'
        'schema:': "schema:\n  $defs: { Caption: { $ref: \"telo://manifest#/$defs/Text\" } }"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { title: { text: Otwórz, context: null, lang: pl, computed: false } } }

  - id: inherited-slot
    title: A text slot that a kind inherits gives a record, made once
    clauses: [texts.record.shape]
    append:
      ui.yaml: '{ kind: Telo.Definition, metadata: { name: Child }, extends: Self.Label, schema: { type: object } }'
    edit: { ui.yaml: { '[Label]': '[Child]' }, telo.yaml: { Ui.Label: Ui.Child } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { title: { text: Otwórz, context: null, lang: pl, computed: false } } }

  - id: every-capability
    title: A provider, a runnable, a service and a mount get records too, and a field named lang is not their language
    clauses: [texts.record.shape, texts.record.writer-language]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Source }
        capability: Telo.Provider
        schema: { type: object, properties: { lang: { type: string }, value: { $ref: "telo://manifest#/$defs/Text" } } }
        controllers: [probe:Constant]
        ---
        kind: Telo.Definition
        metadata: { name: Job }
        capability: Telo.Runnable
        schema: { type: object, properties: { value: { $ref: "telo://manifest#/$defs/Text" } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Server }
        capability: Telo.Service
        schema: { type: object, properties: { value: { $ref: "telo://manifest#/$defs/Text" } } }
        controllers: [probe:Echo]
        ---
        { kind: Self.Source, metadata: { name: source }, lang: ja, value: Tak }
        ---
        { kind: Self.Job, metadata: { name: job }, value: Tak }
        ---
        { kind: Self.Server, metadata: { name: server }, value: Tak }
        ---
        kind: Telo.Definition
        metadata: { name: Route }
        capability: Telo.Mount
        schema: { type: object, properties: { value: { $ref: "telo://manifest#/$defs/Text" } } }
        controllers: [probe:Echo]
        ---
        { kind: Self.Route, metadata: { name: route }, value: Tak }
    steps:
      - start: telo.yaml
        recorded:
          source.create: &created !has [!some { value: { text: Tak, context: null, lang: pl, computed: false } }]
          job.create: *created
          server.create: *created
          route.create: *created

  - id: inline-resource
    title: A text of an inline declaration is in its writer's language
    clauses: [texts.record.writer-language]
    edit:
      telo.yaml:
        'ui.yaml }': 'ui.yaml, Holding: ./kit/hold.yaml }'
        'kind: Ui.Label': 'kind: Holding.Hold'
        'value: { title: Otwórz }': 'target: { kind: Ui.Label, value: { title: Otwórz } }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { title: { text: Otwórz, context: null, lang: pl, computed: false } } }

  - id: scoped-resource
    title: A text in a scope is a record on every run
    clauses: [texts.record.writer-language, texts.record.shape]
    edit:
      telo.yaml:
        'ui.yaml }': 'ui.yaml, Holding: ./kit/hold.yaml }'
        'kind: Ui.Label': 'kind: Holding.HoldScoped'
        'value: { title: Otwórz }': "with: [{ kind: Ui.Label, metadata: { name: inner }, value: { title: Otw\u00f3rz } }]\ntarget: inner"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { title: { text: Otwórz, context: null, lang: pl, computed: false } } }
      - { invoke: label, returns: { title: { text: Otwórz, context: null, lang: pl, computed: false } } }

  - id: included-file
    title: A text in an included file has its module's language
    clauses: [texts.record.writer-language]
    files:
      part.yaml: '{ kind: Ui.Label, metadata: { name: part }, value: { title: Zamknij } }'
    edit: { telo.yaml: { 'imports:': "include: [./part.yaml]\nimports:" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: part, returns: { title: { text: Zamknij, context: null, lang: pl, computed: false } } }

  - id: fault-in-included-file
    title: A mistake in an included file is reported in that file
    clauses: [texts.twin.where-written]
    control: included-file
    edit: { part.yaml: { Zamknij: '"Zamknij }"' } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_SYNTAX_INVALID, file: part.yaml }] }

  - id: fault-in-a-list
    title: A mistake in the application's own list is reported at its item, and stops the start
    clauses: [texts.twin.where-written]
    control: in-a-list
    edit: { telo.yaml: { '{ text: Nie, context: odmowa }': '"Nie {"' } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_SYNTAX_INVALID, file: telo.yaml, path: "value.items[1]" }] }
      - { start: telo.yaml, fails: [MESSAGE_SYNTAX_INVALID, ERR_MESSAGE_SYNTAX_INVALID] }

  - id: record-written-as-text
    title: An author cannot write a record at a Text slot
    clauses: [texts.message.text-forms]
    control: writer-not-definer
    edit: { telo.yaml: { 'title: Otwórz': 'title: { text: Otwórz, context: null, lang: en, computed: false }' } }
    steps:
      - { check: telo.yaml, reports: any }
      - { start: telo.yaml, fails: any }

  - id: message-slot
    title: A Message slot gives the message itself
    clauses: [texts.message.message-slot]
    edit: { telo.yaml: { 'title: Otwórz': 'hint: "Masz {$n}"' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { hint: "Masz {$n}" } }

  - id: message-slot-selection
    title: A Message slot takes a selection
    clauses: [texts.message.message-slot]
    edit: { telo.yaml: { 'title: Otwórz': 'hint: { plural: n, cases: { one: o, other: o } }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { hint: { plural: n, cases: { one: o, other: o } } } }

  - id: message-slot-with-context
    title: A Message slot takes no context
    clauses: [texts.message.message-slot]
    control: message-slot
    edit: { telo.yaml: { '"Masz {$n}"': '{ text: Masz, context: menu }' } }
    steps:
      - { check: telo.yaml, reports: any }
      - { start: telo.yaml, fails: any }

  - id: message-slot-bad-pattern
    title: A pattern at a Message slot must parse
    clauses: [texts.message.message-slot]
    control: message-slot
    edit: { telo.yaml: { '{$n}': '{n}' } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: function-data
    title: A native function's data slot holds the referent's texts as records
    clauses: [texts.record.function-data]
    append:
      ui.yaml: |
        kind: Telo.Definition
        metadata: { name: Peek }
        capability: Telo.Callable
        schema:
          type: object
          properties: { does: { type: string }, source: { x-telo-ref: { kind: Self.Label, use: dependency } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
      telo.yaml: |
        { kind: Ui.Peek, metadata: { name: peek }, does: data, source: !ref label }
        ---
        { kind: Basic.Evaluate, metadata: { name: peeker }, value: !cel "Self.peek()" }
    edit: { ui.yaml: { '[Label]': '[Label, Peek]' }, telo.yaml: { 'ui.yaml }': 'ui.yaml, Basic: ./kit/basic.yaml }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: peeker
        returns: !some { value: { value: { title: { text: Otwórz, context: null, lang: pl, computed: false } } } }

  - id: function-configuration
    title: A text in a native function's own configuration is a record
    clauses: [texts.record.function-data]
    from: function-data
    edit:
      ui.yaml:
        'source: { x-telo-ref: { kind: Self.Label, use: dependency } }': 'value: { $ref: "telo://manifest#/$defs/Text" }'
      telo.yaml: { 'does: data, source: !ref label': 'does: constant, value: Zamknij' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: peeker, returns: { text: Zamknij, context: null, lang: pl, computed: false } }
