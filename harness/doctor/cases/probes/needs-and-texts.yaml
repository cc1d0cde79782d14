- topic: Need
  layer: probes
  after: [need-types, references]
  kinds:
    Access:
      kind: Telo.NeedType
      fields: { host: { type: string }, token: { type: string } }
      required: [host]
      parameters: { type: object, properties: { size: { type: string } } }
      version: semver
    Subject:
      probe: Need
      fields:
        need: &slot { x-telo-ref: { kind: Self.Access, use: dependency } }
        slot: { type: string }
        asInstance: { type: boolean }
    Observer:
      probe: Need
      fields:
        need: { x-telo-ref: { kind: Self.Access, use: dependency, observes: [version] } }
        observed: { type: object }
        at: { type: string }
  resources:
    given: { kind: Lib.Access, fields: { host: a.test, token: hush } }
    subject: { kind: Lib.Subject, need: !ref given }
    observer: { kind: Lib.Observer, need: !ref access, observed: { version: 2.1.0 } }
  env: { HOST: a.test }
  common: { CREATED: { need: !any "" } }
  checks:
    - id: Need.fields
      title: "`invoke` returns the `fields` of the need at `/need`"
      after: [invoke]
      or: [kernel]
      steps: [{ invoke: subject, returns: &opened !some { fields: { host: a.test, token: hush } } }]

    - title: "`provide` returns them too"
      after: [Need.fields, provide]
      kinds: { Subject: { capability: Telo.Provider } }
      steps: [{ provide: subject, returns: *opened }]

    - title: "`slot` points at another need"
      after: [Need.fields]
      or: [kernel]
      kinds: { Subject: { fields: { others: { type: array, items: *slot } } } }
      resources:
        spare: { kind: Lib.Access, fields: { host: b.test } }
        subject: { others: [!ref spare], slot: /others/0 }
      steps: [{ invoke: subject, returns: !some { fields: { host: b.test } } }]

    - title: It returns no member but the five, and none that the kernel does not give
      after: [Need.fields]
      or: [kernel]
      steps:
        - invoke: subject
          returns: !either
            - { fields: !any "" }
            - { fields: !any "", sensitive: !has [] }
            - { fields: !any "", constraints: !some {} }
            - { fields: !any "", sensitive: !has [], constraints: !some {} }
            - { fields: !any "", sensitive: !has [], constraints: !some {}, parameters: !some {} }

    - title: It returns `sensitive`
      after: [Need.fields]
      or: [kernel]
      mayLack: sensitive
      kinds: { Access: { fields: { token: { x-telo-sensitive: true } } } }
      steps: [{ invoke: subject, returns: !some { sensitive: [token] } }]

    - title: It returns `constraints`
      after: [Need.at-invoke]
      or: [kernel]
      mayLack: constraints
      application: &constrained { needs: { access: { kind: Lib.Access, version: ">=2.0.0", env: { host: HOST } } } }
      resources: { observer: { at: invoke } }
      steps: [{ invoke: observer, returns: !some { constraints: !some { version: ">=2.0.0" } } }]

    - title: It returns `parameters`
      after: [Need.fields]
      or: [kernel]
      mayLack: parameters
      application: { needs: { access: { kind: Lib.Access, parameters: { size: large }, env: { host: HOST } } } }
      resources: { subject: { need: !ref access } }
      steps: [{ invoke: subject, returns: !some { parameters: { size: large } } }]

    - title: It returns `port`
      after: [Need.fields, ports]
      or: [kernel]
      mayLack: port
      env: { SITE: "https://a.test" }
      application:
        ports: { web: { env: PORT, default: 8080 } }
        needs: { site: { kind: Telo.PublicUrl, parameters: { port: web }, env: { url: SITE } } }
      kinds: { Server: { probe: Need, fields: { need: { x-telo-ref: { kind: Telo.PublicUrl, use: dependency } } } } }
      resources: { server: { kind: Lib.Server, need: !ref site } }
      steps: [{ invoke: server, returns: !some { port: 8080 } }]

    # A report shows only in the kernel's answer: it takes a version in range, and refuses one that is not.
    - id: Need.observed
      title: "`observed` is passed to `verifyNeed`, by default during `init`"
      after: [Need.fields, start-error]
      or: [kernel]
      application: *constrained
      kinds: { Observer: { capability: Telo.Provider } }
      resources: { observer: { observed: &old { version: 1.0.0 } } }
      steps: [{ start: telo.yaml, fails: ERR_NEED_UNMET }]

    - title: "`at: init` does the same"
      after: [Need.observed]
      application: *constrained
      kinds: { Observer: { capability: Telo.Provider } }
      resources: { observer: { observed: *old, at: init } }
      steps: [{ start: telo.yaml, fails: ERR_NEED_UNMET }]

    - title: "`at: run` passes `observed` during `run`, and no sooner"
      after: [Need.fields, targets]
      or: [kernel]
      application: { <<: *constrained, targets: [!ref observer] }
      kinds: { Observer: { capability: Telo.Runnable } }
      resources: { observer: { observed: *old, at: run } }
      steps: [{ run: targets, fails: ERR_NEED_UNMET }]

    - id: Need.at-invoke
      title: "`at: invoke` passes `observed` during `invoke`, and no sooner"
      after: [Need.fields]
      or: [kernel]
      application: *constrained
      resources: { observer: { at: invoke }, outdated: { kind: Lib.Observer, need: !ref access, observed: *old, at: invoke } }
      steps: [{ invoke: observer }, { invoke: outdated, fails: { cause: ERR_NEED_UNMET } }]

    - title: "`asInstance` asks `resolveRef` for the need, which is refused"
      after: [Need.fields]
      or: [kernel]
      resources: { subject: { asInstance: true } }
      steps: [{ invoke: subject, fails: any }]

    - title: "`asInstance` returns `{}` where the slot does hold an instance"
      after: [Need.fields]
      or: [kernel]
      kinds: { Asker: { probe: Need, fields: { held: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }, slot: {}, asInstance: {} } } }
      resources: { asker: { kind: Lib.Asker, held: !ref witness, slot: /held, asInstance: true } }
      steps: [{ invoke: asker, returns: {} }]

- topic: Text
  layer: probes
  after: [invoke]
  kinds: { Subject: { probe: Text } }
  resources: { subject: { kind: Lib.Subject } }
  common: { CREATED: {} }
  checks:
    - title: "`op: read` gives `ok`, or the codes of the problems"
      or: [kernel]
      steps:
        - { invoke: subject, inputs: { op: read, message: hi }, returns: { ok: true } }
        - { invoke: subject, inputs: { op: read, message: "{" }, returns: { ok: false, codes: !has [!contains MESSAGE_] } }

    - id: Text.format
      title: "`op: format` formats `message` with `values`"
      or: [kernel]
      steps:
        - invoke: subject
          inputs: { op: format, message: "Hi {$who}", lang: en, values: { who: Ada } }
          returns: { text: Hi Ada }

    - title: "`op: format` formats in `lang`"
      after: [Text.format]
      or: [kernel]
      steps:
        - invoke: subject
          inputs: &plural { op: format, message: { plural: count, cases: { one: one, other: other } }, lang: en, values: { count: 1 } }
          returns: { text: one }
        - { invoke: subject, inputs: { <<: *plural, lang: ja }, returns: { text: other } }

    - title: "`op: identity` gives `source` and `context`"
      or: [kernel]
      steps: [{ invoke: subject, inputs: { op: identity, message: hi, context: menu }, returns: { source: hi, context: menu } }]

    - title: "`op: lookup` gives `lang`, or null"
      or: [kernel]
      steps:
        - { invoke: subject, inputs: { op: lookup, requested: de, available: [fr, de] }, returns: { lang: de } }
        - { invoke: subject, inputs: { op: lookup, requested: de, available: [fr] }, returns: { lang: null } }

    - title: A refusal by the core is thrown with its code
      after: [Text.format]
      or: [adapter, kernel]
      steps:
        - invoke: subject
          inputs: { op: format, message: "{$who}", lang: en, values: {} }
          fails: [MESSAGE_PLACEHOLDER_UNBOUND, ERR_MESSAGE_PLACEHOLDER_UNBOUND]

    - title: "`format` and `identity` throw the code of the first problem in `message`"
      after: [Text.format]
      or: [adapter, kernel]
      steps:
        - invoke: subject
          inputs: { op: format, message: "{", lang: en, values: {} }
          fails: &invalid [MESSAGE_SYNTAX_INVALID, ERR_MESSAGE_SYNTAX_INVALID]
        - { invoke: subject, inputs: { op: identity, message: "{", context: menu }, fails: *invalid }
