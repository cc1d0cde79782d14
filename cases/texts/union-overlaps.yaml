# `page` evaluates to its inputs.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    controllers: [probe:Evaluate]
    schema:
      type: object
      properties:
        value:
          x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
          properties:
            word: { anyOf: [{ x-telo-ref: { kind: Self.Page, use: dependency } }, { type: string }, { $ref: "telo://manifest#/$defs/Text" }] }
            box: { anyOf: [{ type: object }, { properties: { label: { $ref: "telo://manifest#/$defs/Text" } } }] }
            pair: { anyOf: [{ x-telo-ref: { kind: Self.Page, use: dependency } }, { $ref: "telo://manifest#/$defs/Text" }, { type: integer }, { required: [id], properties: { label: { $ref: "telo://manifest#/$defs/Text" } } }] }
            plain: { properties: { kind: { $ref: "telo://manifest#/$defs/Text" } } }
            label: { $ref: "telo://manifest#/$defs/Text" }
            values: { type: object, x-telo-text-values-for: /label }
            note: { $ref: "telo://manifest#/$defs/Message" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Page
    metadata: { name: page }
    value: !cel "inputs"
cases:
  - id: sound
    title: A value that a Text branch admits is a text, whichever other branch admits it too
    clauses: [texts.union.overlap]
    steps:
      - start: telo.yaml
      - invoke: page
        inputs: { word: Hi, box: { label: Hi }, plain: { kind: Hi }, label: "{$n}", values: !map [[1, true], [n, 2]] }
        returns: !some { word: &hi !some { text: Hi }, box: { label: *hi }, plain: { kind: *hi } }
      - { invoke: page, inputs: { pair: { text: "{", context: verb, more: 1 } }, returns: { pair: { text: "{", context: verb, more: 1 } } }

  - id: malformed-selection
    title: A selection that fits no branch is judged as a text
    clauses: [texts.union.overlap]
    control: sound
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { pair: { plural: n, cases: { one: a } } }, fails: { code: any, cause: ERR_MESSAGE_SYNTAX_INVALID } }

  - id: malformed-context
    title: So is a text with a context
    clauses: [texts.union.overlap]
    control: sound
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { pair: { text: a, context: "" } }, fails: { code: any, cause: ERR_MESSAGE_SYNTAX_INVALID } }

  - id: other-misfit
    title: Any other misfit is judged by the branch that holds a text
    clauses: [texts.union.overlap]
    control: sound
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { pair: { label: "{" } }, fails: { code: any, cause: ERR_MESSAGE_SYNTAX_INVALID } }

  - id: map-lacks-a-name
    title: Values in a map with keys of several types are read by name
    clauses: [texts.union.overlap]
    control: sound
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { label: "{$n}", values: !map [[1, one], [m, 2]] }, fails: { code: any, cause: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }

  - id: message-with-a-context
    title: An evaluated Message takes no context
    clauses: [texts.union.overlap]
    control: sound
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { note: { text: a, context: verb } }, fails: { code: any, cause: ERR_MESSAGE_SYNTAX_INVALID } }

  - id: member-called-kind
    title: Where no reference may stand, a produced member called kind is a text like any other
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-judged]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, exports: { kinds: [Page] } }
        ---
        kind: Telo.Definition
        metadata: { name: Page }
        capability: Telo.Invocable
        controllers: [probe:Evaluate]
        schema:
          type: object
          properties:
            value:
              type: object
              x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
              properties:
                plain: { type: object, properties: { kind: { $ref: "telo://manifest#/$defs/Text" } } }
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { plain: { kind: Hi } }, returns: { plain: { kind: { text: Hi, context: null, lang: und, computed: true } } } }
