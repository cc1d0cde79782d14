format: 1
files:
  ui.yaml: |
    kind: Telo.Library
    metadata: { name: Ui }
    lang: fr
    exports: { kinds: [Label] }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        catch: { type: boolean }
        value:
          type: object
          x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
          properties:
            title: { $ref: "telo://manifest#/$defs/Text" }
            hint: { $ref: "telo://manifest#/$defs/Message" }
            note: { type: string }
            items: { type: array, items: { $ref: "telo://manifest#/$defs/Text" } }
    controllers: [probe:Evaluate]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: pl
    imports: { Ui: ./ui.yaml }
    ---
    kind: Ui.Label
    metadata: { name: label }
    catch: true
    value: { title: !cel "inputs.text" }
cases:
  - id: at-the-slot
    title: Each evaluation gives a computed record in the language of the expression's module
    clauses: [texts.record.evaluated, contract.texts.evaluated-settled, contract.texts.evaluated-judged]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        inputs: { text: Tak }
        returns: { title: { text: Tak, context: null, lang: pl, computed: true } }
      - invoke: label
        inputs: { text: { text: Tak, context: menu } }
        returns: { title: { text: Tak, context: menu, lang: pl, computed: true } }
      - { invoke: label, inputs: { text: "" }, returns: { title: { text: "", context: null, lang: pl, computed: true } } }

  - id: runtime-field
    title: A field marked for runtime evaluation gives records as a region does
    clauses: [texts.record.evaluated, contract.texts.evaluated-settled]
    edit:
      ui.yaml:
        'x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }': 'x-telo-eval: runtime'
      telo.yaml: { inputs.text: "'T' + 'ak'" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { title: { text: Tak, context: null, lang: pl, computed: true } } }

  - id: runtime-field-judged
    title: What such a field produces is judged
    clauses: [contract.texts.evaluated-judged]
    control: runtime-field
    edit: { telo.yaml: { "'ak'": "'ak {'" } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID }
      - { invoke: label, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }

  - id: selection
    title: A produced selection is judged in Polish, not in its kind's French
    clauses: [contract.texts.evaluated-judged]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        inputs: { text: { plural: n, cases: { few: f, other: o } } }
        returns: { title: { text: { plural: n, cases: { few: f, other: o } }, context: null, lang: pl, computed: true } }

  - id: without-language
    title: A module with no language produces texts in und
    clauses: [contract.texts.evaluated-judged]
    edit: { telo.yaml: { "lang: pl\n": '' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        inputs: { text: Tak }
        returns: { title: { text: Tak, context: null, lang: und, computed: true } }

  - id: below-the-slot
    title: An expression inside a written text makes that text computed, and is judged with it
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-judged]
    edit: { telo.yaml: { '!cel "inputs.text"': '{ text: !cel "inputs.text", context: menu }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        inputs: { text: Tak }
        returns: { title: { text: Tak, context: menu, lang: pl, computed: true } }
      - invoke: label
        inputs: { text: { plural: n, cases: { two: t, other: o } } }
        returns: { caught: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: context-below-the-slot
    title: So does an expression that gives only its context
    clauses: [contract.texts.evaluated-sites]
    edit: { telo.yaml: { '!cel "inputs.text"': '{ text: Tak, context: !cel "inputs.text" }' } }
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { text: menu }, returns: { title: { text: Tak, context: menu, lang: pl, computed: true } } }

  - id: in-a-case
    title: An expression in one case of a written selection makes it computed
    clauses: [contract.texts.evaluated-sites]
    edit: { telo.yaml: { '!cel "inputs.text"': '{ plural: n, cases: { few: f, other: !cel "inputs.text" } }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        inputs: { text: Tak }
        returns: { title: { text: { plural: n, cases: { few: f, other: Tak } }, context: null, lang: pl, computed: true } }

  - id: interpolated
    title: An interpolation bears text as an expression does, at a slot or below one
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-judged]
    edit:
      telo.yaml:
        '!cel "inputs.text"': '!interpolate "Tak ${{ inputs.a }}", items: [{ text: !interpolate "Nie ${{ inputs.b }}", context: menu }]'
    steps:
      - start: telo.yaml
      - invoke: label
        inputs: { a: A, b: B }
        returns:
          title: { text: Tak A, context: null, lang: pl, computed: true }
          items: [{ text: Nie B, context: menu, lang: pl, computed: true }]
      - { invoke: label, inputs: { a: "{", b: B }, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }
      - { invoke: label, inputs: { a: A, b: "{" }, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }

  - id: above-the-slot
    title: An expression that gives a whole list gives a record for each text
    clauses: [contract.texts.evaluated-sites]
    edit: { telo.yaml: { 'title:': 'items:' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        inputs: { text: [Tak] }
        returns: { items: [{ text: Tak, context: null, lang: pl, computed: true }] }

  - id: whole-field
    title: An expression that gives the whole field makes records at its Text slots alone
    clauses: [contract.texts.evaluated-sites]
    edit: { telo.yaml: { '{ title: !cel "inputs.text" }': '!cel "inputs.text"' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        inputs: { text: { note: "a } b", hint: Nie, title: Tak } }
        returns: { note: "a } b", hint: Nie, title: { text: Tak, context: null, lang: pl, computed: true } }

  - id: literal-unchanged
    title: A literal comes back as its record at every evaluation
    clauses: [texts.record.evaluated, contract.texts.evaluated-literal]
    edit: { telo.yaml: { '!cel "inputs.text"': Nie } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { title: { text: Nie, context: null, lang: pl, computed: false } } }
      - { invoke: label, returns: { title: { text: Nie, context: null, lang: pl, computed: false } } }

  - id: literal-beside-expression
    title: A literal beside an expression is not wrapped again, nor marked as computed
    clauses: [contract.texts.evaluated-literal]
    edit: { telo.yaml: { 'title: !cel "inputs.text"': 'items: [{ text: Nie, context: menu }, !cel "inputs.text"]' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        inputs: { text: Tak }
        returns:
          items:
            - { text: Nie, context: menu, lang: pl, computed: false }
            - { text: Tak, context: null, lang: pl, computed: true }

  - id: literal-judged-at-creation
    title: A literal in an evaluated field is judged before any call
    clauses: [contract.texts.evaluated-literal, texts.message.pattern-profile]
    control: literal-beside-expression
    edit: { telo.yaml: { Nie: '"Nie }"' } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: two-modules
    title: One kind and one expression give each module its own language, and its own verdict
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-judged]
    append:
      ui.yaml: '{ kind: Self.Label, metadata: { name: own }, catch: true, value: { title: !cel "inputs.text" } }'
      telo.yaml: '{ kind: Holding.Hold, metadata: { name: page }, target: !ref Ui.own }'
    edit:
      ui.yaml: { '[Label]': '[Label], resources: [own]' }
      telo.yaml: { 'ui.yaml }': 'ui.yaml, Holding: ./kit/hold.yaml }' }
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { text: Tak }, returns: { title: { text: Tak, context: null, lang: pl, computed: true } } }
      - { invoke: page, inputs: { text: Tak }, returns: { title: { text: Tak, context: null, lang: fr, computed: true } } }
      - { invoke: label, inputs: &few { text: { plural: n, cases: { few: f, other: o } } }, returns: { title: !some { lang: pl } } }
      - { invoke: page, inputs: *few, returns: { caught: ERR_MESSAGE_PLURAL_CATEGORY_INVALID } }

  - id: library-without-language
    title: A library with no language does not borrow the application's
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-judged]
    from: two-modules
    edit: { ui.yaml: { "lang: fr\n": '' } }
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { text: Tak }, returns: { title: { text: Tak, context: null, lang: und, computed: true } } }
      - { invoke: page, inputs: *few, returns: { caught: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING } }

  - id: every-declaration
    title: An inline declaration, a resource of a scope and one of a derived kind evaluate to records
    clauses: [contract.texts.evaluated-settled, contract.texts.evaluated-sites]
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: inline }, target: { kind: Ui.Label, value: { title: !cel "inputs.text" } } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        target: local
        with: [{ kind: Ui.Label, metadata: { name: local }, value: { title: !cel "inputs.text" } }]
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Ui.Label, schema: { type: object } }
        ---
        { kind: Self.Child, metadata: { name: derived }, value: { title: !cel "inputs.text" } }
    edit: { telo.yaml: { 'ui.yaml }': 'ui.yaml, Holding: ./kit/hold.yaml }' } }
    steps:
      - start: telo.yaml
      - { invoke: inline, inputs: { text: Tak }, returns: &tak { title: { text: Tak, context: null, lang: pl, computed: true } } }
      - { invoke: scoped, inputs: { text: Tak }, returns: *tak }
      - { invoke: derived, inputs: { text: Tak }, returns: *tak }

  - id: in-a-provider
    title: So does a provider's runtime field, beside a text that it computes at creation
    clauses: [contract.texts.evaluated-settled, texts.record.computed]
    from: runtime-field
    edit:
      ui.yaml:
        Telo.Invocable: Telo.Provider
        'catch: { type: boolean }': 'heading: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }'
      telo.yaml: { 'catch: true': 'heading: !cel "''Nie''"' }
    steps:
      - { start: telo.yaml, recorded: { label.create: !has [!some { heading: { text: Nie, context: null, lang: pl, computed: true } }] } }
      - { provide: label, returns: *tak }

  - id: inputs-not-rewritten
    title: Making the record leaves the caller's value alone
    clauses: [texts.record.inputs-untouched]
    from: above-the-slot
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { text: [Tak] }, recorded: { label.held: [{ text: [Tak] }] } }

  - id: message
    title: A produced Message stays a message
    clauses: [contract.texts.evaluated-judged]
    edit: { telo.yaml: { 'title:': 'hint:' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, inputs: { text: Tak }, returns: { hint: Tak } }

  - id: below-a-message
    title: What is produced inside a written Message is judged with it
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-judged]
    edit: { telo.yaml: { 'title: !cel "inputs.text"': 'hint: { plural: n, cases: { one: o, other: !cel "inputs.text" } }' } }
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { text: Tak }, returns: { hint: { plural: n, cases: { one: o, other: Tak } } } }
      - { invoke: label, inputs: { text: "Tak {" }, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }
      - invoke: label
        inputs: { text: { plural: n, cases: { two: t, other: o } } }
        returns: { caught: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: does-not-parse
    title: A produced pattern that does not parse fails that call only
    clauses: [contract.texts.evaluated-judged, texts.twin.computed]
    control: at-the-slot
    edit: { telo.yaml: { "catch: true\n": '' } }
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { text: "Tak {" }, fails: any }
      - invoke: label
        inputs: { text: Tak }
        returns: { title: { text: Tak, context: null, lang: pl, computed: true } }

  - id: message-does-not-parse
    title: A produced Message must parse
    clauses: [contract.texts.evaluated-judged]
    control: message
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { text: "Tak {" }, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }

  - id: below-does-not-parse
    title: What is produced inside a written selection must parse
    clauses: [contract.texts.evaluated-judged, contract.texts.evaluated-sites]
    control: in-a-case
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { text: "Tak {" }, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }

  - id: written-category-beside-an-expression
    title: Its written categories are judged too, by the evaluation if not before
    clauses: [contract.texts.evaluated-judged, texts.message.plural-categories]
    control: in-a-case
    edit: { telo.yaml: { 'few: f': 'two: t', "catch: true\n": '' } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID }
      - { invoke: label, inputs: { text: Tak }, fails: { code: any, orAtStart: [ERR_MESSAGE_PLURAL_CATEGORY_INVALID] } }

  - id: above-does-not-parse
    title: Each text of a produced list must parse
    clauses: [contract.texts.evaluated-judged, contract.texts.evaluated-sites]
    control: above-the-slot
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { text: [Tak, "Nie }"] }, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }
      - { invoke: label, inputs: { text: [Tak, { text: "Nie }", context: menu }] }, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }

  - id: category-not-in-language
    title: A produced selection is held to its writer's categories, after a sound one with the same other case
    clauses: [contract.texts.evaluated-judged]
    control: selection
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: *few, returns: { title: !some { lang: pl } } }
      - invoke: label
        inputs: { text: { plural: n, cases: { two: t, other: o } } }
        returns: { caught: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - invoke: label
        inputs: { text: { context: menu, text: { plural: n, cases: { two: t, other: o } } } }
        returns: { caught: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - invoke: label
        inputs: { text: { context: menu, text: { plural: n, cases: { "=1": { plural: m, cases: { two: t, other: o } }, other: o } } } }
        returns: { caught: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: selection-without-language
    title: A produced selection needs its writer's language
    clauses: [contract.texts.evaluated-judged]
    control: without-language
    steps:
      - start: telo.yaml
      - invoke: label
        inputs: { text: { plural: n, cases: { few: f, other: o } } }
        returns: { caught: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }
      - invoke: label
        inputs: { text: { context: menu, text: { plural: n, cases: { other: o } } } }
        returns: { caught: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }

  - id: not-a-text
    title: What is no text, or no message, is never handed back as one
    clauses: [contract.texts.evaluated-judged, texts.message.text-forms, texts.message.message-slot]
    control: whole-field
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { text: { title: 7 } }, returns: !either [&refused { caught: !any "" }, { title: 7 }] }
      - { invoke: label, inputs: { text: { title: null } }, returns: !either [*refused, { title: null }, {}] }
      - { invoke: label, inputs: { text: { title: false } }, returns: !either [*refused, { title: false }] }
      - { invoke: label, inputs: { text: { title: [Tak] } }, returns: !either [*refused, { title: [Tak] }] }
      - { invoke: label, inputs: { text: { title: {} } }, returns: !either [*refused, { title: {} }] }
      - { invoke: label, inputs: { text: &extra { title: { text: Tak, context: menu, tone: a } } }, returns: !either [*refused, *extra] }
      - { invoke: label, inputs: { text: { title: { plural: n, cases: { one: o } } } }, returns: *refused }
      - { invoke: label, inputs: { text: { title: { plural: n, cases: { other: { plural: m, cases: { one: o } } } } } }, returns: *refused }
      - { invoke: label, inputs: { text: { title: { plural: n, cases: { one: 7, other: o } } } }, returns: *refused }
      - { invoke: label, inputs: { text: &numbered { title: { text: Tak, context: 7 } } }, returns: !either [*refused, *numbered] }
      - { invoke: label, inputs: { text: &wrapped { hint: { text: Tak, context: menu } } }, returns: !either [*refused, *wrapped] }
      - invoke: label
        inputs: { text: { title: { text: Tak, context: null, lang: en, computed: false } } }
        returns: !either [*refused, { title: { text: Tak, context: null, lang: pl, computed: true } }]

  - id: misplaced-context
    title: A produced context is refused where it is no string, beside a selection's members, or at a Message
    clauses: [contract.texts.evaluated-judged, texts.message.message-slot, texts.message.selection-shape]
    control: whole-field
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { text: *numbered }, returns: *refused }
      - { invoke: label, inputs: { text: { title: { plural: n, cases: { other: o }, context: menu } } }, returns: *refused }
      - { invoke: label, inputs: { text: *wrapped }, returns: *refused }

  - id: message-without-language
    title: A produced Message that selects needs its writer's language too
    clauses: [contract.texts.evaluated-judged]
    control: message
    edit: { telo.yaml: { "lang: pl\n": '' } }
    steps:
      - start: telo.yaml
      - invoke: label
        inputs: { text: { plural: n, cases: { other: o } } }
        returns: { caught: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }

  - id: controller-catches
    title: The controller can catch the refusal, which carries the twin code
    clauses: [contract.texts.evaluated-judged]
    control: at-the-slot
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { text: "Tak {" }, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }

  - id: uncaught-is-a-cause
    title: An uncaught refusal is the cause of an execution failure
    clauses: [contract.texts.evaluated-cause]
    control: at-the-slot
    edit: { telo.yaml: { "catch: true\n": '' } }
    steps:
      - start: telo.yaml
      - invoke: label
        inputs: { text: "Tak {" }
        fails: { code: ERR_EXECUTION_FAILED, cause: ERR_MESSAGE_SYNTAX_INVALID }

  - id: written-by-a-template
    title: An expression that a template wrote produces texts in its library's language
    clauses: [contract.texts.evaluated-sites]
    append:
      ui.yaml: |
        kind: Telo.Definition
        metadata: { name: Button }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { text: {} } }
        resources: [{ kind: Self.Label, metadata: { name: inner }, catch: true, value: { title: !cel "inputs.text" } }]
        invoke: !ref inner
        inputs: { text: !cel "inputs.text" }
    edit:
      ui.yaml: { '[Label]': '[Button]' }
      telo.yaml: { Ui.Label: Ui.Button, "\ncatch: true\nvalue: { title: !cel \"inputs.text\" }": '' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        inputs: { text: Tak }
        returns: { title: { text: Tak, context: null, lang: fr, computed: true } }

  - id: template-judged-in-french
    title: That expression's selection may not use the consumer's categories
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-judged]
    control: written-by-a-template
    steps:
      - start: telo.yaml
      - invoke: label
        inputs: { text: { plural: n, cases: { few: f, other: o } } }
        returns: { caught: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: template-without-language
    title: If the library has no language, the expression does not borrow the consumer's
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-judged]
    from: written-by-a-template
    edit: { ui.yaml: { "lang: fr\n": '' } }
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { text: Tak }, returns: { title: { text: Tak, context: null, lang: und, computed: true } } }
      - { invoke: label, inputs: *few, returns: { caught: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING } }

  - id: forwarded-expression
    title: An expression that a base mapping forwards keeps its writer's language
    clauses: [contract.texts.evaluated-sites, texts.record.forwarded]
    append:
      ui.yaml: |
        kind: Telo.Definition
        metadata: { name: Button }
        extends: Self.Label
        schema:
          type: object
          properties:
            value:
              x-telo-eval: runtime
              x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
        base: { catch: true, value: !cel "self.value" }
    edit: { ui.yaml: { '[Label]': '[Button]' }, telo.yaml: { Ui.Label: Ui.Button, "catch: true\n": '' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        inputs: { text: { plural: n, cases: { few: f, other: o } } }
        returns: { title: { text: { plural: n, cases: { few: f, other: o } }, context: null, lang: pl, computed: true } }

  - id: two-writers-in-one-field
    title: In one evaluation, a template's expression and what it forwards each keep their writer
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-literal, texts.record.forwarded]
    from: written-by-a-template
    edit:
      ui.yaml:
        'schema: { type: object }': |-
          schema:
            type: object
            properties:
              given:
                type: array
                x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
        'value: { title: !cel "inputs.text" }': 'value: { title: !cel "inputs.text", items: !cel "self.given" }'
      telo.yaml: { 'name: label }': "name: label }\ngiven: [Nie, !cel \"inputs.text\"]" }
    steps:
      - start: telo.yaml
      - invoke: label
        inputs: { text: Tak }
        returns:
          title: { text: Tak, context: null, lang: fr, computed: true }
          items:
            - { text: Nie, context: null, lang: pl, computed: false }
            - { text: Tak, context: null, lang: pl, computed: true }

  - id: forwarded-without-language
    title: A consumer with no language does not borrow that of the template which evaluates its expression
    clauses: [contract.texts.evaluated-sites, texts.record.forwarded]
    from: two-writers-in-one-field
    edit: { telo.yaml: { "lang: pl\n": '' } }
    steps:
      - start: telo.yaml
      - invoke: label
        inputs: { text: Tak }
        returns: { title: !some { lang: fr }, items: [!some { lang: und }, !some { lang: und, computed: true }] }
      - { invoke: label, inputs: { text: { plural: n, cases: { other: o } } }, returns: { caught: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING } }

  - id: two-consumers
    title: Two instances of that template each keep the language of their own consumer
    clauses: [contract.texts.evaluated-sites, texts.record.forwarded]
    from: two-writers-in-one-field
    append:
      ui.yaml: '{ kind: Self.Button, metadata: { name: own }, given: [!cel "inputs.text", Non] }'
      telo.yaml: '{ kind: Holding.Hold, metadata: { name: page }, target: !ref Ui.own }'
    edit:
      ui.yaml: { '[Button]': '[Button], resources: [own]' }
      telo.yaml: { 'ui.yaml }': 'ui.yaml, Holding: ./kit/hold.yaml }' }
    steps:
      - start: telo.yaml
      - invoke: page
        inputs: { text: Oui }
        returns: !some { items: [!some { lang: fr, computed: true }, !some { lang: fr, computed: false }] }
      - invoke: label
        inputs: { text: Tak }
        returns: !some { items: [!some { lang: pl, computed: false }, !some { lang: pl, computed: true }] }
