/** Running a fight at the table. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Locator } from "playwright-core";
import { audit } from "./audit";
import { engine, openFiles, slowerBy, workOf } from "./fixtures";
import {
  PHONE,
  example,
  fileAddress,
  fragmentFor,
  retype,
  root,
  says,
  scenario,
} from "./workbench";
import { servedAddress } from "./workbench";
import type { Workbench } from "./workbench";

/** Under RQ:G the sword lands on 2 (DEX) + 2 (SIZ) + 2, and the club on 3 + 1 + 4. */
const FORD = `fighter Asta: STR 12, CON 12, SIZ 12, DEX 13, POW 12, side party, PC
  weapon broadsword: skill 70
  spell Bladesharp 2
fighter Broo: STR 12, CON 14, SIZ 16, DEX 10, POW 10, armour 1, side chaos
  weapon club: skill 47
  spell Demoralize
`;
const ORDERS = "usually Asta: attack Broo\nusually Broo: attack Asta\n";
const HOLD_BACK = readFileSync(new URL("examples/own-rules/hold-back.lua", root), "utf8");

/** With no seed, the table would pick a fresh one. */
const SEED = "seed 1\n";

const withFight = (fight: string, rest = {}, address = fileAddress) => ({
  address: address + fragmentFor(workOf(SEED + fight, rest)),
});

const seat = ({ page }: Pick<Workbench, "page">, name: string) =>
  page.getByRole("listitem", { name, exact: true });
const markers = async (row: Locator) =>
  (await row.locator(".marker text").allTextContents()).map(Number);
const now = ({ page }: Workbench) => page.locator(".now-card");
const choice = (bench: Workbench, text: string) =>
  bench.page.locator(".choices button", { hasText: text });

async function start(bench: Workbench, dice?: string): Promise<void> {
  if (await bench.button("Dismiss").isVisible()) await bench.button("Dismiss").click();
  await bench.button("Table").click();
  await bench.button("Start the fight").click();
  await now(bench).waitFor();
  if (dice) await bench.page.getByLabel("Dice").selectOption(dice);
  await bench.settle();
}

async function key(bench: Workbench, name: string): Promise<void> {
  await bench.page.keyboard.press(name);
  await bench.settle();
}

async function say(bench: Workbench, line: string): Promise<void> {
  await bench.page.getByLabel("Any line").fill(line);
  await bench.press("Say it");
}

async function typeDie(bench: Workbench, asked: string | RegExp, value: number): Promise<void> {
  await bench.page.locator("form.roll").getByLabel(asked).fill(String(value));
  await key(bench, "Enter");
}

async function playOutRound(bench: Workbench): Promise<void> {
  while (await bench.button("Next").isVisible()) await bench.press("Next");
}

scenario(
  "a statement is picked from choices that show where they would land",
  async (bench) => {
    await start(bench);
    await says(now(bench), "Yet to speak Asta, Broo");
    await bench.button("Declare for Asta").click();
    await says(choice(bench, "attack with broadsword"), "SR 6");
    // The spell takes her DEX SR, and 1 for its second magic point.
    await says(choice(bench, "cast Bladesharp"), "SR 3");
    await choice(bench, "cast Bladesharp").click();
    await says(choice(bench, "attack with broadsword"), `SR ${3 + 6}`);
    await choice(bench, "attack with broadsword").click();
    await bench.page
      .getByRole("group", { name: "Part 2" })
      .getByLabel("target")
      .selectOption("Broo");
    await says(bench.page.getByLabel("Where it would land"), "attack Broo with broadsword: SR 9");
    await audit(bench, "declaring");
    await bench.press("Declare");
    assert.deepEqual(await markers(seat(bench, "Asta")), [3, 9]);
    await says(now(bench), /Yet to speak Broo\s*Next, SR 3 Asta cast Bladesharp/);

    await say(bench, "Broo: atack");
    await says(bench.page.getByRole("alert"), /atack.*attack/);
    assert.equal(await bench.page.getByLabel("Any line").inputValue(), "Broo: atack");
  },
  withFight(FORD),
);

scenario(
  "ten fighters are ready to repeat a round in two presses",
  async (bench) => {
    await start(bench, "none");
    await say(bench, "Asta: attack Broo 1");
    await say(bench, "Broo: attack Asta");
    await playOutRound(bench);
    await bench.press("Next round");
    await says(now(bench), "and 4 more");
    await bench.press("Same again for all");
    assert.deepEqual(await markers(bench.page.locator(".tracker")), [
      6,
      ...Array<number>(9).fill(8),
    ]);
    assert.equal(await bench.page.getByText("Yet to speak").count(), 0);

    await bench.press("Undo");
    await bench.press("Same again for Broo 4");
    assert.deepEqual(await markers(bench.page.locator(".tracker")), [8]);
  },
  withFight(FORD.replace("Broo:", "Broo x9:")),
);

scenario(
  "the players' dice are typed, and a reload loses neither half a blow nor what was undone",
  async (bench) => {
    await start(bench, "everyone");
    await bench.press("Next");
    await says(now(bench), /Round 1, SR 6.*Asta attack Broo.*Asta rolls D100 to attack.*70%/);
    await typeDie(bench, "to attack", 99);
    await key(bench, "u");
    await typeDie(bench, "to attack", 30);
    await bench.reload();
    await typeDie(bench, "to parry", 90);
    await typeDie(bench, "1D8+1", 4);
    await typeDie(bench, "D20", 12);
    // Less 1 for armour. CON 14 and SIZ 16 give 15 hit points, and 6 in the chest.
    const wounded = /HP 12\/15.*chest 3\/6/;
    await says(seat(bench, "Broo"), wounded);

    await key(bench, "u");
    await bench.reload();
    await says(seat(bench, "Broo"), "HP 15/15");
    await key(bench, "r");
    await says(seat(bench, "Broo"), wounded);

    await bench.page.getByLabel("Dice").selectOption("players");
    // The second half of a double click must not throw her parry.
    await bench.press("Next");
    await bench.button("Roll the rest").dispatchEvent("click", { detail: 2 });
    await bench.settle();
    await says(now(bench), /Broo rolls to attack with club \(47%\): \d+.*Asta rolls D100 to parry/);
  },
  withFight(FORD + ORDERS),
);

scenario(
  "points and conditions are changed in place",
  async (bench) => {
    await start(bench);
    await bench.press("Asta");
    const asta = seat(bench, "Asta");
    const set = async (gauge: RegExp, value: number) => {
      await retype(asta.getByLabel(gauge), String(value));
      await key(bench, "Tab");
    };
    // CON 12 and SIZ 12 give 12 hit points, and 4 in a leg.
    await set(/^left leg/, 1);
    await says(asta, /HP 9\/12.*left leg 1\/4/);
    await set(/^left leg/, 3);
    await says(asta, /HP 11\/12.*left leg 3\/4/);
    await set(/^MP/, 5);
    await says(asta, "MP 5/12");

    await bench.button("Something happens…").click();
    await bench.page.getByRole("combobox", { name: "What" }).selectOption("has_condition");
    await bench.page.getByLabel("description").fill("<b>dazed</b>, badly");
    await bench.press("It happens");
    await says(asta.locator(".states"), "<b>dazed</b>, badly");
    await bench.press(/^End .*dazed/);
    assert.doesNotMatch(await asta.innerText(), /dazed/);
  },
  withFight(FORD),
);

scenario(
  "a marker is dragged or keyed to make a ruling, under any clock",
  async (bench) => {
    const { page } = bench;
    await start(bench, "none");
    const marker = seat(bench, "Broo").locator(".marker");
    await marker.hover();
    await page.mouse.down();
    const { x = NaN, width = NaN } =
      (await page.locator(".tick").getByText("4", { exact: true }).boundingBox()) ?? {};
    await page.mouse.move(x + width / 2, (await marker.boundingBox())?.y ?? NaN, { steps: 3 });
    await page.mouse.up();
    await says(now(bench), "Next, SR 4 Broo");
    await marker.focus();
    await key(bench, "ArrowRight");
    assert.deepEqual(await markers(seat(bench, "Broo")), [5]);
    await key(bench, "Delete");
    await says(seat(bench, "Broo").locator(".lost"), "attack Asta");

    // Ranks count down from her DEX, so later is lower.
    await openFiles(bench, { "ranks.fight": `rules rqg+dex-ranks\n${FORD}${ORDERS}` });
    await start(bench, "none");
    const [before = NaN] = await markers(seat(bench, "Asta"));
    await seat(bench, "Asta").locator(".marker").click();
    await bench.press("Later");
    assert.deepEqual(await markers(seat(bench, "Asta")), [before - 1]);
  },
  withFight(FORD + ORDERS),
);

scenario(
  "the fight downloads as a save, and a save opens at the table",
  async (bench) => {
    await start(bench, "none");
    await bench.press("Next");
    const { name, text } = await bench.download("Download the save");
    const { fight, clock } = engine.request("open", { text });
    // The house rule is in the save.
    assert.deepEqual([clock.round, clock.sr], [1, 6 + 1]);
    engine.request("say", { fight, line: "Broo loses 2 HP" });

    await bench.press("Prepare");
    await openFiles(bench, { [name]: engine.request("save", { fight }).text });
    await says(seat(bench, "Broo"), "HP 13/15");
    await says(now(bench), `Next, SR ${8 + 1} Broo`);
  },
  withFight(`rules rqg+slow\n${FORD}${ORDERS}`, { scripts: [{ name: "slow", text: slowerBy(1) }] }),
);

scenario("a save of format 1 opens at the table, and goes on", async (bench) => {
  const save = readFileSync(new URL("tests/lib/session/saves/format-1-dice.fight", root), "utf8");
  await openFiles(bench, { "old.fight": save });
  await says(now(bench), /After round 1.*Broo rolls to attack with club \(50%\): 96/);
  await bench.press("Next round");
  await bench.press("Same again for all");
  assert.deepEqual(await markers(seat(bench, "Broo")), [9]);
});

scenario(
  "a house rule asks its question, and can be changed in mid-fight",
  async (bench) => {
    await start(bench, "rolled");
    await bench.press("Next");
    await says(now(bench), "Asta: Strike now, or hold back");
    await bench.press("hold");
    await says(now(bench), "Next, SR 8 Broo");

    await bench.press("Prepare");
    const slower = "attack = { extra = { slow = function() return 1 end },";
    await bench.write("house rule", HOLD_BACK.replace("attack = {", slower));
    await bench.press("Table");
    await bench.press("Reload house rules");
    await says(now(bench), "Next, SR 9 Broo");
  },
  withFight(`rules rqg+hold-back\n${FORD}${ORDERS}`, {
    scripts: [{ name: "hold-back", text: HOLD_BACK }],
  }),
);

for (const [where, address] of Object.entries({ file: fileAddress, server: servedAddress })) {
  scenario(
    `the players' window gets nothing of the other side's, from a ${where}`,
    async (bench) => {
      await start(bench);
      const opened = bench.page.context().waitForEvent("page");
      await bench.press("Players’ window");
      const players = { page: await opened };
      await says(seat(players, "Asta"), "HP 12/12");
      await players.page.evaluate(() => {
        const heard: unknown[] = [];
        Object.assign(window, { heard });
        addEventListener("message", ({ data }) => heard.push(data));
      });

      await say(bench, "Broo: cast Demoralize on Asta, attack Asta");
      await say(bench, "Broo loses 2 HP");
      await say(bench, "Asta: attack Broo");
      await bench.reload();
      await say(bench, "Asta loses 1 HP");
      await says(seat(players, "Asta"), "HP 11/12");
      assert.deepEqual(await markers(seat(players, "Asta")), [6]);
      assert.deepEqual(await markers(seat(players, "Broo")), []);
      await audit(players, "the players' window");
      const heard = await players.page.evaluate<string>("JSON.stringify(heard)");
      assert.match(heard, /broadsword/);
      assert.doesNotMatch(heard, /Demoralize|club|\b47\b|"max":15|loses 2/);
      assert.equal(players.page.workers().length, 0);
    },
    // The players are known by their PC, and not by coming first.
    withFight(`fighter Ghost: DEX 10, side chaos\n${FORD}`, {}, address),
  );
}

scenario(
  "a party's round is played under every shipped ruleset and tweak",
  async (bench) => {
    const party = (SEED + example("party"))
      .replace("Bandit x5", "Bandit x2")
      .replace(/^expect .*/m, "");
    for (const { name, tweak } of engine.rulesets()) {
      await openFiles(bench, { "party.fight": `rules ${tweak ? "rqg+" : ""}${name}\n${party}` });
      await start(bench, "rolled");
      assert.ok((await bench.page.locator(".marker").count()) > 0, name);
      await playOutRound(bench);
      await bench.press("Next round");
      assert.deepEqual(await bench.page.getByRole("alert").allInnerTexts(), [], name);
      await says(now(bench), /Round 2|left in the fight/);
    }
  },
  { onlyChromium: "it is long, and no browser plays a ruleset differently" },
);

scenario(
  "on a small phone, Next and the dice stay under the thumb",
  async (bench) => {
    await start(bench);
    await audit(bench, "statements");
    await bench.press("Asta");
    await bench.press("Next");
    await audit(bench, "a roll");
    const { y = NaN, height = NaN } = (await bench.button("Roll the rest").boundingBox()) ?? {};
    assert.ok(y > 0 && y + height <= 640);
    await bench.press(/^failure/);
    await says(now(bench), /Ketil rolls to .*failure/);
  },
  {
    ...PHONE,
    ...withFight(example("trollkin")),
    viewport: { width: 320, height: 640 },
    colorScheme: "dark",
  },
);
