# Each faulty value spells the name of its member, so a message may give either.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Order }
    schema:
      type: object
      properties:
        postcode: { pattern: "^[0-9]+$" }
        country: { maxLength: 2 }
        edition: { const: first }
        status: { not: { type: string } }
        payer: { oneOf: [{ type: string }, { minLength: 1 }] }
        courier: { anyOf: [{ maxLength: 1 }, { minLength: 20 }] }
        voucher: { if: { type: string }, then: { maxLength: 1 } }
        region: { allOf: [{ type: string }, { maxLength: 1 }] }
        tags: { uniqueItems: true }
        parcels: { minItems: 2 }
        stamps: { contains: { const: paid } }
        labels: { propertyNames: { maxLength: 2 } }
        pair: { items: { maxLength: 1 } }
        nickname: { minLength: 20 }
        extras: { maxItems: 1 }
        options: { maxProperties: 0 }
        refund: { if: { type: integer }, else: { maxLength: 1 } }
        batch: { items: { type: integer } }
        sender: { properties: { office: { properties: { floors: { items: { additionalProperties: false, properties: { desk: { required: [telephone], properties: { socket: { type: integer } } } } } } } } } }
        weights: { additionalProperties: { maximum: 9 } }
      patternProperties: { "^fee": { type: integer } }
    ---
    { kind: Basic.Echo, metadata: { name: intake }, inputType: !ref Order }
    ---
    { kind: Basic.Echo, metadata: { name: outlet }, outputType: !ref Order }
cases:
  - id: accepted
    title: An order that fits passes in both directions
    clauses: [contract.errors.message]
    steps:
      - start: telo.yaml
      - { invoke: intake, inputs: &fits { postcode: "1", tags: [a, b], feeLate: 1 }, returns: *fits }
      - { invoke: outlet, inputs: *fits, returns: *fits }

  - id: each-keyword
    title: The message names the member at fault, whichever keyword refused it
    clauses: [contract.errors.message]
    control: accepted
    steps:
      - start: telo.yaml
      - { invoke: intake, inputs: { postcode: postcode }, fails: { code: ERR_INPUT_INVALID, mentions: [intake, postcode] } }
      - { invoke: outlet, inputs: { country: country }, fails: { code: ERR_OUTPUT_INVALID, mentions: [outlet, country] } }
      - { invoke: intake, inputs: { edition: edition }, fails: { code: ERR_INPUT_INVALID, mentions: [intake, edition] } }
      - { invoke: outlet, inputs: { status: status }, fails: { code: ERR_OUTPUT_INVALID, mentions: [outlet, status] } }
      - { invoke: intake, inputs: { payer: payer }, fails: { code: ERR_INPUT_INVALID, mentions: [intake, payer] } }
      - { invoke: outlet, inputs: { courier: courier }, fails: { code: ERR_OUTPUT_INVALID, mentions: [outlet, courier] } }
      - { invoke: intake, inputs: { voucher: voucher }, fails: { code: ERR_INPUT_INVALID, mentions: [intake, voucher] } }
      - { invoke: outlet, inputs: { region: region }, fails: { code: ERR_OUTPUT_INVALID, mentions: [outlet, region] } }
      - { invoke: intake, inputs: { tags: [tags, tags] }, fails: { code: ERR_INPUT_INVALID, mentions: [intake, tags] } }
      - { invoke: outlet, inputs: { parcels: [parcels] }, fails: { code: ERR_OUTPUT_INVALID, mentions: [outlet, parcels] } }
      - { invoke: intake, inputs: { stamps: [stamps] }, fails: { code: ERR_INPUT_INVALID, mentions: [intake, stamps] } }
      - { invoke: outlet, inputs: { labels: { labels: 1 } }, fails: { code: ERR_OUTPUT_INVALID, mentions: [outlet, labels] } }
      - { invoke: intake, inputs: { pair: [a, pair] }, fails: { code: ERR_INPUT_INVALID, mentions: [intake, pair] } }
      - { invoke: outlet, inputs: { feeLate: feeLate }, fails: { code: ERR_OUTPUT_INVALID, mentions: [outlet, feeLate] } }
      - { invoke: intake, inputs: { nickname: nickname }, fails: { code: ERR_INPUT_INVALID, mentions: [intake, nickname] } }
      - { invoke: outlet, inputs: { extras: [extras, extras] }, fails: { code: ERR_OUTPUT_INVALID, mentions: [outlet, extras] } }
      - { invoke: intake, inputs: { options: { options: 1 } }, fails: { code: ERR_INPUT_INVALID, mentions: [intake, options] } }
      - { invoke: outlet, inputs: { refund: refund }, fails: { code: ERR_OUTPUT_INVALID, mentions: [outlet, refund] } }
      # A fault that lies deep, is one of many, or has an unusual key or value.
      - { invoke: intake, inputs: { sender: { office: { floors: [{}, { desk: {} }] } } }, fails: { code: ERR_INPUT_INVALID, mentions: [intake, telephone] } }
      - { invoke: outlet, inputs: { sender: { office: { floors: [{ desk: { telephone: 1, socket: socket } }] } } }, fails: { code: ERR_OUTPUT_INVALID, mentions: [outlet, socket] } }
      - { invoke: intake, inputs: { sender: { office: { floors: [{ lamp: lamp }] } } }, fails: { code: ERR_INPUT_INVALID, mentions: [intake, lamp] } }
      - invoke: intake
        inputs: &many { batch: [batch, batch, batch, batch, batch, batch, batch, batch, batch, batch, batch, batch, batch, batch, batch, batch, batch, batch, batch, batch, batch, batch, batch, batch] }
        fails: { code: ERR_INPUT_INVALID, mentions: [intake, batch] }
      - { invoke: outlet, inputs: *many, fails: { code: ERR_OUTPUT_INVALID, mentions: [outlet, batch] } }
      - { invoke: intake, inputs: { "fee/of.night~": night }, fails: { code: ERR_INPUT_INVALID, mentions: [intake, night] } }
      - { invoke: intake, inputs: { weights: { lead: 9007199254740993 } }, fails: { code: ERR_INPUT_INVALID, mentions: [intake] } }
      - { invoke: outlet, inputs: { weights: { lead: 9007199254740993 } }, fails: { code: ERR_OUTPUT_INVALID, mentions: [outlet] } }

  - id: draft-07-keywords
    title: It names a member that a dependency or a tuple refused
    clauses: [contract.errors.message, contract.forms.dialect]
    control: accepted
    edit: { telo.yaml: { "pair: { items: { maxLength: 1 } }": "pair: { items: [{}, { type: integer }] }\n    card: { dependencies: { card: [expiry] } }" } }
    steps:
      - start: telo.yaml
      - { invoke: intake, inputs: { card: { card: card } }, fails: { code: ERR_INPUT_INVALID, mentions: [intake, card] } }
      - { invoke: intake, inputs: { pair: [a, pair] }, fails: { code: ERR_INPUT_INVALID, mentions: [intake, pair] } }

  - id: value-type
    title: It names a member that is not of its value type
    clauses: [contract.errors.message, contract.values.instance.both-directions]
    control: accepted
    edit: { telo.yaml: { "edition: { const: first }": "deadline: { x-telo-type: Telo.Timestamp }" } }
    steps:
      - start: telo.yaml
      - { invoke: intake, inputs: { deadline: deadline }, fails: { code: ERR_INPUT_INVALID, mentions: [intake, deadline] } }
      - { invoke: outlet, inputs: { deadline: deadline }, fails: { code: ERR_OUTPUT_INVALID, mentions: [outlet, deadline] } }

  # No wording is fixed, but two violations that differ in target, direction or detail cannot read alike.
  - id: told-apart
    title: Messages differ by detail and by direction where the whole value is at fault, and between inline resources
    clauses: [contract.errors.message, contract.errors.structured]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Pair }, schema: { type: object, minProperties: 1, maxProperties: 2, if: { required: [a] }, then: { required: [b] } } }
        ---
        { kind: Basic.Evaluate, metadata: { name: gauge }, inputType: !ref Pair, outputType: !ref Pair, value: !cel "inputs.back" }
        ---
        { kind: Catching.Catch, metadata: { name: guard }, target: !ref gauge, catches: [{ value: !cel "error.message" }] }
        ---
        { kind: Catching.Catch, metadata: { name: left }, target: { kind: Basic.Echo, inputType: !ref Pair }, catches: [{ value: !cel "error.message" }] }
        ---
        { kind: Catching.Catch, metadata: { name: right }, target: { kind: Basic.Constant, inputType: !ref Pair }, catches: [{ value: !cel "error.message" }] }
        ---
        { kind: Catching.Catch, metadata: { name: coded }, target: !ref gauge, catches: [{ value: !cel "error.code" }] }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - { name: sentFew, invoke: !ref guard, inputs: {} }
          - { name: sentMany, invoke: !ref guard, inputs: { b: x, c: x, d: x } }
          - { name: sentAlone, invoke: !ref guard, inputs: { a: x } }
          - { name: gotFew, invoke: !ref guard, inputs: { back: {} } }
          - { name: gotAlone, invoke: !ref guard, inputs: { back: { a: x } } }
          - { name: gotText, invoke: !ref guard, inputs: { back: x } }
          - { name: atLeft, invoke: !ref left, inputs: {} }
          - { name: atRight, invoke: !ref right, inputs: {} }
          - { name: gotMany, invoke: !ref guard, inputs: { back: { b: x, c: x, d: x } } }
        outputs:
          detail: !cel "steps.sentFew.result != steps.sentMany.result && steps.gotFew.result != steps.gotText.result && steps.gotFew.result != steps.gotMany.result"
          direction: !cel "steps.sentFew.result != steps.gotFew.result && steps.sentAlone.result != steps.gotAlone.result && steps.sentMany.result != steps.gotMany.result"
          target: !cel "steps.atLeft.result != steps.atRight.result"
    edit: { telo.yaml: { "imports: {": "imports: { Catching: ./kit/catch.yaml, Flow: ./kit/steps.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: flow, returns: { detail: true, direction: true, target: true } }
      - { invoke: coded, returns: ERR_INPUT_INVALID }
      - { invoke: coded, inputs: { back: x }, returns: ERR_OUTPUT_INVALID }
      - { invoke: coded, inputs: { back: null }, returns: ERR_OUTPUT_INVALID }

  - id: beside-a-sensitive-member
    title: A sensitive member elsewhere in the contract takes nothing from the message
    clauses: [contract.errors.message]
    control: accepted
    edit: { telo.yaml: { "edition: { const: first }": "token: { type: string, x-telo-sensitive: true }" } }
    steps:
      - start: telo.yaml
      - { invoke: intake, inputs: { token: opensesame, country: country }, fails: { code: ERR_INPUT_INVALID, mentions: [intake, country] } }
      - { invoke: outlet, inputs: { token: opensesame, country: country }, fails: { code: ERR_OUTPUT_INVALID, mentions: [outlet, country] } }
