format: 1
document: contract
clauses:
  - id: contract.functions.never-dispatched
    section: "7"
    level: must
    binds: [runtime]
    codes: []
    checklist: [12]
    summary: A callable is reached by Self, its module's name or an alias from CEL, and is never dispatched.

  - id: contract.functions.bind.at-creation
    section: "7.1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [12]
    summary: All of a resource's calls are bound as it is created, before any expression runs, dead branches too.

  - id: contract.functions.bind.writing-module
    section: "7.1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [12]
    summary: A call resolves in the module that wrote it, which for a template is the defining one.

  - id: contract.functions.bind.names
    section: "7.1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [12]
    summary: Self and the module name reach the module's resources, and an alias reaches what its library exports.

  - id: contract.functions.bind.unresolved
    section: "7.1"
    level: must
    binds: [runtime]
    codes: [ERR_FUNCTION_UNRESOLVED]
    checklist: [12]
    summary: Creation fails for a call to a name that nothing has.

  - id: contract.functions.bind.not-exported
    section: "7.1"
    level: must
    binds: [runtime]
    codes: [ERR_FUNCTION_NOT_EXPORTED]
    checklist: [12]
    summary: Creation fails for a call to a library's private resource.

  - id: contract.functions.bind.not-callable
    section: "7.1"
    level: must
    binds: [runtime]
    codes: [ERR_FUNCTION_NOT_CALLABLE]
    checklist: [12]
    summary: Creation fails for a call to a resource that is not callable by its own or an inherited capability.

  - id: contract.functions.bind.deferred
    section: "7.1"
    level: must
    binds: [runtime]
    codes: [ERR_LOCAL_REF_PENDING, ERR_CROSS_MODULE_REF_PENDING]
    checklist: [12]
    summary: A caller is deferred, like the holder of a pending reference, until its callee has initialized.

  - id: contract.functions.bind.pending-reported
    section: "7.1"
    level: reading
    binds: [runtime]
    codes: [ERR_LOCAL_REF_PENDING, ERR_CROSS_MODULE_REF_PENDING]
    summary: A start that fails on a callee also reports each caller, as pending.
    why: A runtime that creates in dependency order and stops at the first failure never reaches the caller. Telo tries every resource.

  - id: contract.functions.bind.dependency
    section: "7.1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [12]
    summary: A call orders creation and teardown, attributes failure and drives reconciliation as a reference does.

  - id: contract.functions.bind.cycle
    section: "7.1"
    level: must
    binds: [runtime]
    codes: [ERR_CIRCULAR_DEPENDENCY]
    checklist: [12]
    summary: A loop of calls is refused while none of its resources exists yet.

  - id: contract.functions.bind.outside-a-resource
    section: "7.1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [12]
    summary: Only a created resource binds its calls, so a call fails in the logging block and in a type's rule.

  - id: contract.functions.bind.once-per-scope
    section: "7.1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [12]
    summary: "A name is bound once in each module scope: twice for two isolated imports, once for a shared library."

  - id: contract.functions.bind.withdrawn
    section: "7.1"
    level: must
    binds: [runtime]
    codes: []
    checklist: [12]
    summary: Withdrawing a callee drops its binding, and a late evaluation is cancelled.

  - id: contract.functions.args.by-name
    section: "7.2"
    level: must
    binds: [runtime]
    codes: []
    checklist: [12]
    summary: Positional arguments become one object, keyed by the parameter names of the callee's signature.

  - id: contract.functions.args.default
    section: "7.2"
    level: must
    binds: [runtime]
    codes: []
    checklist: [12]
    summary: A left-out optional parameter gets its default in the declared representation, or else null.

  - id: contract.functions.args.arity
    section: "7.2"
    level: must
    binds: [runtime]
    codes: [ERR_FUNCTION_ARITY_MISMATCH]
    checklist: [12]
    summary: A wrong number of arguments is an error, never cut or filled to fit.

  - id: contract.functions.args.arity-catchable
    section: "7.2"
    level: must
    binds: [checker, runtime]
    codes: [ERR_FUNCTION_ARITY_MISMATCH]
    checklist: [12]
    summary: A try step can catch the arity error, which is not an ambient code.

  - id: contract.functions.args.arity-at-evaluation
    section: "7.2"
    level: reading
    binds: [runtime]
    codes: []
    summary: A call that never runs is never counted, so a wrong count in a dead branch does no harm.
    why: The text lets a try step catch the error of a call that runs, and is silent on one that does not. Telo counts at evaluation.

  - id: contract.functions.args.body-scope
    section: "7.2"
    level: must
    binds: [runtime]
    codes: []
    checklist: [12]
    summary: A body is evaluated over its parameters and its module's functions, with no other root.

  - id: contract.functions.error.wrapped
    section: "7.3"
    level: must
    binds: [runtime]
    codes: [ERR_FUNCTION_FAILED]
    checklist: [12]
    summary: Anything thrown becomes ERR_FUNCTION_FAILED, with the name as written, the message and any code in its data.

  - id: contract.functions.error.innermost
    section: "7.3"
    level: must
    binds: [runtime]
    codes: [ERR_FUNCTION_FAILED]
    checklist: [12]
    summary: A function failure passes through outer functions unchanged, still naming the one that failed.

  - id: contract.functions.error.passes-unchanged
    section: "7.3"
    level: must
    binds: [runtime]
    codes: [ERR_INPUT_INVALID, ERR_OUTPUT_INVALID, ERR_FUNCTION_ASYNC]
    checklist: [12]
    summary: A binding's refusal, a cancellation and a suspension are not wrapped.

  - id: contract.functions.error.held
    section: "7.3"
    level: must
    binds: [runtime]
    codes: [ERR_FUNCTION_FAILED]
    checklist: [12]
    summary: A holder's call fails in the same ways, with the function named by kind and name.

  - id: contract.functions.error.code-survives
    section: "7.3"
    level: must
    binds: [runtime]
    codes: []
    checklist: [12]
    summary: The code and data of an error outlive the expression that it failed, wherever in it the call stood.

  - id: contract.functions.error.only-own-refusals
    section: "7.3"
    level: reading
    binds: [runtime]
    codes: [ERR_FUNCTION_FAILED]
    summary: A controller that throws a binding's code by itself is wrapped like any other.
    why: The exception is for a function's binding refusals, and does not say how one is told from a lookalike; we go by who raised it.

  - id: contract.functions.error.signal-codes
    section: "7.3"
    level: reading
    binds: [runtime]
    codes: [ERR_INVOKE_CANCELLED, ERR_DURABLE_SUSPENDED]
    summary: A cancellation is the code ERR_INVOKE_CANCELLED and a suspension is ERR_DURABLE_SUSPENDED.
    why: The text names both signals and neither code; these are the codes that Telo uses for them.

  - id: contract.functions.error.absorbed-by-logic
    section: "7.3"
    level: reading
    binds: [runtime]
    codes: []
    summary: A failed call is ignored where the other side of a logical operator decides the result.
    why: The text is silent; the CEL language definition makes && and || commutative over errors.

  - id: contract.functions.call.bound-at-creation
    section: "7.4"
    level: must
    binds: [runtime]
    codes: []
    checklist: [13]
    summary: Every callable instance, CEL or native, has its call bound to its signature before any holder sees it.

  - id: contract.functions.call.inherited-once
    section: "7.4"
    level: must
    binds: [runtime]
    codes: []
    checklist: [13]
    summary: A kind that inherits its controller is the ancestor's instance, with the ancestor's one binding.

  - id: contract.functions.call.fresh-defaults
    section: "7.4"
    level: must
    binds: [runtime]
    codes: []
    checklist: [13]
    summary: Each call gets its own copy of a default.

  - id: contract.functions.call.normalized
    section: "7.4"
    level: must
    binds: [runtime]
    codes: []
    checklist: [13]
    summary: Declared scalars among the arguments are put in their declared representation, when that is exact.

  - id: contract.functions.call.input-invalid
    section: "7.4"
    level: must
    binds: [runtime]
    codes: [ERR_INPUT_INVALID]
    checklist: [13]
    summary: Arguments that the parameters rule out are refused before the function runs.

  - id: contract.functions.call.output-invalid
    section: "7.4"
    level: must
    binds: [runtime]
    codes: [ERR_OUTPUT_INVALID]
    checklist: [13]
    summary: A result is normalized, then held to returns.

  - id: contract.functions.call.async-result
    section: "7.4"
    level: must
    binds: [runtime]
    codes: [ERR_FUNCTION_ASYNC]
    checklist: [13]
    summary: A result that looks like a promise is refused.

  - id: contract.functions.call.refusal-data
    section: "7.4"
    level: must
    binds: [runtime]
    codes: [ERR_INPUT_INVALID, ERR_OUTPUT_INVALID, ERR_FUNCTION_ASYNC]
    checklist: [13]
    summary: The three refusals have function in their data, and keep their own code.

  - id: contract.functions.call.late-rejection
    section: "7.4"
    level: must
    binds: [runtime]
    codes: [ERR_FUNCTION_ASYNC]
    checklist: [13]
    summary: When a refused promise is rejected later, the runtime observes it and carries on.

  - id: contract.functions.call.once
    section: "7.4"
    level: must
    binds: [runtime]
    codes: []
    checklist: [13]
    summary: A call from CEL goes through the bound call, once.

  - id: contract.functions.call.synchronous
    section: "7.4"
    level: must
    binds: [runtime]
    codes: [ERR_CONTROLLER_INVALID]
    checklist: [13]
    summary: An instance that lacks a synchronous call is refused, by kind and name.

  - id: contract.functions.native.definition
    section: "7.4"
    level: must
    binds: [runtime]
    codes: []
    checklist: [13]
    summary: A callable kind with neither a body field nor an inherited controller gets its result from code.

  - id: contract.functions.native.context
    section: "7.4"
    level: must
    binds: [runtime]
    codes: []
    checklist: [13]
    summary: A native create receives resolveControllerFile, resolveNativeFile, log and effect, and nothing more, also through an inheriting kind.

  - id: contract.functions.native.effects
    section: "7.4"
    level: must
    binds: [runtime]
    codes: []
    checklist: [13]
    summary: Effects performed in create are undone at teardown and at reload.

  - id: contract.functions.native.no-create
    section: "7.4"
    level: must
    binds: [runtime]
    codes: [ERR_CONTROLLER_INVALID]
    checklist: [13]
    summary: A controller without create is refused, by kind and name.

  - id: contract.functions.native.cel-values
    section: "7.4"
    level: must
    binds: [runtime]
    codes: []
    checklist: [13]
    summary: Native code receives 64-bit integers, timestamps, durations and bytes as such.

  - id: contract.functions.foreign.boundary
    section: "7.4"
    level: must
    binds: [runtime]
    codes: []
    checklist: [13]
    summary: Code in another language gets its configuration as plain JSON, and its arguments and result cross as typed frames.

  - id: contract.functions.foreign.panic
    section: "7.4"
    level: must
    binds: [runtime]
    codes: [ERR_FUNCTION_FAILED, ERR_CONTROLLER_PANIC]
    checklist: [13]
    summary: A panic in another language is a function failure with the inner code ERR_CONTROLLER_PANIC.

  - id: contract.functions.foreign.destroyed
    section: "7.4"
    level: must
    binds: [runtime]
    codes: []
    checklist: [13]
    summary: A foreign instance is destroyed at teardown and at reload.
