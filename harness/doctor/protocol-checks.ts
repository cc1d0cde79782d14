import { posix, win32 } from "node:path";
import {
  type Answer,
  capabilitiesOf,
  EVERY_CAPABILITY,
  type Files,
  isCapability,
  START_CORE,
  type Step,
} from "../protocol/index.ts";
import { Misdeed, type Runtime } from "../runtime/index.ts";
import { suggestion } from "../suggestion.ts";
import { misdeedLines } from "./attempt.ts";
import type { Finding } from "./finding.ts";

const EXIT_SECONDS = 5;
const LONG_LINE = "é\u2028😀 ".repeat(100_000);

/** A runtime in this process has no exit to watch. */
export interface Patient extends Runtime {
  close(seconds?: number): Promise<void>;
  readonly exitedOnClose?: boolean;
}

/** Checks of the adapter's plumbing, which no kernel takes part in. This closes the runtime. */
export async function checkProtocol(runtime: Patient): Promise<Finding[]> {
  const findings: Finding[] = [];
  const note = (title: string, faults: string[]): Finding => {
    const state = faults.length > 0 ? "fault" : "ok";
    const finding: Finding = { layer: "protocol", topic: title, title, state, or: [], details: faults };
    findings.push(finding);
    return finding;
  };
  const ask = async (
    title: string,
    files: Files,
    steps: Step[],
    faultOf: (answer: Answer) => string | false = () => false,
  ): Promise<void> => {
    const finding = note(title, []);
    const blame = (misdeed: Misdeed): void => {
      Object.assign(finding, { state: "fault", details: misdeedLines(misdeed) });
    };
    try {
      const fault = faultOf(await runtime.ask(() => ({ files, env: {}, cwd: ".", steps }), blame));
      if (fault) Object.assign(finding, { state: "fault", details: [fault] });
    } catch (error) {
      if (!(error instanceof Misdeed)) throw error;
      blame(error);
    }
  };

  const { capabilities } = runtime.hello;
  note(
    "Its hello declares only capabilities that exist",
    capabilities
      .filter((name) => !isCapability(name) && name !== START_CORE)
      .map((name) => `unknown: "${name}"${suggestion(name, [...EVERY_CAPABILITY, START_CORE])}`),
  );
  await ask("It answers a request with one line, and flushes it", {}, []);
  await ask(
    "It stays up, and gives an absolute folder",
    { "a/b.txt": "text", "c.bin": { base64: "AP8=" } },
    [],
    ({ folder }) => {
      return !posix.isAbsolute(folder) && !win32.isAbsolute(folder) && `the folder is ${JSON.stringify(folder)}`;
    },
  );
  await ask("It reads a line of a megabyte, with U+2028 in it", { "long.txt": LONG_LINE }, []);
  if (capabilitiesOf(capabilities).has("start")) {
    await ask(
      "It skips a step that needs an application when none is running",
      {},
      [{ op: "invoke", name: "absent", inputs: {} }, { op: "stop" }],
      ({ outcomes }) => {
        return !outcomes.every(({ skipped }) => skipped) && `the outcomes are ${JSON.stringify(outcomes)}`;
      },
    );
  }
  await runtime.close(EXIT_SECONDS);
  if (runtime.exitedOnClose !== undefined && findings.at(-1)?.state === "ok")
    note("It exits when stdin closes", runtime.exitedOnClose ? [] : ["it was still running, and was killed"]);
  return findings;
}
