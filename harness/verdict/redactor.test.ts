import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { Redactor } from "./redactor.ts";

const env = { HOME: "/home/someone", API_KEY: 'a"b1' };
const redactor = new Redactor(env);

test.each([
  ["API_KEY", 'a"b1'],
  ["DATABASE_URL", "postgres://app:s3cret@db/orders"],
  ["GH_PAT", "ghp_16C7e42F292c6912E7710c838347Ae178B4a"],
  ["HOOK", "https://hooks.example.test/services/T0A/B0C/x8Kq2LmZ"],
  ["CONNECTION", "Server=db;Password=blue"],
  ["GITHUB_TOKEN", "correct-horse"],
  ["MYSQL_PWD", "blue"],
])("%s is named in a runtime's text, unless it is the case's own", (name, value) => {
  const hiding = new Redactor({ [name]: value });
  expect(hiding.text(`at ${value}, ${JSON.stringify(value)}`)).toBe(`at \${${name}}, "\${${name}}"`);
  expect(hiding.text(value, value)).toBe(value);
});

test.each([
  ["OLDPWD", "/home/someone/kernel"],
  ["HOME", "/home/someone"],
  ["VIRTUAL_ENV", "/opt/venv3.11"],
  ["SSH_AUTH_SOCK", "/tmp/ssh-agent"],
  ["GIT_AUTHOR_NAME", "Anonymous"],
  ["MODE", "production"],
  ["TERM", "xterm-256color"],
  ["TOKENIZERS_PARALLELISM", "false"],
])("%s is left as it is", (name, value) => {
  expect(new Redactor({ [name]: value }).text(`File "${value}/kernel.py"`)).toBe(`File "${value}/kernel.py"`);
});

test.each([
  ["API_TOKEN=s3cret ./k", `'API_TOKEN='"$API_TOKEN"' ./k'`],
  ["env DB=s3cretXy9 MODE=debug ./k", `'env DB='"$DB"' MODE=debug ./k'`],
  [`sh -c "PASSWORD=s3cret ./k"`, `'sh -c "PASSWORD='"$PASSWORD"' ./k"'`],
  ["./k --api-key s3cret --port 8080", `'./k --api-key '"$API_KEY"' --port 8080'`],
  ["./k --token=s3cret --key-file ./k.pem", `'./k --token='"$TOKEN"' --key-file ./k.pem'`],
  ["./k --db postgres://app:s3cret@db", `'./k --db postgres://'"$CREDENTIALS"'@db'`],
])("the secret in %s reaches neither a printed command nor a runtime's text", (command, word) => {
  const hiding = new Redactor({}, command);
  expect(hiding.shellWord(command)).toBe(word);
  expect(hiding.text(`it ran ${command}`)).not.toContain("s3cret");
});

test("a secret too short to look for is hidden beside its name", () => {
  expect(new Redactor({}, "API_TOKEN=x ./k").text("API_TOKEN=x {'API_TOKEN': 'x'}")).not.toContain("x");
});

test.each(["plain/word", "it's $x `y`", '/home/someone/kernel --key a"b1', "/home/someone", "'"])(
  "the shell reads %s back",
  (argument) => {
    const word = redactor.shellWord(argument);
    expect(word).not.toMatch(/someone|b1/);
    expect(execFileSync("/bin/sh", ["-c", `printf %s ${word}`], { env, encoding: "utf8" })).toBe(argument);
  },
);
