/** What a visitor makes: a fight, his own scripts, and the rulesets to compare. */
import type { Value } from "strikerank/core";

export interface Script {
  /** Without ".lua". */
  name: string;
  text: string;
}

/** One of the rulesets that are compared. */
export interface Column {
  /** A whole ruleset, or OWN_RULES. */
  base: string;
  tweaks: string[];
  options: Record<string, Value>;
}

export interface Work {
  title: string;
  fight: string;
  scripts: Script[];
  columns: Column[];
  /** The fight as it stands at the table, as a save. */
  table?: string;
}

/** Stands for whatever the fight's `rules` line says. */
export const OWN_RULES = "";
export const MOST_COLUMNS = 4;
export const MOST_SCRIPTS = 20;

export const letterOf = (column: number): string => "ABCD".charAt(column);

export const plainColumn = (base: string): Column => ({ base, tweaks: [], options: {} });

/** A column as the engine names it. Null is the fight's own rules, with nothing on top. */
export function stackOf({ base, tweaks, options }: Column): string | null {
  const settings = Object.entries(options).map(([name, value]) => `${name}=${String(value)}`);
  return [base, ...tweaks, ...settings].filter(Boolean).join("+") || null;
}

export const scriptsOf = (work: Work): Record<string, string> =>
  Object.fromEntries(work.scripts.map(({ name, text }) => [name, text]));

/** The parameters that `compare` and `simulate` share. */
export const compareParamsOf = (work: Work) => ({
  text: work.fight,
  scripts: scriptsOf(work),
  rules: work.columns.map(stackOf),
});

export const namesScript = (column: Column, name: string): boolean =>
  column.base === name || column.tweaks.includes(name);

/** Adds a column that is the first with a script on top, unless one has it or there is no room. */
export function compareScript(work: Work, name: string): Work {
  const { columns } = work;
  const first = columns[0];
  if (!first || columns.length >= MOST_COLUMNS || columns.some((it) => namesScript(it, name))) {
    return work;
  }
  return { ...work, columns: [...columns, { ...first, tweaks: [...first.tweaks, name] }] };
}

/** Adds a script, or replaces the one of its name. */
export function withScript(work: Work, script: Script): Work {
  const at = work.scripts.findIndex(({ name }) => name === script.name);
  return { ...work, scripts: at < 0 ? [...work.scripts, script] : work.scripts.with(at, script) };
}

/** Takes away a script, and the columns that are there for its sake. */
export function withoutScript(work: Work, name: string): Work {
  const columns = work.columns.filter((column) => !namesScript(column, name));
  return {
    ...work,
    scripts: work.scripts.filter((script) => script.name !== name),
    columns: columns.length > 0 ? columns : [plainColumn(OWN_RULES)],
  };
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
