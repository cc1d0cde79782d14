# How a template names its entries and its target, the older spellings included.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    exports: { kinds: [Bell] }
    ---
    kind: Telo.Definition
    metadata: { name: Bell }
    capability: Telo.Invocable
    schema: { type: object }
    resources:
      - { kind: Basic.Constant, metadata: { name: clapper }, value: ding }
    invoke: !ref clapper
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Bell, metadata: { name: bell } }
cases:
  - id: sound
    title: A template with a literal entry name and a referenced target draws no warning
    clauses: [contract.base.template-references, contract.base.older-templates]
    steps:
      - { check: lib.yaml, omits: [DEPRECATED_TEMPLATE_DISPATCH_FORM, DEPRECATED_TEMPLATE_ENTRY_NAME] }
      - start: telo.yaml
      - { invoke: bell, returns: ding }

  - id: target-as-text
    title: A target that is written as a bare name draws a warning and runs
    clauses: [contract.base.older-templates]
    edit: { lib.yaml: { "!ref clapper": clapper } }
    steps:
      - { check: lib.yaml, reports: [{ code: DEPRECATED_TEMPLATE_DISPATCH_FORM, severity: warning }] }
      - start: telo.yaml
      - { invoke: bell, returns: ding }

  - id: target-as-kind-and-name
    title: So does one that is written as a kind and a name
    clauses: [contract.base.older-templates]
    edit: { lib.yaml: { "!ref clapper": "{ kind: Basic.Constant, name: clapper }" } }
    steps:
      - { check: lib.yaml, reports: [{ code: DEPRECATED_TEMPLATE_DISPATCH_FORM, severity: warning }] }
      - start: telo.yaml
      - { invoke: bell, returns: ding }

  - id: computed-entry-name
    title: An entry whose name is computed draws a warning, and a target that computes the same name reaches it
    clauses: [contract.base.older-templates]
    edit:
      lib.yaml:
        "{ name: clapper }": "{ name: !cel \"self.name + 'Clapper'\" }"
        "!ref clapper": "{ kind: Basic.Constant, name: !cel \"self.name + 'Clapper'\" }"
    steps:
      - { check: lib.yaml, reports: [{ code: DEPRECATED_TEMPLATE_ENTRY_NAME, severity: warning }] }
      - start: telo.yaml
      - { invoke: bell, returns: ding, recorded: { bellClapper.invoke: [{}] } }

  - id: importer-is-not-warned
    title: An importer hears nothing of a library's older spellings
    clauses: [contract.base.older-templates]
    from: computed-entry-name
    steps:
      - { check: telo.yaml, omits: [DEPRECATED_TEMPLATE_DISPATCH_FORM, DEPRECATED_TEMPLATE_ENTRY_NAME] }

  - id: unknown-target
    title: A target must name an entry
    clauses: [contract.base.template-references]
    control: sound
    edit: { lib.yaml: { "!ref clapper": "!ref hammer" } }
    steps:
      - { check: lib.yaml, reports: [TEMPLATE_DISPATCH_UNKNOWN] }

  - id: entries-of-one-name
    title: Two entries cannot share a name
    clauses: [contract.base.template-references]
    control: sound
    edit: { lib.yaml: { "invoke:": "  - { kind: Basic.Constant, metadata: { name: clapper }, value: dong }\ninvoke:" } }
    steps:
      - { check: lib.yaml, reports: [DUPLICATE_RESOURCE_NAME] }

  - id: entry-misfits
    title: An entry is held to its kind's schema
    clauses: [contract.base.template-references]
    control: sound
    edit: { lib.yaml: { Basic.Constant: Basic.Echo, "value: ding": "mutate: often" } }
    steps:
      - { check: lib.yaml, reports: [SCHEMA_VIOLATION] }

  - id: slot-in-an-entry
    title: An entry's slot is filled although the consumer imports nothing that the entry's kind is spelled through
    clauses: [contract.base.template-references]
    append:
      lib.yaml: |
        { kind: Basic.Constant, metadata: { name: tone }, value: dong }
    edit:
      lib.yaml:
        "basic.yaml }": "basic.yaml, Holding: ./kit/hold.yaml }"
        "Basic.Constant, metadata: { name: clapper }, value: ding": "Holding.Hold, metadata: { name: clapper }, target: !ref tone"
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: bell, returns: dong }

  - id: slot-names-nothing
    title: A reference in an entry names a sibling or a resource of the module
    clauses: [contract.base.template-references]
    control: slot-in-an-entry
    edit: { lib.yaml: { "!ref tone": "!ref tune" } }
    steps:
      - { check: lib.yaml, reports: [TEMPLATE_REF_UNKNOWN] }

  - id: slot-as-text
    title: A reference in an entry is not a bare name
    clauses: [contract.base.template-references]
    control: slot-in-an-entry
    edit: { lib.yaml: { "!ref tone": tone } }
    steps:
      - { check: lib.yaml, reports: [INVALID_REFERENCE_FORM] }

  - id: inline-in-an-entry
    title: A resource that is written inside an entry is created with the body
    clauses: [contract.base.template-references]
    from: slot-in-an-entry
    edit: { lib.yaml: { "!ref tone": "{ kind: Basic.Constant, value: chime }" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: bell, returns: chime }

  - id: step-in-an-entry
    title: A step of an entry reaches a resource of the defining module, and not the consumer's namesake
    clauses: [contract.base.template-references]
    append:
      lib.yaml: |
        { kind: Basic.Constant, metadata: { name: tone }, value: dong }
      telo.yaml: |
        { kind: Basic.Constant, metadata: { name: tone }, value: clank }
    edit:
      lib.yaml:
        "basic.yaml }": "basic.yaml, Flow: ./kit/steps.yaml }"
        "Basic.Constant, metadata: { name: clapper }, value: ding": "Flow.Steps, metadata: { name: clapper }, steps: [{ name: ring, invoke: !ref tone }]"
      telo.yaml:
        "lib.yaml }": "lib.yaml, Basic: ./kit/basic.yaml }"
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: bell, returns: { ring: { result: dong } } }

  - id: step-names-nothing
    title: A step of an entry must name something
    clauses: [contract.base.template-references]
    control: step-in-an-entry
    edit: { lib.yaml: { "!ref tone": "!ref tune" } }
    steps:
      - { check: lib.yaml, reports: [TEMPLATE_REF_UNKNOWN] }

  - id: provider-by-inheritance
    title: A template whose capability comes from its parent may provide
    clauses: [contract.base.template-references]
    append:
      lib.yaml: |
        { kind: Telo.Abstract, metadata: { name: Source }, capability: Telo.Provider }
    edit: { lib.yaml: { "capability: Telo.Invocable": "extends: Self.Source", "invoke:": "provide:" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { provide: bell, returns: ding }

  - id: provider-as-a-target
    title: A provider's template may name an entry that is a provider, and maps its result
    clauses: [contract.base.template-references]
    from: provider-by-inheritance
    edit: { lib.yaml: { Basic.Constant: Basic.Provider, "!ref clapper": "!ref clapper\nresult: { heard: !cel result }" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { provide: bell, returns: { heard: ding } }

  - id: provide-on-an-invocable
    title: Only a provider's template provides
    clauses: [contract.base.template-references]
    control: sound
    edit: { lib.yaml: { "invoke:": "provide:" } }
    steps:
      - { check: lib.yaml, reports: [PROVIDE_ON_NON_PROVIDER] }
