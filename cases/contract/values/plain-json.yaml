format: 1
requires: [plain-encoding]
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Basic.Echo
    metadata: { name: echo }
cases:
  - id: timestamp
    title: A timestamp is RFC 3339 text in UTC
    clauses: [contract.encoding.plain.value-types, contract.encoding.plain.canonical-text]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { value: !timestamp 2030-01-01T12:00:00.123Z }, json: '{"value":"2030-01-01T12:00:00.123Z"}' }

  - id: duration
    title: A duration is written in seconds, not in hours and minutes
    clauses: [contract.encoding.plain.value-types]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { value: !duration 5400s }, json: '{"value":"5400s"}' }

  - id: negative-duration
    title: A negative duration keeps its sign
    clauses: [contract.encoding.plain.value-types]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { value: !duration -90s }, json: '{"value":"-90s"}' }

  - id: bytes
    title: Bytes are base64url with no padding
    clauses: [contract.encoding.plain.value-types]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { value: !bytes "-_8" }, json: '{"value":"-_8"}' }

  - id: empty-bytes
    title: No bytes are the empty string
    clauses: [contract.encoding.plain.value-types]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { value: !bytes "" }, json: '{"value":""}' }

  - id: edges
    title: No time and many days are seconds too, and bytes of any length have no padding and no line break
    clauses: [contract.encoding.plain.value-types]
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { value: [!duration 0s, !duration 3000000000s, !bytes _w, !bytes "----____", !bytes AAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAEC] }
        json: '{"value":["0s","3000000000s","_w","----____","AAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAEC"]}'

  - id: whole-second
    title: A whole second has no fraction
    clauses: [contract.encoding.plain.canonical-text]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { value: !timestamp 2030-01-01T12:00:00Z }, json: '{"value":"2030-01-01T12:00:00Z"}' }

  - id: fractions
    title: A fraction has its significant digits and no more
    clauses: [contract.encoding.plain.canonical-text]
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { value: [!timestamp 2030-01-01T12:00:00.5Z, !duration -0.000000001s] }
        json: '{"value":["2030-01-01T12:00:00.5Z","-0.000000001s"]}'

  - id: url
    title: A Url is its text, password and all
    clauses: [contract.encoding.plain.canonical-text]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { value: !url "amqp://ann:pw@mq.test/jobs" }, json: '{"value":"amqp://ann:pw@mq.test/jobs"}' }

  - id: small-uint
    title: An unsigned integer is a bare number
    clauses: [contract.encoding.plain.uint]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { value: !uint 7 }, json: '{"value":7}' }

  - id: largest-uint
    title: The largest unsigned integer keeps every digit, unquoted
    clauses: [contract.encoding.plain.uint, contract.encoding.log.no-other-exception]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { value: !uint 18446744073709551615 }, json: '{"value":18446744073709551615}' }
      - { invoke: echo, inputs: { value: [!uint 18446744073709551615] }, json: '{"value":[18446744073709551615]}' }

  - id: not-finite
    title: NaN and the infinities are strings, not null, and a negative zero is 0
    clauses: [contract.encoding.plain.doubles]
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { value: [!double NaN, !double Infinity, !double -Infinity] }
        json: '{"value":["NaN","Infinity","-Infinity"]}'
      - { invoke: echo, inputs: { a: !double NaN, b: !double -Infinity, c: !double -0 }, json: '{"a":"NaN","b":"-Infinity","c":0}' }
      - invoke: echo
        inputs: { list: [2.5, !double Infinity, !double -0, !double NaN], map: { a: 2.5, b: !double NaN } }
        json: '{"list":[2.5,"Infinity",0,"NaN"],"map":{"a":2.5,"b":"NaN"}}'

  - id: nested
    title: Values are written by what they are, at any depth and with no schema
    clauses: [contract.encoding.plain.no-tag]
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { value: [{ a: [!duration 1s, 9007199254740993] }, { b: !bytes AAE }] }
        json: '{"value":[{"a":["1s",9007199254740993]},{"b":"AAE"}]}'

  - id: whole-result
    title: A value that is the whole result is written in the same way
    clauses: [contract.encoding.plain.value-types, contract.encoding.plain.uint, contract.encoding.plain.doubles]
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: bare }, value: !cel "inputs.value" }
    steps:
      - start: telo.yaml
      - { invoke: bare, inputs: { value: !duration 5400s }, json: '"5400s"' }
      - { invoke: bare, inputs: { value: !bytes "-_8" }, json: '"-_8"' }
      - { invoke: bare, inputs: { value: !uint 18446744073709551615 }, json: "18446744073709551615" }
      - { invoke: bare, inputs: { value: !double NaN }, json: '"NaN"' }
      - { invoke: bare, inputs: { value: !double -0 }, json: "0" }
      - { invoke: bare, inputs: { value: [!uint 0, !double -0] }, json: "[0,0]" }
      - { invoke: bare, inputs: { value: !double -Infinity }, json: '"-Infinity"' }
      - { invoke: bare, inputs: { value: !map [[0, a], [1, b]] }, json: '{"0":"a","1":"b"}' }
      - { invoke: bare, inputs: { value: !map [[true, !uint 0]] }, json: '{"true":0}' }

  - id: wide-keys
    title: A wide key keeps every digit
    clauses: [contract.encoding.plain.map-keys]
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { value: !map [[-9007199254740993, a], [!uint 18446744073709551615, b]] }
        json: '{"value":{"-9007199254740993":"a","18446744073709551615":"b"}}'
      - invoke: echo
        inputs: { value: !map [[name, a], [9007199254740992, b], [9007199254740993, c], [!uint 0, d]] }
        json: '{"value":{"name":"a","9007199254740992":"b","9007199254740993":"c","0":"d"}}'

  - id: values-under-keys
    title: The values of such a map are in the plain encoding too
    clauses: [contract.encoding.plain.map-keys, contract.encoding.plain.no-tag, contract.json.paths-agree]
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { value: !map [[1, !duration 1s], [2, !map [[false, !bytes AAE]]], [3, [!double NaN, !double -0, !uint 7]]] }
        json: '{"value":{"1":"1s","2":{"false":"AAE"},"3":["NaN",0,7]}}'
      - invoke: echo
        inputs: { value: !map [[1, 9007199254740993], [2, !uint 18446744073709551615], [3, !double -Infinity], [4, !double -0]] }
        json: '{"value":{"1":9007199254740993,"2":18446744073709551615,"3":"-Infinity","4":0}}'

  - id: mixed-keys
    title: Integer and boolean keys are written as their text
    clauses: [contract.encoding.plain.map-keys]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { value: !map [[1, a], [true, b], ["2", c]] }, json: '{"value":{"1":"a","true":"b","2":"c"}}' }
      - { invoke: echo, inputs: { value: !map [[0, a], [false, b], ["", c]] }, json: '{"value":{"0":"a","false":"b","":"c"}}' }

  - id: integer-collides
    title: An integer key and its text together are refused, and neither is dropped
    clauses: [contract.encoding.plain.map-keys]
    control: mixed-keys
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { value: !map [[1, a], [true, b], ["1", c]] }, as: json, fails: any }

  - id: boolean-collides
    title: A boolean key and its text together are refused
    clauses: [contract.encoding.plain.map-keys]
    control: mixed-keys
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { value: !map [[1, a], [true, b], ["true", c]] }, as: json, fails: any }

  - id: collides-anywhere
    title: Two keys with one text are refused in either order, at any depth, and whatever their values
    clauses: [contract.encoding.plain.map-keys]
    control: mixed-keys
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { value: !map [["1", a], [1, b]] }, as: json, fails: any }
      - { invoke: echo, inputs: { value: [{ a: !map [[2, !map [[!uint 1, a], ["1", b]]]] }] }, as: json, fails: any }
      - { invoke: echo, inputs: { value: !map [[1, null], ["1", null]] }, as: json, fails: any }
      - { invoke: echo, inputs: { value: !map [[false, a], ["false", b]] }, as: json, fails: any }
      - { invoke: echo, inputs: { value: !map [["0", a], [0, b]] }, as: json, fails: any }
      - { invoke: echo, inputs: { value: !map [[-9007199254740993, a], ["-9007199254740993", b]] }, as: json, fails: any }
      - { invoke: echo, inputs: { value: !map [[!uint 18446744073709551615, a], ["18446744073709551615", a]] }, as: json, fails: any }
      - { invoke: echo, inputs: { value: [!map [[1, a]], !map [[1, { a: 1 }], ["1", { b: 2 }]]] }, as: json, fails: any }
      - { invoke: echo, inputs: { value: !map [[1, a]] }, json: '{"value":{"1":"a"}}' }

  - id: same-key-in-two-maps
    title: Keys of different maps do not collide, and nor does a key that every object inherits
    clauses: [contract.encoding.plain.map-keys]
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { value: [!map [[1, !map [[1, a]]]], !map [[1, b], [toString, c]]] }
        json: '{"value":[{"1":{"1":"a"}},{"1":"b","toString":"c"}]}'

  - id: collision-code
    title: Two keys with one text cannot be written as plain JSON
    clauses: [contract.encoding.plain.collision-code]
    control: mixed-keys
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { value: !map [[1, a], [true, b], ["1", c]] }, as: json, fails: ERR_PLAIN_JSON_UNWRITABLE }

  - id: collision-fine-inside
    title: Inside the runtime such a map is an ordinary value
    clauses: [contract.encoding.plain.map-keys]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { value: !map [[1, a], ["1", c]] }, returns: { value: !map [[1, a], ["1", c]] } }

  - id: declared-type
    title: A declared type changes nothing about how the value is written
    clauses: [contract.encoding.plain.no-tag, contract.encoding.plain.value-types]
    edit:
      telo.yaml:
        '{ name: echo }': "{ name: echo }\noutputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { value: { x-telo-type: Telo.Duration } } } }"
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { value: !duration 5400s }, json: '{"value":"5400s"}' }

  - id: computed-offset
    title: A timestamp made from text with an offset is written in UTC
    clauses: [contract.encoding.plain.value-types, contract.encoding.plain.canonical-text]
    append:
      telo.yaml: |
        kind: Basic.Constant
        metadata: { name: shown }
        value: { at: !cel "timestamp('2030-01-01T14:00:00.123+02:00')" }
    steps:
      - start: telo.yaml
      - { invoke: shown, json: '{"at":"2030-01-01T12:00:00.123Z"}' }

  - id: times-in-any-spelling
    title: However UTC and a fraction are spelled, a time keeps its instant and its milliseconds, and a duration its sign
    clauses: [contract.encoding.plain.value-types]
    append:
      telo.yaml: |
        { kind: Basic.Constant, metadata: { name: shown }, value: { at: [!cel "timestamp('1961-01-01T01:30:00.047+02:00')"] } }
    steps:
      - start: telo.yaml
      - invoke: shown
        json: &early
          - '{"at":["1960-12-31T23:30:00.047Z"]}'
          - '{"at":["1960-12-31T23:30:00.047000Z"]}'
          - '{"at":["1960-12-31T23:30:00.047000000Z"]}'
          - '{"at":["1960-12-31T23:30:00.047+00:00"]}'
          - '{"at":["1960-12-31T23:30:00.047000+00:00"]}'
          - '{"at":["1960-12-31T23:30:00.047000000+00:00"]}'
      - { invoke: echo, inputs: { at: [!timestamp 1960-12-31T23:30:00.047Z] }, json: *early }
      - invoke: echo
        inputs: { gap: !duration -0.025s }
        json: ['{"gap":"-0.025s"}', '{"gap":"-0.025000s"}', '{"gap":"-0.025000000s"}']

  - id: text-at-every-magnitude
    title: A duration is a decimal count of seconds at any size, and text of any sort survives beside a wide integer
    clauses: [contract.encoding.plain.value-types, contract.json.exact-digits]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { gap: !duration -61.007s }, json: ['{"gap":"-61.007s"}', '{"gap":"-61.007000s"}', '{"gap":"-61.007000000s"}'] }
      - { invoke: echo, inputs: { gaps: [!duration 10s, !duration 3600s, !duration -4294967297s] }, json: '{"gaps":["10s","3600s","-4294967297s"]}' }
      - invoke: echo
        inputs: { keys: [!bytes AA, !bytes AAA, !bytes AAAA, !bytes YWJj], "a\\\n": ["$& $1 \\", 9007199254740993, "é😀\t"] }
        json: '{"keys":["AA","AAA","AAAA","YWJj"],"a\\\n":["$& $1 \\",9007199254740993,"é😀\t"]}'

  - id: lookalikes
    title: Data that only resembles a typed value, or a special key, is written as the data that it is
    clauses: [contract.encoding.plain.no-tag, contract.encoding.plain.map-keys, contract.encoding.plain.doubles]
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { wait: { seconds: 90, nanos: 0 }, key: [0, 1], count: { value: 7 }, texts: [NaN, "-0", 90m, "+/+/"] }
        json: '{"wait":{"seconds":90,"nanos":0},"key":[0,1],"count":{"value":7},"texts":["NaN","-0","90m","+/+/"]}'
      - invoke: echo
        inputs: { value: [0.5, -0.25, 1.0e+21, 9.5367431640625e-7, null, false, "", [], {}] }
        json: '{"value":[0.5,-0.25,1e21,9.5367431640625e-7,null,false,"",[],{}]}'
      - invoke: echo
        inputs: { value: !map [[1, null], ["01", a], ["1.0", b], [-1, false], [true, 0], ["True", c], ['say "hi"', d], [__proto__, e]] }
        json: '{"value":{"1":null,"01":"a","1.0":"b","-1":false,"true":0,"True":"c","say \"hi\"":"d","__proto__":"e"}}'

  - id: computed
    title: What an expression makes is written in the same way
    clauses: [contract.encoding.plain.value-types, contract.encoding.plain.uint, contract.encoding.plain.doubles, contract.encoding.plain.map-keys]
    append:
      telo.yaml: |
        kind: Basic.Evaluate
        metadata: { name: maker }
        value:
          - !cel "duration('3600s') + duration('1800s')"
          - !cel "timestamp('2030-01-01T00:00:00Z') - timestamp('2030-01-02T00:00:00Z')"
          - !cel "bytes('ab') + bytes('?>')"
          - !cel "18446744073709551614u + 1u"
          - !cel "[1.0 / inputs.zero, -1.0 / inputs.zero, inputs.zero / inputs.zero, -1.0 * inputs.zero]"
          - !cel "{1: {true: 9007199254740993}}"
    steps:
      - start: telo.yaml
      - invoke: maker
        inputs: { zero: 0.0 }
        json: '["5400s","-86400s","YWI_Pg",18446744073709551615,["Infinity","-Infinity","NaN",0],{"1":{"true":9007199254740993}}]'

  - id: provided
    title: A provider's values are written in the same way, with or without a declared type
    clauses: [contract.encoding.plain.value-types, contract.encoding.plain.uint, contract.json.paths-agree]
    append:
      telo.yaml: |
        kind: Basic.Provider
        metadata: { name: source }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { size: { type: integer, x-telo-type: Telo.Uint64 } } } }
        value: { size: !cel "18446744073709551615u", other: !cel "18446744073709551615u", wait: !cel "duration('90s')", key: !cel "bytes('a')" }
    steps:
      - start: telo.yaml
      - { provide: source, json: '{"size":18446744073709551615,"other":18446744073709551615,"wait":"90s","key":"YQ"}' }

  - id: written-value-untouched
    title: Writing a result leaves the value that its resource still holds as it was
    clauses: [contract.encoding.plain.value-types, contract.values.instance.both-directions]
    append:
      telo.yaml: |
        kind: Basic.Constant
        metadata: { name: kept }
        value: { wait: !cel "duration('90s')", all: [!cel "bytes('abc')", { wait: !cel "duration('1s')" }] }
    steps:
      - start: telo.yaml
      - { invoke: kept, json: '{"wait":"90s","all":["YWJj",{"wait":"1s"}]}' }
      - { invoke: kept, returns: { wait: !duration 90s, all: [!bytes YWJj, { wait: !duration 1s }] } }

  - id: one-value-twice
    title: An instance or a keyed map that a result holds twice is written whole both times
    clauses: [contract.encoding.plain.value-types, contract.encoding.plain.map-keys, contract.encoding.plain.uint]
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: twice }, value: !cel "inputs.all.map(each, [each, each])" }
    steps:
      - start: telo.yaml
      - invoke: twice
        inputs: { all: [!duration 90s, !bytes _w, !uint 7, !map [[1, a]], [a]] }
        json: '[["90s","90s"],["_w","_w"],[7,7],[{"1":"a"},{"1":"a"}],[["a"],["a"]]]'
