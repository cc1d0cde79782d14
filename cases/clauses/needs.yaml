format: 1
document: needs
title: Declaring a need
clauses:
  - id: needs.declare.typed-by-need-type
    section: Declaring a need
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A module lists what it depends on under `needs`, each entry typed by a need type, and its importer provides the value.

  - id: needs.declare.kind-names-need-type
    section: Declaring a need
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A need's `kind` is a kind that a `Telo.NeedType` document declares, spelled through an import alias or `Self`. Any other kind is refused.

  - id: needs.declare.type-unresolved-code
    section: Declaring a need
    level: reading
    binds: [checker, runtime]
    codes: [NEED_TYPE_UNRESOLVED, ERR_NEED_TYPE_UNRESOLVED]
    summary: A `kind` that names nothing, or something other than a need type, has a code of its own.
    why: The guide calls an unresolved type a defect and names no code. Telo's list of diagnostics has this one.

  - id: needs.declare.version-grammar
    section: Declaring a need
    level: must
    binds: [checker, runtime]
    codes: [NEED_PARAMETERS_INVALID]
    summary: A `version` is a conjunction of explicit comparators. Caret, tilde, alternatives and a lone version are refused.

  - id: needs.declare.version-grammar-details
    section: Declaring a need
    level: reading
    binds: [checker, runtime]
    codes: [NEED_PARAMETERS_INVALID]
    summary: A bound has three parts and follows its operator directly, `=` is no operator, and a comma may separate terms. A range that no version meets is refused. A range may have more than two terms, in any order.
    why: The guide points to the grammar of `requires` without spelling it out. This is that grammar as Telo's Node kernel reads it.

  - id: needs.declare.version-needs-versioned-type
    section: Declaring a need
    level: must
    binds: [checker, runtime]
    codes: [NEED_PARAMETERS_INVALID]
    summary: Only a need of a versioned type may state a `version`.

  - id: needs.declare.features-listed
    section: Declaring a need
    level: must
    binds: [checker, runtime]
    codes: [NEED_PARAMETERS_INVALID]
    summary: Every name in `features` is one that the need type offers.

  - id: needs.declare.parameters-checked
    section: Declaring a need
    level: must
    binds: [checker, runtime]
    codes: [NEED_PARAMETERS_INVALID]
    summary: A need's `parameters` are literal values that satisfy the type's schema for them.

  - id: needs.declare.parameters-details
    section: Declaring a need
    level: reading
    binds: [checker, runtime]
    codes: [NEED_PARAMETERS_INVALID]
    summary: A type with no schema for parameters admits none, and omitted parameters are judged as an empty map.
    why: The guide covers only parameters that are written against a schema that exists. Telo's page on need types and its Node kernel settle the rest.

  - id: needs.declare.optional
    section: Declaring a need
    level: must
    binds: [runtime]
    codes: []
    summary: A module starts although its optional need is not provided.

  - id: needs.declare.entry-closed
    section: Declaring a need
    level: reading
    binds: [checker]
    codes: []
    summary: A `needs` entry must have `kind`, may have a `description`, and takes no unknown key.
    why: The guide lists the keys without saying that the list is complete. Telo's schema for the entry is closed.

  - id: needs.type.document
    section: Declaring a need
    level: reading
    binds: [checker, runtime]
    codes: [NEED_FIELD_UNDECLARED]
    summary: A need type is a closed document with `fields`, whose `required` names only those fields, and it is exported like any kind.
    why: The guide leaves the document to a linked page, which says so.

  - id: needs.type.sensitive-mark
    section: Declaring a need
    level: reading
    binds: [checker, runtime]
    codes: [SENSITIVE_ANNOTATION_INVALID, ERR_SENSITIVE_ANNOTATION_INVALID]
    summary: A field's sensitive mark is exactly `true`, on a string or on a value type that is written as text.
    why: The guide uses the mark and leaves its form to the page on need types.

  - id: needs.type.identity
    section: Declaring a need
    level: reading
    binds: [checker, runtime]
    codes: [REFERENCE_KIND_MISMATCH]
    summary: Two modules of one name declare different need types, and a slot compares types as an import does.
    why: The guide asks for the same type without defining sameness. The page on need types goes by the location of the module.

  - id: needs.read.one-namespace
    section: Reading a need
    level: must
    binds: [checker, runtime]
    codes: [DUPLICATE_RESOURCE_NAME]
    summary: A need's name may not be that of a resource, a resource input, a kind or an import alias of its module.

  - id: needs.read.namespace-details
    section: Reading a need
    level: reading
    binds: [checker, runtime]
    codes: [DUPLICATE_RESOURCE_NAME, ERR_DUPLICATE_RESOURCE]
    summary: A need also clashes with the module's own name, and the kernel's code for a clash is `ERR_DUPLICATE_RESOURCE`.
    why: The guide says neither whether the module's name is in the namespace, nor what the kernel's code is. Telo's base language does.

  - id: needs.read.fields-in-cel
    section: Reading a need
    level: must
    binds: [checker, runtime]
    codes: []
    summary: An expression reads a need's fields under `resources.<need>`, with the types that the need type gives them.

  - id: needs.read.closed
    section: Reading a need
    level: must
    binds: [checker]
    codes: [CEL_UNKNOWN_FIELD]
    summary: Reading a field that the need type lacks is an error.

  - id: needs.read.optional-guarded
    section: Reading a need
    level: must
    binds: [checker]
    codes: [CEL_NULLABLE_ACCESS]
    summary: An optional need may be null, so a read of its fields needs a guard.

  - id: needs.read.guard-forms
    section: Reading a need
    level: reading
    binds: [checker]
    codes: [CEL_NULLABLE_ACCESS]
    summary: A null test also guards the right side of `&&` and `||`.
    why: The guide shows a conditional and no other guard. Telo's base language has all three.

  - id: needs.read.absent-field
    section: Reading a need
    level: reading
    binds: [runtime]
    codes: []
    summary: A field that is not required and that nobody gave is missing from the value, rather than null. A need can be read whole, as a map of the fields that were given.
    why: The guide is silent on fields left out. The page on need types says that they are absent.

  - id: needs.read.never-an-instance
    section: Reading a need
    level: must
    binds: [runtime]
    codes: [ERR_REF_UNRESOLVED]
    summary: A controller that asks for a need as a live instance is refused.

  - id: needs.read.opened-at-slot
    section: Reading a need
    level: must
    binds: [runtime]
    codes: []
    summary: A kind takes a need whole at a reference slot, and its controller obtains the fields by resolving that slot as a need.

  - id: needs.read.resolution-shape
    section: Reading a need
    level: reading
    binds: [runtime]
    codes: [ERR_REF_UNRESOLVED]
    summary: Resolving a slot also gives the sensitive field names, and the outermost need's constraints and parameters. A pointer to anything but a slot that holds a need is refused.
    why: The guide names the call and leaves its result to the page on consuming needs.

  - id: needs.read.optional-not-referenced
    section: Reading a need
    level: must
    binds: [checker, runtime]
    codes: [NEED_OPTIONAL_REFERENCED]
    summary: No reference slot of any kind may name an optional need.

  - id: needs.read.not-function-data
    section: Reading a need
    level: must
    binds: [checker, runtime]
    codes: [CALLABLE_REFERENCE_NOT_DATA, ERR_CALLABLE_REFERENCE_NOT_DATA]
    summary: A native function cannot take a need as its data, nor declare a data slot of a need type (as the functions guide adds).

  - id: needs.verify.must-be-observed
    section: Constraints are verified, never just stated
    level: must
    binds: [checker, runtime]
    codes: [NEED_CONSTRAINT_UNVERIFIED]
    summary: A `version` or `features` that reaches no slot observing it is reported at that key, and the application does not load.

  - id: needs.verify.own-resources
    section: Constraints are verified, never just stated
    level: must
    binds: [checker, runtime]
    codes: [NEED_CONSTRAINT_UNVERIFIED]
    summary: A resource of the module that takes the need whole at an observing slot verifies the constraint, wherever it is declared, a template body included. Reading fields does not.

  - id: needs.verify.through-forwards
    section: Constraints are verified, never just stated
    level: must
    binds: [checker, runtime]
    codes: [NEED_CONSTRAINT_UNVERIFIED]
    summary: A constraint also reaches an observing slot down any chain of whole forwards.

  - id: needs.verify.observer-details
    section: Constraints are verified, never just stated
    level: reading
    binds: [checker, runtime]
    codes: []
    summary: One observer is enough among several forwards, a resource of a scope counts as one, and a need is followed through `base` and through nested templates.
    why: The guide's wording could ask for an observer behind every forward, and it mentions neither scopes nor mappings. Telo's list of diagnostics asks for one observer.

  - id: needs.verify.kernel-compares
    section: Constraints are verified, never just stated
    level: must
    binds: [runtime]
    codes: [ERR_NEED_UNMET]
    summary: The kernel holds what a kind observed against the constraint. A miss is an error that gives the value's origin, what was asked and what was found.

  - id: needs.verify.unmet-data
    section: Constraints are verified, never just stated
    level: reading
    binds: [runtime]
    codes: [ERR_NEED_UNMET]
    summary: The error's data has the outermost need's path, the canonical type, the source, and the failed constraints as required and as found.
    why: The guide says what the error names, not its shape. The page on consuming needs gives the shape.

  - id: needs.verify.semver-precedence
    section: Constraints are verified, never just stated
    level: reading
    binds: [runtime]
    codes: [ERR_NEED_UNMET]
    summary: A prerelease is compared by plain semantic-version precedence.
    why: The guide is silent on prereleases, and range libraries differ. Telo's Node kernel uses precedence alone.

  - id: needs.verify.observation-valid
    section: Constraints are verified, never just stated
    level: reading
    binds: [runtime]
    codes: [ERR_NEED_OBSERVATION_INVALID]
    summary: An observing kind reports in time, with exactly the members that its slot observes, each well formed.
    why: The guide says only that a kind reports. The page on consuming needs sets these terms.

  - id: needs.verify.report-moment
    section: Constraints are verified, never just stated
    level: reading
    binds: [runtime]
    codes: [ERR_NEED_UNMET]
    summary: An invocable may report during its first call, and a runnable or a service while it runs. A miss then fails that call or run.
    why: The guide does not say which kinds observe, or when. The page on consuming needs gives each capability its moment.

  - id: needs.verify.observes-annotation
    section: Constraints are verified, never just stated
    level: reading
    binds: [checker, runtime]
    codes: [X_TELO_REF_INVALID_OBSERVES, ERR_X_TELO_REF_INVALID_OBSERVES]
    summary: "`observes` is a non-empty list of constraints that the slot's need type has, on a kind with a controller of its own."
    why: The guide speaks of observing slots and leaves their declaration to the page on consuming needs.

  - id: needs.verify.parameters-exempt
    section: Constraints are verified, never just stated
    level: must
    binds: [checker, runtime]
    codes: []
    summary: Parameters need no observer.

  - id: needs.redact.sensitive-field
    section: Constraints are verified, never just stated
    level: must
    binds: [runtime]
    codes: []
    summary: The value of a field marked sensitive is logged as `[redacted]` by the module that supplied it and by each library that receives it.

  - id: needs.redact.url-password
    section: Constraints are verified, never just stated
    level: must
    binds: [runtime]
    codes: []
    summary: The password of a URL field, and the full text of a URL that has one, are logged as `[redacted]`. The host stays readable.

  - id: needs.redact.unsupplied-fulfilment
    section: Constraints are verified, never just stated
    level: reading
    binds: [runtime]
    codes: []
    summary: A fulfilment's sensitive field is redacted in its own module's logs, even if it supplies no import.
    why: The guide speaks only of the importer that supplied a value, and of the libraries that it reaches.

  - id: needs.redact.logs-only
    section: Constraints are verified, never just stated
    level: reading
    binds: [runtime]
    codes: []
    summary: Redaction leaves alone an empty string and a value that a call returns, and no refusal quotes a sensitive value.
    why: The guide speaks of logs alone. Telo's logging spec and the page on providing needs draw these limits.

  - id: needs.supply.field-by-field
    section: Supplying a need at the import
    level: must
    binds: [checker, runtime]
    codes: []
    summary: An import may give a need as a map of fields, each a literal or an expression in the importer's scope, evaluated a single time as the import is created.

  - id: needs.supply.required-fields
    section: Supplying a need at the import
    level: must
    binds: [checker, runtime]
    codes: [NEED_SLOT_MISMATCH]
    summary: A map of fields has every field that the type requires.

  - id: needs.supply.no-other-fields
    section: Supplying a need at the import
    level: must
    binds: [checker, runtime]
    codes: [NEED_FIELD_UNDECLARED]
    summary: A map of fields has no field that the type lacks.

  - id: needs.supply.literal-type
    section: Supplying a need at the import
    level: must
    binds: [checker, runtime]
    codes: [SCHEMA_VIOLATION]
    summary: A literal in a map of fields satisfies its field's schema.

  - id: needs.supply.expression-type
    section: Supplying a need at the import
    level: must
    binds: [checker, runtime]
    codes: [CEL_TYPE_ERROR]
    summary: An expression in a map of fields has a type that fits its field, and a value that does not fit is refused.

  - id: needs.supply.url-built
    section: Supplying a need at the import
    level: must
    binds: [runtime]
    codes: [ERR_URL_INVALID]
    summary: A URL field of a map is built from its text or its members. One that does not build is refused under the URL type's own code (contract 5.1).

  - id: needs.supply.two-forms
    section: Supplying a need at the import
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A supply is a map of fields or a reference, and nothing else.

  - id: needs.supply.whole
    section: Supplying a need at the import
    level: must
    binds: [checker, runtime]
    codes: []
    summary: An import may give a need as a reference to one of the importer's own needs or fulfilments.

  - id: needs.supply.refusal-codes
    section: Supplying a need at the import
    level: reading
    binds: [checker, runtime]
    codes: [NEED_SLOT_MISMATCH, UNRESOLVED_REFERENCE, URL_INVALID, ERR_RESOURCE_SCHEMA_VALIDATION_FAILED]
    summary: A supply of neither form is a slot mismatch, a reference to nothing that the importer declares is unresolved, and a bad literal or computed field has the code that it would have in a resource, and names the import.
    why: The guide names no code for these. Telo's list of diagnostics and its Node kernel use the general ones.

  - id: needs.supply.same-type
    section: Supplying a need at the import
    level: must
    binds: [checker, runtime]
    codes: [REFERENCE_KIND_MISMATCH]
    summary: What is supplied whole has the need's own type.

  - id: needs.supply.optional-not-to-required
    section: Supplying a need at the import
    level: must
    binds: [checker, runtime]
    codes: [NEED_FORWARD_INCOMPATIBLE]
    summary: An optional need is never forwarded to a required one.

  - id: needs.supply.forward-range
    section: Supplying a need at the import
    level: must
    binds: [checker, runtime]
    codes: [NEED_FORWARD_INCOMPATIBLE]
    summary: A forwarded need states a range that lies inside the range of the need that it supplies.

  - id: needs.supply.forward-features
    section: Supplying a need at the import
    level: must
    binds: [checker, runtime]
    codes: [NEED_FORWARD_INCOMPATIBLE]
    summary: A forwarded need asks for each feature of the need that it supplies.

  - id: needs.supply.outermost-enforced
    section: Supplying a need at the import
    level: must
    binds: [runtime]
    codes: [ERR_NEED_UNMET]
    summary: An observation is held against the first need of a chain of whole forwards, whose constraints are the tightest.

  - id: needs.supply.key-declared
    section: Supplying a need at the import
    level: must
    binds: [checker, runtime]
    codes: [NEED_UNDECLARED]
    summary: An import supplies only needs that the library declares.

  - id: needs.fulfilment.written
    section: Writing the fulfilment yourself
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A resource whose kind is a need type is a fulfilment. Its `fields` are literals or start-up expressions, and are read like a need's.

  - id: needs.fulfilment.supplies-whole
    section: Writing the fulfilment yourself
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A fulfilment can be supplied whole at an import.

  - id: needs.fulfilment.fields-checked
    section: Writing the fulfilment yourself
    level: reading
    binds: [checker, runtime]
    codes: [NEED_SLOT_MISMATCH, NEED_FIELD_UNDECLARED]
    summary: A fulfilment's `fields` are held to the type as an import's map of fields is.
    why: The guide gives these codes for an import only. Telo's list of diagnostics applies them to a fulfilment too.

  - id: needs.fulfilment.not-a-target
    section: Writing the fulfilment yourself
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A fulfilment may not be listed among an application's targets.

  - id: needs.fulfilment.diagnostics
    section: Writing the fulfilment yourself
    level: reading
    binds: [checker]
    codes: [REFERENCE_KIND_MISMATCH, DEPRECATED_KIND]
    summary: A fulfilment among the targets is a kind mismatch, and one of a deprecated type draws a warning.
    why: The guide names no code for the first and omits the second. The page on need types has both.

  - id: needs.bubble.path
    section: What nobody supplies
    level: must
    binds: [runtime]
    codes: []
    summary: An unsupplied need rises to the root, and its path is the chain of import aliases followed by its name.

  - id: needs.bubble.environment
    section: What nobody supplies
    level: must
    binds: [runtime]
    codes: []
    summary: A need that is still unsupplied at the root is read from one variable per field, whose name is derived from the path.

  - id: needs.bubble.typed
    section: What nobody supplies
    level: must
    binds: [runtime]
    codes: []
    summary: A field that is read from the environment has the type that the need type gives it, and a text of no such value is refused.

  - id: needs.bubble.required-fields
    section: What nobody supplies
    level: must
    binds: [runtime]
    codes: []
    summary: A required need takes a variable for each required field, and does without the others.

  - id: needs.bubble.before-init
    section: What nobody supplies
    level: must
    binds: [runtime]
    codes: [ERR_NEED_UNMET]
    summary: The environment is read at load, so no resource has initialized when a need turns out to be unmet.

  - id: needs.bubble.unmet
    section: What nobody supplies
    level: must
    binds: [runtime]
    codes: [ERR_NEED_UNMET]
    summary: A required need with no variable set is refused. The error gives its path, its type, its module and each variable to set.

  - id: needs.bubble.unmet-together
    section: What nobody supplies
    level: reading
    binds: [runtime]
    codes: [ERR_NEED_UNMET]
    summary: When several needs are unmet, one refusal covers them all.
    why: The guide describes one unmet need. Telo's Node kernel gathers its refusals at load, which spares the operator a restart for each.

  - id: needs.bubble.optional-null
    section: What nobody supplies
    level: must
    binds: [runtime]
    codes: []
    summary: An optional need with no variable set is null.

  - id: needs.environment.name-rule
    section: What nobody supplies
    level: reading
    binds: [runtime]
    codes: []
    summary: Every segment is upper-cased alike, aliases and fields too, with an underscore before a capital that follows a lower-case letter or a digit, or that starts a word after other capitals.
    why: The guide shows camel case in a need's name only, and leaves the rule to the page on providing needs.

  - id: needs.environment.collision
    section: What nobody supplies
    level: reading
    binds: [checker, runtime]
    codes: [NEED_ENV_NAME_COLLISION, ERR_NEED_ENV_NAME_COLLISION]
    summary: No two need fields read from the environment share a variable, and none shares one with a root variable, secret or port.
    why: Only the page on providing needs states it.

  - id: needs.environment.partial
    section: What nobody supplies
    level: reading
    binds: [runtime]
    codes: [ERR_NEED_PARTIALLY_SUPPLIED, ERR_NEED_UNMET]
    summary: A need that is partly set has a code of its own, and is refused even when it is optional. An empty string counts as set.
    why: The guide names a code only for a need with nothing set. The page on providing needs covers the rest.

  - id: needs.environment.host-path
    section: What nobody supplies
    level: reading
    binds: [runtime]
    codes: []
    summary: A relative host path in a need's environment variable starts at the working directory.
    why: The contract's §4.6 allows that only in an application's variables and secrets. The page on providing needs, to which the guide defers, allows it here too.

  - id: needs.environment.decoding
    section: What nobody supplies
    level: reading
    binds: [runtime]
    codes: [ERR_MANIFEST_VALIDATION_FAILED]
    summary: An integer's text is trimmed, a list or a map is JSON, a value type is in its plain encoding, and a field's default is not applied. A refusal names the variable and never a sensitive value.
    why: Only the page on providing needs states it, by analogy with an application's variables.

  - id: needs.application.own-needs
    section: An application's own needs
    level: must
    binds: [checker, runtime]
    codes: []
    summary: An application declares needs like a library, and each is read from the environment.

  - id: needs.application.env-binding
    section: An application's own needs
    level: must
    binds: [runtime]
    codes: []
    summary: With `env`, an application reads a field from the variable that it names, and no longer from the derived one.

  - id: needs.application.forward-replaces-name
    section: An application's own needs
    level: must
    binds: [runtime]
    codes: []
    summary: Once a library's need is supplied at its import, its own variables are not read.

  - id: needs.application.env-fields-declared
    section: An application's own needs
    level: must
    binds: [checker, runtime]
    codes: [NEED_FIELD_UNDECLARED]
    summary: The keys of `env` are fields of the need type.

  - id: needs.application.env-binds-required
    section: An application's own needs
    level: must
    binds: [checker, runtime]
    codes: [NEED_SLOT_MISMATCH]
    summary: A written `env` covers all required fields. Any other field that it omits is read from its derived name.

  - id: needs.application.library-env-rejected
    section: An application's own needs
    level: must
    binds: [checker, runtime]
    codes: [LIBRARY_ENV_KEY_REJECTED]
    summary: A need of a library takes no `env`.

  - id: needs.address.built-in-types
    section: Public addresses
    level: must
    binds: [checker, runtime]
    codes: []
    summary: "`Telo.PublicUrl` and `Telo.PublicHostPattern` are need types that require no import."

  - id: needs.address.root-names-port
    section: Public addresses
    level: must
    binds: [checker, runtime]
    codes: []
    summary: The application declares an address need on one of its TCP ports, and hands it whole to libraries, whose own declarations have no parameters.

  - id: needs.address.root-supply-only
    section: Public addresses
    level: must
    binds: [checker, runtime]
    codes: [NEED_ROOT_SUPPLY_REQUIRED]
    summary: An address is never a written fulfilment, a map of fields, or a library's need that nobody forwards.

  - id: needs.address.root-supply-any-type
    section: Public addresses
    level: reading
    binds: [checker, runtime]
    codes: [NEED_ROOT_SUPPLY_REQUIRED]
    summary: Any need type may ask for the same treatment with `supply` set to `root`.
    why: The guide speaks of the two address types only. The page on need types opens it to all.

  - id: needs.address.parameters
    section: Public addresses
    level: reading
    binds: [checker, runtime]
    codes: [NEED_PARAMETERS_INVALID]
    summary: A root address names a declared TCP port, a library's names nothing, at most one URL is primary, and at most one on a port takes custom domains.
    why: The guide names no code and leaves the parameters to the page on need types.

  - id: needs.address.values
    section: Public addresses
    level: reading
    binds: [runtime]
    codes: []
    summary: A public URL is a bare HTTP or HTTPS origin in the field `url`, a host pattern is a wildcard origin in the field `pattern`, and a consumer is told the port's number.
    why: The guide does not describe the fields. The page on need types does.

  - id: needs.address.host-templates
    section: Public addresses
    level: reading
    binds: [runtime]
    codes: [ERR_NEED_UNMET, ERR_NEED_HOST_VALUE_INVALID]
    summary: "A public URL whose variable is unset is derived from the host's templates: the main one for the primary or only need of a base, the secondary one for the others."
    why: The guide mentions templates and leaves them to the page on providing needs.

  - id: needs.address.collision
    section: Public addresses
    level: reading
    binds: [runtime]
    codes: [ERR_NEED_PUBLIC_URL_COLLISION]
    summary: Two addresses that a server could not tell apart are refused at load.
    why: Only the page on providing needs states it.

  - id: needs.instance.isolated
    section: One fulfilment per module instance
    level: must
    binds: [runtime]
    codes: []
    summary: Each import of an isolated library has fulfilments of its own.

  - id: needs.instance.shared-path
    section: One fulfilment per module instance
    level: must
    binds: [runtime]
    codes: []
    summary: The needs of a shared library have one path, its module name under the root, whatever aliases import it.

  - id: needs.instance.shared-agree
    section: One fulfilment per module instance
    level: must
    binds: [checker, runtime]
    codes: [SHARED_LIBRARY_CONFLICT, ERR_SHARED_LIBRARY_CONFLICT]
    summary: Imports of a shared library that give a need different values conflict. They may all give it alike, or all leave it to the environment.

  - id: needs.instance.shared-all-or-none
    section: One fulfilment per module instance
    level: reading
    binds: [checker, runtime]
    codes: [SHARED_LIBRARY_CONFLICT, ERR_SHARED_LIBRARY_CONFLICT]
    summary: An import that leaves a shared need unsupplied conflicts with one that supplies it.
    why: The guide's sentence may let each import abstain, or only all of them together. Telo's page on shared libraries asks for the second.

  - id: needs.instance.shared-details
    section: One fulfilment per module instance
    level: reading
    binds: [checker, runtime]
    codes: [SHARED_LIBRARY_CONFLICT, ERR_SHARED_LIBRARY_CONFLICT]
    summary: Supplies are compared as built values, whatever expressions give them. Differing literals are reported at both imports, and the refusal names the key but not the value.
    why: The guide says only that they must be identical. Telo's page on shared libraries says how that is judged.

  - id: needs.defect.reported-once
    section: A defect in an imported library
    level: must
    binds: [checker]
    codes: [NEED_CONSTRAINT_UNVERIFIED]
    summary: Checking an importer reports a defect in a library's `needs`, or in those of its imports, a single time, at the import that leads to the library.

  - id: needs.defect.refused-at-load
    section: A defect in an imported library
    level: must
    binds: [runtime]
    codes: []
    summary: An application whose library has such a defect does not load, with or without analysis.

  - id: needs.defect.table-extent
    section: A defect in an imported library
    level: reading
    binds: [checker, runtime]
    codes: [RESOURCE_INPUT_NEED_TYPE, NEED_OPTIONAL_REFERENCED]
    summary: A library's resource inputs, and the slots that name its needs, are judged with its need table.
    why: The guide does not say how far the table reaches beyond the `needs` maps. Telo's list of diagnostics counts these in.

  - id: needs.defect.twin-codes
    section: A defect in an imported library
    level: reading
    binds: [runtime]
    codes: [ERR_NEED_PARAMETERS_INVALID, ERR_NEED_CONSTRAINT_UNVERIFIED, ERR_NEED_OPTIONAL_REFERENCED, ERR_NEED_SLOT_MISMATCH, ERR_NEED_FIELD_UNDECLARED, ERR_NEED_UNDECLARED, ERR_NEED_FORWARD_INCOMPATIBLE, ERR_NEED_ROOT_SUPPLY_REQUIRED, ERR_REFERENCE_KIND_MISMATCH, ERR_LIBRARY_ENV_KEY_REJECTED, ERR_RESOURCE_INPUT_NEED_TYPE]
    summary: The kernel refuses a defect in any module's needs under the checker's code with `ERR_` before it.
    why: The guide says that the kernel refuses, and gives only the checker's codes. Telo's list of diagnostics pairs each with such a twin.

  - id: needs.defect.each-its-own
    section: A defect in an imported library
    level: reading
    binds: [checker]
    codes: []
    summary: Each defect behind an import has a diagnostic of its own, and an address that is left unforwarded is reported with no application in sight.
    why: The guide reports a defect once. A checker might fold those of one code, or follow a need only from the root.
  - id: needs.defect.large-trees
    section: A defect in an imported library
    level: reading
    binds: [checker, runtime]
    codes: []
    summary: A deep diamond of imports is answered promptly where its needs have few distinct paths.
    why: The guide sets no bound. A real application may reach one library along very many routes.

  - id: needs.input.handed-over
    section: A need is not a resource input
    level: must
    binds: [runtime]
    codes: []
    summary: Each resource input comes from the library's own importer. An import that leaves one out is refused, and nothing else fills it.

  - id: needs.input.not-a-need-type
    section: A need is not a resource input
    level: must
    binds: [checker, runtime]
    codes: [RESOURCE_INPUT_NEED_TYPE]
    summary: A library's resource input may not be constrained to a need type.
