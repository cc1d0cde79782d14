format: 1
files:
  pages.yaml: |
    kind: Telo.Library
    metadata: { name: Pages }
    lang: en
    exports: { resources: [label] }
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
            extra: { type: string, x-telo-eval: accessor }
            values:
              type: object
              x-telo-text-values-for: /title
              additionalProperties: { x-telo-eval: accessor }
              x-telo-context:
                type: object
                properties:
                  row: { type: object, properties: { size: { type: integer }, name: { type: string }, open: { type: boolean } } }
                  cell: { type: object, properties: { box: { type: object, properties: { width: { type: number }, unit: { type: string } } } } }
    controllers: [probe:Constant]
    ---
    kind: Self.Label
    metadata: { name: label }
    value:
      title: { plural: n, cases: { one: "{$who}", other: o } }
      values: { who: Ann, n: !cel "row.size" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Pages: ./pages.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: page }, target: !ref Pages.label }
cases:
  - id: bindings
    title: A literal arrives as its value and a chain as its root and path
    clauses: [texts.accessor.bindings, contract.texts.accessor-bindings]
    steps:
      - check: telo.yaml
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: !some { values: { who: { value: Ann }, n: { root: row, path: !any "" } } } }

  - id: path-is-a-list
    title: A chain's path is the list of its names
    clauses: [texts.accessor.path-is-a-list]
    steps:
      - start: telo.yaml
      - { invoke: page, returns: !some { values: !some { n: { root: row, path: [size] } } } }

  - id: literal-selector
    title: A literal number is a selector although it arrives wrapped
    clauses: [texts.accessor.bindings, contract.texts.accessor-bindings]
    edit: { pages.yaml: { '{ who: Ann, n: !cel "row.size" }': '{ who: !cel "row.name", n: 2 }' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: !some { values: { who: { root: row, path: !any "" }, n: { value: 2 } } } }

  - id: name-missing
    title: A name with no accessor is unbound
    clauses: [texts.accessor.bindings, contract.texts.accessor-bindings]
    control: bindings
    edit: { pages.yaml: { 'who: Ann, ': '' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: literal-is-a-boolean
    title: A literal is judged as the value that it is
    clauses: [texts.accessor.bindings, contract.texts.accessor-bindings]
    control: bindings
    edit: { pages.yaml: { 'who: Ann': 'who: true' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: literal-selector-is-a-string
    title: A literal selector is a number
    clauses: [texts.accessor.bindings, contract.texts.accessor-bindings]
    control: literal-selector
    edit: { pages.yaml: { 'n: 2': 'n: two' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: literal-shaped-like-a-binding
    title: A literal map is not taken for a binding
    clauses: [texts.accessor.bindings, contract.texts.accessor-bindings]
    control: bindings
    edit: { pages.yaml: { 'who: Ann': 'who: { value: Ann }' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: chain-selector-is-a-string
    title: The checker judges a chain by its type, and the runtime only as a key that is present
    clauses: [texts.accessor.bindings, contract.texts.accessor-bindings]
    control: bindings
    edit: { pages.yaml: { row.size: row.name } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: chain-is-a-boolean
    title: A chain to a boolean is neither a string nor a number
    clauses: [texts.accessor.bindings]
    control: literal-selector
    edit: { pages.yaml: { row.name: row.open } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }

  - id: longer-chain
    title: A longer chain to a double is a selector, and the literals zero and empty are values
    clauses: [texts.accessor.bindings, contract.texts.accessor-bindings]
    edit: { pages.yaml: { 'who: Ann': 'who: "", m: 0', 'other: o': 'other: "{$m}"', row.size: cell.box.width } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: !some { values: { who: { value: "" }, m: { value: 0 }, n: { root: cell, path: !any "" } } } }

  - id: longer-chain-is-a-string
    title: It has the type of its last name
    clauses: [texts.accessor.bindings]
    control: longer-chain
    edit: { pages.yaml: { cell.box.width: cell.box.unit } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }

  - id: chain-is-an-object
    title: A chain to an object is neither a string nor a number
    clauses: [texts.accessor.bindings]
    control: literal-selector
    edit: { pages.yaml: { row.name: cell.box } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }

  - id: text-evaluated
    title: A text that the controller evaluates is judged against the bindings beside it
    clauses: [contract.texts.accessor-bindings, contract.texts.evaluated-pairing]
    files:
      pages.yaml: |
        kind: Telo.Library
        metadata: { name: Pages }
        lang: en
        exports: { resources: [label] }
        ---
        kind: Telo.Definition
        metadata: { name: Label }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            catch: { type: boolean }
            value:
              $ref: "telo://manifest#/$defs/Text"
              x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
            values:
              type: object
              x-telo-text-values-for: /value
              additionalProperties: { x-telo-eval: accessor }
              x-telo-context: { type: object, properties: { row: { type: object, properties: { size: { type: integer } } } } }
        controllers: [probe:Evaluate]
        ---
        kind: Self.Label
        metadata: { name: label }
        catch: true
        value: !cel "inputs.text"
        values: { who: Ann, m: 2, n: !cel "row.size" }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        inputs: { text: { plural: n, cases: { other: { plural: m, cases: { other: "{$who}" } } } } }
        returns: !some { computed: true }
      - { invoke: page, inputs: { text: "{$whom}" }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }
      - invoke: page
        inputs: { text: { plural: who, cases: { other: o } } }
        returns: { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: text-at-accessor
    title: A kind with a Text at an accessor field is refused, although no resource writes it
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: bindings
    edit:
      pages.yaml:
        '{ type: string, x-telo-eval: accessor }': '{ $ref: "telo://manifest#/$defs/Text", x-telo-eval: accessor }'
    steps:
      - { check: pages.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: telo.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: text-beneath-accessor
    title: A Text in a list beneath an accessor field is refused
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: bindings
    edit:
      pages.yaml:
        '{ type: string, x-telo-eval: accessor }': '{ type: array, x-telo-eval: accessor, items: { $ref: "telo://manifest#/$defs/Text" } }'
    steps:
      - { check: pages.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: telo.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: text-in-union-at-accessor
    title: A Text branch at an accessor field is refused
    clauses: [texts.accessor.holds-no-text]
    control: bindings
    edit:
      pages.yaml:
        '{ type: string, x-telo-eval: accessor }': '{ x-telo-eval: accessor, anyOf: [{ type: integer }, { $ref: "telo://manifest#/$defs/Text" }] }'
    steps:
      - { check: pages.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: telo.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: text-through-definition
    title: A Text that an accessor field reaches through a definition is refused
    clauses: [texts.accessor.holds-no-text]
    control: bindings
    edit:
      pages.yaml:
        '{ type: string, x-telo-eval: accessor }': '{ $ref: "#/$defs/Caption", x-telo-eval: accessor }'
        'schema:': "schema:\n  $defs: { Caption: { $ref: \"telo://manifest#/$defs/Text\" } }"
    steps:
      - { check: pages.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: telo.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: unused-kind
    title: A kind may have accessors in a list and a map, beside a text
    clauses: [texts.accessor.holds-no-text]
    append:
      pages.yaml: |
        kind: Telo.Definition
        metadata: { name: Table }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            heading: { $ref: "telo://manifest#/$defs/Text" }
            key: { x-telo-eval: accessor }
            list: { type: array, items: { x-telo-eval: accessor, title: A } }
            map: { type: object, additionalProperties: { x-telo-eval: accessor, title: B } }
        controllers: [probe:Echo]
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: text-far-beneath-an-item
    title: Registration refuses a Text far beneath an item's accessor, although no resource is of the kind
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: unused-kind
    edit:
      pages.yaml:
        'title: A': 'type: object, properties: { inner: { type: object, properties: { label: { $ref: "telo://manifest#/$defs/Text" } } } }'
    steps:
      - { check: pages.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: telo.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: texts-in-a-map-of-maps
    title: It refuses a map of texts at the accessors of a map
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: unused-kind
    edit:
      pages.yaml:
        'title: B': 'type: object, additionalProperties: { $ref: "telo://manifest#/$defs/Text" }'
    steps:
      - { check: pages.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: telo.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: unused-kind-with-a-branch
    title: A kind may have an accessor in a branch
    clauses: [texts.accessor.holds-no-text, contract.base.eval-reach]
    from: unused-kind
    edit:
      pages.yaml:
        'key: { x-telo-eval: accessor }': 'either: { anyOf: [{ type: integer }, { type: object, properties: { cell: { x-telo-eval: accessor, title: C } } }] }'
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: accessor-in-a-branch
    title: Registration refuses a Text at an accessor inside a branch
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused, contract.base.eval-reach]
    control: unused-kind-with-a-branch
    edit: { pages.yaml: { 'title: C': '$ref: "telo://manifest#/$defs/Text"' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: telo.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: in-an-abstract
    title: An abstract may declare an accessor for the kinds that extend it
    clauses: [texts.accessor.holds-no-text]
    append:
      pages.yaml: |
        kind: Telo.Abstract
        metadata: { name: Parent }
        capability: Telo.Invocable
        schema: { type: object, properties: { cell: { title: A, x-telo-eval: accessor } } }
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        capability: Telo.Invocable
        extends: Self.Parent
        schema: { type: object }
        controllers: [probe:Echo]
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: text-in-an-abstract
    title: It may not type that field as a Text
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: in-an-abstract
    edit: { pages.yaml: { 'title: A': '$ref: "telo://manifest#/$defs/Text"' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: telo.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: text-at-accessor-in-dependency
    title: The importer's check reports the kind at the import
    clauses: [texts.twin.kind-defect-at-import]
    control: bindings
    edit:
      pages.yaml:
        '{ type: string, x-telo-eval: accessor }': '{ $ref: "telo://manifest#/$defs/Text", x-telo-eval: accessor }'
    steps:
      - { check: telo.yaml, reports: [{ code: TEXT_SLOT_ACCESSOR, file: telo.yaml, path: imports.Pages }] }
