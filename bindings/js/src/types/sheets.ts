import type { Value } from "./events.js";
import type { Condition } from "./table.js";

export interface Points {
  now: number;
  max: number;
}

export interface SheetLocation extends Partial<Points> {
  name: string;
  armour?: number;
  disabled?: boolean;
}

interface SheetItem {
  name: string;
  /** The host's own. */
  id?: string;
  skill?: number;
  /** Its other stats, by their keys. */
  [stat: string]: unknown;
}

export interface SheetWeapon extends SheetItem {
  /** Without the bonus. */
  damage?: string;
  bonus?: string;
  /** The whole melee SR, of which `weapon_sr` is the weapon's own part. */
  sr?: number;
  weapon_sr?: number;
  hp?: number;
  in_hand?: boolean;
  broken?: boolean;
  dropped?: boolean;
  thrown?: { skill?: number; damage?: string; in_melee_too?: boolean };
}

export interface SheetSpell extends SheetItem {
  /** That he knows it at. */
  points?: number;
  mp?: number;
}

export interface SheetCondition extends Condition {
  /** For a spell that is on him. */
  spell?: string;
  points?: number;
  /** For the GM's own condition or modifier. */
  label?: string;
  chance?: string;
  amount?: number;
}

/** A fighter as he now stands. What the fight does not give is left out. */
export interface Sheet {
  name: string;
  /** The host's own. */
  id?: string;
  group?: string;
  side: string;
  out: boolean;
  /** Those that hold, such as "down". */
  states: string[];
  stats: Record<string, Value>;
  /** The stats that the rules worked out. */
  derived?: string[];
  hp?: Points;
  mp?: Points;
  rune_points?: Points;
  locations?: SheetLocation[];
  weapons?: SheetWeapon[];
  spells?: SheetSpell[];
  conditions: SheetCondition[];
  /** A ruleset may add fields of its own. */
  [field: string]: unknown;
}
