import assert from "node:assert/strict";
import { test } from "node:test";

import { load } from "strikerank";

import {
  acts,
  assertUsable,
  COORDINATED,
  coordination,
  duel,
  failureOf,
  read,
} from "./support.mjs";

const engine = await load();

function declared(settings) {
  const text = coordination.slice(0, coordination.indexOf("\nround"));
  const fight = engine.open({ text, ...settings });
  fight.say("round");
  fight.say("Asta: cast Coordination, attack Broo, cast Protection 3");
  fight.declare("Broo", { verb: "attack", parameters: { target: "Asta" } }, "dodge");
  return fight;
}

test("a comparison finds the spell that slips into the next round", () => {
  const { comparison } = engine.compare(coordination, ["rqg", "rqg-quickstart"]);
  const slip = comparison.differences.find(({ kind }) => kind === "round");
  assert.match(comparison.rows[slip.rows[0]].text, /Protection/);
});

test("a fight is forecast, stepped, undone and redone", () => {
  const fight = declared();
  assert.deepEqual(acts(fight.forecast()), COORDINATED);
  const before = fight.events;
  assert.deepEqual(acts(fight.next().events), ["3 Asta cast"]);
  assert.deepEqual([fight.clock.state, fight.clock.sr], ["resolving", 3]);
  assert.deepEqual(acts(before), []);
  fight.undo();
  assert.deepEqual(fight.events, before);
  fight.redo();
  fight.finish();
  assert.deepEqual(acts(fight.events), COORDINATED);
  assert.deepEqual(fight.events, engine.request("events", { fight: fight.name }).events);
});

test("questions change nothing", () => {
  const fight = declared();
  const saved = fight.save();
  assert.deepEqual(acts(fight.try("Asta: attack Broo")), ["7 Asta attack", "8 Broo attack"]);
  assert.equal(fight.choices("Broo").find(({ deed }) => deed.verb === "attack").sr, 8);
  assert.deepEqual(fight.status().fighters[1].weapons, ["club"]);
  assert.deepEqual(fight.view({ side: fight.status().fighters[0].side }).fighters[1].weapons, []);
  assert.equal(fight.save(), saved);
});

test("a save resumes in mid-round, in another engine", async () => {
  const fight = declared();
  fight.next();
  const resumed = (await load()).open({ text: fight.save() });
  assert.deepEqual(resumed.differences, []);
  assert.deepEqual(acts(resumed.finish().events), COORDINATED.slice(1));
});

test("reloading replays under the edited rule, unless it is broken", () => {
  const rule = (length) => ({
    my: `return { extends = "rqg", options = { round_length = ${length} } }`,
  });
  const fight = declared({ rules: "my", scripts: rule(12) });
  fight.finish();
  assert.equal(failureOf(() => fight.reload(rule("?"))).code, "script");
  assert.deepEqual(acts(fight.events), COORDINATED);
  assert.notDeepEqual(fight.reload(rule(10)).differences, []);
  assert.deepEqual(acts(fight.events), COORDINATED.slice(0, 3));
});

test("a closed fight does not reach another of the same name", () => {
  const first = engine.open({ fight: "table" });
  first[Symbol.dispose]();
  const second = engine.open({ fight: "table" });
  first.close();
  assert.equal(failureOf(() => first.say("round")).code, "usage");
  assert.equal(second.say("round").clock.round, 1);
});

test("an error has its place, and survives being copied", () => {
  const error = failureOf(() =>
    engine.run("fighter 🐅: DEX 13\nround\n🐅: atack", { name: "a.fight" }),
  );
  assert.deepEqual([error.code, error.file, error.line, error.column], ["input", "a.fight", 3, 4]);
  assert.match(String(error), /^a\.fight:3:4: .*attack/);
  assert.equal(JSON.parse(JSON.stringify(error)).message, error.message);

  const scripts = { my: "print('so far')\nlocal function f() error('no') end\nf()" };
  const fault = failureOf(() => engine.compare(duel, ["rqg", "my"], { scripts }));
  assert.deepEqual([fault.code, fault.file, fault.line, fault.ruleset], ["script", "my.lua", 2, 1]);
  assert.match(fault.printed, /so far/);
  assert.match(fault.traceback, /my\.lua:3/);
});

test("any name stays a name", () => {
  for (const name of ["🐅 𠮷田", 'Bob: attack, "me" # now', "</script>", "__proto__"]) {
    const text = engine.write([
      { kind: "fighter", name, stats: { DEX: 13, SIZ: 12 } },
      { kind: "round" },
      { kind: "statement", who: name, deeds: [{ verb: "cast", parameters: { spell: "Heal" } }] },
    ]);
    assert.equal(engine.run(text).events.find(({ event }) => event === "act").actor, name);
  }
});

test("a completion starts at a JavaScript index", () => {
  const fight = engine.open({ text: "fighter 🐅🐅: DEX 13, SIZ 12" });
  const line = "🐅🐅: dod";
  const [{ start, word }] = fight.complete(line);
  assert.equal(line.slice(0, start) + word, "🐅🐅: dodge");
});

test("what JSON would change in silence is refused by name", () => {
  const circle = {};
  circle.circle = circle;
  for (const [settings, field] of [
    [{ name: "half \ud83d" }, "name"],
    [{ scripts: { "\udc05": "" } }, "scripts.\udc05"],
    [{ scripts: new Map([["my", ""]]) }, "scripts"],
    [{ seed: NaN }, "seed"],
    [{ seed: 2 ** 60 }, "seed"],
    [{ seed: 2n ** 64n }, "seed"],
    [{ seed: -1n }, "seed"],
    [{ options: { round_length: Infinity } }, "options.round_length"],
    [{ rivals: ["rqg", () => "rqg"] }, "rivals[1]"],
    [{ sede: 1 }, "sede"],
  ]) {
    const error = failureOf(() => engine.run(duel, settings));
    assert.deepEqual([error.code, error.field], ["usage", field]);
  }
  assert.equal(failureOf(() => engine.run(duel, { options: circle })).code, "usage");
});

test("a simulation that is stopped gives the odds of its first fights", () => {
  const reports = [];
  const onProgress = (progress) => reports.push(progress) < 2;
  const [odds] = engine.simulate(duel, { fights: 1e7, seed: 5, onProgress });
  assert.equal(reports.length, 2);
  assert.deepEqual(reports[1], { done: odds.fights, total: 1e7 });
  assert.deepEqual(engine.simulate(duel, { fights: odds.fights, seed: 5 }), [odds]);
});

test("what the progress callback throws comes out, and the engine carries on", () => {
  const mine = new Error("mine");
  const simulate = (onProgress) => () => engine.simulate(duel, { fights: 1e7, onProgress });
  assert.throws(
    simulate(() => assert.fail(mine)),
    (error) => error === mine,
  );
  assert.match(failureOf(simulate(() => engine.run(duel))).message, /progress callback/);
  assertUsable(engine);
});

test("the shipped scripts can be read as they were written", () => {
  const { scripts } = engine.rules("rq3-house+riposte", { source: true });
  assert.ok(scripts.length > 20);
  for (const { path, text } of scripts) assert.equal(text, read(path), path);
  assert.equal(engine.rulesets().find(({ name }) => name === "riposte").tweak, true);
});
