/** The odds and the sweeps, held to what one run of the engine gives. */
import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { engine } from "./fixtures";
import { PHONE, example, retype, says, scenario } from "./workbench";
import type { Workbench } from "./workbench";

/** Those of the first example. */
const RULES = [null, "rqg-quickstart"];

/** Fights between them are short. */
const twin = (name: string, { number = "", side = "" } = {}) =>
  `fighter ${name}${number}: STR 18, CON 6, SIZ 12, DEX 13, POW 13${side && `, side ${side}`}
  weapon broadsword: skill 90\nusually ${name}: attack\n`;
const TWINS = twin("Castor") + twin("Pollux");

const threeCores = () => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });

const numbersIn = async (where: Locator) =>
  (await where.allInnerTexts())
    .join(" ")
    .match(/[\d.]+/g)
    ?.map(Number) ?? [];

async function roll(bench: Workbench, fight: string): Promise<void> {
  await bench.write("fight", fight);
  await bench.press("Roll the dice");
  await says(bench.status("Odds"), "From 1,000 fights under each ruleset");
}

async function sweep(bench: Workbench, fields: Record<string, string> = {}): Promise<Locator> {
  for (const [label, value] of Object.entries(fields)) {
    await retype(bench.page.getByLabel(label, { exact: true }), value);
  }
  await bench.press("Try each");
  return bench.page.getByRole("status", { name: "Sweep" });
}

scenario(
  "odds from three Workers are those of one run, on the page and in the report",
  async (bench) => {
    const { page } = bench;
    const report = async () => (await bench.download("Download a report")).text;
    assert.doesNotMatch(await report(), /Victory for/);
    await says(bench.status("Notices").locator("p"), "The report has no odds.");

    let workers = 0;
    page.on("worker", () => workers++);
    await roll(bench, TWINS);
    assert.equal(workers, 3);
    const params = { text: TWINS, rules: RULES, fights: 1000, html: true, title: "coordination" };
    const { html, comparison } = engine.request("compare", params);
    assert.equal(await report(), html);

    // Each twin wins half, and 1.96 standard errors of a half, in 1,000, is 3.1 points.
    const wins = (side: string) =>
      numbersIn(page.locator(".outcome", { hasText: side }).locator(".column-0 .figures"));
    const [[mean = NaN, low = NaN], [other = NaN]] = [await wins("Castor"), await wins("Pollux")];
    assert.ok(Math.abs(mean - other) < 10, `${mean} against ${other}`);
    assert.ok(Math.abs(mean - low - 3.1) < 0.3);

    const fates = page.getByRole("group", { name: "Each fighter’s fate" });
    for (const [column, { name, odds }] of comparison.rulesets.entries()) {
      await says(page.locator(".finding"), `${name}: ${odds?.summary}`);
      await says(page.locator(`.share.column-${column}`), name);
      const row = fates.locator("tbody", { hasText: "Pollux" }).locator("tr").nth(column);
      const [dead = NaN] = await numbersIn(row.locator("td"));
      assert.equal(Math.round(dead * 10), odds?.estimates.fighters?.[1]?.dead?.total);
    }

    await bench.write("fight", `${TWINS}round\n`);
    await says(page.locator("#odds"), "Out of date");
    assert.doesNotMatch(await report(), /Victory for/);
    await says(
      bench.status("Notices").locator("p"),
      "no odds, since those on the page are out of date",
    );
    await bench.write("fight", TWINS);
    assert.equal(await report(), html);
  },
  { before: threeCores },
);

scenario("the odds say what a fight lacks, and what they leave out", async (bench) => {
  await bench.press("Roll the dice");
  await says(bench.status("Odds"), /line 5: to roll dice, Asta needs/);
  await bench.press("Open a fight that has them all");
  await bench.press("Remove ruleset B");

  const summoner = "spell Summon of Castor: spirit, MP 1\nround\nCastor: cast Summon\n";
  await roll(bench, TWINS + twin("Helen") + summoner);
  const advice = bench.page.locator("#odds .advice");
  await says(advice, "There are 3 sides");
  await says(advice, /Not modelled: Summon, cast in \d+% of fights/);
});

scenario("a run lets one type, and what is left by cancelling can be reported", async (bench) => {
  await bench.write("fight", TWINS);
  await bench.page.getByLabel("Fights to play").selectOption("100000");
  await bench.press("Roll the dice");
  await says(bench.page.locator(".outcome"), "Wins for Castor");
  const progress = bench.page.getByRole("progressbar");
  assert.ok((await progress.evaluate((bar: HTMLProgressElement) => bar.value)) > 0);
  await bench.write("fight", `${TWINS}round\nCastor: atack`);
  await says(bench.status("Results"), "atack");
  await bench.write("fight", TWINS);

  const ends = bench.page.workers().map((worker) => worker.waitForEvent("close"));
  await Promise.all([Promise.any(ends), bench.press("Cancel")]);
  await says(bench.status("Odds"), /Cancelled. These odds are from the first [\d,]+ fights/);
  assert.equal(await progress.count(), 0);
  const fights = Number((await bench.status("Odds").innerText()).replace(/\D/g, ""));
  const params = { text: TWINS, rules: RULES, fights, html: true, title: "coordination" };
  assert.equal(
    (await bench.download("Download a report")).text,
    engine.request("compare", params).html,
  );
});

scenario(
  "a sweep is picked by pointing, and is that of one run",
  async (bench) => {
    const { page } = bench;
    const name = 'Uz, "the Big"';
    const quoted = '"Uz, ""the Big"""';
    const text = twin("Castor") + twin(quoted) + twin("Broo", { number: " x2", side: "Castor" });
    const pick = async (owner: string, what: string) => {
      await page.getByLabel("Vary", { exact: true }).selectOption(owner);
      await page.getByLabel("In what").selectOption({ label: what });
    };
    await bench.write("fight", text);
    await bench.press("Vary something");
    assert.equal(
      await page.getByLabel("In what").locator(":checked").innerText(),
      "how many (now 2)",
    );

    await pick(`broadsword of ${name}`, "skill (now 90)");
    await says(
      await sweep(bench, { From: "0", To: "900", "In steps of": "1" }),
      "100 values at most",
    );

    await pick(name, "how many (now 1)");
    await says(await sweep(bench, { From: "1", To: "5", "In steps of": "4" }), "From 200 fights");
    const vary = `${quoted} x=1,5`;
    const params = { text, rules: RULES, vary, fights: 200, html: true, title: "coordination" };
    const { html, even } = engine.request("sweep", params);
    assert.deepEqual(await bench.download("Download the sweep"), {
      name: "coordination-sweep.html",
      text: html,
    });
    // Three against one win, and three against five lose.
    await says(page.locator("#sweep .finding"), even[0]?.text ?? "no even point");
    const xOf = (it: Locator, key: string) => it.getAttribute(key).then((x) => parseFloat(x ?? ""));
    const dots = page.locator(".curve.column-0 circle");
    const [one, five] = [await xOf(dots.first(), "cx"), await xOf(dots.last(), "cx")];
    const drawn = await xOf(page.locator(".even.column-0 line"), "x1");
    assert.ok(Math.abs(1 + (4 * (drawn - one)) / (five - one) - (even[0]?.value ?? NaN)) < 0.01);

    await bench.press("Remove ruleset B");
    await says(page.locator("#sweep"), "Out of date");
    await pick("an option", "shield bash");
    await says(await sweep(bench), "From 200 fights");
    await says(page.locator("#sweep .advice"), "Every value gave the very same fights");
  },
  { before: threeCores },
);

scenario(
  "on a phone the odds arrive where one is looking, with the players' side first",
  async (bench) => {
    const { page } = bench;
    const party = example("party")
      .replaceAll(", PC", "")
      .replace("side bandits", "side bandits, PC");
    await bench.write("fight", party);
    const button = bench.button("Roll the dice");
    await button.evaluate((it) => it.scrollIntoView({ block: "center" }));
    const title = page.getByRole("heading", { name: "Who wins?" });
    const before = await title.boundingBox();
    await button.click();
    await says(page.locator(".outcome").first(), "Wins for bandits");
    await bench.settle();
    assert.deepEqual(await title.boundingBox(), before);
    await says(page.locator("#odds tbody"), /Bandit each of 5/);
  },
  PHONE,
);
