# What any check may name. A witness is Constant or Echo, whichever works: see WITNESSES in checks.ts.
kinds:
  Witness: { probe: $WITNESS, fields: { value: {} } }
  Source: { probe: $WITNESS, capability: Telo.Provider, fields: { value: {}, state: { type: object } } }
  Job: { probe: $WITNESS, capability: Telo.Runnable }
  # Its `create` record shows what an expression gave.
  Reader: { probe: $WITNESS, fields: { value: { x-telo-eval: compile } } }
  Holder:
    probe: Hold
    fields:
      target: { x-telo-ref: { kind: Telo.Invocable, use: call } }
      verb: { type: string }
      extra: { type: array }
      cancelled: { type: boolean }
      atInit: { type: boolean }
  Evaluator:
    probe: Evaluate
    fields:
      value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
  Thrower:
    probe: Throw
    throws: { codes: { REFUSED: { description: It was told to. } } }
    fields: { code: {}, message: {}, data: {}, times: {} }
resources:
  witness: { kind: Lib.Witness, value: { word: $ANSWER } }
  source: { kind: Lib.Source, value: { word: $ANSWER } }
  job: { kind: Lib.Job }
  thrower: { kind: Lib.Thrower, code: REFUSED, message: not today }
