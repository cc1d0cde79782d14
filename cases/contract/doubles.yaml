format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Basic.Echo
    metadata: { name: echo }
    inputType:
      kind: Telo.JsonSchema
      schema: { type: object, properties: { ratios: { type: array, items: { type: number } }, tone: { default: warm } } }
cases:
  - id: every-digit
    title: A double that needs seventeen digits, or is at the edge of the range, is dispatched unchanged beside a default
    clauses: [contract.numbers.original-dispatched]
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { ratios: &ratios [0.30000000000000004, 0.9428571428571429, 3.7416573867739413, 5.0e-324, 1.7976931348623157e+308] }
        returns: { ratios: *ratios, tone: warm }
