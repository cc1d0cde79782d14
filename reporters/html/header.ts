import { conclusion, notes, updateAdvice } from "../findings.ts";
import { gates, isBroken, type Report, STATUSES, type Status } from "../report.ts";
import { counted } from "../text.ts";
import { command } from "./controls.ts";
import { filtered, type Markup, markup } from "./markup.ts";
import { bar, verdict } from "./verdicts.ts";

const MEANINGS: Record<Status, string> = {
  pass: "Every step was as the spec says",
  fail: "A must case, answered wrongly",
  error: "A crash, a timeout or a broken reply",
  unsupported: "A must case that needs a capability which was not declared",
  known: "Not passing, as the baseline says",
  exempt: "The spec does not bind this runtime",
  advisory: "A should or a reading that did not pass",
};
const GATING: readonly Status[] = ["fail", "error", "unsupported"];

export function header(report: Report, clauses: number): Markup {
  const { ok, cases, problems, runtime, suite, baseline } = report;
  const departures = cases.filter(({ change }) => change).length;
  const cards = [
    ...[...problems, ...notes(report)].map((note) => markup`<p>${note}</p>`),
    departures > 0 &&
      markup`<p><a href="${filtered("cases", { baseline: "departs" })}">${counted(departures, "case")}</a> ${departures > 1 ? "depart" : "departs"} from <code>${baseline?.file}</code>, which fails the gate whatever the verdict.</p>`,
    baseline &&
      updateAdvice(report) &&
      markup`<p>To accept these changes, update the baseline:</p>${command(baseline.update)}`,
  ].filter(Boolean);
  return markup`<header>
<h1 class="${ok ? "pass" : "fail"}">${conclusion(report)}</h1>
<details class="muted"><summary>${counted(cases.length, "case")} under ${counted(clauses, "clause")}, from suite <code>${suite.digest}</code>. Capabilities declared: ${runtime.capabilities.length}</summary><code>${runtime.capabilities.join(", ")}</code></details>
${bar(cases)}
<ul class="tiles">${STATUSES.map((status) => tile(report, status))}</ul>
${cards.length > 0 && markup`<div class="card">${cards}</div>`}
</header>`;
}

function tile({ cases }: Report, status: Status): Markup {
  const own = cases.filter((result) => result.status === status);
  const count = verdict(status, `${own.length} ${status}`);
  const broken = own.filter(isBroken).length;
  const isMixed = own.length > 0 && (status === "known" || status === "advisory");
  const split =
    isMixed && `: ${broken} ${status === "known" ? "failing" : "answered otherwise"}, ${own.length - broken} not run`;
  const gating = own.filter(gates).length;
  const gate = GATING.includes(status)
    ? "Fails the gate"
    : gating > 0 && `${gating} of them ${gating > 1 ? "fail" : "fails"} the gate`;
  return markup`<li class="${status}${own.length === 0 && " none"}">${own.length > 0 ? markup`<a href="${filtered("cases", { verdict: status })}">${count}</a>` : count}<small>${gate ? markup`<b>${gate}.</b>` : "Does not gate."} ${MEANINGS[status]}${split}</small></li>`;
}
