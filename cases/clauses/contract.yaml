format: 1
document: contract
title: Invocation contract
sections:
  "0": Scope and base language
  "1": Forms of a contract
  "2.1": Layering
  "2.2": Inheritance
  "2.3": Mappings
  "2.4": Typed nodes
  "3.1": Binding at creation
  "3.2": Verbs
  "3.3": Argument forwarding
  "3.4": Composition
  "4.1": Dispatch order
  "4.2": Defaults
  "4.3": Numbers
  "4.4": Wide integers in JSON
  "4.5": Live values
  "4.6": Scalars and decoding
  "4.7": The plain encoding
  "5.1": Error codes
  "5.2": Ambient codes
  "5.3": The throws ceiling
  "6": Conformance
  "7": Module functions
  "7.1": Binding calls
  "7.2": Arguments
  "7.3": Function errors
  "7.4": A function's call
  "7.5": Text parameters
  "7.6": Evaluated texts
clauses:
  # What a contract is
  - id: contract.signature.independent
    section: "1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [7]
    summary: The input schema and the output schema are declared apart, and each judges its own direction alone.
  - id: contract.forms.raw
    section: "1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [1]
    summary: A plain JSON Schema is a contract, on a kind or an instance, in either direction.
  - id: contract.forms.inline
    section: "1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [1]
    summary: A type resource written in place, with a kind and a schema, is a contract, on a kind or an instance, in either direction.
  - id: contract.forms.ref
    section: "1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [1]
    summary: A `!ref` to a type resource is a contract, on a kind or an instance, in either direction.
  - id: contract.forms.bare-name
    section: "1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [1]
    summary: The name of a type, written as a plain string, is a contract, on a kind or an instance, in either direction.
  - id: contract.forms.writer-scope
    section: "1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [1]
    summary: An unqualified `!ref` means the writing module's own type, whichever other modules use the same name.
  - id: contract.forms.import-alias
    section: "1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [1]
    summary: A `!ref` through an alias means the type that the writing module's import of that alias exports.
  - id: contract.forms.bare-name-scope
    section: "1"
    level: reading
    binds: [runtime]
    codes: []
    checklist: [1]
    summary: A bare type name, a shape's parent included, means the writing module's own type, or with an alias that import's.
    why: The spec fixes the scope of a `!ref` only. A name that meant different things by load order would be unusable, so we scope it alike.
  - id: contract.forms.dialect
    section: "1"
    level: reading
    binds: [runtime]
    codes: []
    checklist: [7]
    summary: A contract is read as JSON Schema draft-07, with `$defs`.
    why: The spec names no dialect. Telo writes its own schemas in draft-07.
  - id: contract.forms.named-shapes
    section: "1"
    level: reading
    binds: [runtime]
    codes: []
    checklist: [1]
    summary: A contract finds defaults, scalars, Urls, live types and rules in every shape that its named type extends or refers to, as if they were written in place.
    why: The spec leaves the type grammar to other documents. The language page says only how shapes are named and merged.
  - id: contract.declared.on-kind
    section: "1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [1]
    summary: A definition or an abstract may declare the contract for all its instances.
  - id: contract.declared.on-instance
    section: "1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [1]
    summary: An instance may write its own contract once its kind's schema lists the property, with or without an annotation.

  # Resolution
  - id: contract.layering.instance-first
    section: "2.1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [1]
    summary: An instance's own declaration wins over its kind's, whole, and binds that instance only.
  - id: contract.layering.per-direction
    section: "2.1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [1]
    summary: Each direction resolves by itself, so the kind supplies the one that the instance leaves out.
  - id: contract.layering.absent
    section: "2.1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [1]
    summary: A direction that nothing declares is not validated, and no empty or closed schema stands in for it.
  - id: contract.extends.nearest
    section: "2.2"
    level: must
    binds: [runtime]
    codes: []
    checklist: [1]
    summary: The closest declaration up the `extends` chain applies, starting with the kind itself.
  - id: contract.extends.inherited
    section: "2.2"
    level: must
    binds: [runtime]
    codes: []
    checklist: [1]
    summary: A kind that declares nothing takes its ancestor's contract unchanged, however far up that is.
  - id: contract.extends.never-merged
    section: "2.2"
    level: must
    binds: [runtime]
    codes: []
    checklist: [1]
    summary: A child's contract takes no requirement, property, closure or default from the one that it replaces.
  - id: contract.extends.config-merges
    section: "2.2"
    level: must
    binds: [runtime]
    codes: []
    checklist: [1]
    summary: Unlike the contract, a child's configuration schema adds to its parent's.
  - id: contract.extends.lexical
    section: "2.2"
    level: must
    binds: [runtime]
    codes: []
    checklist: [1]
    summary: At each hop, the parent's alias and any type name are read in the module that declared that definition.
  - id: contract.mapping.inputs-required
    section: "2.3"
    level: must
    binds: [checker]
    codes: []
    checklist: [2]
    summary: A checker rejects a kind that inherits its controller and replaces `inputType` without `inputs:`.
  - id: contract.mapping.result-required
    section: "2.3"
    level: must
    binds: [checker]
    codes: []
    checklist: [2]
    summary: A checker rejects a kind that inherits its controller and replaces `outputType` without `result:`.
  - id: contract.mapping.never-silent
    section: "2.3"
    level: must
    binds: [runtime]
    codes: []
    checklist: [2]
    summary: A runtime refuses an unmapped replacement, and the inherited controller never sees the child's shape.
  - id: contract.mapping.own-implementation
    section: "2.3"
    level: must
    binds: [checker, runtime]
    codes: []
    checklist: [2]
    summary: A kind with a controller or template body of its own needs no mapping.
  - id: contract.mapping.substitutable
    section: "2.3"
    level: must
    binds: [checker, runtime]
    codes: []
    checklist: [1]
    summary: A child that replaces the contract still fits a slot typed by its ancestor, where the holder can supply its arguments.
  - id: contract.mapping.code
    section: "2.3"
    level: reading
    binds: [checker]
    codes: [CONTRACT_MISSING_MAPPING]
    checklist: [2]
    summary: An unmapped replacement is reported as CONTRACT_MISSING_MAPPING, at the contract field.
    why: The spec demands the rejection and names no code. This is the code in Telo's diagnostics reference.
  - id: contract.mapping.slot-wiring
    section: "2.3"
    level: reading
    binds: [checker]
    codes: [CONTRACT_SLOT_INPUTS_UNSATISFIABLE]
    summary: A calling slot with no argument map cannot hold a child whose replaced contract requires other inputs.
    why: The spec leaves the question to each slot and names no code. We follow Telo's checker.
  - id: contract.mapping.abstract-substitutable
    section: "2.3"
    level: reading
    binds: [checker]
    codes: [CONTRACT_NOT_SUBSTITUTABLE]
    summary: An unmapped contract that cannot stand in for an abstract ancestor's is reported.
    why: The spec does not judge a replacement against an abstract. Telo's diagnostics reference does.

  # Binding
  - id: contract.binding.at-creation
    section: "3.1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [3]
    summary: An instance carries its contract from the moment it is created, at the start, in a scope or by a reload.
  - id: contract.binding.every-handoff
    section: "3.1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [3]
    summary: "The contract holds however a caller got the instance: injection, resolution, a scope, dispatch, a step, a target or a template."
  - id: contract.verbs.invoke
    section: "3.2"
    level: must
    binds: [runtime]
    codes: []
    checklist: [4, 7]
    summary: "`invoke` is bound in both directions."
  - id: contract.verbs.provide
    section: "3.2"
    level: must
    binds: [runtime]
    codes: []
    checklist: [4, 7]
    summary: "`provide` has no input side, and its result is treated like that of `invoke`."
  - id: contract.verbs.run-unbound
    section: "3.2"
    level: must
    binds: [runtime]
    codes: []
    checklist: [4]
    summary: "`run` is held to neither side of the contract."
  - id: contract.verbs.run-no-inputs
    section: "3.2"
    level: must
    binds: [runtime]
    codes: []
    checklist: [4]
    summary: "`run` is handed no inputs and no defaults."
  - id: contract.verbs.run-site
    section: "3.2"
    level: must
    binds: [checker]
    codes: []
    checklist: [4]
    summary: A checker rejects running a resource whose resolved contract requires an input.
  - id: contract.verbs.run-site-code
    section: "3.2"
    level: reading
    binds: [checker]
    codes: [CONTRACT_INPUTS_AT_RUN_SITE]
    checklist: [4]
    summary: That wiring is reported as CONTRACT_INPUTS_AT_RUN_SITE, at the slot that runs the resource.
    why: The spec demands the rejection and names no code. This is the code of Telo's checker.
  - id: contract.verbs.beyond-capability
    section: "3.2"
    level: reading
    binds: [runtime]
    codes: []
    checklist: [4]
    summary: An instance's `invoke` and `provide` are both bound, even where its capability promises only one.
    why: The spec binds "its dispatch entry point", which may be the one that the capability names.
  - id: contract.forwarding.every-argument
    section: "3.3"
    level: must
    binds: [runtime]
    codes: []
    checklist: [5]
    summary: A bound entry point hands on all later arguments, and the contract judges only the first.
  - id: contract.forwarding.context
    section: "3.3"
    level: must
    binds: [runtime]
    codes: []
    checklist: [5]
    summary: The dispatch context reaches the controller through the binding, so that it can see a cancellation.
  - id: contract.composition.inputs
    section: "3.4"
    level: must
    binds: [runtime]
    codes: []
    checklist: [2, 7]
    summary: On the way in, the child's contract comes first, then `inputs:`, then the parent's contract, then the controller.
  - id: contract.composition.result
    section: "3.4"
    level: must
    binds: [runtime]
    codes: []
    checklist: [2, 7]
    summary: On the way out, the parent's contract comes first, then `result:`, then the child's contract.
  - id: contract.composition.same-instance
    section: "3.4"
    level: must
    binds: [runtime]
    codes: []
    checklist: [3]
    summary: A mapped child is the parent's instance itself, with its lifecycle, its state and its other members.
  - id: contract.composition.parent-contract
    section: "3.4"
    level: reading
    binds: [runtime]
    codes: []
    checklist: [1]
    summary: A contract that an instance of a mapped kind writes replaces the child's alone, and the parent's kind still judges the mapped values.
    why: The parent's instance is made from the same document, so a runtime may find the instance's declaration first there too.
  - id: contract.composition.mapping-scope
    section: "3.4"
    level: reading
    binds: [runtime]
    codes: []
    summary: Both mappings can read the instance's configuration as `self`.
    why: The spec does not list what a mapping can read. Telo's inheritance guide does.

  # Dispatch
  - id: contract.dispatch.order
    section: "4.1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [7]
    summary: Inputs are completed and validated before the controller runs, and the result is validated after it.
  - id: contract.dispatch.inside-span
    section: "4.1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [7]
    summary: A violation in either direction belongs to the span of the call that it refused.
  - id: contract.dispatch.span-payloads
    section: "4.1"
    level: reading
    binds: [runtime]
    codes: []
    summary: A dispatch span carries the inputs and the result of its call.
    why: The spec mentions the span without listing what it holds. Telo's traces carry both.
  - id: contract.dispatch.sensitive
    section: "4.1"
    level: reading
    binds: [runtime]
    codes: []
    summary: A contract node marked `x-telo-sensitive` is redacted in span payloads, and nowhere in the call itself.
    why: The spec mentions the mark without defining it. We follow Telo's guide to sensitive contract fields.
  - id: contract.dispatch.sensitive-placement
    section: "4.1"
    level: reading
    binds: [checker]
    codes: [SENSITIVE_ANNOTATION_MISPLACED]
    summary: A sensitive mark that no contract reaches is reported.
    why: The spec does not say where the mark may stand. We follow Telo's diagnostics reference.
  - id: contract.defaults.before-validation
    section: "4.2"
    level: must
    binds: [runtime]
    codes: []
    checklist: [6]
    summary: Defaults are filled in the pass that validates, so a default meets `required` and is itself judged.
  - id: contract.defaults.every-level
    section: "4.2"
    level: must
    binds: [runtime]
    codes: []
    checklist: [6]
    summary: "A default is filled wherever it is declared: in nested objects, list items, map values and referenced schemas."
  - id: contract.defaults.caller-untouched
    section: "4.2"
    level: must
    binds: [runtime]
    codes: []
    checklist: [6]
    summary: Filling a default never changes a value that the caller holds, at any depth.
  - id: contract.defaults.only-when-absent
    section: "4.2"
    level: must
    binds: [runtime]
    codes: []
    checklist: [6]
    summary: A default stands in for a missing property, never for a null or any other value.
  - id: contract.defaults.own-schema
    section: "4.2"
    level: must
    binds: [runtime]
    codes: []
    checklist: [6]
    summary: "Only a default on the property's own schema counts: beside a `$ref` it does, on the referenced node it does not."
  - id: contract.defaults.checker-agrees
    section: "4.2"
    level: must
    binds: [checker]
    codes: []
    checklist: [6]
    summary: A checker that fills defaults before it judges a call reads them as the runtime does.
  - id: contract.defaults.checker-fills
    section: "4.2"
    level: reading
    binds: [checker]
    codes: []
    checklist: [6]
    summary: A checker accepts a written call that leaves out a required input which has a default.
    why: The spec binds only a checker that chooses to fill defaults. One that does not would reject calls that every runtime must accept.
  - id: contract.defaults.deterministic
    section: "4.2"
    level: must
    binds: [runtime]
    codes: []
    checklist: [6]
    summary: The same schema and input are always given the same defaults, whatever earlier calls did.
  - id: contract.defaults.inputs-only
    section: "4.2"
    level: reading
    binds: [runtime]
    codes: []
    checklist: [6]
    summary: A default in an output contract is not written into the result.
    why: The spec defines filling for inputs and lists no such stage for a result, but does not forbid one.
  - id: contract.defaults.all-of
    section: "4.2"
    level: must
    binds: [runtime]
    codes: []
    checklist: [6]
    summary: Defaults under `allOf` are filled, over a copy like any others.
  - id: contract.defaults.before-sibling-keywords
    section: "4.2"
    level: reading
    binds: [runtime]
    codes: []
    checklist: [6]
    summary: An object's defaults are filled before its own unions, conditions and constants judge it.
    why: §4.1 fills and then validates, but §4.2 makes the two one pass, in which a validator may meet those keywords first.
  - id: contract.numbers.wide-validates
    section: "4.3"
    level: must
    binds: [runtime]
    codes: []
    checklist: [7]
    summary: A wide integer is validated as an ordinary number, by every keyword and at every depth.
  - id: contract.numbers.original-dispatched
    section: "4.3"
    level: must
    binds: [runtime]
    codes: []
    checklist: [7]
    summary: The controller receives the wide integer itself, with all its digits.
  - id: contract.numbers.carry-back
    section: "4.3"
    level: must
    binds: [runtime]
    codes: []
    checklist: [6, 7]
    summary: Only the keys that defaults added are carried back from the validated view, and supplied keys keep their values.
  - id: contract.numbers.carry-back-arrays
    section: "4.3"
    level: must
    binds: [runtime]
    codes: []
    checklist: [6, 7]
    summary: Defaults filled inside list items are carried back too.
  - id: contract.json.exact-digits
    section: "4.4"
    level: must
    binds: [runtime]
    codes: []
    checklist: [8]
    summary: A wide integer is written to JSON as an unquoted number with all its digits, at any magnitude.
  - id: contract.json.paths-agree
    section: "4.4"
    level: must
    binds: [runtime]
    codes: []
    checklist: [8]
    summary: Every way that a runtime writes JSON gives the same digits, with or without a declared schema.
  - id: contract.live.exempt
    section: "4.5"
    level: must
    binds: [runtime]
    codes: []
    checklist: [7]
    summary: A node of a live type is skipped by validation in both directions, and its value is not walked or consumed.
  - id: contract.live.any-position
    section: "4.5"
    level: must
    binds: [runtime]
    codes: []
    checklist: [7]
    summary: "The exemption follows the type: to a list item, a map value, a union branch, a referenced schema or the root."
  - id: contract.live.only-that-node
    section: "4.5"
    level: must
    binds: [runtime]
    codes: []
    checklist: [7]
    summary: Everything around a live node is validated as usual.
  - id: contract.live.still-typed
    section: "4.5"
    level: must
    binds: [checker]
    codes: []
    checklist: [7]
    summary: Static checks still see a live type and its type arguments.
  - id: contract.live.argument-mismatch
    section: "4.5"
    level: reading
    binds: [checker]
    codes: []
    checklist: [7]
    summary: A checker rejects a stream whose item type does not fit the input that it is passed to.
    why: The spec keeps type arguments visible without requiring any check to read them. Telo's checker compares them.
  - id: contract.live.references
    section: "4.5"
    level: must
    binds: [runtime]
    codes: []
    checklist: [7]
    summary: Validation does not look inside a property typed as a reference.
  - id: contract.live.reference-unasserted
    section: "4.5"
    level: reading
    binds: [runtime]
    codes: []
    checklist: [7]
    summary: Validation does not ask that a reference-typed property hold an instance.
    why: The spec forbids descending into such a property, and does not say whether its value is judged at all. We skip it like a live node.
  - id: contract.scalars.output-integer
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    checklist: [7]
    summary: A result holds a wide integer wherever its contract declares `integer`, or a value type that carries CEL's `int`.
  - id: contract.scalars.output-number
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    checklist: [7]
    summary: A result holds a JSON number wherever its contract declares `number`.
  - id: contract.scalars.output-uint
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    checklist: [7]
    summary: A result holds an unsigned integer wherever its contract declares a value type that carries CEL's `uint`.
  - id: contract.scalars.declared-paths
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    checklist: [7]
    summary: Normalization reaches every path at which the resolved contract declares a scalar, and no other.
  - id: contract.scalars.exact-only
    section: "4.6"
    level: must
    binds: [runtime]
    codes: [ERR_OUTPUT_INVALID]
    checklist: [7]
    summary: A value that cannot be converted exactly is never rounded, truncated or wrapped to fit.
  - id: contract.scalars.beyond-int64
    section: "4.6"
    level: reading
    binds: [runtime]
    codes: [ERR_OUTPUT_INVALID]
    checklist: [7]
    summary: A whole double outside int64 is refused at an `integer` output, and one outside uint64 at a `Telo.Uint64`.
    why: JSON Schema alone would accept it, while the spec leaves it unconverted in order that it be rejected. We follow that stated purpose.
  - id: contract.scalars.large-double-at-uint
    section: "4.6"
    level: reading
    binds: [runtime]
    codes: []
    checklist: [7]
    summary: A whole double beyond 2^53 becomes an unsigned integer at a `Telo.Uint64` output, if one can hold it.
    why: The spec leaves to the type which numbers it admits, and such a double may already be a rounded integer. We convert it, since the conversion itself is exact.
  - id: contract.scalars.wide-at-number
    section: "4.6"
    level: reading
    binds: [runtime]
    codes: []
    checklist: [7]
    summary: A wide integer that no double can hold passes a `number` output as it is.
    why: §4.6 expects an unconverted value to be rejected, while §4.3 validates a wide integer as a number. Passing it unchanged obeys both requirements and loses no digit.
  - id: contract.scalars.controller-inputs
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    checklist: [7]
    summary: A controller gets its arguments in the representation that the caller gave them, even after evaluating an expression over them.
  - id: contract.scalars.expression-inputs
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    checklist: [7]
    summary: An expression reads `inputs` normalized at the scalars that the input contract declares.

  # Errors
  - id: contract.errors.input-code
    section: "5.1"
    level: must
    binds: [runtime]
    codes: [ERR_INPUT_INVALID]
    checklist: [9]
    summary: Inputs that break the contract fail the call with ERR_INPUT_INVALID.
  - id: contract.errors.output-code
    section: "5.1"
    level: must
    binds: [runtime]
    codes: [ERR_OUTPUT_INVALID]
    checklist: [9]
    summary: A result that breaks the contract fails the call with ERR_OUTPUT_INVALID.
  - id: contract.errors.unresolvable
    section: "5.1"
    level: must
    binds: [runtime]
    codes: [ERR_CONTRACT_UNRESOLVABLE]
    checklist: [10]
    summary: A declared contract that yields no schema raises ERR_CONTRACT_UNRESOLVABLE, and is never taken as no contract.
  - id: contract.errors.unresolvable-timing
    section: "5.1"
    level: reading
    binds: [runtime]
    codes: [ERR_CONTRACT_UNRESOLVABLE]
    checklist: [10]
    summary: An unresolvable contract fails each call, and not the start.
    why: The spec does not say when the code is raised. It is ambient and can be caught around a call, so we raise it there.
  - id: contract.errors.unresolvable-static
    section: "5.1"
    level: reading
    binds: [checker]
    codes: [CONTRACT_TYPE_NOT_FOUND]
    checklist: [10]
    summary: A checker reports a contract that names no type, at the contract field.
    why: The spec leaves static checks out. This is the twin that Telo's diagnostics reference gives.
  - id: contract.errors.arguments-static
    section: "5.1"
    level: reading
    binds: [checker]
    codes: [CONTRACT_INPUTS_MISMATCH, TEMPLATE_TARGET_MISMATCH, CEL_UNKNOWN_FIELD]
    summary: A checker holds written arguments, and reads of a result, to the target's resolved contract.
    why: The spec leaves static checks out. These are the codes that Telo's diagnostics reference gives.
  - id: contract.errors.structured
    section: "5.1"
    level: must
    binds: [runtime]
    codes: [ERR_INPUT_INVALID, ERR_OUTPUT_INVALID]
    checklist: [9]
    summary: A violation keeps its code, so that a `catch` can tell it from a crash and throw it again.
  - id: contract.errors.message
    section: "5.1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [9]
    summary: A violation's message names the resource, the direction and what was wrong.
  - id: contract.errors.message-direction
    section: "5.1"
    level: reading
    binds: [runtime]
    codes: []
    checklist: [9]
    summary: The message gives the direction with the word `input` or `output`.
    why: The spec fixes no wording, and a direction can be tested only by some word. These are the words of the two contract fields.
  - id: contract.ambient.catchable
    section: "5.2"
    level: must
    binds: [checker, runtime]
    codes: [ERR_INPUT_INVALID, ERR_OUTPUT_INVALID, ERR_CONTRACT_UNRESOLVABLE, ERR_FUNCTION_FAILED]
    checklist: [9]
    summary: A `catches:` entry may name an ambient code, whatever the target declares.
  - id: contract.ambient.checked
    section: "5.2"
    level: must
    binds: [checker]
    codes: []
    checklist: [9]
    summary: A code in `catches:` that is neither ambient nor declared is rejected.
  - id: contract.ambient.not-counted
    section: "5.2"
    level: must
    binds: [checker]
    codes: []
    checklist: [9]
    summary: A `catches:` list is complete once it covers the declared codes.
  - id: contract.ambient.not-declarable
    section: "5.2"
    level: must
    binds: [checker, runtime]
    codes: []
    checklist: [9]
    summary: A kind that lists ERR_INPUT_INVALID or ERR_OUTPUT_INVALID in its `throws:` is refused, by a checker or by a runtime.
  - id: contract.ambient.declared-static
    section: "5.2"
    level: reading
    binds: [checker, runtime]
    codes: []
    checklist: [9]
    summary: A checker and a runtime each refuse a kind that declares an ambient code.
    why: The spec forbids the declaration and does not say who refuses it. We hold both to it, as for the block's shape.
  - id: contract.ambient.completeness
    section: "5.2"
    level: reading
    binds: [checker]
    codes: []
    checklist: [9]
    summary: A checker rejects a `catches:` list that leaves part of its target's union uncovered. A definition with no `throws:` along its chain has an empty union.
    why: The spec says what the completeness rule leaves out, and never requires a checker to have it. We follow Telo's checker.
  - id: contract.ambient.not-retried
    section: "5.2"
    level: must
    binds: [runtime]
    codes: []
    checklist: [9]
    summary: A retry policy never repeats a call that failed with an ambient code.
  - id: contract.ambient.members
    section: "5.2"
    level: reading
    binds: [checker]
    codes: [UNDECLARED_THROW_CODE]
    checklist: [9]
    summary: ERR_VALUE_SCHEMA_FROM_INVALID is not ambient.
    why: The table that §5.2 points to includes it, but it is raised at registration, where no call can meet it.
  - id: contract.ambient.catches-codes
    section: "5.2"
    level: reading
    binds: [checker]
    codes: [UNDECLARED_THROW_CODE, UNCOVERED_THROW_CODE, UNBOUNDED_UNION_NEEDS_CATCHALL, CATCHALL_NOT_LAST]
    checklist: [9]
    summary: An unknown code, an uncovered code, an unbounded union and an early catch-all each have a diagnostic of their own.
    why: The spec names none of these codes. They are those of Telo's diagnostics reference.
  - id: contract.throws.abstract-literal
    section: "5.3"
    level: must
    binds: [checker, runtime]
    codes: []
    checklist: [11]
    summary: An abstract may declare `throws:` as a list of codes, and never with `inherit` or `passthrough`.
  - id: contract.throws.ceiling
    section: "5.3"
    level: must
    binds: [checker, runtime]
    codes: [THROWS_NOT_SUBSTITUTABLE, ERR_THROWS_NOT_SUBSTITUTABLE]
    checklist: [11]
    summary: A definition is refused if it lists a code that its nearest ancestor with a literal list does not.
  - id: contract.throws.abstract-judged
    section: "5.3"
    level: reading
    binds: [checker, runtime]
    codes: [THROWS_NOT_SUBSTITUTABLE, ERR_THROWS_NOT_SUBSTITUTABLE]
    checklist: [11]
    summary: An abstract's own list is held to the ceiling above it.
    why: The spec refuses a definition, and may not mean an abstract by that. One that could widen its parent's list would lift the ceiling for all below it.
  - id: contract.throws.replaces
    section: "5.3"
    level: must
    binds: [checker, runtime]
    codes: [THROWS_NOT_SUBSTITUTABLE, ERR_THROWS_NOT_SUBSTITUTABLE]
    checklist: [11]
    summary: A descendant's list stands alone, for its callers and as the ceiling of its own descendants.
  - id: contract.throws.looked-past
    section: "5.3"
    level: must
    binds: [checker, runtime]
    codes: [THROWS_NOT_SUBSTITUTABLE, ERR_THROWS_NOT_SUBSTITUTABLE]
    checklist: [11]
    summary: An ancestor with `inherit` or `passthrough` is skipped in the search for the ceiling.
  - id: contract.throws.dynamic-not-judged
    section: "5.3"
    level: must
    binds: [checker, runtime]
    codes: []
    checklist: [11]
    summary: A definition whose own block is `inherit` or `passthrough` is not held to the ceiling when it registers.
  - id: contract.throws.shape
    section: "5.3"
    level: must
    binds: [checker, runtime]
    codes: []
    checklist: [11]
    summary: Checker and runtime refuse the same malformed `throws:` blocks.
  - id: contract.throws.capability
    section: "5.3"
    level: must
    binds: [checker, runtime]
    codes: []
    checklist: [11]
    summary: Only an Invocable or a Runnable kind, abstract or not, may carry `throws:`, for checker and runtime alike.
  - id: contract.throws.kind-only-target
    section: "5.3"
    level: must
    binds: [checker]
    codes: []
    checklist: [11]
    summary: A target known only by its kind may throw the nearest list on that kind's chain.
  - id: contract.throws.unbounded
    section: "5.3"
    level: must
    binds: [checker]
    codes: []
    checklist: [11]
    summary: If that chain declares no list, the target may throw anything.
  - id: contract.throws.at-dispatch
    section: "5.3"
    level: must
    binds: [runtime]
    codes: []
    checklist: [11]
    summary: A dispatch lets through the codes of the implementation's own list and the ambient ones, and any other throw still fails it.
  - id: contract.throws.undeclared-passes
    section: "5.3"
    level: reading
    binds: [runtime]
    codes: []
    checklist: [11]
    summary: A code that a controller throws without declaring it reaches the caller unchanged.
    why: The spec mentions a check at each dispatch without saying what it does. In Telo it only emits an event.
  - id: contract.throws.static-codes
    section: "5.3"
    level: reading
    binds: [checker]
    codes: [THROWS_NOT_SUBSTITUTABLE, THROWS_ON_NON_DISPATCH_CAPABILITY, SCHEMA_VIOLATION]
    checklist: [11]
    summary: An excess code is reported at that code, and a misplaced or malformed block has a diagnostic of its own.
    why: The spec gives no place, and no code for the last two. We follow Telo's diagnostics reference.

  # The base language that the contract rests on
  - id: contract.base.imports
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [IMPORT_UNRESOLVED, UNDEFINED_KIND]
    summary: An import names a library by a path from the importing file, and its alias is known to that module alone.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.exports
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [KIND_NOT_EXPORTED, UNRESOLVED_REFERENCE]
    summary: An importer reaches only what a library exports, and a re-export is the same kind or instance.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.unlisted-kinds
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: []
    summary: A library with no `exports.kinds` exports every kind that it declares.
    why: The spec does not say how a kind is exported. We follow Telo's other documentation.
  - id: contract.base.module-names
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: []
    summary: Two libraries of one application may have the same name.
    why: The spec does not say whether a module's name must be unique. Telo knows a module by its location.
  - id: contract.base.json-function
    section: "0"
    level: reading
    binds: [runtime]
    codes: []
    summary: An expression's `json()` writes a value as compact JSON.
    why: The spec mentions a catalog of CEL functions without listing it. We follow Telo's other documentation.
  - id: contract.base.lifecycle
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [SHARED_LIBRARY_CONFLICT]
    summary: A library is instantiated once per import, or once in all if it is shared, and its importers must then agree.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.includes
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [DUPLICATE_RESOURCE_NAME]
    summary: The documents of an included file join the one namespace of the module that includes it.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.variables
    section: "0"
    level: reading
    binds: [runtime]
    codes: [ERR_MANIFEST_VALIDATION_FAILED]
    summary: An application's inputs are read from the environment by their type, empty text included, or else take their default.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.library-inputs
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [RESOURCE_INPUT_MISSING]
    summary: An import supplies a library's variables and the resources that it borrows. A null that it writes is supplied.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.templates
    section: "0"
    level: reading
    binds: [runtime]
    codes: []
    summary: A template body is created per instance, in the defining module's scope, and maps its arguments and its result.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.inheritance
    section: "0"
    level: reading
    binds: [runtime]
    codes: []
    summary: "`base:` builds the parent's configuration from the child's."
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.error-data
    section: "0"
    level: reading
    binds: [runtime]
    codes: []
    summary: The data of a controller's structured error reaches the caller with its code.
    why: The spec gives the runtime's own errors data, and says nothing of a controller's. We follow Telo's other documentation.
  - id: contract.base.steps
    section: "0"
    level: reading
    binds: [runtime]
    codes: []
    summary: Steps run in order, see earlier results, and branch, loop, throw and catch.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.targets
    section: "0"
    level: reading
    binds: [runtime]
    codes: []
    summary: Targets run in order once everything has initialized, and later ones read earlier results.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.creation-order
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [DEPENDENCY_CYCLE, ERR_CIRCULAR_DEPENDENCY, ERR_RESOURCE_INITIALIZATION_FAILED]
    summary: A resource initializes after those that it references, and a cycle or a failed `init` fails the start.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.teardown
    section: "0"
    level: reading
    binds: [runtime]
    codes: []
    summary: A resource is torn down before those that it holds, and a scope's resources when the scope ends.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
