import type { Outcome } from "../protocol/index.ts";
import type { CaseStep } from "../suite/index.ts";
import { partsOf, readExactJson } from "./json-text.ts";
import type { Objection } from "./objection.ts";

/** What any step of a case conceals, every step must, except where that step asks to see it. */
export function judgeConcealment(
  secrets: readonly string[],
  { send, expect }: CaseStep,
  outcome: Outcome,
): Objection[] {
  if (secrets.length === 0) return [];
  const { diagnostics, error, logs = [], spans } = outcome;
  const places = {
    diagnostics: { said: diagnostics, asked: expect.reports },
    error: { said: error, asked: expect.fails },
    logs: { said: [logs, logs.map(readExactJson)], asked: expect.logged },
    // A span rightly holds what its call was sent and gave back, unless the step is about spans.
    spans: { said: spans, asked: expect.spans ?? [send, expect.returns, expect.json, expect.recorded] },
  };
  return Object.entries(places).flatMap(([place, { said, asked }]): Objection[] => {
    const [texts, wanted] = [textsIn(said), textsIn(asked)];
    for (const secret of secrets) {
      const leak = texts.find((text) => text.includes(secret));
      const isAsked = (place === "spans" && !expect.spans) || !expect.conceals?.includes(secret);
      if (leak === undefined || (isAsked && wanted.some((text) => text.includes(secret)))) continue;
      const expected = `no sign of ${JSON.stringify(secret)}`;
      return [{ expected, actual: `in ${place}: ${leak}`, mark: `reveals it in ${place}` }];
    }
    return [];
  });
}

function textsIn(root: unknown): string[] {
  return partsOf([root]).flatMap((part) => {
    const keys = Array.isArray(part) ? [] : Object.keys(part as object);
    return [
      ...keys,
      ...Object.values(part as object)
        .filter((member) => ["string", "number"].includes(typeof member))
        .map(String),
    ];
  });
}
