/** What the engine says of a fight's text: who is in it, and on which lines. */
import type { Command, OutlineLine, RulesInfo, Stats } from "strikerank/core";
import { sharedEngine } from "../engine/remote";
import { namesScript, scriptsOf, stackOf } from "../work/work";
import type { Column, Work } from "../work/work";

/** A fighter, or one of his weapons, spells or locations. */
export interface Thing {
  kind: "fighter" | "add" | "weapon" | "spell" | "location";
  name: string;
  stats: Stats;
  number?: number;
  who?: string;
  like?: string;
  at?: number;
  id?: string;
}

export interface Declaration {
  line: OutlineLine;
  /** Its stats are on the scales of the fight's own rules. */
  thing: Thing;
  /** Rules that have all its stats. */
  rules: RulesInfo;
}

/** The declaration of a fighter or a group, with those of his gear. */
export interface Fighter extends Declaration {
  name: string;
  side?: string;
  gear: Declaration[];
  orders: OutlineLine[];
}

export interface Outline {
  work: Work;
  /** The fight's own. */
  rules: RulesInfo;
  lines: OutlineLine[];
  fighters: Fighter[];
}

const KINDS = ["fighter", "add", "weapon", "spell", "location"];

const stacksOf = (columns: Column[]) => columns.flatMap((column) => stackOf(column) ?? []);

/** A text may use the words of a house rule that is compared. The shipped ones' are always known. */
export const textParamsOf = (work: Work) => ({
  text: work.fight,
  scripts: scriptsOf(work),
  rivals: stacksOf(
    work.columns.filter((column) => work.scripts.some(({ name }) => namesScript(column, name))),
  ),
});

/** Some stats, such as MOV, have another scale in each ruleset. */
export function rescaled(stats: Stats, from: RulesInfo, to: RulesInfo): Stats {
  const entries = Object.entries(stats).map(([key, value]) => {
    const [old, now] = [from, to].map((it) => it.stats.find((stat) => stat.key === key));
    if (typeof value !== "number" || !old?.scale || !now?.scale) return [key, value] as const;
    const scaled = Math.round((value * now.scale) / old.scale);
    return [key, old.scale === now.scale ? value : Math.max(scaled, now.min ?? 0)] as const;
  });
  return Object.fromEntries(entries);
}

async function read(work: Work, stack?: string) {
  const params = { ...textParamsOf(work), rules: stack };
  const { rules: name, lines, save } = await sharedEngine.ask("outline", params);
  if (save) throw new Error("a saved game cannot be changed by form");
  return {
    lines,
    rules: await sharedEngine.ask("rules", { rules: name, scripts: params.scripts }),
  };
}

export async function outlineOf(work: Work): Promise<Outline> {
  const own = await read(work);
  const { lines, rules } = own;
  const readings = [own];
  // A line with a stat that the fight's own rules lack is read under rules that have it.
  const stacks = stacksOf(work.columns);
  const declarations: Declaration[] = [];
  for (const [index, line] of lines.entries()) {
    if (!KINDS.includes(line.kind)) continue;
    const find = () => readings.find((it) => it.lines[index]?.command);
    while (!find() && stacks.length > 0) readings.push(await read(work, stacks.shift()));
    const reading = find();
    if (!reading) throw new Error(`line ${line.line} has a stat that no ruleset in use has`);
    const thing = reading.lines[index]?.command as Thing;
    const stats = rescaled(thing.stats, reading.rules, rules);
    declarations.push({ line, thing: { ...thing, stats }, rules: reading.rules });
  }

  const fighters: Fighter[] = [];
  for (const it of declarations) {
    const { kind, name, stats, like } = it.thing;
    const named = (who?: string) => fighters.find((other) => other.name === who);
    if (kind === "fighter" || kind === "add") {
      const original = like ? named(it.line.names.find((other) => other !== name)) : undefined;
      const orders = lines.filter((line) => line.kind === "usually" && line.who === name);
      fighters.push({
        ...it,
        name,
        side: stats.side?.toString() ?? original?.side,
        gear: [],
        orders,
      });
    } else named(it.line.who)?.gear.push(it);
  }
  return { work, rules, lines, fighters };
}

export const sidesOf = ({ fighters }: Outline): string[] => [
  ...new Set(fighters.flatMap(({ side }) => side ?? [])),
];

/** The line on which each round begins, for those that the text spells out. */
export const roundLines = ({ lines }: Outline): number[] =>
  lines.flatMap(({ kind, line }) => (kind === "round" ? line : []));

export async function write(commands: (Command | Thing)[], rules: RulesInfo, work: Work) {
  if (commands.length === 0) return [];
  const params = { rules: rules.name, scripts: scriptsOf(work), commands: commands as Command[] };
  return (await sharedEngine.ask("write", params)).lines;
}

export async function renamed(work: Work, who: string, to: string): Promise<Work> {
  const { text } = await sharedEngine.ask("rename", { ...textParamsOf(work), who, to });
  return { ...work, fight: text };
}
