/** Rulesets, options and forms. */
import assert from "node:assert/strict";
import { example, retype, says, scenario } from "./workbench";

scenario("a ruleset is picked from a list, and its options are controls", async (bench) => {
  const { page } = bench;
  await page.getByLabel("Ruleset B", { exact: true }).selectOption("rqg");
  await says(bench.status("Results"), "Nothing differs");
  await bench.button("Tweaks and options").last().click();
  assert.equal(await page.getByLabel("round length", { exact: true }).inputValue(), "12");
  assert.equal(await page.getByLabel("shield bash").isChecked(), true);
  assert.deepEqual(
    await page.getByLabel("ties", { exact: true }).locator("option").allInnerTexts(),
    ["dex", "simultaneous"],
  );

  await retype(page.getByLabel("round length", { exact: true }), "8");
  await bench.settle();
  await says(bench.lanes(1, "Asta: attack", "B"), "does not fit"); // It would land on 9.
  assert.deepEqual(await bench.markers(1, "Broo: attack", "B"), [8]);
  await bench.press("Take round length: 8 off ruleset B");
  assert.deepEqual(await bench.markers(1, "Asta: attack", "B"), [9]);

  // Her DEX SR of 1 is paid with the spell.
  await page.getByLabel("dex-once").check();
  await bench.settle();
  assert.deepEqual(await bench.markers(1, "Asta: attack", "B"), [9 - 1]);
});

scenario("controls show a script's own options, and the fight's option lines", async (bench) => {
  await bench.write("fight", `option round_length 20\n${example("coordination")}`);
  await bench.write(
    "house rule",
    `return { options = { drag = { help = "SRs to add.", default = 1 } },
      actions = { attack = { extra = { drag = function() return options.drag end } } } }`,
  );
  await bench.button("Tweaks and options").last().click();
  assert.equal(await bench.page.getByLabel("round length", { exact: true }).inputValue(), "20");
  await retype(bench.page.getByLabel("drag", { exact: true }), "5");
  await bench.settle();
  assert.deepEqual(await bench.markers(1, "Broo: attack", "C"), [8 + 5]);
});

scenario("a shipped ruleset's source can be read, and a copy edited", async (bench) => {
  await bench.button("Source").last().click();
  const source = bench.page.getByRole("dialog").getByRole("textbox");
  await says(source, 'extends = "rqg"');
  await bench.page.getByLabel("One of its scripts").selectOption("rqg/round");
  await says(source, "round_length");
  await bench.page.getByLabel("Ruleset or tweak").selectOption("dex-once");
  await says(source, "already paid");
  await bench.press("Edit a copy");
  await says(bench.editor("house rule"), "already paid");
  assert.deepEqual(await bench.markers(1, "Asta: attack", "C"), [9 - 1]);

  await bench.press("Delete my-dex-once.lua");
  assert.equal(await bench.page.locator(".ruleset").count(), 2);
  await bench.press("Go back to it");
  await says(bench.editor("house rule"), "already paid");
});

scenario("forms add a fighter and his statement, whatever he is called", async (bench) => {
  const name = 'Uz, "the Big": #1';
  const form = bench.page.getByRole("dialog");
  const field = (label: string) => form.getByLabel(label, { exact: true });
  await bench.button("Add a fighter").click();
  await field("Name").fill(name);
  await field("DEX").fill("10");
  await field("SIZ").fill("16");
  await field("Weapon").fill("log");
  await field("SR").fill("2");
  await says(field("Lines to add"), 'weapon "log": SR 2');
  await bench.button("Add to the fight").click();
  await form.waitFor({ state: "detached" });
  await bench.settle();

  await bench.button("Add a statement").click();
  await field("Who").selectOption(name);
  await field("When").selectOption("Round 1");
  await bench.page.getByRole("combobox", { name: "What" }).selectOption("attack");
  await field("target").selectOption("Broo");
  await bench.page.getByRole("combobox", { name: "And then" }).selectOption("parry");
  await bench.button("Add to the fight").click();
  await form.waitFor({ state: "detached" });
  await bench.settle();
  // DEX 10 and SIZ 16 are the broo's, which give 3 and 1.
  assert.deepEqual(await bench.markers(1, `${name}: attack Broo with log`, "A"), [3 + 1 + 2]);
  await says(bench.page.locator(".standing"), `${name}: parry`);
});

scenario("a form adds a happening in a new round, and undo takes it out", async (bench) => {
  const field = (label: string) => bench.page.getByLabel(label, { exact: true });
  await bench.button("Add a statement").click();
  const place = await bench.button("Add to the fight").boundingBox();
  await field("Kind").selectOption("has something happen");
  await field("When").selectOption("A new round");
  await field("After SR").fill("4");
  await bench.page.getByRole("combobox", { name: "What" }).selectOption("falls");
  // The lines come after a pause, when the pointer may be on the button already.
  await says(field("Lines to add"), "falls");
  assert.deepEqual(await bench.button("Add to the fight").boundingBox(), place);
  await bench.button("Add to the fight").click();
  await bench.page.getByRole("dialog").waitFor({ state: "detached" });
  await bench.settle();
  assert.deepEqual(await bench.markers(3, "Asta: falls", "A"), [4]);
  await bench.editor("fight").press("ControlOrMeta+z");
  assert.equal((await bench.download("Download the fight")).text, example("coordination"));
});

scenario("an emptied fight can be begun again by form", async (bench) => {
  await bench.write("fight", "# Nobody yet.\n");
  await says(bench.page.locator("#fight"), "Nobody is here yet");
  assert.equal(await bench.page.locator("#fight .fault").count(), 0);
  await bench.button("Add a fighter").click();
  await bench.page.getByLabel("Name", { exact: true }).fill("Uz");
  await retype(bench.page.getByLabel("How many"), "3");
  await bench.button("Add to the fight").click();
  await says(bench.page.locator("#timeline"), "No round has begun");
  assert.equal(await bench.read("fight"), '# Nobody yet.\n\nfighter "Uz" x3\n');
});

scenario("a form that would break the fight says why, and changes nothing", async (bench) => {
  await bench.button("Add a fighter").click();
  await bench.page.getByLabel("Name", { exact: true }).fill("Asta");
  await bench.button("Add to the fight").click();
  await says(bench.page.getByRole("alert"), /In “fighter "Asta"”: there is already/);
  // A browser closes a dialog at the second Escape, unless it is stopped.
  for (let presses = 0; presses < 3; presses++) await bench.page.keyboard.press("Escape");
  await bench.button("Keep it").click();
  assert.equal(await bench.page.locator(":focus").count(), 1);
  assert.equal(await bench.page.getByLabel("Name", { exact: true }).inputValue(), "Asta");
  await bench.button("Close").click();
  await bench.button("Discard").click();
  assert.equal((await bench.download("Download the fight")).text, example("coordination"));
});
