/** Tries a fighter by himself, to learn from the engine what he and his gear still need. */
import type { RulesInfo } from "strikerank/core";
import { failureOf, sharedEngine, withOpenFight } from "../engine/remote";
import { scriptsOf } from "../work/work";
import type { Work } from "../work/work";
import { onHisOwn } from "./changes";
import { lackedByDice, simpleOrders } from "./orders";
import { write } from "./outline";
import type { Thing } from "./outline";

export interface Trial {
  needs: Map<Thing, string>;
  /** Standing orders that would suit him. */
  orders: string[];
  forDice?: string;
}

export async function tryAlone(him: Thing, gear: Thing[], rules: RulesInfo, given: Work) {
  const trial: Trial = { needs: new Map(), orders: [] };
  if (him.like) return trial;
  const { name } = him;
  const things = [him, ...gear.filter(({ who = name }) => who === name)];
  const alone = things.map((thing) => ({
    kind: thing === him ? "fighter" : thing.kind,
    name: thing.name,
    stats: onHisOwn({ thing, rules }),
  }));
  // With no foe, every attack is refused for that reason alone.
  const foe = { kind: "fighter", name: name === "Foe" ? "Enemy" : "Foe" } as const;
  const lines = await write([...alone, foe], rules, given);
  const work = { ...given, fight: lines.slice(0, -1).join("\n") };
  try {
    const params = { text: lines.join("\n"), scripts: scriptsOf(work), rules: rules.name };
    const { choices } = await withOpenFight(params, ({ fight }) =>
      sharedEngine.ask("choices", { fight, fighter: name, menu: true }),
    );
    for (const { availability, reason, deed } of choices) {
      const { weapon, spell } = deed.parameters ?? {};
      const used = things.find((it) => it !== him && it.name === (weapon ?? spell));
      if (availability !== "never" || !reason || !used) continue;
      trial.needs.set(reason.startsWith(`${name} `) ? him : used, reason);
    }
    trial.orders = await simpleOrders(work, rules, [name]);
    const fightOut = { ...work, fight: [work.fight, ...trial.orders].join("\n") };
    if (trial.orders[0]) trial.forDice = await lackedByDice(fightOut, rules);
  } catch (error) {
    const { file, line = 0, message } = failureOf(error);
    const culprit = file === "fight" && things[line - 1];
    if (!culprit) throw error;
    trial.needs.set(culprit, message);
  }
  return trial;
}
