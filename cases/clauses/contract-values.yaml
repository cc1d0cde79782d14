format: 1
document: contract
clauses:
  - id: contract.encoding.log.otlp-quoted
    section: "4.4"
    level: must
    binds: [runtime]
    checklist: [8]
    codes: []
    summary: An otlp log line writes a 64-bit integer as a string of its digits.
  - id: contract.encoding.log.json-beyond-safe
    section: "4.4"
    level: must
    binds: [runtime]
    checklist: [8]
    codes: []
    summary: A json log line writes an integer as a string of its digits once it leaves the safe range, and as a number until then.
  - id: contract.encoding.log.no-other-exception
    section: "4.4"
    level: must
    binds: [runtime]
    checklist: [8]
    codes: []
    summary: Only those two log formats quote an integer. The same value stays a bare number anywhere else.
  - id: contract.encoding.log.doubles-unquoted
    section: "4.4"
    level: reading
    binds: [runtime]
    codes: []
    summary: A finite double is a bare number in a log line, however large.
    why: The two exceptions speak of 64-bit fields and of values beyond the safe range. They stand in a section on integers, so we apply them to integers alone.

  - id: contract.values.transport.normalized
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    summary: What a transport reads gets the scalar representations of its schema, by exact conversion only, before an expression sees it.
  - id: contract.values.instance.both-directions
    section: "4.6"
    level: must
    binds: [runtime]
    checklist: [7]
    codes: [ERR_INPUT_INVALID, ERR_OUTPUT_INVALID]
    summary: At a contract, bytes, timestamps and durations travel as instances both ways, and their text is refused.
  - id: contract.values.decode.only-listed-sites
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    summary: Text becomes an instance at the five listed sites alone, and only where the site's schema declares the type.
  - id: contract.values.decode.configuration
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    summary: Text in a resource's fields is decoded by its kind's schema.
  - id: contract.values.decode.application-input
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    summary: An Application's variable or secret is decoded by its entry, whether the text is the environment's or the default.
  - id: contract.values.decode.import-input
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    summary: A library's variable or secret, supplied or defaulted, is decoded by the library's entry and then validated.
  - id: contract.values.decode.argument-map
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    summary: Text written in the arguments of a step, a reference slot, a template or a boot target is decoded by the callee's contract.
  - id: contract.values.decode.at-creation
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    summary: An argument map is decoded once, when its holder is created, so text that turns up during a call stays text.
  - id: contract.values.decode.derived-slot
    section: "4.6"
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A slot that borrows its schema is decoded at creation. Unreadable text there is the checker's to refuse, and a runtime hands it on.
  - id: contract.values.decode.borrowed-by-name
    section: "4.6"
    level: reading
    binds: [runtime]
    codes: []
    summary: An x-telo-schema-from slot may name the kind whose schema it borrows.
    why: The spec names the annotation without its grammar. This form is in Telo's other documentation.
  - id: contract.values.decode.transport
    section: "4.6"
    level: must
    binds: [runtime]
    codes: [ERR_INPUT_INVALID]
    summary: A controller can have inbound data decoded by a schema, and unreadable text is then an input error.
  - id: contract.values.decode.declared-encoding
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    summary: Each type is read from its one plain encoding, with no second spelling tried.
  - id: contract.values.decode.encoding-grammar
    section: "4.6"
    level: reading
    binds: [runtime]
    codes: []
    summary: Timestamps keep nine fraction digits and take offsets and lower-case letters, any CEL duration string is read, and base64url has no padding.
    why: The spec names the encodings and shows their written forms. What else a reader takes is in Telo's value type definitions.
  - id: contract.values.decode.unread-left-as-written
    section: "4.6"
    level: must
    binds: [checker, runtime]
    codes: [ERR_INPUT_INVALID]
    summary: Unreadable text stays text and is refused where the slot is validated, at creation for a field and at the call for an argument.
  - id: contract.values.decode.arguments-checked
    section: "4.6"
    level: reading
    binds: [checker]
    codes: []
    summary: A checker refuses unreadable text in each kind of argument map.
    why: The spec fixes the refusal at the call and supposes a checker's message for it, but does not say which calls a checker follows.
  - id: contract.values.decode.never-computed
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    summary: A string that an expression yields is not decoded.
  - id: contract.values.decode.never-embedded
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    summary: The content of an embedded file is not decoded.
  - id: contract.values.decode.codes
    section: "4.6"
    level: reading
    binds: [checker, runtime]
    codes: [SCHEMA_VIOLATION, CONTRACT_INPUTS_MISMATCH, DEPENDENT_SCHEMA_MISMATCH, DEFAULT_INVALID, ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, ERR_MANIFEST_VALIDATION_FAILED]
    summary: Unreadable text is reported under the code that any other misfit at that site has.
    why: The spec leaves the refusal to the slot and names few of the codes. These are the ones that Telo uses at each site.

  - id: contract.values.build.text-or-members
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    summary: A Url is made from its text or from an object of its members, at every decoding site.
  - id: contract.values.build.type-arguments
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    summary: A Url must meet the type arguments of its slot, whichever form it came in.
  - id: contract.values.build.both-directions
    section: "4.6"
    level: must
    binds: [runtime]
    checklist: [7]
    codes: []
    summary: Urls in arguments and in results are built before validation, computed ones too.
  - id: contract.values.conditional
    section: "4.6"
    level: reading
    binds: [runtime]
    codes: []
    summary: A value type counts in the arm of a condition that the value takes.
    why: The spec does not list the keywords that a runtime follows to find a value type.
  - id: contract.values.build.computed-field
    section: "4.6"
    level: reading
    binds: [runtime]
    codes: [ERR_URL_INVALID]
    summary: Text that a compile-time expression yields at a Url field is built when the resource is created, and an embedded file's is not.
    why: A computed value is never decoded, but a Url is built, not only decoded. The needs guide computes such a field, so we read it as built.
  - id: contract.values.build.argument-timing
    section: "4.6"
    level: reading
    binds: [runtime]
    codes: [ERR_INPUT_INVALID]
    summary: A Url in an argument map that does not build is refused at the call, and not when its holder is created.
    why: Unreadable text in an argument map waits for the dispatch, yet a Url's own code is raised at creation, when such a map is decoded. We treat it as other unreadable text.
  - id: contract.values.build.defaults
    section: "4.6"
    level: reading
    binds: [runtime]
    codes: []
    summary: A contract's default at a Url is built like an argument that the caller sent.
    why: Building comes before validation, and defaults are filled in the pass that validates, so a default may come too late. We build it, since it could never be valid otherwise.
  - id: contract.values.build.caller-untouched
    section: "4.6"
    level: reading
    binds: [runtime]
    codes: []
    summary: A Url is built into the effective inputs, and the caller's own object keeps its text.
    why: The spec demands a copy only along the paths of defaults. Its reason, that the caller still holds the object, applies here too.
  - id: contract.values.build.transport
    section: "4.6"
    level: must
    binds: [runtime]
    codes: [ERR_INPUT_INVALID]
    summary: The service that decodes a transport's data also builds its Urls.
  - id: contract.values.build.no-redaction-set
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    summary: Building a Url during a call does not make its password a secret.
  - id: contract.values.build.value-rule
    section: "4.6"
    level: reading
    binds: [runtime]
    codes: []
    summary: A Url value with a password is censored in logs and traces, and a string that spells one is not.
    why: The spec cites a rule of Telo's logging spec for this and does not state it. We follow that document.
  - id: contract.values.build.url-grammar
    section: "4.6"
    level: reading
    binds: [runtime]
    codes: [ERR_URL_INVALID]
    summary: Url text is strict RFC 3986 with no fragment, members hold unescaped text and must form a URL, a type argument may ban a password, and there is one canonical text.
    why: The spec says that a Url builds or does not, and leaves the grammar to the type. This is Telo's definition of the type.

  - id: contract.values.host-path.absolute
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    summary: A relative path is refused at every host-path slot other than an Application's input.
  - id: contract.values.host-path.host-neutral
    section: "4.6"
    level: must
    binds: [checker, runtime]
    codes: []
    summary: POSIX, drive-letter and UNC paths all count as absolute, whatever the host.
  - id: contract.values.host-path.details
    section: "4.6"
    level: reading
    binds: [runtime]
    codes: [ERR_INPUT_INVALID]
    summary: A drive letter with no slash after it does not make a path absolute.
    why: The spec calls a drive-letter path absolute and does not define one. Windows resolves such a path from the current folder of the drive.
  - id: contract.values.host-path.anchored
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    summary: Each host path within an Application's variable or secret is resolved from the working directory and then validated.
  - id: contract.values.host-path.computed
    section: "4.6"
    level: must
    binds: [runtime]
    codes: [ERR_HOST_PATH_RELATIVE]
    summary: A relative path that a compile-time expression yields stops the resource's creation.
  - id: contract.values.host-path.module-path
    section: "4.6"
    level: must
    binds: [runtime]
    codes: []
    summary: A controller receives a !module-path as an absolute path.
  - id: contract.values.host-path.static-codes
    section: "4.6"
    level: reading
    binds: [checker, runtime]
    codes: [HOST_PATH_RELATIVE, HOST_PATH_UNTYPED_SOURCE, ERR_HOST_PATH_RELATIVE]
    summary: A relative literal is HOST_PATH_RELATIVE or its twin, and a plain string expression is HOST_PATH_UNTYPED_SOURCE. A checker holds an application's relative default to no keyword.
    why: The spec names the runtime code for computed and imported paths only. These are Telo's codes for the other places.

  - id: contract.encoding.plain.no-tag
    section: "4.7"
    level: must
    binds: [runtime]
    codes: []
    summary: JSON for an outside reader is written from the value alone, with no schema needed and no $telo wrapper.
  - id: contract.encoding.plain.value-types
    section: "4.7"
    level: must
    binds: [runtime]
    codes: []
    summary: Outside, a timestamp is UTC RFC 3339, a duration is a count of seconds, and bytes are unpadded base64url.
  - id: contract.encoding.plain.canonical-text
    section: "4.7"
    level: reading
    binds: [runtime]
    codes: []
    summary: A written fraction of a second has no trailing zeros, UTC is written Z, and a Url is written as its canonical text.
    why: RFC 3339 and a count of seconds both allow several spellings, and the list omits Url. These are the forms in Telo's type definitions.
  - id: contract.encoding.plain.uint
    section: "4.7"
    level: must
    binds: [runtime]
    checklist: [8]
    codes: []
    summary: An unsigned integer is a bare JSON number with all its digits.
  - id: contract.encoding.plain.doubles
    section: "4.7"
    level: must
    binds: [runtime]
    codes: []
    summary: The three non-finite doubles are written as their names in quotes, and minus zero loses its sign.
  - id: contract.encoding.plain.map-keys
    section: "4.7"
    level: must
    binds: [runtime]
    codes: []
    summary: Integer and boolean keys are written as text, and a map in which two keys would then be equal is refused.
  - id: contract.encoding.plain.collision-code
    section: "4.7"
    level: reading
    binds: [runtime]
    codes: [ERR_PLAIN_JSON_UNWRITABLE]
    summary: Two keys with one text are refused as ERR_PLAIN_JSON_UNWRITABLE.
    why: The spec demands the refusal and names no code. This is Telo's.
  - id: contract.encoding.plain.log-bytes
    section: "4.7"
    level: must
    binds: [runtime]
    codes: []
    summary: Bytes in a log record's attributes are standard base64, unlike bytes anywhere else.

  - id: contract.values.refusal.direction-code
    section: "5.1"
    level: must
    binds: [runtime]
    checklist: [9]
    codes: [ERR_INPUT_INVALID, ERR_OUTPUT_INVALID]
    summary: A Url that does not build at a contract fails the call with the code of that direction, not with the type's.
  - id: contract.values.refusal.issues
    section: "5.1"
    level: must
    binds: [runtime]
    checklist: [9]
    codes: [ERR_URL_INVALID]
    summary: The error's data lists each such value under issues, with a pointer, the type's code and a reason. A transport's entry adds a path and a message.
  - id: contract.values.refusal.rendered
    section: "5.1"
    level: must
    binds: [runtime]
    checklist: [9]
    codes: [ERR_URL_INVALID]
    summary: The error's message repeats each entry's pointer and code.
  - id: contract.values.refusal.never-quotes
    section: "5.1"
    level: must
    binds: [runtime]
    checklist: [9]
    codes: []
    summary: The refused value appears in neither the data nor the message.
  - id: contract.values.refusal.application-input
    section: "5.1"
    level: must
    binds: [runtime]
    codes: [ERR_MANIFEST_VALIDATION_FAILED]
    summary: An Application's environment value or default that does not build fails the load's validation.
  - id: contract.values.refusal.application-issues
    section: "5.1"
    level: reading
    binds: [runtime]
    codes: [ERR_MANIFEST_VALIDATION_FAILED, ERR_URL_INVALID]
    summary: The load's error holds the type's entry in its data, under issues, and repeats it in its message.
    why: The spec says that the error carries the same entry and not where. We read it as the places that a call's error uses.
  - id: contract.values.refusal.own-code
    section: "5.1"
    level: must
    binds: [runtime]
    codes: [ERR_URL_INVALID]
    summary: In a resource's fields and in what an import supplies, the type's own code is raised. An import's error names the import and the variable.
  - id: contract.values.refusal.own-code-unquoted
    section: "5.1"
    level: reading
    binds: [runtime]
    codes: [ERR_URL_INVALID]
    summary: Where the type's own code is raised, the refused value is not quoted either.
    why: The spec forbids quoting at a contract, at load and for an import's other misfits. Its reason, a credential in the value, holds here too.
  - id: contract.values.refusal.import-mismatch
    section: "5.1"
    level: must
    binds: [runtime]
    codes: [ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, ERR_HOST_PATH_RELATIVE]
    summary: Any other misfit in an import's supply names the import, the variable and the keyword, and leaves the value out.
  - id: contract.values.refusal.static-code
    section: "5.1"
    level: reading
    binds: [checker]
    codes: [URL_INVALID]
    summary: A checker reports a literal that is no Url as URL_INVALID at every site, without quoting it.
    why: The spec gives the type's code and its runtime form. That the checker uses it in place of the site's own code is Telo's practice.
