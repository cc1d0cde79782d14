format: 1
document: texts
title: Reading a Text
clauses:
  - id: texts.message.text-forms
    section: Reading a Text
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A slot typed by the `Text` fragment takes a pattern, a plural selection, or either one with a context.

  - id: texts.message.pattern-profile
    section: Reading a Text
    level: must
    binds: [checker, runtime]
    codes: [MESSAGE_SYNTAX_INVALID, ERR_MESSAGE_SYNTAX_INVALID]
    summary: A pattern holds plain text, named placeholders and three escapes. Anything else does not parse.

  - id: texts.message.pattern-details
    section: Reading a Text
    level: reading
    binds: [checker, runtime]
    codes: [MESSAGE_SYNTAX_INVALID]
    summary: A placeholder's name is a CEL identifier, with optional padding. Whitespace and a leading dot are plain text, and the NUL character is refused. The core refuses under the checker's code.
    why: The guide names the profile without its grammar. The description of Telo's message package gives it.

  - id: texts.message.selection
    section: Reading a Text
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A selection names a value and has cases that are messages in turn, among which `other` is mandatory.

  - id: texts.message.selection-shape
    section: Reading a Text
    level: reading
    binds: [checker, runtime]
    codes: [SCHEMA_VIOLATION, MESSAGE_SYNTAX_INVALID]
    summary: A malformed selection or context breaks the fragment's schema in a field, and is a syntax error in a call's argument. An exact case is a canonical integer.
    why: The guide names no code for a fault of structure. The fragments that Telo publishes decide it.

  - id: texts.message.exact-before-category
    section: Reading a Text
    level: must
    binds: [runtime]
    codes: []
    summary: An exact case wins over the plural category, and the category over `other`.

  - id: texts.message.plural-categories
    section: Reading a Text
    level: must
    binds: [checker, runtime]
    codes: [MESSAGE_PLURAL_CATEGORY_INVALID, ERR_MESSAGE_PLURAL_CATEGORY_INVALID]
    summary: A selection uses only the CLDR categories of its language.

  - id: texts.message.cldr-release
    section: Reading a Text
    level: reading
    binds: [checker, runtime]
    codes: []
    summary: The plural rules are those of a recent CLDR, in which French has `many` for whole millions.
    why: The guide names no release of CLDR. Telo pins 48.

  - id: texts.message.language-required
    section: Reading a Text
    level: must
    binds: [checker, runtime]
    codes: [MESSAGE_SOURCE_LANGUAGE_MISSING, ERR_MESSAGE_SOURCE_LANGUAGE_MISSING]
    summary: A module that writes a selection declares `lang`.

  - id: texts.message.language-details
    section: Reading a Text
    level: reading
    binds: [checker, runtime]
    codes: [MESSAGE_PLURAL_CATEGORY_INVALID, MESSAGE_SOURCE_LANGUAGE_MISSING]
    summary: "`lang` is a well-formed tag, and an unknown one has only `other`. Each wrong category is reported, and none is when the language is missing."
    why: The guide does not treat odd tags or count diagnostics. Telo's list of diagnostics and its message package do.

  - id: texts.message.message-slot
    section: Reading a Text
    level: must
    binds: [checker, runtime]
    codes: [MESSAGE_SYNTAX_INVALID]
    summary: A slot typed by the `Message` fragment takes a message and no context.

  - id: texts.message.deep-selection
    section: Reading a Text
    level: reading
    binds: [checker, runtime]
    codes: [MESSAGE_PLURAL_CATEGORY_INVALID]
    summary: Selections nested two dozen deep are read and judged to the bottom.
    why: The guide sets no bound on nesting. A runtime may have one, but above any real use.

  - id: texts.catalog.fragment
    section: Reading a Text
    level: must
    binds: [checker, runtime]
    codes: []
    summary: "`TextCatalog` types a slot of translations. As a kind's entire schema, it puts the catalog at the top of the resource."

  - id: texts.catalog.never-computed
    section: Reading a Text
    level: must
    binds: [checker, runtime]
    codes: [MESSAGE_ENTRY_COMPUTED, ERR_MESSAGE_ENTRY_COMPUTED]
    summary: No expression may stand within a catalog, in its place or over it. Both the checker and creation refuse one.

  - id: texts.catalog.forward-not-computed
    section: Reading a Text
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A catalog that a template or a `base` mapping passes on with a bare `self` path still counts as written.

  - id: texts.record.shape
    section: What your controller receives
    level: must
    binds: [runtime]
    codes: []
    summary: A controller is given each Text as a record of the message as written, its context or null, its language and whether it was computed.

  - id: texts.record.writer-language
    section: What your controller receives
    level: must
    binds: [runtime]
    codes: []
    summary: A record's language is that of the module that wrote the text, or `und` if it declares none.

  - id: texts.record.template-literal
    section: What your controller receives
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A literal in a template body or a `base` mapping is in the language of the library that defines it.

  - id: texts.record.forwarded
    section: What your controller receives
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A text passed on with a bare `self` path keeps its consumer's language, at any depth.

  - id: texts.record.computed
    section: What your controller receives
    level: must
    binds: [runtime]
    codes: []
    summary: A text that an expression produced is marked as computed, in the language of the expression's module.

  - id: texts.record.default
    section: What your controller receives
    level: reading
    binds: [checker, runtime]
    codes: [MESSAGE_SYNTAX_INVALID]
    summary: A text that a kind's schema gives as a default is judged there, and delivered in the language of the module that declares it.
    why: The guide gives a text the language of its writer, and does not mention defaults.

  - id: texts.record.function-data
    section: What your controller receives
    level: must
    binds: [runtime]
    codes: []
    summary: A native function's configuration and data slots deliver texts as records too (as the functions guide adds).

  - id: texts.record.evaluated
    section: What your controller receives
    level: must
    binds: [runtime]
    codes: []
    summary: Where a controller evaluates a field, each text produced comes back as a computed record, judged with its values, and a literal comes back untouched.

  - id: texts.record.inputs-untouched
    section: What your controller receives
    level: reading
    binds: [runtime]
    codes: []
    summary: Making a record of an evaluated value does not rewrite the value that the expression read.
    why: The guide says what an evaluation returns, and nothing of what it was given.

  - id: texts.core.offered
    section: What your controller receives
    level: must
    binds: [runtime]
    codes: []
    summary: Controllers are offered one core that reads and formats a message, gives its catalog key and chooses a language.

  - id: texts.core.format-values
    section: What your controller receives
    level: reading
    binds: [runtime]
    codes: [MESSAGE_PLACEHOLDER_UNBOUND, MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED]
    summary: Formatting first checks the names on all branches, ignores spare values and inserts strings unchanged.
    why: The guide names the function only. The description of Telo's message package gives its rules.

  - id: texts.core.format-numbers
    section: What your controller receives
    level: reading
    binds: [runtime]
    codes: []
    summary: A number is written in the language's own way, exactly for an integer and rounded half to even at three places for a double, and the rounded value selects the case.
    why: The guide names the function only. The description of Telo's message package gives its rules.

  - id: texts.core.identity
    section: What your controller receives
    level: reading
    binds: [runtime]
    codes: []
    summary: A text's key is its context and the canonical spelling of the pattern that its `other` cases end in.
    why: The guide says which texts are one, not what the key looks like. The description of Telo's message package does.

  - id: texts.core.lookup
    section: What your controller receives
    level: reading
    binds: [runtime]
    codes: []
    summary: A language is chosen by the lookup of RFC 4647, without regard to case, and never by widening.
    why: The guide names the function only. The description of Telo's message package gives its rules.

  - id: texts.parameter.written-at-call
    section: A Text parameter
    level: must
    binds: [checker, runtime]
    codes: [TEXT_ARGUMENT_COMPUTED, ERR_TEXT_ARGUMENT_COMPUTED]
    summary: The argument for a Text parameter is spelled out in the call, not computed.

  - id: texts.parameter.native-record
    section: A Text parameter
    level: must
    binds: [runtime]
    codes: []
    summary: A native function is given that argument as a record in the calling module's language.

  - id: texts.parameter.cel-body
    section: A Text parameter
    level: must
    binds: [runtime]
    codes: []
    summary: A function with a CEL body sees that argument as it was written.

  - id: texts.values.pointer
    section: A Text parameter
    level: must
    binds: [checker, runtime]
    codes: []
    summary: "`x-telo-text-values-for` points to the Text whose values an object holds, from the enclosing object or from a call's named arguments."

  - id: texts.values.every-name-bound
    section: A Text parameter
    level: must
    binds: [checker, runtime]
    codes: [MESSAGE_PLACEHOLDER_UNBOUND, ERR_MESSAGE_PLACEHOLDER_UNBOUND]
    summary: The paired values have a key for each placeholder and selector in the text.

  - id: texts.values.string-or-number
    section: A Text parameter
    level: must
    binds: [checker, runtime]
    codes: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED]
    summary: A paired value is a string or a number, and a selector's value is a number.

  - id: texts.values.when-checked
    section: A Text parameter
    level: must
    binds: [checker, runtime]
    codes: []
    summary: Written values are judged ahead of the run, and computed ones at the call, before the function is entered.

  - id: texts.values.pairing-valid
    section: A Text parameter
    level: must
    binds: [checker, runtime]
    codes: [TEXT_VALUES_FOR_INVALID, ERR_TEXT_VALUES_FOR_INVALID]
    summary: A pairing points to something that exists, is a Text and has no other pairing.

  - id: texts.values.pairing-on-object
    section: A Text parameter
    level: reading
    binds: [checker, runtime]
    codes: [TEXT_VALUES_FOR_INVALID, ERR_TEXT_VALUES_FOR_INVALID]
    summary: The pairing annotation stands on an object schema only.
    why: The guide speaks of an object without saying what happens elsewhere. Telo's list of diagnostics refuses it.

  - id: texts.accessor.holds-no-text
    section: Values named per row
    level: must
    binds: [checker, runtime]
    codes: [TEXT_SLOT_ACCESSOR, ERR_TEXT_SLOT_ACCESSOR]
    summary: A kind may not type a text at an accessor field or under one.

  - id: texts.accessor.bindings
    section: Values named per row
    level: must
    binds: [checker, runtime]
    codes: [MESSAGE_PLACEHOLDER_UNBOUND, MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED]
    summary: Paired values may be accessors. Each is delivered as a binding, and judged as its literal or as its chain's static type.

  - id: texts.accessor.path-is-a-list
    section: Values named per row
    level: reading
    binds: [runtime]
    codes: []
    summary: The `path` of a chain's binding is the list of the names after its root.
    why: The guide names the member and not its form. Telo's guide to accessor fields gives it.

  - id: texts.declared.only-those-names
    section: Texts formatted by someone else
    level: must
    binds: [checker, runtime]
    codes: [MESSAGE_PLACEHOLDER_UNBOUND, ERR_MESSAGE_PLACEHOLDER_UNBOUND]
    summary: A text at a node with `x-telo-text-values` reads no name but those listed there.

  - id: texts.declared.selector-is-number
    section: Texts formatted by someone else
    level: must
    binds: [checker, runtime]
    codes: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED]
    summary: Such a text selects only over a value listed as an integer or a number.

  - id: texts.declared.when-checked
    section: Texts formatted by someone else
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A written text is held to the list ahead of the run, and a computed one as it is produced.

  - id: texts.declared.annotation-valid
    section: Texts formatted by someone else
    level: must
    binds: [checker, runtime]
    codes: [TEXT_VALUES_INVALID, ERR_TEXT_VALUES_INVALID]
    summary: The list stands on a Text or Message that has no pairing, and gives string, integer or number schemas. Otherwise the kind is reported, and refused at registration.

  - id: texts.declared.on-a-function
    section: Texts formatted by someone else
    level: reading
    binds: [checker, runtime]
    codes: [TEXT_VALUES_INVALID, ERR_TEXT_VALUES_INVALID]
    summary: A faulty list on a parameter that a function writes itself is reported at that function, which is then not created.
    why: The guide places the fault at a kind, and a function written in CEL has none of its own.

  - id: texts.declared.unannotated-free
    section: Texts formatted by someone else
    level: must
    binds: [checker, runtime]
    codes: []
    summary: Placeholders are not judged in a text that has neither a list nor a pairing.

  - id: texts.union.text-branch
    section: Texts inside a union
    level: must
    binds: [checker, runtime]
    codes: []
    summary: In a union, a value is a text only if the Text branch admits it. Other values answer to their own branch.

  - id: texts.union.expression
    section: Texts inside a union
    level: must
    binds: [runtime]
    codes: []
    summary: An expression in a union is evaluated, and its result decides the branch.

  - id: texts.wire.closed-record
    section: Records on a wire
    level: must
    binds: [checker, runtime]
    codes: []
    summary: "`TextRecord` types a closed object with the four members of a record."

  - id: texts.wire.already-judged
    section: Records on a wire
    level: must
    binds: [checker, runtime]
    codes: []
    summary: "A record at such a slot is plain data: nothing judges it again, and it does not count as a shown text."

  - id: texts.schema.are-texts
    section: Schema texts
    level: must
    binds: [checker]
    codes: [MESSAGE_TEXT_UNUSED]
    summary: Titles, descriptions and string enum values in data schemas are texts that a catalog may translate.

  - id: texts.schema.not-records
    section: Schema texts
    level: must
    binds: [runtime]
    codes: []
    summary: Schema texts are never turned into records.

  - id: texts.schema.not-patterns
    section: Schema texts
    level: reading
    binds: [checker]
    codes: []
    summary: A schema's text is plain words, which are not parsed as a pattern.
    why: The guide calls them texts and has them looked up by their words. A description may well quote JSON.

  - id: texts.schema.context
    section: Schema texts
    level: must
    binds: [checker]
    codes: [MESSAGE_TEXT_UNUSED]
    summary: "`x-telo-text-context` sets the context of the texts of its own schema node."

  - id: texts.set.members
    section: Catalog sets
    level: must
    binds: [checker, runtime]
    codes: [MESSAGE_ENTRY_DUPLICATE, ERR_MESSAGE_ENTRY_DUPLICATE]
    summary: A marked node gathers the catalogs written at or under it, and those of the resources that it references, and so on through their own sets.

  - id: texts.set.reached-twice
    section: Catalog sets
    level: must
    binds: [checker, runtime]
    codes: []
    summary: A resource that a set reaches by two routes counts once.

  - id: texts.set.translated-once
    section: Catalog sets
    level: must
    binds: [checker, runtime]
    codes: [MESSAGE_ENTRY_DUPLICATE, ERR_MESSAGE_ENTRY_DUPLICATE]
    summary: Within a set, a language has at most one translation of a text in a context. Creation refuses a second before the controller is made.

  - id: texts.set.supplied-is-judged
    section: Catalog sets
    level: reading
    binds: [checker]
    codes: [MESSAGE_ENTRY_DUPLICATE]
    summary: A catalog that an import supplies is judged, in the importer's check, within each set of the library that it joins.
    why: The guide exempts a dependency's own texts. A supplied catalog is the importer's, though the set is the dependency's.

  - id: texts.set.identity
    section: Catalog sets
    level: must
    binds: [checker, runtime]
    codes: [MESSAGE_ENTRY_DUPLICATE]
    summary: Sameness ignores all plural cases but `other`, padding in placeholders, and the letter case of a language tag.

  - id: texts.set.reported-at-later
    section: Catalog sets
    level: must
    binds: [checker]
    codes: [MESSAGE_ENTRY_DUPLICATE]
    summary: A duplicate is reported at the reference or inline catalog that adds the second translation.

  - id: texts.set.scopes-and-templates
    section: Catalog sets
    level: must
    binds: [checker, runtime]
    codes: [MESSAGE_ENTRY_DUPLICATE]
    summary: Sets are judged in scopes and template bodies too. What a consumer forwards joins the entry's own catalogs, and is reported at the consumer.

  - id: texts.set.mark-places
    section: Catalog sets
    level: reading
    binds: [checker, runtime]
    codes: []
    summary: A set's mark counts in a composition, and at the root of a parent's schema.
    why: The guide marks a plain field. It does not say how the mark merges.

  - id: texts.set.scope-shadows
    section: Catalog sets
    level: reading
    binds: [checker, runtime]
    codes: []
    summary: In a set, a scope's catalog hides the module's catalog of the same name.
    why: The guide does not say how a scope's names resolve. We follow Telo's other documentation.

  - id: texts.set.mark-valid
    section: Catalog sets
    level: must
    binds: [checker, runtime]
    codes: [TEXT_CATALOG_SET_INVALID, ERR_TEXT_CATALOG_SET_INVALID]
    summary: The mark is `true`, has a catalog or a reference slot under it, and is not within another set.

  - id: texts.catalog.placeholder-known
    section: What is checked
    level: must
    binds: [checker, runtime]
    codes: [MESSAGE_PLACEHOLDER_UNKNOWN, ERR_MESSAGE_PLACEHOLDER_UNKNOWN]
    summary: A translation has only placeholders that its source has.

  - id: texts.catalog.selectors-count
    section: What is checked
    level: reading
    binds: [checker, runtime]
    codes: [MESSAGE_PLACEHOLDER_UNKNOWN, ERR_MESSAGE_PLACEHOLDER_UNKNOWN]
    summary: A selector counts as a placeholder, in a source and in its translation.
    why: The guide speaks of placeholders alone here, and of both elsewhere. Telo's list of diagnostics counts both.

  - id: texts.catalog.as-written
    section: Reading a Text
    level: reading
    binds: [checker, runtime]
    codes: []
    summary: A controller receives a catalog as it was written, and the spaces at the ends of a source tell it from another.
    why: The guide says neither in what form a catalog arrives nor whether its words are trimmed. We follow Telo's message package.

  - id: texts.catalog.no-duplicate
    section: What is checked
    level: must
    binds: [checker, runtime]
    codes: [MESSAGE_ENTRY_DUPLICATE, ERR_MESSAGE_ENTRY_DUPLICATE]
    summary: One catalog translates a text in a context at most once.

  - id: texts.catalog.messages-judged
    section: What is checked
    level: must
    binds: [checker, runtime]
    codes: [MESSAGE_SYNTAX_INVALID, MESSAGE_PLURAL_CATEGORY_INVALID]
    summary: The messages of an entry must parse, and a translation uses the categories of the catalog's language.

  - id: texts.catalog.details
    section: What is checked
    level: reading
    binds: [checker]
    codes: [MESSAGE_ENTRY_COMPUTED, MESSAGE_ENTRY_DUPLICATE, SCHEMA_VIOLATION]
    summary: A catalog and its entries are closed. An entry's source is checked for syntax alone, a duplicate is placed at the later entry, and each expression is reported once.
    why: The guide gives neither the catalog's shape nor these places. Telo's fragments and its Node checker do.

  - id: texts.warning.text-unused
    section: What is checked
    level: must
    binds: [checker]
    codes: [MESSAGE_TEXT_UNUSED]
    summary: An entry whose text and context nothing in its module's imports shows draws a warning.

  - id: texts.warning.unused-details
    section: What is checked
    level: reading
    binds: [checker]
    codes: [MESSAGE_TEXT_UNUSED]
    summary: The catalog's own module and all that it imports count as showing texts. Message slots do not.
    why: The guide says only that the module's imports show texts. Telo's list of diagnostics says which.

  - id: texts.warning.context-misplaced
    section: What is checked
    level: must
    binds: [checker]
    codes: [TEXT_CONTEXT_MISPLACED]
    summary: "`x-telo-text-context` outside a data schema draws a warning."

  - id: texts.warning.annotation-shape
    section: What is checked
    level: reading
    binds: [checker]
    codes: [SCHEMA_VIOLATION]
    summary: An empty schema context, and a set mark that is not `true`, break the schema of the document.
    why: The guide names no code for either. Telo's list of diagnostics does.

  - id: texts.twin.where-written
    section: What is checked
    level: must
    binds: [checker]
    codes: []
    summary: The checker reports a mistake in the file and field that hold it.

  - id: texts.twin.computed
    section: What is checked
    level: must
    binds: [runtime]
    codes: []
    summary: The runtime refuses a computed text, or computed values, under the checker's code with `ERR_` before it.

  - id: texts.twin.dependency
    section: What is checked
    level: must
    binds: [checker, runtime]
    codes: []
    summary: Checking an application does not judge the texts that its dependencies write. The runtime refuses them under the twin code.

  - id: texts.twin.kind-defect-at-import
    section: What is checked
    level: reading
    binds: [checker]
    codes: [TEXT_SLOT_ACCESSOR, TEXT_VALUES_INVALID, TEXT_CATALOG_SET_INVALID]
    summary: A fault in the text annotations of a dependency's kind is reported at the import.
    why: The guide exempts a dependency's texts and is silent on its kinds. Telo's list of diagnostics reports these three.

  - id: texts.values.pairing-places
    section: A Text parameter
    level: reading
    binds: [checker]
    codes: [TEXT_VALUES_FOR_INVALID]
    summary: A pairing finds its text through compositions, tuples, patterns and named shapes, a condition may type a text, and a pairing stands only on a field or on what a field may refer to.
    why: The guide pairs only plain properties. We follow JSON Schema in what describes a value.

  - id: texts.values.field-left-out
    section: A Text parameter
    level: reading
    binds: [checker, runtime]
    codes: []
    summary: A values field that a resource leaves out is an empty map.
    why: The contract says so of an omitted argument, and nothing of a field.

  - id: texts.twin.forwards-followed
    section: What is checked
    level: reading
    binds: [checker]
    codes: []
    summary: A checker follows a bare forward through any number of templates, and reports a fault where its consumer wrote it.
    why: The guide says this of catalog sets, and only "where it is written" of the rest.

  - id: texts.parameter.argument-forms
    section: A Text parameter
    level: reading
    binds: [checker]
    codes: [FUNCTION_ARGUMENT_MISMATCH, FUNCTION_ARITY_MISMATCH, MESSAGE_SYNTAX_INVALID, MESSAGE_PLACEHOLDER_UNBOUND]
    summary: A literal that is no text, or a call with the wrong count, has one code, and a map of values with written keys is checked for its names whatever computes its values.
    why: The guide tells written values from computed ones, and says nothing of a map that is partly both, or of which code wins.

  - id: texts.union.overlap
    section: Texts inside a union
    level: reading
    binds: [checker, runtime]
    codes: [MESSAGE_SYNTAX_INVALID]
    summary: Of the branches that admit a value, the one that holds a text decides, and an evaluated value that fits none is judged by the one that it looks meant for.
    why: The guide shows only unions whose branches are disjoint.
