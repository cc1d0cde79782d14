format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Gate] }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema:
      type: object
      properties:
        models: { type: array, items: { x-telo-ref: { kind: Telo.Type, use: schema } } }
        value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
    inputType: { type: object, properties: { data: { x-telo-value-schema-from: /models/* } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Model }
    schema:
      type: object
      properties:
        tone: { type: [string, "null"], default: warm }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
    models: [!ref Model]
cases:
  - id: default-filled
    title: A reached type's default is filled
    clauses: [contract.typed.through.defaults]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: {} }, returns: { data: { tone: warm } } }

  - id: null-kept
    title: A null is not replaced by a reached type's default
    clauses: [contract.typed.through.defaults]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { tone: null } }, returns: { data: { tone: null } } }

  - id: absent-node-not-invented
    title: A default inside a reached type does not create the omitted node
    clauses: [contract.typed.through.defaults]
    steps:
      - start: telo.yaml
      - { invoke: gate, returns: {} }

  - id: defaults-of-every-type
    title: The defaults of all reached types are filled
    clauses: [contract.typed.through.defaults, contract.typed.yield.conjunction]
    edit:
      telo.yaml:
        '[!ref Model]': '[!ref Model, { kind: Telo.JsonSchema, schema: { type: object, properties: { size: { default: 2 } } } }]'
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: {} }, returns: { data: { tone: warm, size: 2 } } }

  - id: default-in-items
    title: A default under a reached type's items is filled in each item
    clauses: [contract.typed.through.defaults]
    edit:
      telo.yaml:
        'tone: { type: [string, "null"], default: warm }': 'rows: { type: array, items: { type: object, properties: { qty: { default: 1 } } } }'
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { rows: [{}, { qty: 5 }] } }, returns: { data: { rows: [{ qty: 1 }, { qty: 5 }] } } }

  - id: default-behind-definition
    title: A default on a property of the reached type's own definition is filled
    clauses: [contract.typed.through.defaults, contract.typed.document.local-references]
    edit:
      telo.yaml:
        'tone: { type: [string, "null"], default: warm }': "box: { $ref: \"#/$defs/Box\" }\n  $defs: { Box: { type: object, properties: { depth: { default: 3 } } } }"
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { box: {} } }, returns: { data: { box: { depth: 3 } } } }

  - id: default-on-definition-ignored
    title: A default on the node that a reference names is not filled, here as anywhere
    clauses: [contract.typed.through.defaults]
    edit:
      telo.yaml:
        '{ type: [string, "null"], default: warm }': "{ $ref: \"#/$defs/Tone\" }\n  $defs: { Tone: { type: string, default: warm } }"
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: {} }, returns: { data: {} } }

  - id: caller-object-untouched
    title: A reached type's default is written into a copy
    clauses: [contract.typed.through.defaults]
    append:
      telo.yaml: |
        kind: Holding.Hold
        metadata: { name: caller }
        target: !ref gate
    edit: { telo.yaml: { './lib.yaml': './lib.yaml, Holding: ./kit/hold.yaml' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { data: {} }, returns: { data: { tone: warm } }, recorded: { caller.sent: [{ data: {} }] } }

  - id: caller-items-untouched
    title: A later type's defaults are written into a copy too, at any depth
    clauses: [contract.typed.through.defaults]
    from: caller-object-untouched
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Rows }
        schema: { type: object, properties: { rows: { type: array, items: { type: object, properties: { qty: { default: 1 } } } } } }
    edit: { telo.yaml: { '[!ref Model]': '[!ref Model, !ref Rows]' } }
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { data: { rows: [{}] } }
        returns: { data: { tone: warm, rows: [{ qty: 1 }] } }
        recorded: { caller.sent: [{ data: { rows: [{}] } }] }

  - id: default-beside-reference
    title: A reached type's default beside a $ref is filled, and meets that type's own requirement
    clauses: [contract.typed.through.defaults]
    edit:
      telo.yaml:
        '{ type: [string, "null"], default: warm }': "{ $ref: \"#/$defs/Tone\", default: warm }\n  required: [tone]\n  $defs: { Tone: { type: string } }"
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: {} }, returns: { data: { tone: warm } } }

  - id: defaults-inside-members
    title: Defaults are filled inside a member, and in each item that a reached type holds
    clauses: [contract.typed.through.defaults, contract.typed.member.one-property, contract.typed.member.map-values]
    edit:
      lib.yaml:
        '{ data: { x-telo-value-schema-from: /models/* } }': |-
          {
              box: { x-telo-value-schema-from: { from: /models/*, member: "0#" } },
              patch: { type: object, additionalProperties: { x-telo-value-schema-from: { from: /models/*, member: "0#" } } },
              list: { type: array, items: { x-telo-value-schema-from: /models/* } } }
      telo.yaml:
        'tone: { type: [string, "null"], default: warm }': 'box: { type: object, properties: { depth: { default: 3 } } }'
    steps:
      - start: telo.yaml
      - invoke: gate
        inputs: { box: {}, patch: { box: {} }, list: [{}, { box: {} }] }
        returns: { box: { depth: 3 }, patch: { box: { depth: 3 } }, list: [{}, { box: { depth: 3 } }] }

  - id: root-default-not-filled
    title: The default at the root of a reached type does not stand in for the omitted node
    clauses: [contract.typed.through.root-default]
    edit: { telo.yaml: { '  properties:': "  default: {}\n  properties:" } }
    steps:
      - start: telo.yaml
      - { invoke: gate, returns: {} }

  - id: node-default-then-type-default
    title: The node's own default is filled, and the reached type's defaults inside it
    clauses: [contract.typed.when.omitted-is-default, contract.typed.through.defaults]
    edit: { lib.yaml: { ' data: { ': ' data: { default: {}, ' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, returns: { data: { tone: warm } } }

  - id: node-default-beside-root-default
    title: The node's own default is the one filled, be it a zero or a null, though a reached type or its member has another
    clauses: [contract.typed.when.omitted-is-default, contract.typed.member.one-property]
    edit:
      lib.yaml:
        '{ data: { x-telo-value-schema-from: /models/* } }': |-
          {
              data: { default: { size: 1, tone: cold }, x-telo-value-schema-from: /models/* },
              size: { default: 0, x-telo-value-schema-from: { from: /models/*, member: "0#" } },
              tone: { default: null, x-telo-value-schema-from: { from: /models/*, member: "0#" } } }
      telo.yaml: { '  properties:': "  default: { size: 2, more: true }\n  properties:\n    size: { type: integer, default: 7 }" }
    steps:
      - start: telo.yaml
      - { invoke: gate, returns: { data: { size: 1, tone: cold }, size: 0, tone: null } }

  - id: node-default-misfits
    title: An omitted value is refused when its default misses the reached type
    clauses: [contract.typed.when.omitted-is-default]
    control: node-default-then-type-default
    edit:
      telo.yaml:
        '  properties:': "  required: [tenant]\n  properties:"
    steps:
      - start: telo.yaml
      - { invoke: gate, fails: ERR_INPUT_INVALID }

  - id: root-default-repairs-nothing
    title: A default that misses the reached type does not give way to that type's own, which would fit
    clauses: [contract.typed.when.omitted-is-default]
    control: node-default-then-type-default
    edit: { telo.yaml: { '  properties:': "  required: [tenant]\n  default: { tenant: a }\n  properties:" } }
    steps:
      - start: telo.yaml
      - { invoke: gate, fails: ERR_INPUT_INVALID }

  - id: given-value-replaces-bad-default
    title: A default that misses the reached type does not matter when a value is given
    clauses: [contract.typed.when.omitted-is-default]
    from: node-default-misfits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { tenant: a } }, returns: { data: { tenant: a, tone: warm } } }

  - id: result-scalars
    title: A result is normalized along the scalars of a reached type
    clauses: [contract.typed.through.scalars]
    edit:
      lib.yaml:
        'inputType:': 'outputType:'
      telo.yaml:
        'tone: { type: [string, "null"], default: warm }': "count: { type: integer }\n    ratio: { type: number }"
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { count: 3.0, ratio: 2 } }, returns: { data: { count: !int 3, ratio: !double 2 } } }

  - id: result-fraction
    title: A fraction at a reached type's integer is refused, not rounded
    clauses: [contract.typed.through.scalars]
    control: result-scalars
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { count: 3.5, ratio: 2 } }, fails: ERR_OUTPUT_INVALID }

  - id: result-scalar-behind-definition
    title: A scalar in a reached type's own definition is normalized
    clauses: [contract.typed.through.scalars, contract.typed.document.local-references]
    edit:
      lib.yaml:
        'inputType:': 'outputType:'
      telo.yaml:
        'tone: { type: [string, "null"], default: warm }': "count: { $ref: \"#/$defs/Count\" }\n  $defs: { Count: { type: integer } }"
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { count: 3.0 } }, returns: { data: { count: !int 3 } } }

  - id: result-scalars-of-every-type
    title: A later type's scalars are normalized too, in a list and where they are unsigned
    clauses: [contract.typed.through.scalars]
    from: result-scalars
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Sizes }
        schema: { type: object, properties: { sizes: { type: array, items: { type: integer } }, total: { type: integer, x-telo-type: Telo.Uint64 } } }
    edit: { telo.yaml: { '[!ref Model]': '[!ref Model, !ref Sizes]' } }
    steps:
      - start: telo.yaml
      - invoke: gate
        inputs: { data: { count: 3.0, sizes: [1.0, 2.0], total: 4 } }
        returns: { data: { count: !int 3, sizes: [!int 1, !int 2], total: !uint 4 } }

  - id: arguments-as-sent
    title: A controller gets a wide integer whole, and a double as it was sent, beside a reached type's default
    clauses: [contract.typed.through.scalars, contract.typed.through.defaults]
    edit: { telo.yaml: { 'default: warm }': "default: warm }\n    id: { type: integer }\n    count: { type: integer }" } }
    steps:
      - start: telo.yaml
      - invoke: gate
        inputs: { data: { id: 9007199254740993, count: 3.0 } }
        returns: { data: { id: !int 9007199254740993, count: !double 3, tone: warm } }

  - id: result-scalars-by-member
    title: A map typed key by key is normalized key by key
    clauses: [contract.typed.through.scalars, contract.typed.member.map-values]
    from: result-scalars
    edit:
      lib.yaml:
        '{ x-telo-value-schema-from: /models/* }': '{ type: object, additionalProperties: { x-telo-value-schema-from: { from: /models/*, member: "0#" } } }'
    steps:
      - start: telo.yaml
      - invoke: gate
        inputs: { data: { count: 3.0, ratio: 2, other: 4.0 } }
        returns: { data: { count: !int 3, ratio: !double 2, other: !double 4 } }

  - id: input-scalars
    title: An expression reads inputs normalized along a reached type
    clauses: [contract.typed.through.scalars]
    requires: [scalars.inputs]
    edit:
      lib.yaml:
        'probe:Echo': 'probe:Evaluate'
      telo.yaml:
        'tone: { type: [string, "null"], default: warm }': 'count: { type: integer }'
        'models:': "value: { half: !cel \"inputs.data.count / 2\" }\nmodels:"
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { count: 7.0 } }, returns: { half: !int 3 } }

  - id: url-built
    title: A Url that a reached type declares is built
    clauses: [contract.typed.through.scalars, contract.values.build.both-directions]
    edit: { telo.yaml: { 'tone: { type: [string, "null"], default: warm }': 'url: { x-telo-type: Telo.Url }' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { url: amqp://mq.test/jobs } }, returns: { data: { url: !url amqp://mq.test/jobs } } }

  - id: result-url-built
    title: A Url that a reached type declares is built in a result
    clauses: [contract.typed.through.scalars, contract.values.build.both-directions]
    from: url-built
    edit: { lib.yaml: { 'inputType:': 'outputType:' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { url: amqp://mq.test/jobs } }, returns: { data: { url: !url amqp://mq.test/jobs } } }

  - id: argument-decoded
    title: Text in a call's arguments is decoded by the type that the callee's location reaches
    clauses: [contract.typed.through.scalars, contract.values.decode.argument-map]
    requires: [plain-encoding]
    from: caller-object-untouched
    edit:
      telo.yaml:
        'tone: { type: [string, "null"], default: warm }': 'wait: { x-telo-type: Telo.Duration }'
        'target: !ref gate': "target: !ref gate\ninputs: { data: { wait: 90s } }"
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { data: { wait: !duration 90s } } }

  - id: instance-demanded
    title: A reached type's value type takes its instance, and no text that a call brings
    clauses: [contract.typed.through.scalars]
    control: argument-decoded
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { wait: 90s } }, fails: ERR_INPUT_INVALID }

  - id: stream-exempt
    title: A stream that a reached type declares is not validated, and not read
    clauses: [contract.typed.through.scalars, contract.live.exempt]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Source }
        capability: Telo.Invocable
        controllers: [probe:Stream]
        schema: { type: object, properties: { value: {}, target: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }
      telo.yaml: '{ kind: Lib.Source, metadata: { name: source }, target: !ref gate, value: { data: { body: "(stream)" } } }'
    edit:
      lib.yaml: { '[Gate]': '[Gate, Source]' }
      telo.yaml: { 'tone: { type: [string, "null"], default: warm }': 'body: { x-telo-type: Telo.Stream, required: [absent] }' }
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { data: { body: "(stream)" } }, recorded: { source.read: [] } }

  - id: sensitive-input
    title: A mark in a reached type keeps an argument out of the trace
    clauses: [contract.typed.through.sensitive]
    # Exported by the library, since a checker may refuse a mark in a private shape that no contract field names.
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Login }
        schema: { type: object, properties: { token: { type: string, x-telo-sensitive: true } } }
    edit:
      lib.yaml:
        '[Gate]': '[Gate], resources: [Login]'
        'probe:Echo': 'probe:Constant'
      telo.yaml:
        'models: [!ref Model]': "value: {}\nmodels: [!ref Lib.Login]"
    steps:
      - start: telo.yaml
      - invoke: gate
        inputs: { data: { user: ann, token: hunter2 } }
        spans: [{ resource: gate }]
        conceals: [hunter2]

  - id: sensitive-output
    title: A mark in a reached type keeps a result out of the trace, and the caller still gets it
    clauses: [contract.typed.through.sensitive]
    from: sensitive-input
    edit:
      lib.yaml:
        'inputType:': 'outputType:'
      telo.yaml:
        'value: {}': 'value: { data: { user: ann, token: hunter2 } }'
    steps:
      - start: telo.yaml
      - invoke: gate
        returns: { data: { user: ann, token: hunter2 } }
        spans: [{ resource: gate }]
        conceals: [hunter2]

  - id: sensitive-in-later-type
    title: A mark counts in every type that is reached, and in a member of one
    clauses: [contract.typed.through.sensitive]
    from: sensitive-input
    edit:
      lib.yaml: { '{ data: {': '{ token: { x-telo-value-schema-from: { from: /models/*, member: "0#" } }, data: {' }
      telo.yaml: { '[!ref Lib.Login]': '[!ref Model, !ref Lib.Login]' }
    steps:
      - start: telo.yaml
      - invoke: gate
        inputs: { token: swordfish, data: { token: hunter2 } }
        spans: [{ resource: gate }]
        conceals: [swordfish, hunter2]
