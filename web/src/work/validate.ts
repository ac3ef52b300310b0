/** Makes a Work of what a link or the browser's storage holds, which may be anything. */
import type { Value } from "strikerank/core";
import { DICE, MOST_COLUMNS, MOST_SCRIPTS, withPlainLines } from "./work";
import type { Column, Layers, Script, Seating, Work } from "./work";

const LONGEST_NAME = 200;
const MOST_LAYERS = 100;

function refuse(what: string): never {
  throw new Error(`its ${what} cannot be read`);
}

function record(value: unknown, what: string): Record<string, unknown> {
  if (typeof value !== "object" || !value || Array.isArray(value)) refuse(what);
  return value as Record<string, unknown>;
}

function list(value: unknown, what: string, least: number, most: number): unknown[] {
  return Array.isArray(value) && value.length >= least && value.length <= most
    ? value
    : refuse(what);
}

function text(value: unknown, what: string, longest = Infinity): string {
  return typeof value === "string" && value.length <= longest ? value : refuse(what);
}

function checkScript(value: unknown): Script {
  const script = record(value, "scripts");
  const name = text(script.name, "scripts", LONGEST_NAME);
  if (!/^[^+=\p{Cc}]+$/u.test(name)) refuse("scripts");
  return {
    name,
    text: withPlainLines(text(script.text, "scripts")),
    ...(script.copyOf !== undefined && { copyOf: text(script.copyOf, "scripts", LONGEST_NAME) }),
  };
}

function checkOption([name, value]: [string, unknown]): [string, Value] {
  const isPlain = typeof value === "number" || typeof value === "boolean";
  return [text(name, "options", LONGEST_NAME), isPlain ? value : text(value, "options")];
}

function checkLayers(value: unknown): Layers {
  const layers = record(value, "rulesets");
  const options = Object.entries(record(layers.options, "options"));
  if (options.length > MOST_LAYERS) refuse("options");
  return {
    tweaks: list(layers.tweaks, "tweaks", 0, MOST_LAYERS).map((name) =>
      text(name, "tweaks", LONGEST_NAME),
    ),
    options: Object.fromEntries(options.map(checkOption)),
  };
}

function checkColumn(value: unknown, index: number): Column {
  const { base, onA } = record(value, "rulesets");
  return {
    base: text(base, "rulesets", LONGEST_NAME),
    ...checkLayers(value),
    ...(index > 0 && onA !== undefined && { onA: checkLayers(onA) }),
  };
}

function checkIncludes(value: unknown): Record<string, string> {
  const files = Object.entries(record(value, "included files"));
  return Object.fromEntries(files.map(([path, it]) => [path, text(it, "included files")]));
}

function checkSeating(value: unknown): Seating {
  const what = "table's settings";
  const { dice, side, undone, answers } = record(value, what);
  const checkAnswer = (it: unknown) => (typeof it === "number" ? it : text(it, what, LONGEST_NAME));
  return {
    dice: DICE.find((it) => it === dice) ?? refuse(what),
    side: text(side, what),
    undone: Number.isSafeInteger(undone) ? Number(undone) : refuse(what),
    ...(answers !== undefined && { answers: list(answers, what, 0, Infinity).map(checkAnswer) }),
  };
}

/** Throws an Error that names the part at fault. */
export function checkWork(value: unknown): Work {
  const work = record(value, "contents");
  const scripts = list(work.scripts, "scripts", 0, MOST_SCRIPTS).map(checkScript);
  if (new Set(scripts.map(({ name }) => name)).size < scripts.length) refuse("scripts");
  return {
    title: text(work.title, "title").slice(0, LONGEST_NAME),
    fight: withPlainLines(text(work.fight, "fight")),
    scripts,
    columns: list(work.columns, "rulesets", 1, MOST_COLUMNS).map(checkColumn),
    ...(work.includes !== undefined && { includes: checkIncludes(work.includes) }),
    ...(work.table !== undefined && { table: text(work.table, "fight at the table") }),
    ...(work.seating !== undefined && { seating: checkSeating(work.seating) }),
  };
}
