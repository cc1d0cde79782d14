# Two modules write the same address, call or expression, and each means it by its own imports and in its own language.
format: 1
files:
  telo.yaml: "{ kind: Telo.Application, metadata: { name: App }, imports: { Polish: ./polish.yaml, Site: ./site.yaml } }"
  polish.yaml: "{ kind: Telo.Library, metadata: { name: Polish }, lang: pl, imports: { Lib: ./lib.yaml } }\n"
  site.yaml: "{ kind: Telo.Library, metadata: { name: Site }, lang: cs, imports: { Polish: ./polish.yaml, Lib: ./lib.yaml } }\n"
cases:
  - id: shapes-behind-an-alias
    title: A field is a text when the alias of the module that declares the field leads to the fragment
    clauses: [texts.record.shape, texts.record.writer-language]
    files:
      texts.yaml: |
        { kind: Telo.Library, metadata: { name: Texts }, lang: fr, exports: { resources: [Label] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Label }, schema: { type: object, properties: { word: { $ref: "telo://manifest#/$defs/Text" } } } }
      strings.yaml: |
        { kind: Telo.Library, metadata: { name: Strings }, exports: { resources: [Label] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Label }, schema: { type: object, properties: { word: { type: string } } } }
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, lang: ja, imports: { Types: ./texts.yaml }, exports: { kinds: [Sign] } }
        ---
        kind: Telo.Definition
        metadata: { name: Sign }
        capability: Telo.Invocable
        schema: { type: object, properties: { front: { $ref: "telo://Types/Label" } } }
        controllers: [probe:Echo]
    append:
      site.yaml: |
        { kind: Telo.Definition, metadata: { name: Board }, extends: Lib.Sign, schema: { type: object, properties: { back: { $ref: "telo://Types/Label" } } } }
        ---
        { kind: Lib.Sign, metadata: { name: sign }, front: { word: Stop } }
        ---
        { kind: Self.Board, metadata: { name: board }, front: { word: Vchod }, back: { word: "a {" } }
    edit: { site.yaml: { "imports: {": "imports: { Types: ./strings.yaml," } }
    steps:
      - start: telo.yaml
        recorded:
          sign.create: !has [!some { front: { word: { text: Stop, context: null, lang: cs, computed: false } } }]
          board.create: !has [!some { front: { word: { text: Vchod, context: null, lang: cs, computed: false } }, back: { word: "a {" } }]

  - id: inherited-field-must-parse
    title: The inherited field is judged as a text, though the writer's alias leads to a string
    clauses: [texts.message.pattern-profile, texts.twin.dependency]
    control: shapes-behind-an-alias
    edit: { site.yaml: { Vchod: '"b {"' } }
    steps:
      - { check: site.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: one-call-in-two-modules
    title: Two modules write one call to a shared library's function, and each record has its caller's language
    clauses: [contract.texts.native-record, contract.texts.argument-judged]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, lang: ar, lifecycle: shared, exports: { kinds: [Note], resources: [say] } }
        ---
        kind: Telo.Definition
        metadata: { name: Say }
        capability: Telo.Callable
        deterministic: true
        schema: { type: object, properties: { pick: { type: string } } }
        params: [{ name: words, schema: { $ref: "telo://manifest#/$defs/Text" } }]
        returns: { schema: { anyOf: [{}] } }
        controllers: [probe:Function]
        ---
        { kind: Self.Say, metadata: { name: say }, pick: words }
        ---
        { kind: Telo.Definition, metadata: { name: Note }, capability: Telo.Invocable, schema: { type: object, properties: { value: { x-telo-eval: compile } } }, controllers: [probe:Constant] }
    append:
      polish.yaml: |
        { kind: Lib.Note, metadata: { name: first }, value: !cel "Lib.say({'plural': 'n', 'cases': {'few': 'some', 'other': 'any'}})" }
      site.yaml: |
        { kind: Lib.Note, metadata: { name: second }, value: !cel "Lib.say({'plural': 'n', 'cases': {'few': 'some', 'other': 'any'}})" }
    steps:
      - start: telo.yaml
        recorded: { first.create: !has [!some { value: !some { lang: pl } }], second.create: !has [!some { value: !some { lang: cs } }] }

  - id: call-judged-again
    title: The call is judged again in the later module, whose language lacks the category
    clauses: [contract.texts.argument-judged]
    control: one-call-in-two-modules
    edit: { site.yaml: { "lang: cs": "lang: en" } }
    steps:
      - { check: site.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: one-expression-in-two-modules
    title: Two modules write one expression in a field that is evaluated per call, and each result has its writer's language
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-judged]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, lang: ar, exports: { kinds: [Note] } }
        ---
        kind: Telo.Definition
        metadata: { name: Note }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            catch: { type: boolean }
            value: { $ref: "telo://manifest#/$defs/Text", x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
        controllers: [probe:Evaluate]
      polish.yaml: |
        { kind: Telo.Library, metadata: { name: Polish }, lang: pl, imports: { Lib: ./lib.yaml }, exports: { resources: [note] } }
        ---
        { kind: Lib.Note, metadata: { name: note }, catch: true, value: !cel "inputs.words" }
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Holding: ./kit/hold.yaml, Polish: ./polish.yaml, Lib: ./lib.yaml } }
        ---
        { kind: Lib.Note, metadata: { name: note }, catch: true, value: !cel "inputs.words" }
        ---
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref Polish.note }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: &few { words: { plural: n, cases: { few: some, other: any } } }, returns: &polish !some { lang: pl, computed: true } }
      - { invoke: note, inputs: *few, returns: { caught: ERR_MESSAGE_PLURAL_CATEGORY_INVALID } }
      - { invoke: note, inputs: { words: Open }, returns: !some { lang: en, computed: true } }
      - { invoke: caller, inputs: *few, returns: *polish }

  - id: sets-behind-an-alias
    title: An imported set gathers through its own module's names and aliases, and not through those of the set that holds it
    clauses: [texts.set.members, texts.set.translated-once]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, exports: { kinds: [Catalog, Set] } }
        ---
        { kind: Telo.Definition, metadata: { name: Catalog }, capability: Telo.Provider, controllers: [probe:Constant], schema: { $ref: "telo://manifest#/$defs/TextCatalog" } }
        ---
        kind: Telo.Definition
        metadata: { name: Set }
        capability: Telo.Provider
        controllers: [probe:Constant]
        schema: { type: object, properties: { of: { type: array, x-telo-text-catalog-set: true, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } } } }
      far.yaml: |
        { kind: Telo.Library, metadata: { name: Far }, imports: { Lib: ./lib.yaml }, exports: { resources: [pack] } }
        ---
        { kind: Lib.Catalog, metadata: { name: pack }, lang: de, texts: [{ text: Open, translation: Auf }] }
      near.yaml: |
        { kind: Telo.Library, metadata: { name: Near }, imports: { Lib: ./lib.yaml }, exports: { resources: [pack] } }
        ---
        { kind: Lib.Catalog, metadata: { name: pack }, lang: de, texts: [{ text: Save, translation: Sichern }] }
    append:
      polish.yaml: |
        { kind: Lib.Catalog, metadata: { name: base }, lang: de, texts: [{ text: Close, translation: Zu }] }
        ---
        { kind: Lib.Set, metadata: { name: inner }, of: [!ref base, !ref Packs.pack] }
      site.yaml: |
        { kind: Lib.Catalog, metadata: { name: base }, lang: de, texts: [{ text: Save, translation: Speichern }] }
        ---
        { kind: Lib.Set, metadata: { name: outer }, of: [!ref Polish.inner, !ref Packs.pack] }
    edit:
      polish.yaml: { "imports: {": "exports: { resources: [inner] }, imports: { Packs: ./far.yaml," }
      site.yaml: { "imports: {": "imports: { Packs: ./near.yaml," }
    steps:
      - { check: site.yaml, omits: [MESSAGE_ENTRY_DUPLICATE] }
      - start: telo.yaml

  - id: references-spelt-alike
    title: Two references that are spelt alike bring in two members, which may not translate one text
    clauses: [texts.set.members, texts.set.translated-once, texts.set.reached-twice]
    control: sets-behind-an-alias
    edit: { near.yaml: { "text: Save": "text: Open" } }
    steps:
      - { check: site.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
