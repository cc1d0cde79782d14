# Text annotations that a child writes or declares again, and texts that it inherits.
format: 1
files:
  top.yaml: |
    { kind: Telo.Library, metadata: { name: Top }, lang: en, exports: { kinds: [Panel] } }
    ---
    kind: Telo.Definition
    metadata: { name: Panel }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        free: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: {} }
        caption: { $ref: "telo://manifest#/$defs/Text" }
        bag: { type: object, x-telo-text-values-for: /caption }
        bound: { type: string, x-telo-eval: accessor }
        loose: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
        value:
          type: object
          properties:
            words: { $ref: "telo://manifest#/$defs/Message" }
            either: { type: array, items: { anyOf: [{ type: integer }, { $ref: "telo://manifest#/$defs/Text" }] } }
            wire: { $ref: "telo://manifest#/$defs/TextRecord" }
    controllers: [probe:Constant]
  heir.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { Up: ./top.yaml } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    extends: Up.Panel
    schema:
      type: object
      properties:
        hint: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { n: { type: integer } } }
        cell: { type: string, x-telo-eval: accessor }
        packs: { x-telo-text-catalog-set: true, type: array, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    ---
    kind: Self.Card
    metadata: { name: card }
    hint: Hi
    value: { words: "{$a}", either: [1, Tak], wire: { text: Ja, context: null, lang: de, computed: true } }
  own.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { Up: ./top.yaml } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    extends: Up.Panel
    controllers: [probe:Constant]
    schema:
      type: object
      properties:
        free: { $ref: "telo://manifest#/$defs/Text" }
        bag: { type: object }
        bound: { $ref: "telo://manifest#/$defs/Text" }
        loose: { type: array, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
        hint: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { n: { type: integer } } }
        cell: { type: string, x-telo-eval: accessor }
        packs: { x-telo-text-catalog-set: true, type: array, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    ---
    kind: Self.Card
    metadata: { name: card }
    free: "{$any}"
    caption: "{$who}"
    bag: {}
    bound: Hi
    loose: [{ lang: de, texts: [{ text: Hi, translation: a }] }, { lang: de, texts: [{ text: Hi, translation: b }] }]
    value: { words: "{$a}", either: [1, Tak], wire: { text: Ja, context: null, lang: de, computed: true } }
cases:
  - id: sound
    title: A field that a child with a controller declares again keeps none of its parent's annotations, and an inherited Message, union and record are as the parent's
    clauses: [contract.extends.config-merges, texts.declared.unannotated-free, texts.message.message-slot, texts.union.text-branch, texts.wire.already-judged, texts.set.members, texts.accessor.holds-no-text]
    steps:
      - check: heir.yaml
      - check: own.yaml
      - { start: heir.yaml, recorded: { card.create: !has [!some { hint: &record { text: Hi, context: null, lang: pl, computed: false } }] } }
      - invoke: card
        returns: &value { words: "{$a}", either: [1, { text: Tak, context: null, lang: pl, computed: false }], wire: { text: Ja, context: null, lang: de, computed: true } }
      - stop: true
      - { start: own.yaml, recorded: { card.create: !has [!some { bound: *record }] } }
      - { invoke: card, returns: *value }

  - id: declared
    title: A child's declared value is no boolean, whoever supplies its controller
    clauses: [texts.declared.annotation-valid]
    control: sound
    edit: { heir.yaml: &declared { integer: boolean }, own.yaml: *declared }
    steps:
      - { check: heir.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: heir.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: own.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: own.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: accessor
    title: A child's accessor holds no text, whoever supplies its controller
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: sound
    edit: { heir.yaml: &accessor { 'cell: { type: string': 'cell: { $ref: "telo://manifest#/$defs/Text"' }, own.yaml: *accessor }
    steps:
      - { check: heir.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: heir.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }
      - { check: own.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: own.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: set
    title: A child's set must reach a catalog or a reference, whoever supplies its controller
    clauses: [texts.set.mark-valid]
    control: sound
    edit: { heir.yaml: &set { 'true, type: array, items: { $ref: "telo://manifest#/$defs/TextCatalog" }': 'true, type: array, items: { type: string }' }, own.yaml: *set }
    steps:
      - { check: heir.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: heir.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }
      - { check: own.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: own.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }

  - id: inherited-message
    title: An inherited Message must parse
    clauses: [texts.message.message-slot, texts.message.pattern-profile]
    control: sound
    edit: { heir.yaml: &inherited-message { '"{$a}"': '"{$a"' }, own.yaml: *inherited-message }
    steps:
      - { check: heir.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: heir.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
      - { check: own.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: own.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: inherited-field-or-refusal
    title: An inherited Text gives a record, or the resource is refused
    clauses: [contract.texts.unsupported-runtime]
    files:
      top.yaml: |
        { kind: Telo.Library, metadata: { name: Top }, exports: { kinds: [Panel] } }
        ---
        { kind: Telo.Abstract, metadata: { name: Panel }, capability: Telo.Invocable, schema: { type: object, properties: { value: { $ref: "telo://manifest#/$defs/Text" } } } }
      heir.yaml: "{ kind: Telo.Library, metadata: { name: Unused } }"
      own.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Up: ./top.yaml } }
        ---
        { kind: Telo.Definition, metadata: { name: Card }, extends: Up.Panel, schema: { type: object }, controllers: [probe:Constant] }
        ---
        { kind: Self.Card, metadata: { name: card }, value: Hello }
    steps:
      - start: own.yaml
      - { invoke: card, returns: { text: Hello, context: null, lang: und, computed: false } }
    without:
      capability: texts
      steps:
        - { start: own.yaml, orStatic: UNSUPPORTED_MANIFEST_FEATURE, fails: ERR_UNSUPPORTED_MANIFEST_FEATURE, recorded: { card.create: [] } }

  - id: inherited-parameters
    title: Computed values are judged at an inherited pair of parameters, and a holder's text there is computed
    clauses: [contract.texts.argument-values, contract.texts.argument-values-timing, contract.texts.holder-record]
    files:
      top.yaml: |
        { kind: Telo.Library, metadata: { name: Top }, lang: en, exports: { kinds: [Say, Holder] } }
        ---
        kind: Telo.Abstract
        metadata: { name: Speaker }
        capability: Telo.Callable
        params: [{ name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }]
        returns: { schema: { type: object } }
        ---
        kind: Telo.Definition
        metadata: { name: Say }
        extends: Self.Speaker
        schema: { type: object }
        params:
          - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
          - { name: values, optional: true, schema: { type: object, x-telo-text-values-for: /text } }
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Telo.Definition, metadata: { name: Holder }, capability: Telo.Invocable, schema: { type: object, properties: { target: { x-telo-ref: { kind: Self.Speaker, use: dependency } }, verb: {} } }, controllers: [probe:Hold] }
      own.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./heir.yaml, Holding: ./kit/hold.yaml } }
        ---
        { kind: Holding.Hold, metadata: { name: toPage }, target: !ref Lib.page }
        ---
        { kind: Holding.Hold, metadata: { name: toHolder }, target: !ref Lib.holder }
      heir.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, lang: pl, imports: { Up: ./top.yaml, Basic: ./kit/basic.yaml }, exports: { resources: [page, holder] } }
        ---
        { kind: Telo.Definition, metadata: { name: Tell }, extends: Up.Say, schema: { type: object } }
        ---
        { kind: Self.Tell, metadata: { name: tell }, pick: text, does: echo }
        ---
        { kind: Basic.Evaluate, metadata: { name: page }, catch: true, value: !cel "Self.tell('{$a}', inputs.values)" }
        ---
        { kind: Up.Holder, metadata: { name: holder }, verb: call, target: !ref tell }
    steps:
      - check: heir.yaml
      - start: own.yaml
      - { invoke: toPage, inputs: { values: { a: 1 } }, returns: { text: "{$a}", context: null, lang: pl, computed: false } }
      - { invoke: toPage, inputs: { values: { b: 1 } }, returns: { caught: !either [ERR_MESSAGE_PLACEHOLDER_UNBOUND, ERR_FUNCTION_FAILED] }, recorded: { tell.call: [] } }
      - { invoke: toPage, inputs: { values: { a: true } }, returns: { caught: !either [ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, ERR_FUNCTION_FAILED] }, recorded: { tell.call: [] } }
      - { invoke: toHolder, inputs: { text: Hi, values: {} }, returns: { text: Hi, context: null, lang: und, computed: true } }

  - id: inherited-parameters-unbound
    title: Written values that lack a name are refused there when the call is bound
    clauses: [contract.texts.argument-values, contract.texts.argument-values-timing, texts.values.when-checked]
    control: inherited-parameters
    edit: { heir.yaml: { inputs.values: "{'b': 1}" } }
    steps:
      - { check: heir.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: own.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
