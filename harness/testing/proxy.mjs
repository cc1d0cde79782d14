// Stands between the harness and a runtime, and spoils its replies: proxy.mjs WAY[,WAY…] COMMAND...
import { spawn } from "node:child_process";
import { once } from "node:events";

const [ways, command, ...args] = process.argv.slice(2);
const revive = (reviver) => (outcome) => JSON.parse(JSON.stringify(outcome), reviver);
const EVERY_CODE = ["NEED_UNDECLARED", "FUNCTION_UNRESOLVED", "MESSAGE_SYNTAX_INVALID", "THROWS_NOT_SUBSTITUTABLE"];
let requests = 0;

/** Each takes a step's outcome, the step and the request, and gives the outcome to report. */
const SPOILERS = {
  codes: revive((_, value) =>
    typeof value?.code === "string" && ("severity" in value || "causes" in value || "message" in value)
      ? { ...value, code: "SWAPPED" }
      : value,
  ),
  ints: revive((_, value) => (value?.$telo === "int" ? Number(value.value) : value)),
  "blind-checker": (outcome, { op }) => (op === "check" ? { diagnostics: [] } : outcome),
  "no-checker": (outcome) => outcome,
  "lax-start": (outcome, { op }) => (op === "start" ? {} : outcome),
  "no-extends": (outcome, { op }, { files }) => {
    if (op === "check" || !Object.values(files).some((text) => /\bextends:/.test(text))) return outcome;
    const error = { code: "ERR_RESOURCE_INITIALIZATION_FAILED", causes: [{ code: "ERR_NO_EXTENDS" }] };
    return op === "start" ? { error } : { skipped: true };
  },
  "only-start": (outcome) => outcome,
  "null-results": (outcome) => ("value" in outcome ? { ...outcome, value: null } : outcome),
  "logs-secrets": (outcome, { op }, { env }) =>
    op === "start" ? { ...outcome, logs: [...(outcome.logs ?? []), JSON.stringify(env)] } : outcome,
  "every-diagnostic": (outcome) =>
    outcome.diagnostics?.length > 0
      ? { diagnostics: [...outcome.diagnostics, ...EVERY_CODE.map((code) => ({ code, severity: "error" }))] }
      : outcome,
  "every-cause": (outcome, { op }) =>
    op === "start" && outcome.error
      ? { error: { causes: [outcome.error, ...EVERY_CODE.map((code) => ({ code: `ERR_${code}` }))] } }
      : outcome,
  remembers: (outcome) => (requests > 2 && "value" in outcome ? { ...outcome, value: "stale" } : outcome),
};

async function* linesOf(stream) {
  let unread = "";
  for await (const chunk of stream.setEncoding("utf8")) {
    const lines = (unread + chunk).split("\n");
    unread = lines.pop();
    yield* lines;
  }
}

const runtime = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
const replies = linesOf(runtime.stdout);
const next = async () => JSON.parse((await replies.next()).value);
const hello = await next();
if (ways.includes("no-checker")) hello.capabilities = hello.capabilities.filter((name) => name !== "check");
if (ways.includes("only-start")) hello.capabilities = ["start"];
if (ways.includes("remembers")) hello.parallel = false;
console.log(JSON.stringify(hello));
for await (const line of linesOf(process.stdin)) {
  runtime.stdin.write(`${line}\n`);
  const [request, reply] = [JSON.parse(line), await next()];
  requests++;
  for (const way of ways.split(",").filter((name) => name !== "none"))
    reply.outcomes = reply.outcomes.map((outcome, index) => SPOILERS[way](outcome, request.steps[index], request));
  console.log(JSON.stringify(reply));
}
runtime.stdin.end();
await once(runtime, "exit");
