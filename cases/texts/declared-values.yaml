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
          $ref: "telo://manifest#/$defs/Text"
          x-telo-eval: compile
          x-telo-text-values: { limit: { type: integer }, field: { type: string } }
    controllers: [probe:Constant]
    ---
    kind: Self.Label
    metadata: { name: label }
    value: "{$field} needs {$limit}"
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Pages: ./pages.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: page }, target: !ref Pages.label }
cases:
  - id: declared-names
    title: A text reads the names that its slot declares
    clauses: [texts.declared.only-those-names, texts.declared.annotation-valid]
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: "{$field} needs {$limit}", context: null, lang: en, computed: false } }

  - id: reads-fewer
    title: A text need not read every declared name
    clauses: [texts.declared.only-those-names]
    edit: { pages.yaml: { '"{$field} needs {$limit}"': Too short } }
    steps:
      - check: telo.yaml
      - check: pages.yaml
      - start: telo.yaml

  - id: undeclared-name
    title: A name that the slot does not declare is refused
    clauses: [texts.declared.only-those-names, texts.declared.when-checked, texts.twin.dependency]
    control: declared-names
    edit: { pages.yaml: { '{$field}': '{$who}' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: none-declared
    title: An empty declaration admits plain words
    clauses: [texts.declared.only-those-names]
    from: reads-fewer
    edit:
      pages.yaml:
        'x-telo-text-values: { limit: { type: integer }, field: { type: string } }': 'x-telo-text-values: {}'
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: none-declared-and-one-read
    title: An empty declaration admits no placeholder
    clauses: [texts.declared.only-those-names]
    control: none-declared
    edit: { pages.yaml: { Too short: '"Too {$short}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: selects-over-integer
    title: A text selects over a declared integer
    clauses: [texts.declared.selector-is-number]
    edit: { pages.yaml: { '"{$field} needs {$limit}"': '{ plural: limit, cases: { one: "{$field}", other: o } }' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: selects-over-number
    title: A text selects over a declared number
    clauses: [texts.declared.selector-is-number, texts.declared.annotation-valid]
    from: selects-over-integer
    edit: { pages.yaml: { 'type: integer': 'type: number' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: selects-over-string
    title: A text cannot select over a declared string
    clauses: [texts.declared.selector-is-number]
    control: selects-over-integer
    edit: { pages.yaml: { 'plural: limit': 'plural: field' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: selects-over-undeclared
    title: An undeclared selector is unbound
    clauses: [texts.declared.only-those-names]
    control: selects-over-integer
    edit: { pages.yaml: { 'plural: limit': 'plural: n' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: undeclared-in-exact-case
    title: A name is held to the declaration although only an exact case reads it
    clauses: [texts.declared.only-those-names]
    control: selects-over-integer
    edit: { pages.yaml: { 'other: o': '"=0": "{$who}", other: o' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: message-slot
    title: The annotation may stand on a Message
    clauses: [texts.declared.annotation-valid]
    edit: { pages.yaml: { defs/Text: defs/Message } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: "{$field} needs {$limit}" }

  - id: message-reads-undeclared
    title: A Message is held to its declaration
    clauses: [texts.declared.only-those-names]
    control: message-slot
    edit: { pages.yaml: { '{$field}': '{$who}' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: computed
    title: A computed text may read the declared names
    clauses: [texts.declared.when-checked]
    edit:
      pages.yaml:
        '"{$field} needs {$limit}"': '!cel "variables.words"'
        'exports:': "variables: { words: { type: string, default: \"Under {$limit}\" } }\nexports:"
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: computed-reads-undeclared
    title: A computed text is held to the declaration at creation
    clauses: [texts.declared.when-checked, texts.declared.only-those-names, texts.twin.computed]
    control: computed
    edit: { pages.yaml: { '{$limit}': '{$least}' } }
    steps:
      - check: pages.yaml
      - { start: telo.yaml, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: forwarded
    title: A mapping forwards a text into a slot that declares its values
    clauses: [texts.declared.only-those-names, texts.record.forwarded]
    append:
      pages.yaml: |
        kind: Telo.Definition
        metadata: { name: Hint }
        extends: Self.Label
        schema: { type: object, properties: { words: { $ref: "telo://manifest#/$defs/Text" } } }
        base: { value: !cel "self.words" }
        ---
        { kind: Self.Hint, metadata: { name: hint }, words: "Under {$limit}" }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: forwarded-reads-undeclared
    title: The forwarded text is held to that declaration
    clauses: [texts.declared.only-those-names, texts.record.forwarded]
    control: forwarded
    edit: { pages.yaml: { 'Under {$limit}': 'Under {$least}' } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: evaluated
    title: A text that the controller evaluates may read the declared names
    clauses: [texts.declared.when-checked]
    edit:
      pages.yaml:
        'x-telo-eval: compile': 'x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }'
        'probe:Constant': 'probe:Evaluate'
        'value: "{$field} needs {$limit}"': "catch: true\nvalue: !cel \"inputs.text\""
        '  properties:': "  properties:\n    catch: { type: boolean }"
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        inputs: { text: "{$limit}" }
        returns: { text: "{$limit}", context: null, lang: en, computed: true }

  - id: evaluated-reads-undeclared
    title: It is held to the declaration when it is produced
    clauses: [texts.declared.when-checked, texts.declared.only-those-names]
    control: evaluated
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { text: "{$least}" }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }

  - id: evaluated-selects-over-string
    title: A produced text cannot select over a declared string
    clauses: [texts.declared.when-checked, texts.declared.selector-is-number]
    control: evaluated
    steps:
      - start: telo.yaml
      - invoke: page
        inputs: { text: { plural: field, cases: { other: o } } }
        returns: { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: evaluated-below-the-slot
    title: What is produced inside a written text is held to the declaration too
    clauses: [texts.declared.when-checked, contract.texts.evaluated-sites]
    control: evaluated
    edit: { pages.yaml: { '!cel "inputs.text"': '{ text: !cel "inputs.text", context: menu }' } }
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { text: "{$limit}" }, returns: !some { context: menu } }
      - { invoke: page, inputs: { text: "{$least}" }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }

  - id: on-a-string
    title: The annotation does not stand on a plain string
    clauses: [texts.declared.annotation-valid]
    control: declared-names
    edit: { pages.yaml: { '$ref: "telo://manifest#/$defs/Text"': 'type: string' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: on-a-list-of-texts
    title: The annotation stands on the text, not on a list of texts
    clauses: [texts.declared.annotation-valid]
    control: declared-names
    edit:
      pages.yaml:
        '$ref: "telo://manifest#/$defs/Text"': "type: array\n      items: { $ref: \"telo://manifest#/$defs/Text\" }"
        '"{$field} needs {$limit}"': '[Hello]'
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: boolean-value
    title: A declared value is not a boolean
    clauses: [texts.declared.annotation-valid]
    control: reads-fewer
    edit: { pages.yaml: { 'type: string': 'type: boolean' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: sometimes-a-boolean
    title: A declared value that may be a boolean is refused
    clauses: [texts.declared.annotation-valid]
    control: reads-fewer
    edit: { pages.yaml: { 'type: integer': 'type: [integer, boolean]' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: untyped-value
    title: A declared value must have a type
    clauses: [texts.declared.annotation-valid]
    control: reads-fewer
    edit: { pages.yaml: { '{ type: string }': '{}' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: also-paired
    title: A text with a pairing takes no declaration
    clauses: [texts.declared.annotation-valid]
    control: reads-fewer
    edit:
      pages.yaml: { "    value:\n": "    values: { type: object, x-telo-text-values-for: /value }\n    value:\n" }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_INVALID], also: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: deep-in-an-unused-kind
    title: Declarations may stand on a list's items, a map's values, a branch and a definition
    clauses: [texts.declared.annotation-valid]
    append:
      pages.yaml: |
        kind: Telo.Definition
        metadata: { name: Form }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            list: { type: array, items: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { a: { type: string } } } }
            map: { type: object, additionalProperties: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { b: { type: string } } } }
            either: { anyOf: [{ type: integer }, { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { c: { type: string } } }] }
            shared: { $ref: "#/$defs/Hint" }
          $defs:
            Hint: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { d: { type: string }, e: { type: number, minimum: 0 } } }
        controllers: [probe:Echo]
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: faulty-on-items
    title: Registration judges one on a list's items, although no resource is of the kind
    clauses: [texts.declared.annotation-valid]
    control: deep-in-an-unused-kind
    edit: { pages.yaml: { 'a: { type: string }': 'a: { type: array }' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: written-in-those-places
    title: A text in each of those places may read what is declared there
    clauses: [texts.declared.only-those-names]
    from: deep-in-an-unused-kind
    append:
      pages.yaml: '{ kind: Self.Form, metadata: { name: form }, list: ["{$a}"], map: { x: "{$b}" }, either: "{$c}", shared: "{$d}" }'
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: undeclared-in-a-branch
    title: A text is held to the declaration on its branch
    clauses: [texts.declared.only-those-names]
    control: written-in-those-places
    edit: { pages.yaml: { '{$c}': '{$a}' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: undeclared-in-a-definition
    title: And to the one on the definition that types it
    clauses: [texts.declared.only-those-names]
    control: written-in-those-places
    edit: { pages.yaml: { '{$d}': '{$a}' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: each-undeclared-reported
    title: Each text of a resource that reads an undeclared name is reported
    clauses: [texts.declared.only-those-names, texts.twin.where-written]
    control: written-in-those-places
    edit: { pages.yaml: { '{$a}': '{$z}', '{$b}': '{$z}' } }
    steps:
      - check: pages.yaml
        reports: [{ code: MESSAGE_PLACEHOLDER_UNBOUND, path: "list[0]" }, { code: MESSAGE_PLACEHOLDER_UNBOUND, path: map.x }]

  - id: faulty-on-map-values
    title: It judges one on a map's values
    clauses: [texts.declared.annotation-valid]
    control: deep-in-an-unused-kind
    edit: { pages.yaml: { 'b: { type: string }': 'b: { type: object }' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: faulty-on-a-branch
    title: It judges one on a branch
    clauses: [texts.declared.annotation-valid]
    control: deep-in-an-unused-kind
    edit: { pages.yaml: { 'c: { type: string }': 'c: { type: "null" }' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: faulty-on-a-definition
    title: It judges one on a definition, and its first value as its last
    clauses: [texts.declared.annotation-valid]
    control: deep-in-an-unused-kind
    edit: { pages.yaml: { '{ d: { type: string }': '{ d: { type: boolean }' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: on-a-record
    title: The annotation does not stand on a record
    clauses: [texts.declared.annotation-valid]
    control: deep-in-an-unused-kind
    edit: { pages.yaml: { 'Text", x-telo-text-values: { a:': 'TextRecord", x-telo-text-values: { a:' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: on-a-catalog
    title: Nor on a catalog
    clauses: [texts.declared.annotation-valid]
    control: deep-in-an-unused-kind
    edit: { pages.yaml: { 'Text", x-telo-text-values: { a:': 'TextCatalog", x-telo-text-values: { a:' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: empty-on-a-number
    title: Not even an empty one stands on what is no text
    clauses: [texts.declared.annotation-valid]
    control: deep-in-an-unused-kind
    edit: { pages.yaml: { '[{ type: integer }': '[{ type: integer, x-telo-text-values: {} }' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: not-a-map
    title: The declaration is a map of names
    clauses: [texts.declared.annotation-valid]
    control: deep-in-an-unused-kind
    edit: { pages.yaml: { '{ a: { type: string } }': 'true' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: also-paired-in-an-item
    title: A text of a list's item takes no declaration beside a pairing, not even an empty one
    clauses: [texts.declared.annotation-valid]
    control: deep-in-an-unused-kind
    edit:
      pages.yaml:
        '    shared:': |2-
              rows:
                type: array
                items:
                  type: object
                  properties:
                    text: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: {} }
                    values: { type: object, x-telo-text-values-for: /text }
              shared:
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: in-an-abstract
    title: An abstract may declare a text's values for the kinds that extend it
    clauses: [texts.declared.annotation-valid]
    append:
      pages.yaml: |
        kind: Telo.Abstract
        metadata: { name: Parent }
        capability: Telo.Invocable
        schema: { type: object, properties: { cell: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { a: { type: number } } } } }
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        capability: Telo.Invocable
        extends: Self.Parent
        schema: { type: object }
        controllers: [probe:Echo]
        ---
        { kind: Self.Child, metadata: { name: child }, cell: "{$a}" }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: inherited-declaration
    title: A resource of such a kind is held to it
    clauses: [texts.declared.only-those-names]
    control: in-an-abstract
    edit: { pages.yaml: { '{$a}': '{$b}' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: inherited-declaration-paired
    title: Such a kind cannot pair the text whose values its parent declares
    clauses: [texts.declared.annotation-valid]
    control: in-an-abstract
    edit:
      pages.yaml:
        'schema: { type: object }': 'schema: { type: object, properties: { fills: { type: object, x-telo-text-values-for: /cell } } }'
        '"{$a}"': '"{$a}", fills: { a: 1 }'
    # The parent is sound by itself, so a runtime may blame the child's pairing.
    steps:
      - { check: pages.yaml, reports: any }
      - start: telo.yaml
        orStatic: [TEXT_VALUES_INVALID, TEXT_VALUES_FOR_INVALID]
        fails: [ERR_TEXT_VALUES_INVALID, ERR_TEXT_VALUES_FOR_INVALID]

  - id: faulty-in-an-abstract
    title: The abstract's declaration is judged
    clauses: [texts.declared.annotation-valid]
    control: in-an-abstract
    edit: { pages.yaml: { 'a: { type: number }': 'a: { type: number }, b: { type: boolean }' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: boolean-value-in-dependency
    title: The importer's check reports the kind at the import
    clauses: [texts.twin.kind-defect-at-import]
    control: reads-fewer
    edit: { pages.yaml: { 'type: string': 'type: boolean' } }
    steps:
      - { check: telo.yaml, reports: [{ code: TEXT_VALUES_INVALID, file: telo.yaml, path: imports.Pages }] }
