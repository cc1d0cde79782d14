format: 1
requires: [plain-encoding]
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { resources: [holder] }
    ---
    kind: Telo.Definition
    metadata: { name: Holder }
    capability: Telo.Invocable
    controllers: [probe:Constant]
    schema: { type: object, properties: { value: { x-telo-type: Telo.Bytes } } }
    ---
    kind: Self.Holder
    metadata: { name: holder }
    value: AAE
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: entry }, target: !ref Lib.holder }
cases:
  - id: unpadded
    title: base64url with no padding is read
    clauses: [contract.values.decode.declared-encoding]
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !bytes AAE }

  - id: url-alphabet
    title: The minus and the underscore are digits
    clauses: [contract.values.decode.declared-encoding]
    edit: { lib.yaml: { 'value: AAE': 'value: "-_-_"' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !bytes "-_-_" }

  - id: empty
    title: Empty text is no bytes
    clauses: [contract.values.decode.declared-encoding]
    edit: { lib.yaml: { 'value: AAE': 'value: ""' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !bytes "" }

  - id: hex-digits
    title: Text that looks like hex is base64url all the same
    clauses: [contract.values.decode.declared-encoding]
    edit: { lib.yaml: { 'value: AAE': 'value: cafe' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !bytes cafe }

  - id: standard-alphabet
    title: The plus and the slash are refused
    clauses: [contract.values.decode.declared-encoding]
    control: unpadded
    edit: { lib.yaml: { 'value: AAE': 'value: "+/+/"' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: stray-character
    title: A character outside the alphabet is refused, not skipped
    clauses: [contract.values.decode.declared-encoding]
    control: unpadded
    edit: { lib.yaml: { 'value: AAE': 'value: AA*E' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: impossible-length
    title: A length that no bytes have is refused
    clauses: [contract.values.decode.declared-encoding]
    control: unpadded
    edit: { lib.yaml: { 'value: AAE': 'value: AAECA' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: list
    title: A list of numbers is refused
    clauses: [contract.values.decode.declared-encoding]
    control: unpadded
    edit: { lib.yaml: { 'value: AAE': 'value: [0, 1]' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: padded
    title: Padding is refused
    clauses: [contract.values.decode.encoding-grammar]
    control: unpadded
    edit: { lib.yaml: { 'value: AAE': 'value: AAE=' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }
