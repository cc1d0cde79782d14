# Several optional addresses, none of them set, pass through Works to a shared library.
format: 1
requires: [types.url]
files:
  site.yaml: |
    kind: Telo.Library
    metadata: { name: Site }
    lifecycle: shared
    imports: { Basic: ./kit/basic.yaml }
    needs: { origin: { kind: Telo.PublicUrl, optional: true }, family: { kind: Telo.PublicHostPattern, optional: true } }
    ---
    { kind: Basic.Constant, metadata: { name: shown }, value: !cel "[resources.origin == null, resources.family == null]" }
  works.yaml: |
    kind: Telo.Library
    metadata: { name: Works }
    imports: { Site: { source: ./site.yaml, needs: { origin: !ref front, family: !ref guests } } }
    needs: { front: { kind: Telo.PublicUrl, optional: true }, guests: { kind: Telo.PublicHostPattern, optional: true } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Works: { source: ./works.yaml, needs: { front: !ref office, guests: !ref shops } } }
    ports: { beacon: { env: BEACON_PORT, default: 5353, protocol: udp }, mainWeb: { env: PORT } }
    needs:
      web: { kind: Telo.PublicUrl, optional: true, parameters: { port: mainWeb, primary: true } }
      office: { kind: Telo.PublicUrl, optional: true, parameters: { port: mainWeb } }
      shops: { kind: Telo.PublicHostPattern, optional: true, parameters: { port: mainWeb } }
env: { PORT: '8080' }
cases:
  - id: on-one-port
    title: Two URLs and a pattern name one port, beside a UDP one, and are forwarded twice under other names
    clauses: [needs.address.built-in-types, needs.address.root-names-port, needs.declare.optional]
    steps:
      - check: works.yaml
      - check: telo.yaml
      - { start: telo.yaml, recorded: { shown.create: [!any ""] } }

  - id: absent-without-templates
    title: With no variable and no template, no address is derived, and the shared library reads each as null
    clauses: [needs.bubble.optional-null, needs.address.host-templates]
    steps:
      - { start: telo.yaml, recorded: { shown.create: [!some { value: [true, true] }] } }

  - id: second-url-on-udp
    title: A URL that is not the primary one names no UDP port, though the addresses around it are sound
    clauses: [needs.address.root-names-port]
    control: on-one-port
    edit: { telo.yaml: { "mainWeb } }\n  shops": "beacon } }\n  shops" } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: shared-library-names-a-port
    title: A shared library's address has no parameters, although its needs sit directly under the root
    clauses: [needs.address.root-names-port]
    control: on-one-port
    edit: { site.yaml: { 'Pattern,': 'Pattern, parameters: { port: mainWeb },' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: empty-map
    title: An empty map does not supply an address
    clauses: [needs.address.root-supply-only]
    control: on-one-port
    edit: { telo.yaml: { '!ref shops': '{}' } }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED], also: [NEED_SLOT_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: pattern-for-a-url
    title: A host pattern does not supply a public URL
    clauses: [needs.supply.same-type]
    control: on-one-port
    edit: { telo.yaml: { '!ref office': '!ref shops' } }
    steps:
      - { check: telo.yaml, reports: [REFERENCE_KIND_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: forwarded-onward-only
    title: An address that a library hands on is still to be forwarded to it, although the application has one of that name
    clauses: [needs.address.root-supply-only]
    control: on-one-port
    edit: { telo.yaml: { ', guests: !ref shops': '', '  shops:': '  guests:' } }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: any }

  - id: supplied-by-a-library
    title: An application does not load when a library supplies a pattern that it writes itself
    clauses: [needs.address.root-supply-only, needs.defect.refused-at-load]
    control: on-one-port
    append:
      works.yaml: '{ kind: Telo.PublicHostPattern, metadata: { name: fixed }, fields: { pattern: "https://*.fixed.test" } }'
    edit: { works.yaml: { '!ref guests': '!ref fixed' } }
    steps:
      - { check: works.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: forwarding-library-names-a-port
    title: A library that only hands an address on gives it no parameters, not even the application's own
    clauses: [needs.address.root-names-port]
    control: on-one-port
    edit: { works.yaml: { 'PublicUrl,': 'PublicUrl, parameters: { port: mainWeb },' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }
