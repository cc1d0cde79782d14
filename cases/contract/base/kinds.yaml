format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Inner: ./kit/basic.yaml }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: template-maps
    title: A template maps its arguments and its result, with each instance's own configuration
    clauses: [contract.base.templates]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Signer }
        capability: Telo.Invocable
        schema: { type: object, properties: { mark: { type: string, default: nobody } } }
        inputType: { type: object, properties: { note: { type: string } } }
        resources: [{ kind: Inner.Echo, metadata: { name: desk } }]
        invoke: !ref desk
        inputs: { line: !cel "inputs.note + ', ' + self.mark" }
        result: { signed: !cel "result.line" }
      telo.yaml: |
        kind: Lib.Signer
        metadata: { name: named }
        mark: Ann
        ---
        kind: Lib.Signer
        metadata: { name: unnamed }
    edit: { lib.yaml: { "name: Lib }": "name: Lib }\nexports: { kinds: [Signer] }" } }
    steps:
      - start: telo.yaml
      - { invoke: named, inputs: { note: Thanks }, returns: { signed: "Thanks, Ann" } }
      - { invoke: unnamed, inputs: { note: Thanks }, returns: { signed: "Thanks, nobody" } }

  - id: template-passes-through
    title: A template with no mappings passes its arguments and its result on
    clauses: [contract.base.templates]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Inner.Echo, metadata: { name: desk } }]
        invoke: !ref desk
      telo.yaml: |
        kind: Lib.Relay
        metadata: { name: relay }
    edit: { lib.yaml: { "name: Lib }": "name: Lib }\nexports: { kinds: [Relay] }" } }
    steps:
      - start: telo.yaml
      - { invoke: relay, inputs: { id: 1 }, returns: { id: 1 } }

  - id: template-entries-per-instance
    title: Each instance of a template has inner resources of its own
    clauses: [contract.base.templates]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Label }
        capability: Telo.Invocable
        schema: { type: object, properties: { text: { type: string } } }
        resources: [{ kind: Inner.Constant, metadata: { name: fixed }, value: !cel "self.text" }]
        invoke: !ref fixed
      telo.yaml: |
        kind: Lib.Label
        metadata: { name: first }
        text: one
        ---
        kind: Lib.Label
        metadata: { name: second }
        text: two
    edit: { lib.yaml: { "name: Lib }": "name: Lib }\nexports: { kinds: [Label] }" } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: one }
      - { invoke: second, returns: two }

  - id: base-builds-configuration
    title: A child's base gives the parent's controller its configuration
    clauses: [contract.base.inheritance]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Greeting }
        extends: Inner.Constant
        schema: { type: object, properties: { who: { type: string } } }
        base: { value: !cel "'Hello, ' + self.who" }
      telo.yaml: |
        kind: Lib.Greeting
        metadata: { name: greeting }
        who: Ann
    edit: { lib.yaml: { "name: Lib }": "name: Lib }\nexports: { kinds: [Greeting] }" } }
    steps:
      - start: telo.yaml
      - { invoke: greeting, returns: "Hello, Ann" }
