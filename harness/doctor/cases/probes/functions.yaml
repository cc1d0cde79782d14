# A function is reached only through an expression, so a kernel's rules for calls take part in most of these.
- topic: [Function, Foreign]
  layer: probes
  after: [kinds, functions]
  kinds:
    Subject:
      probe: $PROBE
      capability: Telo.Callable
      fields: { does: {}, pick: {}, value: {}, code: {}, message: {} }
      params: &params [{ name: word, schema: { type: string } }]
      returns: &returns { schema: { anyOf: [{}] } }
    Wording: { kind: Telo.Abstract, capability: Telo.Callable, params: *params, returns: *returns }
  resources:
    subject: { kind: Lib.Subject }
    # The first calls at the start, and needs no particular probe. The second shows a failure whole.
    reader: { kind: Lib.Reader, value: !cel "Self.subject('hi')" }
    caller: { kind: Lib.Evaluator, value: !cel "Self.subject('hi')" }
  checks:
    - id: $PROBE.loads
      title: It is created
      or: [kernel]
      resources: { subject: {} }
      steps: [{ start: telo.yaml }]

    - title: "`create` records the function's configuration, without `kind` and `metadata`"
      after: [$PROBE.loads, create-record]
      or: [kernel]
      resources: { subject: { does: constant, value: fixed } }
      steps: [{ start: telo.yaml, recorded: { subject.create: [{ does: constant, value: fixed }] } }]

    - title: "`create` records the sorted names of its `context`"
      only: Function
      after: [Function.loads, create-record]
      or: [kernel]
      sorted: context
      steps: [{ start: telo.yaml, recorded: { subject.context: [!has [log]] } }]

    - title: The function's teardown records null
      after: [$PROBE.loads, stop]
      or: [kernel]
      steps:
        - { start: telo.yaml, recorded: { subject.teardown: [] } }
        - { stop: true, recorded: { subject.teardown: [null] } }

    - id: $PROBE.echo
      title: By default, `call` returns the argument object
      after: [$PROBE.loads]
      or: [kernel]
      steps: [&echoes { start: telo.yaml, recorded: { reader.create: [!some { value: { word: hi } }] } }]

    - title: "`does: echo` does the same"
      after: [$PROBE.echo]
      resources: { subject: { does: echo } }
      steps: [*echoes]

    - id: $PROBE.call-record
      title: "`call` records its arguments"
      after: [$PROBE.echo]
      resources: { reader: {} }
      steps: [{ start: telo.yaml, recorded: { subject.call: [{ word: hi }] } }]

    - title: "`pick` returns the one argument"
      after: [$PROBE.echo]
      resources: { subject: { pick: word } }
      steps: [{ start: telo.yaml, recorded: { reader.create: [!some { value: hi }] } }]

    - id: $PROBE.constant
      title: "`does: constant` returns `value`"
      after: [$PROBE.echo]
      resources: { subject: { does: constant, value: fixed } }
      steps: [&fixed { start: telo.yaml, recorded: { reader.create: [!some { value: fixed }] } }]

    - title: "`does: throw` throws `message`, with `code`"
      after: [$PROBE.echo, Evaluate.fails]
      or: [kernel]
      resources: { subject: { does: throw, code: REFUSED, message: not today } }
      steps: [{ invoke: caller, fails: { data: !some { code: REFUSED, message: !contains not today } } }]

    - title: "`does: throw` with no `code` throws a plain error"
      after: [$PROBE.echo, Evaluate.fails]
      or: [kernel]
      resources: { subject: { does: throw, message: not today } }
      steps:
        - invoke: caller
          fails:
            data: !either
              - { function: !any "", message: !contains not today }
              - { function: !any "", message: !contains not today, code: null }

    - title: "`does: panic` panics"
      only: Foreign
      after: [Foreign.echo, Evaluate.fails]
      or: [kernel]
      resources: { subject: { does: panic, message: not today } }
      steps: [{ invoke: caller, fails: { data: !some { code: ERR_CONTROLLER_PANIC } } }]

    - title: "`does: promise` returns a promise"
      only: Function
      after: [Function.echo, Evaluate.fails]
      or: [kernel]
      resources: { subject: { does: promise, value: fixed } }
      steps: [&promised { invoke: caller, fails: { cause: ERR_FUNCTION_ASYNC } }]

    - title: "`does: reject` returns a promise, and throws nothing at once"
      only: Function
      after: [Function.echo, Evaluate.fails]
      or: [kernel]
      resources: { subject: { does: reject, message: not today } }
      steps: [*promised]

    - title: "`does: mutate` returns `value`"
      only: Function
      after: [Function.echo]
      resources: { subject: { does: mutate, value: fixed } }
      steps: [*fixed]

    - title: "`does: count` counts the calls of each instance, as an int"
      only: Function
      after: [Function.echo, cel]
      resources:
        subject: { does: count }
        other: { kind: Lib.Subject, does: count }
        reader: { value: !cel "[Self.subject('a'), Self.subject('b'), Self.other('c')]" }
      steps: [{ start: telo.yaml, recorded: { reader.create: [!some { value: [!int 1, !int 2, !int 1] }] } }]

    - title: "`does: call` returns what the function in `target` gives for its arguments"
      only: Function
      after: [Function.echo, references]
      or: [kernel]
      kinds: { Subject: { fields: { target: { x-telo-ref: { kind: Self.Wording, use: call } } } } }
      resources:
        loud: { kind: Telo.Function, params: *params, returns: *returns, body: !cel "word + '!'" }
        subject: { does: call, target: !ref loud }
      steps: [{ start: telo.yaml, recorded: { reader.create: [!some { value: hi! }] } }]

    - id: Function.data
      title: "`does: data` returns `source`, which an equal `other` does not share"
      only: Function
      after: [Function.echo]
      kinds: { Subject: { fields: { source: {}, other: {} } } }
      resources: { subject: { does: data, source: { word: kept }, other: { word: kept } } }
      steps:
        - start: telo.yaml
          recorded: { reader.create: [!some { value: { value: { word: kept }, frozen: !either [true, false], shared: false } }] }

    - title: "`does: data` finds one resource's configuration `frozen` and `shared`"
      only: Function
      after: [Function.data, references]
      or: [kernel]
      kinds: { Subject: { fields: { source: &data { x-telo-ref: { kind: Self.Source, use: dependency } }, other: *data } } }
      resources: { subject: { does: data, source: !ref source, other: !ref source } }
      steps: [{ start: telo.yaml, recorded: { reader.create: [!some { value: !some { frozen: true, shared: true } }] } }]

    - title: "`does: async` declares `call` async, which is refused"
      only: Function
      after: [Function.loads]
      or: [kernel]
      resources: { subject: { does: async } }
      steps: [&refused { start: telo.yaml, fails: ERR_CONTROLLER_INVALID }]

    - title: "`does: absent` leaves out `call`, which is refused"
      only: Function
      after: [Function.loads]
      or: [kernel]
      resources: { subject: { does: absent } }
      steps: [*refused]

- topic: NoCreate
  layer: probes
  after: [kinds, functions, start-error]
  checks:
    - title: It is refused for having no `create`
      or: [kernel]
      kinds: { Subject: { probe: NoCreate, capability: Telo.Callable, params: *params, returns: *returns } }
      resources: { subject: { kind: Lib.Subject } }
      steps: [*refused]
