// A virtual tabletop's turn tracker: actors go in as data, and an ordered list of markers comes out.
//
//     node tabletop.mjs [RULES]
import { isEvent, load, StrikerankError } from "strikerank";

/**
 * @typedef {object} Actor As the tabletop keeps it.
 * @property {string} token
 * @property {string} name Whatever its player typed.
 * @property {import("strikerank").Stats} stats
 * @property {Record<string, import("strikerank").Stats>} weapons
 * @property {import("strikerank").Deed[]} intent
 */

/** @type {Actor[]} */
const actors = [
  {
    token: "t1",
    name: "Asta",
    stats: { DEX: 13, SIZ: 12 },
    weapons: { sword: { SR: 3 } },
    intent: [
      { verb: "cast", parameters: { spell: "Coordination" } },
      { verb: "attack", parameters: { target: "Grub, the #1 broo" } },
      { verb: "cast", parameters: { spell: "Protection", points: 3 } },
    ],
  },
  {
    token: "t2",
    name: "Grub, the #1 broo",
    stats: { DEX: 10, SIZ: 16 },
    weapons: { club: {} },
    intent: [{ verb: "attack", parameters: { target: "Asta" } }],
  },
];

/**
 * @param {import("strikerank").Fight} fight
 * @param {Actor[]} actors
 */
function markersFor(fight, actors) {
  for (const { name, stats, weapons } of actors) {
    fight.say({ kind: "fighter", name, stats });
    for (const [weapon, stats] of Object.entries(weapons)) {
      fight.say({ kind: "weapon", who: name, name: weapon, stats });
    }
  }
  fight.say({ kind: "round" });
  for (const { name, intent } of actors) fight.declare(name, ...intent);

  // The forecast is in the order that things will land. Ask again whenever something changes.
  const tokens = new Map(actors.map(({ name, token }) => [name, token]));
  return fight.forecast().flatMap((event) => {
    const { actor = "", text = "" } = event;
    const marker = { token: tokens.get(actor) ?? "", actor, text };
    if (isEvent(event, "act")) {
      return { ...marker, slot: `SR ${String(event.sr)}`, tooltip: event.arithmetic ?? "" };
    }
    if (isEvent(event, "carried")) return { ...marker, slot: "later", tooltip: "next round" };
    if (isEvent(event, "refused")) return { ...marker, slot: "never", tooltip: event.reason };
    return [];
  });
}

const engine = await load();
try {
  const fight = engine.open({ rules: process.argv[2] ?? "rqg" });
  for (const { slot, token, actor, text, tooltip } of markersFor(fight, actors)) {
    console.log(`${slot.padEnd(5)}  [${token}] ${actor}: ${text} (${tooltip})`);
  }
  fight.close();
} catch (error) {
  if (!(error instanceof StrikerankError)) throw error;
  console.error(String(error));
  process.exitCode = 2;
}
