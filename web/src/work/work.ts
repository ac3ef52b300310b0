/** What a visitor makes: a fight, his own scripts, and the rulesets to compare. */
import type { RulesInfo, Value } from "strikerank/core";

export interface Script {
  /** Without ".lua". It has a folder if the fight names it with one. */
  name: string;
  text: string;
  /** The shipped script that it stands in for. */
  copyOf?: string;
}

export interface Layers {
  tweaks: string[];
  options: Record<string, Value>;
}

/** One of the rulesets that are compared. */
export interface Column extends Layers {
  /** A whole ruleset, or OWN_RULES. */
  base: string;
  /** What it adds to A, if it follows A. The other fields then hold the sum of the two. */
  onA?: Layers;
}

/** A die's roll, the word for its result, or "auto". */
export type RollAnswer = number | string;

export const DICE = ["players", "everyone", "rolled", "none"] as const;

/** What the table needs besides the save. */
export interface Seating {
  /** Whose dice are asked for. */
  dice: (typeof DICE)[number];
  /** The players' side. */
  side: string;
  /** How many of the save's last steps have been undone, and so can be redone. */
  undone: number;
  /** The dice so far of a blow that is not yet whole. */
  answers?: RollAnswer[];
}

export const USUAL_SEATING: Seating = { dice: "players", side: "", undone: 0 };

export interface Work {
  title: string;
  fight: string;
  scripts: Script[];
  columns: Column[];
  /** The files that the fight includes, by the paths that it gives. */
  includes?: Record<string, string>;
  /** The fight as it stands at the table, as a save. */
  table?: string;
  seating?: Seating;
}

/** Stands for whatever the fight's `rules` line says. */
export const OWN_RULES = "";
export const MOST_COLUMNS = 4;
export const MOST_SCRIPTS = 20;

export const titleOf = ({ title }: Work): string => title || "untitled";

export const letterOf = (column: number): string => "ABCD".charAt(column);

export const plainColumn = (base: string): Column => ({ base, tweaks: [], options: {} });

/** A column that follows A, once `withColumns` has filled it in. */
export const followerOf = (...tweaks: string[]): Column => ({
  ...plainColumn(OWN_RULES),
  onA: { tweaks, options: {} },
});

/** What was chosen for this very column. */
export const ownLayers = (column: Column): Layers => column.onA ?? column;

export function withLayers(column: Column, change: Partial<Layers>): Column {
  return column.onA ? { ...column, onA: { ...column.onA, ...change } } : { ...column, ...change };
}

/** The engine takes a name such as "house.v2" only as a path. */
const inStack = (name: string): string => (/^\/|[. :\\]/.test(name) ? `${stemOf(name)}.lua` : name);
const stemOf = (name: string): string => name.replace(/\.lua$/, "");

/** A column as the engine names it. Null is the fight's own rules, with nothing on top. */
export function stackOf({ base, tweaks, options }: Column): string | null {
  const settings = Object.entries(options).map(([name, value]) => `${name}=${String(value)}`);
  return [...[base, ...tweaks].map(inStack), ...settings].filter(Boolean).join("+") || null;
}

/** The scripts in a stack, as the engine has spelt it out. */
export const layersOf = (rules?: RulesInfo): string[] =>
  (rules?.name ?? "")
    .split("+")
    .filter((layer) => layer && !layer.includes("="))
    .map(stemOf);

export const scriptsOf = (work: Work): Record<string, string> => ({
  ...work.includes,
  ...Object.fromEntries(work.scripts.map(({ name, text }) => [inStack(name), text])),
});

/** The parameters that `compare` and `simulate` share. */
export const compareParamsOf = (work: Work) => ({
  text: work.fight,
  scripts: scriptsOf(work),
  rules: work.columns.map(stackOf),
});

export const namesScript = (column: Column, name: string): boolean =>
  column.base === name || column.tweaks.includes(name);

/** A copy of a part, such as rqg/melee, means something only to the ruleset that includes it. */
export const isPart = (script: Script): boolean => script.copyOf?.includes("/") ?? false;

/** Lays `onA` over a column. A copy takes its original's place, so that neither applies twice. */
export function laidOver(beneath: Column, onA: Layers, { scripts }: Work): Column {
  const replace = (layer: string) =>
    scripts.find(({ name, copyOf }) => copyOf === layer && onA.tweaks.includes(name))?.name ??
    layer;
  const layers = [...[beneath.base, ...beneath.tweaks].map(replace), ...onA.tweaks];
  const [base = OWN_RULES, ...tweaks] = new Set(layers);
  return { base, tweaks, options: { ...beneath.options, ...onA.options }, onA };
}

/** Sets the columns, and brings those that follow A into line with it. */
export function withColumns(work: Work, [first, ...others]: Column[]): Work {
  const { base, tweaks, options } = first ?? plainColumn(OWN_RULES);
  const a = { base, tweaks, options };
  return {
    ...work,
    columns: [a, ...others.map((it) => (it.onA ? laidOver(a, it.onA, work) : it))],
  };
}

/** Adds a column for a script, by default on top of A, unless one has it or there is no room. */
export function compareScript(work: Work, name: string, column = followerOf(name)): Work {
  const { columns } = work;
  const isLeft = columns.length >= MOST_COLUMNS || columns.some((it) => namesScript(it, name));
  return isLeft ? work : withColumns(work, [...columns, column]);
}

/** Adds a script, or replaces the one of its name. */
export function withScript(work: Work, script: Script): Work {
  const at = work.scripts.findIndex(({ name }) => name === script.name);
  return { ...work, scripts: at < 0 ? [...work.scripts, script] : work.scripts.with(at, script) };
}

/** Takes a script out of all that names it. A column goes only if it then repeats another. */
export function withoutScript(work: Work, name: string): Work {
  const original = work.scripts.find((script) => script.name === name)?.copyOf;
  const restore = (script: Script) =>
    original && script.copyOf
      ? { ...script, text: script.text.replaceAll(`"${name}"`, `"${original}"`) }
      : script;
  const scripts = work.scripts.filter((script) => script.name !== name).map(restore);
  const strip = (column: Column) =>
    withLayers(
      { ...column, base: column.base === name ? (original ?? OWN_RULES) : column.base },
      { tweaks: ownLayers(column).tweaks.filter((tweak) => tweak !== name) },
    );
  const { columns } = withColumns({ ...work, scripts }, work.columns.map(strip));
  const stacks = columns.map(stackOf);
  const repeats = (column: Column, at: number) =>
    namesScript(work.columns[at] ?? column, name) && stacks.indexOf(stackOf(column)) < at;
  return { ...work, scripts, columns: columns.filter((column, at) => !repeats(column, at)) };
}

/** A name that can stand in a stack, where "+" and "=" are syntax. */
export const scriptName = (wanted: string): string =>
  wanted.replace(/[^\p{L}\p{N}_-]+/gu, "-").slice(0, 60) || "my-rule";

export function unusedName(work: Work, wanted: string): string {
  let name = wanted;
  for (let n = 2; work.scripts.some((script) => script.name === name); n++) name = `${wanted}-${n}`;
  return name;
}

/** The editors know only one kind of line ending. */
export const withPlainLines = (text: string): string => text.replace(/\r\n?/g, "\n");
