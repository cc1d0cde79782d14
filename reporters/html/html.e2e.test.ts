// The report of a real run, in a real browser.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { PACKAGE_ROOT } from "../../harness/package.ts";
import { scriptRuntime, teloConform } from "../../harness/testing/command.ts";
import { caseFolder, echoCase } from "../../harness/testing/scripted.ts";

const BROWSER = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
  .find((path) => existsSync(path));
const MARKUP = `</pre></title></script><img src=x onerror="window.pwned=1"><script>window.pwned=1</script>&lt;'"`;

if (!BROWSER) {
  if (process.env.REQUIRE_BROWSER) throw new Error("REQUIRE_BROWSER is set, and there is no chromium on the PATH");
  process.stderr.write("Skipped the browser test of the HTML report: there is no chromium on the PATH.\n");
}

const GUIDE = `# Kettles

## 4.2 Lending

A kettle **MUST** come back by dusk. Its owner SHOULD descale it. Kettles are old.

| Code | When |
|---|---|
| \`ERR_LATE\` | Never run ${MARKUP} |

## 5 Spares

A fuse is kept in the drawer.
`;
const CLAUSES = `format: 1
document: kettles
title: Kettles
sections: { "4.2": Lending }
clauses:
  - { id: own.must, section: "4.2", level: must, binds: [runtime], summary: A rule. }
  - { id: own.should, section: "4.2", level: should, binds: [runtime], summary: A wish. }
  - { id: own.spares, section: "5", level: must, binds: [runtime], summary: A rule about spares. }
  - { id: own.codes, section: "5", level: must, binds: [runtime], summary: A rule about codes. }
`;
const ASSIGNED = [
  "clauses: [own.must]",
  "clauses: [own.should]",
  "aside: rationale",
  "aside: heading",
  "clauses: [own.codes]",
  "clauses: [own.spares]",
];

describe.skipIf(!BROWSER)("the HTML report", () => {
  const cwd = caseFolder([
    echoCase("passes", { clauses: ["own.must", "own.codes"], files: { "telo.yaml": "# teapot\n" } }),
    echoCase("refuses", {
      clauses: ["own.must", "own.spares"],
      files: { "telo.yaml": `# ${MARKUP}${"x".repeat(300)}\n` },
    }),
    echoCase("wishes", { clauses: ["own.should"], title: MARKUP }),
    echoCase("checks-later", { clauses: ["own.spares"], requires: ["reload"], files: { "a.yaml": "version: 4.2" } }),
  ]);
  const write = (name, text) => writeFileSync(join(cwd, name), text);
  const run = (...args) => teloConform([...args, "--cases", "."], { cwd });
  const runOn = (outcomes, capabilities, ...args) =>
    run(
      "--runtime",
      scriptRuntime("scripted-runtime.mjs", JSON.stringify({ name: MARKUP, outcomes, capabilities })),
      ...args,
    );
  let browser: Browser;

  beforeAll(async () => {
    write("clauses/own.yaml", CLAUSES);
    write("guide.md", GUIDE);
    await run("drift", "guide.md", "--document", "kettles", "--accept");
    const prints = "clauses/sentences/kettles.yaml";
    const assigned = ASSIGNED.values();
    write(
      prints,
      readFileSync(join(cwd, prints), "utf8").replace(/(?<!heading)}/g, () => `, ${assigned.next().value}}`),
    );
    write("guide.md", GUIDE.replace("drawer", "cellar"));

    const outcomes = { refuses: { error: { code: "ERR_KETTLE", message: MARKUP } }, wishes: { value: MARKUP } };
    const reporters = ["--reporter=html=report.html", "--reporter=json=old.json", "--spec=guide.md"];
    const baseline = "--baseline=baseline.txt";
    await Promise.all([
      runOn(outcomes, ["start", "cel"], ...reporters),
      runOn({}, ["start", "cel", "reload"], "--reporter=json=new.json"),
      runOn(outcomes, ["start", "cel"], baseline, "--update-baseline"),
      teloConform(
        ["merge", join(PACKAGE_ROOT, "harness/baseline/fixtures/format-1.report"), "--reporter=html=format-1.html"],
        { cwd },
      ),
    ]);
    await Promise.all([
      runOn({ refuses: outcomes.refuses }, ["start", "cel"], baseline, "--reporter=html=baseline.html"),
      run("compare", "old.json", "new.json", "--reporter=html=compare.html"),
      teloConform(["merge", "old.json", "--reporter=html=saved.html"], { cwd }),
    ]);
    browser = await chromium.launch({ executablePath: BROWSER, args: ["--disable-gpu", "--disable-quic"] });
  }, 120_000);
  afterAll(() => browser?.close());

  /** Every page must also load nothing but itself, and raise no error. */
  async function open(address = "report.html", options = {}) {
    const page = await browser.newPage(options);
    const faults = [];
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(new URL(address, pathToFileURL(`${cwd}/`)).href);
    if (options.javaScriptEnabled !== false) await ready(page);
    return page;
  }
  const ready = (page) => page.waitForSelector("body[data-ready]");
  const caseOf = (page, name) => page.locator(`[id="case-own/${name}"]`);
  const matching = (page) =>
    page.$$eval("#cases .case:not(.miss)", (rows) => [
      ...new Set(rows.map((row) => (row.id || row.dataset.of).slice(9))),
    ]);
  const hashOf = (page) => page.evaluate("location.hash");
  const marksOf = (page) => page.$$eval(".sentence[id]", (all) => all.map(({ dataset }) => dataset.label));
  const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

  test.each([
    ["report.html#case-own/refuses", '[id="case-own/refuses"]'],
    ["report.html#sentence-kettles/4.2/2", "#panel"],
    ["report.html#spec", ".copy"],
    ["compare.html#case-own/refuses", '[id="case-own/refuses"] .answers'],
  ])("keeps markup as text in %s", async (address, selector) => {
    // Without the page's policy, so that the escaping alone is tested.
    const page = await open(address, { bypassCSP: true });
    expect(await page.title()).toContain(MARKUP);
    expect(await page.innerText(selector)).toContain(MARKUP.slice(0, -6));
    expect(await page.evaluate("[window.pwned, document.images.length]")).toEqual([undefined, 0]);
    expect(
      await page.$$eval(
        "a",
        (links) => links.filter(({ hash }) => !document.getElementById(hash.slice(1).split("?")[0])).length,
      ),
    ).toBe(0);
  });

  test("marks each sentence in its own words, and leads by keyboard to a case and back", async () => {
    const page = await open("report.html#spec");
    expect(await marksOf(page)).toEqual(["#1 broken", "#2 broken", "#3 aside: rationale", "#4 met", "#1 changed"]);
    const sentence = page.getByRole("link", { name: "A kettle MUST come back by dusk." });
    await sentence.press("Enter");
    await page.keyboard.press("Escape");
    expect([await page.isVisible("#panel"), await page.evaluate("document.activeElement.id")]).toEqual([
      false,
      "sentence-kettles/4.2/1",
    ]);
    // Past the panel's two buttons and the clause, to the case that broke.
    for (const key of ["Enter", "Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    const text = await caseOf(page, "refuses").innerText();
    expect(text).toMatch(/Expected\s+.*n.*1.*\s+Actual\s+.*ERR_KETTLE[\s\S]*come back by dusk/);
    await caseOf(page, "refuses").getByRole("link", { name: "kettles §5, sentence 1" }).click();
    expect(await page.innerText("#panel")).toMatch(/changed[\s\S]*edited[\s\S]*own\.spares/);
  });

  test("reads a case that passed, but not from a suite that the report did not run", async () => {
    expect(await caseOf(await open("report.html#case-own/passes"), "passes").innerText()).toMatch(
      /own\/passes[\s\S]*2\. invoke passes with \{n: 1\}\s+expects the result \{n: 1\}[\s\S]*# teapot/,
    );
    const page = await open("saved.html#case-own/passes");
    expect(await caseOf(page, "passes").innerText()).not.toMatch(/teapot|invoke/);
    expect(await marksOf(page)).toEqual(["#1 broken", "#2 broken", "#3 aside: rationale", "#4 met", "#1 broken"]);
    expect(await page.textContent("#spec")).not.toContain("dusk");
  });

  test("searches failures, manifests, steps and sections", async () => {
    const page = await open();
    await page.keyboard.type("/err_kettle");
    expect([await matching(page), await page.innerText("#cases output")]).toEqual([["refuses"], "1 of 4 cases"]);
    const found = {
      TEAPOT: ["passes"],
      '"invoke wishes"': ["wishes"],
      "4.2": ["passes", "refuses", "wishes"],
      "§5 reload": ["checks-later"],
      '"version: 4.2"': ["checks-later"],
    };
    for (const [words, ids] of Object.entries(found)) {
      await page.fill("#search", words);
      expect(await matching(page), words).toEqual(ids);
    }
    await page.goBack();
    expect([await page.isVisible("#summary"), await page.inputValue("#search")]).toEqual([true, ""]);
  });

  test("keeps filters and the open case through reload and Back", async () => {
    const page = await open();
    await follow(page, "§5: 1 failed");
    await page.getByRole("checkbox", { name: "fail" }).press("Space");
    const row = page.locator('[data-of="case-own/refuses"]');
    await row.locator("> summary").press("Enter");
    expect(await hashOf(page)).toBe("#case-own/refuses?section=kettles:5&outcome=failed&verdict=fail");
    await page.reload();
    await ready(page);
    expect([await matching(page), await page.isChecked("[value=fail]")]).toEqual([["refuses"], true]);
    expect(await row.innerText()).toContain("Rerun");
    await page.goBack();
    await expect.poll(() => row.innerText()).not.toContain("Rerun");
    await page.goBack();
    await expect.poll(() => page.isChecked("[value=fail]")).toBe(false);
    await page.getByRole("button", { name: "outcome: failed" }).click();
    expect(await matching(page)).toEqual(["refuses", "checks-later", "passes"]);
  });

  test("drops a filter that hides what a link names", async () => {
    const page = await open("report.html#case-own/passes?verdict=fail");
    expect([await caseOf(page, "passes").isVisible(), await hashOf(page)]).toEqual([true, "#case-own/passes"]);
  });

  test("copies a command and a link", async () => {
    const page = await open("report.html#case-own/refuses");
    const copied = async (name) => {
      await caseOf(page, "refuses").getByRole("button", { name, exact: true }).first().press("Enter");
      await page.evaluate("document.body.append(Object.assign(document.createElement('textarea'), { id: 'pad' }))");
      await page.locator("#pad").last().press("Control+V");
      return page.locator("#pad").last().inputValue();
    };
    expect(await copied("Copy")).toMatch(/telo-conform --runtime .* --filter own\/refuses$/);
    expect(await copied("Copy link")).toBe(page.url());
  });

  test("leads with causes and capabilities, and tells a baseline's verdicts apart", async () => {
    const page = await open("baseline.html");
    expect(await page.innerText("#summary")).toMatch(
      /2 known\s+Does not gate.*1 failing, 1 not run[\s\S]*Departures from the baseline[\s\S]*baseline knows[\s\S]*build next[\s\S]*reload/,
    );
    const counts = {
      "header .card a": ["wishes"],
      ".tiles .known a": ["refuses", "checks-later"],
      "#unlocks a.count": ["checks-later"],
      "#causes a.count": ["wishes"],
    };
    for (const [selector, ids] of Object.entries(counts)) {
      await page.locator(selector).first().click();
      expect(await matching(page), selector).toEqual(ids);
      await follow(page, "Summary");
    }
  });

  test("compares: a fix apart from a case that began to run, each opening what both runtimes did", async () => {
    const page = await open("compare.html", { viewport: { width: 800, height: 400 } });
    const fixed = page.locator('[id="change-1/own/refuses"]');
    await fixed.locator("> summary").click();
    expect(await fixed.locator(".answers > *").allInnerTexts()).toEqual([
      expect.stringContaining("ERR_KETTLE"),
      expect.stringContaining("Every step was as expected"),
    ]);
    await follow(page, "1 newly run and passing");
    expect(await matching(page)).toEqual(["checks-later"]);
    expect(await page.innerText('[id="clause-own.spares"] > summary')).toMatch(/1 fail\s+1 unsupported\s+2 pass/);
    await page.locator('[id="case-own/checks-later"] > summary').click();
    await page.evaluate("scrollTo(0, document.body.scrollHeight - 500)");
    expect((await page.locator("#cases .names").boundingBox()).y).toBe(48);
  });

  test("shows a report of the first release", async () => {
    const page = await open("format-1.html");
    expect(await page.locator("#checklist tbody tr").count()).toBe(14);
    await page.locator(".tiles .known a").click();
    const row = page.locator(".case:has(.gist):visible").first();
    await row.locator("> summary").click();
    expect(await row.innerText()).toMatch(/Expected[\s\S]*Actual[\s\S]*kind: Telo/);
  });

  test.each(["light", "dark"])("fits a narrow screen in %s", async (colorScheme) => {
    const page = await open("report.html", { colorScheme, viewport: { width: 390, height: 700 } });
    const colour = await page.evaluate("getComputedStyle(document.body).backgroundColor");
    expect(Number(/\d+/.exec(colour)[0]) > 128 ? "light" : "dark").toBe(colorScheme);
    for (const address of [
      "baseline.html",
      "report.html#sentence-kettles/4.2/4",
      "report.html#case-own/refuses",
      "compare.html#case-own/refuses",
    ]) {
      await page.goto(new URL(address, page.url()).href);
      await ready(page);
      expect(await page.evaluate("document.documentElement.scrollWidth"), address).toBeLessThanOrEqual(390);
    }
  });

  test("reads with no script", async () => {
    const page = await open("report.html", { javaScriptEnabled: false });
    await page.locator('[id="clause-own.must"] > summary').click();
    expect(await caseOf(page, "refuses").innerText()).toContain("ERR_KETTLE");
    expect([await page.isVisible(".copy"), await page.isVisible("#search")]).toEqual([true, false]);
  });
});
