/** What is drawn, and the ways to look into it. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import type { Locator } from "playwright-core";
import { PHONE, example, root, says, scenario } from "./workbench";
import type { Workbench } from "./workbench";

const titleOf = (name: string) => name.charAt(0).toUpperCase() + name.slice(1).replace(/-/g, " ");

const examplesIn = (folder: string) =>
  readdirSync(new URL(`examples/${folder}`, root))
    .filter((file) => file.endsWith(".fight"))
    .map((file) => file.replace(".fight", ""));

async function turnTo(bench: Workbench, round: number): Promise<void> {
  const grid = bench.page.getByRole("grid", { name: `Round ${round}`, exact: true });
  while (!(await grid.isVisible())) await bench.button("Later rounds").click();
}

/** Gives how many of the fight's `expect NAME attack at N, …` lines it held the markers to. */
async function checkAttacks(bench: Workbench, text: string, letter: string): Promise<number> {
  let checked = 0;
  for (const [index, round] of text
    .split(/^round\b/m)
    .slice(1)
    .entries()) {
    const checks = round.matchAll(/^expect (\w+) attack at ([\d, ]+|"rank \d+")$/gm);
    for (const [line, who = "", times = ""] of checks) {
      await turnTo(bench, index + 1);
      const drawn = await bench.markers(index + 1, `${who}: attack`, letter);
      assert.deepEqual(drawn.sort(), times.match(/\d+/g)?.map(Number).sort(), line);
      checked++;
    }
  }
  return checked;
}

scenario("each example fight is in the menu, and lands where it expects to", async (bench) => {
  let checked = 0;
  for (const name of examplesIn("")) {
    await bench.openExample(titleOf(name));
    assert.equal(await bench.page.locator(".fault").count(), 0, name);
    checked += await checkAttacks(bench, example(name), "A");
  }
  assert.ok(checked >= 15, `only ${checked} checks`);
});

scenario("each published house rule is in the menu, and has markers", async (bench) => {
  for (const name of examplesIn("house-rules")) {
    await bench.openExample(name);
    assert.equal(await bench.page.locator(".fault").count(), 0, name);
    await says(bench.page.locator(".column-1 .ruleset-name"), name);
    assert.ok((await bench.page.locator(".column-1 .marker").count()) > 0, name);
  }
});

scenario("clocks that count down, run on or have stages get scales of their own", async (bench) => {
  await bench.openExample("dex-ranks");
  assert.ok((await checkAttacks(bench, example("house-rules/dex-ranks"), "B")) > 0);
  const scale = bench.page.locator(".column-1 .scale").first();
  const ranks = (await scale.locator(".tick").allTextContents()).map(Number);
  assert.equal(ranks[0], 16); // Asta's DEX.
  assert.deepEqual(
    ranks,
    ranks.toSorted((a, b) => b - a),
  );

  await bench.openExample("engagements");
  await says(scale, /group 1, SR.*group 2, SR/);

  // Asta's blow takes 5, so her third lands on 15.
  await bench.openExample("continuous");
  await turnTo(bench, 2);
  assert.equal(await bench.tickOver(bench.lanes(2, "Asta: attack", "B").first()), "15");
});

scenario("rounds of different lengths share one scale", async (bench) => {
  await bench.openExample("Tiger");
  const offset = async (letter: string) => {
    const lane = bench.lanes(1, "Rurik: falls", letter);
    const [whole, marker] = [await lane.boundingBox(), await lane.locator(".marker").boundingBox()];
    return Math.round((marker?.x ?? NaN) - (whole?.x ?? NaN));
  };
  assert.equal(await offset("A"), await offset("B"));
  await says(bench.lanes(1, "Tiger: attack Rurik with bite", "B"), "refused");
});

scenario("a group shares a row, and a long fight is paged", async (bench) => {
  const fight = example("coordination").split("\nround")[0]?.replace("Broo:", "Broo x20:");
  await bench.write("fight", `${fight}usually Broo: attack Asta\n${"round\n".repeat(30)}`);
  assert.deepEqual(await bench.markers(1, "Broo 1-20: attack", "A"), [8]);
  assert.ok((await bench.page.getByRole("grid").count()) < 10);
  await turnTo(bench, 30);
  assert.deepEqual(await bench.markers(30, "Broo 1-20: attack", "B"), [8]);
});

scenario("a crowd is shown a part at a time", async (bench) => {
  const names = Array.from({ length: 70 }, (_, index) => `Troll${index}`);
  const fighters = names.map((name) => `fighter ${name}: DEX 10, SIZ 16\nweapon club\n`);
  const statements = names.map((name) => `${name}: attack\n`);
  await bench.write("fight", [...fighters, "round\n", ...statements].join(""));
  assert.ok((await bench.lanes(1, "attack", "A").count()) < names.length);
  await bench.press(/^Show more of this round/);
  assert.equal(await bench.lanes(1, "attack", "A").count(), names.length);
});

scenario("pointing at a marker, or focusing it, shows its arithmetic", async (bench) => {
  const tip = bench.page.getByRole("tooltip");
  await bench.lanes(1, "Asta: attack", "A").locator(".marker").hover();
  await says(tip, "9 = from 3 + DEX 1 + SIZ 2 + sword 3");
  await bench.page.mouse.move(0, 0);
  await tip.waitFor({ state: "detached" });

  await bench.lanes(1, "Asta: cast Coordination", "A").focus();
  await says(tip, "3 = DEX 2 + magic points 1");
  await bench.page.keyboard.press("ArrowRight");
  await says(tip, "4 = DEX 2 + magic points 2");
  await bench.page.keyboard.press("ArrowDown");
  await says(tip, /8 = DEX 3 \+ SIZ 1 \+ club 4.*Asta may dodge or parry/);
  await bench.page.keyboard.press("Escape");
  await tip.waitFor({ state: "detached" });
});

scenario(
  "on a phone a tap shows the arithmetic, within the screen",
  async (bench) => {
    await bench.lanes(1, "Asta: cast Protection", "A").tap();
    const tip = bench.page.getByRole("tooltip");
    await says(tip, "12 = from 9");
    const box = await tip.boundingBox();
    assert.ok(box && box.x >= 0 && box.x + box.width <= 360, JSON.stringify(box));
  },
  { ...PHONE, onlyChromium: "it taps" },
);

scenario("buttons and keys step through the rounds", async (bench) => {
  const readout = bench.page.locator(".readout");
  await bench.press("Step");
  await says(readout, /Round 1, SR 3AAsta cast Coordination.*BNothing lands/);
  assert.equal(await bench.lanes(1, "Broo: attack", "A").locator(".to-come").count(), 1);
  for (const time of ["1, SR 4", "1, SR 8", "1, SR 9", "1, SR 10", "1, SR 12", "2, SR 2"]) {
    await bench.page.keyboard.press(time.includes("SR 1") ? "n" : "ArrowRight");
    await says(readout.getByRole("heading"), `Round ${time}`);
  }
  await bench.press("Back");
  await says(readout, /SR 12AAsta cast Protection 3/);
  await bench.page.keyboard.press("Escape");
  await readout.waitFor({ state: "detached" });
});

scenario("a difference leads to its row, on whatever page that is", async (bench) => {
  await bench.openExample("Tiger");
  await bench.press(/^And \d+ more/);
  await bench.press(/^Round 4: Rurik's "ready shield" drops out/);
  await says(bench.page.locator(".picked"), "Rurik ready shield");
  await says(bench.page.getByRole("tooltip"), "Under rqg");
});

scenario(
  "what scrolls under a resting mouse does not take the chosen row's place",
  async (bench) => {
    const { page } = bench;
    await bench.openExample("Barrow");
    await page.setViewportSize({ width: 1440, height: 500 });
    const sentence = page.getByTitle("Show it on the timeline").first();
    await sentence.evaluate((it) => it.scrollIntoView({ block: "center" }));
    const { x = NaN, y = NaN } = (await sentence.boundingBox()) ?? {};
    const mouse = [x + 400, y + 4] as const;
    await page.mouse.click(...mouse);
    const chosen = page.locator(".picked .column-1").first().getByRole("tooltip");
    await chosen.waitFor();
    await page.locator(".picked .lane:focus").waitFor();

    const other = page.locator(".entry:not(.picked) .column-0").first();
    const { y: top = NaN } = (await other.boundingBox()) ?? {};
    await page.mouse.wheel(0, Math.round(top + 9 - mouse[1]));
    await page.mouse.move(mouse[0] + 2, mouse[1]);
    await other.and(page.locator(":hover")).waitFor();
    await bench.settle();
    assert.equal(await chosen.count(), 1);
    await page.mouse.move(mouse[0] - 30, mouse[1]);
    await other.getByRole("tooltip").waitFor();
  },
);

scenario("steps have what is refused or cancelled, and long lists open", async (bench) => {
  const names = Array.from({ length: 14 }, (_, index) => `Troll${index}`);
  const trolls = names.map((name) => `fighter ${name}: DEX 10, SIZ 16\nweapon club\n`).join("");
  const statements = names.map((name) => `${name}: attack, parry\n`).join("");
  await bench.write(
    "fight",
    `${trolls}round\n${statements}Troll1: attack, attack\nat 2 Troll0 is out`,
  );
  const underA = bench.page.locator(".landings").first();
  await bench.press("Step");
  await says(underA, /Troll1 attack.*✕ (refused|does not fit)/);
  await bench.press("Step");
  await says(underA, /Troll0 is out.*Troll0 attack.*✕ cancelled.*Troll0 is out of the fight/);
  assert.equal(await bench.lanes(1, "Troll0: attack", "A").locator(".to-come").count(), 0);

  await bench.press("Step");
  await underA.getByRole("button", { name: /^And \d+ more/ }).click();
  await says(underA, "Troll13");
  assert.equal(await underA.locator(".landing").count(), names.length - 1);
  await bench.page.locator(".standing").getByRole("button").click();
  await says(bench.page.locator(".standing"), "Troll13: parry");
});

scenario("a clock that never resets lines up with one that does", async (bench) => {
  // Asta's blow takes 5: on SR 5 of each round under rqg, and on 15 and 20 of the running clock.
  await bench.openExample("continuous");
  await turnTo(bench, 2);
  const moved = bench.lanes(2, "Asta: attack", "B").filter({ has: bench.page.locator(".ghost") });
  assert.equal(await bench.tickOver(moved), "20");
  const middle = async (it: Locator) => {
    const { x = NaN, width = NaN } = (await it.boundingBox()) ?? {};
    return Math.round(x + width / 2);
  };
  const tick = bench.page
    .getByRole("grid", { name: "Round 2" })
    .getByText(String(12 + 5), { exact: true });
  assert.ok(Math.abs((await middle(moved.locator(".ghost"))) - (await middle(tick))) <= 1);

  const readout = bench.page.locator(".readout");
  await bench.press("Step");
  while (!(await readout.innerText()).startsWith("Round 2")) await bench.press("Step");
  await says(readout, /SR 2 \(SR 14 under B\)ANothing lands.BBroo attack/);
});
