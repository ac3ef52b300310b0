/** The fights in examples/, each with a ruleset that is worth setting beside its own. */
import { shipped } from "../engine/shipped";
import starter from "./my-rule.lua";
import { OWN_RULES, compareScript, ownLayers, plainColumn } from "./work";
import type { Column, Script, Work } from "./work";

export interface Example {
  name: string;
  /** It shows off the shipped house rule of its name. */
  ofHouseRule: boolean;
  text: string;
}

/** Given by the build. */
declare const EXAMPLES: Example[];

export const examples = EXAMPLES;
export const starterScript: Script = { name: "my-rule", text: starter };
export const EXAMPLE_WITH_ODDS = "duel";

const FIRST = "coordination";
const DEFAULT_SECOND_RULESET = "rqg";
const SECOND_RULESETS = new Map([
  [FIRST, "rqg-quickstart"],
  ["barrow", "rqg-quickstart"],
  ["duel", "rq3-house"],
  ["party", "rq3-house"],
  ["trollkin", "rq3"],
]);

export const titleOf = ({ name, ofHouseRule }: Example): string =>
  ofHouseRule ? name : name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");

/** The title of its house rule, or else the first sentence of its opening comment. */
export function blurbOf({ name, text, ofHouseRule }: Example): string {
  const rule = shipped.find((it) => it.name === name);
  if (ofHouseRule && rule) return `${rule.title}.`;
  const comment = /^(# .*\n)+/.exec(text)?.[0].replace(/^# |\n$/gm, "") ?? "";
  return comment.replaceAll("\n", " ").split(/(?<=[.?])\s/)[0] ?? "";
}

/** An example, with the scripts of the work that it follows, compared if they were there. */
export function exampleWork(name: string, before?: Work): Work {
  const example = examples.find((it) => it.name === name);
  if (!example) throw new Error(`examples/ has no ${name}.fight`);
  const pair = [OWN_RULES, SECOND_RULESETS.get(name) ?? DEFAULT_SECOND_RULESET].map(plainColumn);
  const work: Work = {
    title: name,
    fight: example.text,
    scripts: before?.scripts ?? [starterScript],
    columns: example.ofHouseRule ? pair.reverse() : pair,
  };
  return (before?.columns ?? []).reduce(carryOver, work);
}

/** A whole ruleset of the visitor's stays one, and his tweaks go on top of the new A. */
function carryOver(work: Work, column: Column): Work {
  const isOwn = (name: string) => work.scripts.some((script) => script.name === name);
  if (isOwn(column.base) && !column.onA) return compareScript(work, column.base, column);
  const tweaks = ownLayers(column).tweaks.filter(isOwn);
  return tweaks.reduce((it, name) => compareScript(it, name), work);
}

export const firstWork = (): Work => exampleWork(FIRST);
