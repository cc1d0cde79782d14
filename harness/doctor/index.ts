import { declaresNothing } from "../verdict/index.ts";
import { type Check, loadChecks } from "./checks.ts";
import { examine } from "./examination.ts";
import { isFault } from "./finding.ts";
import { checkProtocol, type Patient } from "./protocol-checks.ts";
import { report } from "./report.ts";

let checks: Check[] | undefined;

/** Tells the faults of a runtime's adapter, probes and base language from those that the suite is about. */
export async function diagnose(open: () => Promise<Patient>): Promise<{ healthy: boolean; text: string }> {
  const runtime = await open();
  const { hello } = runtime;
  const findings = await checkProtocol(runtime);
  if (!findings.some(isFault) && !declaresNothing(hello.capabilities)) {
    checks ??= loadChecks();
    findings.push(...(await examine(await open(), checks)));
  }
  return { healthy: !findings.some(isFault), text: report(hello, findings) };
}
