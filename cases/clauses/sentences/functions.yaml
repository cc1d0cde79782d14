# Fingerprints of the spec's sentences, in order. The assignment is model-labelled: see docs/spec-map.md.

format: 1
codes: [BINDING_NAME_RESERVED, CALLABLE_DEFINITION_INVALID, CALLABLE_REFERENCE_NOT_DATA, CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, DEPENDENCY_CYCLE, DURABLE_NONDETERMINISM, ERR_CALLABLE_REFERENCE_NOT_DATA, ERR_CONTROLLER_INVALID, ERR_CONTROLLER_PANIC, ERR_FUNCTION_ASYNC, ERR_FUNCTION_FAILED, ERR_FUNCTION_NOT_CALLABLE, ERR_FUNCTION_NOT_EXPORTED, ERR_FUNCTION_UNRESOLVED, ERR_INPUT_INVALID, ERR_OUTPUT_INVALID, FUNCTION_ARGUMENT_MISMATCH, FUNCTION_ARITY_MISMATCH, FUNCTION_CALL_UNBOUND, FUNCTION_NOT_CALLABLE, FUNCTION_NOT_EXPORTED, FUNCTION_UNRESOLVED, RESOURCE_RULE_INVALID, SENSITIVE_ANNOTATION_MISPLACED, X_TELO_REF_CALLABLE_UNTYPED]
sections:
  - section: CEL functions
    sentences:
      - {print: b8a4689adb45-567ae323-12, aside: heading}
      - {print: 2b512f485513-67f7b8e1-93, aside: rationale}
      - {print: bc9e21eeeee0-65a340e3-89, clauses: [functions.resource.callable-by-capability, functions.call.own-module, functions.call.imported]}
      - {print: 3f69f868fd5a-a13c575d-90, aside: example}
      - {print: 1b9420a57fae-19396823-59, clauses: [functions.resource.callable-by-capability]}
      - {print: 56068a264549-4e35a125-179, clauses: [functions.resource.lifetime, functions.call.argument-type, functions.call.result-typed]}
  - section: Writing a function in CEL
    sentences:
      - {print: 42aad41f0f04-725fe6a9-21, aside: heading}
      - {print: 667f667e88c5-11692063-79, clauses: [functions.cel.body-is-result, functions.cel.signature-shape, functions.cel.return-mismatch]}
      - {print: 6b5fbec5dbd2-5fcf6f32-226, aside: example}
      - {print: 95ead1a65530-197f7f89-127, clauses: [functions.cel.positional, functions.native.arguments]}
      - {print: 573f7562fcdb-620f5ba1-27, clauses: [functions.cel.optional-last, functions.cel.signature-codes, functions.cel.both-sides]}
      - {print: b63bafef9ad5-21074111-106, clauses: [functions.cel.optional-default, functions.cel.optional-null, functions.cel.nullable-access]}
      - {print: 78606dc35953-b2ca8f9b-68, clauses: [functions.cel.nullable, functions.cel.nullable-result]}
      - {print: 18b7e79287f1-b6055543-77, clauses: [functions.cel.schema-names-shape, functions.cel.schema-not-string, functions.cel.signature-codes, functions.cel.nested-shape, functions.cel.both-sides]}
      - {print: 576ef042cad6-3f17b430-160, clauses: [functions.cel.schema-own-root]}
      - {print: ba9f391201a6-59a2dec1-178, clauses: [contract.texts.argument-literal, contract.texts.argument-judged, texts.parameter.written-at-call]}
      - {print: 44713d0cf2a5-9065ae52-127, clauses: [contract.texts.argument-values, texts.values.every-name-bound]}
      - {print: a691cf27b291-52febc0d-58, clauses: [contract.texts.native-record, texts.parameter.native-record]}
      - {print: 9a6d04d4b8d4-71e5d121-112, clauses: [functions.cel.body-scope, functions.call.found-early]}
      - {print: b7123d187efd-f6a0aaba-34, aside: rationale}
      - {print: 79b6f406a245-91277e82-20, clauses: [functions.cel.no-deterministic-key]}
      - {print: 8696f3ece58d-0587f501-94, clauses: [functions.cel.no-deterministic-key, functions.determinism.derived]}
  - section: Calling a function
    sentences:
      - {print: 3bfb252ed3a0-7692c1a7-16, aside: heading}
      - {print: f1b920b2f5d1-5f238075-61, clauses: [functions.call.own-module, functions.call.imported]}
      - {print: e38437214e0b-d4a1d623-12, aside: heading}
      - {print: abb40e8af942-9babfa94-66, clauses: [functions.call.own-module]}
      - {print: 69403f670a26-5070c3b5-66, clauses: [functions.call.imported]}
      - {print: a073663fc56d-def146b2-54, clauses: [functions.call.imported, functions.call.re-export]}
      - {print: b068eb9afb28-49514140-65, aside: example}
      - {print: 581db2481208-db15ef38-281, clauses: [functions.call.unresolved, functions.call.not-exported, functions.call.not-callable, functions.call.arity, functions.call.argument-type, functions.call.reported-once]}
      - {print: 9a558ae1855e-15e72969-97, clauses: [functions.call.result-typed]}
      - {print: 4a787372e262-6dbdbe8d-25, aside: heading}
      - {print: 04eb09ec8f12-0982c8e0-8, clauses: [functions.call.no-recursion]}
      - {print: 847844f8e0d5-5013c12c-131, clauses: [functions.call.no-recursion]}
      - {print: ede8475f6219-58a56423-171, clauses: [functions.call.unbound]}
      - {print: ba154cd12c0b-43b3e6ed-15, clauses: [functions.call.not-a-value]}
      - {print: fb773636fd93-19d2a215-57, clauses: [functions.call.not-a-value]}
      - {print: fbad991f1a7a-2adb3023-101, aside: out of scope, why: "A command of Telo's own CLI, not of a kernel or a checker."}
  - section: How a call resolves
    sentences:
      - {print: f323264e37bb-7f183b0d-16, aside: heading}
      - {print: d93db6ed35f6-4769dae9-116, aside: rationale}
      - {print: eadaf4ff629d-81bbff24-11, aside: heading}
      - {print: a04f335cb251-14e2a038-112, clauses: [functions.resolve.name-set]}
      - {print: 0d0865b1672a-68af7d22-50, clauses: [functions.resolve.partial]}
      - {print: a9797236a8a1-d18259d7-146, clauses: [functions.resolve.not-a-root, functions.resolve.reserved, functions.resolve.alias-shadows-context, functions.resolve.reserved-parameter, functions.resolve.reserved-binding]}
      - {print: 8b2b5c5f878d-cf212b28-20, aside: heading}
      - {print: 300779d89cf5-8027ab84-76, clauses: [functions.resolve.plain-receiver]}
      - {print: d3430b3bf1b3-e9817fe3-183, clauses: [functions.resolve.on-the-tree, functions.resolve.no-back-door]}
      - {print: 3abe17c2cd40-2c60a048-54, aside: not observable, why: "An internal form. What it serves, binding every call at creation, has cases of its own."}
      - {print: 4f0616de7f82-dab6cea8-31, aside: not observable, why: "Offsets within an expression reach only an editor, and no rule says where an expression's text is shown."}
      - {print: 4ad36edfa7c4-e7a39c21-27, aside: heading}
      - {print: 092a4c384116-4d064a67-153, clauses: [functions.resolve.bound-at-creation, functions.resolve.per-scope]}
      - {print: 22f44bb7f9cd-ce94500b-52, clauses: [functions.resolve.template-scope]}
      - {print: 36e84d49c812-fa00c651-58, clauses: [functions.resolve.per-scope]}
      - {print: 41da855dd939-c696a003-177, clauses: [functions.resolve.bound-at-creation, functions.resolve.deferred, contract.functions.bind.unresolved, contract.functions.bind.not-exported, contract.functions.bind.not-callable]}
      - {print: 801a1a1e61dd-67b3eb25-11, aside: heading}
      - {print: 8f7b747cd27c-83657b62-114, clauses: [functions.resolve.evaluation]}
      - {print: 172e9f2818a0-57f7da8b-175, clauses: [functions.resolve.evaluation, functions.resolve.failure-ambient, functions.resolve.failure-not-retried]}
  - section: Determinism
    sentences:
      - {print: d9ab6440a5d8-1bf77917-11, aside: heading}
      - {print: d3bae30ade44-378eac51-324, clauses: [functions.determinism.idempotent-region, functions.determinism.compile-field, functions.determinism.rule-condition, functions.slot.deterministic, functions.determinism.diagnostic-forms]}
      - {print: ec5c9be44164-48bdc126-132, clauses: [functions.determinism.derived, functions.determinism.host-derived, functions.determinism.catalog]}
      - {print: 93470f084550-664c4060-55, clauses: [functions.determinism.chain]}
      - {print: ae05cbb03d75-ff37efb5-21, aside: example}
      - {print: d6db746c0435-62257f3e-60, clauses: [functions.determinism.rule-follows-body]}
  - section: Native functions
    sentences:
      - {print: d3c796f9631b-5c79e82b-15, aside: heading}
      - {print: 36a6df5a16d6-578702b0-128, clauses: [functions.native.kind-and-instances, functions.native.definition-invalid]}
      - {print: fa541b6f7358-6dff7105-491, aside: example}
      - {print: 2cdaff1f0add-198f6190-48, clauses: [functions.native.claim-unchecked]}
      - {print: 2aabe6959eea-48a17906-138, clauses: [functions.native.determinism-claimed]}
      - {print: afca4a98b61b-0f2d69ca-119, aside: out of scope, why: "Advice to whoever writes a controller, which nothing checks."}
      - {print: d03d6dcebd0c-42396d32-65, clauses: [functions.native.host-backed]}
  - section: Node
    sentences:
      - {print: e93372533f32-85312150-4, aside: heading}
      - {print: f1e8dd3f6721-dfdc2723-382, aside: example}
      - {print: 07a1fc64b425-45c68c02-38, clauses: [functions.native.kind-and-instances, functions.native.context]}
      - {print: 7b39325c9e7e-5337b8c0-151, clauses: [functions.native.context]}
      - {print: 318052b6b54a-57ef79cb-53, clauses: [functions.native.synchronous]}
      - {print: 4633e7935467-8564748b-173, clauses: [functions.native.synchronous], untested: "The compile error, which belongs to the types of Telo's SDK."}
      - {print: 2cf6b3bfd341-9135fef6-203, clauses: [functions.native.arguments, contract.texts.native-record]}
      - {print: 2d83abf2d175-8d0324e0-105, clauses: [functions.native.validated]}
  - section: Rust
    sentences:
      - {print: d9aa89fdd15a-53a8885d-4, aside: heading}
      - {print: 7bbbe2ab4380-811a2227-420, aside: example}
      - {print: adccda7fb0db-645501b5-57, aside: example}
      - {print: 4aa537d04264-55404ace-90, clauses: [functions.foreign.typed-frames]}
      - {print: b4d906235086-8d14bc08-32, clauses: [functions.foreign.released]}
      - {print: be799a98b4d1-f762518b-74, clauses: [functions.foreign.panic]}
  - section: Dependencies, as data
    sentences:
      - {print: e859ee231f00-8331cbd8-19, aside: heading}
      - {print: ae54e0bbdc49-5c92ef27-83, aside: rationale}
      - {print: f78019cd3a53-0a65e947-100, aside: rationale}
      - {print: 486dd8640a55-3467b543-379, clauses: [functions.data.configuration, functions.data.as-received, functions.data.recursive, functions.data.frozen-copy, needs.read.not-function-data, texts.record.function-data]}
      - {print: 53da5f3982d9-286dbb91-317, aside: example}
      - {print: 13ca07d5d2a5-6bd7bea3-367, aside: example}
      - {print: 7b39a931abed-e894aa27-111, clauses: [functions.data.still-a-dependency]}
      - {print: 51675d627539-ca45a27e-156, clauses: [functions.data.slot-uses]}
      - {print: 34f0b9bcf457-c4f7e007-65, clauses: [functions.data.slot-uses]}
      - {print: c8ffd2038dd4-6424f943-351, clauses: [functions.data.not-data, needs.read.not-function-data]}
      - {print: c9dbdfe65aa1-cb536521-58, clauses: [functions.data.resource-input]}
      - {print: 3b0949ed13cd-709530ab-241, clauses: [functions.data.body-kind, functions.data.claim-ignores-data]}
      - {print: 59fc95bfdcf9-54b3308b-83, clauses: [functions.data.template-sibling, functions.data.template-import]}
      - {print: 163bec23610c-9a917073-203, clauses: [functions.data.template-sibling, functions.data.template-import]}
      - {print: 404f57a4c167-d990c02d-262, clauses: [functions.data.template-own-resource]}
      - {print: 40055d7f1406-efb2e183-122, clauses: [functions.data.template-handed-in]}
  - section: Functions in slots
    sentences:
      - {print: 953eb6c71ed8-4cfba307-16, aside: heading}
      - {print: d1afd5e5dd75-49db8c07-120, clauses: [functions.slot.by-extends, functions.slot.structural, functions.native.abstract-signature]}
      - {print: 3e2f23b9a062-98c55442-157, aside: example}
      - {print: 67d9df802b38-bb273785-267, clauses: [functions.slot.by-extends, functions.slot.structural, functions.slot.result-covariant, functions.slot.arguments-contravariant, functions.slot.deterministic, functions.slot.misfit-codes]}
      - {print: deffeacf4a4c-d25a4c67-98, clauses: [functions.slot.untyped]}
      - {print: 9415a3c33db2-c0a1774a-69, clauses: [functions.slot.call-bound]}
      - {print: 2a470ebd4e28-8d03a6a0-283, clauses: [functions.slot.call-bound]}
  - section: Why a function is shaped this way
    sentences:
      - {print: 20eb8ddf97f5-4c12a937-27, aside: heading}
      - {print: 3e37f29d2fa5-5d31eb67-21, clauses: [functions.design.one-namespace, functions.resource.lifetime]}
      - {print: 7f62256371f8-3d14d261-166, clauses: [functions.design.one-namespace, functions.resource.lifetime]}
      - {print: d5ce145423c2-7a3d8362-184, clauses: [functions.design.reload-callers, functions.design.reload-library, functions.design.reload-minimal]}
      - {print: bd3722aede7a-79aecb22-15, clauses: [functions.design.not-invocable]}
      - {print: 6a9337674914-e7fffebb-99, clauses: [functions.design.not-invocable]}
      - {print: a5f37b0ca42a-1499e923-32, clauses: [functions.design.one-way]}
      - {print: 180a4e5f46ec-51913ea1-119, clauses: [functions.design.one-way]}
      - {print: 8c4cb0f6d903-c1a94947-51, aside: rationale}
      - {print: 8174ff9c80fa-996366e3-118, clauses: [functions.resolve.per-scope]}
      - {print: 7656b9ba66fe-711d5a7d-68, aside: rationale}
      - {print: 62010ac575f4-83312aac-29, aside: rationale}
      - {print: e99126e1af83-dea62102-149, clauses: [functions.design.no-context]}
      - {print: 22fbb486a678-d172e8bb-134, clauses: [functions.data.slot-uses]}
      - {print: 796c34fd97cf-9105ba20-27, clauses: [functions.cel.body-scope]}
      - {print: e66d1c2e33d8-0835ff31-127, clauses: [functions.design.reload-exact, functions.determinism.rule-follows-body]}
      - {print: bfb63c53d73b-09979f01-56, clauses: [functions.determinism.derived, functions.native.determinism-claimed]}
      - {print: 411dc24fd5f1-5892b8a6-162, aside: rationale}
      - {print: 659cf47039cf-12f32200-101, clauses: [functions.slot.deterministic]}
      - {print: 98699d45e402-d9a7e570-19, clauses: [functions.cel.schema-names-shape]}
      - {print: faf3ee113b49-d660276d-123, clauses: [functions.design.structural-shapes]}
      - {print: b84989c5c299-394246d2-131, clauses: [functions.design.not-sensitive]}
      - {print: abb5e79addff-0b275e4c-20, clauses: [functions.design.one-namespace]}
      - {print: 87544f8bf57c-a0651105-102, clauses: [functions.cel.optional-last, functions.cel.optional-default, functions.cel.optional-null, functions.cel.nullable]}
      - {print: e580ab0dee7a-4dd6be03-44, clauses: [functions.native.synchronous]}
      - {print: 77fe536f99cf-2df16d22-166, aside: rationale}
      - {print: 45a9d3e8ef5c-0b727638-38, clauses: [functions.foreign.typed-frames]}
      - {print: 8262496f60a0-53b676a7-186, clauses: [functions.foreign.typed-frames]}
      - {print: cf073e033c0f-d58a1d22-20, clauses: [functions.design.no-context], untested: "The journal of a durable run, which a different document defines. The cases show that a call adds no step and no span."}
      - {print: a7492d6fd621-758c6633-103, clauses: [functions.design.no-context], untested: "The journal of a durable run, which a different document defines. The cases show that a call adds no step and no span."}
  - section: Declaring a runtime floor
    sentences:
      - {print: f8374009e447-15457140-22, aside: heading}
      - {print: 598bf81f70db-9530c08a-189, clauses: [functions.floor.declared, functions.floor.unmet, functions.floor.grammar]}
