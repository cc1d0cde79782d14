// Groups failures by what they share, so that one mistake is one finding.
import { groupBy } from "./outline.ts";
import type { CaseResult, Cause, Report } from "./report.ts";

/** A symptom with no code of the runtime's may have several causes. Up to this many cases, the case file tells them apart. */
const MOST_TO_SPLIT = 25;
/** A group of more is rerun by its case files. */
const MOST_NAMED = 8;
/** A feature explains a group when it is this much more common there than among the cases that pass. */
const LEAST_CONTRAST = 0.8;

export function didRun({ failure }: CaseResult): boolean {
  return failure?.kind !== "unsupported";
}

export function smallestOf(cases: readonly CaseResult[]): CaseResult {
  // One that fails only through its control shows nothing by itself.
  const rank = ({ failure, control, size = 0 }: CaseResult): number => (control && !failure?.step ? 1e9 : 0) + size;
  return cases.reduce((best, result) => (rank(result) < rank(best) ? result : best));
}

/** The largest first. A case whose control is among `failed` goes with it. */
export function causesOf(failed: readonly CaseResult[], { passingFeatures }: Pick<Report, "passingFeatures">): Cause[] {
  const byId = new Map(failed.map((result) => [result.id, result]));
  const rootOf = (result: CaseResult): CaseResult => {
    const control = byId.get(result.control ?? "");
    return control?.failure && result.failure && !result.change?.suite ? rootOf(control) : result;
  };
  const causes = [...groupBy(failed, (result) => symptomOf(rootOf(result)))].flatMap(([symptom, group]) => {
    const isVague = /succeeds|no error| has | lacks | holds /.test(symptom) && group.length <= MOST_TO_SPLIT;
    const parts = isVague ? groupBy(group, (result) => fileOf(rootOf(result).id)) : new Map([["", group]]);
    return [...parts].map(([file, cases]): Cause => {
      const roots = cases.filter((result) => rootOf(result) === result);
      const feature = passingFeatures && featureOf(roots, passingFeatures);
      const where = feature ? `, where the manifests use ${feature}` : parts.size > 1 ? `, in ${file}` : "";
      return {
        summary: symptom + where,
        cases: cases.map(({ id }) => id),
        clauses: byFrequency(roots.flatMap(({ clauses }) => clauses)),
        smallest: smallestOf(roots).id,
        ...rerunOf(cases),
      };
    });
  });
  return causes.sort((left, right) => right.cases.length - left.cases.length);
}

function symptomOf({ failure, change }: CaseResult): string {
  const symptom = failure ? (failure.symptom ?? failure.signature.replace(/^step \d+ /, "")) : "passes now";
  return change?.suite
    ? `${change.suite} in the suite: ${symptom || "unsupported"}`
    : symptom || "now only lacks a capability";
}

function fileOf(id: string): string {
  return id.slice(0, Math.max(0, id.lastIndexOf("/")));
}

function byFrequency(items: readonly string[]): string[] {
  return [...groupBy(items, (item) => item)]
    .sort(([, left], [, right]) => right.length - left.length)
    .map(([item]) => item);
}

function featureOf(cases: readonly CaseResult[], passing: NonNullable<Report["passingFeatures"]>): string | undefined {
  const { total, using } = cases[0]?.failure?.action?.startsWith("check") ? passing.check : passing.start;
  if (cases.length < 2 || total === 0) return undefined;
  const contrasts = [
    ...groupBy(
      cases.flatMap(({ features = [] }) => features),
      (feature) => feature,
    ),
  ].map(([feature, { length }]) => {
    const passed = Object.hasOwn(using, feature) ? (using[feature] as number) : 0;
    // Most of the cases that use it must fail: a rare feature is rare among passing cases whatever the cause.
    return { feature, contrast: length >= passed ? length / cases.length - passed / total : 0 };
  });
  const [best] = contrasts.sort((left, right) => right.contrast - left.contrast);
  return best && best.contrast >= LEAST_CONTRAST ? best.feature : undefined;
}

function rerunOf(cases: readonly CaseResult[]): Pick<Cause, "rerun"> {
  const { rerun = "" } = cases.find((result) => result.rerun) ?? {};
  const command = rerun.slice(0, Math.max(0, rerun.lastIndexOf(" --filter ")));
  if (command === "") return {};
  const ids = cases.map(({ id }) => id);
  // An id with a sign in it would be read as a glob, unless it stands alone.
  if (!ids.every((id) => /^[\w./-]+$/.test(id)))
    return { rerun: [command, ...ids.map((id) => `--filter '${id.replaceAll("'", "'\\''")}'`)].join(" ") };
  const glob = braced(ids.length > MOST_NAMED ? [...new Set(ids.map((id) => fileOf(id) || id))] : ids);
  return { rerun: `${command} --filter ${glob.includes("{") ? `'${glob}'` : glob}` };
}

/** One glob for these paths, with each folder written once. */
function braced(paths: readonly string[]): string {
  const branches = [...groupBy(paths, (path) => path.split("/")[0])].map(([head = "", group]) =>
    group.includes(head) ? head : `${head}/${braced(group.map((path) => path.slice(head.length + 1)))}`,
  );
  return branches.length > 1 ? `{${branches}}` : `${branches}`;
}
