# What reaches a template's function through its siblings, by long paths, in collections and from an outer template.
# `lively` is not data, and stands beside what the function reaches.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { kinds: [Table, Maker, Reader], resources: [stock] }
    ---
    kind: Telo.Definition
    metadata: { name: Table }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        rows: { x-telo-eval: compile }
        later: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
        all: { type: array, items: { x-telo-ref: { kind: Self.Table, use: dependency } } }
        named: { type: object, additionalProperties: { x-telo-ref: { kind: Self.Table, use: call } } }
        maker: { x-telo-ref: { kind: Self.Maker, use: dependency } }
    controllers: [probe:Echo]
    ---
    { kind: Telo.Abstract, metadata: { name: Maker }, capability: Telo.Callable, params: [], returns: { schema: { type: object } } }
    ---
    kind: Telo.Definition
    metadata: { name: Reader }
    capability: Telo.Callable
    schema:
      type: object
      properties:
        source: { x-telo-ref: { kind: Self.Table, use: dependency } }
        group: { type: object, additionalProperties: { x-telo-ref: { kind: Self.Table, use: [dependency] } } }
    params: []
    returns: { schema: { type: object } }
    controllers: [probe:Function]
    ---
    { kind: Self.Table, metadata: { name: stock }, all: [!ref back] }
    ---
    { kind: Self.Table, metadata: { name: back }, rows: private }
  inner.yaml: |
    kind: Telo.Library
    metadata: { name: Inner }
    exports: { kinds: [Desk] }
    imports: { Parts: ./parts.yaml }
    ---
    kind: Telo.Definition
    metadata: { name: Desk }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        first: { x-telo-ref: { kind: Parts.Table, use: dependency } }
        drawer: { type: object, properties: { top: { type: object, properties: { table: { x-telo-ref: { kind: Parts.Table, use: dependency } }, spare: { x-telo-ref: { kind: Parts.Table, use: dependency } } } } } }
        named: { type: object, additionalProperties: { x-telo-ref: { kind: Parts.Table, use: dependency } } }
        note:
          type: object
          properties:
            text: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
            aside: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
    resources:
      - { kind: Parts.Reader, metadata: { name: read }, source: !ref front, group: { near: !ref index, far: !ref Parts.stock } }
      - { kind: Parts.Table, metadata: { name: front }, all: [!ref back], named: !cel "self.named" }
      - { kind: Parts.Table, metadata: { name: back }, all: [!cel "self.first", !cel "self.drawer.top.table"] }
      - { kind: Parts.Table, metadata: { name: index }, later: !cel "self.note.text", all: [!ref Parts.stock] }
      - { kind: Parts.Table, metadata: { name: idle }, later: !cel "self.note.aside", all: [!cel "self.drawer.top.spare"] }
    invoke: !ref idle
    ---
    { kind: Parts.Table, metadata: { name: ledger } }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Parts: ./parts.yaml, Inner: ./inner.yaml }
    ---
    kind: Inner.Desk
    metadata: { name: desk }
    first: !ref front
    drawer: { top: { table: !ref ledger, spare: !ref lively } }
    named: { a: !ref front, b: { kind: Parts.Table, rows: !cel "3" } }
    note: { text: [fixed], aside: !cel "inputs.word" }
    ---
    { kind: Parts.Table, metadata: { name: front }, rows: 1 }
    ---
    { kind: Parts.Table, metadata: { name: ledger }, rows: !cel "2" }
    ---
    { kind: Parts.Table, metadata: { name: lively }, later: !cel "inputs.word" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: through-siblings
    title: Siblings pass on what is handed in by a long path and as a map, and the fields beside those paths need not be data
    clauses: [functions.data.template-handed-in, functions.data.template-sibling, functions.data.template-import, functions.data.recursive]
    steps:
      - check: inner.yaml
      - check: lib.yaml
      - start: telo.yaml
        recorded:
          read.create: !has
            - source: { all: [{ all: [{ rows: 1 }, { rows: 2 }] }], named: { a: { rows: 1 }, b: { rows: 3 } } }
              group: { near: { later: [fixed], all: [&stock { all: [{ rows: private }] }] }, far: *stock }

  - id: long-path-not-data
    title: What a long path hands to a sibling of a sibling is judged, after another field that is data
    clauses: [functions.data.template-handed-in]
    control: through-siblings
    edit: { lib.yaml: { 'rows: !cel "2"': 'later: !cel "2"' } }
    steps: &refused
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: map-value-not-data
    title: So is each value of a map that a sibling is handed whole
    clauses: [functions.data.template-handed-in]
    control: through-siblings
    edit: { lib.yaml: { 'rows: !cel "3"': 'later: !cel "3"' } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_REFERENCE_NOT_DATA, file: lib.yaml }] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: expression-by-a-long-path
    title: So is an expression that a long path hands to the per-call field of a sibling in a later slot
    clauses: [functions.data.template-handed-in]
    control: through-siblings
    edit: { lib.yaml: { "[fixed]": '[fixed, !cel "inputs.word"]' } }
    steps: *refused

  - id: behind-an-import-behind-a-sibling
    title: What an imported instance holds is judged where only a sibling names that instance
    clauses: [functions.data.template-import, functions.data.not-data]
    control: through-siblings
    edit: { parts.yaml: { "rows: private": 'later: !cel "4"' }, inner.yaml: { ", far: !ref Parts.stock": "" } }
    steps: &refused-at-the-definition
      - { check: inner.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: through-an-outer-template
    title: An outer template hands on an object whole, and a sibling of its own that holds its consumer's list
    clauses: [functions.data.template-handed-in, functions.data.template-sibling, functions.data.recursive]
    files:
      office.yaml: |
        kind: Telo.Library
        metadata: { name: Offices }
        imports: { Parts: ./parts.yaml, Inner: ./inner.yaml }
        exports: { kinds: [Office] }
        ---
        kind: Telo.Definition
        metadata: { name: Office }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            cabinet:
              type: object
              properties: { top: { type: object, properties: { table: { x-telo-ref: { kind: Parts.Table, use: dependency } }, spare: { x-telo-ref: { kind: Parts.Table, use: dependency } } } } }
            bin: { type: object, properties: { tables: { type: array, items: { x-telo-ref: { kind: Parts.Table, use: dependency } } } } }
        resources:
          - { kind: Parts.Table, metadata: { name: ledger }, all: !cel "self.bin.tables" }
          - { kind: Inner.Desk, metadata: { name: corner }, first: !ref ledger, drawer: !cel "self.cabinet", named: {}, note: { text: a, aside: b } }
        invoke: !ref corner
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, imports: { Parts: ./parts.yaml, Offices: ./office.yaml } }
        ---
        { kind: Offices.Office, metadata: { name: office }, cabinet: { top: { table: !ref ledger, spare: !ref front } }, bin: { tables: [!ref front, !ref made] } }
        ---
        { kind: Parts.Table, metadata: { name: front }, rows: 1 }
        ---
        { kind: Parts.Table, metadata: { name: ledger }, rows: !cel "2" }
        ---
        { kind: Parts.Table, metadata: { name: made }, maker: !ref coded }
        ---
        { kind: Parts.Reader, metadata: { name: coded } }
        ---
        { kind: Telo.Function, metadata: { name: written }, params: [], returns: { schema: { type: object } }, body: !cel "{}" }
    steps:
      - check: office.yaml
      - check: lib.yaml
      - start: telo.yaml
        recorded: { read.create: !has [!some { source: { all: [{ all: [{ all: [{ rows: 1 }, { maker: {} }] }, { rows: 2 }] }], named: {} } }] }

  - id: object-handed-on-not-data
    title: The member of that object which the inner template reads is judged
    clauses: [functions.data.template-handed-in]
    control: through-an-outer-template
    edit: { lib.yaml: { 'rows: !cel "2"': 'later: !cel "2"' } }
    steps: *refused

  - id: body-behind-an-outer-sibling
    title: A function written in CEL is found behind that list
    clauses: [functions.data.template-handed-in, functions.data.not-data]
    control: through-an-outer-template
    edit: { lib.yaml: { "!ref coded": "!ref written" } }
    steps: *refused

  - id: own-resource-with-namesakes-outside
    title: The defining module's resource is refused in a map of slots, though the outer template and its consumer have data of that name
    clauses: [functions.data.template-own-resource]
    control: through-an-outer-template
    edit: { inner.yaml: { "far: !ref Parts.stock": "far: !ref ledger" } }
    steps: *refused-at-the-definition

  - id: consumer-in-an-included-file
    title: A later consumer, in an included file, may hand in a resource that only offers a scope
    clauses: [functions.data.template-handed-in]
    files:
      part.yaml: |
        { kind: Inner.Desk, metadata: { name: bench }, first: !ref front, drawer: { top: { table: !ref front, spare: !ref front } }, named: { a: !ref host }, note: { text: a, aside: b } }
        ---
        { kind: Parts.Table, metadata: { name: host }, rows: 5 }
    edit:
      parts.yaml: { "rows: {": "locals: { type: array, x-telo-scope: /later }\n    rows: {" }
      lib.yaml: { "imports:": "include: [./part.yaml]\nimports:" }
    steps:
      - check: lib.yaml
      - { start: telo.yaml, recorded: { read.create: !has [!some { source: !some { named: { a: { rows: 5 } } } }] } }

  - id: scope-handed-in
    title: One that writes the scope is refused, whatever the field is called
    clauses: [functions.data.template-handed-in, functions.data.not-data]
    control: consumer-in-an-included-file
    edit: { part.yaml: { "rows: 5": "locals: [{ kind: Parts.Table, metadata: { name: local } }]" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: inputs-wrapped-and-handed-on
    title: A library wraps its input for one that hands it to a sibling, while a namesake input of another need not be data
    clauses: [functions.data.resource-input, functions.data.template-handed-in]
    files:
      front.yaml: |
        kind: Telo.Library
        metadata: { name: Front }
        imports: { Parts: ./parts.yaml, Lib: { source: ./lib.yaml, resources: { given: !ref wrapper, helper: !ref tool } } }
        resources: { given: { kind: Parts.Table }, tool: { kind: Parts.Maker } }
        ---
        { kind: Parts.Table, metadata: { name: wrapper }, all: [{ kind: Parts.Table }, !ref given] }
      other.yaml: |
        { kind: Telo.Library, metadata: { name: Other }, imports: { Parts: ./parts.yaml }, resources: { given: { kind: Parts.Table } } }
        ---
        { kind: Parts.Table, metadata: { name: bystander }, all: [!ref given] }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports:
          Parts: ./parts.yaml
          Other: { source: ./other.yaml, resources: { given: !ref lively } }
          Front: { source: ./front.yaml, resources: { given: !ref plain, tool: !ref coded } }
        ---
        { kind: Parts.Table, metadata: { name: plain }, rows: !cel "7" }
        ---
        { kind: Parts.Table, metadata: { name: lively }, later: !cel "inputs.word" }
        ---
        { kind: Self.Coded, metadata: { name: coded } }
        ---
        { kind: Self.Coded, metadata: { name: relay }, target: !ref written }
        ---
        { kind: Telo.Function, metadata: { name: written }, params: [], returns: { schema: { type: object } }, body: !cel "{}" }
        ---
        kind: Telo.Definition
        metadata: { name: Coded }
        extends: Parts.Maker
        schema: { type: object, properties: { target: { x-telo-ref: { kind: Parts.Maker, use: call } } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
    append:
      lib.yaml: |
        { kind: Parts.Reader, metadata: { name: peek }, group: { a: !ref front, b: { kind: Parts.Table, maker: !ref helper } } }
    edit:
      lib.yaml: { "imports:": "resources: { given: { kind: Parts.Table }, helper: { kind: Parts.Maker } }\nimports:", "first: !ref front": "first: !ref given" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
        recorded:
          read.create: !has [!some { source: !some { all: [{ all: [{ all: [{}, { rows: 7 }] }, { rows: 2 }] }] } }]
          peek.create: !has [{ group: { a: { rows: 1 }, b: { maker: {} } } }]

  - id: wrapped-input-not-data
    title: The outermost supply is judged
    clauses: [functions.data.resource-input, functions.data.template-handed-in]
    control: inputs-wrapped-and-handed-on
    edit: { telo.yaml: { "given: !ref plain": "given: !ref lively" } }
    steps: &refused-at-the-import
      - { check: telo.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: supplied-function-not-data
    title: So is a supplied function, which a later function of the library reaches in a map of slots
    clauses: [functions.data.resource-input, functions.data.not-data]
    control: inputs-wrapped-and-handed-on
    edit: { telo.yaml: { "tool: !ref coded": "tool: !ref relay" } }
    steps: *refused-at-the-import

  - id: unread-member-of-an-object-handed-on
    title: A member that the inner template's function does not reach need not be data
    clauses: [functions.data.template-handed-in]
    from: through-an-outer-template
    edit: { lib.yaml: { "spare: !ref front": 'spare: { kind: Parts.Table, later: !cel "inputs.word" }' } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: long-path-not-data-reported
    title: The checker follows a long path, and reports in the consumer's file
    clauses: [functions.data.template-handed-in, functions.data.routes]
    control: through-siblings
    from: long-path-not-data
    steps: &reported
      - { check: lib.yaml, reports: [{ code: CALLABLE_REFERENCE_NOT_DATA, file: lib.yaml }] }

  - id: expression-by-a-long-path-reported
    title: It follows one to a per-call field
    clauses: [functions.data.template-handed-in, functions.data.routes]
    control: through-siblings
    from: expression-by-a-long-path
    steps: *reported

  - id: object-handed-on-not-data-reported
    title: It follows an object through two templates
    clauses: [functions.data.template-handed-in, functions.data.routes]
    control: through-an-outer-template
    from: object-handed-on-not-data
    steps: *reported

  - id: body-behind-an-outer-sibling-reported
    title: It follows a list through an outer template's sibling
    clauses: [functions.data.template-handed-in, functions.data.routes]
    control: through-an-outer-template
    from: body-behind-an-outer-sibling
    steps: *reported
