# Contracts, fields and bodies that a kind has from another module, and fields that it declares again.
format: 1
files:
  top.yaml: |
    { kind: Telo.Library, metadata: { name: Top }, exports: { kinds: [Port, Plain] } }
    ---
    kind: Telo.Abstract
    metadata: { name: Port }
    capability: Telo.Invocable
    schema: { type: object }
    inputType:
      type: object
      properties:
        rows: { type: array, items: { type: object, properties: { id: { type: integer, minimum: 1 }, tag: { default: new } } } }
        byName: { type: object, additionalProperties: { type: object, properties: { rank: { default: 2 } } } }
        box: { type: object, allOf: [{ properties: { lid: { default: shut } } }] }
    outputType: { type: object, properties: { sums: { type: array, items: { type: integer } }, rate: { type: number } } }
    ---
    { kind: Telo.Definition, metadata: { name: Plain }, extends: Self.Port, schema: { type: object }, controllers: [probe:Echo] }
  lib.yaml: |
    { kind: Telo.Library, metadata: { name: Lib }, imports: { Up: ./top.yaml }, exports: { kinds: [Heir, Own] } }
    ---
    { kind: Telo.Definition, metadata: { name: Heir }, extends: Up.Plain, schema: { type: object } }
    ---
    { kind: Telo.Definition, metadata: { name: Own }, extends: Up.Plain, schema: { type: object }, controllers: [probe:Echo] }
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }
    ---
    { kind: Lib.Heir, metadata: { name: heir } }
    ---
    { kind: Lib.Own, metadata: { name: own } }
cases:
  - id: defaults-and-numbers
    title: An inherited contract fills defaults at every level beside wide integers, and normalizes the result
    clauses: [contract.defaults.every-level, contract.defaults.all-of, contract.defaults.only-when-absent, contract.numbers.original-dispatched, contract.numbers.carry-back-arrays, contract.scalars.output-integer, contract.scalars.output-number, contract.scalars.controller-inputs]
    steps:
      - start: telo.yaml
      - invoke: heir
        inputs: &sent { rows: [{ id: 9007199254740993 }, { id: 2.0, tag: null }], byName: { a: {} }, box: {}, sums: [3.0], rate: 4 }
        returns: &back { rows: [{ id: 9007199254740993, tag: new }, { id: 2, tag: null }], byName: { a: { rank: 2 } }, box: { lid: shut }, sums: [!int 3], rate: !double 4 }
        recorded: { heir.invoke: &seen [!some { rows: [{ id: !int 9007199254740993, tag: new }, { id: !double 2, tag: null }] }] }
      - { invoke: own, inputs: *sent, returns: *back, recorded: { own.invoke: *seen } }

  - id: inexact-numbers
    title: It judges a wide integer, and rounds no fraction
    clauses: [contract.numbers.wide-validates, contract.scalars.exact-only]
    control: defaults-and-numbers
    steps:
      - start: telo.yaml
      - { invoke: heir, inputs: &low { rows: [{ id: -9007199254740993 }] }, fails: ERR_INPUT_INVALID }
      - { invoke: own, inputs: *low, fails: ERR_INPUT_INVALID }
      - { invoke: heir, inputs: { sums: [1.5] }, fails: ERR_OUTPUT_INVALID }
      - { invoke: own, inputs: { sums: [1.5] }, fails: ERR_OUTPUT_INVALID }

  - id: value-types
    title: An inherited contract takes a duration and an absolute path, builds Urls and makes an unsigned integer
    clauses: [contract.values.instance.both-directions, contract.values.build.both-directions, contract.scalars.output-uint]
    edit:
      top.yaml:
        "    box:": "    wait: { x-telo-type: Telo.Duration }\n    dir: { type: string, x-telo-type: Telo.HostPath }\n    from: { x-telo-type: { name: Telo.Url, scheme: { enum: [a] } } }\n    box:"
        "rate: { type: number }": "size: { type: integer, x-telo-type: Telo.Uint64 }, took: { x-telo-type: Telo.Duration }, to: { x-telo-type: { name: Telo.Url, scheme: { enum: [a] } } }"
    steps:
      - start: telo.yaml
      - invoke: heir
        inputs: &typed { wait: !duration 5s, took: !duration 6s, dir: /srv, from: a://x.test/1, to: a://x.test/2, size: 7 }
        returns: &built { wait: !duration 5s, took: !duration 6s, dir: /srv, from: !url a://x.test/1, to: !url a://x.test/2, size: !uint 7 }
      - { invoke: own, inputs: *typed, returns: *built }

  - id: value-types-refused
    title: It refuses a duration's text, a relative path and a Url of another scheme, under the code of the direction
    clauses: [contract.values.instance.both-directions, contract.values.host-path.absolute, contract.values.build.type-arguments, contract.values.refusal.direction-code, contract.values.refusal.issues]
    control: value-types
    steps:
      - start: telo.yaml
      - { invoke: heir, inputs: { wait: 5s }, fails: ERR_INPUT_INVALID }
      - { invoke: own, inputs: { wait: 5s }, fails: ERR_INPUT_INVALID }
      - { invoke: heir, inputs: { took: 5s }, fails: ERR_OUTPUT_INVALID }
      - { invoke: own, inputs: { took: 5s }, fails: ERR_OUTPUT_INVALID }
      - { invoke: heir, inputs: { dir: srv }, fails: ERR_INPUT_INVALID }
      - { invoke: own, inputs: { dir: srv }, fails: ERR_INPUT_INVALID }
      - { invoke: heir, inputs: { from: b://x.test/1 }, fails: &in { code: ERR_INPUT_INVALID, data: !some { issues: [!some { pointer: /from, code: ERR_URL_INVALID }] } } }
      - { invoke: own, inputs: { from: b://x.test/1 }, fails: *in }
      - { invoke: heir, inputs: { to: b://x.test/1 }, fails: &out { code: ERR_OUTPUT_INVALID, data: !some { issues: [!some { pointer: /to, code: ERR_URL_INVALID }] } } }
      - { invoke: own, inputs: { to: b://x.test/1 }, fails: *out }

  - id: fields-declared-again
    title: A field that a child declares again is a host path or a Url by the child's declaration alone
    clauses: [contract.extends.config-merges, contract.values.host-path.computed, contract.values.build.text-or-members, contract.values.decode.only-listed-sites]
    files:
      top.yaml: |
        { kind: Telo.Library, metadata: { name: Top }, exports: { kinds: [Plain] } }
        ---
        kind: Telo.Definition
        metadata: { name: Plain }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            dir: { type: string, x-telo-eval: compile, x-telo-type: Telo.HostPath }
            home: { type: string, x-telo-eval: compile }
            value: { type: object, properties: { was: { x-telo-type: Telo.Url }, link: { x-telo-type: { name: Telo.Url, scheme: { enum: [a] } } } } }
        controllers: [probe:Constant]
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, imports: { Up: ./top.yaml }, exports: { kinds: [Heir, Own] } }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Up.Plain, schema: { type: object, properties: { home: { type: string, x-telo-eval: compile, x-telo-type: Telo.HostPath } } } }
        ---
        kind: Telo.Definition
        metadata: { name: Own }
        extends: Up.Plain
        controllers: [probe:Constant]
        schema:
          type: object
          properties:
            dir: { type: string, x-telo-eval: compile }
            value: { type: object, properties: { link: { x-telo-type: Telo.Url }, fresh: { x-telo-type: Telo.Url } } }
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }
        ---
        { kind: Lib.Heir, metadata: { name: heir }, home: !cel "dyn('/srv')" }
        ---
        { kind: Lib.Own, metadata: { name: own }, dir: !cel "'sub'", value: { was: a://x.test/1, link: a://x.test/2, fresh: b://x.test/3 } }
    steps:
      - start: telo.yaml
      - { invoke: own, returns: { was: a://x.test/1, link: !url a://x.test/2, fresh: !url b://x.test/3 } }

  - id: relative-where-the-child-asks
    title: A relative result stops creation at a field that only the child types as a host path
    clauses: [contract.values.host-path.computed]
    control: fields-declared-again
    edit: { telo.yaml: { "'/srv'": "'srv'" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_HOST_PATH_RELATIVE }

  - id: argument-maps
    title: Text is decoded in the inputs of an inherited template, and in the map that a slot names once it is declared again
    clauses: [contract.values.decode.argument-map, contract.extends.config-merges]
    files:
      top.yaml: |
        { kind: Telo.Library, metadata: { name: Top }, exports: { kinds: [Timer, Preset, Relay] } }
        ---
        { kind: Telo.Definition, metadata: { name: Timer }, capability: Telo.Invocable, schema: { type: object }, inputType: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Preset }, capability: Telo.Invocable, schema: { type: object }, resources: [{ kind: Self.Timer, metadata: { name: inner } }], invoke: !ref inner, inputs: { wait: 60s } }
        ---
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Invocable
        schema: { type: object, properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call, inputs: /spare } }, spare: { type: object }, inputs: { type: object } } }
        controllers: [probe:Hold]
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, imports: { Up: ./top.yaml }, exports: { kinds: [Later, Moved] } }
        ---
        { kind: Telo.Definition, metadata: { name: Later }, extends: Up.Preset, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Moved }, extends: Up.Relay, controllers: [probe:Hold], schema: { type: object, properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call, inputs: /inputs } } } } }
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml, Top: ./top.yaml } }
        ---
        { kind: Top.Timer, metadata: { name: timer } }
        ---
        { kind: Lib.Later, metadata: { name: later } }
        ---
        { kind: Lib.Moved, metadata: { name: moved }, target: !ref timer, inputs: { wait: 120s }, spare: { wait: 180s } }
    steps:
      - { start: telo.yaml, recorded: { moved.create: !has [!some { spare: { wait: 180s } }] } }
      - { invoke: later, returns: { wait: !duration 60s } }
      - { invoke: moved, returns: { wait: !duration 120s } }

  - id: slot-declared-again
    title: An inherited annotation crosses a field that only the child makes a slot, and the child's own may go past that slot
    clauses: [contract.typed.crossing.continues, contract.typed.invalid.not-past-reference]
    files:
      top.yaml: |
        { kind: Telo.Library, metadata: { name: Top }, exports: { kinds: [Gate, Source] } }
        ---
        { kind: Telo.Definition, metadata: { name: Source }, capability: Telo.Invocable, schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }, controllers: [probe:Echo] }
        ---
        kind: Telo.Definition
        metadata: { name: Gate }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            source: { properties: { model: {} } }
            extra: { type: object, properties: { kept: {}, lost: {} } }
        inputType: { type: object, properties: { data: { x-telo-value-schema-from: /source/model } } }
        controllers: [probe:Echo]
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, imports: { Up: ./top.yaml }, exports: { kinds: [Heir] } }
        ---
        kind: Telo.Definition
        metadata: { name: Heir }
        extends: Up.Gate
        schema:
          type: object
          properties:
            source: { x-telo-ref: { kind: Up.Source, use: dependency } }
            extra: { type: object, properties: { kept: {} } }
            one: { x-telo-value-schema-from: /source/other }
            two: { x-telo-value-schema-from: /extra/kept }
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml, Top: ./top.yaml } }
        ---
        { kind: Top.Source, metadata: { name: origin }, model: { kind: Telo.JsonSchema, schema: { type: object, properties: { tone: { default: warm } } } } }
        ---
        { kind: Lib.Heir, metadata: { name: heir }, source: !ref origin }
    steps:
      - start: telo.yaml
      - { invoke: heir, inputs: { data: {} }, returns: { data: { tone: warm } } }

  - id: segment-that-the-child-dropped
    title: A location may not name a member that only the parent's declaration of a field has
    clauses: [contract.typed.invalid.undeclared, contract.typed.invalid.replaced-parts]
    control: slot-declared-again
    edit: { lib.yaml: { /extra/kept: /extra/lost } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }
