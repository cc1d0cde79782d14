# A resource that a reload rebuilds has its texts settled again.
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
        value:
          type: object
          x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
          properties:
            title: { $ref: "telo://manifest#/$defs/Text" }
            hint: { $ref: "telo://manifest#/$defs/Text" }
            values: { type: object, x-telo-text-values-for: /hint }
    controllers: [probe:Evaluate]
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml } }
    ---
    { kind: Ui.Label, metadata: { name: label }, catch: true, value: { title: Hi, hint: "{$a}", values: !cel "inputs" } }
cases:
  - id: settled-again
    title: After a reload, a literal that became an expression is computed, and values answer to the new text
    clauses: [texts.record.computed, contract.texts.evaluated-sites, contract.texts.evaluated-pairing]
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { a: 1 }, returns: !some { title: { text: Hi, context: null, lang: en, computed: false } } }
      - reload: { edit: { telo.yaml: { Hi: "!cel \"'H' + 'i'\"", $a: $b } } }
      - { invoke: label, inputs: { a: 1 }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }
      - invoke: label
        inputs: { b: 1 }
        returns:
          title: { text: Hi, context: null, lang: en, computed: true }
          hint: { text: "{$b}", context: null, lang: en, computed: false }
          values: { b: 1 }
      - reload: { edit: { telo.yaml: { "!cel \"'H' + 'i'\"": "{ text: Hi, context: menu }" } } }
      - { invoke: label, inputs: { b: 1 }, returns: !some { title: { text: Hi, context: menu, lang: en, computed: false } } }
      - reload: { edit: { telo.yaml: { menu: form } } }
      - { invoke: label, inputs: { b: 1 }, returns: !some { title: { text: Hi, context: form, lang: en, computed: false } } }
