# A start may refuse with the static code, since a checker also reports this fault in a dependency.
format: 1
requires: [throws-ceiling]
files:
  api.yaml: |
    kind: Telo.Library
    metadata: { name: Api }
    exports: { kinds: [Store] }
    ---
    kind: Telo.Abstract
    metadata: { name: Store }
    capability: Telo.Invocable
    schema: { type: object }
    throws: { codes: { BUSY: { description: Later. }, GONE: { description: Never. } } }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Api: ./api.yaml }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: subset
    title: A checker accepts a list within its abstract's
    clauses: [contract.throws.ceiling, contract.throws.abstract-literal]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Disk }
        extends: Api.Store
        schema: { type: object }
        throws: { codes: { BUSY: { description: Later. } } }
        controllers: [probe:Echo]
    steps:
      - check: lib.yaml

  - id: excess
    title: A checker reports a code that the abstract does not list
    clauses: [contract.throws.ceiling]
    control: subset
    edit: { lib.yaml: { "Later. }": "Later. }, FULL: { description: No room. }" } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }

  - id: excess-place
    title: The report points at the excess code
    clauses: [contract.throws.static-codes]
    control: subset
    from: excess
    steps:
      - { check: lib.yaml, reports: [{ code: THROWS_NOT_SUBSTITUTABLE, path: throws.codes.FULL }] }

  - id: subset-starts
    title: A runtime registers a list within its abstract's
    clauses: [contract.throws.ceiling, contract.throws.abstract-literal]
    from: subset
    steps:
      - start: telo.yaml

  - id: excess-in-dependency
    title: An application does not start over a dependency with an excess code, used or not
    clauses: [contract.throws.ceiling]
    control: subset-starts
    from: excess
    steps:
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: subset-registers
    title: A runtime that does not analyse registers a list within its abstract's
    clauses: [contract.throws.ceiling]
    from: subset
    steps:
      - { start: telo.yaml, analyse: false }

  - id: excess-at-registration
    title: Registration itself refuses an excess code
    clauses: [contract.throws.ceiling]
    control: subset-registers
    from: excess
    steps:
      - { start: telo.yaml, analyse: false, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: whole-list
    title: A list may hold every code of the ceiling, in any order
    clauses: [contract.throws.ceiling]
    from: subset
    edit: { lib.yaml: { "{ BUSY:": "{ GONE: { description: Wiped. }, BUSY:" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: excess-first
    title: An excess code is found before an allowed one, though it begins like another
    clauses: [contract.throws.ceiling]
    control: whole-list
    edit: { lib.yaml: { GONE: GONE_AWAY } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  # A runtime may also refuse the key when it is false, so any code will do.
  - id: excess-beside-false-keys
    title: A block whose inherit and passthrough are false is a literal list, and is held to the ceiling
    clauses: [contract.throws.ceiling]
    control: whole-list
    edit: { lib.yaml: { "{ codes: { GONE": "{ inherit: false, passthrough: false, codes: { FULL" } }
    steps:
      - { check: lib.yaml, reports: any, also: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: runnable-two-imports-deep
    title: A runnable's list within its ceiling is accepted two imports from the application
    clauses: [contract.throws.ceiling, contract.throws.capability]
    from: subset
    files:
      front.yaml: |
        kind: Telo.Library
        metadata: { name: Front }
        imports: { Lib: ./lib.yaml }
    edit:
      api.yaml: { Telo.Invocable: Telo.Runnable }
      lib.yaml: { "name: Lib }": "name: Lib }\nexports: { kinds: [Disk] }" }
      telo.yaml: { ./lib.yaml: ./front.yaml }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: runnable-two-imports-deep-excess
    title: A runnable's excess code is refused two imports from the application
    clauses: [contract.throws.ceiling]
    control: runnable-two-imports-deep
    edit: { lib.yaml: { BUSY: FULL } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: in-application
    title: An application's own list is accepted within a ceiling that is declared after it, above a silent abstract
    clauses: [contract.throws.ceiling]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        ---
        kind: Telo.Definition
        metadata: { name: Disk }
        extends: Self.Plain
        schema: { type: object }
        throws: { codes: { BUSY: { description: Spinning up. } } }
        controllers: [probe:Echo]
        ---
        { kind: Telo.Abstract, metadata: { name: Plain }, capability: Telo.Invocable, extends: Self.Store, schema: { type: object } }
        ---
        kind: Telo.Abstract
        metadata: { name: Store }
        capability: Telo.Invocable
        schema: { type: object }
        throws: { codes: { BUSY: { description: Later. } } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: in-application-excess
    title: Its excess codes are refused, though they are spelt like a runtime's
    clauses: [contract.throws.ceiling]
    control: in-application
    edit: { telo.yaml: { "BUSY: { description: Spinning": "ERR_FULL: { description: No room. }, ERR_COLD: { description: Spinning" } }
    steps:
      - { check: telo.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: namesake-ceilings
    title: Two kinds that both extend Api.Store have the ceilings that their own imports name
    clauses: [contract.throws.ceiling, contract.extends.lexical]
    from: subset
    files:
      tapes.yaml: |
        kind: Telo.Library
        metadata: { name: Tapes }
        exports: { kinds: [Store] }
        ---
        kind: Telo.Abstract
        metadata: { name: Store }
        capability: Telo.Invocable
        schema: { type: object }
        throws: { codes: { TORN: { description: The tape tore. } } }
      other.yaml: |
        kind: Telo.Library
        metadata: { name: Other }
        imports: { Lib: ./lib.yaml, Api: ./tapes.yaml }
        ---
        kind: Telo.Definition
        metadata: { name: Disk }
        extends: Api.Store
        schema: { type: object }
        throws: { codes: { TORN: { description: The tape tore. } } }
        controllers: [probe:Echo]
    edit: { telo.yaml: { "./lib.yaml": "./lib.yaml, Other: ./other.yaml" } }
    steps:
      - check: other.yaml
      - start: telo.yaml

  - id: namesake-ceilings-excess
    title: A code of the other Api.Store is an excess
    clauses: [contract.throws.ceiling, contract.extends.lexical]
    control: namesake-ceilings
    edit: { other.yaml: { TORN: BUSY } }
    steps:
      - { check: other.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: template-within-ceiling
    title: A template's list within the ceiling is accepted
    clauses: [contract.throws.ceiling]
    from: subset
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Front }
        extends: Api.Store
        schema: { type: object }
        throws: { codes: { BUSY: { description: Queued. } } }
        resources: [{ kind: Self.Disk, metadata: { name: inner } }]
        invoke: !ref inner
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: template-excess
    title: A template is held to the ceiling, after a sibling that keeps within it
    clauses: [contract.throws.ceiling]
    control: template-within-ceiling
    edit: { lib.yaml: { "Queued. }": "Queued. }, FULL: { description: No room. }" } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: below-a-template
    title: A list within a template's is accepted on a child that has a base and repeats its capability
    clauses: [contract.throws.ceiling]
    from: template-within-ceiling
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Kiosk }
        extends: Self.Front
        capability: Telo.Invocable
        schema: { type: object }
        base: { label: kiosk }
        throws: { codes: { BUSY: { description: Serving. } } }
    edit: { lib.yaml: { "{ type: object }\nthrows: { codes: { BUSY: { description: Queued": "{ type: object, properties: { label: {} } }\nthrows: { codes: { BUSY: { description: Queued" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: below-a-template-excess
    title: That child is held to the template's list
    clauses: [contract.throws.ceiling]
    control: below-a-template
    edit: { lib.yaml: { "BUSY: { description: Serving": "GONE: { description: Serving" } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: concrete-ceiling
    title: A list within a concrete parent's is accepted, and a passthrough child is not judged
    clauses: [contract.throws.ceiling, contract.throws.dynamic-not-judged]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Disk }
        capability: Telo.Invocable
        schema: { type: object }
        throws: { codes: { BUSY: { description: Later. } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Cache }
        extends: Self.Disk
        schema: { type: object }
        throws: { codes: { BUSY: { description: Warming up. } } }
        ---
        { kind: Telo.Definition, metadata: { name: Gate }, extends: Self.Disk, schema: { type: object }, throws: { passthrough: true }, controllers: [probe:Echo] }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: concrete-ceiling-excess
    title: A concrete parent's list is a ceiling too
    clauses: [contract.throws.ceiling]
    control: concrete-ceiling
    edit: { lib.yaml: { "BUSY: { description: Warming": "COLD: { description: Warming" } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: no-ceiling
    title: A chain that declares no list bounds nothing
    clauses: [contract.throws.ceiling]
    append:
      lib.yaml: |
        kind: Telo.Abstract
        metadata: { name: Open }
        capability: Telo.Invocable
        schema: { type: object }
        ---
        kind: Telo.Definition
        metadata: { name: Disk }
        extends: Self.Open
        schema: { type: object }
        throws: { codes: { FULL: { description: No room. } } }
        controllers: [probe:Echo]
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: empty-ceiling
    title: An empty list is a ceiling that admits no code
    clauses: [contract.throws.ceiling]
    control: no-ceiling
    edit: { lib.yaml: { "name: Open }": "name: Open }\nthrows: { codes: {} }" } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: abstract-within-ceiling
    title: An abstract's list within its own parent's is accepted
    clauses: [contract.throws.ceiling, contract.throws.abstract-literal]
    append:
      lib.yaml: |
        kind: Telo.Abstract
        metadata: { name: Volatile }
        capability: Telo.Invocable
        extends: Api.Store
        schema: { type: object }
        throws: { codes: { GONE: { description: Evicted. } } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: abstract-excess
    title: An abstract is held to its parent's ceiling
    clauses: [contract.throws.ceiling, contract.throws.abstract-judged]
    control: abstract-within-ceiling
    edit: { lib.yaml: { GONE: COLD } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: below-a-narrower-abstract-excess
    title: An abstract's narrower list is the ceiling of the kinds below it
    clauses: [contract.throws.ceiling, contract.throws.replaces]
    control: abstract-within-ceiling
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Cache }
        extends: Self.Volatile
        schema: { type: object }
        throws: { codes: { BUSY: { description: Warming up. } } }
        controllers: [probe:Echo]
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: silent-middle
    title: A list within the ceiling is accepted below an ancestor with no throws
    clauses: [contract.throws.ceiling]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Disk }
        extends: Api.Store
        schema: { type: object }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Cache }
        extends: Self.Disk
        schema: { type: object }
        throws: { codes: { GONE: { description: Evicted. } } }
        controllers: [probe:Echo]
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: silent-middle-excess
    title: An ancestor with no throws does not lift the ceiling above it
    clauses: [contract.throws.ceiling]
    control: silent-middle
    edit: { lib.yaml: { GONE: COLD } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: narrowed-middle
    title: A list within the nearest list is accepted
    clauses: [contract.throws.replaces]
    from: subset
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Cache }
        extends: Self.Disk
        schema: { type: object }
        throws: { codes: { BUSY: { description: Warming up. } } }
        controllers: [probe:Echo]
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: narrowed-middle-excess
    title: A code that the nearest list dropped cannot be taken back from a farther one
    clauses: [contract.throws.replaces]
    control: narrowed-middle
    edit: { lib.yaml: { "BUSY: { description: Warming": "GONE: { description: Warming" } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: callers-see-own-list
    title: A caller covers the descendant's own list, and not its ancestor's
    clauses: [contract.throws.replaces]
    from: subset
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml, Catching: ./kit/catch.yaml }
        ---
        kind: Lib.Disk
        metadata: { name: disk }
        ---
        kind: Catching.Catch
        metadata: { name: guard }
        target: !ref disk
        catches: [{ when: !cel "error.code == 'BUSY'", value: later }]
    edit: { lib.yaml: { "name: Lib }": "name: Lib }\nexports: { kinds: [Disk] }" } }
    steps:
      - check: telo.yaml

  - id: callers-cannot-name-dropped-code
    title: A caller cannot name a code that the descendant dropped
    clauses: [contract.throws.replaces, contract.ambient.checked]
    control: callers-see-own-list
    edit: { telo.yaml: { "later }": "later }, { when: !cel \"error.code == 'GONE'\", value: never }" } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: callers-see-an-empty-list
    title: A descendant's empty list replaces its ancestor's too
    clauses: [contract.throws.replaces, contract.ambient.checked]
    control: callers-see-own-list
    edit: { lib.yaml: { "{ BUSY: { description: Later. } }": "{}" }, telo.yaml: { "later }": "later }, { value: other }" } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: callers-see-inherited-list
    title: A caller may name the codes that a descendant with no list inherits
    clauses: [contract.throws.replaces, contract.extends.inherited]
    from: callers-cannot-name-dropped-code
    edit: { lib.yaml: { "throws: { codes: { BUSY: { description: Later. } } }\n": "" }, telo.yaml: { "never }": "never }, { value: other }" } }
    steps:
      - check: telo.yaml

  - id: inherit-not-judged
    title: A definition that inherits its union is accepted under a ceiling
    clauses: [contract.throws.dynamic-not-judged]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Relay }
        extends: Api.Store
        schema: { type: object, properties: { steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" } } } }
        throws: { inherit: true }
        controllers: [probe:Steps]
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: below-inherit
    title: An ancestor that inherits its union bounds nothing itself
    clauses: [contract.throws.looked-past]
    from: inherit-not-judged
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Cache }
        extends: Self.Relay
        schema: { type: object }
        throws: { codes: { GONE: { description: Evicted. } } }
        controllers: [probe:Echo]
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: below-inherit-excess
    title: The list above an ancestor that inherits its union still bounds
    clauses: [contract.throws.looked-past]
    control: below-inherit
    edit: { lib.yaml: { GONE: COLD } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: below-passthrough
    title: A passthrough definition is accepted under a ceiling, and bounds nothing itself
    clauses: [contract.throws.looked-past, contract.throws.dynamic-not-judged]
    from: below-inherit
    edit: { lib.yaml: { "inherit: true": "passthrough: true" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: below-passthrough-excess
    title: The list above a passthrough ancestor still bounds
    clauses: [contract.throws.looked-past]
    control: below-passthrough
    edit: { lib.yaml: { GONE: COLD } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: below-two-dynamic-ancestors
    title: A list within the ceiling is accepted below a passthrough ancestor that is below an inheriting one
    clauses: [contract.throws.looked-past]
    from: below-inherit
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Gate }
        extends: Self.Relay
        schema: { type: object }
        throws: { passthrough: true }
        controllers: [probe:Echo]
    edit: { lib.yaml: { "Cache }\nextends: Self.Relay": "Cache }\nextends: Self.Gate" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: below-two-dynamic-ancestors-excess
    title: Both of those ancestors are looked past
    clauses: [contract.throws.looked-past]
    control: below-two-dynamic-ancestors
    edit: { lib.yaml: { GONE: COLD } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: siblings
    title: Siblings narrow one ceiling apart, to a code, to another with data of its own, and to none
    clauses: [contract.throws.ceiling, contract.throws.replaces]
    from: subset
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Void }, extends: Api.Store, schema: { type: object }, throws: { codes: {} }, controllers: [probe:Echo] }
        ---
        kind: Telo.Definition
        metadata: { name: Tape }
        extends: Api.Store
        schema: { type: object }
        throws: { codes: { GONE: { description: Wiped., data: { type: object, properties: { reel: { type: integer } } } } } }
        controllers: [probe:Echo]
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: below-an-empty-list-excess
    title: A definition's empty list is the ceiling of its child, though the list above it has the code
    clauses: [contract.throws.ceiling, contract.throws.replaces]
    control: siblings
    edit: { lib.yaml: { "Tape }\nextends: Api.Store": "Tape }\nextends: Self.Void" } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: mapped-child-excess
    title: Mappings bridge a call and its result, and lift no ceiling
    clauses: [contract.throws.ceiling]
    control: concrete-ceiling
    from: concrete-ceiling-excess
    edit: { lib.yaml: { "name: Cache }": "name: Cache }\ninputType: { type: object }\noutputType: { type: object }\ninputs: { warm: true }\nresult: { warm: true }" } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: no-list-above-passthrough
    title: A passthrough ancestor with no list above it bounds nothing
    clauses: [contract.throws.looked-past]
    from: concrete-ceiling-excess
    edit: { lib.yaml: { "codes: { BUSY: { description: Later. } }": "passthrough: true" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: callers-see-an-heirs-list
    title: A caller covers the list of a child that inherits its controller, and not that of the controller's kind
    clauses: [contract.throws.replaces]
    from: callers-see-own-list
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Cache }, extends: Self.Disk, schema: { type: object }, throws: { codes: { BUSY: { description: Warming up. } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Cache, schema: { type: object } }
    edit: { lib.yaml: { "[Disk]": "[Heir]", "Later. }": "Later. }, GONE: { description: Wiped. }" }, telo.yaml: { Lib.Disk: Lib.Heir } }
    steps:
      - check: telo.yaml

  - id: callers-cannot-name-the-controllers-code
    title: A caller cannot name the code that such a child dropped
    clauses: [contract.throws.replaces, contract.ambient.checked]
    control: callers-see-an-heirs-list
    edit: { telo.yaml: { "later }": "later }, { when: !cel \"error.code == 'GONE'\", value: never }" } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: codes-beside-dynamic-keys
    title: Codes in a passthrough or an inheriting block are not judged, and are no ceiling for a child
    clauses: [contract.throws.dynamic-not-judged, contract.throws.looked-past, contract.throws.dynamic-union]
    from: below-two-dynamic-ancestors
    edit:
      lib.yaml:
        "inherit: true": "inherit: true, codes: { FULL: { description: No room. } }"
        "passthrough: true": "passthrough: true, codes: { SHUT: { description: No entry. } }"
    steps:
      - check: lib.yaml
      - start: telo.yaml

  # A runtime that judges the codes of such a block refuses the ancestor in place of the child, under the same code.
  - id: code-of-a-passthrough-block-excess
    title: A code in a passthrough ancestor's block does not widen the ceiling
    clauses: [contract.throws.looked-past]
    control: below-two-dynamic-ancestors
    edit: { lib.yaml: { GONE: SHUT, "passthrough: true": "passthrough: true, codes: { SHUT: { description: No entry. } }" } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: code-of-an-inheriting-block-excess
    title: Nor does one in an inheriting ancestor's
    clauses: [contract.throws.looked-past]
    control: below-two-dynamic-ancestors
    edit: { lib.yaml: { GONE: FULL, "inherit: true": "inherit: true, codes: { FULL: { description: No room. } }" } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: distant-definition
    title: The ceiling may be a definition's narrower list, two modules up and above a passthrough kind
    clauses: [contract.throws.ceiling, contract.throws.looked-past, contract.extends.lexical]
    files:
      disks.yaml: |
        kind: Telo.Library
        metadata: { name: Disks }
        imports: { Up: ./api.yaml }
        exports: { kinds: [Disk] }
        ---
        { kind: Telo.Definition, metadata: { name: Disk }, extends: Up.Store, schema: { type: object }, throws: { codes: { BUSY: { description: Later. } } }, controllers: [probe:Echo] }
      gates.yaml: |
        kind: Telo.Library
        metadata: { name: Gates }
        imports: { Up: ./disks.yaml }
        exports: { kinds: [Gate] }
        ---
        { kind: Telo.Definition, metadata: { name: Gate }, extends: Up.Disk, schema: { type: object }, throws: { passthrough: true }, controllers: [probe:Echo] }
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Cache }
        extends: Api.Gate
        schema: { type: object }
        throws: { codes: { BUSY: { description: Warming up., data: { type: object } } } }
    edit: { lib.yaml: { ./api.yaml: ./gates.yaml } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: distant-definition-excess
    title: A code that this definition dropped is an excess, though it declares data
    clauses: [contract.throws.ceiling, contract.throws.looked-past, contract.throws.replaces]
    control: distant-definition
    edit: { lib.yaml: { BUSY: GONE } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: below-a-base-excess
    title: A parent that has a base and no list does not lift the ceiling above it
    clauses: [contract.throws.ceiling]
    control: below-a-template
    append:
      lib.yaml: "{ kind: Telo.Definition, metadata: { name: Stall }, extends: Self.Kiosk, schema: { type: object }, throws: { codes: { GONE: { description: Sold. } } } }"
    edit: { lib.yaml: { "\nthrows: { codes: { BUSY: { description: Serving. } } }": "" } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: shared-library
    title: A list within its ceiling is accepted in a shared library that another library imports
    clauses: [contract.throws.ceiling]
    from: runnable-two-imports-deep
    edit: { lib.yaml: { "exports:": "lifecycle: shared\nexports:" } }
    steps:
      - start: telo.yaml

  - id: shared-library-excess
    title: An excess code is refused there
    clauses: [contract.throws.ceiling]
    control: shared-library
    edit: { lib.yaml: { BUSY: FULL } }
    steps:
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: callers-cannot-name-a-templates-dropped-code
    title: A template's list replaces its ancestor's for a caller too
    clauses: [contract.throws.replaces, contract.ambient.checked]
    control: callers-see-own-list
    from: callers-cannot-name-dropped-code
    edit:
      lib.yaml:
        ./api.yaml: "./api.yaml, Basic: ./kit/basic.yaml"
        "controllers: [probe:Echo]": "resources: [{ kind: Basic.Echo, metadata: { name: inner } }]\ninvoke: !ref inner"
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }
