// What the gate holds a runtime to, tried with proxies around the reference.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMAND, runForReport, scriptRuntime, teloConform } from "../testing/command.ts";
import { folderWith } from "../testing/folder.ts";
import { caseFolder, echoCase } from "../testing/scripted.ts";

const through = (ways, ...filters) => [
  ...["--runtime", scriptRuntime("proxy.mjs", ways, process.execPath, COMMAND, "serve")],
  ...filters.flatMap((filter) => ["--filter", filter]),
];
const scripted = (script, cases) => [
  ...["--runtime", scriptRuntime("scripted-runtime.mjs", JSON.stringify(script))],
  ...(cases ? ["--cases", caseFolder(cases)] : []),
];
const FORWARD = "needs/supply-whole/optional-to-required";

/** The exit statuses of the same run as the baseline's, and of another. */
async function statuses(before, after) {
  const baseline = ["--baseline", join(folderWith(), "baseline.txt")];
  await teloConform([...before, ...baseline, "--update-baseline"]);
  return Promise.all([before, after].map(async (args) => (await teloConform([...args, ...baseline])).status));
}

describe.concurrent("a known failure hides nothing else of its case", () => {
  test("a checker that misses a mistake leaves the kernel held to it", async () => {
    expect(await statuses(through("blind-checker", FORWARD), through("blind-checker,lax-start", FORWARD))).toEqual([
      0, 1,
    ]);
  });

  test("so does having no checker", async () => {
    expect(await statuses(through("no-checker", FORWARD), through("no-checker,lax-start", FORWARD))).toEqual([0, 1]);
  });

  test("so does a checker that crashes, or a control that fails", async () => {
    const steps = [{ check: "telo.yaml" }, ...echoCase("a").steps];
    const cases = [
      "--cases",
      caseFolder([echoCase("first"), echoCase("a", { steps, control: "first", env: { MISDEED: "crash-on-check" } })]),
    ];
    const first = { value: null };
    const [before, after] = [{ first }, { first, a: { value: null } }].map((outcomes) => [
      ...scripted({ outcomes }),
      ...cases,
    ]);
    expect(await statuses(before, after)).toEqual([0, 1]);
  });
});

describe.concurrent("the gate is red", () => {
  test("when a reading that passed no longer does, but only with a baseline", async () => {
    const reading = "contract/run-sites/required-by-kind-code";
    const [sound, broken] = ["none", "blind-checker"].map((way) => through(way, reading, "contract/retry"));
    expect(await statuses(sound, broken)).toEqual([0, 1]);
    expect(await statuses(broken, sound)).toEqual([0, 1]);
    expect((await teloConform(broken)).status).toBe(0);
  });

  test("when a secret is logged at the start", async () => {
    const { status, report } = await runForReport(through("logs-secrets", "needs/redaction/from-the-environment"));
    expect([status, report.cases[0].failure.signature]).toEqual([1, "step 1 reveals it in logs"]);
  });

  test.each(["every-diagnostic", "every-cause"])("when a refusal names every code (%s)", async (way) => {
    const { status, report } = await runForReport(through(way, FORWARD));
    expect([status, report.cases.at(-1).failure.signature]).toEqual([
      1,
      expect.stringContaining("MESSAGE_SYNTAX_INVALID"),
    ]);
  });

  test.each([
    ["every case is exempt", [...scripted({ capabilities: ["start"] }), "--filter", "functions/cycles"]],
    ["its one reading is answered otherwise", through("null-results", "contract/base/steps/value-step")],
    ["only a control passed", through("blind-checker", "contract/run-sites/required-by-kind-code")],
  ])("when %s", async (_, args) => {
    const { status, stdout } = await teloConform(args);
    expect([status, stdout]).toEqual([1, expect.stringContaining("FAILED: nothing shows that")]);
  });

  test("when state leaks between cases, and says so of those alone", async () => {
    const { status, report } = await runForReport(
      through("remembers,blind-checker", "contract/run-sites", "contract/defaults"),
    );
    const leaks = report.cases.filter(({ passesAlone }) => passesAlone).map(({ id }) => id);
    expect([status, leaks.length > 0, leaks.filter((id) => id.includes("required-by"))]).toEqual([1, true, []]);
    const { stdout } = await teloConform(through("remembers", "contract/found-keywords", "contract/found-proto"));
    expect(stdout).toContain("passes alone, and fails after other cases");
  });
});

test.concurrent("a runtime that hangs on every call is given up on after ten, with a word meanwhile", async () => {
  const checking = (id) => echoCase(id, { steps: [{ check: "telo.yaml" }] });
  const cases = Array.from({ length: 14 }, (_, index) => [echoCase(`call${index}`), checking(`check${index}`)]).flat();
  const { status, stderr } = await teloConform([...scripted({ always: "hang-on-call" }, cases), "--timeout", "0.8"]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/\d+\/28 cases after \d+ s[\s\S]*10 cases timed out.*own\/call9/);
});

test.concurrent("secrets reach no report, and paths stay readable", async () => {
  const env = { DATABASE_URL: "postgres://app:dbs3cret@db/orders", OLDPWD: "/home/someone/kernel" };
  const [, runtime, ...cases] = scripted({}, [echoCase("a"), echoCase("b", { env: { MISDEED: "traceback" } })]);
  const command = `API_TOKEN=tok3nvalue ${runtime} --db ${env.DATABASE_URL}`;
  const { stdout, report } = await runForReport(["--runtime", command, ...cases], { env });
  expect(stdout).not.toMatch(/dbs3cret|tok3nvalue/);
  expect(report.cases[1].failure.stderr).toContain('File "/home/someone/kernel/kernel.py"');
  expect(report.cases[1].rerun).toMatch(/"\$API_TOKEN".*"\$DATABASE_URL"/);
});
