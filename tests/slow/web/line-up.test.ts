/** Which rulesets are compared, as A changes and as scripts and files come and go. */
import assert from "node:assert/strict";
import { fightOf, openFiles, slowerBy, workOf } from "./fixtures";
import { fileAddress, fragmentFor, retype, says, scenario } from "./workbench";
import type { Workbench } from "./workbench";

const BROO = fightOf("Broo");

const column = (base: string, tweaks: string[] = [], options = {}) => ({ base, tweaks, options });
const opening = (rest: object) => ({ address: fileAddress + fragmentFor(workOf(BROO, rest)) });
const withRule = (text: string, ...columns: object[]) =>
  opening({ scripts: [{ name: "my-rule", text }], columns });

async function choose(bench: Workbench, letter: string, label: string): Promise<void> {
  await bench.page.getByLabel(`Ruleset ${letter}`, { exact: true }).selectOption(label);
  await bench.settle();
}

/** Where an action lands in each column. */
async function landings(bench: Workbench, action = "Broo: attack"): Promise<number[]> {
  assert.deepEqual(await bench.page.locator(".fault").allInnerTexts(), []);
  const letters = await bench.page.locator(".ruleset .badge").allInnerTexts();
  return (await Promise.all(letters.map((letter) => bench.markers(1, action, letter)))).flat();
}

const changes = ({ page }: Workbench) => page.getByLabel("Changes to the rulesets");

async function copy(bench: Workbench, rules: string, part = rules): Promise<void> {
  await bench.button("Source").first().click();
  await bench.page.getByLabel("Ruleset or tweak").selectOption(rules);
  await bench.page.getByLabel("One of its scripts").selectOption(part);
  await bench.press("Edit a copy");
}

scenario(
  "a house rule's column follows A, and a column of an older link stays as it is",
  async (bench) => {
    await bench.press("New house rule");
    await bench.write("house rule", slowerBy(1));
    assert.deepEqual(await landings(bench), [8, 8 + 2, 8 + 1]);
    await choose(bench, "A", "rq3");
    assert.deepEqual(await landings(bench), [6, 8 + 2, 6 + 1]);

    await bench.write("house rule", "return {}");
    await bench.button("Tweaks and options").first().click();
    await retype(bench.page.getByLabel("round length", { exact: true }), "7");
    await bench.settle();
    await bench.page.getByLabel("my-rule", { exact: true }).check();
    await bench.reload();
    await says(bench.page.locator("#rule .use"), "0 differences");
    await says(bench.lanes(1, "Broo: attack", "C"), "does not fit"); // It would land on 6 + 2.

    // The script is on top of A, and so on top of A's options.
    await bench.write("house rule", "return { options = { round_length = 9 } }");
    assert.deepEqual(await bench.markers(1, "Broo: attack", "C"), [6 + 2]);
    await bench.write("house rule", "return {}");
    await says(bench.lanes(1, "Broo: attack", "C"), "does not fit");

    await bench.write("house rule", 'return { extends = "rqg" }');
    await says(changes(bench), "my-rule-2 is a whole ruleset");
    assert.deepEqual(await bench.markers(1, "Broo: attack", "C"), [8]);
  },
  withRule(slowerBy(2, "old"), column(""), column("rqg", ["my-rule"])),
);

scenario(
  "the controls under a changed option stay where they are as the results arrive",
  async (bench) => {
    await bench.button("Tweaks and options").first().click();
    const field = bench.page.getByLabel("round length", { exact: true });
    const atOnce = await field.evaluate(async (input: HTMLInputElement) => {
      input.value = "7";
      input.dispatchEvent(new Event("input"));
      await new Promise(requestAnimationFrame);
      return input.getBoundingClientRect().top;
    });
    await bench.settle();
    await says(bench.page.locator(".ruleset.column-0"), "Your round length: 7 overrides 12");
    assert.equal(await field.evaluate((input) => input.getBoundingClientRect().top), atOnce);
  },
  opening({ columns: [column("")] }),
);

const DRAG = slowerBy("options.drag").replace(
  "{",
  '{ options = { drag = { help = "SRs.", default = 1 } },',
);

scenario(
  "an option or tweak that no longer fits is taken off, and none overrides in silence",
  async (bench) => {
    await says(changes(bench), "rq3 has no option 'shield_bash'");
    assert.deepEqual(await landings(bench), [8, 6, 8 + 3]);
    await says(bench.page.locator(".ruleset.column-2"), "Your drag: 3 overrides 1");

    await bench.write("house rule", slowerBy(2));
    await says(changes(bench), "has no option 'drag'");
    assert.deepEqual(await landings(bench), [8, 6, 8 + 2]);

    await choose(bench, "B", "rqg"); // A round of 7 would leave no room for the club.
    await says(changes(bench), "Took “round length: 7” off ruleset B");
    assert.deepEqual(await landings(bench), [8, 8, 8 + 2]);

    const orderOnly = bench.page.getByLabel("order-only", { exact: true });
    await bench.button("Tweaks and options").nth(1).click();
    await orderOnly.check();
    await choose(bench, "B", "rq3");
    await says(changes(bench), "Took “order-only” off ruleset B");
    assert.deepEqual(await landings(bench), [8, 6, 8 + 2]);
    await says(bench.page.locator(".adjustments :disabled"), /order-only.*multi_attack_limit/);
    assert.equal(await orderOnly.isDisabled(), true);
    assert.equal(await bench.page.getByLabel("dex-once", { exact: true }).isDisabled(), false);

    await bench.write("fight", `option round_length 20\n${BROO}`);
    await says(
      bench.page.locator(".ruleset.column-1"),
      "The fight’s round length: 20 overrides 10",
    );
  },
  withRule(
    DRAG,
    column(""),
    column("rq3", [], { shield_bash: false, round_length: 7 }),
    column("rqg", ["my-rule"], { drag: 3 }),
  ),
);

scenario(
  "a copy of a ruleset, a part or a tweak takes the original's place in one column",
  async (bench) => {
    await copy(bench, "rq3");
    assert.deepEqual(await landings(bench), [8, 6]);
    await bench.press("Remove ruleset B");

    await copy(bench, "rqg", "rqg/melee");
    await says(bench.status("Results"), "Nothing differs");
    const { text } = await bench.download("Download the house rule");
    const slower = `local part = (function()\n${text}\nend)()
      part.actions.attack.extra = { slow = function() return 2 end }\nreturn part`;
    await bench.write("house rule", slower);
    assert.deepEqual(await landings(bench), [8, 8 + 2]);
    await bench.press("Delete my-rqg-melee.lua");
    assert.deepEqual(await landings(bench), [8, 8]);
    await bench.press("Remove ruleset B");

    // The fight's own tweak adds 1 SR for a disabled location, and so does a copy of it.
    const lame = BROO.replace("round\n", "round\nBroo loses the use of the left arm\n");
    await bench.write("fight", `rules rqg+wounds-slow\n${lame}`);
    await copy(bench, "wounds-slow");
    assert.deepEqual(await landings(bench), [8 + 1, 8 + 1]);
    await says(bench.page.locator(".column-1 .ruleset-name"), "rqg+my-wounds-slow");
    await choose(bench, "A", "rq3");
    assert.deepEqual(await landings(bench), [6, 6 + 1]);
  },
  opening({}),
);

scenario(
  "deleting a script leaves the rest of each column",
  async (bench) => {
    await bench.press("New house rule");
    await bench.write("house rule", slowerBy(1, "more"));
    assert.deepEqual(await landings(bench), [8 + 2, 6 + 2, 8 + 2 + 1]);
    await bench.page.getByLabel("House rule to edit").selectOption("my-rule");
    await bench.press("Delete my-rule.lua");
    assert.deepEqual(await landings(bench), [8, 6, 8 + 1]);
  },
  withRule(slowerBy(2), column("", ["my-rule"]), column("rq3", ["my-rule"])),
);

scenario(
  "opening a fight keeps each column once, and finds the files that it names",
  async (bench) => {
    await openFiles(bench, { "plain.fight": BROO });
    assert.deepEqual(await landings(bench), [6, 8]);
    const said = await openFiles(bench, { "older.fight": `rules rq3\n${BROO}` });
    assert.match(said, /Ruleset B is left out, as it would repeat A/);
    assert.deepEqual(await landings(bench), [6]);

    await openFiles(bench, {
      "party.fight": "# For caves.fight.\nfighter Broo: DEX 10, SIZ 16\nweapon club\n",
      "caves.fight": `rules rqg+rules/short.lua+house.v2.lua\ninclude sides/party.fight
        fighter Post\nround\nBroo: attack Post\n`,
      "amount.lua": "return 2",
      "short.lua": slowerBy(-3, "short"),
      "house.v2.lua": `local amount = require("lib/amount")\n${slowerBy("amount")}`,
    });
    await bench.reload();
    assert.deepEqual(await landings(bench), [8 - 3 + 2]);
    await openFiles(bench, { "short.lua": slowerBy(-1, "short") });
    assert.deepEqual(await landings(bench), [8 - 1 + 2]);

    await bench.press("Add a ruleset");
    await choose(bench, "B", "rq3");
    await bench.page.getByLabel("house.v2", { exact: true }).check();
    await openFiles(bench, {
      "extra.lua": `local srs = require("srs")\n${slowerBy("srs", "extra")}`,
      "srs.lua": "return 1",
    });
    assert.deepEqual(await landings(bench), [9, 6 + 2, 9 + 1]);

    const two = await openFiles(bench, { "one.fight": BROO, "two.fight": BROO });
    assert.match(two, /one fight at a time/);
  },
  opening({ columns: [column("rq3"), column("")] }),
);
