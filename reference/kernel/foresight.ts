import { openFieldsAreMeant } from "../base/rules/index.ts";
import {
  Checker,
  type Diagnostic,
  diagnosticOf,
  distinctDiagnostics,
  Judge,
  limitPassed,
  RULES,
} from "../checker/index.ts";
import { callsStayShallow } from "../functions/rules/index.ts";
import { type Files, Kind, type Module, needsUncached, type Resource } from "../manifest/index.ts";
import { type Finding, staticCodeOf } from "../rule.ts";
import { codeOf, listOf, messageOf, parsePointer, textOf, toPointer, valueAt } from "../values/index.ts";
import { instanceExcess } from "./loading/admission.ts";
import { type Obstacle, rehearse } from "./rehearse.ts";
import { Guards, isWaiting, type Rehearsal } from "./state/index.ts";

/** For a refusal that has no code of its own. */
const REFUSED = "START_REFUSED";
/** These fail a compile-time expression whatever it reads. */
const FAILS_ANY_VALUE = /^(CEL_(SYNTAX|TYPE|UNKNOWN)|SCHEMA_VIOLATION|FUNCTION_(ARITY|ARGUMENT|LIMIT))/;
/** These fail a resource whatever its kind. */
const FAILS_ANY_KIND = /^(UNRESOLVED_REFERENCE|TEMPLATE_REF_UNKNOWN|INCLUDE_|FUNCTION_(UNRESOLVED|NOT_))/;
const DEFAULTED = ["variables", "secrets", "ports"];

function isError({ severity }: Diagnostic): boolean {
  return severity === "error";
}

/**
 * What the `check` command says of a program: all that the checker reports, and then whatever else would stop its start.
 * The kernel decides the latter by a rehearsal, and where a rule knows the fault, the rule words it.
 */
export class Foresight {
  readonly #checker = new Checker();
  readonly #guards = new Guards(RULES);
  readonly #judge = new Judge(RULES);
  readonly #unmodelled = new Judge(RULES, ({ code, twin }) => code === "NOT_CHECKED" && twin !== undefined);
  /** The rules that no spec asks of a checker. */
  readonly #further = new Judge([callsStayShallow, openFieldsAreMeant]);

  async check(entry: Module, files: Files): Promise<Diagnostic[]> {
    const stages = [
      () => this.#checker.check(entry),
      () => this.#further.module(entry).map((finding) => diagnosticOf(finding)),
      () => this.#atLoad(entry),
      () => this.#atCreation(entry, files),
    ];
    const diagnostics: Diagnostic[][] = [];
    // After an error, a later stage would only say it again in other words.
    try {
      for (const stage of stages) if (!diagnostics.at(-1)?.some(isError)) diagnostics.push(await stage());
    } catch (thrown) {
      diagnostics.push([limitPassed(thrown, entry)]);
    }
    return distinctDiagnostics(diagnostics.flat());
  }

  #atLoad(entry: Module): Diagnostic[] {
    const message = instanceExcess(entry);
    if (message) return [{ place: entry.header.at("imports"), code: REFUSED, severity: "error", message, clauses: [] }];
    const refused = this.#guards.findingsAtLoad(entry).filter(({ severity }) => severity !== "warning");
    return refused.map((finding) => diagnosticOf(finding));
  }

  /** What fails only with the defaults is a warning, since the environment may set other values. */
  async #atCreation(entry: Module, files: Files): Promise<Diagnostic[]> {
    const usual = await this.#rehearsed(entry, files, entry.isApplication ? DEFAULTED : []);
    if (!usual.some(isError) || !DEFAULTED.some((block) => entry.document[block])) return usual;
    const certain = await this.#rehearsed(entry, files, []);
    if (certain.some(isError)) return certain;
    return usual.map((one) =>
      isError(one) ? { ...one, severity: "warning", message: `with the default inputs, ${one.message}` } : one,
    );
  }

  async #rehearsed(entry: Module, files: Files, defaulted: readonly string[]): Promise<Diagnostic[]> {
    const { rehearsal, obstacles } = await rehearse(entry, files, this.#guards, defaulted);
    const told = obstacles.filter(
      ({ subjects: [first] }) => first instanceof Kind || !needsUncached(first as Resource),
    );
    // What only waits is a consequence, unless nothing else went wrong: then it waits for itself.
    const causes = told.filter(({ error }) => !isWaiting(error));
    const isLoop = causes.length === 0 && rehearsal.skipped.size === 0;
    return [
      ...(isLoop ? told.slice(0, 1) : causes).flatMap((obstacle) => this.#worded(obstacle, rehearsal)),
      ...this.#passedOver(rehearsal),
      ...rehearsal.unbuilt.map(
        (one): Diagnostic => ({ ...one, code: "CONTROLLER_NOT_FOUND", severity: "warning", clauses: [] }),
      ),
    ];
  }

  #errorsOf(subject: Resource | Kind): Diagnostic[] {
    const findingsBy = (judge: Judge): readonly Finding[] =>
      subject instanceof Kind ? judge.kind(subject) : judge.resource(subject);
    return [this.#judge, this.#further]
      .flatMap(findingsBy)
      .map((finding) => diagnosticOf(finding))
      .filter(isError);
  }

  /** What is certain to fail among the things that a rehearsal could not try. */
  #passedOver({ undecided, skipped }: Rehearsal): Diagnostic[] {
    const paths = new Map<Resource, Set<string>>();
    for (const { resource, path } of undecided)
      paths.set(resource, (paths.get(resource) ?? new Set()).add(toPointer(resource.at(...path).path)));
    return [
      ...[...paths].flatMap(([resource, open]) =>
        this.#errorsOf(resource).filter(
          ({ code, place }) => FAILS_ANY_VALUE.test(code) && open.has(toPointer(place.path)),
        ),
      ),
      // What the reference cannot run stops its start, though it is no mistake.
      ...[...skipped].flatMap((resource) =>
        this.#unmodelled.resource(resource).map((finding) => diagnosticOf(finding)),
      ),
      ...[...skipped].flatMap((resource) => this.#errorsOf(resource).filter(({ code }) => FAILS_ANY_KIND.test(code))),
    ];
  }

  #worded({ error, subjects }: Obstacle, { failing }: Rehearsal): Diagnostic[] {
    const code = isWaiting(error) ? "DEPENDENCY_CYCLE" : staticCodeOf(codeOf(error) ?? REFUSED);
    const [failed, ...holders] = subjects as [Resource | Kind, ...Resource[]];
    const kinds = failed instanceof Kind ? [] : (failed.kind?.chain ?? []);
    const parts = kinds.flatMap(({ body }) => [body.base, body.dispatch]).filter((part) => part !== undefined);
    const own = [failed, ...parts].flatMap((subject) => this.#errorsOf(subject));
    const same = [...own, ...[...kinds, ...holders].flatMap((subject) => this.#errorsOf(subject))].filter(
      (one) => one.code === code,
    );
    if (same.length > 0 || own.length > 0) return same.length > 0 ? same : own;

    // A template's entry that reads `self` fails for what its consumer wrote.
    const readsSelf = (one: Resource | Kind): boolean =>
      !(one instanceof Kind) &&
      one.layout.expressions.some(({ expression }) => expression.reads.some(([root]) => root === "self"));
    const blamed = subjects.find((one) => !readsSelf(one) && !one.module.isCached) ?? failed;
    const [issue] = blamed === failed ? listOf(valueAt((error as { data?: unknown }).data, ["issues"])) : [];
    const path = failing.get(blamed)?.path ?? parsePointer(textOf(valueAt(issue, ["pointer"])) ?? "") ?? [];
    return [{ place: blamed.at(...path), code, severity: "error", message: messageOf(error), clauses: [] }];
  }
}
