import { declarationsOf, type Kind, type Module, type Resource } from "../manifest/index.ts";
import type { Finding, Rule, Violation } from "../rule.ts";
import { textViolations } from "../texts/index.ts";
import { factsOf, memoizeWeakly, nameOverflow, PastLimit } from "../values/index.ts";

type Subject = Module | Kind | Resource;

const NONE: readonly Finding[] = [];

function violationsBy(rule: Rule, subject: Subject): Iterable<Violation> {
  if (rule.of === "texts") return textViolations(subject as Resource, rule.check);
  return rule.check(subject as Module & Kind & Resource);
}

/** Applies those of some rules that `applies` picks. All rules reach their subjects through here. */
export class Judge {
  readonly #rules: readonly Rule[];
  /** For each sort of subject, the positions of the rules that judge it. */
  readonly #about: Record<Exclude<Rule["of"], "texts">, number[]> = {
    entry: [],
    module: [],
    kind: [],
    resource: [],
    need: [],
  };

  constructor(rules: readonly Rule[], applies: (rule: Rule) => boolean = () => true) {
    this.#rules = rules;
    for (const [position, rule] of rules.entries()) {
      if (!applies(rule)) continue;
      this.#about[rule.of === "texts" ? "resource" : rule.of].push(position);
      if (rule.of === "resource") this.#about.need.push(position);
    }
  }

  /** What only the module that a program starts from can show. */
  entry(module: Module): readonly Finding[] {
    return this.#apply(this.#about.entry, module);
  }

  /** A module, with every kind and declaration in it. */
  readonly module: (module: Module) => readonly Finding[] = memoizeWeakly((module) => {
    const findings = this.#apply(this.#about.module, module);
    for (const kind of module.declaredKinds) this.kind(kind, findings);
    for (const resource of declarationsOf(module)) if (!resource.isBlank) this.resource(resource, findings);
    return findings;
  });

  kind(kind: Kind, findings?: Finding[]): readonly Finding[] {
    return this.#apply(this.#about.kind, kind, findings);
  }

  resource(resource: Resource, findings?: Finding[]): readonly Finding[] {
    return this.#apply(resource.home === "need" ? this.#about.need : this.#about.resource, resource, findings);
  }

  /** A subject keeps what a list of rules has found in it, so the checker and the kernel judge it once between them. */
  #apply(positions: readonly number[], subject: Subject, findings: Finding[] = []): Finding[] {
    const facts = factsOf(subject);
    if (!facts.has(this.#rules)) facts.set(this.#rules, new Array(this.#rules.length));
    const known = facts.get(this.#rules) as (readonly Finding[] | undefined)[];
    for (const position of positions) {
      known[position] ??= findingsBy(this.#rules[position] as Rule, subject);
      if (known[position] !== NONE) for (const finding of known[position]) findings.push(finding);
    }
    return findings;
  }
}

function findingsBy(rule: Rule, subject: Subject): readonly Finding[] {
  let findings: Finding[] | undefined;
  try {
    for (const violation of violationsBy(rule, subject)) {
      findings ??= [];
      findings.push({ ...violation, rule });
    }
  } catch (thrown) {
    const error = nameOverflow(thrown);
    throw error instanceof PastLimit ? Object.assign(error, { place: subject.place }) : error;
  }
  return findings ?? NONE;
}
