# Fingerprints of the spec's sentences, in order. The assignment is model-labelled: see docs/spec-map.md.

format: 1
codes: [CEL_NULLABLE_ACCESS, CEL_TYPE_ERROR, CEL_UNKNOWN_FIELD, DUPLICATE_RESOURCE_NAME, ERR_NEED_UNMET, ERR_REF_UNRESOLVED, ERR_SHARED_LIBRARY_CONFLICT, LIBRARY_ENV_KEY_REJECTED, NEED_CONSTRAINT_UNVERIFIED, NEED_FIELD_UNDECLARED, NEED_FORWARD_INCOMPATIBLE, NEED_OPTIONAL_REFERENCED, NEED_PARAMETERS_INVALID, NEED_ROOT_SUPPLY_REQUIRED, NEED_SLOT_MISMATCH, NEED_UNDECLARED, REFERENCE_KIND_MISMATCH, RESOURCE_INPUT_NEED_TYPE, SCHEMA_VIOLATION, SHARED_LIBRARY_CONFLICT]
sections:
  - section: Declaring a need
    sentences:
      - {print: 626c1b33d5c0-1408ef58-14, aside: heading}
      - {print: 3b877a37ac15-9b0f1272-111, aside: rationale}
      - {print: d4a7f5a0ab9e-5922c291-126, aside: rationale}
      - {print: cfc0dd273e08-10038305-73, clauses: [needs.declare.typed-by-need-type]}
      - {print: 789477ab9834-f1405220-206, aside: example}
      - {print: ecf082c95963-be6251e8-157, clauses: [needs.declare.kind-names-need-type, needs.declare.type-unresolved-code, needs.declare.entry-closed, needs.type.document]}
      - {print: c63f9b178b25-5a0ec62b-20, aside: out of scope}
      - {print: d7dd2eb394d8-803a9772-178, clauses: [needs.declare.version-grammar, needs.declare.version-grammar-details, needs.declare.version-needs-versioned-type, needs.declare.features-listed]}
      - {print: 8f5b57253198-e09da6e2-38, clauses: [needs.declare.version-grammar, needs.declare.version-needs-versioned-type, needs.declare.features-listed]}
      - {print: e9d70b317f26-c78c9562-99, clauses: [needs.declare.parameters-checked, needs.declare.parameters-details]}
      - {print: 9f89e2e3ff86-0cd073a1-43, clauses: [needs.declare.optional]}
  - section: Reading a need
    sentences:
      - {print: 0f783028ba63-980ca715-12, aside: heading}
      - {print: 27075c2187d8-6d664964-107, clauses: [needs.read.one-namespace, needs.read.namespace-details]}
      - {print: 6a451d5356a5-3da707c4-22, clauses: [needs.read.fields-in-cel]}
      - {print: 9d380ab2999a-585fc757-142, aside: example}
      - {print: 8260ab9365e3-75874b68-105, clauses: [needs.read.fields-in-cel, needs.read.closed, needs.bubble.typed, needs.read.absent-field]}
      - {print: b9cd6af82294-7200bb93-69, clauses: [needs.read.optional-guarded, needs.read.guard-forms]}
      - {print: f6037ad031d1-0dc2c534-230, clauses: [needs.read.never-an-instance, needs.read.opened-at-slot, needs.read.resolution-shape]}
      - {print: d3127a95be4f-697e9923-89, clauses: [needs.read.optional-not-referenced]}
  - section: Constraints are verified, never just stated
    sentences:
      - {print: b67d93893873-32cc4af5-38, aside: heading}
      - {print: 3d535f9472a2-8994a031-260, clauses: [needs.verify.must-be-observed, needs.verify.own-resources, needs.verify.through-forwards, needs.verify.observer-details, needs.verify.observes-annotation]}
      - {print: 0b5b8a69444a-faf3d623-138, clauses: [needs.verify.kernel-compares, needs.verify.unmet-data, needs.verify.semver-precedence, needs.verify.observation-valid, needs.verify.report-moment]}
      - {print: a12c39a6ae9a-44f8da31-91, clauses: [needs.verify.must-be-observed]}
      - {print: 3e7e3ef1e2fe-31a931e4-85, clauses: [needs.verify.parameters-exempt]}
      - {print: cc31e1d49625-5e65c7f1-151, clauses: [needs.redact.sensitive-field, needs.redact.logs-only, needs.type.sensitive-mark]}
      - {print: 63eeeb557b5d-d2cfaffd-77, clauses: [needs.redact.url-password]}
  - section: Supplying a need at the import
    sentences:
      - {print: 603768158938-6bb9e7cd-25, aside: heading}
      - {print: e5ec10e7a648-ce131413-84, clauses: [needs.supply.two-forms, needs.supply.refusal-codes]}
      - {print: 5887192b8fe6-67a6cbe9-127, clauses: [needs.supply.field-by-field, needs.supply.url-built]}
      - {print: 04d8deb4d8f0-4b082385-113, aside: example}
      - {print: 2ad51a33fb28-e66f083a-172, clauses: [needs.supply.required-fields, needs.supply.no-other-fields, needs.supply.literal-type, needs.supply.expression-type]}
      - {print: 2a5be0c182f4-d8329d61-49, clauses: [needs.supply.whole]}
      - {print: 1c402e2a68d2-1b09c001-163, aside: example}
      - {print: a154d59ce855-f8559dca-78, clauses: [needs.supply.same-type, needs.type.identity]}
      - {print: a823785971c0-62888113-261, clauses: [needs.supply.optional-not-to-required, needs.supply.forward-range, needs.supply.forward-features]}
      - {print: c9ebd839d99c-cca2f638-110, clauses: [needs.supply.outermost-enforced]}
      - {print: 5913d2d63f43-555645b4-46, clauses: [needs.supply.key-declared]}
  - section: Writing the fulfilment yourself
    sentences:
      - {print: 1e90c8d522c7-7c23441b-28, aside: heading}
      - {print: b82515283469-4121cc10-74, clauses: [needs.fulfilment.written, needs.fulfilment.fields-checked]}
      - {print: 2705792e2f4a-ca05c75a-127, aside: example}
      - {print: 6e713468b57c-82a95cea-68, clauses: [needs.fulfilment.written]}
      - {print: 9e3ada1765e3-f887b958-114, clauses: [needs.fulfilment.written, needs.fulfilment.supplies-whole]}
      - {print: 333af811c858-929cee22-38, clauses: [needs.fulfilment.not-a-target, needs.fulfilment.diagnostics]}
  - section: What nobody supplies
    sentences:
      - {print: 93bf21da69f4-400f9300-18, aside: heading}
      - {print: e1997daa8166-48afd641-42, clauses: [needs.bubble.path]}
      - {print: 2b5018e43057-43d4f7ba-130, clauses: [needs.bubble.path]}
      - {print: 7fa0aa87a760-f8c4f941-235, clauses: [needs.bubble.environment, needs.bubble.typed, needs.bubble.required-fields, needs.bubble.before-init, needs.environment.name-rule, needs.environment.decoding]}
      - {print: f5f37a860d10-01a9490e-132, clauses: [needs.bubble.unmet, needs.bubble.unmet-together, needs.environment.partial]}
      - {print: b3f13dc0658d-c634e330-23, clauses: [needs.bubble.optional-null]}
      - {print: 68d3e8ebf8bd-90218880-72, clauses: [needs.environment.name-rule, needs.environment.collision, needs.environment.partial, needs.environment.decoding]}
  - section: An application's own needs
    sentences:
      - {print: 1e8eaefff0d0-7a83bba0-23, aside: heading}
      - {print: 9934882a5ce8-7822e380-41, clauses: [needs.application.own-needs]}
      - {print: 84c46a9c4252-59814019-125, clauses: [needs.application.own-needs, needs.application.env-binding]}
      - {print: 498255d864eb-4b4bb041-191, aside: example}
      - {print: 048404573d57-e104e011-173, clauses: [needs.application.env-binding, needs.application.forward-replaces-name]}
      - {print: 9f4f8f438d7a-600a0181-119, clauses: [needs.application.forward-replaces-name]}
      - {print: bee52a50a19f-ec21cf7a-151, clauses: [needs.application.env-fields-declared, needs.application.env-binds-required]}
      - {print: 2cbc7774069e-500da219-102, clauses: [needs.application.library-env-rejected]}
  - section: Public addresses
    sentences:
      - {print: 679048b22fa7-75fb5280-15, aside: heading}
      - {print: 30c4678ee29f-5ebb40b0-167, clauses: [needs.address.built-in-types]}
      - {print: 6cab3d5ba7fe-b13f0292-156, aside: example}
      - {print: e9dd1ef40ca0-613f51a1-144, clauses: [needs.address.root-names-port, needs.address.parameters]}
      - {print: 32641c044fbd-c7a28290-156, clauses: [needs.address.root-supply-only, needs.address.root-supply-any-type]}
      - {print: ca3752b77731-5461cf3e-52, aside: out of scope, why: "A field of a standard module, not of the kernel."}
      - {print: 6b861c6848eb-da2366b1-123, clauses: [needs.address.parameters, needs.address.values, needs.address.host-templates, needs.address.collision]}
  - section: One fulfilment per module instance
    sentences:
      - {print: 2fdb3160c88a-88a1033a-30, aside: heading}
      - {print: 4feeb4f0b26c-c81144a2-119, clauses: [needs.instance.isolated]}
      - {print: b42cd2f0caba-67051598-258, clauses: [needs.instance.shared-path, needs.instance.shared-agree, needs.instance.shared-all-or-none, needs.instance.shared-details]}
  - section: A defect in an imported library
    sentences:
      - {print: e4eba35ebe71-50d86481-26, aside: heading}
      - {print: 419794e17dbe-0e5e50a1-210, clauses: [needs.defect.reported-once, needs.defect.table-extent, needs.defect.large-trees]}
      - {print: 1ba530d2498b-4e607b00-71, clauses: [needs.defect.refused-at-load, needs.defect.twin-codes]}
  - section: A need is not a resource input
    sentences:
      - {print: 24f6c502870e-374de455-24, aside: heading}
      - {print: 467fb2a40b1d-09120377-87, clauses: [needs.input.handed-over]}
      - {print: 4fb4fe02e715-2dc797c1-46, aside: rationale}
      - {print: 4429acabcfea-858a42a9-86, clauses: [needs.input.not-a-need-type]}
