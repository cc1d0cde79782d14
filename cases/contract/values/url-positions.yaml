format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Links }
    schema:
      type: object
      $defs:
        Hop: { type: object, properties: { url: { x-telo-type: Telo.Url }, next: { $ref: "#/$defs/Hop" } } }
      properties:
        route: { $ref: "#/$defs/Hop" }
        grid: { type: array, items: { type: array, items: { x-telo-type: Telo.Url } } }
        byName: { type: object, properties: { note: { type: string } }, additionalProperties: { x-telo-type: Telo.Url } }
        byPattern: { type: object, patternProperties: { "^u": { x-telo-type: Telo.Url } } }
        orNull: { type: array, items: { oneOf: [{ type: "null" }, { x-telo-type: Telo.Url }] } }
        orFlag: { anyOf: [{ type: boolean }, { type: object, properties: { url: { x-telo-type: Telo.Url } } }] }
        both: { type: object, allOf: [{ properties: { a: { x-telo-type: Telo.Url } } }, { properties: { b: { x-telo-type: Telo.Url } } }] }
        plain: { type: object, properties: { text: { type: string, format: uri }, parts: { type: object } } }
        count: { type: integer }
    ---
    { kind: Basic.Echo, metadata: { name: takes }, inputType: !ref Links }
    ---
    { kind: Basic.Echo, metadata: { name: gives }, outputType: !ref Links }
cases:
  - id: built
    title: Urls are built at every position of the arguments and of the result
    clauses: [contract.values.build.both-directions]
    steps:
      - start: telo.yaml
      - invoke: takes
        inputs: &written
          route: { url: "a://x/1", next: { next: { url: { scheme: a, host: x, path: /2 } } } }
          grid: [["a://x/3"], [!url "a://x/4", "a://x/5"]]
          byName: { note: "a://x/6", b: "a://x/7", c: "a://x/8" }
          byPattern: { url: "a://x/9", other: "a://x/10" }
          orNull: [null, "a://x/11", { scheme: a, host: x, path: /12 }]
          orFlag: { url: "a://x/15" }
          both: { a: "a://x/13", b: "a://x/14" }
          plain: { text: "a://x/17", parts: { scheme: a, host: x, path: /18 } }
        returns: &built
          route: { url: !url "a://x/1", next: { next: { url: !url "a://x/2" } } }
          grid: [[!url "a://x/3"], [!url "a://x/4", !url "a://x/5"]]
          byName: { note: "a://x/6", b: !url "a://x/7", c: !url "a://x/8" }
          byPattern: { url: !url "a://x/9", other: "a://x/10" }
          orNull: [null, !url "a://x/11", !url "a://x/12"]
          orFlag: { url: !url "a://x/15" }
          both: { a: !url "a://x/13", b: !url "a://x/14" }
          plain: { text: "a://x/17", parts: { scheme: a, host: x, path: /18 } }
      - { invoke: gives, inputs: *written, returns: *built }
      # Neither a key that names a member of a Url nor one that declares a resource makes a map anything but a map.
      - invoke: takes
        inputs: &lookalike { byName: { scheme: "a://x/1", host: "a://x/2", kind: "a://x/3", constructor: "a://x/4" } }
        returns: &mapped { byName: { scheme: !url "a://x/1", host: !url "a://x/2", kind: !url "a://x/3", constructor: !url "a://x/4" } }
      - { invoke: gives, inputs: *lookalike, returns: *mapped }

  - id: every-issue
    title: In both directions, each value that does not build has its entry, in the data and in the text
    clauses: [contract.values.refusal.issues, contract.values.refusal.rendered, contract.values.refusal.never-quotes]
    control: built
    steps:
      - start: telo.yaml
      - invoke: takes
        inputs: &faulty
          route: { url: "a://x/1", next: { url: hunter2 } }
          grid: [[hunter2], ["a://x/2", hunter2]]
          byName: { a/b: "a://x:none/?token=hunter2", /~/~: hunter2, "c.d e%": hunter2, "": hunter2 }
          both: { a: hunter2, b: hunter2 }
        fails:
          code: ERR_INPUT_INVALID
          data: &entries !some
            issues: !has
              - !some { pointer: /route/next/url, code: ERR_URL_INVALID }
              - !some { pointer: /grid/0/0, code: ERR_URL_INVALID }
              - !some { pointer: /grid/1/1, code: ERR_URL_INVALID }
              - !some { pointer: /byName/a~1b, code: ERR_URL_INVALID }
              - !some { pointer: /byName/~1~0~1~0, code: ERR_URL_INVALID }
              - !some { pointer: "/byName/c.d e%", code: ERR_URL_INVALID }
              - !some { pointer: /byName/, code: ERR_URL_INVALID }
              - !some { pointer: /both/a, code: ERR_URL_INVALID }
              - !some { pointer: /both/b, code: ERR_URL_INVALID }
          mentions: &rendered
            - "/route/next/url: ERR_URL_INVALID"
            - "/grid/0/0: ERR_URL_INVALID"
            - "/grid/1/1: ERR_URL_INVALID"
            - "/byName/a~1b: ERR_URL_INVALID"
            - "/both/a: ERR_URL_INVALID"
            - "/both/b: ERR_URL_INVALID"
        conceals: [hunter2]
      - { invoke: gives, inputs: *faulty, fails: { code: ERR_OUTPUT_INVALID, data: *entries, mentions: *rendered } }
      - { invoke: takes, inputs: &listed { byName: { a: ["a://x/1"] } }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: *listed, fails: ERR_OUTPUT_INVALID }
      - { invoke: takes, inputs: &beside { count: many, byName: { a: hunter2 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: *beside, fails: ERR_OUTPUT_INVALID }
      # At a union, the refusal may be the union's own, with no entry of the type.
      - { invoke: takes, inputs: &branchless { orNull: [null, nowhere] }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: *branchless, fails: ERR_OUTPUT_INVALID }

  - id: misfit-unquoted
    title: A list where a Url belongs, and text that no branch of a union takes, are not quoted either
    clauses: [contract.values.refusal.never-quotes, contract.values.build.url-grammar]
    control: built
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: &wrapped { byName: { a: ["a://ann:hunter2@x/1"] } }, fails: ERR_INPUT_INVALID, conceals: [hunter2] }
      - { invoke: gives, inputs: *wrapped, fails: ERR_OUTPUT_INVALID }
      - { invoke: takes, inputs: &untaken { orNull: [null, hunter2] }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: *untaken, fails: ERR_OUTPUT_INVALID }

  - id: beside-another-fault
    title: The entry is there when something else is wrong too, and a later call starts with none of it
    clauses: [contract.values.refusal.issues]
    control: built
    steps:
      - start: telo.yaml
      - invoke: takes
        inputs: &mixed { count: many, byName: { b: nowhere } }
        fails:
          code: ERR_INPUT_INVALID
          data: &entry !some { issues: !has [!some { pointer: /byName/b, code: ERR_URL_INVALID }] }
      - { invoke: gives, inputs: *mixed, fails: { code: ERR_OUTPUT_INVALID, data: *entry } }
      - invoke: takes
        inputs: { byName: { c: nowhere } }
        fails: { code: ERR_INPUT_INVALID, data: !some { issues: [!some { pointer: /byName/c }] } }
      - { invoke: takes, inputs: { byName: { c: "a://x/1" } }, returns: { byName: { c: !url "a://x/1" } } }
      - { invoke: gives, inputs: { byName: { b: "a://x/1" } }, returns: { byName: { b: !url "a://x/1" } } }

  - id: validated-after-building
    title: Building a Url excuses nothing beside it from validation
    clauses: [contract.values.build.both-directions]
    control: built
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { count: many, byName: { b: "a://x/1" } }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: { count: many, byName: { b: "a://x/1" } }, fails: ERR_OUTPUT_INVALID }

  - id: normalized-too
    title: A result has both its Urls built and its scalars normalized
    clauses: [contract.values.build.both-directions]
    steps:
      - start: telo.yaml
      - { invoke: gives, inputs: { count: 7.0, byName: { b: "a://x/1" } }, returns: { count: !int 7, byName: { b: !url "a://x/1" } } }

  - id: beside-a-default
    title: An argument is built, and the defaults around it are filled
    clauses: [contract.values.build.both-directions]
    edit: { telo.yaml: { 'count: { type: integer }': 'count: { type: integer, default: 3 }' } }
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { byName: { b: "a://x/1" } }, returns: { count: 3, byName: { b: !url "a://x/1" } } }

  - id: beside-a-duration
    title: A Url is built beside a duration that is already one
    clauses: [contract.values.build.both-directions, contract.values.instance.both-directions]
    edit: { telo.yaml: { 'count: { type: integer }': 'wait: { x-telo-type: Telo.Duration }' } }
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: &timed { wait: !duration 1s, byName: { b: "a://x/1" } }, returns: &kept { wait: !duration 1s, byName: { b: !url "a://x/1" } } }
      - { invoke: gives, inputs: *timed, returns: *kept }

  - id: beside-a-duration-text
    title: Building a Url decodes no other text with it
    clauses: [contract.values.decode.only-listed-sites]
    control: beside-a-duration
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { wait: 1s, byName: { b: "a://x/1" } }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: { wait: 1s, byName: { b: "a://x/1" } }, fails: ERR_OUTPUT_INVALID }

  - id: whole-result
    title: A result that is itself a Url is built
    clauses: [contract.values.build.both-directions]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        ---
        kind: Basic.Constant
        metadata: { name: address }
        outputType: { kind: Telo.JsonSchema, schema: { x-telo-type: Telo.Url } }
        value: amqp://mq.test/jobs
    steps:
      - start: telo.yaml
      - { invoke: address, returns: !url amqp://mq.test/jobs }

  - id: whole-result-unbuildable
    title: The entry for a whole result has the empty pointer
    clauses: [contract.values.refusal.direction-code, contract.values.refusal.issues]
    control: whole-result
    edit: { telo.yaml: { "amqp://mq.test/jobs": nowhere } }
    steps:
      - start: telo.yaml
      - { invoke: address, fails: { code: ERR_OUTPUT_INVALID, data: !some { issues: [!some { pointer: "", code: ERR_URL_INVALID }] } } }

  - id: branches
    title: A Url is built in the branch of a union that the value takes, and in no other
    clauses: [contract.values.build.both-directions, contract.values.build.type-arguments]
    edit:
      telo.yaml:
        'count: { type: integer }': |-
          tagged:
                type: array
                items:
                  oneOf:
                    - { type: object, required: [as], properties: { as: { const: note }, it: { type: string } } }
                    - { type: object, required: [as], properties: { as: { const: link }, it: { x-telo-type: Telo.Url } } }
              either: { anyOf: [{ x-telo-type: { name: Telo.Url, scheme: { enum: [a] } } }, { x-telo-type: { name: Telo.Url, scheme: { enum: [b] } } }] }
              orWord: { anyOf: [{ x-telo-type: Telo.Url }, { const: nowhere }] }
    steps:
      - start: telo.yaml
      - invoke: takes
        inputs: &branched
          { tagged: [{ as: note, it: "a://x/1" }, { as: link, it: "a://x/2" }], either: "b://x/3", orWord: nowhere }
        returns: &taken
          tagged: [{ as: note, it: "a://x/1" }, { as: link, it: !url "a://x/2" }]
          either: !url "b://x/3"
          orWord: nowhere
      - { invoke: gives, inputs: *branched, returns: *taken }

  - id: empty-values
    title: An empty text and an empty object are the type's refusal, and a null is no Url
    clauses: [contract.values.refusal.direction-code, contract.values.refusal.issues]
    control: built
    steps:
      - start: telo.yaml
      - invoke: takes
        inputs: &empty { byName: { a: "", b: {} } }
        fails:
          code: ERR_INPUT_INVALID
          data: &both !some { issues: !has [!some { pointer: /byName/a, code: ERR_URL_INVALID }, !some { pointer: /byName/b, code: ERR_URL_INVALID }] }
      - { invoke: gives, inputs: *empty, fails: { code: ERR_OUTPUT_INVALID, data: *both } }
      # The entry points at the Url, and not at the member that spoils it.
      - invoke: takes
        inputs: &spoilt { byName: { a: { scheme: a, host: x, port: none }, b: { host: x } } }
        fails: { code: ERR_INPUT_INVALID, data: *both }
      - { invoke: gives, inputs: *spoilt, fails: { code: ERR_OUTPUT_INVALID, data: *both } }
      - { invoke: takes, inputs: { byName: { a: false } }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: { byName: { a: 0 } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: takes, inputs: { byName: { a: null } }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: { byName: { a: null } }, fails: ERR_OUTPUT_INVALID }

  - id: many-issues
    title: Dozens of values that do not build have as many entries, in the data and in the text
    clauses: [contract.values.refusal.issues, contract.values.refusal.rendered]
    control: built
    steps:
      - start: telo.yaml
      - invoke: takes
        inputs: { grid: [[a, b, c, d, e, f, g, h, i, j, k, l]] }
        fails:
          code: ERR_INPUT_INVALID
          mentions: ["/grid/0/0: ERR_URL_INVALID", "/grid/0/9: ERR_URL_INVALID", "/grid/0/11: ERR_URL_INVALID"]
          data: !some { issues: !has [!some { pointer: /grid/0/0 }, !some { pointer: /grid/0/9 }, !some { pointer: /grid/0/11 }] }
      - invoke: gives
        inputs: { grid: [&row [a, b, c, d, e, f, g, h, i, j, k, l], *row, *row, *row, *row, *row, *row, *row, *row, *row] }
        fails:
          code: ERR_OUTPUT_INVALID
          mentions: ["/grid/0/0: ERR_URL_INVALID", "/grid/9/11: ERR_URL_INVALID"]
          data: !some { issues: !has [!some { pointer: /grid/0/0 }, !some { pointer: /grid/9/11 }] }

  - id: only-url
    title: A contract's only Url is built, be it in a definition, a map, a list or a branch, or named with arguments
    clauses: [contract.values.build.both-directions]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        ---
        kind: Basic.Echo
        metadata: { name: defined }
        inputType: { kind: Telo.JsonSchema, schema: { $defs: { To: { x-telo-type: Telo.Url } }, properties: { a: { $ref: "#/$defs/To" } } } }
        outputType: { kind: Telo.JsonSchema, schema: { $defs: { To: { x-telo-type: Telo.Url } }, properties: { b: { $ref: "#/$defs/To" } } } }
        ---
        kind: Basic.Echo
        metadata: { name: mapped }
        inputType: { kind: Telo.JsonSchema, schema: { properties: { b: {} }, additionalProperties: { x-telo-type: Telo.Url } } }
        outputType: { kind: Telo.JsonSchema, schema: { properties: { a: {} }, additionalProperties: { x-telo-type: Telo.Url } } }
        ---
        kind: Basic.Echo
        metadata: { name: patterned }
        inputType: { kind: Telo.JsonSchema, schema: { patternProperties: { "^a": { x-telo-type: Telo.Url } } } }
        outputType: { kind: Telo.JsonSchema, schema: { patternProperties: { "^b": { x-telo-type: Telo.Url } } } }
        ---
        kind: Basic.Echo
        metadata: { name: joined }
        inputType: { kind: Telo.JsonSchema, schema: { allOf: [{ properties: { a: { x-telo-type: Telo.Url } } }] } }
        outputType: { kind: Telo.JsonSchema, schema: { allOf: [{ properties: { b: { x-telo-type: Telo.Url } } }] } }
        ---
        kind: Basic.Echo
        metadata: { name: branched }
        inputType: { kind: Telo.JsonSchema, schema: { properties: { a: { anyOf: [{ type: "null" }, { x-telo-type: Telo.Url }] } } } }
        outputType: { kind: Telo.JsonSchema, schema: { properties: { b: { oneOf: [{ type: "null" }, { x-telo-type: Telo.Url }] } } } }
        ---
        kind: Basic.Echo
        metadata: { name: listed }
        inputType: { kind: Telo.JsonSchema, schema: { properties: { a: { type: array, items: { x-telo-type: { name: Telo.Url, scheme: { enum: [a] } } } } } } }
        outputType: { kind: Telo.JsonSchema, schema: { properties: { b: { type: array, items: { x-telo-type: { name: Telo.Url, scheme: { enum: [a] } } } } } } }
        ---
        kind: Basic.Echo
        metadata: { name: named }
        inputType: { kind: Telo.JsonSchema, schema: { properties: { default: { properties: { enum: { x-telo-type: Telo.Url } } } } } }
        outputType: { kind: Telo.JsonSchema, schema: { properties: { const: { properties: { examples: { x-telo-type: Telo.Url } } } } } }
    steps:
      - start: telo.yaml
      - { invoke: defined, inputs: &texts { a: "a://x/1", b: "a://x/2" }, returns: &urls { a: !url "a://x/1", b: !url "a://x/2" } }
      - { invoke: mapped, inputs: *texts, returns: *urls }
      - { invoke: patterned, inputs: *texts, returns: *urls }
      - { invoke: joined, inputs: *texts, returns: *urls }
      - { invoke: branched, inputs: *texts, returns: *urls }
      - invoke: named
        inputs: { default: { enum: "a://x/1" }, const: { examples: "a://x/2" } }
        returns: { default: { enum: !url "a://x/1" }, const: { examples: !url "a://x/2" } }
      - { invoke: listed, inputs: { a: ["a://x/1"], b: ["a://x/2"] }, returns: { a: [!url "a://x/1"], b: [!url "a://x/2"] } }

  - id: named-shape
    title: A Url is built inside another named type, in both directions
    clauses: [contract.values.build.both-directions, contract.forms.named-shapes]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: outer }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { a: { $ref: "telo://Self/Links" } } } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { b: { $ref: "telo://Self/Links" } } } }
    steps:
      - start: telo.yaml
      - invoke: outer
        inputs: { a: { grid: [["a://x/1"]] }, b: { grid: [["a://x/2"]] } }
        returns: { a: { grid: [[!url "a://x/1"]] }, b: { grid: [[!url "a://x/2"]] } }

  - id: one-object-twice
    title: An object that an expression puts at several places is built at each Url, and stays an object elsewhere
    clauses: [contract.values.build.both-directions, contract.values.build.text-or-members]
    append:
      telo.yaml: |
        kind: Basic.Evaluate
        metadata: { name: repeats }
        outputType: !ref Links
        value: !cel "dyn({'grid': [[inputs.it, inputs.it]], 'route': inputs.hop, 'orFlag': inputs.hop, 'plain': {'parts': inputs.it}})"
    steps:
      - start: telo.yaml
      - invoke: repeats
        inputs: { it: { path: /1, port: 81.0, host: x, scheme: a }, hop: { url: "a://x/2" } }
        returns:
          grid: [[!url "a://x:81/1", !url "a://x:81/1"]]
          route: { url: !url "a://x/2" }
          orFlag: { url: !url "a://x/2" }
          plain: { parts: { scheme: a, host: x, port: 81, path: /1 } }

  # It is open what a schema makes of such a map, so it may also be refused, or left as it is.
  - id: keyed-map
    title: A map whose keys are no texts keeps them where Urls are built as its values
    clauses: [contract.values.build.both-directions]
    append:
      telo.yaml: |
        { kind: Catching.Catch, metadata: { name: inward }, target: !ref takes, catches: [{ value: refused }] }
        ---
        { kind: Catching.Catch, metadata: { name: outward }, target: !ref gives, catches: [{ value: refused }] }
    edit: { telo.yaml: { "imports: {": "imports: { Catching: ./kit/catch.yaml," } }
    steps:
      - start: telo.yaml
      - invoke: inward
        inputs: &keyed { byName: !map [[1, "a://x/1"], [true, { scheme: a, host: x, path: /2 }]] }
        returns: &rekeyed !either [refused, *keyed, { byName: !map [[1, !url "a://x/1"], [true, !url "a://x/2"]] }]
      - { invoke: outward, inputs: *keyed, returns: *rekeyed }

  - id: tuple
    title: A runtime that reads a tuple builds the Urls there, and one that ignores it leaves the texts
    clauses: [contract.values.build.both-directions]
    control: built
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: paired }
        inputType: { kind: Telo.JsonSchema, schema: { properties: { a: { type: array, items: [{}, { x-telo-type: Telo.Url }] } } } }
        outputType: { kind: Telo.JsonSchema, schema: { properties: { b: { type: array, items: [{}], additionalItems: { x-telo-type: Telo.Url } } } } }
        ---
        kind: Catching.Catch
        metadata: { name: guard }
        target: !ref paired
        catches:
          - { when: !cel "error.code == 'ERR_INPUT_INVALID' || error.code == 'ERR_OUTPUT_INVALID'", value: refused }
          - { value: unusable }
    edit: { telo.yaml: { "imports: {": "imports: { Catching: ./kit/catch.yaml," } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - invoke: guard
        inputs: &pairs { a: &pair ["a://x/1", "a://x/2"], b: *pair }
        returns: !either [unusable, *pairs, { a: &half ["a://x/1", !url "a://x/2"], b: *half }]

  - id: conditional
    title: A Url is built in the arm of a condition that the value takes, in both directions
    clauses: [contract.values.build.both-directions, contract.values.conditional]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        ---
        kind: Basic.Echo
        metadata: { name: armed }
        inputType: { kind: Telo.JsonSchema, schema: { if: { required: [b] }, then: { properties: { a: { x-telo-type: Telo.Url } } } } }
        outputType: { kind: Telo.JsonSchema, schema: { if: { required: [a] }, then: { properties: { b: { x-telo-type: Telo.Url } } } } }
        ---
        kind: Basic.Echo
        metadata: { name: otherwise }
        inputType: { kind: Telo.JsonSchema, schema: { if: { required: [c] }, else: { properties: { a: { x-telo-type: Telo.Url } } } } }
        outputType: { kind: Telo.JsonSchema, schema: { if: { required: [c] }, else: { properties: { b: { x-telo-type: Telo.Url } } } } }
    steps:
      - start: telo.yaml
      - { invoke: armed, inputs: *texts, returns: *urls }
      - { invoke: otherwise, inputs: *texts, returns: *urls }
