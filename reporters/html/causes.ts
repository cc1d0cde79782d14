import { factsOf } from "../explain.ts";
import { type Finding, unlockText } from "../findings.ts";
import type { Unlock } from "../report.ts";
import { counted } from "../text.ts";
import { clauseLinks, definitions, factRows, link } from "./clauses.ts";
import { type Markup, markup } from "./markup.ts";

export function causeList(causes: readonly Finding[]): Markup | false {
  const boxes = causes.map(({ summary, cases, clauses, example, rerun = example.rerun }, index) => {
    const facts = definitions([
      ["Smallest", link("case", example.id)],
      ...factRows(factsOf(example)),
      ["Clauses", markup`${clauseLinks(clauses.map((id) => ({ id })))}`],
      ["Rerun", rerun && markup`<pre class="command">${rerun}</pre>`],
    ]);
    return markup`<details class="cause"${index === 0 && " open"}><summary><b>${counted(cases.length, "case")}:</b> ${summary}</summary><div class="details">${facts}</div></details>`;
  });
  return causes.length > 0 && markup`<h2 id="causes">Failures by cause</h2><div class="card">${boxes}</div>`;
}

export function unlockTable(unlocks: readonly Unlock[]): Markup | false {
  const rows = unlocks.map(
    (unlock) =>
      markup`<tr><th scope="row"><code>${unlock.capability}</code></th><td>${unlockText(unlock)}</td><td>${link("case", unlock.smallest)}</td><td><code>${unlock.docs}</code></td></tr>`,
  );
  return (
    unlocks.length > 0 &&
    markup`<h2 id="unlocks">What to build next</h2>
<div class="card scrolls"><table class="ruled"><thead><tr><th>Capability</th><th>Unlocks</th><th>Smallest case</th><th>Docs</th></tr></thead><tbody>${rows}</tbody></table></div>`
  );
}
