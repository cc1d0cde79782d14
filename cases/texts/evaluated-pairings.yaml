# An evaluation completes a pairing, whichever part of either half it produces, and wherever the other half stands.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, exports: { kinds: [Label] } }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        catch: { type: boolean }
        outer: { type: object, x-telo-eval: compile, x-telo-text-values-for: /value/hint }
        value:
          type: object
          x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
          properties:
            title: { $ref: "telo://manifest#/$defs/Text" }
            values: { type: object, x-telo-text-values-for: /title }
            hint: { $ref: "telo://manifest#/$defs/Text" }
            free: { $ref: "telo://manifest#/$defs/Text" }
            bare: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: {} }
            rows:
              type: object
              additionalProperties:
                type: object
                properties: { title: { $ref: "telo://manifest#/$defs/Text" }, values: { type: object, x-telo-text-values-for: /title } }
    controllers: [probe:Evaluate]
  telo.yaml: '{ kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml } }'
cases:
  - id: part-of-the-text
    title: One produced case, selector or pattern completes a text whose values are written
    clauses: [contract.texts.evaluated-pairing, contract.texts.evaluated-sites]
    append:
      telo.yaml: |
        kind: Ui.Label
        metadata: { name: label }
        catch: true
        value:
          title: { plural: !cel "inputs.by", cases: { one: !cel "inputs.one", other: o } }
          values: { n: 1, who: Ann }
          rows: { first: { title: { text: !interpolate "Hi ${{ inputs.tail }}", context: menu }, values: { a: 1 } } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        inputs: { by: n, one: "{$who}", tail: "{$a}" }
        returns: !some { title: { text: { plural: n, cases: { one: "{$who}", other: o } }, context: null, lang: en, computed: true } }
      - { invoke: label, inputs: { by: n, one: "{$a}", tail: x }, returns: &unbound { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }
      - { invoke: label, inputs: { by: m, one: x, tail: x }, returns: *unbound }
      - { invoke: label, inputs: { by: who, one: x, tail: x }, returns: &unsupported { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED } }
      - { invoke: label, inputs: { by: n, one: x, tail: "{$who}" }, returns: *unbound }

  - id: values-outside
    title: A produced text is judged against values outside the evaluated field, written or computed at creation
    clauses: [contract.texts.evaluated-pairing]
    append:
      telo.yaml: |
        { kind: Ui.Label, metadata: { name: written }, catch: true, outer: { who: Ann }, value: { hint: !cel "inputs.hint" } }
        ---
        { kind: Ui.Label, metadata: { name: computed }, catch: true, outer: !cel "{'who': 'Ann'}", value: !cel "inputs" }
    steps:
      - start: telo.yaml
      - { invoke: written, inputs: { hint: "{$who}" }, returns: &hint { hint: { text: "{$who}", context: null, lang: en, computed: true } } }
      - { invoke: written, inputs: { hint: "{$n}" }, returns: *unbound }
      - { invoke: computed, inputs: { hint: "{$who}" }, returns: *hint }
      - { invoke: computed, inputs: { hint: "{$n}" }, returns: *unbound }
      - { invoke: computed, inputs: { hint: { plural: who, cases: { other: o } } }, returns: *unsupported }

  - id: each-of-a-map
    title: The first, the middle and the last pairing of a map are judged, whatever their keys, against a written text with a context too
    clauses: [contract.texts.evaluated-pairing, contract.texts.evaluated-literal]
    append:
      telo.yaml: |
        kind: Ui.Label
        metadata: { name: label }
        catch: true
        value:
          rows:
            a.b: { title: { text: "{$a}", context: menu }, values: !cel "inputs.first" }
            c/d: { title: !cel "inputs.second", values: { b: !cel "inputs.b" } }
            "0": { title: "{$c}", values: { c: !cel "inputs.c" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        inputs: { first: { a: 0 }, second: "{$b}", b: "", c: 0.0 }
        returns:
          rows:
            a.b: { title: { text: "{$a}", context: menu, lang: en, computed: false }, values: { a: 0 } }
            c/d: { title: { text: "{$b}", context: null, lang: en, computed: true }, values: { b: "" } }
            "0": { title: { text: "{$c}", context: null, lang: en, computed: false }, values: { c: 0 } }
      - { invoke: label, inputs: { first: { b: 0 }, second: "{$b}", b: x, c: x }, returns: *unbound }
      - { invoke: label, inputs: { first: { a: 0 }, second: "{$a}", b: x, c: x }, returns: *unbound }
      - { invoke: label, inputs: { first: { a: 0 }, second: "{$b}", b: false, c: x }, returns: *unsupported }
      - { invoke: label, inputs: { first: { a: 0 }, second: "{$b}", b: x, c: null }, returns: *unsupported }
      - { invoke: label, inputs: { first: { a: [] }, second: "{$b}", b: x, c: x }, returns: *unsupported }

  - id: same-words
    title: Words that one slot, resource or call accepted are judged afresh at another, and a refusal is repeated
    clauses: [contract.texts.evaluated-pairing, contract.texts.evaluated-judged, texts.declared.when-checked, texts.declared.unannotated-free]
    append:
      telo.yaml: |
        { kind: Ui.Label, metadata: { name: free }, catch: true, value: { free: !cel "inputs.text" } }
        ---
        { kind: Ui.Label, metadata: { name: bare }, catch: true, value: { bare: !cel "inputs.text" } }
        ---
        { kind: Ui.Label, metadata: { name: one }, catch: true, value: { title: !cel "inputs.text", values: { a: 1 } } }
        ---
        { kind: Ui.Label, metadata: { name: two }, catch: true, value: { title: !cel "inputs.text", values: { b: 1 } } }
    steps:
      - start: telo.yaml
      - { invoke: free, inputs: &a { text: "{$a}" }, returns: &free { free: &record { text: "{$a}", context: null, lang: en, computed: true } } }
      - { invoke: one, inputs: *a, returns: { title: *record, values: { a: 1 } } }
      - { invoke: bare, inputs: *a, returns: *unbound }
      - { invoke: two, inputs: *a, returns: *unbound }
      - { invoke: bare, inputs: *a, returns: *unbound }
      - { invoke: two, inputs: *a, returns: *unbound }
      - { invoke: free, inputs: { text: { text: "{$a}", context: menu } }, returns: { free: !some { context: menu } } }
      - { invoke: free, inputs: *a, returns: *free }
      - { invoke: free, inputs: { text: "" }, returns: { free: { text: "", context: null, lang: en, computed: true } } }
      - { invoke: free, inputs: { text: "{" }, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }
      - { invoke: free, inputs: { text: "{" }, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }
