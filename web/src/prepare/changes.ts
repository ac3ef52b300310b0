/** Taking fighters out of a text, and bringing them in from another. */
import type { OutlineLine } from "strikerank/core";
import { applyEdits, indentOf, insertLines, reworded } from "./lines";
import type { Edits } from "./lines";
import { simpleOrders } from "./orders";
import { outlineOf, renamed, rescaled, roundLines, write } from "./outline";
import type { Declaration, Fighter, Outline, Thing } from "./outline";

export const textAt = ({ work }: Outline, line: number): string =>
  work.fight.split("\n")[line - 1] ?? "";

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A line as it is to be. If nothing changes, it stays as it was typed. */
async function lineFor(outline: Outline, { line, thing, rules }: Declaration, wanted: Thing) {
  const old = textAt(outline, line.line);
  if (isSame(thing, wanted)) return old;
  const [words = ""] = await write([wanted], rules, outline.work);
  return reworded(old, line.comment, words);
}

/** The comments beneath a line that are indented under a fighter, as the importer's are. */
function commentsUnder(outline: Outline, line: number, fighter: Fighter): number[] {
  const next = textAt(outline, line + 1);
  const isHis =
    /^\s+#/.test(next) &&
    indentOf(next).length > indentOf(textAt(outline, fighter.line.line)).length;
  return isHis ? [line + 1, ...commentsUnder(outline, line + 1, fighter)] : [];
}

/** The stats that do not tie him to another fighter, as `riding` does. */
export const onHisOwn = ({ thing, rules }: Pick<Declaration, "thing" | "rules">) =>
  Object.fromEntries(
    Object.entries(thing.stats).filter(([key]) =>
      rules.stats.every((stat) => stat.key !== key || stat.type !== "fighter"),
    ),
  );

const asComment = (line: string) => `${indentOf(line)}# ${line.trimStart()}`;

export interface Removal {
  fight: string;
  /** Those whose standing orders named him, and who now have none. */
  idle: string[];
}

/** His own lines go. Others' lines that name him become comments, so that they can be mended. */
export async function withoutFighter(outline: Outline, fighter: Fighter): Promise<Removal> {
  const { name } = fighter;
  const edits: Edits = new Map();
  for (const { line, who, names } of outline.lines) {
    if (who === name) {
      for (const own of [line, ...commentsUnder(outline, line, fighter)]) edits.set(own, []);
    } else if (names.includes(name)) {
      const other = outline.fighters.find((it) => it.line.line === line);
      if (other?.thing.like)
        throw new Error(`${other.name} is a copy of ${name}, so must go first`);
      const kept =
        other && (await lineFor(outline, other, { ...other.thing, stats: onHisOwn(other) }));
      edits.set(line, [kept ?? asComment(textAt(outline, line))]);
    }
  }
  const idle = outline.fighters
    .filter(
      (it) => it.name !== name && it.orders[0] && it.orders.every(({ line }) => edits.has(line)),
    )
    .map((it) => it.name);
  return { fight: applyEdits(outline.work.fight, edits), idle };
}

/** New fighters and standing orders hold from the start, so they go ahead of the first round. */
export const addAtStart = (outline: Outline, lines: string[]): string =>
  lines.length === 0
    ? outline.work.fight
    : insertLines(outline.work.fight, ["", ...lines], roundLines(outline)[0]);

export async function withOrders(outline: Outline, names: string[]): Promise<string> {
  const lines = await simpleOrders(outline.work, outline.rules, names);
  return addAtStart(outline, lines);
}

/** One who is to be brought, by his index among the fighters. */
export interface Choice {
  index: number;
  side?: string;
  number?: number;
}

export interface Arrival {
  fight: string;
  /** For each who came, his name there and what had to be changed. */
  arrived: { name: string; notes: string[]; hasOrders: boolean }[];
}

const namesIn = ({ fighters }: Outline) => fighters.map(({ name }) => name.toLowerCase());

/** A letter, since "Broo 2" is what a member of a group is called. */
function unusedName(name: string, taken: string[]): string {
  const names = Array.from("BCDEFGHIJKLMNOPQRSTUVWXYZ", (letter) => `${name} ${letter}`);
  return names.find((it) => !taken.includes(it.toLowerCase())) ?? name;
}

/** Adds some fighters of `source` to `target`, with their gear, comments and standing orders. */
export async function bring(target: Outline, source: Outline, choices: Choice[]): Promise<Arrival> {
  let { work } = source;
  const taken = [...namesIn(target), ...namesIn(source)];
  for (const { index } of choices) {
    const name = source.fighters[index]?.name ?? "";
    if (!namesIn(target).includes(name.toLowerCase())) continue;
    const to = unusedName(name, taken);
    taken.push(to.toLowerCase());
    work = await renamed(work, name, to);
  }
  const from = work === source.work ? source : await outlineOf(work);
  const present = [...namesIn(target), ...choices.map(({ index }) => namesIn(from)[index])];
  const absentIn = ({ names }: OutlineLine) =>
    names.filter((name) => !present.includes(name.toLowerCase())).join(" and ");

  const lines: string[] = [];
  const orders: string[] = [];
  const arrived: Arrival["arrived"] = [];
  const add = async (fighter: Fighter, { index, side, number }: Choice) => {
    const { name } = fighter;
    const isRenamed = name !== source.fighters[index]?.name;
    const notes = isRenamed ? [`renamed: that name is taken, so this one is ${name}`] : [];
    if (lines.length > 0) lines.push("");
    for (const it of [fighter, ...fighter.gear]) {
      const absent = absentIn(it.line);
      const own = absent ? onHisOwn(it) : it.thing.stats;
      const stats = rescaled(own, from.rules, target.rules);
      // No two fighters may share an id.
      const thing = { ...it.thing, stats, at: undefined, ...(isRenamed && { id: undefined }) };
      if (absent) notes.push(`left out: the tie to ${absent}, who is not in this fight`);
      if (!isSame(own, stats))
        notes.push(`converted: from ${from.rules.name} to the scales of ${target.rules.name}`);
      if (it === fighter && side) stats.side = side;
      if (it === fighter && number) thing.number = number === 1 ? undefined : number;
      const comments = commentsUnder(from, it.line.line, fighter).map((line) => textAt(from, line));
      lines.push(await lineFor(from, it, thing), ...comments);
    }
    for (const line of fighter.orders) {
      const [text, absent] = [textAt(from, line.line), absentIn(line)];
      orders.push(absent ? asComment(text) : text);
      if (absent)
        notes.push(`made a comment: standing orders that name ${absent}, who is not in this fight`);
    }
    const others = from.lines.filter(
      (it) =>
        it.who === name &&
        it.kind !== "usually" &&
        ![fighter, ...fighter.gear].some(({ line }) => line === it),
    );
    if (others[0])
      notes.push(
        `left out: what is done or changed on lines ${others.map(({ line }) => line).join(", ")}`,
      );
    arrived.push({ name, notes, hasOrders: fighter.orders.some((line) => !absentIn(line)) });
  };
  for (const choice of choices) {
    const fighter = from.fighters[choice.index];
    if (fighter) await add(fighter, choice);
  }
  return {
    fight: addAtStart(target, [...lines, ...orders]),
    arrived,
  };
}
