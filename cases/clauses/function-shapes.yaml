format: 1
document: functions
clauses:
  - id: functions.call.listed-members
    section: Calling a function
    level: reading
    binds: [checker]
    codes: [CEL_UNKNOWN_FIELD]
    summary: Of a result or a parameter whose shape lists `properties`, only those may be read, unless the shape says that there are others.
    why: The guide checks a read against the shape without saying what an open one admits. We follow Telo's other documentation.
  - id: functions.call.argument-shape
    section: Calling a function
    level: reading
    binds: [checker]
    codes: [FUNCTION_ARGUMENT_MISMATCH]
    summary: An argument that names a value is reported when that value's shape lacks a required member, or admits a null that the parameter does not.
    why: The guide leaves open whether an argument that only may misfit is reported. We follow Telo's other documentation, which compares the declared shapes and spells this out for a call's `inputs`.
