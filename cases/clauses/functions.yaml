format: 1
document: functions
title: CEL functions
clauses:
  - id: functions.resource.callable-by-capability
    section: CEL functions
    level: must
    binds: [checker, runtime]
    codes: []
    summary: Any resource whose capability resolves to Telo.Callable can be called from CEL through a module name.

  - id: functions.resource.lifetime
    section: CEL functions
    level: must
    binds: [runtime]
    codes: []
    summary: A function exists before its callers do, and goes away with its module.

  - id: functions.cel.body-is-result
    section: Writing a function in CEL
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A Telo.Function yields the value of its body over its arguments.

  - id: functions.cel.positional
    section: Writing a function in CEL
    level: must
    binds: [checker, runtime]
    codes: []
    summary: Arguments meet parameters in the order that params lists them.

  - id: functions.cel.optional-last
    section: Writing a function in CEL
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A signature with a required parameter after an optional one is refused.

  - id: functions.cel.optional-default
    section: Writing a function in CEL
    level: must
    binds: [checker, runtime]
    codes: []
    summary: An optional parameter that the call leaves out gets the default in its schema.

  - id: functions.cel.optional-null
    section: Writing a function in CEL
    level: must
    binds: [checker, runtime]
    codes: []
    summary: With no default, a left-out optional parameter is null, so the body must treat it as nullable.

  - id: functions.cel.nullable
    section: Writing a function in CEL
    level: must
    binds: [checker, runtime]
    codes: []
    summary: Only a nullable parameter accepts null, and being nullable does not make it optional.

  - id: functions.cel.schema-names-shape
    section: Writing a function in CEL
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A signature's schema is JSON Schema, and may name a shape with !ref.

  - id: functions.cel.schema-not-string
    section: Writing a function in CEL
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A bare string in place of a signature's schema is refused.

  - id: functions.cel.schema-own-root
    section: Writing a function in CEL
    level: must
    binds: [checker, runtime]
    codes: []
    summary: Every parameter and result schema is its own document, so its pointers resolve whatever stands beside it.

  - id: functions.cel.body-scope
    section: Writing a function in CEL
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A body reads parameters and calls catalog and module functions; variables, resources, steps and request are out of reach.

  - id: functions.cel.no-deterministic-key
    section: Writing a function in CEL
    level: must
    binds: [checker, runtime]
    codes: [SCHEMA_VIOLATION, ERR_RESOURCE_SCHEMA_VALIDATION_FAILED]
    summary: Writing deterministic on a Telo.Function violates its schema.

  - id: functions.cel.signature-shape
    section: Writing a function in CEL
    level: reading
    binds: [checker, runtime]
    codes: [SCHEMA_VIOLATION]
    summary: A Telo.Function, its parameters and its result admit no unknown key, and only body is mandatory.
    why: The guide lists the keys without saying which may be missing or whether others are allowed; Telo's built-in schema is closed.

  - id: functions.cel.signature-codes
    section: Writing a function in CEL
    level: reading
    binds: [checker, runtime]
    codes: [FUNCTION_OPTIONAL_NOT_TRAILING, FUNCTION_TYPE_NAME_FORM, CONTRACT_TYPE_NOT_FOUND, ERR_CALLABLE_DEFINITION_INVALID]
    summary: A misplaced optional, a string for a schema and a dangling shape each have a static code, and share one runtime code.
    why: The guide names no code for these refusals; these are the ones that Telo's diagnostics reference lists.

  - id: functions.cel.both-sides
    section: Writing a function in CEL
    level: reading
    binds: [checker, runtime]
    codes: []
    summary: A declaration that the guide forbids is reported by the checker, and the kernel refuses it too when it lies in a dependency.
    why: The guide forbids these without saying who refuses, or names a static code alone. Telo refuses on both sides.

  - id: functions.cel.nested-shape
    section: Writing a function in CEL
    level: reading
    binds: [checker, runtime]
    codes: []
    summary: A `!ref` may name a shape anywhere inside a signature's schema.
    why: The guide shows one only as the whole schema. We follow Telo's other documentation.

  - id: functions.cel.return-mismatch
    section: Writing a function in CEL
    level: reading
    binds: [checker]
    codes: [FUNCTION_RETURN_MISMATCH]
    summary: A body whose type cannot fit returns is reported by the checker.
    why: The guide gives only the runtime refusal; Telo's diagnostics reference lists this static code.

  - id: functions.cel.nullable-access
    section: Writing a function in CEL
    level: reading
    binds: [checker]
    codes: [CEL_NULLABLE_ACCESS]
    summary: Reading a member of a parameter or result that may be null needs a guard.
    why: The guide calls the parameter nullable and leaves the consequence to the base language's rule.

  - id: functions.cel.nullable-result
    section: Writing a function in CEL
    level: reading
    binds: [checker, runtime]
    codes: []
    summary: A function may return null only if its returns says nullable.
    why: The guide describes nullable for arguments alone; Telo's schema has the same key on returns.

  - id: functions.call.own-module
    section: Calling a function
    level: must
    binds: [checker, runtime]
    codes: []
    summary: Self and the module's name both reach the functions that the module declares.

  - id: functions.call.imported
    section: Calling a function
    level: must
    binds: [checker, runtime]
    codes: []
    summary: An import alias reaches the functions in that library's exports.resources.

  - id: functions.call.re-export
    section: Calling a function
    level: reading
    binds: [checker, runtime]
    codes: []
    summary: A function is exported like any instance, so a library may pass on one that it imports.
    why: The guide never says that an instance can be exported a second time, or how. We follow Telo's other documentation.

  - id: functions.call.unresolved
    section: Calling a function
    level: must
    binds: [checker]
    codes: [FUNCTION_UNRESOLVED]
    summary: The checker reports a call whose name is no resource.

  - id: functions.call.not-exported
    section: Calling a function
    level: must
    binds: [checker]
    codes: [FUNCTION_NOT_EXPORTED]
    summary: The checker reports a call to a resource that its library keeps private.

  - id: functions.call.not-callable
    section: Calling a function
    level: must
    binds: [checker]
    codes: [FUNCTION_NOT_CALLABLE]
    summary: The checker reports a call to a resource of another capability.

  - id: functions.call.arity
    section: Calling a function
    level: must
    binds: [checker]
    codes: [FUNCTION_ARITY_MISMATCH]
    summary: The checker reports too few or too many arguments.

  - id: functions.call.argument-type
    section: Calling a function
    level: must
    binds: [checker]
    codes: [FUNCTION_ARGUMENT_MISMATCH]
    summary: The checker reports an argument whose type the parameter rules out.

  - id: functions.call.result-typed
    section: Calling a function
    level: must
    binds: [checker]
    codes: []
    summary: A call has the type of the callee's returns, and what is done with it is checked against that.

  - id: functions.call.result-member-typed
    section: Calling a function
    level: reading
    binds: [checker]
    codes: []
    summary: A member read from a call's result has the type that the declared shape gives it.
    why: The guide says that such a read is checked against the shape, which a checker may take to mean only that the member exists.

  - id: functions.call.no-recursion
    section: Calling a function
    level: must
    binds: [checker]
    codes: [DEPENDENCY_CYCLE]
    summary: A function that reaches itself through calls is a dependency cycle.

  - id: functions.call.unbound
    section: Calling a function
    level: must
    binds: [checker]
    codes: [FUNCTION_CALL_UNBOUND]
    summary: A call in an Application's logging block or in a shape's rule is reported, as nothing binds it.

  - id: functions.call.not-a-value
    section: Calling a function
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A function has no entry under resources.

  - id: functions.call.reported-once
    section: Calling a function
    level: reading
    binds: [checker]
    codes: []
    summary: A bad name is reported once per expression, and a wrong count hides that call's argument types.
    why: The guide does not count diagnostics; this is how Telo's checker is documented to report them.

  - id: functions.call.found-early
    section: Calling a function
    level: reading
    binds: [checker]
    codes: []
    summary: The checker reports a name that an expression cannot read, and a result that does not fit the slot that its call fills.
    why: The guide says what is in scope and how a call is typed, and leaves open whether these mistakes show before evaluation.

  - id: functions.resolve.name-set
    section: How a call resolves
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A module's receivers are Self, its own name, its import aliases and Telo, and no others.

  - id: functions.resolve.partial
    section: How a call resolves
    level: must
    binds: [checker, runtime]
    codes: []
    summary: An included file calls with the names of its including module.

  - id: functions.resolve.not-a-root
    section: How a call resolves
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A module name cannot be read as a variable.

  - id: functions.resolve.reserved
    section: How a call resolves
    level: must
    binds: [checker]
    codes: [BINDING_NAME_RESERVED]
    summary: No binding, comprehension variable or cel.bind name may be a module name.

  - id: functions.resolve.plain-receiver
    section: How a call resolves
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A call is a module call exactly when its receiver is a bare identifier in the name set, whatever the method is called.

  - id: functions.resolve.on-the-tree
    section: How a call resolves
    level: must
    binds: [checker, runtime]
    codes: []
    summary: Calls are found in the parsed expression, so spacing does not matter and strings and comments hold none.

  - id: functions.resolve.no-back-door
    section: How a call resolves
    level: must
    binds: [checker, runtime]
    codes: []
    summary: No spelling of an expression reaches a function past the export list.

  - id: functions.resolve.bound-at-creation
    section: How a call resolves
    level: must
    binds: [runtime]
    codes: [ERR_FUNCTION_UNRESOLVED, ERR_FUNCTION_NOT_EXPORTED, ERR_FUNCTION_NOT_CALLABLE]
    summary: Creating a resource binds all its calls first, reached or not, and fails if one cannot be bound.

  - id: functions.resolve.template-scope
    section: How a call resolves
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A call in a template's body means what it means in the module that defines the template.

  - id: functions.resolve.per-scope
    section: How a call resolves
    level: must
    binds: [runtime]
    codes: []
    summary: Each isolated import has functions of its own, while the imports of a shared library have one set.

  - id: functions.resolve.deferred
    section: How a call resolves
    level: must
    binds: [runtime]
    codes: []
    summary: A caller waits for a callee that is not yet created.

  - id: functions.resolve.evaluation
    section: How a call resolves
    level: must
    binds: [runtime]
    codes: [ERR_FUNCTION_FAILED]
    summary: A call names its arguments, fills defaults and normalizes scalars, and anything thrown becomes ERR_FUNCTION_FAILED.

  - id: functions.resolve.failure-ambient
    section: How a call resolves
    level: must
    binds: [checker, runtime]
    codes: [ERR_FUNCTION_FAILED]
    summary: A try step or a catches list can catch a function's failure with no kind declaring it.

  - id: functions.resolve.failure-not-retried
    section: How a call resolves
    level: must
    binds: [runtime]
    codes: [ERR_FUNCTION_FAILED]
    summary: A retry policy gives up at once on a function's failure.

  - id: functions.resolve.reserved-parameter
    section: How a call resolves
    level: reading
    binds: [checker]
    codes: [BINDING_NAME_RESERVED]
    summary: A parameter of a CEL function may not be a module name, whether or not the body reads it.
    why: The guide reserves the names against bindings, and does not say that a parameter is one.

  - id: functions.resolve.alias-shadows-context
    section: How a call resolves
    level: reading
    binds: [checker]
    codes: [IMPORT_ALIAS_SHADOWS_CONTEXT]
    summary: An alias equal to a variable that a kind in use provides is reported.
    why: The guide reserves the names but gives no code for a clash with a kind's own variable; this one is Telo's.

  - id: functions.determinism.derived
    section: Determinism
    level: must
    binds: [checker]
    codes: []
    summary: A CEL function is deterministic if and only if all that it calls, at any depth, is.

  - id: functions.determinism.host-derived
    section: Determinism
    level: must
    binds: [checker]
    codes: []
    summary: A CEL function is host-free if and only if all that it calls, at any depth, is.

  - id: functions.determinism.catalog
    section: Determinism
    level: reading
    binds: [checker]
    codes: []
    summary: The catalog's clocks and random identifiers are not deterministic, and its digests are deterministic but host-backed.
    why: The guide names one catalog function, `now()`, and no host-backed one. We follow Telo's other documentation.

  - id: functions.determinism.idempotent-region
    section: Determinism
    level: must
    binds: [checker]
    codes: [DURABLE_NONDETERMINISM]
    summary: A non-deterministic call within an idempotent region is reported.

  - id: functions.determinism.compile-field
    section: Determinism
    level: must
    binds: [checker]
    codes: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD]
    summary: A non-deterministic call in a field evaluated once at startup is reported.

  - id: functions.determinism.rule-condition
    section: Determinism
    level: must
    binds: [checker]
    codes: [RESOURCE_RULE_INVALID]
    summary: A resource or referrer rule may not call a non-deterministic function.

  - id: functions.determinism.chain
    section: Determinism
    level: must
    binds: [checker]
    codes: []
    summary: A message about determinism names each call on the way to the one that decided it.

  - id: functions.determinism.rule-follows-body
    section: Determinism
    level: must
    binds: [checker]
    codes: []
    summary: The checker evaluates the functions that a rule calls, so editing a body changes the rule's verdict.

  - id: functions.determinism.diagnostic-forms
    section: Determinism
    level: reading
    binds: [checker]
    codes: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, REFERRER_RULE_INVALID, RESOURCE_RULE_VIOLATED]
    summary: The startup-field finding is only a warning and the others are errors, a referrer rule has a code of its own, and a broken rule is RESOURCE_RULE_VIOLATED.
    why: The guide gives no severities and one code for both sorts of rule; Telo's diagnostics reference is more exact.

  - id: functions.native.kind-and-instances
    section: Native functions
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A callable kind with a controller has instances that are called like any function, each with its own configuration.

  - id: functions.native.abstract-signature
    section: Native functions
    level: reading
    binds: [checker, runtime]
    codes: []
    summary: A kind with a controller and no signature has the nearest one along `extends`.
    why: The spec says so of contracts, and of a kind that inherits its controller. Of other callable kinds it says only that a signature is in force.

  - id: functions.native.determinism-claimed
    section: Native functions
    level: must
    binds: [checker]
    codes: []
    summary: A native function counts as deterministic only if the kind that supplies its controller says so.

  - id: functions.native.claim-unchecked
    section: Native functions
    level: must
    binds: [checker, runtime]
    codes: []
    summary: Nothing tests a native function's claim to be deterministic.

  - id: functions.native.host-backed
    section: Native functions
    level: must
    binds: [checker]
    codes: []
    summary: A rule may not reach a native function, however deterministic.

  - id: functions.native.definition-invalid
    section: Native functions
    level: reading
    binds: [checker, runtime]
    codes: [CALLABLE_DEFINITION_INVALID, ERR_CALLABLE_DEFINITION_INVALID, THROWS_ON_NON_DISPATCH_CAPABILITY]
    summary: A callable kind has no status, template body, scope, steps, per-call field or throws, and signature keys appear only where they mean something.
    why: The guide names the code for one cause only; the other causes are those that Telo's diagnostics reference lists.

  - id: functions.native.context
    section: Node
    level: must
    binds: [runtime]
    codes: []
    summary: The context of create has four members, and what it registers as an effect is released at teardown and reload.

  - id: functions.native.synchronous
    section: Node
    level: must
    binds: [runtime]
    codes: [ERR_CONTROLLER_INVALID, ERR_FUNCTION_ASYNC]
    summary: An async call is refused at creation, and a promise that comes back anyway fails the call.

  - id: functions.native.arguments
    section: Node
    level: must
    binds: [runtime]
    codes: []
    summary: The code gets one object of CEL values, keyed by parameter, with defaults in and scalars normalized.

  - id: functions.native.validated
    section: Node
    level: must
    binds: [runtime]
    codes: [ERR_INPUT_INVALID, ERR_OUTPUT_INVALID]
    summary: A native function's arguments are held to params and its result to returns.

  - id: functions.foreign.typed-frames
    section: Rust
    level: must
    binds: [runtime]
    codes: []
    summary: Timestamps, durations, bytes and unsigned integers keep their type on the way to another language and back.

  - id: functions.foreign.released
    section: Rust
    level: must
    binds: [runtime]
    codes: []
    summary: Dropping a foreign instance frees what its creation took.

  - id: functions.foreign.panic
    section: Rust
    level: must
    binds: [runtime]
    codes: [ERR_FUNCTION_FAILED, ERR_CONTROLLER_PANIC]
    summary: A panic is a function failure whose inner code is ERR_CONTROLLER_PANIC.

  - id: functions.data.configuration
    section: Dependencies, as data
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A native function's dependency slot may name any kind but a need type, and delivers the referent's configuration without kind and metadata.

  - id: functions.data.as-received
    section: Dependencies, as data
    level: must
    binds: [runtime]
    codes: []
    summary: The delivered configuration has its startup expressions evaluated and its accessor fields as bindings.

  - id: functions.data.recursive
    section: Dependencies, as data
    level: must
    binds: [runtime]
    codes: []
    summary: A reference inside the delivered configuration is replaced by configuration too, at any depth.

  - id: functions.data.frozen-copy
    section: Dependencies, as data
    level: must
    binds: [runtime]
    codes: []
    summary: The delivery is a deep, frozen copy, made once for each referent.

  - id: functions.data.still-a-dependency
    section: Dependencies, as data
    level: must
    binds: [runtime]
    codes: []
    summary: The function is created after its referent and rebuilt with it, and so are its callers.

  - id: functions.data.slot-uses
    section: Dependencies, as data
    level: must
    binds: [checker, runtime]
    codes: []
    summary: Only a slot whose every possible use is dependency delivers data; one that may call holds a live function or a shape, and nothing else.

  - id: functions.data.not-data
    section: Dependencies, as data
    level: must
    binds: [checker, runtime]
    codes: [CALLABLE_REFERENCE_NOT_DATA, ERR_CALLABLE_REFERENCE_NOT_DATA]
    summary: A referent with a later expression, a scope, a need or a reference cycle is refused at the function's slot.

  - id: functions.data.resource-input
    section: Dependencies, as data
    level: must
    binds: [checker, runtime]
    codes: [CALLABLE_REFERENCE_NOT_DATA, ERR_CALLABLE_REFERENCE_NOT_DATA]
    summary: What a library receives as a resource input is judged import by import.

  - id: functions.data.body-kind
    section: Dependencies, as data
    level: must
    binds: [checker]
    codes: [CALLABLE_DEFINITION_INVALID]
    summary: A kind whose result is a body may not inherit a data slot for some other kind.

  - id: functions.data.claim-ignores-data
    section: Dependencies, as data
    level: must
    binds: [checker]
    codes: []
    summary: What a data slot holds has no bearing on a claim of determinism.

  - id: functions.data.template-sibling
    section: Dependencies, as data
    level: must
    binds: [checker, runtime]
    codes: [CALLABLE_REFERENCE_NOT_DATA]
    summary: "In a template, a sibling is delivered as created: expressions that the template evaluated are data, per-call ones are not."

  - id: functions.data.template-import
    section: Dependencies, as data
    level: must
    binds: [checker, runtime]
    codes: []
    summary: In a template, a function may hold an instance that the defining module imports.

  - id: functions.data.template-own-resource
    section: Dependencies, as data
    level: must
    binds: [checker, runtime]
    codes: [CALLABLE_REFERENCE_NOT_DATA, ERR_CALLABLE_REFERENCE_NOT_DATA]
    summary: In a template, a function may not hold a resource of the defining module, by either spelling.

  - id: functions.data.template-handed-in
    section: Dependencies, as data
    level: must
    binds: [checker, runtime]
    codes: [CALLABLE_REFERENCE_NOT_DATA]
    summary: What a consumer hands to a template's function, directly or through a sibling, is judged at the consumer.

  - id: functions.slot.by-extends
    section: Functions in slots
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A function whose kind extends a callable abstract fits a slot for that abstract.

  - id: functions.slot.structural
    section: Functions in slots
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A function also fits by signature alone, if its parameters agree in position and name.

  - id: functions.slot.result-covariant
    section: Functions in slots
    level: must
    binds: [checker, runtime]
    codes: []
    summary: Whatever the function returns must be readable as the abstract's result.

  - id: functions.slot.arguments-contravariant
    section: Functions in slots
    level: must
    binds: [checker, runtime]
    codes: []
    summary: The function must accept every argument list that the abstract allows.

  - id: functions.slot.deterministic
    section: Functions in slots
    level: must
    binds: [checker, runtime]
    codes: []
    summary: An abstract that demands determinism takes only a function that has it.

  - id: functions.slot.untyped
    section: Functions in slots
    level: must
    binds: [checker]
    codes: [X_TELO_REF_CALLABLE_UNTYPED]
    summary: A slot constrained to plain Telo.Callable is refused.

  - id: functions.slot.call-bound
    section: Functions in slots
    level: must
    binds: [runtime]
    codes: [ERR_INPUT_INVALID, ERR_OUTPUT_INVALID, ERR_FUNCTION_FAILED]
    summary: A holder's call goes through the function's own signature, and a failure names the function by kind and name.

  - id: functions.slot.misfit-codes
    section: Functions in slots
    level: reading
    binds: [checker, runtime]
    codes: [REFERENCE_KIND_MISMATCH, CONTRACT_NOT_SUBSTITUTABLE, X_TELO_REF_CALLABLE_UNTYPED]
    summary: The checker reports a misfit at a slot as a kind mismatch and a kind that breaks its abstract as not substitutable, and neither Telo.Function nor a list that holds Telo.Callable is a constraint.
    why: The guide names no code for a misfit, and judges a function only at a slot; these codes are the ones that Telo's diagnostics reference lists.

  - id: functions.design.one-namespace
    section: Why a function is shaped this way
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A function shares the module's namespace with every other resource.

  - id: functions.design.reload-callers
    section: Why a function is shaped this way
    level: must
    binds: [runtime]
    codes: []
    summary: Once a function has changed, whatever calls or holds it uses the new one, and a startup field is computed again.

  - id: functions.design.reload-exact
    section: Why a function is shaped this way
    level: must
    binds: [runtime]
    codes: []
    summary: A function written in CEL is rebuilt when it or something that it calls changes, and at no other reload.

  - id: functions.design.reload-minimal
    section: Why a function is shaped this way
    level: reading
    binds: [runtime]
    codes: []
    summary: A reload tears down every dependant of what changed before it creates any anew, and leaves all else running.
    why: The guide says what must be rebuilt, and what must not only for a function written in CEL. We follow Telo's other documentation.

  - id: functions.design.reload-library
    section: Why a function is shaped this way
    level: must
    binds: [runtime]
    codes: []
    summary: A change within an imported library calls for a restart.

  - id: functions.design.not-invocable
    section: Why a function is shaped this way
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A function cannot be the target of a dispatch.

  - id: functions.design.one-way
    section: Why a function is shaped this way
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A Telo.Function carries a body and no controller.

  - id: functions.design.no-context
    section: Why a function is shaped this way
    level: must
    binds: [runtime]
    codes: []
    summary: "A call is not a dispatch: it has no span and no step of its own."

  - id: functions.design.structural-shapes
    section: Why a function is shaped this way
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A record matches a named shape by structure, whatever shape it came from.

  - id: functions.design.not-sensitive
    section: Why a function is shaped this way
    level: must
    binds: [checker]
    codes: [SENSITIVE_ANNOTATION_MISPLACED]
    summary: The sensitive mark is refused in a parameter's schema.

  - id: functions.floor.declared
    section: Declaring a runtime floor
    level: reading
    binds: [checker, runtime]
    codes: []
    summary: A module that declares functions can state the Telo release that it needs, and loads on that release or a later one.
    why: The guide names the key, and leaves to another page how a release is written there and what a runtime does with it.

  - id: functions.floor.unmet
    section: Declaring a runtime floor
    level: reading
    binds: [checker, runtime]
    codes: [MODULE_REQUIRES_NEWER_RUNTIME]
    summary: A module whose range excludes the runtime is refused for that reason alone, imported or not.
    why: The guide only points to another page; the code and its precedence are from Telo's documentation of requires.

  - id: functions.floor.grammar
    section: Declaring a runtime floor
    level: reading
    binds: [checker]
    codes: [REQUIRES_INVALID]
    summary: A range is one or more of >=, >, <= and < comparisons, joined by spaces or commas.
    why: The guide only points to another page; the grammar is from Telo's documentation of requires.

  - id: functions.determinism.rule-form
    section: Determinism
    level: reading
    binds: [checker]
    codes: [RESOURCE_RULE_INVALID, REFERRER_RULE_INVALID]
    summary: A rule has a condition over its own roots that gives a bool, a code and a message; its `in` names a collection and its `referrer` a kind.
    why: The guide speaks of rules without defining them. We follow Telo's other documentation.

  - id: functions.determinism.rule-subjects
    section: Determinism
    level: reading
    binds: [checker]
    codes: [RESOURCE_RULE_VIOLATED, REFERRER_RULE_VIOLATED]
    summary: A rule judges each resource, element or referrer that it is about, at its own severity, and never a value that is still to be computed.
    why: The guide speaks of rules without defining them. We follow Telo's other documentation.

  - id: functions.determinism.region-reach
    section: Determinism
    level: reading
    binds: [checker]
    codes: [DURABLE_NONDETERMINISM]
    summary: An idempotent region holds what it reaches through slots that only call, with the mappings of their kinds, and no other zone is one.
    why: The guide does not say where a region ends. We follow Telo's other documentation.

  - id: functions.cel.structured-body
    section: Writing a function in CEL
    level: reading
    binds: [checker, runtime]
    codes: [FUNCTION_RETURN_MISMATCH]
    summary: A body may be a literal, or a map or list that holds expressions, and is held to returns all the same.
    why: The guide shows only a body that is one expression. An evaluated field covers all that is beneath it everywhere else.

  - id: functions.cel.distinct-parameters
    section: Writing a function in CEL
    level: reading
    binds: [checker]
    codes: [CALLABLE_DEFINITION_INVALID]
    summary: No two parameters of a signature have one name.
    why: The guide does not say so, but a function receives its arguments as one object keyed by those names.

  - id: functions.native.refusal-issues
    section: Native functions
    level: reading
    binds: [runtime]
    codes: [ERR_INPUT_INVALID, ERR_OUTPUT_INVALID]
    summary: A holder passes one object with no key that is not a parameter, and a refusal points at each value at fault under `issues`.
    why: The spec gives `issues` for contracts, and asks only that a function's refusal name it. We read a signature as a contract.

  - id: functions.call.supplied
    section: Calling a function
    level: reading
    binds: [checker]
    codes: [FUNCTION_ARITY_MISMATCH, RESOURCE_INPUT_KIND_MISMATCH]
    summary: A function that a library takes as a resource input has the signature of the input's kind, and the importer supplies one that fits it.
    why: The guide does not mention resource inputs. We read one as a slot constrained to its kind.

  - id: functions.data.routes
    section: Dependencies, as data
    level: reading
    binds: [checker]
    codes: [CALLABLE_REFERENCE_NOT_DATA]
    summary: A referent is judged by whichever route it reaches a data slot, a `base:` mapping and an inherited template among them, and a step body is never data.
    why: The guide names forwards of one field and steps that hold expressions. We apply its rule to the rest.

  - id: functions.call.unbound-places
    section: Calling a function
    level: reading
    binds: [checker]
    codes: [FUNCTION_CALL_UNBOUND]
    summary: The rules of an inline type bind nothing either.
    why: The guide names a Telo.JsonSchema's rules without saying whether one written in place counts.
