// The published types, against a user's code and the engine's real replies.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { load } from "strikerank";

import { coordination, duel, read, root, spawn } from "./support.mjs";

const schema = JSON.parse(read("lib/protocol/schemas/request.schema.json"));
const ops = schema.properties.op.enum;

async function compile(file, ...flags) {
  const tsc = join(root, "bindings/js/node_modules/.bin/tsc");
  const strict = ["--noEmit", "--strict", "--target", "es2022", "--lib", "es2022"];
  const { code, stdout } = await spawn(tsc, [...strict, ...flags, file]);
  assert.equal(code, 0, stdout);
}

function compileLines(name, lines) {
  const imports = 'import type { Result } from "strikerank";';
  writeFileSync(name, [imports, ...lines].join("\n"));
  return compile(name, "--module", "nodenext");
}

test("a user's code compiles, for Node and for a bundler", async () => {
  await compile("consumer.ts", "--module", "nodenext");
  await compile("consumer.ts", "--module", "esnext", "--moduleResolution", "bundler");
});

test("every operation's real result has just the fields of its type", async () => {
  const engine = await load();
  const fight = "table";
  const rules = ["rqg", "rqg-quickstart"];
  const faulty = 'return { extends = "rqg", on = { round_end = function() error("no") end } }';
  const requests = [
    ["version"],
    ["rulesets"],
    ["rules", { rules: "rq3-house", source: true }],
    ["write", { commands: [{ kind: "round" }] }],
    ["check", { rules: "faulty", scripts: { faulty }, fights: 1 }],
    ["import", { text: read("examples/pasted-party.txt"), name: "party" }],
    ["run", { text: duel, roll: true, svg: true }],
    ["run", { text: read("examples/tiger.fight") }],
    ["test", { text: coordination }],
    ["outline", { text: duel }],
    ["rename", { text: duel, who: "Asta", to: "Bea" }],
    ["cards", { text: duel }],
    ["sheet", { text: read("examples/party.fight") }],
    ["compare", { text: coordination, rules, events: true, describe: true, svg: true, html: true }],
    ["compare", { text: duel, rules, fights: 5 }],
    ["simulate", { text: duel, rules, fights: 5, each_fight: true }],
    ["sweep", { text: duel, rules, vary: "Brand armour=0,20", fights: 5, html: true }],
    ["openings", { text: duel, fighter: "Asta", fights: 5 }],
    [
      "timeline",
      { round_length: 12, plans: [7, 7].map((cost) => ({ actor: "A", name: "a", cost })) },
    ],
    ["chance", { skill: 50 }],
    ["dice", { seed: 1, sides: [6] }],
    ["open", { fight, text: coordination }],
    ["finish", { fight }],
    ["say", { fight, line: "round" }],
    ["choices", { fight, fighter: "Asta" }],
    ["try", { fight, line: "Asta: attack" }],
    ["say", { fight, line: "Asta: cast Protection 3, attack" }],
    ["complete", { fight, line: "As" }],
    ...["forecast", "next", "next", "undo", "status", "redo"].map((op) => [op, { fight }]),
    ...["reload", "events", "view", "save"].map((op) => [op, { fight }]),
    ["open", { fight: "duel", text: duel }],
    ["say", { fight: "duel", line: "round" }],
    ["roll", { fight: "duel", answers: [40] }],
    ["fights"],
    ["close", { fight }],
  ];
  assert.deepEqual(new Set(requests.map(([op]) => op)), new Set(ops));
  const typed = ([op, params = {}]) =>
    `(${JSON.stringify(engine.request(op, params), null, 1)}) satisfies Result<"${op}">;`;
  await compileLines("results.ts", requests.map(typed));
});
