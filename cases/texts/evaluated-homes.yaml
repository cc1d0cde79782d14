# Each resource evaluates a text and its values from its inputs. The expressions are the Polish library's or the Arabic
# application's, and the controller that evaluates them is of a French kind.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, lang: fr, exports: { kinds: [Label] } }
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
            values: { type: object, x-telo-text-values-for: /title }
            hint: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: {} }
    controllers: [probe:Evaluate]
  pages.yaml: |
    kind: Telo.Library
    metadata: { name: Pages }
    lang: pl
    imports: { Ui: ./ui.yaml }
    exports: { kinds: [Own, Given] }
    ---
    kind: Telo.Definition
    metadata: { name: Own }
    capability: Telo.Invocable
    schema: { type: object }
    resources:
      - kind: Ui.Label
        metadata: { name: label }
        catch: true
        value: { title: !cel "inputs.title", values: !cel "inputs.values", hint: !cel "inputs.hint" }
    invoke: !ref label
    ---
    kind: Telo.Definition
    metadata: { name: Given }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        parts:
          type: object
          additionalProperties: true
          x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
    resources: [{ kind: Ui.Label, metadata: { name: label }, catch: true, value: !cel "self.parts" }]
    invoke: !ref label
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: ar, imports: { Pages: ./pages.yaml } }
    ---
    { kind: Pages.Own, metadata: { name: own } }
    ---
    { kind: Pages.Given, metadata: { name: given }, parts: { title: !cel "inputs.title", values: !cel "inputs.values", hint: !cel "inputs.hint" } }
cases:
  - id: template
    title: What an entry evaluates is judged whole, in the language of the template or of the consumer that wrote the expression
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-judged, contract.texts.evaluated-pairing, texts.declared.when-checked]
    steps: &steps
      - start: telo.yaml
      - invoke: own
        inputs: { title: &few { plural: n, cases: { few: f, other: o } }, values: { n: 1 }, hint: Hi }
        returns: !some { title: { text: *few, context: null, lang: pl, computed: true } }
      - invoke: given
        inputs: &two { title: &pair { plural: n, cases: { two: t, other: o } }, values: { n: 1 }, hint: Hi }
        returns: !some { title: { text: *pair, context: null, lang: ar, computed: true } }
      - { invoke: own, inputs: *two, returns: { caught: ERR_MESSAGE_PLURAL_CATEGORY_INVALID } }
      - { invoke: own, inputs: &syntax { title: Hi, values: {}, hint: "}" }, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }
      - { invoke: given, inputs: *syntax, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }
      - { invoke: own, inputs: &unbound { title: *few, values: {}, hint: Hi }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }
      - { invoke: given, inputs: *unbound, returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }
      - { invoke: own, inputs: &undeclared { title: "{$n}", values: { n: 1 }, hint: "{$n}" }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }
      - { invoke: given, inputs: *undeclared, returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }
      - { invoke: own, inputs: { title: &menu { text: *pair, context: menu }, values: { n: 1 }, hint: Hi }, returns: { caught: ERR_MESSAGE_PLURAL_CATEGORY_INVALID } }
      - { invoke: given, inputs: { title: *menu, values: { n: one }, hint: Hi }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED } }
      - { invoke: given, inputs: { title: *menu, values: {}, hint: Hi }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }
      - { invoke: given, inputs: { title: Hi, values: {}, hint: { text: "{$n}", context: menu } }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }

  - id: mapping
    title: So is what a base mapping's parent evaluates
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-judged, contract.texts.evaluated-pairing, texts.declared.when-checked]
    files:
      pages.yaml: |
        { kind: Telo.Library, metadata: { name: Pages }, lang: pl, imports: { Ui: ./ui.yaml }, exports: { kinds: [Own, Given] } }
        ---
        kind: Telo.Definition
        metadata: { name: Given }
        extends: Ui.Label
        schema:
          type: object
          properties:
            parts:
              type: object
              additionalProperties: true
              x-telo-eval: runtime
              x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
        base: { catch: true, value: !cel "self.parts" }
        ---
        kind: Telo.Definition
        metadata: { name: Own }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Self.Given, metadata: { name: label }, parts: { title: !cel "inputs.title", values: !cel "inputs.values", hint: !cel "inputs.hint" } }
        invoke: !ref label
    steps: *steps

  - id: two-templates
    title: So is what is evaluated two templates down, forwarded part by part, by a kind that inherits its fields
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-judged, contract.texts.evaluated-pairing, texts.declared.when-checked]
    append:
      pages.yaml: |
        { kind: Telo.Definition, metadata: { name: Derived }, extends: Ui.Label, schema: { type: object } }
        ---
        kind: Telo.Definition
        metadata: { name: Inner }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            a: { x-telo-eval: runtime, x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
            b: { x-telo-eval: runtime, x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
            c: { x-telo-eval: runtime, x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
        resources:
          - { kind: Self.Derived, metadata: { name: label }, catch: true, value: { title: !cel "self.a", values: !cel "self.b", hint: !cel "self.c" } }
        invoke: !ref label
    edit:
      pages.yaml:
        "- kind: Ui.Label": "- kind: Self.Derived"
        'Ui.Label, metadata: { name: label }, catch: true, value: !cel "self.parts"': >-
          Self.Inner, metadata: { name: label }, a: !cel "self.parts.title", b: !cel "self.parts.values", c: !cel "self.parts.hint"
    steps: *steps

  - id: inline-and-scoped
    title: So is what an inline declaration or a resource of a scope evaluates, each time that the scope is entered
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-judged, contract.texts.evaluated-pairing, texts.declared.when-checked]
    files:
      pages.yaml: |
        kind: Telo.Library
        metadata: { name: Pages }
        lang: pl
        imports: { Ui: ./ui.yaml, Holding: ./kit/hold.yaml }
        exports: { resources: [scoped] }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        target: label
        with:
          - { kind: Ui.Label, metadata: { name: label }, catch: true, value: { title: !cel "inputs.title", values: !cel "inputs.values", hint: !cel "inputs.hint" } }
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, lang: ar, imports: { Ui: ./ui.yaml, Pages: ./pages.yaml, Holding: ./kit/hold.yaml } }
        ---
        { kind: Holding.Hold, metadata: { name: own }, target: !ref Pages.scoped }
        ---
        kind: Holding.Hold
        metadata: { name: given }
        target: { kind: Ui.Label, catch: true, value: { title: !cel "inputs.title", values: !cel "inputs.values", hint: !cel "inputs.hint" } }
    steps: *steps

  - id: shared-and-included
    title: So is what a shared library's resource evaluates, or one of an included file
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-judged, contract.texts.evaluated-pairing, texts.declared.when-checked]
    files:
      pages.yaml: |
        kind: Telo.Library
        metadata: { name: Pages }
        lang: pl
        lifecycle: shared
        imports: { Ui: ./ui.yaml }
        exports: { resources: [label] }
        ---
        { kind: Ui.Label, metadata: { name: label }, catch: true, value: !cel "inputs" }
      part.yaml: '{ kind: Ui.Label, metadata: { name: given }, catch: true, value: !cel "inputs" }'
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, lang: ar, imports: { Ui: ./ui.yaml, Pages: ./pages.yaml, Holding: ./kit/hold.yaml }, include: [./part.yaml] }
        ---
        { kind: Holding.Hold, metadata: { name: own }, target: !ref Pages.label }
    steps: *steps
