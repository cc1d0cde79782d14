import type { ErrorTree } from "../../../harness/protocol/index.ts";
import { alsoInImports, type Variant } from "../variant.ts";

const TIME = /Telo\.(Timestamp|Duration)/;

function reworded(error: ErrorTree, reword: (error: ErrorTree) => ErrorTree["message"]): ErrorTree {
  return { ...error, message: reword(error), causes: error.causes?.map((cause) => reworded(cause, reword)) };
}

export const VALUES: Variant[] = [
  {
    name: "values/other-spellings",
    differs: "It writes a fraction of a second with nine digits, and UTC as +00:00.",
    touches: /kit\/log\.yaml/,
    patches: {
      "reference/values/plain.ts": {
        '    case "list":': `
          case "timestamp":
          case "duration":
            return plainText(value).replace(/\\.\\d+/, (digits) => digits.padEnd(10, "0")).replace("Z", "+00:00");
          case "list":`,
      },
    },
  },
  {
    name: "values/reads-what-it-writes",
    differs: "It reads a timestamp only in UTC, and a duration only in seconds.",
    touches: TIME,
    patches: {
      "reference/values/value-types.ts": {
        "read: readTimestamp,": "read: (text) => (/T.*Z$/.test(text) ? readTimestamp(text) : undefined),",
        "read: readDuration,": "read: (text) => (/^-?[\\d.]+s$/.test(text) ? readDuration(text) : undefined),",
      },
    },
  },
  {
    name: "values/tags-stay-placeholders",
    differs: "At creation it does not hold what an expression or an embed gave to an instance type, and hands it on.",
    touches: TIME,
    patches: {
      "reference/kernel/configuring/configuration.ts": {
        "configurationIssues(declaration, kind.schema, values, isStandIn)": `
          configurationIssues(declaration, kind.schema, values, isStandIn).filter(({ path, message }) => {
            const field = declaration.fieldAt(path);
            return !(/Telo\\.(Timestamp|Duration|Bytes)/.test(message) && (field?.expression || field?.value instanceof Embed));
          })`,
      },
    },
  },
  {
    name: "values/other-host-paths",
    differs: "Whatever begins with a drive letter is absolute, and anchoring keeps dot segments.",
    touches: /Telo\.HostPath/,
    patches: {
      "reference/values/paths.ts": { "[A-Za-z]:[\\\\/]": "[A-Za-z]:" },
      "reference/schema/decode.ts": { "resolve(anchor, value)": 'anchor + "/" + value' },
    },
  },
  {
    name: "values/arguments-built-at-creation",
    differs: "A Url in an argument map that does not build stops its holder's creation, under the type's code.",
    touches: /Telo\.Url[\s\S]*\binputs:/,
    patches: {
      "reference/meaning/contracts/written-values.ts": { "if (type === schema) refusals.push": "refusals.push" },
    },
  },
  {
    name: "values/arguments-unchecked",
    differs: "Its checker leaves the text of a call's arguments for the call to refuse.",
    touches: TIME,
    outcome: ({ diagnostics, ...rest }) => ({
      ...rest,
      diagnostics: diagnostics?.filter(
        ({ code, message }) => !/^(CONTRACT_INPUTS|TEMPLATE_TARGET)_MISMATCH$/.test(code) || !TIME.test(message ?? ""),
      ),
    }),
  },
  {
    name: "values/analysis-quotes-source",
    differs: "Its analysis judges libraries too, and a start that it refuses for a misfit shows the manifests' text.",
    touches: /Telo\.(Url|HostPath)/,
    rule: alsoInImports(/^(?!MESSAGE|TEXT|VALUE_SCHEMA_FROM|NOT_CHECKED)/),
    outcome: ({ error, ...rest }, _step, { files }) => ({
      ...rest,
      error:
        error &&
        reworded(error, ({ code, message }) =>
          /^(SCHEMA_VIOLATION|URL_INVALID|HOST_PATH_RELATIVE)$/.test(code ?? "")
            ? [message, ...Object.values(files)].join("\n")
            : message,
        ),
    }),
  },
  {
    name: "values/entry-in-data-alone",
    differs: "A failed load carries a Url's entry in its data, and leaves the type's code out of its message.",
    touches: /Telo\.Url.*\benv:/,
    patches: {
      "reference/kernel/loading/environment.ts": {
        "fail(describeIssues(issues), issues)": "fail(describeIssues(issues.map(({ code, ...rest }) => rest)), issues)",
      },
    },
  },
  {
    name: "values/other-log-rules",
    differs: "Its logs censor a URL with a password by its look, and quote a huge double.",
    touches: /probe:Log|kit\/log\.yaml/,
    patches: {
      "reference/logging/redaction.ts": {
        "holdsPassword(node) || this.#has(":
          '(typeof node === "string" && /:\\/\\/\\w+:\\w+@/.test(node)) || this.#has(',
      },
      "reference/logging/encodings.ts": {
        'switch (kindOf(value)) {\n    case "bytes":':
          'if (Number.isInteger(value) && !Number.isSafeInteger(value)) return String(BigInt(value));\nswitch (kindOf(value)) {\n    case "bytes":',
      },
    },
  },
  {
    name: "values/created-twice",
    differs:
      "Where a manifest has a time or a host path, it discards each resource's first instance and makes another.",
    touches: /Telo\.(Timestamp|Duration|HostPath)/,
    outcome: ({ records, ...rest }, _step, { files }) => ({
      ...rest,
      records: /Telo\.(Timestamp|Duration|HostPath)/.test(Object.values(files).join())
        ? records?.flatMap((record) => (record.event === "create" ? [record, record] : record))
        : records,
    }),
  },
];
