import { basename } from "node:path";
import { Judge } from "../../checker/index.ts";
import { type Kind, type Module, modulesOf, type Resource } from "../../manifest/index.ts";
import type { Configuration } from "../../meaning/index.ts";
import type { Finding, Rule, TextFault, Violation } from "../../rule.ts";
import { formatPath, TeloError } from "../../values/index.ts";

/** A violation as an error, under the given code. */
export function refusalAt(code: string, { place, message }: Violation): TeloError {
  const { line } = place.file.position(place.file.span(place).start);
  const path = place.path.length > 0 ? `, at ${formatPath(place.path)}` : "";
  return new TeloError(code, `${message} (${basename(place.file.path)}:${line}${path})`);
}

function twinOf({ twin }: Rule, code: string): string {
  return typeof twin === "function" ? twin(code) : (twin as string);
}

function asTwins(findings: readonly Finding[]): TeloError[] {
  return findings.flatMap((finding) => {
    if (finding.severity === "warning") return [];
    const code = finding.code ?? finding.rule.code;
    const twin = twinOf(finding.rule, code);
    // A twin that stands for several static codes says which.
    const message = twin.endsWith(`_${code}`) ? finding.message : `${code}: ${finding.message}`;
    return refusalAt(twin, { ...finding, message });
  });
}

function isAtLoad({ of, raised }: Rule): boolean {
  return raised === "at-load" || of === "entry" || of === "module" || of === "need";
}

/** The rules that have a twin, by the moment at which the kernel applies them. Every twin is made here. */
export class Guards {
  readonly #early: Judge;
  readonly #late: Judge;
  readonly #withHolder: Judge;
  readonly #ofTexts: readonly (Rule & { of: "texts" })[];

  constructor(rules: readonly Rule[]) {
    const guards = (applies: (rule: Rule) => boolean): Judge =>
      new Judge(rules, (rule) => rule.twin !== undefined && applies(rule));
    this.#early = guards(isAtLoad);
    this.#late = guards((rule) => !isAtLoad(rule) && rule.of !== "texts");
    this.#withHolder = guards(({ raised }) => raised === "with-holder");
    this.#ofTexts = rules.filter((rule) => rule.of === "texts").filter(({ twin }) => twin !== undefined);
  }

  atLoad(entry: Module): TeloError[] {
    return asTwins(this.findingsAtLoad(entry));
  }

  /** A need or a resource input is never created from what it writes, so every rule judges it now. */
  findingsAtLoad(entry: Module): Finding[] {
    const modules = [...modulesOf(entry).keys()];
    const supplied = modules.flatMap(({ block }) => block.declared.filter(({ isSupplied }) => isSupplied));
    return [
      ...modules.flatMap(this.#early.module),
      ...supplied.flatMap((resource) => this.#late.resource(resource)),
      ...this.#early.entry(entry),
    ];
  }

  atRegistration(kind: Kind): TeloError[] {
    return asTwins(this.#late.kind(kind));
  }

  atCreation(resource: Resource): TeloError[] {
    return asTwins(this.#late.resource(resource));
  }

  withHolder(scoped: Resource): TeloError[] {
    return asTwins(this.#withHolder.resource(scoped));
  }

  /** The faults of texts that have been evaluated, each under its twin. */
  readonly onTexts = (configuration: Configuration): TextFault[] =>
    this.#ofTexts.flatMap((rule) => rule.check(configuration).map((one) => ({ ...one, code: twinOf(rule, one.code) })));
}
