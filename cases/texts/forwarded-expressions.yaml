# A French library forwards the Polish application's expressions, which stand above a Text, below one or at a Message.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, lang: fr, exports: { kinds: [Panel, Board] } }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        catch: { type: boolean }
        value:
          type: object
          x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
          properties:
            title: { $ref: "telo://manifest#/$defs/Text" }
            hint: { $ref: "telo://manifest#/$defs/Message" }
            items: { type: array, items: { $ref: "telo://manifest#/$defs/Text" } }
    controllers: [probe:Evaluate]
    ---
    kind: Telo.Definition
    metadata: { name: Sign }
    capability: Telo.Invocable
    schema:
      type: object
      properties: { value: { type: object, x-telo-eval: compile, additionalProperties: { $ref: "telo://manifest#/$defs/Text" } } }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Board }
    capability: Telo.Invocable
    schema: { type: object, properties: { early: { type: object, x-telo-eval: compile } } }
    resources: [{ kind: Self.Sign, metadata: { name: sign }, value: !cel self.early }]
    invoke: !ref sign
    ---
    kind: Telo.Definition
    metadata: { name: Panel }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        late:
          type: object
          x-telo-eval: runtime
          x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
    resources: [{ kind: Self.Label, metadata: { name: inner }, catch: true, value: !cel self.late }]
    invoke: !ref inner
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { Ui: ./ui.yaml } }
    ---
    { kind: Ui.Panel, metadata: { name: whole }, late: !cel inputs.parts }
    ---
    { kind: Ui.Board, metadata: { name: board }, early: !cel "{'top': 'Tak'}" }
    ---
    kind: Ui.Panel
    metadata: { name: parts }
    late:
      title: { text: !cel inputs.parts.title, context: menu }
      hint: !cel inputs.parts.hint
      items: !cel inputs.parts.items
cases:
  - id: template
    title: What they produce in a template's entry is made and judged in their writer's language, at creation or in a call
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-judged, texts.record.forwarded, texts.record.computed]
    steps: &steps
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: board, returns: { top: { text: Tak, context: null, lang: pl, computed: true } } }
      - invoke: whole
        inputs: &polish { parts: { title: &few { plural: n, cases: { few: f, other: o } }, hint: *few, items: [*few] } }
        returns: { title: &record { text: *few, context: null, lang: pl, computed: true }, hint: *few, items: [*record] }
      - invoke: parts
        inputs: *polish
        returns: { title: { text: *few, context: menu, lang: pl, computed: true }, hint: *few, items: [*record] }
      - invoke: whole
        inputs: { parts: { hint: { plural: n, cases: { two: t, other: o } } } }
        returns: { caught: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: mapping
    title: So is what they produce through a base mapping
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-judged, texts.record.forwarded, texts.record.computed]
    edit:
      ui.yaml:
        "Board }\ncapability: Telo.Invocable": "Board }\nextends: Self.Sign"
        "resources: [{ kind: Self.Sign, metadata: { name: sign },": "base: {"
        "]\ninvoke: !ref sign": ""
        "Panel }\ncapability: Telo.Invocable": "Panel }\nextends: Self.Label"
        "resources: [{ kind: Self.Label, metadata: { name: inner },": "base: {"
        "]\ninvoke: !ref inner": ""
    steps: *steps
