// Output ends up in build logs, so what a manifest writes that may be a credential is never printed.
import type { LocatedDiagnostic } from "../../reference/checker/index.ts";
import { CREDENTIAL_NAME, Scrubber } from "../../reference/logging/index.ts";
import { type Module, modulesOf, type SourceFile } from "../../reference/manifest/index.ts";
import { childEntries, recordOf } from "../../reference/values/index.ts";

/** A key, and the start of its value. */
const KEY = /(?<![\w-])([\w-]+)["']?\s*:(?=\s*(\S{0,4}))/g;
/** A value that only names another. */
const NAMES_A_VALUE = /^(!cel|!ref)/;
const CREDENTIAL_TEXT = /\bBearer +[\w.~+/-]{6}|\bBasic +[\w+/]*[\d=]|PRIVATE KEY|(?<![\w.-])[\w.-]+:[^\s/@:]+@\w/;
/** The password in an import's source, which may be no URL at all: `me:two words@host.example`. */
const SOURCE_PASSWORD = /(?<=^(?:[\w+.-]+:\/\/)?[\w.-]+:)(?!\/\/|\d+\/).{1,999}(?=@[A-Za-z][\w-]*[.:/])/g;

/** A list may be as far in as the key that holds it. */
function depthOf(line: string): number {
  return /^\s*(-(?!--))?/.exec(line)?.[0].length ?? 0;
}

/** What the manifests of a program show to be secret. */
export class Credentials {
  readonly scrubber = new Scrubber();
  /** The names of the properties that a schema marks as sensitive. */
  readonly #marked = new Set<string>();
  readonly #hiddenLines = new Map<SourceFile, boolean[]>();

  constructor(entries: Iterable<Module>) {
    const modules = new Set([...entries].flatMap((entry) => [...modulesOf(entry).keys()]));
    for (const { files } of modules) for (const file of files) this.#findMarks(file);
    for (const { files } of modules) for (const file of files) this.#hideUnparsed(file);
    for (const { document, imports, block } of modules) {
      for (const secret of Object.values(recordOf(document.secrets))) this.#hideWritten(secret);
      const supplies = [...imports.values()].map(({ resource }) => resource.values);
      for (const { secrets, source } of supplies) this.scrubber.add([secrets, String(source).match(SOURCE_PASSWORD)]);
      const fields = [
        ...supplies.flatMap(({ needs }) => Object.values(recordOf(needs))),
        ...block.declared.map(({ kind, values }) => (kind?.form === "need-type" ? values.fields : undefined)),
      ];
      for (const [name, value] of fields.flatMap((one) => Object.entries(recordOf(one)))) {
        if (this.#marked.has(name)) this.scrubber.add(value);
      }
    }
  }

  /** A diagnostic with nothing secret in its words, and with no `lineText` if its line may hold a credential. */
  conceal(located: LocatedDiagnostic, file: SourceFile): LocatedDiagnostic {
    const { code, line, lineText, path } = located;
    const isHidden =
      this.#isHidden(file, line) ||
      code === "URL_INVALID" ||
      /(^|\.)secrets\b|^imports\..*\.needs\b/.test(path) ||
      CREDENTIAL_TEXT.test(lineText) ||
      this.scrubber.text(lineText) !== lineText;
    return { ...located, message: this.scrubber.text(located.message), lineText: isHidden ? "" : lineText };
  }

  /** A refusal quotes the values that a schema lists. */
  #hideWritten(schema: unknown): void {
    const { default: fallback, enum: listed, const: only } = recordOf(schema);
    this.scrubber.add([fallback, listed, only]);
  }

  #findMarks({ text, parsed }: SourceFile): void {
    const values = new Set<unknown>(text.includes("x-telo-sensitive") ? parsed.documents : []);
    for (const value of values) {
      for (const [key, child] of childEntries(value)) {
        values.add(child);
        if (recordOf(child)["x-telo-sensitive"] !== true) continue;
        this.#marked.add(String(key));
        this.#hideWritten(child);
      }
    }
  }

  /** A parser quotes what it cannot read, such as a password that starts with `!` or `*`. */
  #hideUnparsed(file: SourceFile): void {
    const { problem, ignored = [] } = file.parsed;
    for (const { offset } of problem ? [problem, ...ignored] : ignored) {
      const { line, lineText } = file.position(offset);
      if (this.#isHidden(file, line)) this.scrubber.add(lineText.match(/(?<=[\s[{,][!*&|>@%`])[^\s,\]}]+/g));
    }
  }

  /** A line that does not parse may have lost the indent of the one before it. */
  #isHidden(file: SourceFile, line: number): boolean {
    const hidden = this.#linesOf(file);
    return hidden[line - 1] === true || (file.parsed.problem !== undefined && hidden[line - 2] === true);
  }

  /** Which lines are at or beneath a key that holds secrets. It goes by the text, since the file may not parse. */
  #linesOf(file: SourceFile): boolean[] {
    let opening = Number.POSITIVE_INFINITY;
    const isHidden = (line: string): boolean => {
      const depth = depthOf(line);
      if (depth > opening || (/^\s*(#|$)/.test(line) && Number.isFinite(opening))) return true;
      const opens = [...line.matchAll(KEY)].some(([, key = "", value = ""]) => {
        if (key === "secrets" || key === "needs") return key === "secrets" || !line.startsWith(key);
        if (key === "fields") return line.startsWith(key) && file.parsed.problem !== undefined;
        return (this.#marked.has(key) || CREDENTIAL_NAME.test(key)) && !NAMES_A_VALUE.test(value);
      });
      opening = opens ? depth : Number.POSITIVE_INFINITY;
      return opens;
    };
    const hidden = this.#hiddenLines.get(file) ?? file.text.split("\n").map(isHidden);
    this.#hiddenLines.set(file, hidden);
    return hidden;
  }
}
