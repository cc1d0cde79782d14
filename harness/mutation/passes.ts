import type { Adapter } from "../protocol/index.ts";
import { inProcess, Misdeed, questionOf } from "../runtime/index.ts";
import { type Case, withUnanalysed } from "../suite/index.ts";
import { judge } from "../verdict/index.ts";

const TIMEOUT_SECONDS = 10;

/** Whether a case passes, judged as strictly as the harness judges the reference. Its control is a case of its own. */
export async function passes(adapter: Adapter, subject: Case): Promise<boolean> {
  try {
    const runtime = inProcess(adapter, { timeout: TIMEOUT_SECONDS });
    const steps = withUnanalysed(subject.steps);
    const answer = await runtime.ask(questionOf(subject, steps), () => {});
    return judge({ ...subject, steps }, answer, true).length === 0;
  } catch (error) {
    if (error instanceof Misdeed) return false;
    throw error;
  }
}
