/** The editors, and what the page does while what is in them is wrong. */
import assert from "node:assert/strict";
import { example, fileAddress, retype, says, scenario, servedAddress } from "./workbench";

const rule = (body: string) => `return {
  actions = { attack = { extra = {
    slow = function(act)
      ${body}
    end,
  } } },
}`;

for (const [where, address] of Object.entries({ file: fileAddress, server: servedAddress })) {
  scenario(
    `from a ${where}, it opens on Coordination under two rulesets`,
    async (bench) => {
      // The example's expect lines; and under the Quickstart each spell takes 1 SR more.
      assert.deepEqual(await bench.markers(1, "Asta: cast", "A"), [3, 12]);
      assert.deepEqual(await bench.markers(1, "Asta: attack", "A"), [9]);
      assert.deepEqual(await bench.markers(1, "Broo: attack", "A"), [8]);
      assert.deepEqual(await bench.markers(1, "Asta: cast", "B"), [4]);
      assert.deepEqual(await bench.markers(2, "Asta: cast Protection", "B"), [2]);
      const differences = bench.page.getByRole("region", { name: "What changes" });
      await says(differences, `"cast Protection 3" slips into the next round`);
      await says(bench.page.locator("#fight .token-stat"), "DEX");
      await says(bench.page.locator("#fight .token-keyword"), "fighter");
      await says(bench.page.locator("#rule .token-keyword"), "function");
    },
    { address },
  );
}

scenario("editing the house rule adds it to the comparison, and moves a marker", async (bench) => {
  await bench
    .editor("house rule")
    .locator(".token-number")
    .first()
    .click({ position: { x: 0, y: 5 } });
  await bench.page.keyboard.press("Delete");
  await bench.page.keyboard.type("2");
  await bench.settle();
  const lane = bench.lanes(1, "Broo: attack", "C");
  assert.equal(await bench.tickOver(lane), String(8 + 2));
  await says(bench.page.locator("#rule"), "In the comparison as C");

  await bench.page.keyboard.press("Backspace");
  await bench.page.keyboard.type("4");
  await bench.settle();
  assert.equal(await bench.tickOver(lane), String(8 + 4));
  assert.equal(await bench.tickOver(bench.lanes(1, "Broo: attack", "A")), "8");
  await says(bench.page.locator("#differences"), "moves from SR 8 to SR 12");
});

scenario("a broken script is marked on its line, and the last result stays", async (bench) => {
  await bench.write("house rule", rule("return 1"));
  for (const [body, cause] of [
    ["return 1 +* 2", "unexpected symbol"],
    ["return act.actor.armour // 3", "arithmetic on a nil value"],
  ] as const) {
    await bench.write("house rule", rule(body));
    await says(bench.status("Results"), new RegExp(`Out of date my-rule.lua, line 4: .*${cause}`));
    await says(bench.page.locator("#rule .faulty-line"), body);
    assert.equal(await bench.page.locator("#fight .faulty-line").count(), 0);
    assert.deepEqual(await bench.markers(1, "Broo: attack", "C"), [9]);
  }
  await bench.write("house rule", rule('print("for", act.actor.name) return 3'));
  assert.equal(await bench.page.locator(".faulty-line, .out-of-date").count(), 0);
  assert.deepEqual(await bench.markers(1, "Broo: attack", "C"), [11]);
  await says(bench.page.getByLabel("What the scripts printed"), /my-rule.lua:4: for\sBroo/);
});

scenario(
  "a mistake in the fight is underlined, and the cursor can be sent there",
  async (bench) => {
    const fight = example("coordination").replaceAll("Broo", "Br😀");
    await bench.write("fight", fight.replace("Br😀: attack", "Br😀: atack"));
    await says(bench.status("Results"), /line 12: .*did you mean 'attack'/);
    assert.equal(await bench.page.locator("#fight .faulty-text").innerText(), "atack");
    await bench.button("Go to the line").click();
    await bench.page.keyboard.press("ArrowRight");
    await bench.page.keyboard.type("t");
    await bench.settle();
    assert.deepEqual(await bench.markers(1, "Br😀: attack", "A"), [8]);
  },
);

scenario("a script that never ends is stopped on its line", async (bench) => {
  await bench.write("house rule", rule("while true do end"));
  await says(bench.status("Results"), /my-rule.lua, line 4: .*too long/);
  await bench.write("house rule", rule("return 1"));
  assert.deepEqual(await bench.markers(1, "Broo: attack", "C"), [9]);
});

/** Each piece of work stays within its fuel, but there are minutes of them. */
const SLOW_RULE = rule("for _ = 1, 500000 do end");
const LONG_FIGHT = `fighter Broo x100: DEX 10\nweapon club\nfighter Post
usually Broo: attack Post\n${"round\n".repeat(100)}`;

scenario("a very slow script holds up neither typing nor the next answer", async (bench) => {
  await bench.write("house rule", SLOW_RULE);
  await bench.type("fight", LONG_FIGHT);
  await bench.page.getByText("Working…").waitFor();
  await bench.write("fight", example("coordination").replace("weapon club", "weapon club: SR 1"));
  assert.deepEqual(await bench.markers(1, "Broo: attack", "C"), [3 + 1 + 1]);
  assert.equal(await bench.page.locator(".out-of-date").count(), 0);
});

scenario("a very slow script is given up, and the page carries on", async (bench) => {
  await bench.write("house rule", SLOW_RULE);
  await bench.write("fight", LONG_FIGHT);
  await says(bench.status("Results"), /Out of date Stopped after \d+ seconds/);
  await bench.write("fight", example("coordination"));
  assert.deepEqual(await bench.markers(1, "Broo: attack", "C"), [8]);
});

const CHANGED = `fighter Asta: DEX 13, SIZ 12, CON 13
  weapon sword: SR 3
fighter Broo: DEX 10, SIZ 16
Asta takes 2 damage in the head
round
Asta: attack
set Asta: DEX 16
rename Asta to Astrid
`;

scenario("a fighter is followed through changes, and an include is explained", async (bench) => {
  await bench.write("fight", CHANGED);
  // DEX 1 + SIZ 2 + sword 3.
  assert.deepEqual(await bench.markers(1, ": attack", "A"), [6]);
  await says(bench.page.getByRole("grid", { name: "Before round 1" }), "takes 2 damage");
  await says(bench.page.locator("#fight .token-keyword"), "rename");
  await bench.write("fight", `include party.fight\n${CHANGED}`);
  await says(bench.status("Results"), /line 1: this page has no files to include/);
  await says(bench.page.locator("#fight .token-keyword"), "include");
});

scenario("the form takes words of one's own, and half a metre", async (bench) => {
  await bench.write("fight", CHANGED);
  await bench.button("Add a statement").click();
  const form = bench.page.getByRole("dialog");
  const lines = form.getByLabel("Lines to add");
  await form.getByLabel("Who").selectOption("Astrid");
  await form.getByLabel("What").selectOption({ label: "move" });
  await retype(form.getByLabel("metres"), "4.3");
  await says(form.getByRole("alert"), "That number will not do for “metres”");
  await retype(form.getByLabel("metres"), "4.5");
  await says(lines, "Astrid: move 4.5");
  assert.equal(await form.locator("input:invalid").count(), 0);
  await form.getByLabel("Kind").selectOption("has something happen");
  await form.getByLabel("What").selectOption({ label: "has condition" });
  await form.getByLabel("description").fill("dazed, badly");
  await says(lines, `has condition "dazed, badly"`);
  await bench.press("Add to the fight");
  await says(bench.page.getByRole("grid", { name: "Round 1", exact: true }), "dazed, badly");
});
