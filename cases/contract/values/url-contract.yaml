format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Basic.Echo
    metadata: { name: takes }
    inputType:
      kind: Telo.JsonSchema
      schema:
        type: object
        properties:
          url: { x-telo-type: Telo.Url }
          queue: { x-telo-type: { name: Telo.Url, scheme: { enum: [amqp] } } }
          mirrors: { type: array, items: { x-telo-type: Telo.Url } }
          byName: { type: object, additionalProperties: { x-telo-type: Telo.Url } }
          fallback: { anyOf: [{ x-telo-type: Telo.Url }, { type: "null" }] }
          note: { type: string }
    ---
    kind: Basic.Echo
    metadata: { name: gives }
    outputType:
      kind: Telo.JsonSchema
      schema:
        type: object
        properties:
          url: { x-telo-type: Telo.Url }
          queue: { x-telo-type: { scheme: { enum: [amqp] }, name: Telo.Url } }
cases:
  - id: text-in
    title: An argument's text is a Url by the time the controller has it
    clauses: [contract.values.build.both-directions]
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: amqp://mq.test/jobs }, recorded: { takes.invoke: [{ url: !url amqp://mq.test/jobs }] } }

  - id: unbuildable-in
    title: An argument that does not build is an input error, and nothing is dispatched
    clauses: [contract.values.refusal.direction-code]
    control: text-in
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: "amqp://ann:hunter2@mq.test:none/jobs" }, fails: ERR_INPUT_INVALID, recorded: { takes.invoke: [] } }

  - id: issue-in
    title: The input error lists the value's pointer, the type's code and a reason
    clauses: [contract.values.refusal.issues]
    control: text-in
    steps:
      - start: telo.yaml
      - invoke: takes
        inputs: { url: "amqp://ann:hunter2@mq.test:none/jobs" }
        fails: { code: ERR_INPUT_INVALID, data: !some { issues: [!some { pointer: /url, code: ERR_URL_INVALID, reason: !contains "" }] } }

  - id: rendered-in
    title: The input error's text has the pointer and the type's code
    clauses: [contract.values.refusal.rendered]
    control: text-in
    steps:
      - start: telo.yaml
      - invoke: takes
        inputs: { url: "amqp://ann:hunter2@mq.test:none/jobs" }
        fails: { code: ERR_INPUT_INVALID, mentions: ["/url: ERR_URL_INVALID"] }

  - id: unquoted-in
    title: The input error does not quote the text
    clauses: [contract.values.refusal.never-quotes]
    control: text-in
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: "amqp://ann:hunter2@mq.test:none/jobs" }, fails: ERR_INPUT_INVALID, conceals: [hunter2] }

  - id: neither-form
    title: A number is neither a Url's text nor its members
    clauses: [contract.values.refusal.direction-code]
    control: text-in
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: 7 }, fails: ERR_INPUT_INVALID }

  - id: text-out
    title: A result's text is a Url by the time the caller has it
    clauses: [contract.values.build.both-directions]
    steps:
      - start: telo.yaml
      - { invoke: gives, inputs: { url: amqp://mq.test/jobs }, returns: { url: !url amqp://mq.test/jobs } }

  - id: unbuildable-out
    title: A result that does not build is an output error with the same entry
    clauses: [contract.values.refusal.direction-code, contract.values.refusal.issues, contract.values.refusal.rendered]
    control: text-out
    steps:
      - start: telo.yaml
      - invoke: gives
        inputs: { url: "amqp://ann:hunter2@mq.test:none/jobs" }
        fails:
          code: ERR_OUTPUT_INVALID
          data: !some { issues: [!some { pointer: /url, code: ERR_URL_INVALID, reason: !contains "" }] }
          mentions: ["/url: ERR_URL_INVALID"]

  - id: unquoted-out
    title: The output error does not quote the text
    clauses: [contract.values.refusal.never-quotes]
    control: text-out
    steps:
      - start: telo.yaml
      - { invoke: gives, inputs: { url: "amqp://ann:hunter2@mq.test:none/jobs" }, fails: ERR_OUTPUT_INVALID, conceals: [hunter2] }

  - id: members
    title: An object of members is built in both directions
    clauses: [contract.values.build.both-directions, contract.values.build.text-or-members]
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: { scheme: amqp, host: mq.test, path: /jobs } }, returns: { url: !url amqp://mq.test/jobs } }
      - { invoke: gives, inputs: { url: { scheme: amqp, host: mq.test, path: /jobs } }, returns: { url: !url amqp://mq.test/jobs } }
      - { invoke: takes, inputs: { url: { scheme: amqp, host: mq.test, port: 8123, path: /jobs } }, returns: { url: !url "amqp://mq.test:8123/jobs" } }

  - id: members-unbuildable
    title: Members with no scheme are the type's refusal, and the password among them is not quoted
    clauses: [contract.values.refusal.issues, contract.values.refusal.never-quotes]
    control: members
    steps:
      - start: telo.yaml
      - invoke: takes
        inputs: { url: { host: mq.test, user: ann, password: hunter2 } }
        fails: { code: ERR_INPUT_INVALID, data: !some { issues: [!some { code: ERR_URL_INVALID }] } }
        conceals: [hunter2]
      - invoke: gives
        inputs: { url: { host: mq.test, user: ann, password: hunter2 } }
        fails: { code: ERR_OUTPUT_INVALID, data: !some { issues: [!some { code: ERR_URL_INVALID }] } }

  - id: already-built
    title: A Url passes both directions unchanged
    clauses: [contract.values.build.both-directions]
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: !url amqp://mq.test/jobs }, returns: { url: !url amqp://mq.test/jobs } }
      - { invoke: gives, inputs: { url: !url amqp://mq.test/jobs }, returns: { url: !url amqp://mq.test/jobs } }

  - id: nested
    title: Urls in lists, maps and unions are built, and a string beside them is not
    clauses: [contract.values.build.both-directions]
    steps:
      - start: telo.yaml
      - invoke: takes
        inputs: { mirrors: ["a://x/p"], byName: { b: "b://x/p" }, fallback: "c://x/p", note: "d://x/p" }
        returns: { mirrors: [!url "a://x/p"], byName: { b: !url "b://x/p" }, fallback: !url "c://x/p", note: "d://x/p" }

  - id: one-issue-each
    title: Each value that does not build has an entry, and the good one has none
    clauses: [contract.values.refusal.issues, contract.values.refusal.rendered]
    control: nested
    steps:
      - start: telo.yaml
      - invoke: takes
        inputs: { mirrors: [first, "a://x/p", third] }
        fails:
          code: ERR_INPUT_INVALID
          mentions: ["/mirrors/0: ERR_URL_INVALID", "/mirrors/2: ERR_URL_INVALID"]
          data: !some
            issues: !either
              - [!some { pointer: /mirrors/0 }, !some { pointer: /mirrors/2 }]
              - [!some { pointer: /mirrors/2 }, !some { pointer: /mirrors/0 }]

  - id: pointer-escaped
    title: An entry's pointer escapes a slash and a tilde in a key
    clauses: [contract.values.refusal.issues]
    control: nested
    steps:
      - start: telo.yaml
      - invoke: takes
        inputs: { byName: { a/b~c: nowhere } }
        fails: { code: ERR_INPUT_INVALID, data: !some { issues: [!some { pointer: /byName/a~1b~0c }] } }

  - id: union-null
    title: A null that the union admits is left alone
    clauses: [contract.values.build.both-directions]
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { fallback: null }, returns: { fallback: null } }

  - id: arguments-met
    title: A Url that meets the slot's type arguments is built
    clauses: [contract.values.build.type-arguments]
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { queue: amqp://mq.test/jobs }, returns: { queue: !url amqp://mq.test/jobs } }
      - { invoke: gives, inputs: { queue: amqp://mq.test/jobs }, returns: { queue: !url amqp://mq.test/jobs } }

  - id: scheme-of-text
    title: Text with another scheme is the type's refusal
    clauses: [contract.values.build.type-arguments, contract.values.refusal.issues]
    control: arguments-met
    steps:
      - start: telo.yaml
      - invoke: takes
        inputs: { queue: https://mq.test/jobs }
        fails: { code: ERR_INPUT_INVALID, data: !some { issues: [!some { code: ERR_URL_INVALID }] } }

  - id: scheme-of-members
    title: Members with another scheme are refused
    clauses: [contract.values.build.type-arguments]
    control: arguments-met
    steps:
      - start: telo.yaml
      - { invoke: gives, inputs: { queue: { scheme: https, host: mq.test, path: /jobs } }, fails: ERR_OUTPUT_INVALID }

  - id: scheme-of-instance
    title: A Url built elsewhere is still held to this slot's arguments
    clauses: [contract.values.build.type-arguments]
    control: arguments-met
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { queue: !url https://mq.test/jobs }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: { queue: !url https://mq.test/jobs }, fails: ERR_OUTPUT_INVALID }

  - id: banned-password
    title: A password that the slot bans is refused without being quoted
    clauses: [contract.values.build.url-grammar, contract.values.refusal.never-quotes]
    control: arguments-met
    edit: { telo.yaml: { 'Telo.Url, scheme:': 'Telo.Url, password: { not: {} }, scheme:' } }
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { queue: "amqp://ann:hunter2@mq.test/jobs" }, fails: ERR_INPUT_INVALID, conceals: [hunter2] }

  # Which of these build is the type's affair, so each call may succeed.
  - id: unquoted-whatever-the-reason
    title: Whatever a Url is refused for, neither the message nor the data holds its credential
    clauses: [contract.values.refusal.never-quotes]
    append:
      telo.yaml: |
        kind: Catching.Catch
        metadata: { name: sent }
        target: !ref takes
        catches:
          - { when: !cel "error.message.contains('hunter2') || json(error.data).contains('hunter2')", value: quoted }
          - { value: unquoted }
        ---
        kind: Catching.Catch
        metadata: { name: returned }
        target: !ref gives
        catches:
          - { when: !cel "error.message.contains('hunter2') || json(error.data).contains('hunter2')", value: quoted }
          - { value: unquoted }
    edit:
      telo.yaml:
        "imports: {": "imports: { Catching: ./kit/catch.yaml,"
        "{ scheme: { enum: [amqp] }, name: Telo.Url } }": "{ scheme: { enum: [amqp] }, name: Telo.Url } }\n      mirrors: { type: array, items: { x-telo-type: Telo.Url } }"
    steps:
      - start: telo.yaml
      - invoke: sent
        inputs: &doubtful
          mirrors:
            - "amqp://ann:hunter2%zz@mq.test/jobs"
            - "amqp://ann:hunter2%ff@mq.test/jobs"
            - "amqp://ann:hunter2 é@mq.test/jobs"
            - "amqp://ann:hunter2@x@mq.test/jobs"
            - "amqp://ann:hunter2/x@mq.test/jobs"
            - "amqp://ann:hunter2@mq.test:65536/jobs"
            - "amqp://ann:hunter2@[mq.test]/jobs"
            - "amqp://mq.test/jobs?token=hunter2%"
            - "amqp://mq.test/jobs?token=hunter2&token=hunter2"
            - "amqp://mq.test/jobs?=hunter2"
            - "amqp://mq.test/jobs#token=hunter2"
            - "//ann:hunter2@mq.test/jobs"
            - { scheme: amqp, host: mq.test, password: hunter2 }
            - { scheme: amqp, host: mq.test, user: ann, password: [hunter2] }
            - { scheme: amqp, host: mq.test, user: ann, secret: hunter2 }
            - { scheme: amqp, host: mq.test, query: token=hunter2 }
            - { scheme: amqp, host: "ann:hunter2@mq.test" }
            - { scheme: amqp, user: ann, password: hunter2, port: 0 }
        returns: &discreet !either [unquoted, { mirrors: !any "" }]
      - { invoke: returned, inputs: *doubtful, returns: *discreet }
