/** Standing orders to begin with. Without any, a fighter stands idle when dice are rolled. */
import type { Deed, RulesInfo, Sheet, SheetWeapon } from "strikerank/core";
import { failureOf, sharedEngine } from "../engine/remote";
import type { Work } from "../work/work";
import { textParamsOf, write } from "./outline";

/** Fists and javelins are seldom the main weapon, whatever the skill. */
const worth = ({ skill = 0, natural, thrown }: SheetWeapon) =>
  natural || (thrown && !thrown.in_melee_too) ? skill / 100 : skill;

function deedsFor({ weapons = [], stats }: Sheet, rules: RulesInfo): Deed[] {
  const arms = weapons.filter(({ shield }) => !shield).sort((a, b) => worth(b) - worth(a));
  const [best] = arms;
  if (!best) return [];
  const shoots = best.missile && !best.thrown?.in_melee_too;
  const parry = shoots || best.natural ? -1 : (best.skill ?? 0);
  return [
    { verb: shoots ? "shoot" : "attack", parameters: arms[1] ? { weapon: best.name } : undefined },
    { verb: parry >= Number(stats.dodge ?? 0) ? "parry" : "dodge" },
  ].filter(({ verb }) => rules.actions.some(({ name }) => name === verb));
}

/** For each of them who is armed, a line that has him use his best weapon and his best defence. */
export async function simpleOrders(work: Work, rules: RulesInfo, names: string[]) {
  if (names.length === 0) return [];
  const { fighters } = await sharedEngine.ask("sheet", {
    ...textParamsOf(work),
    rules: rules.name,
  });
  const commands = names.flatMap((who) => {
    const sheet = fighters.find(({ name, group }) => name === who || group === who);
    const deeds = sheet ? deedsFor(sheet, rules) : [];
    return deeds.length > 0 ? { kind: "usually" as const, who, deeds } : [];
  });
  return write(commands, rules, work);
}

/** What the dice would need and the fight lacks, in the engine's words. */
export const lackedByDice = (work: Work, rules: RulesInfo): Promise<string | undefined> =>
  sharedEngine.ask("simulate", { ...textParamsOf(work), rules: rules.name, fights: 1 }).then(
    () => undefined,
    (error: unknown) => {
      const { mistake, message } = failureOf(error);
      return mistake === "missing_stat" ? message : undefined;
    },
  );
