# The kinds are French, and the application that writes the expressions is Polish.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, lang: fr, exports: { kinds: [Label] } }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        catch: { type: boolean }
        early: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }
        values: { type: object, x-telo-text-values-for: /early, x-telo-eval: compile }
        value:
          type: object
          x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
          properties:
            title: { $ref: "telo://manifest#/$defs/Text" }
            hint: { $ref: "telo://manifest#/$defs/Message" }
            items: { type: array, items: { $ref: "telo://manifest#/$defs/Text" } }
            shown: { $ref: "telo://manifest#/$defs/TextRecord" }
            rows:
              type: array
              items: { type: object, properties: { title: { $ref: "telo://manifest#/$defs/Text" }, values: { type: object, x-telo-text-values-for: /title } } }
    controllers: [probe:Evaluate]
  telo.yaml: '{ kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { Ui: ./ui.yaml } }'
cases:
  - id: one-value-at-several-slots
    title: A value that is read at a Text, a Message and a plain field is a record at the first alone, a constant is computed, and a record beside a text is left alone
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-judged, texts.wire.already-judged]
    append:
      telo.yaml: |
        kind: Ui.Label
        metadata: { name: label }
        value: { raw: !cel inputs.text, items: !cel inputs.list, title: !cel inputs.text, hint: !cel inputs.text }
        ---
        { kind: Ui.Label, metadata: { name: constant }, value: { title: !cel "'Tak'", items: !cel "['Tak']" } }
        ---
        { kind: Ui.Label, metadata: { name: whole }, value: !cel "{'shown': dyn(inputs.shown), 'hint': dyn(inputs.text), 'items': dyn([inputs.text, inputs.text])}" }
    steps:
      - start: telo.yaml
      - invoke: label
        inputs: { list: [Tak], text: &few { plural: n, cases: { few: f, other: o } } }
        returns:
          raw: *few
          items: [&tak { text: Tak, context: null, lang: pl, computed: true }]
          title: &selected { text: *few, context: null, lang: pl, computed: true }
          hint: *few
      - { invoke: constant, returns: &constant { title: *tak, items: [*tak] } }
      - { invoke: constant, returns: *constant }
      - invoke: whole
        inputs: { text: *few, shown: &shown { text: { plural: n, cases: { two: t, other: o } }, context: null, lang: ar, computed: false } }
        returns: { shown: *shown, hint: *few, items: [*selected, *selected] }

  - id: produced-list-of-pairings
    title: Each item of a produced list has its own pairing, judged down to a nested selector, however many items the last call had
    clauses: [contract.texts.evaluated-pairing, contract.texts.evaluated-sites]
    append: { telo.yaml: '{ kind: Ui.Label, metadata: { name: label }, catch: true, value: { rows: !cel inputs.rows } }' }
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { rows: [] }, returns: { rows: [] } }
      - { invoke: label, inputs: { rows: [&row { title: "{$a}", values: { a: 1 } }] }, returns: { rows: [!some { title: !some { computed: true } }] } }
      - { invoke: label, inputs: { rows: [*row, { title: "{$a}", values: { b: 1 } }, *row] }, returns: &unbound { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }
      - invoke: label
        inputs: { rows: [{ title: &nested { plural: n, cases: { "=0": { plural: m, cases: { one: "{$a}", other: o } }, other: o } }, values: { n: 1, m: 2 } }] }
        returns: *unbound
      - { invoke: label, inputs: { rows: [{ title: *nested, values: { n: 1, m: two, a: x } }] }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED } }
      - { invoke: label, inputs: { rows: [{ title: *nested, values: { n: 1.5, m: -2, a: "}" } }] }, returns: { rows: [!some { values: { n: 1.5, m: -2, a: "}" } }] } }
      - { invoke: label, inputs: { rows: [{ values: {} }, { title: Tak }] }, returns: { rows: [{ values: {} }, { title: *tak }] } }

  - id: messages-alone
    title: A kind with no Text has its Messages judged, at an expression or beneath one
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-judged]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Notes }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            catch: { type: boolean }
            value:
              type: array
              x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
              items: { $ref: "telo://manifest#/$defs/Message" }
        controllers: [probe:Evaluate]
        ---
        { kind: Self.Notes, metadata: { name: above }, catch: true, value: !cel inputs.list }
        ---
        { kind: Self.Notes, metadata: { name: at }, catch: true, value: [Tak, !cel inputs.text] }
    steps:
      - start: telo.yaml
      - { invoke: above, inputs: { list: [Tak, *few] }, returns: [Tak, *few] }
      - { invoke: above, inputs: { list: [Tak, "}"] }, returns: &syntax { caught: ERR_MESSAGE_SYNTAX_INVALID } }
      - { invoke: above, inputs: { list: [&two { plural: n, cases: { two: t, other: o } }] }, returns: &category { caught: ERR_MESSAGE_PLURAL_CATEGORY_INVALID } }
      - { invoke: at, inputs: { text: "}" }, returns: *syntax }
      - { invoke: at, inputs: { text: *two }, returns: *category }

  - id: marks
    title: A mark counts on a list's items, on a map's values, in a definition and on the text itself
    clauses: [contract.texts.evaluated-settled, contract.texts.evaluated-sites]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Page }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            value:
              type: object
              properties:
                early: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }
                late: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: runtime }
                list: { type: array, items: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: runtime } }
                map: { type: object, additionalProperties: { $ref: "#/$defs/Late" } }
          $defs:
            Late:
              $ref: "telo://manifest#/$defs/Text"
              x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
        controllers: [probe:Evaluate]
        ---
        kind: Self.Page
        metadata: { name: page }
        value: { early: !cel "'T' + 'ak'", late: !cel "'T' + 'ak'", list: [!cel "'T' + 'ak'"], map: { a: !cel inputs.text } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: page, inputs: { text: Tak }, returns: &marks { early: *tak, late: *tak, list: [*tak], map: { a: *tak } } }
      - { invoke: page, inputs: { text: Tak }, returns: *marks }

  - id: in-a-run
    title: What a runnable or a service evaluates while it runs is a record
    clauses: [contract.texts.evaluated-settled]
    edit: { telo.yaml: { "lang: pl,": "lang: pl, targets: [!ref job, !ref server]," } }
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Job }
        capability: Telo.Runnable
        schema: { type: object, properties: { value: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: runtime } } }
        controllers: [probe:Evaluate]
        ---
        kind: Telo.Definition
        metadata: { name: Server }
        capability: Telo.Service
        schema: { type: object, properties: { value: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: runtime } } }
        controllers: [probe:Evaluate]
        ---
        { kind: Self.Job, metadata: { name: job }, value: !cel "'T' + 'ak'" }
        ---
        { kind: Self.Server, metadata: { name: server }, value: !cel "'T' + 'ak'" }
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { job.result: [*tak], server.result: [*tak] } }

  - id: in-a-part
    title: A controller that evaluates one member of one item gets its record, and no other item is judged
    clauses: [contract.texts.evaluated-settled, contract.texts.evaluated-pairing]
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Failing }, capability: Telo.Invocable, schema: { type: object }, throws: { codes: { BUSY: { description: Try later. } } }, controllers: [probe:Throw] }
        ---
        { kind: Self.Failing, metadata: { name: failing }, code: BUSY, message: Tak }
        ---
        kind: Telo.Definition
        metadata: { name: Guard }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            target: { x-telo-ref: { kind: Telo.Invocable, use: call } }
            catches:
              type: array
              items:
                type: object
                x-telo-context: { type: object, properties: { error: { type: object, additionalProperties: true } } }
                properties:
                  when: { type: boolean }
                  value: { $ref: "telo://manifest#/$defs/Text" }
                  values: { type: object, x-telo-text-values-for: /value }
        controllers: [probe:Catch]
        ---
        kind: Self.Guard
        metadata: { name: guard }
        target: !ref failing
        catches:
          - { when: !cel "error.code == 'GONE'", value: !cel "error.message + '{$a}'", values: { name: 1 } }
          - { value: !cel "error.code == 'BUSY' ? 'Tak' : 'Nie'" }
    steps:
      - start: telo.yaml
      - { invoke: guard, returns: *tak }

  - id: in-the-outputs-of-steps
    title: A text that an inline step hands to the body's outputs is settled for the module that wrote those
    clauses: [contract.texts.evaluated-settled, texts.record.writer-language]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Flow }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" } }
            outputs:
              type: object
              x-telo-context: { type: object, properties: { steps: { type: object, additionalProperties: true } } }
              properties: { title: { $ref: "telo://manifest#/$defs/Text" } }
        controllers: [probe:Steps]
        ---
        kind: Self.Flow
        metadata: { name: flow }
        steps: [{ name: first, invoke: { kind: Ui.Label, value: { title: Nie, items: [!cel "'T' + 'ak'"], raw: Tak } } }]
        outputs: { title: !cel steps.first.result.raw, inner: !cel steps.first.result }
    steps:
      - start: telo.yaml
      - { invoke: flow, returns: { title: *tak, inner: { title: { text: Nie, context: null, lang: pl, computed: false }, items: [*tak], raw: Tak } } }

  - id: lent
    title: The language is that of the expression, although another module's controller evaluates it in its own call
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-judged]
    edit:
      ui.yaml:
        "[Label]": "[Label], resources: [keeper]"
        "catch: { type: boolean }": "catch: { type: boolean }\n    lendTo: { x-telo-ref: { kind: Self.Label, use: dependency } }"
    append:
      ui.yaml: '{ kind: Self.Label, metadata: { name: keeper }, value: { title: Oui } }'
      telo.yaml: |
        { kind: Ui.Label, metadata: { name: lender }, lendTo: !ref Ui.keeper, value: { title: !cel inputs.text } }
        ---
        { kind: Telo.Definition, metadata: { name: Relay }, capability: Telo.Invocable, schema: { type: object, properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }, controllers: [probe:Hold] }
        ---
        { kind: Self.Relay, metadata: { name: relay }, target: !ref Ui.keeper }
    steps:
      - start: telo.yaml
      - { invoke: relay, inputs: { text: *few }, returns: { title: *selected } }

  - id: words-of-a-function
    title: What another module's function returns is in the language of the expression that calls it
    clauses: [contract.texts.evaluated-sites, texts.record.computed]
    edit: { ui.yaml: { "[Label]": "[Label], resources: [word]" } }
    append:
      ui.yaml: |
        { kind: Telo.Function, metadata: { name: word }, params: [], returns: { schema: { type: string } }, body: !cel "'Tak'" }
      telo.yaml: '{ kind: Ui.Label, metadata: { name: label }, early: !cel "Ui.word()", value: { title: !cel "Ui.word()" } }'
    steps:
      - { start: telo.yaml, recorded: { label.create: !has [!some { early: *tak }] } }
      - { invoke: label, returns: { title: *tak } }

  - id: settled-before-it-is-forwarded
    title: A text computed at creation and forwarded into a region stays its consumer's, under a template that another module derives
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-literal, texts.record.forwarded]
    edit: { ui.yaml: { "[Label]": "[Button]" } }
    append:
      ui.yaml: |
        kind: Telo.Definition
        metadata: { name: Button }
        capability: Telo.Invocable
        schema: { type: object, properties: { title: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }, word: { type: string } } }
        resources:
          - { kind: Self.Label, metadata: { name: inner }, value: { title: !cel inputs.text, items: [!cel self.title, !cel self.word, Tak] } }
        invoke: !ref inner
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Link }, extends: Ui.Button, schema: { type: object } }
        ---
        { kind: Self.Link, metadata: { name: link }, title: !cel "'T' + 'ak'", word: Tak }
        ---
        { kind: Ui.Button, metadata: { name: counted }, title: { plural: n, cases: { few: f, other: o } }, word: Tak }
    steps:
      - start: telo.yaml
      - invoke: link
        inputs: { text: Tak }
        returns:
          title: { text: Tak, context: null, lang: fr, computed: true }
          items: [*tak, { text: Tak, context: null, lang: pl, computed: false }, { text: Tak, context: null, lang: fr, computed: false }]
      - invoke: counted
        inputs: { text: Tak }
        returns: !some { items: [{ text: *few, context: null, lang: pl, computed: false }, !some { lang: pl }, !some { lang: fr }] }

  - id: other-half-elsewhere
    title: A half that is still to be evaluated refuses nothing, and one that was computed at creation or is bound by accessors is judged against
    clauses: [contract.texts.evaluated-pairing, contract.texts.accessor-bindings]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Split }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            catch: { type: boolean }
            fills: { type: object, x-telo-eval: runtime, x-telo-text-values-for: /value/title }
            cells:
              type: object
              x-telo-text-values-for: /value/hint
              x-telo-context: { type: object, properties: { row: { type: object, properties: { size: { type: integer } } } } }
              additionalProperties: { x-telo-eval: accessor }
            value:
              type: object
              x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
              properties: { title: { $ref: "telo://manifest#/$defs/Text" }, hint: { $ref: "telo://manifest#/$defs/Text" } }
        controllers: [probe:Evaluate]
        ---
        kind: Telo.Definition
        metadata: { name: Fills }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            catch: { type: boolean }
            title: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }
            value:
              type: object
              x-telo-text-values-for: /title
              x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
        controllers: [probe:Evaluate]
        ---
        { kind: Self.Split, metadata: { name: whole }, fills: !cel "{'a': 1}", value: { title: !cel inputs.text } }
        ---
        { kind: Self.Split, metadata: { name: part }, fills: { a: !cel "1 + 1" }, value: { title: !cel inputs.text } }
        ---
        { kind: Self.Split, metadata: { name: bound }, catch: true, cells: { a: !cel row.size, b: 0, c: "" }, value: !cel inputs }
        ---
        { kind: Self.Fills, metadata: { name: fills }, catch: true, title: !cel "'{$' + 'a}'", value: !cel inputs }
    steps:
      - start: telo.yaml
      - { invoke: whole, inputs: &counted { text: { plural: a, cases: { other: o } } }, returns: { title: &made !some { lang: pl, computed: true } } }
      - { invoke: part, inputs: *counted, returns: { title: *made } }
      - { invoke: bound, inputs: { hint: { plural: a, cases: { other: { plural: b, cases: { other: "{$c}" } } } } }, returns: { hint: *made } }
      - { invoke: bound, inputs: { hint: "{$row}" }, returns: *unbound }
      - { invoke: fills, inputs: { a: 1 }, returns: { a: 1 } }
      - { invoke: fills, inputs: { b: 1 }, returns: *unbound }

  - id: in-an-argument-map
    title: A text that the kind types in a slot's argument map reaches the target as a record
    clauses: [contract.texts.evaluated-settled, contract.texts.evaluated-literal, contract.texts.evaluated-judged]
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Screen }, capability: Telo.Invocable, schema: { type: object }, controllers: [probe:Echo] }
        ---
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            target: { x-telo-ref: { kind: Telo.Invocable, use: call, inputs: /inputs } }
            inputs:
              type: object
              x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
              additionalProperties: { $ref: "telo://manifest#/$defs/Text" }
        controllers: [probe:Hold]
        ---
        { kind: Self.Screen, metadata: { name: screen } }
        ---
        { kind: Self.Relay, metadata: { name: relay }, target: !ref screen, inputs: { title: !cel inputs.text, titles: Tak } }
    steps:
      - start: telo.yaml
      - { invoke: relay, inputs: { text: Tak }, returns: { title: *tak, titles: { text: Tak, context: null, lang: pl, computed: false } } }
