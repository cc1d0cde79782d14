# Where the regular expressions, validators and YAML readers of other languages differ. Each case declares `echo`.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
cases:
  - id: anchored-pattern
    title: ASCII digits and word characters match their classes
    clauses: [contract.ports.patterns]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { digits: { pattern: '^\d+$' }, word: { pattern: '^\w+$' } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { digits: "12", word: a_1 } }

  - id: final-newline
    title: An anchor matches only at an end of the text, and not at a line break
    clauses: [contract.ports.patterns]
    control: anchored-pattern
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { digits: "12\n" }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { digits: "a\n12" }, fails: ERR_INPUT_INVALID }

  - id: classes-are-ascii
    title: Arabic digits are not \d, and an accented letter is not \w
    clauses: [contract.ports.patterns]
    control: anchored-pattern
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { digits: "\u0661\u0662" }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { word: "caf\u00e9" }, fails: ERR_INPUT_INVALID }

  - id: unicode-pattern
    title: \p{L} matches a letter of any script, and a dot one code point
    clauses: [contract.ports.patterns]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { letters: { pattern: '^\p{L}+$' }, one: { pattern: '^.$' } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { letters: "a\u017c\u65e5", one: "\U0001F600" } }

  - id: unicode-pattern-violations
    title: \p{L} matches neither a digit nor its own spelling
    clauses: [contract.ports.patterns]
    control: unicode-pattern
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { letters: a1 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { letters: "p{L}" }, fails: ERR_INPUT_INVALID }

  - id: unanchored-pattern
    title: A pattern is found in the middle of a value or of a key
    clauses: [contract.ports.patterns]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties: { text: { pattern: bc } }
            patternProperties: { id: { type: object, properties: { size: { default: 5 } } }, '^\d$': { type: boolean } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { text: abcd, width: {} }, returns: { text: abcd, width: { size: 5 } } }

  - id: unanchored-pattern-violations
    title: A value without the pattern is refused, and so is a misfit under a key that holds one
    clauses: [contract.ports.patterns]
    control: unanchored-pattern
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { text: aBCd }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { width: wide }, fails: ERR_INPUT_INVALID }

  - id: patterns-of-keys
    title: A pattern for keys takes neither a final newline nor an Arabic digit
    clauses: [contract.ports.patterns]
    from: unanchored-pattern
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { "1": true, "1\n": text, "\u0661": text } }

  - id: formats
    title: Text of each format passes, as does any text of an unknown format and any value that is not text
    clauses: [contract.ports.formats]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              mail: { format: email }
              day: { format: date }
              at: { format: date-time }
              link: { format: uri }
              host: { format: ipv4 }
              shade: { format: colour-name }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { mail: ann@a.test, day: "2028-02-29", at: "2030-01-01T12:00:00Z", link: "https://a.test/x", host: 192.0.2.1 }
      - { invoke: echo, inputs: { shade: "?", mail: 1 } }

  - id: format-violations
    title: Text that is not of its format is refused
    clauses: [contract.ports.formats]
    control: formats
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { mail: ann }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { day: "2030-02-29" }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { at: "2030-01-01T12:00:00" }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { link: /x }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { host: 192.0.2.256 }, fails: ERR_INPUT_INVALID }

  - id: length
    title: Two code points have the length two, however many bytes, units or graphemes they make
    clauses: [contract.ports.text-length]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { text: { minLength: 2, maxLength: 2 } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { text: "\u00e9\u65e5" } }
      - { invoke: echo, inputs: { text: "\U0001F600\U0001F600" } }
      - { invoke: echo, inputs: { text: "e\u0301" }, returns: { text: "e\u0301" } }

  - id: length-violations
    title: One code point is too short though it is two units or two bytes, and three are too long
    clauses: [contract.ports.text-length]
    control: length
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { text: "\U0001F600" }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { text: "\u00e9" }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { text: "e\u0301e" }, fails: ERR_INPUT_INVALID }

  - id: equal-numbers
    title: 1 and 1.0 are one value to enum and const, whichever the schema writes
    clauses: [contract.ports.equality]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              level: { enum: [0, 1, 2.0] }
              one: { const: 1.0 }
              flag: { enum: [true] }
              point: { const: { at: [1, false] } }
              set: { uniqueItems: true }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { level: 1.0, one: 1, flag: true, point: { at: [1.0, false] } } }
      - { invoke: echo, inputs: { level: 2, one: 1.0 } }

  - id: boolean-is-no-number
    title: Neither enum nor const takes true for 1 or false for 0
    clauses: [contract.ports.equality]
    control: equal-numbers
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { level: true }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { level: false }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { one: true }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { flag: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { point: { at: [1, 0] } }, fails: ERR_INPUT_INVALID }

  - id: distinct-items
    title: A number, a boolean and a text are distinct items, bare or nested
    clauses: [contract.ports.equality]
    from: equal-numbers
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { set: [1, true, "1", 0, false, null, ""] } }
      - { invoke: echo, inputs: { set: [[1], [true], { a: 0 }, { a: false }] } }

  - id: equal-items
    title: 1 and 1.0 are the same item, bare or nested
    clauses: [contract.ports.equality]
    control: distinct-items
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { set: [1.0, true, 1] }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { set: [{ a: [1] }, { a: [1.0] }] }, fails: ERR_INPUT_INVALID }

  - id: keys-in-any-order
    title: An object equals a listed one whose keys are in another order
    clauses: [contract.ports.key-order]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties: { point: { const: { b: 2, a: 1 } }, size: { enum: [{ h: 1, w: 2 }] }, set: { uniqueItems: true } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { point: { a: 1, b: 2 }, size: { w: 2, h: 1 }, set: [{ a: 1, b: 2 }, { a: 2, b: 1 }] } }

  - id: reordered-duplicate
    title: Two objects that differ only in the order of their keys are the same item
    clauses: [contract.ports.key-order]
    control: keys-in-any-order
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { set: [{ a: 1, b: 2 }, { b: 2, a: 1 }] }, fails: ERR_INPUT_INVALID }

  - id: written-order-kept
    title: An expression meets a call's keys as they were written, and then the defaults as they were declared
    clauses: [contract.ports.key-order]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { tone: { default: warm }, area: {}, depth: { default: 1 } } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: call, invoke: !ref echo, inputs: { zone: 1, area: 2, name: 3 } }]
        outputs: !cel "steps.call.result.map(key, key)"
    edit: { telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: flow, returns: [zone, area, name, tone, depth] }

  - id: yaml-words
    title: Only true and false are booleans, in a value, a key, a default and an enum
    clauses: [contract.ports.yaml-scalars]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { on: { default: off }, country: { enum: [NO, SE] } } }
        ---
        kind: Basic.Constant
        metadata: { name: constant }
        value: { no: [no, yes, on, off, y, n], flags: [true, False, ~] }
    steps:
      - start: telo.yaml
      - { invoke: constant, returns: { "no": ["no", "yes", "on", "off", "y", "n"], flags: [true, false, null] } }
      - { invoke: echo, inputs: { country: "NO" }, returns: { country: "NO", "on": "off" } }

  - id: yaml-numbers
    title: A leading zero makes no octal, an exponent needs no point, and an underscore makes text
    clauses: [contract.ports.yaml-scalars]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              numbers: { default: [010, 09, 0o10, 0x10, 1e3, 1.5e3] }
              texts: { default: [1_000, 0b11] }
    steps:
      - start: telo.yaml
      - { invoke: echo, returns: { numbers: [10, 9, 8, 16, 1000, 1500], texts: ["1_000", "0b11"] } }

  - id: yaml-dates-and-times
    title: A date, a timestamp and numbers joined by colons are text
    clauses: [contract.ports.yaml-scalars]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              texts:
                type: array
                items: { type: string }
                default:
                  - 2030-01-01
                  - 2030-01-01T12:00:00Z
                  - 12:30:45
                  - 1:30.5
    steps:
      - start: telo.yaml
      - { invoke: echo, returns: { texts: ["2030-01-01", "2030-01-01T12:00:00Z", "12:30:45", "1:30.5"] } }
