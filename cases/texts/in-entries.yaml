# A French library's template has a Polish catalog, functions and a provider as its entries. The application is English.
format: 1
files:
  words.yaml: |
    { kind: Telo.Library, metadata: { name: Words }, exports: { kinds: [Catalog, Label, Say, Asker], resources: [say] } }
    ---
    { kind: Telo.Definition, metadata: { name: Catalog }, capability: Telo.Provider, schema: { $ref: "telo://manifest#/$defs/TextCatalog" }, controllers: [probe:Constant] }
    ---
    { kind: Telo.Definition, metadata: { name: Label }, capability: Telo.Provider, schema: { type: object, properties: { value: { $ref: "telo://manifest#/$defs/Text" } } }, controllers: [probe:Constant] }
    ---
    kind: Telo.Definition
    metadata: { name: Say }
    capability: Telo.Callable
    schema: { type: object, properties: { motto: { $ref: "telo://manifest#/$defs/Text" }, source: { x-telo-ref: { kind: Self.Label, use: dependency } } } }
    params:
      - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
      - { name: values, optional: true, schema: { type: object, x-telo-text-values-for: /text } }
    returns: { schema: { type: object, additionalProperties: true } }
    controllers: [probe:Function]
    ---
    { kind: Self.Say, metadata: { name: say } }
    ---
    { kind: Telo.Abstract, metadata: { name: Maker }, capability: Telo.Callable, params: [], returns: { schema: { type: object } } }
    ---
    kind: Telo.Definition
    metadata: { name: Asker }
    capability: Telo.Invocable
    schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Maker, use: dependency } } } }
    controllers: [probe:Hold]
  pages.yaml: |
    { kind: Telo.Library, metadata: { name: Pages }, lang: fr, imports: { Words: ./words.yaml }, exports: { kinds: [Page] } }
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema: { type: object }
    resources:
      - { kind: Words.Asker, metadata: { name: ask }, verb: call, target: !ref greet }
      - { kind: Telo.Function, metadata: { name: greet }, params: [], returns: { schema: { type: object } }, body: !cel "Words.say('Bonjour')" }
      - { kind: Words.Label, metadata: { name: label }, value: Ouvrir }
      - { kind: Words.Say, metadata: { name: crier }, motto: Oyez, source: !ref label }
      - kind: Telo.Function
        metadata: { name: fill }
        params:
          - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
          - { name: values, schema: { type: object, x-telo-text-values-for: /text } }
        returns: { schema: { type: string } }
        body: !cel "'filled'"
      - kind: Words.Catalog
        metadata: { name: polish }
        lang: pl
        texts: [{ text: "{$n} pages", translation: { plural: n, cases: { few: "{$n} strony", other: "{$n} stron" } } }]
    invoke: !ref ask
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Pages: ./pages.yaml } }
    ---
    { kind: Pages.Page, metadata: { name: page } }
cases:
  - id: sound
    title: A function's call, a native function's field and its sibling's text are in the library's language, and a catalog in its own
    clauses: [texts.record.template-literal, texts.record.function-data, contract.texts.native-record, texts.catalog.messages-judged]
    steps:
      - check: pages.yaml
      - start: telo.yaml
        recorded:
          crier.create: !has
            - motto: { text: Oyez, context: null, lang: fr, computed: false }
              source: { value: { text: Ouvrir, context: null, lang: fr, computed: false } }
      - { invoke: page, returns: !some { text: { text: Bonjour, context: null, lang: fr, computed: false } } }

  - id: faults-in-catalogs
    title: The checker judges the messages of each catalog that is an entry
    clauses: [texts.catalog.messages-judged, texts.catalog.placeholder-known]
    control: sound
    edit:
      pages.yaml:
        "invoke: !ref ask": |2-
            - { kind: Words.Catalog, metadata: { name: broken }, lang: de, texts: [{ text: Ouvrir, translation: "{Öffnen" }] }
            - { kind: Words.Catalog, metadata: { name: spare }, lang: cs, texts: [{ text: Ouvrir, translation: "Otevřít {$file}" }] }
            - { kind: Words.Catalog, metadata: { name: counted }, lang: ja, texts: [{ text: "{$n} pages", translation: { plural: n, cases: { one: "{$n}", other: "{$n}" } } }] }
          invoke: !ref ask
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID, MESSAGE_PLACEHOLDER_UNKNOWN, MESSAGE_PLURAL_CATEGORY_INVALID] }

  - id: catalog-at-creation
    title: The runtime judges such a catalog in its own language, though nothing holds it
    clauses: [texts.catalog.messages-judged, texts.twin.dependency]
    control: sound
    edit: { pages.yaml: { "lang: pl": "lang: ja", "few:": "one:" } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: faults-in-functions
    title: The checker judges the texts that a function entry passes, its pairing, and the text of a native one
    clauses: [texts.parameter.written-at-call, texts.values.every-name-bound, texts.values.string-or-number, texts.values.pairing-valid, texts.message.pattern-profile, texts.message.plural-categories]
    control: sound
    edit:
      pages.yaml:
        "for: /text": "for: /title"
        "motto: Oyez": 'motto: "{Oyez"'
        "invoke: !ref ask": |2-
            - { kind: Telo.Function, metadata: { name: joined }, params: [], returns: { schema: { type: object } }, body: !cel "Words.say('Bon' + 'soir')" }
            - { kind: Telo.Function, metadata: { name: lacking }, params: [], returns: { schema: { type: object } }, body: !cel "Words.say('Salut {$name}')" }
            - { kind: Telo.Function, metadata: { name: listed }, params: [], returns: { schema: { type: object } }, body: !cel "Words.say('Salut {$name}', {'name': true})" }
            - { kind: Words.Label, metadata: { name: counted }, value: { plural: n, cases: { few: Peu, other: Plusieurs } } }
          invoke: !ref ask
    steps:
      - check: pages.yaml
        reports:
          - TEXT_VALUES_FOR_INVALID
          - MESSAGE_SYNTAX_INVALID
          - TEXT_ARGUMENT_COMPUTED
          - MESSAGE_PLACEHOLDER_UNBOUND
          - MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED
          - MESSAGE_PLURAL_CATEGORY_INVALID

  - id: computed-in-a-body
    title: Binding a function entry refuses a computed text in its body
    clauses: [contract.texts.argument-literal, texts.twin.dependency]
    control: sound
    edit: { pages.yaml: { "'Bonjour'": "'Bon' + 'jour'" } }
    steps:
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: shown-by-entries
    title: Each sort of entry shows its texts, and its parameters give theirs a context
    clauses: [texts.warning.text-unused, texts.schema.are-texts, texts.schema.context, texts.warning.context-misplaced]
    append:
      pages.yaml: "{ kind: Self.Page, metadata: { name: own } }"
      telo.yaml: |
        kind: Words.Catalog
        metadata: { name: german }
        lang: de
        texts:
          - { text: Bonjour, translation: Hallo }
          - { text: Ouvrir, translation: Öffnen }
          - { text: Oyez, translation: Hört }
          - { text: Taille, context: paper, translation: Format }
    edit:
      pages.yaml:
        "x-telo-text-values-for: /text } }": "x-telo-text-values-for: /text } }\n      - { name: size, schema: { type: string, title: Taille, x-telo-text-context: paper } }"
        "Words.Catalog": Words.Label
        "    lang: pl\n": ""
        'texts: [{ text: "{$n} pages", translation: { plural: n, cases: { few: "{$n} strony", other: "{$n} stron" } } }]': "value: Ouvrir"
      telo.yaml: { "imports: {": "imports: { Words: ./words.yaml," }
    steps:
      - { check: pages.yaml, omits: [TEXT_CONTEXT_MISPLACED] }
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }
