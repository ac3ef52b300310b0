/** Building a fight by pasting and by forms. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { audit } from "./audit";
import { drop } from "./fixtures";
import { PHONE, example, retype, root, says, scenario } from "./workbench";
import type { Workbench } from "./workbench";

const PARTY = readFileSync(new URL("examples/pasted-party.txt", root), "utf8");
const FOUNDRY = readFileSync(new URL("tests/lib/import/blocks/foundry.json", root));
const BROO = `Broo
STR 14 CON 14 SIZ 16 INT 10 DEX 10 POW 10
Short Spear 50%`;

const dialogOf = ({ page }: Workbench) => page.getByRole("dialog");
const group = (bench: Workbench, name: string) =>
  bench.page.getByRole("group", { name, exact: true });
const field = (bench: Workbench, within: string, label: string) =>
  group(bench, within).getByLabel(label, { exact: true });
const fightOf = async (bench: Workbench) => (await bench.download("Download the fight")).text;

async function accept(bench: Workbench, button: string): Promise<void> {
  await dialogOf(bench).getByRole("button", { name: button, exact: true }).click();
  await dialogOf(bench).waitFor({ state: "detached" });
  await bench.settle();
}

scenario("a pasted party and pasted foes come to odds, with no line typed", async (bench) => {
  await bench.button("New fight").click();
  await field(bench, "The party", "The party").fill(PARTY);
  await field(bench, "Their foes", "Their foes").fill("Some notes about the weather.");
  await says(group(bench, "Their foes"), "What was pasted: no fighter was found");
  await field(bench, "Their foes", "Their foes").fill(BROO);
  await retype(field(bench, "Broo", "How many"), "3");
  await group(bench, "Old Kelleth").getByRole("checkbox").uncheck();
  await group(bench, "Dorn the Carter").getByText("notes").click();
  await says(group(bench, "Dorn the Carter"), "left out: Drive 60% (line 25)");
  await audit(bench, "a form");
  await accept(bench, "Begin");

  await says(group(bench, "Side: party"), /Asta Redcloak.*Dorn the Carter.*Yrsa Far-Eye\s*$/);
  await says(group(bench, "Side: foes"), "Broo ×3");
  const fight = await fightOf(bench);
  assert.match(fight, /^ {2}# Left out: Drive 60%$/m);
  // Her bow is at 85%, and her sword at 50%.
  assert.match(fight, /^usually .*Yrsa.*: shoot with "Composite Bow", dodge$/m);
  // The block prints the great axe's SR as 6.
  assert.deepEqual(await bench.markers(1, "Dorn the Carter: attack", "A"), [6]);
  await bench.press("Roll the dice");
  await says(bench.page.locator(".outcome"), "Wins for party");
  await says(bench.page.locator(".outcome"), "Wins for foes");
});

const FORD = `# At the ford.
fighter Horse: DEX 10, SIZ 30, side party
  fighter Asta: DEX 13, SIZ 12, riding Horse, side party   # From her sheet.
\tlocation head: armour 5
\tweapon broadsword: skill 75%  # An heirloom.
\tweapon dagger: skill 40
\tspell Heal 2
fighter Broo x2: DEX 10, SIZ 16, side chaos
  weapon club: skill 50
  # Left out: Butt 40%
usually Broo: attack Asta  # They hate her.

round
Asta: attack Broo with broadsword
`;

scenario("a fighter is changed, copied and removed, and other lines are kept", async (bench) => {
  await bench.write("fight", FORD);
  await bench.button("Edit Asta").click();
  await retype(field(bench, "fighter Asta", "DEX"), "16");
  await retype(field(bench, "weapon broadsword", "skill"), "80");
  await bench.button("Take away dagger").click();
  await bench.button("Add a weapon").click();
  await dialogOf(bench).getByLabel("Weapon", { exact: true }).last().fill("kopis");
  await dialogOf(bench).getByLabel("Name", { exact: true }).fill("Astrid");
  await audit(bench, "a form");
  await accept(bench, "Save");
  const edited = FORD.replace("DEX 13", "DEX 16")
    .replace("75%", "80")
    .replace("\tweapon dagger: skill 40\n", "")
    .replace("Heal 2\n", "Heal 2\n\tweapon kopis\n")
    .replaceAll("Asta", "Astrid");
  const unquoted = async () => (await fightOf(bench)).replaceAll('"', "");
  assert.equal(await unquoted(), edited);

  await bench.button("Edit Broo ×2").click();
  await bench.button("Copy").click();
  await retype(field(bench, "fighter Broo B", "SIZ"), "22");
  await accept(bench, "Add to the fight");
  // DEX 10 gives 3, SIZ 22 gives 0, and a club takes 4.
  assert.deepEqual(await bench.markers(1, "Broo B", "A"), [3 + 0 + 4]);
  assert.equal((await fightOf(bench)).split("# Left out: Butt 40%").length, 3);

  await bench.button("Edit Horse").click();
  await bench.button("Remove").click();
  await says(dialogOf(bench).getByLabel("Lines to add"), /SIZ 12, side party +# From her sheet/);
  await accept(bench, "Remove");
  await bench.button("Edit Astrid").click();
  await bench.button("Remove").click();
  await says(dialogOf(bench), "Give new standing orders to Broo, Broo B");
  await says(dialogOf(bench).getByLabel("Lines to take out"), "An heirloom");
  await audit(bench, "a form");
  await accept(bench, "Remove");
  const left = await unquoted();
  assert.match(left, /^# usually Broo: attack Astrid {2}# They hate her.$/m);
  assert.match(left, /^usually Broo: attack, parry$/m);
  assert.doesNotMatch(left, /^[^#\n]*(Astrid|Horse|kopis|Heal)/m);
});

scenario(
  "on a small phone, a form asks for what a weapon needs, at that field",
  async (bench) => {
    await bench.button("Add a fighter").click();
    const named = (label: string) => dialogOf(bench).getByLabel(label, { exact: true });
    await named("Name").fill("Uz");
    await named("Weapon").fill("sword");
    await says(group(bench, "fighter Uz"), "Uz needs a DEX");
    await named("DEX").fill("10");
    await named("SIZ").fill("16");
    await bench.button("Add to the fight").click();
    await says(group(bench, "weapon sword"), "sword needs an SR");
    await says(dialogOf(bench).getByRole("alert"), "sword needs an SR");
    await audit(bench, "a form");
    const box = await named("SR").and(bench.page.locator(":focus")).boundingBox();
    const footer = await dialogOf(bench).locator("footer").boundingBox();
    assert.ok(box && footer && box.y + box.height <= footer.y, "the footer hides the field");

    await bench.page.keyboard.type("2");
    await says(dialogOf(bench), /For the odds: .*a skill for sword/);
    await named("damage").fill("lots");
    await says(group(bench, "weapon sword"), "must be dice such as 1D8+1");
    await named("damage").fill("1D8");
    await accept(bench, "Add to the fight");
    assert.deepEqual(await bench.markers(1, "Uz: attack", "A"), [3 + 1 + 2]);
  },
  { viewport: { ...PHONE.viewport, width: 320, height: 568 } },
);

scenario("stats keep their meaning when ruleset A is not the fight's own", async (bench) => {
  await bench.write("fight", "rules rqg\nfighter Asta: DEX 13, MOV 9, swim 40\n");
  await bench.page.getByLabel("Ruleset A", { exact: true }).selectOption("rq3-house");
  await bench.settle();
  await bench.button("Edit Asta").click();
  // A human's MOV is 8 in rqg, and 3 in rq3-house.
  assert.equal(await field(bench, "fighter Asta", "MOV (usually 3)").inputValue(), "3");
  await retype(field(bench, "fighter Asta", "swim"), "45");
  await says(dialogOf(bench).getByLabel("Lines to add"), "swim 45");
  await retype(field(bench, "fighter Asta", "MOV (usually 3)"), "6");
  await accept(bench, "Save");
  assert.match(await fightOf(bench), /DEX 13, MOV 16, swim 45/);
});

scenario("a side of another fight is brought in, and so are files", async (bench) => {
  await bench.write("fight", example("party").replace("armour 5", "armour 5, MOV 8"));
  await bench.button("New fight").click();
  await dialogOf(bench).getByLabel("Rules", { exact: true }).selectOption("rq3-house");
  await accept(bench, "Begin");
  await says(bench.page.locator("#fight"), "Nobody is here yet");
  await bench.write("fight", "rules rq3-house\nfighter Asta: DEX 10\nfighter Hound: DEX 10\n");

  await bench.button("Paste stat blocks, or bring in a party").click();
  await dialogOf(bench).getByLabel("From your work").selectOption({ index: 1 });
  await says(group(bench, "Asta"), "renamed: that name is taken, so this one is Asta B");
  await says(group(bench, "Brand"), "standing orders that name Bandit");
  assert.equal(await group(bench, "Bandit").getByRole("checkbox").isChecked(), false);
  await bench.pickFile("Pick files", "broken.fight", Buffer.from("fighter Uz\nUz: atack"));
  await says(dialogOf(bench), "broken.fight, line 2:");
  await bench.button("Take away broken.fight").click();
  await bench.pickFile("Pick files", "actor.json", FOUNDRY);
  await says(dialogOf(bench).getByLabel("Lines to add"), /id "/);
  await accept(bench, "Add to the fight");

  const fight = (await fightOf(bench)).replaceAll('"', "");
  assert.match(fight, /^fighter Brand: .*MOV 3/m);
  assert.match(fight, /^# usually Brand: attack Bandit, parry\n[^]*^usually Brand: attack, parry/m);
  // There is a Hound here too.
  assert.match(fight, /^usually Ketil: shoot Hound, dodge$/m);
  await says(group(bench, "Side: party"), /Asta B.*Brand.*Ketil/);
});

scenario("stat blocks that are dropped on the page are brought in", async (bench) => {
  await drop(bench, { "party.txt": PARTY });
  await says(group(bench, "The party"), "From party.txt");
  await accept(bench, "Begin");
  await drop(bench, { "actor.json": FOUNDRY.toString(), "broo.txt": BROO });
  await says(dialogOf(bench), /From actor.json.*From broo.txt/);
  await accept(bench, "Add to the fight");
  await says(group(bench, "Side: party"), "Asta Redcloak");
  await says(group(bench, "Side: foes"), "Broo");
});
