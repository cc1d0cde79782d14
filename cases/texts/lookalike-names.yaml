# What holds of a field does not hold of one whose name begins alike, or of its namesake elsewhere.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, lang: fr, exports: { kinds: [Card, Page] } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        cell: { type: string, x-telo-eval: accessor }
        cellTitle: { $ref: "telo://manifest#/$defs/Text" }
        pack: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
        packs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
        packsOld: { $ref: "telo://manifest#/$defs/TextCatalog" }
        packsOldCount: { type: integer, x-telo-eval: compile }
        pa: { type: integer, x-telo-eval: compile }
        head: { type: object, properties: { title: { $ref: "telo://manifest#/$defs/Text" }, values: { type: object, x-telo-text-values-for: /title } } }
        title: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { n: { type: integer } } }
        value: { type: object, x-telo-eval: compile, additionalProperties: { $ref: "telo://manifest#/$defs/Text" } }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema: { type: object, properties: { word: { type: string }, words: { type: string, x-telo-eval: compile } } }
    resources:
      - kind: Self.Card
        metadata: { name: card }
        value: { a: !cel "self.word", ab: Oui, a.b: Oui, b: Oui, bc: !cel "self.words", word: Oui }
    invoke: !ref card
  telo.yaml: '{ kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml } }'
cases:
  - id: marks
    title: An accessor, a set, a catalog and a pairing each cover their own field alone
    clauses: [texts.accessor.holds-no-text, texts.set.members, texts.set.mark-valid, texts.catalog.never-computed, texts.declared.annotation-valid]
    append:
      telo.yaml: |
        kind: Ui.Card
        metadata: { name: card }
        cellTitle: Up
        pack: [{ lang: pl, texts: [{ text: Up, translation: x }] }]
        packs: [{ lang: pl, texts: [{ text: Up, translation: y }] }]
        packsOld: { lang: pl, texts: [{ text: Up, translation: z }] }
        packsOldCount: !cel "1 + 1"
        pa: !cel "1 + 1"
        head: { title: "{$a}", values: { a: 1 } }
        title: "{$n}"
    steps:
      - check: ui.yaml
      - check: telo.yaml
      - start: telo.yaml
        recorded: { card.create: !has [!some { cellTitle: { text: Up, context: null, lang: en, computed: false } }] }

  - id: writers
    title: An expression and a forward each decide the record of their own field alone
    clauses: [texts.record.computed, texts.record.forwarded, texts.record.template-literal]
    append:
      telo.yaml: |
        { kind: Ui.Card, metadata: { name: card }, value: { a: !cel "'H' + 'i'", ab: Hi, a.b: Hi, a/b: Hi, b: Hi, bc: !cel "'H' + 'i'" } }
        ---
        { kind: Ui.Page, metadata: { name: page }, word: Hi, words: !cel "'H' + 'i'" }
    steps:
      - start: telo.yaml
      - invoke: card
        returns:
          a: &computed { text: Hi, context: null, lang: en, computed: true }
          ab: &written { text: Hi, context: null, lang: en, computed: false }
          a.b: *written
          a/b: *written
          b: *written
          bc: *computed
      - invoke: page
        returns: { a: *written, ab: &own { text: Oui, context: null, lang: fr, computed: false }, a.b: *own, b: *own, bc: *computed, word: *own }

  - id: member-names
    title: A map of texts is no text and no declaration, although its keys are the names of their members
    clauses: [texts.record.shape]
    append:
      telo.yaml: |
        { kind: Ui.Card, metadata: { name: first }, value: { text: Hi, context: Hi } }
        ---
        { kind: Ui.Card, metadata: { name: second }, value: { plural: Hi, cases: Hi } }
        ---
        { kind: Ui.Card, metadata: { name: third }, value: { text: Hi, context: Hi, lang: Hi, computed: Hi, kind: Hi } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: { text: *written, context: *written } }
      - { invoke: second, returns: { plural: *written, cases: *written } }
      - { invoke: third, returns: { text: *written, context: *written, lang: *written, computed: *written, kind: *written } }

  - id: namesake-kinds
    title: Two kinds of one name each have their own texts
    clauses: [texts.record.shape, texts.declared.unannotated-free]
    append:
      telo.yaml: |
        { kind: Ui.Card, metadata: { name: theirs }, value: { a: Hi } }
        ---
        kind: Telo.Definition
        metadata: { name: Card }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            title: { $ref: "telo://manifest#/$defs/Text" }
            value: { type: object, properties: { a: { type: string }, b: { $ref: "telo://manifest#/$defs/Text" } } }
        controllers: [probe:Constant]
        ---
        { kind: Self.Card, metadata: { name: ours }, title: "{$any}", value: { a: "}", b: Hi, c: "}" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: theirs, returns: { a: *written } }
      - { invoke: ours, returns: { a: "}", b: *written, c: "}" } }
