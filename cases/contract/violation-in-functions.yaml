# A function's refusal of an argument or of its result is an ambient error, wherever the call is written.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml }
cases:
  # `gauge` refuses -1 as an argument, fails on 0, and refuses what it makes of 1.
  - id: in-each-step
    title: A catch sees a function's code from a value, an argument, a guard, a branch, a switch, a loop and a throw
    clauses: [contract.errors.structured, contract.functions.error.code-survives, contract.functions.error.passes-unchanged]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: gauge }
        params: [{ name: parts, schema: { type: integer, minimum: 0 } }]
        returns: { schema: { type: integer, maximum: 9 } }
        body: !cel "12 / parts"
        ---
        { kind: Basic.Echo, metadata: { name: echo } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - name: a
            try: [{ name: a1, value: !cel "Self.gauge(inputs.parts)" }]
            catch: [{ name: a2, invoke: !ref echo, inputs: { code: !cel "error.code" } }]
          - name: b
            try: [{ name: b1, invoke: !ref echo, inputs: { each: [!cel "Self.gauge(inputs.parts)"] } }]
            catch: [{ name: b2, invoke: !ref echo, inputs: { code: !cel "error.code" } }]
          - name: c
            try: [{ name: c1, invoke: !ref echo, when: !cel "Self.gauge(inputs.parts) > 99" }]
            catch: [{ name: c2, invoke: !ref echo, inputs: { code: !cel "error.code" } }]
          - name: d
            try: [{ name: d1, if: !cel "Self.gauge(inputs.parts) > 99", then: [{ name: d3, invoke: !ref echo }] }]
            catch: [{ name: d2, invoke: !ref echo, inputs: { code: !cel "error.code" } }]
          - name: e
            try:
              - name: e1
                if: !cel "inputs.parts > 99"
                then: [{ name: e3, invoke: !ref echo }]
                elseif: [{ if: !cel "Self.gauge(inputs.parts) > 99", then: [{ name: e4, invoke: !ref echo }] }]
            catch: [{ name: e2, invoke: !ref echo, inputs: { code: !cel "error.code" } }]
          - name: f
            try: [{ name: f1, switch: !cel "Self.gauge(inputs.parts) > 99 ? 'high' : 'low'", cases: { low: [{ name: f3, invoke: !ref echo }] } }]
            catch: [{ name: f2, invoke: !ref echo, inputs: { code: !cel "error.code" } }]
          - name: g
            try: [{ name: g1, while: !cel "Self.gauge(inputs.parts) > 99", do: [{ name: g3, invoke: !ref echo }] }]
            catch: [{ name: g2, invoke: !ref echo, inputs: { code: !cel "error.code" } }]
          - name: h
            try: [{ name: h1, throw: { code: TOO_BUSY, message: !cel "string(Self.gauge(inputs.parts))" } }]
            catch: [{ name: h2, invoke: !ref echo, inputs: { code: !cel "error.code" } }]
    steps:
      - start: telo.yaml
      - invoke: flow
        inputs: { parts: -1 }
        recorded: { echo.invoke: [&in { code: ERR_INPUT_INVALID }, *in, *in, *in, *in, *in, *in, *in] }
      - invoke: flow
        inputs: { parts: 1 }
        recorded: { echo.invoke: [&out { code: ERR_OUTPUT_INVALID }, *out, *out, *out, *out, *out, *out, *out] }
      - invoke: flow
        inputs: { parts: 0 }
        recorded: { echo.invoke: [&failed { code: ERR_FUNCTION_FAILED }, *failed, *failed, *failed, *failed, *failed, *failed, *failed] }

  # The text is no Url whether or not a function's binding builds one, and the Url that passes was built before the call.
  - id: url
    title: A function refuses text that is no Url under the code of the direction, and never under the type's
    clauses: [contract.values.refusal.direction-code, contract.functions.call.input-invalid, contract.functions.call.output-invalid]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: takes }
        params: [{ name: link, schema: { x-telo-type: Telo.Url } }]
        returns: { schema: { type: boolean } }
        body: !cel "true"
        ---
        kind: Telo.Function
        metadata: { name: gives }
        params: [{ name: link, schema: { anyOf: [{}] } }]
        returns: { schema: { x-telo-type: Telo.Url } }
        body: !cel "dyn(link)"
        ---
        kind: Basic.Evaluate
        metadata: { name: caller }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, additionalProperties: true, properties: { built: { x-telo-type: Telo.Url } } } }
        catch: true
        value:
          taken: !cel "Self.takes(has(inputs.sent) ? dyn(inputs.sent) : dyn(inputs.built))"
          given: !cel "Self.gives(has(inputs.back) ? dyn(inputs.back) : dyn(inputs.built))"
    steps: &url
      - start: telo.yaml
      - { invoke: caller, inputs: { built: "a://x/1" }, returns: { taken: true, given: !url "a://x/1" } }
      - { invoke: caller, inputs: { built: "a://x/1", sent: nowhere }, returns: { caught: ERR_INPUT_INVALID } }
      - { invoke: caller, inputs: { built: "a://x/1", back: nowhere }, returns: { caught: ERR_OUTPUT_INVALID } }
      - { invoke: caller, inputs: { built: "a://x/1", back: { host: x } }, returns: { caught: ERR_OUTPUT_INVALID } }

  - id: url-native
    title: So does a native function
    clauses: [contract.values.refusal.direction-code, contract.functions.call.input-invalid, contract.functions.call.output-invalid]
    from: url
    append:
      telo.yaml: |
        { kind: Self.Takes, metadata: { name: takes }, does: constant, value: true }
        ---
        { kind: Self.Gives, metadata: { name: gives }, pick: link }
    edit:
      telo.yaml:
        "Telo.Function\nmetadata: { name: takes }": "Telo.Definition\nmetadata: { name: Takes }\ncapability: Telo.Callable"
        "Telo.Function\nmetadata: { name: gives }": "Telo.Definition\nmetadata: { name: Gives }\ncapability: Telo.Callable"
        'body: !cel "true"': "schema: { type: object, properties: { does: {}, value: {} } }\ncontrollers: [probe:Function]"
        'body: !cel "dyn(link)"': "schema: { type: object, properties: { pick: {} } }\ncontrollers: [probe:Function]"
    steps: *url
