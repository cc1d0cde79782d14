# Signatures that name shapes or point within themselves.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { resources: [] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml }
    ---
    kind: Basic.Evaluate
    metadata: { name: caller }
    value: !cel "Lib.weigh(inputs.parcel).grams"
cases:
  - id: named-shape
    title: A parameter and a result name a shape
    clauses: [functions.cel.schema-names-shape, functions.call.result-typed]
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Parcel }
        schema: { type: object, required: [grams], properties: { grams: { type: integer, maximum: 99 } }, additionalProperties: false }
        ---
        kind: Telo.Function
        metadata: { name: weigh }
        params: [{ name: parcel, schema: !ref Parcel }]
        returns: { schema: !ref Parcel }
        body: !cel "{'grams': parcel.grams + 20}"
    edit: { lib.yaml: { "resources: []": "resources: [Parcel, weigh]" } }
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { parcel: { grams: 5 } }, returns: 25 }

  - id: argument-misses-the-shape
    title: An argument is validated against the named shape
    clauses: [functions.cel.schema-names-shape, contract.functions.call.input-invalid]
    control: named-shape
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { parcel: { grams: 5, colour: red } }, fails: ERR_INPUT_INVALID }

  - id: literal-misses-the-shape
    title: The checker types a literal against the named shape
    clauses: [functions.cel.schema-names-shape, functions.call.argument-type]
    control: named-shape
    edit: { telo.yaml: { inputs.parcel: "'light'" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: result-misses-the-shape
    title: A result is validated against the named shape
    clauses: [functions.cel.schema-names-shape, contract.functions.call.output-invalid]
    control: named-shape
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { parcel: { grams: 90 } }, fails: ERR_OUTPUT_INVALID }

  - id: unknown-member-of-a-result
    title: A member that the result's shape lacks is reported at the call
    clauses: [functions.call.result-typed]
    control: named-shape
    edit: { telo.yaml: { ").grams": ").gram" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CEL_UNKNOWN_FIELD] }

  - id: result-of-a-native-function
    title: A native function's result is read through the shape that its kind writes in place
    clauses: [functions.call.result-typed]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object, properties: { does: {}, value: {} } }
        params: []
        returns:
          schema: { type: object, required: [box], properties: { box: { type: object, properties: { grams: {} }, additionalProperties: false } } }
        controllers: [probe:Function]
        ---
        { kind: Self.Native, metadata: { name: tare }, does: constant, value: { box: { grams: 20 } } }
    edit: { lib.yaml: { "resources: []": "resources: [tare]" }, telo.yaml: { "weigh(inputs.parcel)": "tare().box" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 20 }

  - id: unknown-member-two-deep
    title: A member that the shape lacks is reported at any depth
    clauses: [functions.call.result-typed]
    control: result-of-a-native-function
    edit: { telo.yaml: { box.grams: box.gram } }
    steps:
      - { check: telo.yaml, reports: any, also: [CEL_UNKNOWN_FIELD] }

  - id: member-of-a-result-is-typed
    title: A member of the result has the type that the shape gives it
    clauses: [functions.call.result-member-typed]
    control: named-shape
    edit: { telo.yaml: { ").grams": ").grams + 'g'" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CEL_TYPE_ERROR] }

  - id: unknown-member-of-a-parameter
    title: A member that a parameter's shape lacks is reported in the body
    clauses: [functions.cel.schema-names-shape, functions.call.found-early]
    control: named-shape
    edit: { lib.yaml: { parcel.grams: parcel.gram } }
    steps:
      - { check: lib.yaml, reports: any, also: [CEL_UNKNOWN_FIELD] }

  - id: nullable-result-needs-a-guard
    title: A member of a nullable result cannot be read unguarded
    clauses: [functions.cel.nullable-access, functions.cel.nullable-result]
    control: named-shape
    edit: { lib.yaml: { "returns: { schema: !ref Parcel": "returns: { nullable: true, schema: !ref Parcel" } }
    steps:
      - { check: telo.yaml, reports: [CEL_NULLABLE_ACCESS] }

  - id: shape-of-the-declaring-module
    title: A signature's shape is its own module's, though the caller has one of that name
    clauses: [functions.cel.schema-names-shape]
    from: named-shape
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Parcel }, schema: { type: string } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { parcel: { grams: 5 } }, returns: 25 }

  - id: imported-shape
    title: A signature names a shape through an alias
    clauses: [functions.cel.schema-names-shape]
    from: named-shape
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: relay }
        params: [{ name: box, schema: !ref Lib.Parcel }]
        returns: { schema: { type: integer } }
        body: !cel "Lib.weigh(box).grams"
    edit: { telo.yaml: { "Lib.weigh(inputs.parcel).grams": "Self.relay(inputs.parcel)" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { parcel: { grams: 5 } }, returns: 25 }

  - id: kinds-shape-of-its-own-module
    title: A kind's signature names the shape of the kind's module, though the instance's has one of that name
    clauses: [functions.cel.schema-names-shape, contract.functions.call.input-invalid]
    control: named-shape
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object, properties: { pick: {} } }
        params: [{ name: parcel, schema: !ref Parcel }]
        returns: { schema: !ref Parcel }
        controllers: [probe:Function]
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Parcel }, schema: { type: string } }
        ---
        { kind: Lib.Native, metadata: { name: weigh }, pick: parcel }
    edit: { lib.yaml: { "exports: {": "exports: { kinds: [Native]," }, telo.yaml: { Lib.weigh: Self.weigh } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { parcel: { grams: 5 } }, returns: 5 }
      - { invoke: caller, inputs: { parcel: light }, fails: ERR_INPUT_INVALID }

  - id: ancestors-shape-of-its-own-module
    title: An inherited signature names the shapes of the ancestor's module, for the arguments and for the result
    clauses: [functions.cel.schema-names-shape, contract.functions.call.inherited-once, contract.functions.call.output-invalid]
    control: named-shape
    from: kinds-shape-of-its-own-module
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Scales }, extends: Lib.Native, schema: { type: object, properties: { does: {}, value: {} } } }
    edit: { telo.yaml: { "kind: Lib.Native": "kind: Self.Scales", "pick: parcel": "does: constant, value: light" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { parcel: { grams: 5 } }, fails: ERR_OUTPUT_INVALID }

  - id: another-shape-of-the-same-structure
    title: A value of another shape is admitted when the structure agrees
    clauses: [functions.design.structural-shapes]
    from: imported-shape
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Letter }
        schema: { type: object, required: [grams], properties: { grams: { type: integer, maximum: 99 } }, additionalProperties: false }
    edit: { telo.yaml: { "!ref Lib.Parcel": "!ref Letter" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { parcel: { grams: 5 } }, returns: 25 }

  - id: another-shape-of-another-structure
    title: An argument whose declared shape conflicts with the parameter's is reported
    clauses: [functions.design.structural-shapes, functions.call.argument-type]
    control: another-shape-of-the-same-structure
    edit: { telo.yaml: { "grams: { type: integer, maximum: 99 }": "grams: { type: string }" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: list-of-a-shape
    title: A list's items may name a shape
    clauses: [functions.cel.schema-names-shape, functions.cel.nested-shape]
    from: named-shape
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: weights }
        params: [{ name: parcels, schema: { type: array, items: !ref Lib.Parcel } }]
        returns: { schema: { type: array } }
        body: !cel "parcels.map(each, each.grams)"
    edit: { telo.yaml: { "Lib.weigh(inputs.parcel).grams": "Self.weights(inputs.parcels)" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { parcels: [{ grams: 1 }, { grams: 2 }] }, returns: [1, 2] }

  - id: item-misses-the-shape
    title: Each item is validated against that shape
    clauses: [functions.cel.schema-names-shape, contract.functions.call.input-invalid, functions.cel.nested-shape]
    control: list-of-a-shape
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { parcels: [{ grams: 1 }, {}] }, fails: ERR_INPUT_INVALID }

  - id: definitions-of-one-name
    title: Two parameters and the result each resolve a pointer to their own definition of one name
    clauses: [functions.cel.schema-own-root]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: pair }
        params:
          - { name: words, schema: { type: array, items: { $ref: "#/$defs/Item" }, $defs: { Item: { type: string } } } }
          - { name: counts, optional: true, schema: { type: array, default: [], items: { $ref: "#/$defs/Item" }, $defs: { Item: { type: integer } } } }
        returns: { schema: { type: array, items: { $ref: "#/$defs/Item" }, $defs: { Item: { type: boolean } } } }
        body: !cel "[size(words) == size(counts)]"
    edit: { telo.yaml: { "Lib.weigh(inputs.parcel).grams": "Self.pair(inputs.words, inputs.counts)" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { words: [a], counts: [1] }, returns: [true] }

  - id: neighbours-definition
    title: A value that fits only the other parameter's definition is refused
    clauses: [functions.cel.schema-own-root, contract.functions.call.input-invalid]
    control: definitions-of-one-name
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { words: [a], counts: [b] }, fails: ERR_INPUT_INVALID }

  - id: shared-fragment
    title: A shared shape resolves in a parameter and in the result, though another parameter defines that name
    clauses: [functions.cel.schema-own-root]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: pick }
        params:
          - { name: place, schema: { type: integer, allOf: [{ $ref: "#/$defs/Message" }], $defs: { Message: { type: integer } } } }
          - { name: lines, schema: { type: array, items: { $ref: "telo://manifest#/$defs/Message" } } }
        returns: { schema: { $ref: "telo://manifest#/$defs/Message" } }
        body: !cel "lines[place]"
    edit: { telo.yaml: { "Lib.weigh(inputs.parcel).grams": "Self.pick(inputs.place, inputs.lines)" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { place: 1, lines: [Hello, Goodbye] }, returns: Goodbye }

  - id: misses-the-shared-fragment
    title: A value that fits only the neighbour's definition of that name is refused
    clauses: [functions.cel.schema-own-root, contract.functions.call.input-invalid]
    control: shared-fragment
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { place: 0, lines: [Hello, 7] }, fails: ERR_INPUT_INVALID }

  - id: fragment-beside-its-namesake
    title: One schema points at a shared shape and at its own definition of that name, in a body's signature and in a kind's
    clauses: [functions.cel.schema-own-root]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: post }
        params:
          - name: note
            schema: { type: object, properties: { line: { $ref: "telo://manifest#/$defs/Message" }, rank: { $ref: "#/$defs/Message" } }, $defs: { Message: { type: integer } } }
        returns: { schema: { anyOf: [{}] } }
        body: !cel "note"
        ---
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Callable
        schema: { type: object, properties: { pick: { type: string } } }
        params: [{ name: note, schema: {} }]
        returns:
          schema: { type: object, properties: { open: { $ref: "#/$defs/Message" }, reply: { $ref: "telo://manifest#/$defs/Message" } }, $defs: { Message: { type: boolean } } }
        controllers: [probe:Function]
        ---
        { kind: Self.Relay, metadata: { name: relay }, pick: note }
    edit: { telo.yaml: { "Lib.weigh(inputs.parcel).grams": "Self.relay(Self.post(inputs.note))" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { note: &note { line: Hello, rank: 2, open: true, reply: Goodbye } }, returns: *note }

  - id: namesakes-do-not-mix
    title: Neither pointer admits what only the other's target does
    clauses: [functions.cel.schema-own-root, contract.functions.call.input-invalid, contract.functions.call.output-invalid]
    control: fragment-beside-its-namesake
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { note: { line: 2 } }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { note: { rank: Hello } }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { note: { reply: true } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: caller, inputs: { note: { open: Goodbye } }, fails: ERR_OUTPUT_INVALID }

  - id: pointer-to-the-root
    title: The pointer to the root means the parameter's schema, not the record of all arguments
    clauses: [functions.cel.schema-own-root]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: top }
        params:
          - name: tree
            schema: { type: object, required: [id], properties: { id: { type: integer }, child: { $ref: "#" } } }
        returns: { schema: { type: integer } }
        body: !cel "tree.id"
    edit: { telo.yaml: { "Lib.weigh(inputs.parcel).grams": "Self.top(inputs.tree)" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { tree: { id: 1, child: { id: 2, child: { id: 3 } } } }, returns: 1 }

  - id: fault-deep-in-a-recursive-schema
    title: A recursive schema is enforced at every depth
    clauses: [functions.cel.schema-own-root, contract.functions.call.input-invalid]
    control: pointer-to-the-root
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { tree: { id: 1, child: { id: 2, child: {} } } }, fails: ERR_INPUT_INVALID }

  - id: nullable-root-stays-at-the-root
    title: A nullable parameter does not make the places that point to its root nullable
    clauses: [functions.cel.schema-own-root, functions.cel.nullable]
    control: pointer-to-the-root
    edit:
      telo.yaml: { "- name: tree": "- name: tree\n    nullable: true", '"tree.id"': '"tree == null ? 0 : tree.id"' }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { tree: null }, returns: 0 }
      - { invoke: caller, inputs: { tree: { id: 1, child: null } }, fails: ERR_INPUT_INVALID }

  - id: items-of-a-result
    title: A member is read from an item of the list that the module's own function returns
    clauses: [functions.call.result-typed]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: parcels }
        params: []
        returns: { schema: { type: array, items: { type: object, required: [grams], properties: { grams: { type: integer } }, additionalProperties: false } } }
        body: !cel "dyn([{'grams': 5}])"
        ---
        kind: Telo.Function
        metadata: { name: lightest }
        params: []
        returns: { schema: { type: object, required: [grams], properties: { grams: { type: integer } }, additionalProperties: false } }
        body: !cel "{'grams': Self.parcels()[0].grams}"
    edit: { telo.yaml: { '!cel "Lib.weigh(inputs.parcel).grams"': '!interpolate "${{ App.lightest().grams }} g"' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 5 g }

  - id: unknown-member-of-an-item
    title: A member that the items lack is reported, in a body too
    clauses: [functions.call.result-typed, functions.call.result-member-typed]
    control: items-of-a-result
    edit: { telo.yaml: { "[0].grams": "[0].gram" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CEL_UNKNOWN_FIELD] }

  - id: unknown-member-in-a-hole
    title: So is one that the result of the module's own function lacks, in a hole
    clauses: [functions.call.result-typed]
    control: items-of-a-result
    edit: { telo.yaml: { "().grams": "().gram" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CEL_UNKNOWN_FIELD] }

  - id: wrong-count-under-has
    title: A call whose result is only asked for a member is typed like any other
    clauses: [functions.call.arity]
    control: items-of-a-result
    edit: { telo.yaml: { "App.lightest().grams": "has(App.lightest(1).grams)" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: unknown-member-of-a-second-result
    title: A result does not have the members of an earlier call's, though the two functions share a name
    clauses: [functions.call.result-typed]
    control: named-shape
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: weigh }
        params: [{ name: given, schema: {} }]
        returns: { schema: { type: object, properties: { ounces: { type: integer } }, additionalProperties: false } }
        body: !cel "{'ounces': 1}"
    edit: { telo.yaml: { "Lib.weigh(inputs.parcel).grams": "Lib.weigh(inputs.parcel).grams + Self.weigh(Self.weigh(1).grams).ounces" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CEL_UNKNOWN_FIELD] }

  - id: fragment-in-each-position
    title: A shared shape resolves in several parameters at once, from a definition, a map's values, a composition and a pattern
    clauses: [functions.cel.schema-own-root]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: post }
        params:
          - { name: lines, schema: { type: array, items: { $ref: "#/$defs/Line" }, $defs: { Line: { $ref: "telo://manifest#/$defs/Message" } } } }
          - { name: notes, nullable: true, schema: { type: object, additionalProperties: { allOf: [{ $ref: "telo://manifest#/$defs/Message" }] } } }
          - { name: reply, optional: true, schema: { anyOf: [{ type: boolean }, { $ref: "telo://manifest#/$defs/Message" }] } }
          - { name: other, optional: true, schema: {} }
        returns: { schema: { type: object, patternProperties: { "^to": { $ref: "#/$defs/Line" } }, $defs: { Line: { $ref: "telo://manifest#/$defs/Message" } } } }
        body: !cel "dyn(other)"
    edit: { telo.yaml: { "Lib.weigh(inputs.parcel).grams": "Self.post(inputs.all[0], inputs.all[1], inputs.all[2], inputs.all[3])" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { all: [[Hello], { east: Hello }, Hello, { toAll: Goodbye }] }, returns: { toAll: Goodbye } }
      - { invoke: caller, inputs: { all: [[], null, true, {}] }, returns: {} }

  - id: each-position-misses-the-fragment
    title: Each of those positions refuses what the shared shape does
    clauses: [functions.cel.schema-own-root, contract.functions.call.input-invalid, contract.functions.call.output-invalid]
    control: fragment-in-each-position
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { all: [[7], {}, true, {}] }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { all: [[], { east: 7 }, true, {}] }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { all: [[], {}, 7, {}] }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { all: [[], {}, true, { toAll: 7 }] }, fails: ERR_OUTPUT_INVALID }
