# Value types in a boot target's arguments, in what an import computes and in an included file.
format: 1
requires: [plain-encoding]
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    variables: { home: { type: string, x-telo-type: Telo.HostPath } }
    exports: { kinds: [Client] }
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        dir: { type: string, x-telo-type: Telo.HostPath, x-telo-eval: compile }
        server: { x-telo-type: { name: Telo.Url, scheme: { enum: [amqp] } } }
    inputType:
      type: object
      properties:
        to: { x-telo-type: { name: Telo.Url, scheme: { enum: [amqp] } } }
        file: { type: string, x-telo-type: Telo.HostPath }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: { source: ./lib.yaml, variables: { home: !cel "dyn('/srv' + '/home')" } } }
    include: [./part.yaml]
    targets:
      - { invoke: !ref client, inputs: { to: { scheme: amqp, host: a.test, path: /x } } }
      - { invoke: !ref client, inputs: { to: !cel "dyn('amqp://' + 'b.test/y')", file: !cel "dyn('/var' + '/in')" } }
  part.yaml: |
    { kind: Lib.Client, metadata: { name: client }, dir: !cel "dyn('/srv' + '/data')", server: "amqp://c.test/z" }
cases:
  - id: sound
    title: A Url is built in a boot target from members or computed text and in an included file, and absolute paths pass
    clauses: [contract.values.build.text-or-members, contract.values.build.both-directions, contract.values.host-path.computed]
    steps:
      - { start: telo.yaml, recorded: { client.create: !has [{ dir: /srv/data, server: !url "amqp://c.test/z" }] } }
      - { run: targets, recorded: { client.invoke: [{ to: !url "amqp://a.test/x" }, { to: !url "amqp://b.test/y", file: /var/in }] } }

  - id: target-url-refused
    title: A boot target's Url that does not build is an input error, whose message holds the type's entry
    clauses: [contract.values.refusal.direction-code, contract.values.refusal.rendered, contract.values.build.type-arguments]
    control: sound
    edit: { telo.yaml: { "'amqp://'": "'http://'" } }
    steps:
      - start: telo.yaml
      - { run: targets, fails: { code: ERR_INPUT_INVALID, mentions: [/to, ERR_URL_INVALID] } }

  - id: import-computes-a-relative-path
    title: A relative path that an import computes is refused
    clauses: [contract.values.host-path.computed, contract.values.host-path.absolute]
    control: sound
    edit: { telo.yaml: { "'/srv'": "'srv'" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_HOST_PATH_RELATIVE }

  - id: included-computes-a-relative-path
    title: So is one that an included file computes
    clauses: [contract.values.host-path.computed]
    control: sound
    edit: { part.yaml: { "'/srv'": "'srv'" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_HOST_PATH_RELATIVE }
