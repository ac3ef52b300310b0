/** Where a form's lines go in the fight. The engine's events say on which line each round begins. */
import type { FightEvent } from "strikerank/core";

/** The line on which each round begins, for those that the file spells out. */
export const roundLines = (events: FightEvent[]): number[] =>
  events.flatMap(({ event, line }) => (event === "round" && line ? line : []));

/** Puts lines ahead of a line and of the comments that introduce it, or else at the end. */
export function insertLines(text: string, lines: string[], before: number | undefined): string {
  const all = text.split("\n");
  let at = before === undefined ? all.length : before - 1;
  while (before !== undefined && all[at - 1]?.trimStart().startsWith("#")) at--;
  while (all[at - 1]?.trim() === "") at--;
  const rest = all.slice(at);
  const own = at === 0 && lines[0] === "" ? lines.slice(1) : lines;
  return [...all.slice(0, at), ...own, ...(rest.length > 0 ? rest : [""])].join("\n");
}
