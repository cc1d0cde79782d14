import type { Adapter } from "../../harness/protocol/index.ts";
import { inProcess, Misdeed, questionOf } from "../../harness/runtime/index.ts";
import { type Case, withUnanalysed } from "../../harness/suite/index.ts";
import { judge } from "../../harness/verdict/index.ts";

const TIMEOUT_SECONDS = 10;

/** Whether a case passes, by default judged as strictly as the reference is. Its control is a case of its own. */
export async function passes(adapter: Adapter, subject: Case, strict = true): Promise<boolean> {
  try {
    const runtime = inProcess(adapter, { timeout: TIMEOUT_SECONDS });
    const steps = withUnanalysed(subject.steps);
    const answer = await runtime.ask(questionOf(subject, steps), () => {});
    return judge({ ...subject, steps }, answer, strict).length === 0;
  } catch (error) {
    if (error instanceof Misdeed) return false;
    throw error;
  }
}
