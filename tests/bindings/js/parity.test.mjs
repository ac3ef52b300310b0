// The package against the native program.
import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";

import { load } from "strikerank";

import { duel, failureOf, jsonLines, native, read, root } from "./support.mjs";

const engine = await load();
const fights = ["examples", "tests/rulesets/fights"].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => name.endsWith(".fight"))
    .map((name) => `${folder}/${name}`),
);

async function nativeJson(...args) {
  const { code, stdout, stderr } = await native(...args, "--json");
  assert.equal(code, 0, stderr);
  return jsonLines(stdout);
}

test("the fights are found", () => assert.ok(fights.length > 100));

for (const name of fights) {
  test(`${name} gives the same events, without dice and with`, async () => {
    const text = read(name);
    const scripts = Object.fromEntries(
      [...text.matchAll(/(?:^include |^rules (?:rqg\+)?(?=\S+\.lua$))(.+)$/gm)].map(([, file]) => [
        file,
        read(join(dirname(name), file)),
      ]),
    );
    const [plain, rolled] = await Promise.all([
      nativeJson("run", name),
      native("run", name, "--json", "--roll", "--seed", "7"),
    ]);
    assert.deepEqual(engine.run(text, { name, scripts }).events, plain);

    // Many give no skills, and so cannot be rolled.
    const roll = () => engine.run(text, { name, scripts, roll: true, seed: 7 }).events;
    if (rolled.code === 0) assert.deepEqual(roll(), jsonLines(rolled.stdout));
    else assert.ok(rolled.stderr.includes(failureOf(roll).message), rolled.stderr);
  });
}

for (const [name, rules, fights] of [
  ["examples/duel.fight", "rqg", 2000],
  ["examples/duel.fight", "rqg-quickstart", 1000],
  ["examples/duel.fight", "rq3-house", 300],
  ["examples/duel.fight", "rqg+riposte+rolled-initiative", 300],
  ["examples/duel.fight", "continuous", 300],
  ["examples/duel.fight", "dex-ranks", 300],
  ["tests/bench/skirmish.fight", "rqg", 100],
]) {
  test(`${name} has the same odds under ${rules}`, async () => {
    const flags = ["--rules", rules, "--fights", String(fights), "--seed", "11"];
    const odds = engine.simulate(read(name), { rules, fights, seed: 11, threads: 4 });
    assert.equal(odds[0].fights, fights);
    assert.deepEqual(odds, await nativeJson("simulate", name, ...flags));
  });
}

test("a sweep, openings and cards are the same", async () => {
  const file = "examples/duel.fight";
  const vary = "Brand armour=0..8/4";
  const sweep = (...flags) => nativeJson("sweep", file, "--fights=50", ...flags);
  assert.deepEqual([engine.sweep(duel, vary, { fights: 50 })], await sweep("--vary", vary));
  assert.deepEqual([engine.openings(duel, "Asta", { fights: 50 })], await sweep("--openings=Asta"));
  const cards = engine.cards(duel, { fighters: ["Asta"] });
  assert.deepEqual([cards], await nativeJson("card", file, "--fighter=Asta"));
});

test("a comparison is the same, with its odds", async () => {
  const rules = ["rqg", "rqg-quickstart", "rq3-house"];
  const flags = ["--fights", "200", "--seed", "3"];
  const [expected] = await nativeJson("compare", "examples/duel.fight", ...rules, ...flags);
  assert.deepEqual(engine.compare(duel, rules, { fights: 200, seed: 3 }).comparison, expected);
});

test("cards are the same", async () => {
  const cards = engine.request("cards", { text: read("examples/party.fight") });
  assert.deepEqual([cards], await nativeJson("card", "examples/party.fight"));
});

test("all 64 bits of a seed count", async () => {
  const seen = new Set();
  for (const seed of [1n, 2n ** 32n + 1n, 2n ** 53n, 2n ** 53n + 1n, 2n ** 64n - 1n]) {
    const expected = await nativeJson("run", "examples/duel.fight", "--roll", "--seed", `${seed}`);
    assert.deepEqual(engine.run(duel, { roll: true, seed }).events, expected);
    assert.deepEqual(engine.run(duel, { roll: true, seed: String(seed) }).events, expected);
    seen.add(JSON.stringify(expected));
  }
  assert.equal(seen.size, 5);
});

test("Lua's numbers and strings behave the same", async () => {
  const script = `
    local function show()
      print(math.maxinteger, math.mininteger // -1, 1 << 40, -7 // 2, -7 % 2, 7.5 // 2, 2^53)
      print(0.1 + 0.2, 1e100, 1 / 0, math.sqrt(2), math.fmod(-7.5, 2), tonumber("0x1.8p1"))
      print(("%5.2f %g %x %q %-5s|"):format(2.675, 1e-7, -1, 0.1, "é"), "a" < "B", "é" < "z")
      print(("abc"):sub(-(1 << 40), 1 << 40), ("abc"):sub((1 << 32) + 1), ("abc"):find("", 4))
      print(("abc"):byte(1 << 32), ("abc"):find("c", 1 << 32))
      print(select("#", table.unpack({1, 2}, 1 << 32, (1 << 32) + 1)), ({"x"})[(1 << 32) + 1])
    end
    return { extends = "rqg", on = { round_start = show } }`;
  writeFileSync("numbers.lua", script);
  const printed = (events) => events.filter((e) => e.event === "print").map((e) => e.text);
  const expected = await nativeJson(
    "run",
    "examples/duel.fight",
    "--rules",
    resolve("numbers.lua"),
  );
  const { events } = engine.run(duel, { rules: "numbers", scripts: { numbers: script } });
  assert.equal(printed(expected).length, 6);
  assert.deepEqual(printed(events), printed(expected));
});

test("a save goes on in the program just as it does here", async () => {
  const fight = engine.open({ text: duel, roll: true, seed: 2n ** 63n + 5n });
  fight.finish();
  writeFileSync("saved.fight", fight.save());
  const rolls = (events) => events.filter((e) => e.event === "roll").map((e) => e.text);
  const replayed = rolls(await nativeJson("run", resolve("saved.fight")));
  assert.ok(rolls(fight.events).length > 0);
  assert.deepEqual(replayed.slice(0, rolls(fight.events).length), rolls(fight.events));
});
