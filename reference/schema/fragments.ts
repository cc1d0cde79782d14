import { closedObject } from "./common.ts";
import { linkBuiltIn } from "./linker.ts";
import type { Schema } from "./schema.ts";

type Raw = Record<string, unknown>;

/** The words of CEL that cannot be a name. */
export const RESERVED_WORDS: readonly string[] = (
  "as break const continue else false for function if import in let loop namespace null package return true var " +
  "void while"
).split(" ");

const closed = (required: string[], properties: Raw): Raw => closedObject(properties, required);

function stepForm(required: string[], properties: Raw): Raw {
  return closed(required, { name: {}, ...properties });
}

const message = (): Raw => ({ $ref: "#/$defs/Message" });
const steps = (): Raw => ({ type: "array", items: { $ref: "#/$defs/Step" } });
const context = { type: "string", minLength: 1 };
const lang = { type: "string", format: "language-tag" };
const delay = { type: "number", minimum: 0 };

const invokeStep = (): Raw =>
  stepForm(["invoke"], {
    invoke: {},
    inputs: {},
    when: {},
    timeout: delay,
    retry: closed([], {
      attempts: { type: "integer", minimum: 0 },
      initialDelay: delay,
      delay: {},
      factor: { type: "number" },
      maxDelay: delay,
      jitter: { enum: ["full", "none"] },
      nonRetryable: { type: "array", items: { type: "string" } },
    }),
  });

const $defs = {
  Message: {
    anyOf: [
      { type: "string" },
      closed(["plural", "cases"], {
        plural: { type: "string", pattern: "^[A-Za-z_][A-Za-z0-9_]*$", not: { enum: RESERVED_WORDS } },
        cases: {
          type: "object",
          required: ["other"],
          propertyNames: { pattern: "^(zero|one|two|few|many|other|=(0|-?[1-9][0-9]*))$" },
          additionalProperties: message(),
        },
      }),
    ],
  },
  Text: { anyOf: [message(), closed(["text", "context"], { text: message(), context })] },
  TextCatalog: closed(["lang", "texts"], {
    lang,
    texts: {
      type: "array",
      items: closed(["text", "translation"], { text: message(), context, translation: message() }),
    },
  }),
  TextRecord: closed(["text", "context", "lang", "computed"], {
    text: message(),
    context: { type: ["string", "null"], minLength: 1 },
    lang,
    computed: { type: "boolean" },
  }),
  InvokeStep: invokeStep(),
  Step: {
    type: "object",
    required: ["name"],
    properties: { name: { type: "string" } },
    oneOf: [
      invokeStep(),
      stepForm(["value"], { value: {} }),
      stepForm(["if", "then"], {
        if: {},
        // biome-ignore-start lint/suspicious/noThenProperty: the step grammar names these keys
        then: steps(),
        elseif: { type: "array", items: closed(["if", "then"], { if: {}, then: steps() }) },
        // biome-ignore-end lint/suspicious/noThenProperty: the step grammar names these keys
        else: steps(),
      }),
      stepForm(["while", "do"], { while: {}, do: steps() }),
      stepForm(["switch", "cases"], {
        switch: {},
        cases: { type: "object", additionalProperties: steps() },
        default: steps(),
      }),
      stepForm(["try"], { try: steps(), catch: steps(), finally: steps(), when: {} }),
      stepForm(["throw"], { throw: closed(["code"], { code: { type: "string" }, message: {}, data: {} }) }),
    ],
  },
};

/** The schemas under `telo://manifest#/$defs/`. A slot is known as one by identity: its `$ref` is the fragment. */
export const fragments = linkBuiltIn({ $defs }).$defs as Readonly<Record<keyof typeof $defs, Schema>>;
