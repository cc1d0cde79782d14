# The guide does not name an address's fields, so only a reading reads one or counts on its variable.
format: 1
requires: [types.url]
env: { TELO_NEED_WEB__URL: 'https://shop.test' }
files:
  site.yaml: |
    kind: Telo.Library
    metadata: { name: Site }
    needs: { origin: { kind: Telo.PublicUrl } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Site: { source: ./site.yaml, needs: { origin: !ref web } }
    ports: { http: { env: PORT, default: 8080 } }
    needs:
      web: { kind: Telo.PublicUrl, parameters: { port: http, primary: true } }
cases:
  - id: url-forwarded
    title: The application declares a public URL with no import, and forwards it
    clauses: [needs.address.built-in-types, needs.address.root-names-port]
    steps:
      - check: site.yaml
      - check: telo.yaml

  - id: pattern-forwarded
    title: The application declares a host pattern, and forwards it
    clauses: [needs.address.built-in-types, needs.address.root-names-port]
    edit:
      telo.yaml: { PublicUrl: PublicHostPattern, ', primary: true': '' }
      site.yaml: { PublicUrl: PublicHostPattern }
    env: { TELO_NEED_WEB__PATTERN: 'https://*.shop.test' }
    steps:
      - check: telo.yaml

  - id: closed
    title: An address is read through its type, which is closed
    clauses: [needs.read.closed]
    control: url-forwarded
    append:
      site.yaml: '{ kind: Basic.Evaluate, metadata: { name: reader }, value: !cel "resources.origin.colour" }'
    edit: { site.yaml: { 'needs:': "imports: { Basic: ./kit/basic.yaml }\nneeds:" } }
    steps:
      - { check: site.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: through-two-libraries
    title: An address is forwarded through a library to another
    clauses: [needs.address.root-names-port]
    files:
      works.yaml: |
        kind: Telo.Library
        metadata: { name: Works }
        imports: { Inner: { source: ./site.yaml, needs: { origin: !ref origin } } }
        needs: { origin: { kind: Telo.PublicUrl } }
    edit: { telo.yaml: { './site.yaml': './works.yaml' } }
    steps:
      - check: works.yaml
      - check: telo.yaml

  - id: optional-address
    title: An application starts with an optional address, which it forwards
    clauses: [needs.address.built-in-types, needs.address.root-names-port, needs.declare.optional]
    edit:
      telo.yaml: { 'PublicUrl,': 'PublicUrl, optional: true,' }
      site.yaml: { 'PublicUrl }': 'PublicUrl, optional: true }' }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: optional-to-required
    title: An optional address is not forwarded to a required one
    clauses: [needs.supply.optional-not-to-required]
    control: optional-address
    edit: { site.yaml: { ', optional: true': '' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: at-a-slot
    title: A library's resource takes its address whole
    clauses: [needs.address.built-in-types, needs.read.opened-at-slot]
    append:
      site.yaml: |
        kind: Telo.Definition
        metadata: { name: Server }
        capability: Telo.Provider
        schema: { type: object, properties: { need: { x-telo-ref: { kind: Telo.PublicUrl, use: dependency } } } }
        controllers: [probe:Need]
        ---
        { kind: Self.Server, metadata: { name: server }, need: !ref origin }
    steps:
      - check: site.yaml
      - check: telo.yaml

  - id: optional-at-a-slot
    title: It takes no optional one
    clauses: [needs.read.optional-not-referenced]
    control: at-a-slot
    edit: { site.yaml: { 'PublicUrl }': 'PublicUrl, optional: true }' } }
    steps:
      - { check: site.yaml, reports: [NEED_OPTIONAL_REFERENCED] }

  - id: read-in-the-library
    title: The library reads the address that the application was given
    clauses: [needs.address.values]
    append:
      site.yaml: '{ kind: Basic.Evaluate, metadata: { name: reader }, value: !cel "resources.origin.url.host" }'
      telo.yaml: '{ kind: Holding.Hold, metadata: { name: caller }, target: !ref Site.reader }'
    edit:
      site.yaml: { 'needs:': "imports: { Basic: ./kit/basic.yaml }\nexports: { resources: [reader] }\nneeds:" }
      telo.yaml: { '  Site:': "  Holding: ./kit/hold.yaml\n  Site:" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: shop.test }

  - id: bound-variable
    title: An address is read from a variable that the application names
    clauses: [needs.address.values, needs.application.env-binding]
    from: read-in-the-library
    edit: { telo.yaml: { 'true } }': 'true }, env: { url: SITE_URL } }' } }
    env: { SITE_URL: 'https://bound.test' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: bound.test }

  - id: address-unmet
    title: An address with no variable and no template is unmet
    clauses: [needs.bubble.unmet, needs.address.host-templates]
    control: url-forwarded
    env: { TELO_NEED_WEB__URL: null }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: [PublicUrl] } }

  - id: url-for-pattern
    title: A public URL does not supply a host pattern
    clauses: [needs.supply.same-type]
    control: url-forwarded
    edit: { site.yaml: { PublicUrl: PublicHostPattern } }
    steps:
      - { check: telo.yaml, reports: [REFERENCE_KIND_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: field-by-field
    title: An address is not given as a map of fields
    clauses: [needs.address.root-supply-only]
    control: url-forwarded
    edit: { telo.yaml: { '!ref web': '{ url: "https://shop.test" }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: any }

  - id: field-by-field-from-the-root
    title: A map of fields is refused even when it copies the root's own address
    clauses: [needs.address.root-supply-only]
    control: url-forwarded
    edit: { telo.yaml: { '!ref web': '{ url: !cel "resources.web.url" }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: any }

  - id: written-fulfilment
    title: An address is not written as a fulfilment, even one that supplies nothing
    clauses: [needs.address.root-supply-only]
    control: url-forwarded
    append:
      telo.yaml: '{ kind: Telo.PublicUrl, metadata: { name: fixed }, fields: { url: "https://fixed.test" } }'
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: any }

  - id: written-and-forwarded
    title: Nor as one that supplies a library whole
    clauses: [needs.address.root-supply-only]
    control: url-forwarded
    from: written-fulfilment
    edit: { telo.yaml: { '!ref web': '!ref fixed' } }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: any }

  - id: written-pattern
    title: A host pattern is not written as a fulfilment
    clauses: [needs.address.root-supply-only]
    control: pattern-forwarded
    append:
      telo.yaml: '{ kind: Telo.PublicHostPattern, metadata: { name: fixed }, fields: { pattern: "https://*.fixed.test" } }'
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: any }

  - id: left-unforwarded
    title: A library's address does not bubble, although its variable is set
    clauses: [needs.address.root-supply-only]
    control: url-forwarded
    edit: { telo.yaml: { ', needs: { origin: !ref web }': '' } }
    env: { TELO_NEED_SITE__ORIGIN__URL: 'https://lib.test' }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: any }

  - id: left-unforwarded-half-way
    title: A library in between must forward the address too
    clauses: [needs.address.root-supply-only]
    control: through-two-libraries
    edit: { works.yaml: { ', needs: { origin: !ref origin }': '' } }
    env: { TELO_NEED_SITE__INNER__ORIGIN__URL: 'https://lib.test' }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: left-unforwarded-without-a-root
    title: That library's own check reports it, although the address has reached no application
    clauses: [needs.address.root-supply-only, needs.defect.each-its-own]
    control: through-two-libraries
    from: left-unforwarded-half-way
    steps:
      - { check: works.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }

  - id: pattern-by-field
    title: A host pattern is not given as a map of fields
    clauses: [needs.address.root-supply-only]
    control: pattern-forwarded
    edit: { telo.yaml: { '!ref web': '{ pattern: "https://*.shop.test" }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: any }

  - id: pattern-unforwarded
    title: A library's host pattern does not bubble
    clauses: [needs.address.root-supply-only]
    control: pattern-forwarded
    edit: { telo.yaml: { ', needs: { origin: !ref web }': '' } }
    env: { TELO_NEED_SITE__ORIGIN__PATTERN: 'https://*.lib.test' }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: any }

  - id: optional-unforwarded
    title: Nor does its optional address
    clauses: [needs.address.root-supply-only]
    control: optional-address
    edit: { telo.yaml: { ', needs: { origin: !ref web }': '' } }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: any }

  - id: one-of-two-unforwarded
    title: Each address of a library is forwarded
    clauses: [needs.address.root-supply-only]
    control: url-forwarded
    edit: { site.yaml: { 'PublicUrl }': 'PublicUrl }, admin: { kind: Telo.PublicUrl }' } }
    env: { TELO_NEED_SITE__ADMIN__URL: 'https://lib.test' }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: any }

  - id: by-field-half-way
    title: A library in between gives no map of fields
    clauses: [needs.address.root-supply-only, needs.defect.reported-once, needs.defect.refused-at-load]
    control: through-two-libraries
    edit: { works.yaml: { '!ref origin': '{ url: "https://lib.test" }' } }
    steps:
      - { check: works.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { check: telo.yaml, reports: [{ code: NEED_ROOT_SUPPLY_REQUIRED, file: telo.yaml, path: imports.Site }] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: written-in-a-library
    title: A library writes no address as a fulfilment
    clauses: [needs.address.root-supply-only]
    control: url-forwarded
    append:
      site.yaml: '{ kind: Telo.PublicUrl, metadata: { name: fixed }, fields: { url: "https://fixed.test" } }'
    steps:
      - { check: site.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }

  - id: to-a-shared-library
    title: An address is forwarded to a shared library
    clauses: [needs.address.root-names-port]
    edit: { site.yaml: { 'needs:': "lifecycle: shared\nneeds:" } }
    steps:
      - check: telo.yaml

  - id: shared-library-unforwarded
    title: A shared library's address does not bubble, although its path starts at the root
    clauses: [needs.address.root-supply-only]
    control: to-a-shared-library
    edit: { telo.yaml: { ', needs: { origin: !ref web }': '' } }
    env: { TELO_NEED_SITE__ORIGIN__URL: 'https://lib.test' }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: any }

  - id: shared-library-by-field
    title: Nor is it given as a map of fields
    clauses: [needs.address.root-supply-only]
    control: to-a-shared-library
    edit: { telo.yaml: { '!ref web': '{ url: "https://shop.test" }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: any }

  - id: to-two-imports
    title: An address is forwarded to two imports of one library
    clauses: [needs.address.root-names-port]
    edit: { telo.yaml: { 'ports: { http': "  Again: { source: ./site.yaml, needs: { origin: !ref web } }\nports: { http" } }
    steps:
      - check: telo.yaml

  - id: second-import-unforwarded
    title: Each import forwards it
    clauses: [needs.address.root-supply-only]
    control: to-two-imports
    edit: { telo.yaml: { ", needs: { origin: !ref web } }\nports": " }\nports" } }
    env: { TELO_NEED_AGAIN__ORIGIN__URL: 'https://lib.test' }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: any }

  - id: after-ordinary-needs
    title: A library's own type named PublicUrl is no address, so it is written, given by field and left to rise
    clauses: [needs.address.root-supply-only]
    from: optional-address
    append:
      site.yaml: '{ kind: Telo.NeedType, metadata: { name: PublicUrl }, fields: { host: { type: string } }, required: [host] }'
      telo.yaml: '{ kind: Site.PublicUrl, metadata: { name: mirror }, fields: { host: mirror.test } }'
    edit:
      site.yaml: { 'needs: {': "exports: { kinds: [PublicUrl] }\nneeds: { given: { kind: Self.PublicUrl }, risen: { kind: Self.PublicUrl }," }
      telo.yaml: { 'origin:': 'given: { host: given.test }, origin:' }
    env: { TELO_NEED_SITE__RISEN__HOST: risen.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: later-supply-by-field
    title: An address after them is not given as a map of fields
    clauses: [needs.address.root-supply-only]
    control: after-ordinary-needs
    edit: { telo.yaml: { '!ref web': '{ url: "https://shop.test" }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: any }

  - id: later-need-unforwarded
    title: Nor is it left to rise
    clauses: [needs.address.root-supply-only]
    control: after-ordinary-needs
    edit: { telo.yaml: { ', origin: !ref web': '' } }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: any }

  - id: later-fulfilment
    title: Nor is it written as a fulfilment
    clauses: [needs.address.root-supply-only]
    control: after-ordinary-needs
    append:
      telo.yaml: '{ kind: Telo.PublicUrl, metadata: { name: fixed }, fields: { url: "https://fixed.test" } }'
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: any }

  - id: ordinary-fulfilment-for-an-address
    title: Nor is it supplied by a fulfilment of an ordinary type
    clauses: [needs.supply.same-type, needs.address.root-supply-only]
    control: after-ordinary-needs
    edit: { telo.yaml: { '!ref web': '!ref mirror' } }
    steps:
      - { check: telo.yaml, reports: any }
      - { start: telo.yaml, fails: any }

  - id: address-for-an-ordinary-need
    title: An address does not supply a need of an ordinary type, although that has its name
    clauses: [needs.supply.same-type]
    control: after-ordinary-needs
    edit:
      site.yaml: { 'given: {': 'given: { optional: true,' }
      telo.yaml: { '{ host: given.test }': '!ref web' }
    steps:
      - { check: telo.yaml, reports: [REFERENCE_KIND_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: constrained
    title: A range on an address is refused, whether as illegal or as unobserved
    clauses: [needs.declare.version-needs-versioned-type, needs.verify.must-be-observed]
    control: optional-address
    edit: { telo.yaml: { 'optional: true,': 'optional: true, version: ">=1.0.0",' } }
    steps:
      - { check: telo.yaml, reports: any }
      - { start: telo.yaml, fails: any }

  - id: imported-by-a-bare-path
    title: An import that is only a path forwards no address
    clauses: [needs.address.root-supply-only]
    control: optional-address
    edit: { telo.yaml: { '{ source: ./site.yaml, needs: { origin: !ref web } }': ./site.yaml } }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: any }

  - id: beneath-a-library-without-needs
    title: A library with no needs of its own does not hide an address that it leaves unforwarded
    clauses: [needs.address.root-supply-only, needs.defect.refused-at-load]
    control: optional-address
    files:
      works.yaml: '{ kind: Telo.Library, metadata: { name: Works }, imports: { Inner: ./site.yaml } }'
    edit: { telo.yaml: { '  Site:': "  Works: ./works.yaml\n  Site:" } }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: computed-fulfilment
    title: A fulfilment is refused although it only computes its address
    clauses: [needs.address.root-supply-only]
    control: optional-address
    append:
      telo.yaml: '{ kind: Telo.PublicUrl, metadata: { name: fixed }, fields: { url: !cel "variables.address" } }'
    edit: { telo.yaml: { 'imports:': "variables: { address: { type: string, env: ADDRESS } }\nimports:" } }
    env: { ADDRESS: 'https://fixed.test' }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: any }

  - id: binds-no-field
    title: The env of an address names only its fields
    clauses: [needs.application.env-fields-declared]
    control: optional-address
    edit: { telo.yaml: { 'optional: true,': 'optional: true, env: { colour: SITE_COLOUR },' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FIELD_UNDECLARED], also: [NEED_SLOT_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: port-of-a-variable
    title: A variable is not a port, although the application has no ports at all
    clauses: [needs.address.root-names-port]
    control: optional-address
    edit: { telo.yaml: { 'ports: { http: {': 'variables: { http: { type: integer,' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: left-unforwarded-twin
    title: The kernel refuses an unforwarded address under the twin code
    clauses: [needs.defect.twin-codes]
    control: url-forwarded
    edit: { telo.yaml: { ', needs: { origin: !ref web }': '' } }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: ERR_NEED_ROOT_SUPPLY_REQUIRED }

  - id: no-port
    title: The application's address must name a port
    clauses: [needs.address.root-names-port]
    control: optional-address
    edit: { telo.yaml: { 'port: http, ': '' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: no-parameters
    title: It cannot leave its parameters out
    clauses: [needs.address.root-names-port]
    control: optional-address
    edit: { telo.yaml: { ', parameters: { port: http, primary: true }': '' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: udp-port
    title: The port of an address is not a UDP one
    clauses: [needs.address.root-names-port]
    control: optional-address
    edit: { telo.yaml: { 'default: 8080': 'default: 8080, protocol: udp' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: library-names-a-port
    title: A library's address has no parameters
    clauses: [needs.address.root-names-port]
    control: optional-address
    edit: { site.yaml: { 'PublicUrl,': 'PublicUrl, parameters: { port: http },' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: library-claims-primary
    title: A library's address has no other parameter either
    clauses: [needs.address.root-names-port]
    control: optional-address
    edit: { site.yaml: { 'PublicUrl,': 'PublicUrl, parameters: { primary: true },' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: library-binds-a-name
    title: A library's address takes no env
    clauses: [needs.application.library-env-rejected]
    control: optional-address
    edit: { site.yaml: { 'PublicUrl,': 'PublicUrl, env: { url: SITE_URL },' } }
    steps:
      - { check: site.yaml, reports: [LIBRARY_ENV_KEY_REJECTED] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: optional-pattern
    title: An application starts with an optional host pattern, which it forwards
    clauses: [needs.address.built-in-types, needs.address.root-names-port]
    from: optional-address
    edit:
      telo.yaml: { PublicUrl: PublicHostPattern, ', primary: true': '' }
      site.yaml: { PublicUrl: PublicHostPattern }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: library-pattern-names-a-port
    title: A library's host pattern has no parameters
    clauses: [needs.address.root-names-port]
    control: optional-pattern
    edit: { site.yaml: { 'Pattern,': 'Pattern, parameters: { port: http },' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: beside-a-pattern
    title: A host pattern stands beside the URL, on a second port
    clauses: [needs.address.root-names-port]
    from: optional-address
    edit:
      telo.yaml:
        '8080 }': '8080 }, admin: { env: ADMIN_PORT, default: 9090, protocol: tcp }'
        'primary: true } }': "primary: true } }\n  shops: { kind: Telo.PublicHostPattern, optional: true, parameters: { port: admin } }"
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: pattern-on-udp
    title: The port of a host pattern is not a UDP one
    clauses: [needs.address.root-names-port]
    control: beside-a-pattern
    edit: { telo.yaml: { tcp: udp } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: pattern-on-no-port
    title: The port that an address names is one of the application's
    clauses: [needs.address.root-names-port]
    control: beside-a-pattern
    edit: { telo.yaml: { 'port: admin': 'port: other' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: pattern-without-a-port
    title: A host pattern must name a port, although the URL beside it names one
    clauses: [needs.address.root-names-port]
    control: beside-a-pattern
    edit: { telo.yaml: { ', parameters: { port: admin }': '' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: port-faults-code
    title: A missing port, a UDP port and a library's parameters are each invalid parameters
    clauses: [needs.address.parameters]
    control: beside-a-pattern
    edit:
      telo.yaml: { tcp: udp, 'port: http, ': '' }
      site.yaml: { 'PublicUrl,': 'PublicUrl, parameters: { port: http },' }
    steps:
      - { check: telo.yaml, reports: [{ code: NEED_PARAMETERS_INVALID, count: 3 }] }

  - id: unknown-port
    title: The port is a key of the application's ports
    clauses: [needs.address.parameters]
    control: url-forwarded
    edit: { telo.yaml: { 'port: http,': 'port: https,' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: [NEED_PARAMETERS_INVALID, ERR_NEED_PARAMETERS_INVALID] }

  - id: port-as-number
    title: The port is named, not numbered
    clauses: [needs.address.parameters]
    control: url-forwarded
    edit: { telo.yaml: { 'port: http,': 'port: 8080,' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: [NEED_PARAMETERS_INVALID, ERR_NEED_PARAMETERS_INVALID] }

  - id: primary-pattern
    title: A host pattern cannot be primary
    clauses: [needs.address.parameters]
    control: pattern-forwarded
    edit: { telo.yaml: { 'port: http }': 'port: http, primary: true }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: [NEED_PARAMETERS_INVALID, ERR_NEED_PARAMETERS_INVALID] }

  - id: two-urls
    title: A second URL on the port may take custom domains
    clauses: [needs.address.parameters]
    from: read-in-the-library
    edit:
      telo.yaml:
        '  web:': "  ops: { kind: Telo.PublicUrl, parameters: { port: http, customDomains: true } }\n  web:"
    env: { TELO_NEED_OPS__URL: 'https://ops.test' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: shop.test }

  - id: two-primaries
    title: Only one URL is primary
    clauses: [needs.address.parameters]
    control: two-urls
    edit: { telo.yaml: { customDomains: primary } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: [NEED_PARAMETERS_INVALID, ERR_NEED_PARAMETERS_INVALID] }

  - id: two-take-custom-domains
    title: Only one URL on a port takes custom domains
    clauses: [needs.address.parameters]
    control: two-urls
    edit: { telo.yaml: { 'primary: true': 'primary: true, customDomains: true' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: [NEED_PARAMETERS_INVALID, ERR_NEED_PARAMETERS_INVALID] }

  - id: own-root-only-type
    title: A library's own need type may be supplied through the root alone
    clauses: [needs.address.root-supply-any-type]
    files:
      queues.yaml: |
        kind: Telo.Library
        metadata: { name: Queues }
        exports: { kinds: [QueueAccess] }
        ---
        kind: Telo.NeedType
        metadata: { name: QueueAccess }
        fields: { host: { type: string }, shard: { type: integer } }
        required: [host]
        supply: root
      jobs.yaml: |
        kind: Telo.Library
        metadata: { name: JobRunner }
        imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
        needs: { queue: { kind: Queues.QueueAccess } }
        exports: { resources: [reader] }
        ---
        kind: Basic.Evaluate
        metadata: { name: reader }
        value: !cel "resources.queue.host"
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports:
          Queues: ./queues.yaml
          Holding: ./kit/hold.yaml
          Jobs: { source: ./jobs.yaml, needs: { queue: !ref main } }
        needs: { main: { kind: Queues.QueueAccess } }
        ---
        kind: Holding.Hold
        metadata: { name: caller }
        target: !ref Jobs.reader
    env: { TELO_NEED_MAIN__HOST: q.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: own-root-only-type-by-field
    title: Such a type is not given as a map of fields
    clauses: [needs.address.root-supply-any-type]
    control: own-root-only-type
    edit: { telo.yaml: { '!ref main': '{ host: q.test }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, fails: [NEED_ROOT_SUPPLY_REQUIRED, ERR_NEED_ROOT_SUPPLY_REQUIRED] }
