// `tape.mjs FILE COMMAND...` is the runtime COMMAND, and records its lines in FILE.
// `tape.mjs FILE` plays them back, one for each request: a runtime that answers rightly and does no work.
import { spawn } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";

const [file, command, ...args] = process.argv.slice(2);
if (command) {
  spawn(command, args, { stdio: ["inherit", "pipe", "inherit"] }).stdout.on("data", (chunk) => {
    appendFileSync(file, chunk);
    process.stdout.write(chunk);
  });
} else {
  const lines = readFileSync(file, "utf8").split("\n").values();
  const answer = () => process.stdout.write(`${lines.next().value}\n`);
  answer();
  process.stdin.on("data", (chunk) => {
    for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", end + 1)) answer();
  });
}
