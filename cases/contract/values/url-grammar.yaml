format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Basic.Echo
    metadata: { name: takes }
    inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { url: { x-telo-type: Telo.Url } } } }
cases:
  - id: text
    title: The scheme is lowered and the query sorted
    clauses: [contract.values.build.url-grammar]
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: "HTTPS://a.test/x?b=2&a=1" }, returns: { url: !url "https://a.test/x?a=1&b=2" } }

  - id: not-normalized
    title: The host's case, a default port and dot segments are kept
    clauses: [contract.values.build.url-grammar]
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: "https://A.test:443/x/../y" }, returns: { url: !url "https://A.test:443/x/../y" } }

  - id: no-slash-added
    title: An empty path stays empty
    clauses: [contract.values.build.url-grammar]
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: "https://a.test" }, returns: { url: !url "https://a.test" } }

  - id: escapes
    title: Escapes are upper case, and unreserved characters are not escaped
    clauses: [contract.values.build.url-grammar]
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: "https://a.test/%7e%c3%a9" }, returns: { url: !url "https://a.test/~%C3%A9" } }

  - id: no-authority
    title: A Url need not have a host
    clauses: [contract.values.build.url-grammar]
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: "urn:isbn" }, returns: { url: !url "urn:isbn" } }

  - id: empty-host
    title: A host may be empty
    clauses: [contract.values.build.url-grammar]
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: "file:///srv/data" }, returns: { url: !url "file:///srv/data" } }

  - id: members-unescaped
    title: Members hold unescaped text, a plus is no space, and an IPv6 host has no brackets
    clauses: [contract.values.build.url-grammar]
    append:
      telo.yaml: |
        kind: Basic.Evaluate
        metadata: { name: reads }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { url: { x-telo-type: Telo.Url } } } }
        value: !cel "[inputs.url.host, inputs.url.port, inputs.url.user, inputs.url.path, inputs.url.query]"
    steps:
      - start: telo.yaml
      - invoke: reads
        inputs: { url: "amqp://a%40b@[::1]:5672/x%20y?q=1+2&flag" }
        returns: ["::1", 5672, a@b, /x y, { q: 1+2, flag: "" }]

  - id: no-scheme
    title: Text with no scheme is refused
    clauses: [contract.values.build.url-grammar]
    control: text
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: "//a.test/x" }, fails: ERR_INPUT_INVALID }

  - id: fragment
    title: A fragment is refused
    clauses: [contract.values.build.url-grammar]
    control: text
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: "https://a.test/x#top" }, fails: ERR_INPUT_INVALID }

  - id: port-zero
    title: Port 0 is refused
    clauses: [contract.values.build.url-grammar]
    control: text
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: "https://a.test:0/x" }, fails: ERR_INPUT_INVALID }

  - id: port-too-large
    title: A port above 65535 is refused
    clauses: [contract.values.build.url-grammar]
    control: text
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: "https://a.test:65536/x" }, fails: ERR_INPUT_INVALID }

  - id: repeated-key
    title: A repeated query key is refused
    clauses: [contract.values.build.url-grammar]
    control: text
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: "https://a.test/x?a=1&a=2" }, fails: ERR_INPUT_INVALID }

  - id: empty-key
    title: An empty query key is refused
    clauses: [contract.values.build.url-grammar]
    control: text
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: "https://a.test/x?=1" }, fails: ERR_INPUT_INVALID }

  - id: raw-space
    title: A raw space is refused, not escaped
    clauses: [contract.values.build.url-grammar]
    control: text
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: "https://a.test/x y" }, fails: ERR_INPUT_INVALID }

  - id: raw-accent
    title: A raw letter outside ASCII is refused
    clauses: [contract.values.build.url-grammar]
    control: text
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: "https://a.test/é" }, fails: ERR_INPUT_INVALID }

  - id: raw-at
    title: A second raw at sign is refused
    clauses: [contract.values.build.url-grammar]
    control: text
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: "https://a@b@a.test/x" }, fails: ERR_INPUT_INVALID }

  - id: bad-escape
    title: An escape that is not UTF-8 is refused
    clauses: [contract.values.build.url-grammar]
    control: text
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: "https://a.test/%ff" }, fails: ERR_INPUT_INVALID }

  - id: bracketed-name
    title: Brackets hold only an IPv6 address
    clauses: [contract.values.build.url-grammar]
    control: text
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: "https://[a.test]/x" }, fails: ERR_INPUT_INVALID }

  - id: members
    title: Members are escaped when the text is written
    clauses: [contract.values.build.url-grammar]
    steps:
      - start: telo.yaml
      - invoke: takes
        inputs: { url: { scheme: amqp, host: "::1", port: 5672, user: a@b, password: "p:/", path: /x y, query: { k: "a&b" } } }
        returns: { url: !url "amqp://a%40b:p%3A%2F@[::1]:5672/x%20y?k=a%26b" }

  - id: unknown-member
    title: An unknown member is refused
    clauses: [contract.values.build.url-grammar]
    control: members
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: { scheme: amqp, host: a.test, fragment: top } }, fails: ERR_INPUT_INVALID }

  - id: port-without-host
    title: A port needs a host
    clauses: [contract.values.build.url-grammar]
    control: members
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: { scheme: amqp, port: 5672 } }, fails: ERR_INPUT_INVALID }

  - id: password-without-user
    title: A password needs a user
    clauses: [contract.values.build.url-grammar]
    control: members
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: { scheme: amqp, host: a.test, password: p } }, fails: ERR_INPUT_INVALID }

  - id: empty-query-entries
    title: Nothing between two ampersands is no entry
    clauses: [contract.values.build.url-grammar]
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: "https://a.test/x?&b=2&&a=1&" }, returns: { url: !url "https://a.test/x?a=1&b=2" } }

  - id: host-member-with-port
    title: A host that holds a colon is an IPv6 address
    clauses: [contract.values.build.url-grammar]
    control: members
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: { scheme: amqp, host: "a.test:5672" } }, fails: ERR_INPUT_INVALID }

  - id: rootless-path
    title: With a host, a path starts with a slash
    clauses: [contract.values.build.url-grammar]
    control: members
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: { scheme: amqp, host: a.test, path: x } }, fails: ERR_INPUT_INVALID }

  - id: path-like-authority
    title: With no host, a path does not start with two slashes
    clauses: [contract.values.build.url-grammar]
    control: members
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: { scheme: amqp, path: //x } }, fails: ERR_INPUT_INVALID }

  - id: query-number
    title: A query value is a string
    clauses: [contract.values.build.url-grammar]
    control: members
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { url: { scheme: amqp, host: a.test, query: { k: 1 } } }, fails: ERR_INPUT_INVALID }
