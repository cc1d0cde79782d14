# What the expressions of a template read, when they are evaluated, and what a bare `self` path forwards.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    exports: { kinds: [Desk] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Desk, metadata: { name: desk } }
cases:
  - id: self-beside-inputs
    title: One expression of an entry reads the instance's fields and each call's arguments
    clauses: [contract.base.template-evaluation]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object, properties: { mark: { type: string } } }
        resources:
          - { kind: Basic.Evaluate, metadata: { name: inner }, value: !cel "self.mark + inputs.word" }
        invoke: !ref inner
    edit: { telo.yaml: { "desk } }": 'desk }, mark: "re: " }' } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: desk, inputs: { word: a }, returns: "re: a" }
      - { invoke: desk, inputs: { word: b }, returns: "re: b" }

  - id: name-the-entry-does-not-bind
    title: An entry's expression reads only the names that the entry's own kind binds
    clauses: [contract.base.template-evaluation]
    control: self-beside-inputs
    edit: { lib.yaml: { inputs.word: request.word } }
    steps:
      - { check: lib.yaml, reports: [CEL_UNKNOWN_IDENTIFIER] }

  - id: defaults-at-depth
    title: Self holds the schema's defaults at every depth where the instance leaves a field out
    clauses: [contract.base.template-evaluation]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            lamp: { type: object, properties: { hue: { type: string, default: amber } } }
            trays: { type: array, items: { type: object, properties: { tag: { type: string, default: misc } } } }
        resources:
          - { kind: Basic.Constant, metadata: { name: inner }, value: !cel "[self.lamp.hue] + self.trays.map(t, t.tag)" }
        invoke: !ref inner
    edit: { telo.yaml: { "desk } }": "desk }, lamp: {}, trays: [{ tag: in }, {}] }" } }
    steps:
      - start: telo.yaml
      - { invoke: desk, returns: [amber, in, misc] }

  - id: fresh-at-each-call
    title: A non-deterministic expression in an entry's region is evaluated at each call, though it reads no argument
    clauses: [contract.base.template-evaluation]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Evaluate, metadata: { name: inner }, value: !cel "uuidv4()" }]
        invoke: !ref inner
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: twice }
        steps: [{ name: a, invoke: !ref desk }, { name: b, invoke: !ref desk }]
        outputs: !cel "steps.a.result == steps.b.result"
    edit: { telo.yaml: { "lib.yaml }": "lib.yaml, Flow: ./kit/steps.yaml }" } }
    steps:
      - start: telo.yaml
      - { invoke: twice, returns: false }

  - id: function-at-each-call
    title: So is a call of a module's function
    clauses: [contract.base.template-evaluation]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Counter }
        capability: Telo.Callable
        schema: { type: object, properties: { does: { type: string } } }
        params: []
        returns: { schema: { type: integer } }
        controllers: [probe:Function]
        ---
        { kind: Self.Counter, metadata: { name: next }, does: count }
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Evaluate, metadata: { name: inner }, value: !cel "Self.next()" }]
        invoke: !ref inner
    steps:
      - start: telo.yaml
      - { invoke: desk, returns: 1 }
      - { invoke: desk, returns: 2 }

  - id: list-of-references
    title: A bare self path forwards a whole list of references
    clauses: [contract.base.template-forwards]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Router }
        capability: Telo.Invocable
        schema: { type: object, properties: { target: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: call } } } } }
        controllers: [probe:Hold]
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object, properties: { clerks: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: call } } } } }
        resources: [{ kind: Self.Router, metadata: { name: inner }, target: !cel self.clerks }]
        invoke: !ref inner
      telo.yaml: |
        { kind: Basic.Constant, metadata: { name: clerk }, value: served }
    edit:
      telo.yaml:
        "lib.yaml }": "lib.yaml, Basic: ./kit/basic.yaml }"
        "desk } }": "desk }, clerks: [!ref clerk] }"
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: desk, returns: served }

  - id: references-computed
    title: Any other expression above an entry's slot is refused
    clauses: [contract.base.template-forwards]
    control: list-of-references
    edit: { lib.yaml: { "!cel self.clerks": '!cel "self.clerks.filter(c, true)"' } }
    steps:
      - { check: lib.yaml, reports: [REF_SLOT_COMPUTED] }
      - { start: telo.yaml, orStatic: REF_SLOT_COMPUTED, fails: ERR_REF_SLOT_COMPUTED }

  - id: data-past-a-reference
    title: A bare self path goes on into the declaration that a reference names
    clauses: [contract.base.template-forwards]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Room }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            plate: { type: string }
            porter: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object, properties: { room: { x-telo-ref: { kind: Self.Room, use: dependency } } } }
        resources: [{ kind: Basic.Constant, metadata: { name: inner }, value: !cel self.room.plate }]
        invoke: !ref inner
      telo.yaml: |
        { kind: Lib.Room, metadata: { name: hall }, plate: B4 }
    edit: { lib.yaml: { "[Desk]": "[Desk, Room]" }, telo.yaml: { "desk } }": "desk }, room: !ref hall }" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: desk, returns: B4 }

  - id: reference-past-a-reference
    title: Where such a path ends at another reference, the entry gets the instance
    clauses: [contract.base.template-forwards]
    from: data-past-a-reference
    append:
      telo.yaml: |
        { kind: Basic.Constant, metadata: { name: max }, value: carried }
    edit:
      lib.yaml:
        "basic.yaml }": "basic.yaml, Holding: ./kit/hold.yaml }"
        Basic.Constant: Holding.Hold
        "value: !cel self.room.plate": "target: !cel self.room.porter"
      telo.yaml:
        "plate: B4": "porter: !ref max"
        "lib.yaml }": "lib.yaml, Basic: ./kit/basic.yaml }"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: desk, returns: carried }

  - id: forwarded-value
    title: A forwarded value that fits the entry's field is accepted
    clauses: [contract.base.template-forwards]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Drawer }
        capability: Telo.Invocable
        schema: { type: object, properties: { size: { type: object, required: [depth], properties: { depth: { type: integer } } } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object, properties: { room: {} } }
        resources: [{ kind: Self.Drawer, metadata: { name: inner }, size: !cel self.room }]
        invoke: !ref inner
    edit: { telo.yaml: { "desk } }": "desk }, room: { depth: 4 } }" } }
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml

  - id: forwarded-value-misfits
    title: A forwarded value is checked as the entry's field, where the consumer wrote it
    clauses: [contract.base.template-forwards]
    control: forwarded-value
    edit: { telo.yaml: { "depth: 4": "depth: deep" } }
    steps:
      - { check: telo.yaml, reports: [{ code: SCHEMA_VIOLATION, file: telo.yaml }] }

  - id: forwarded-type-conflicts
    title: The type that a template declares for a forwarded field must fit the entry's
    clauses: [contract.base.template-forwards]
    control: forwarded-value
    edit: { lib.yaml: { "room: {}": "room: { type: string }" } }
    steps:
      - { check: lib.yaml, reports: [TEMPLATE_FORWARD_INCOMPATIBLE] }

  - id: forwarded-type-lacks-a-member
    title: It must also have each member that the entry requires
    clauses: [contract.base.template-forwards]
    control: forwarded-value
    edit: { lib.yaml: { "room: {}": "room: { type: object, properties: { width: { type: integer } } }" } }
    steps:
      - { check: lib.yaml, reports: [TEMPLATE_FORWARD_INCOMPATIBLE] }
