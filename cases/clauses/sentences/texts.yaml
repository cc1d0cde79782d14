# Fingerprints of the spec's sentences, in order. The assignment is model-labelled: see docs/spec-map.md.

format: 1
codes: [MESSAGE_ENTRY_COMPUTED, MESSAGE_ENTRY_DUPLICATE, MESSAGE_PLACEHOLDER_UNBOUND, MESSAGE_PLACEHOLDER_UNKNOWN, MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, MESSAGE_PLURAL_CATEGORY_INVALID, MESSAGE_SOURCE_LANGUAGE_MISSING, MESSAGE_SYNTAX_INVALID, MESSAGE_TEXT_UNUSED, TEXT_ARGUMENT_COMPUTED, TEXT_CATALOG_SET_INVALID, TEXT_CONTEXT_MISPLACED, TEXT_SLOT_ACCESSOR, TEXT_VALUES_FOR_INVALID, TEXT_VALUES_INVALID]
sections:
  - section: Reading a Text
    sentences:
      - {print: 4e679968a865-cb938145-12, aside: heading}
      - {print: d678ba41a784-38790003-86, clauses: [texts.message.text-forms]}
      - {print: 5ab763f6c2f2-360ab2f1-71, aside: example}
      - {print: 512735f09bb2-fda59f4c-55, clauses: [texts.message.text-forms]}
      - {print: 9965fe0c5369-f0eeba7f-178, aside: example}
      - {print: a36c1417b762-b274bcfa-212, clauses: [texts.message.pattern-profile, texts.message.pattern-details, texts.message.selection, texts.message.selection-shape, texts.message.exact-before-category, texts.message.deep-selection, texts.message.cldr-release]}
      - {print: d3136c34cb54-766280f3-204, clauses: [texts.message.message-slot, texts.catalog.fragment, texts.catalog.as-written]}
      - {print: ae8ad193da5c-1d374c77-151, clauses: [texts.catalog.never-computed]}
      - {print: 3b0f04825789-978121f6-96, clauses: [texts.catalog.forward-not-computed]}
  - section: What your controller receives
    sentences:
      - {print: dd23f81e7dda-04840007-26, aside: heading}
      - {print: e8d17c26c8f2-dcd1002a-40, clauses: [texts.record.shape, texts.record.default]}
      - {print: 0f217e37e819-8a688546-72, clauses: [texts.record.shape], untested: "A controller in another process, whose wire protocol is a different document."}
      - {print: b67c82ba763b-759928e0-262, clauses: [texts.record.shape]}
      - {print: 8f56ebebef92-dda57c2b-72, clauses: [texts.record.writer-language]}
      - {print: b9d4675e7b22-958564d3-158, clauses: [texts.record.template-literal, texts.record.forwarded]}
      - {print: 8fa499bdc708-f5ef2cf0-46, clauses: [texts.record.computed]}
      - {print: 9e3705647dfe-f511583e-71, clauses: [texts.record.computed, texts.warning.text-unused], untested: "The lookup itself, which a translator module does. The cases show the mark that it goes by, and that no catalog entry counts as matching."}
      - {print: df88068a32a1-4cd5cd97-305, clauses: [texts.record.evaluated, texts.record.inputs-untouched]}
      - {print: ccbe59a1aa14-a5db262e-58, clauses: [texts.record.evaluated]}
      - {print: a0daa9089b53-7c5514a0-238, clauses: [texts.core.offered, texts.core.format-values, texts.core.format-numbers, texts.core.identity, texts.core.lookup]}
  - section: A Text parameter
    sentences:
      - {print: 9538ffecda8b-51295f00-14, aside: heading}
      - {print: 413a2aa9ffeb-7122aca3-155, clauses: [texts.parameter.written-at-call, texts.parameter.native-record]}
      - {print: 24087f51a604-b2e1be90-132, aside: example}
      - {print: 60c7fed9328e-d3713fb6-168, clauses: [texts.values.pointer, texts.values.pairing-on-object]}
      - {print: 40a39660f163-1567e42f-99, clauses: [texts.values.every-name-bound, texts.values.string-or-number]}
      - {print: bb511a957b7d-5d3aacc7-121, clauses: [texts.values.when-checked]}
      - {print: a6646461e419-f0b32eaa-45, clauses: [texts.parameter.cel-body]}
  - section: Values named per row
    sentences:
      - {print: 0adfc4cc05a9-4b636034-17, aside: heading}
      - {print: 4459203718b1-a8818802-182, clauses: [texts.accessor.holds-no-text]}
      - {print: 34cd71b9e7a5-ef244abb-59, clauses: [texts.accessor.bindings]}
      - {print: 8bbed35de7bf-88c1b7a3-156, aside: example}
      - {print: bd6fb170886c-0c97e6df-146, clauses: [texts.accessor.bindings, texts.accessor.path-is-a-list]}
  - section: Texts formatted by someone else
    sentences:
      - {print: 3cc3811c3cc4-3f7d64dc-27, aside: heading}
      - {print: e837d351a74e-01d76a61-231, clauses: [texts.declared.only-those-names, texts.declared.annotation-valid]}
      - {print: 5669ee7a5e78-b2a1be75-174, aside: example}
      - {print: 7db121a26bf2-1ca62473-322, clauses: [texts.declared.only-those-names, texts.declared.selector-is-number, texts.declared.when-checked]}
      - {print: dee513cc3ca5-05bf81a2-242, clauses: [texts.declared.annotation-valid]}
      - {print: a9797a125293-98939832-56, clauses: [texts.declared.unannotated-free]}
  - section: Texts inside a union
    sentences:
      - {print: 611b36c6c9f2-a60cb5f9-17, aside: heading}
      - {print: aa57b61930a0-0018ce46-80, clauses: [texts.union.text-branch]}
      - {print: 0a51983048da-89b191aa-99, clauses: [texts.union.text-branch]}
      - {print: 21fbff8447cd-519fa847-96, clauses: [texts.union.text-branch, texts.union.expression]}
  - section: Records on a wire
    sentences:
      - {print: a6de5ee154ab-3a79ad03-14, aside: heading}
      - {print: 8fee2b6b67ea-b265b8f2-175, clauses: [texts.wire.closed-record]}
      - {print: 793bfca75aa0-38a53f29-111, clauses: [texts.wire.already-judged]}
  - section: Schema texts
    sentences:
      - {print: ceb001f1bc59-08ac6377-11, aside: heading}
      - {print: 4fe79e281af2-aca97bfb-191, clauses: [texts.schema.are-texts, texts.schema.not-records, texts.schema.not-patterns]}
      - {print: 0638cb6e31b3-2adf8d32-73, clauses: [texts.schema.context, texts.warning.annotation-shape]}
  - section: Catalog sets
    sentences:
      - {print: 3fa60e3f6ee0-04e651fc-11, aside: heading}
      - {print: c19d59b308e8-b066ff26-163, clauses: [texts.set.members]}
      - {print: f80f2390fcd7-806589c8-127, aside: example}
      - {print: ea2e962e4d37-02b5ca75-201, clauses: [texts.set.members]}
      - {print: ab35d1f3757b-bf23ed79-33, clauses: [texts.set.reached-twice]}
      - {print: 9428789609be-b5891226-479, clauses: [texts.set.translated-once, texts.set.identity, texts.set.reported-at-later, texts.set.scopes-and-templates, texts.set.scope-shadows]}
      - {print: 06cf51112616-189fe23e-89, clauses: [texts.set.mark-valid, texts.warning.annotation-shape]}
  - section: What is checked
    sentences:
      - {print: 9aef694fdfbd-cc9e2bd7-13, aside: heading}
      - {print: 7bccfd6ebe30-8d1ae69a-8, aside: heading}
      - {print: 77970f521fe4-bf8d5556-42, clauses: [texts.message.pattern-profile, texts.catalog.messages-judged]}
      - {print: 1625d6f69dad-a5a693fe-71, clauses: [texts.message.plural-categories, texts.catalog.messages-judged, texts.message.language-details]}
      - {print: e94d13d3b637-2d34a50d-81, clauses: [texts.message.language-required]}
      - {print: db33b2c6bf80-7080b0a4-70, clauses: [texts.catalog.placeholder-known, texts.catalog.selectors-count]}
      - {print: 55aeb7c875a1-30259133-115, clauses: [texts.values.every-name-bound, texts.declared.only-those-names]}
      - {print: 8b7e99001336-108490d3-95, clauses: [texts.values.string-or-number, texts.declared.selector-is-number]}
      - {print: 9848d11da2a1-71fb94d1-73, clauses: [texts.catalog.never-computed]}
      - {print: b036477fc2c1-18f55caa-91, clauses: [texts.catalog.no-duplicate, texts.set.translated-once, texts.catalog.details]}
      - {print: 9ea9256ebc74-f1c314e2-60, clauses: [texts.parameter.written-at-call]}
      - {print: 24b09329570c-94907e42-77, clauses: [texts.values.pairing-valid]}
      - {print: 76ee7bdcd7fd-30a5eb51-59, clauses: [texts.accessor.holds-no-text]}
      - {print: 618259580e82-a4077442-128, clauses: [texts.declared.annotation-valid]}
      - {print: 4df602347a3c-00bab075-96, clauses: [texts.set.mark-valid]}
      - {print: b6d94fd6045e-58f001c9-76, clauses: [texts.warning.text-unused, texts.warning.unused-details]}
      - {print: 3e942a98ea26-34518070-69, clauses: [texts.warning.context-misplaced]}
      - {print: 941c0bc10d79-49409021-222, clauses: [texts.twin.where-written, texts.twin.computed, texts.twin.dependency, texts.twin.kind-defect-at-import]}
      - {print: 56b31e311915-79708d3f-93, clauses: [contract.texts.unsupported-runtime, contract.texts.unsupported-set]}
