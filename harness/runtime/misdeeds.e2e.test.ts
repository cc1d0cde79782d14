import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test, vi } from "vitest";
import { COMMAND, runForReport, scriptRuntime, teloConform } from "../testing/command.ts";
import { folderWith } from "../testing/folder.ts";
import { caseFolder, echoCase } from "../testing/scripted.ts";

function setUp(cases, script = {}) {
  const pids = join(folderWith(), "pids");
  const runtime = scriptRuntime("scripted-runtime.mjs", JSON.stringify({ pids, ...script }));
  return { pids, args: ["--cases", caseFolder(cases), "--runtime", runtime] };
}

const around = (misdeed) => [echoCase("before"), echoCase("culprit", { env: { MISDEED: misdeed } }), echoCase("after")];
const statuses = (report) => report.cases.map(({ status }) => status);
const noted = (pids) => (existsSync(pids) ? readFileSync(pids, "utf8").trim().split("\n") : []);

async function expectNoneLeft(pids) {
  expect(noted(pids).length).toBeGreaterThan(0);
  await vi.waitFor(() => {
    // A zombie has ended; it only waits for init to collect it.
    const running = (pid) => existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    expect(noted(pids).filter(running)).toEqual([]);
  }, 5000);
}

describe.concurrent("a misdeed costs its own case an error, and leaves no process", () => {
  test.each([
    ["crash", "crash", /exited with status 3/],
    ["crash-once", "crash", /exited with status 3/],
    ["signal", "crash", /killed by SIGKILL/],
    ["hang", "timeout", /no line came within 3 s/],
    ["exit-0", "exit", /exited with status 0/],
    ["junk", "protocol", /not JSON: "Listening on port 80"/],
    ["half-line-exit", "exit", /half a line/],
    ["half-line-hang", "timeout", /half a line/],
    ["twice", "protocol", /answered twice/],
    ["twice-late", "protocol", /answered twice/],
    ["reply-then-crash", "crash", /after its reply, the process exited/],
    ["reply-then-junk", "protocol", /Done/],
    ["later-id", "protocol", /another request/],
    ["earlier-id", "protocol", /another request/],
    ["few-outcomes", "protocol", /0 outcomes for 2 steps/],
    ["empty-outcomes", "protocol", /step 2 \(invoke\) has no "value"/],
    ["deep", "protocol", /nests more than/],
    ["fault", "fault", /no room for the files/],
    ["flood-lines", "protocol", /not JSON: "y"/],
    ["flood-line", "flood", /longer than/],
    ["flood-stderr", "timeout", /no line came/],
    ["stop-reading", "timeout", /after its reply, no line came/],
    ["ignore-sigterm", "timeout", /no line came/],
    ["grandchild", "crash", /exited with status 3/],
    ["detached-grandchild", "timeout", /no line came/],
  ])("%s", async (misdeed, signature, actual) => {
    const { args, pids } = setUp(around(misdeed));
    const isWaitedOut = signature === "timeout" || misdeed === "earlier-id";
    const { status, report } = await runForReport([...args, "--timeout", isWaitedOut ? "3" : "30"]);
    expect(statuses(report)).toEqual(["pass", "error", "pass"]);
    expect(report.cases[1].failure).toMatchObject({ signature, actual: expect.stringMatching(actual) });
    expect(status).toBe(1);
    await expectNoneLeft(pids);
  });
});

test("an error carries the tail of stderr, and gates at every level", async () => {
  const { args } = setUp([echoCase("fine"), echoCase("wish", { clauses: ["own.should"], env: { MISDEED: "crash" } })]);
  const { status, report } = await runForReport(args);
  expect(report.cases[1]).toMatchObject({ status: "error", failure: { stderr: "panic: out of cheese" } });
  expect(status).toBe(1);
});

test.each(["twice-late", "reply-then-crash", "reply-then-junk"])(
  "%s is an error of the last case too",
  async (misdeed) => {
    const { report } = await runForReport(setUp(around(misdeed).slice(0, 2)).args);
    expect(statuses(report)).toEqual(["pass", "error"]);
  },
);

test("a runtime that takes the end of stdin badly costs no case its verdict", async () => {
  const { status, report } = await runForReport(setUp([echoCase("fine")], { exitStatus: 1 }).args);
  expect([status, ...statuses(report)]).toEqual([0, "pass"]);
});

test.runIf(existsSync(`/proc/${process.pid}/task/${process.pid}/children`))(
  "a runtime that waits for input before its hello is not waited for, unless another process may speak",
  async () => {
    const stuck = await teloConform(["--runtime", "cat", "--timeout", "600"]);
    expect(stuck).toMatchObject({ status: 2, stderr: expect.stringContaining("it is waiting for input") });
    const late = await teloConform(["--runtime", "sh -c '(sleep 2; echo late) & exec cat'"]);
    expect(late.stderr).toContain('not JSON: "late"');
  },
);

test("noise on stderr changes nothing", async () => {
  const { status, report } = await runForReport(setUp(around("noise")).args);
  expect([status, ...statuses(report)]).toEqual([0, "pass", "pass", "pass"]);
});

test("crashes in a row do not end the run of a runtime that can answer", async () => {
  const crashes = ["a", "b", "c", "d"].map((id) => echoCase(id, { env: { MISDEED: "crash" } }));
  const { status, report } = await runForReport(setUp([...crashes, echoCase("fine")]).args);
  expect([status, report.summary.error, report.summary.pass]).toEqual([1, 4, 1]);
});

test("a runtime that dies on every case ends the run early, and no baseline is written", async () => {
  const { args, pids } = setUp(
    Array.from({ length: 100 }, (_, index) => echoCase(`case${index}`)),
    { always: "crash" },
  );
  const baseline = join(folderWith(), "baseline.txt");
  const { status, stderr } = await teloConform([...args, "--baseline", baseline, "--update-baseline"]);
  expect(stderr).toMatch(/answers no case.*\n.*\n\| panic: out of cheese/);
  expect([status, existsSync(baseline), noted(pids).length]).toEqual([2, false, 4]);
});

test.each(["SIGINT", "SIGTERM"])("%s to the harness ends the runtime and its grandchild", async (signal) => {
  const { args, pids } = setUp(around("detached-grandchild"));
  const harness = execa(process.execPath, [COMMAND, ...args, "--timeout", "60"], { reject: false });
  await vi.waitFor(() => expect(noted(pids)).toHaveLength(2), 30_000);
  harness.kill(signal);
  expect((await harness).exitCode).toBeGreaterThan(128);
  await expectNoneLeft(pids);
});

test("no value of the user's environment reaches a report or a baseline", async () => {
  const [secret, plain] = ["s3cr3t-in-the-environment", "a-plain-value-of-mine"];
  const { args } = setUp([...around("dump-environment"), echoCase("leak")], {
    outcomes: { leak: { value: { n: secret } } },
  });
  const folder = folderWith();
  const files = ["json", "junit", "markdown", "github"].map((name) => `--reporter=${name}=${name}`);
  const options = { cwd: folder, env: { API_TOKEN: secret, NOTE: plain } };
  const { stdout } = await teloConform([...args, ...files], options);
  await teloConform([...args, "--baseline", "baseline", "--update-baseline"], options);
  const written = ["json", "junit", "markdown", "github", "baseline"].map((name) =>
    readFileSync(join(folder, name), "utf8"),
  );
  expect(written[0]).toMatch(/\$\{API_TOKEN\}/);
  for (const text of [stdout, ...written]) expect(text).not.toMatch(new RegExp(`${secret}|${plain}`));
});
