/** What a sweep could vary, from the fighters' sheets and what the rules declare. */
import type { Domain, RulesInfo, Sheet, StatInfo } from "strikerank/core";
import { spaced } from "../parts/format";

export interface Variable {
  label: string;
  /** As `vary` names it. */
  what: string;
  domain: Domain & Pick<StatInfo, "scale">;
  /** What it is in the fight, if it has a value. */
  now?: unknown;
}

/** A fighter, a piece of his gear, or the rules. */
export interface Owner {
  label: string;
  /** The fighter's name. */
  of: string;
  variables: Variable[];
}

const quoted = (name: string) =>
  /^\p{L}[\p{L}\p{N} ]*$/u.test(name) ? name : `"${name.replaceAll('"', '""')}"`;

/** Those that have a value come first. */
function statsOf(
  rules: RulesInfo,
  kind: StatInfo["owner"],
  owner: string,
  values: Record<string, unknown>,
): Variable[] {
  return rules.stats
    .filter((stat) => stat.owner === kind)
    .map((stat) => {
      const label = stat.names[0] ?? stat.key;
      return { label, what: `${owner} ${label}`, domain: stat, now: values[stat.key] };
    })
    .sort((a, b) => Number(typeof b.now === "number") - Number(typeof a.now === "number"));
}

export function ownersOf(sheets: Sheet[], rules: RulesInfo): Owner[] {
  const groups = new Map<string, Sheet[]>();
  for (const sheet of sheets) {
    const name = sheet.group ?? sheet.name;
    groups.set(name, [...(groups.get(name) ?? []), sheet]);
  }
  const fighters = [...groups].flatMap(([of, members]) => {
    const { stats = {}, weapons = [], spells = [] } = members[0] ?? {};
    const who = quoted(of);
    const number: Variable = {
      label: "how many",
      what: `${who} x`,
      domain: { type: "number", min: 1 },
      now: members.length,
    };
    const gear = (kind: "weapon" | "spell", name: string, values: Record<string, unknown>) => ({
      label: `${name} of ${of}`,
      of,
      variables: statsOf(rules, kind, `${quoted(name)} of ${who}`, values),
    });
    return [
      { label: of, of, variables: [number, ...statsOf(rules, "fighter", who, stats)] },
      // A sheet's `sr` is the whole of a blow's, and the stat is the weapon's part of it.
      ...weapons.map((it) => gear("weapon", it.name, { ...it, sr: it.weapon_sr })),
      ...spells.map((it) => gear("spell", it.name, it)),
    ];
  });
  const options = rules.options.map((option) => ({
    label: spaced(option.name),
    what: option.name,
    domain: option,
    now: option.value,
  }));
  return [...fighters, { label: "an option", of: "The rules", variables: options }];
}

const STEPS = [1, 2, 5, 10, 20, 50, 100];
const STEPS_EACH_WAY = 3;

/** A few round steps to each side of what it is now. */
export function rangeAround({ now, domain: { min = 0, max = Infinity, scale = min } }: Variable) {
  const middle = typeof now === "number" ? now : scale;
  const step = STEPS.findLast((it) => it * 7 <= middle) ?? 1;
  const from = Math.max(middle - STEPS_EACH_WAY * step, min);
  return { from, to: Math.min(from + 2 * STEPS_EACH_WAY * step, max), step };
}
