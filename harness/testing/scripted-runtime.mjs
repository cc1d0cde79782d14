// A runtime for testing the harness. It echoes each call's inputs, and commits the misdeed that a request's env names.
// Its argument is JSON: { capabilities, name, always (a misdeed), outcomes (by resource name), pids (a file to note them in),
// exitStatus (once stdin closes) }.
import { spawn } from "node:child_process";
import { appendFileSync, closeSync, existsSync, readSync, writeFileSync, writeSync } from "node:fs";

const {
  capabilities = ["check", "start"],
  name = "scripted",
  always,
  outcomes = {},
  pids,
  exitStatus = 0,
} = JSON.parse(process.argv[2] ?? "{}");
const note = (pid) => pids && appendFileSync(pids, `${pid}\n`);
const sleep = (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
const hang = () => sleep(60_000);
const say = (message) => writeSync(1, `${JSON.stringify(message)}\n`);

function flood(descriptor, text, times = Number.POSITIVE_INFINITY) {
  for (let count = 0; count < times; count++) writeSync(descriptor, text.repeat(4096));
}

function leaveGrandchild(detached) {
  note(spawn("sleep", ["60"], { stdio: "inherit", detached }).pid);
}

const MISDEEDS = {
  crash() {
    writeSync(2, "panic: out of cheese\n");
    process.exit(3);
  },
  "crash-once"(reply) {
    if (existsSync(`${pids}.crashed`)) return say(reply);
    writeFileSync(`${pids}.crashed`, "");
    process.exit(3);
  },
  "dump-environment"() {
    writeSync(2, JSON.stringify(process.env));
    process.exit(3);
  },
  traceback() {
    writeSync(2, `File "${process.env.OLDPWD}/kernel.py"\n${process.argv.join(" ")}\n${process.env.API_TOKEN}\n`);
    process.exit(3);
  },
  "crash-on-check"(reply, steps) {
    if (steps.some(({ op }) => op === "check")) process.exit(3);
    say(reply);
  },
  "hang-on-call": (reply, steps) => (steps.some(({ op }) => op === "invoke") ? hang() : say(reply)),
  signal: () => process.kill(process.pid, "SIGKILL"),
  hang,
  "exit-0": () => process.exit(0),
  junk: () => writeSync(1, "Listening on port 80\n"),
  "half-line-exit"(reply) {
    writeSync(1, JSON.stringify(reply).slice(0, 12));
    process.exit(0);
  },
  "half-line-hang"(reply) {
    writeSync(1, JSON.stringify(reply).slice(0, 12));
    hang();
  },
  twice: (reply) => writeSync(1, `${JSON.stringify(reply)}\n`.repeat(2)),
  "twice-late"(reply) {
    say(reply);
    sleep(100);
    say({ ...reply, folder: "/again" });
  },
  "reply-then-crash"(reply) {
    say(reply);
    process.exit(3);
  },
  "reply-then-junk"(reply) {
    say(reply);
    sleep(100);
    writeSync(1, "Done.\n");
  },
  "later-id": (reply) => say({ ...reply, id: reply.id + 7 }),
  "earlier-id": (reply) => say({ ...reply, id: reply.id - 1 }),
  "few-outcomes": (reply) => say({ ...reply, outcomes: [] }),
  "empty-outcomes": (reply) => say({ ...reply, outcomes: reply.outcomes.map(() => ({})) }),
  deep: (reply) => writeSync(1, `{"id":${reply.id},"outcomes":${"[".repeat(50_000)}${"]".repeat(50_000)}}\n`),
  fault: ({ id }) => say({ id, fault: "no room for the files" }),
  "flood-lines": () => flood(1, "y\n"),
  "flood-line": () => flood(1, "xxxxxxxxxxxxxxxx"),
  "flood-stderr": () => flood(2, "noise\n"),
  noise(reply) {
    flood(2, "error: noise\n", 20);
    say(reply);
  },
  "stop-reading"(reply) {
    say(reply);
    closeSync(0);
    hang();
  },
  "ignore-sigterm"() {
    process.on("SIGTERM", () => {});
    hang();
  },
  grandchild() {
    leaveGrandchild(false);
    process.exit(3);
  },
  "detached-grandchild"() {
    leaveGrandchild(true);
    hang();
  },
};

function outcomeOf(step) {
  if (step.op === "check") return { diagnostics: [] };
  return step.op === "invoke" ? (outcomes[step.name] ?? { value: step.inputs }) : {};
}

note(process.pid);
say({ protocol: 1, name, version: "1.0.0", capabilities, probeUrl: "pkg:scripted#{probe}" });
// Blocking reads and writes, so that each misdeed happens exactly as written.
const chunk = Buffer.alloc(1 << 16);
let unread = "";
for (let size = readSync(0, chunk); size > 0; size = readSync(0, chunk)) {
  const lines = (unread + chunk.toString("latin1", 0, size)).split("\n");
  unread = lines.pop();
  for (const line of lines) {
    const { id, env, steps } = JSON.parse(Buffer.from(line, "latin1").toString());
    (MISDEEDS[always ?? env.MISDEED] ?? say)({ id, folder: "/scripted", outcomes: steps.map(outcomeOf) }, steps);
  }
}
process.exit(exitStatus);
