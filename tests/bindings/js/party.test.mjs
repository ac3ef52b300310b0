// A party that a tabletop brings in, changes and reads back.
import assert from "node:assert/strict";
import { test } from "node:test";

import { load } from "strikerank";

import { acts, failureOf } from "./support.mjs";

const engine = await load();

// CON 13 and SIZ 12 give 13 HP. The broadsword lands on DEX 2 + SIZ 2 + 2, and a club on 3 + 1 + 4.
const scripts = {
  "party.fight": `fighter Asta: STR 13, CON 13, SIZ 12, DEX 13, POW 14, id "Actor.x1"
    weapon broadsword: skill 75
    weapon dagger: skill 50, sheathed`,
};
const text = "include party.fight\nfighter Broo x2: DEX 10, SIZ 16\nweapon club\nround";

test("an included party is changed, saved, and read back without its file", () => {
  assert.equal(engine.sheets(text, { scripts })[0].weapons[0].sr, 6);
  assert.equal(failureOf(() => engine.sheets(text)).toJSON().mistake, "file");
  const fight = engine.open({ text, scripts });
  fight.sayAll([
    { kind: "set", who: "Asta", stats: { DEX: 19 } },
    { kind: "remove", who: "Asta", name: "dagger" },
    { kind: "happening", who: "Asta", deeds: [{ verb: "takes", parameters: { amount: 3 } }] },
    { kind: "rename", who: "Asta", to: "Åsa" },
  ]);
  const { id, hp, weapons } = engine.open({ text: fight.save() }).sheet("Åsa");
  assert.deepEqual([id, hp.now, weapons.map(({ sr }) => sr)], ["Actor.x1", 10, [4]]);
  assert.equal(failureOf(() => fight.sheet("Asta")).mistake, "unknown_fighter");
  fight.undo();
  assert.deepEqual(fight.sheets(), engine.sheets(text, { scripts }));
});

test("a batch with a mistake names it, and does nothing", () => {
  const fight = engine.open({ text, scripts });
  const { field, mistake } = failureOf(() => fight.sayAll(["Asta falls", "set Ulf: DEX 9"]));
  assert.deepEqual([field, mistake], ["lines[1]", "unknown_fighter"]);
  assert.deepEqual(fight.sheet("Asta").states, []);
});

test("a marker is dragged by its action's id", () => {
  const fight = engine.open({ text, scripts });
  fight.say({ kind: "add", name: "Broo 3", id: "Token.3", stats: { DEX: 10 } });
  fight.declare("Broo 3", { verb: "move", parameters: { metres: 4.5 } });
  const [{ id, actor_id, details }] = fight.forecast();
  assert.deepEqual([actor_id, details], ["Token.3", { metres: 4.5 }]);
  fight.say({ kind: "put", action_id: id, number: 9 });
  assert.deepEqual(acts(fight.forecast()), ["9 Broo 3 move"]);
});

test("a menu tells what must wait from what never can be", () => {
  const menu = engine.open({ text, scripts }).choices("Asta", { menu: true });
  const of = (words) => menu.find((choice) => choice.text === words)?.availability;
  const asked = ["attack with broadsword", "attack with dagger", "reload", "reload broadsword"];
  assert.deepEqual(asked.map(of), ["now", "not_now", "never", undefined]);
});

test("a blow is settled a die at a time", () => {
  const fight = engine.open({ text: `${text}\nset Broo: HP 30, dodge 20\nAsta: attack`, scripts });
  const before = fight.events.length;
  const { needs } = fight.roll([40]);
  assert.deepEqual([needs.fighter, needs.chance, fight.events.length], ["Broo 1", 20, before]);
  assert.equal(
    fight.roll([40, "failure", 5, 2, "chest"], { who: "Asta", name: "attack" }).needs,
    undefined,
  );
  assert.equal(fight.events.at(-1).amount, 7);
});
