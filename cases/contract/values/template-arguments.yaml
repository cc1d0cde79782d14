format: 1
requires: [plain-encoding]
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { resources: [caller] }
    ---
    kind: Telo.Definition
    metadata: { name: Sink }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object }
    inputType: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }
    ---
    kind: Self.Sink
    metadata: { name: sink }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    kind: Holding.Hold
    metadata: { name: entry }
    target: !ref Lib.caller
cases:
  - id: template
    title: Text in a template's arguments is decoded, for each instance
    clauses: [contract.values.decode.argument-map]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Sink, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { wait: 90s }
        ---
        { kind: Self.Wrapper, metadata: { name: before } }
        ---
        kind: Self.Wrapper
        metadata: { name: caller }
        ---
        { kind: Self.Wrapper, metadata: { name: after } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 90s } }

  - id: template-unreadable
    title: Unreadable text in a template's arguments is refused at the call, not at the start
    clauses: [contract.values.decode.argument-map, contract.values.decode.unread-left-as-written]
    control: template
    edit: { lib.yaml: { 'wait: 90s': 'wait: soon' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, fails: ERR_INPUT_INVALID }

  - id: template-computed
    title: A string computed in a template's arguments is not decoded
    clauses: [contract.values.decode.never-computed, contract.values.decode.at-creation]
    control: template
    edit: { lib.yaml: { 'wait: 90s': 'wait: !cel "dyn(inputs).wait"' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, inputs: { wait: 90s }, fails: ERR_INPUT_INVALID }

  - id: template-embedded
    title: An included file's text in a template's arguments is not decoded
    clauses: [contract.values.decode.never-embedded]
    control: template
    files: { wait.txt: 90s }
    edit: { lib.yaml: { 'wait: 90s': 'wait: !include-text wait.txt' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, fails: { code: ERR_INPUT_INVALID, orAtStart: any } }

  - id: provider-template
    title: Text in the arguments of a template that provides is decoded
    clauses: [contract.values.decode.argument-map]
    from: template
    edit:
      lib.yaml: { "Wrapper }\ncapability: Telo.Invocable": "Wrapper }\ncapability: Telo.Provider", 'invoke: !ref': 'provide: !ref' }
      telo.yaml: { Holding.Hold: Holding.HoldProvider }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 90s } }

  - id: template-checks-clean
    title: A checker accepts readable text in a template's arguments
    clauses: [contract.values.decode.unread-left-as-written]
    from: template
    steps:
      - check: lib.yaml

  - id: template-checked
    title: A checker refuses unreadable text in a template's arguments
    clauses: [contract.values.decode.arguments-checked]
    control: template-checks-clean
    edit: { lib.yaml: { 'wait: 90s': 'wait: soon' } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: result-passes-instance
    title: A template's result may hand on a duration
    clauses: [contract.values.instance.both-directions]
    from: template
    edit:
      lib.yaml:
        'invoke: !ref inner': "invoke: !ref inner\noutputType: { type: object, properties: { waited: { x-telo-type: Telo.Duration } } }\nresult: { waited: !cel \"dyn(result).wait\" }"
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { waited: !duration 90s } }

  - id: result-not-decoded
    title: Text in a template's result is not decoded
    clauses: [contract.values.decode.only-listed-sites]
    control: result-passes-instance
    edit: { lib.yaml: { '!cel "dyn(result).wait"': '60s' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, fails: ERR_OUTPUT_INVALID }

  - id: url-argument
    title: A Url's text in an argument map reaches the callee built
    clauses: [contract.values.build.text-or-members, contract.values.decode.argument-map]
    from: template
    edit:
      lib.yaml:
        'wait: { x-telo-type: Telo.Duration }': 'url: { x-telo-type: Telo.Url }'
        'wait: 90s': 'url: amqp://mq.test/jobs'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { url: !url amqp://mq.test/jobs } }

  - id: url-argument-checks-clean
    title: A checker accepts a Url's text in an argument map
    clauses: [contract.values.refusal.static-code]
    from: url-argument
    steps:
      - check: lib.yaml

  - id: url-argument-checked
    title: A checker reports an argument that is no Url under the type's code
    clauses: [contract.values.refusal.static-code]
    control: url-argument-checks-clean
    edit: { lib.yaml: { 'amqp://mq.test/jobs': 'amqp://ann:hunter2@mq.test:none/jobs' } }
    steps:
      - { check: lib.yaml, reports: [URL_INVALID], conceals: [hunter2] }

  - id: known-at-creation
    title: Durations that a template's instance, a variable or a constant gives reach the callee
    clauses: [contract.values.decode.never-computed, contract.values.decode.argument-map]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
        ---
        { kind: Holding.Hold, metadata: { name: a }, target: !ref Lib.mapped }
        ---
        { kind: Holding.Hold, metadata: { name: b }, target: !ref Lib.held }
        ---
        { kind: Holding.Hold, metadata: { name: c }, target: !ref Lib.variable }
        ---
        { kind: Holding.Hold, metadata: { name: d }, target: !ref Lib.constant }
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Mapped }
        capability: Telo.Invocable
        schema: { type: object, properties: { given: { x-telo-eval: compile } } }
        resources: [{ kind: Self.Sink, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { wait: !cel self.given }
        ---
        kind: Telo.Definition
        metadata: { name: Held }
        capability: Telo.Invocable
        schema: { type: object, properties: { given: { x-telo-eval: compile } } }
        resources: [{ kind: Holding.Hold, metadata: { name: inner }, target: { kind: Self.Sink }, inputs: { wait: !cel self.given } }]
        invoke: !ref inner
        ---
        { kind: Self.Mapped, metadata: { name: mapped }, given: !cel "duration('1s')" }
        ---
        { kind: Self.Held, metadata: { name: held }, given: !cel "duration('2s')" }
        ---
        { kind: Holding.Hold, metadata: { name: variable }, target: !ref sink, inputs: { wait: !cel variables.pause } }
        ---
        { kind: Holding.Hold, metadata: { name: constant }, target: !ref sink, inputs: { wait: !cel "duration('4s')" } }
    edit:
      lib.yaml:
        'exports: { resources: [caller] }': |-
          imports: { Holding: ./kit/hold.yaml }
          variables: { pause: { x-telo-type: Telo.Duration, default: 3s } }
          exports: { resources: [mapped, held, variable, constant] }
    steps:
      - start: telo.yaml
      - { invoke: a, returns: { wait: !duration 1s } }
      - { invoke: b, returns: { wait: !duration 2s } }
      - { invoke: c, returns: { wait: !duration 3s } }
      - { invoke: d, returns: { wait: !duration 4s } }

  - id: known-at-creation-text
    title: Strings that they give are not decoded, though each is known before any call
    clauses: [contract.values.decode.never-computed]
    control: known-at-creation
    edit:
      lib.yaml:
        "duration('1s')": "'1s'"
        "duration('2s')": "'2s'"
        "duration('4s')": "'4s'"
        'x-telo-type: Telo.Duration, default': 'type: string, default'
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: a, fails: { code: ERR_INPUT_INVALID, orAtStart: any } }
      - { invoke: b, fails: ERR_INPUT_INVALID }
      - { invoke: c, fails: ERR_INPUT_INVALID }
      - { invoke: d, fails: ERR_INPUT_INVALID }
