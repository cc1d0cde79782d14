import { join as commandLine } from "shlex";
import { expect, test } from "vitest";
import { COMMAND, runForReport, scriptRuntime } from "../testing/command.ts";
import { shippedSuite as suite } from "../testing/shipped.ts";

const SERVE = [process.execPath, COMMAND, "serve"];
const notPassing = ({ cases }) => cases.filter(({ status }) => status !== "pass").map(({ id }) => id);

/** The whole suite runs in the reference's isolation.test.ts. What is about the way to a runtime needs only a share of it. */
const SHARE = ["--shard", "1/18", "--jobs", "1"];
const spoiled = (way) => runForReport([...SHARE, "--runtime", scriptRuntime("proxy.mjs", way, ...SERVE)]);

test("the shipped cases pass through serve", async () => {
  const { status, report } = await runForReport([...SHARE, "--runtime", commandLine(SERVE)]);
  expect([status, ...notPassing(report)]).toEqual([0]);
  expect(report.summary.pass).toBeGreaterThan(suite.cases.length / 23);
});

test("swapped codes are caught by every case that names one, and by none that accepts any refusal", async () => {
  const { report } = await spoiled("codes");
  const caught = new Set(notPassing(report));
  const byId = new Map(suite.cases.map((subject) => [subject.id, subject]));
  const ran = report.cases.map(({ id }) => byId.get(id));
  const namesCode = ({ expect: { fails, reports } }) =>
    (fails && !fails.orAtStart?.includes("any") && (!fails.codes.includes("any") || fails.cause)) ||
    reports?.some(({ code }) => code !== "any");
  const naming = ran.filter(({ steps }) => steps.some(namesCode));
  expect(naming.length).toBeGreaterThanOrEqual(60);
  expect(naming.filter(({ id }) => !caught.has(id)).map(({ id }) => id)).toEqual([]);

  const silent = (subject) =>
    !/"(code|cause|orAtStart)":(?!"any"|\["any"\])/.test(JSON.stringify(subject.steps)) &&
    subject.steps.every(({ expect: { fails } }) => !fails || fails.codes.includes("any"));
  const accepting = ran.filter((subject) => subject.control && silent(subject) && silent(byId.get(subject.control)));
  expect(accepting.length).toBeGreaterThan(0);
  expect(accepting.filter(({ id }) => caught.has(id)).map(({ id }) => id)).toEqual([]);
});

test("ints turned into doubles are caught by at least ten cases", async () => {
  const { report } = await spoiled("ints");
  const mistyped = report.cases.filter(({ failure }) => failure?.expected.includes("!int"));
  expect(mistyped.length).toBeGreaterThanOrEqual(10);
});
