import type { Deed } from "./commands.js";
import type { FightEvent, Refusal, Term } from "./events.js";

export interface Clock {
  state: "none" | "declaring" | "resolving";
  round: number;
  stage: number;
  sr: number;
  /** 0 if rounds have no fixed length. */
  round_length: number;
  /** The ruleset's own name for the time. */
  when?: string;
  /** Whether the rules now settle outcomes with dice. */
  rolling: boolean;
  /** There have been several sides, and no more than one is left. */
  decided: boolean;
}

/** Keep the first `from` events that you had, and append `events`. */
export interface Change {
  from: number;
  events: FightEvent[];
  clock: Clock;
}

/** Something that a fighter might declare. */
export interface Choice {
  /** In the fight language: "attack with sword". */
  text: string;
  /** The whole statement, ready for `say`. */
  line: string;
  deed: Deed;
  allowed: boolean;
  /** "never" lasts until his stats or his gear are changed. */
  availability: "now" | "not_now" | "never";
  code?: Refusal;
  reason?: string;
  /** When it would land, even if that is too late. */
  sr?: number;
  start?: number;
  terms?: Term[];
  /** As in an event. */
  origin?: number;
  counts_down?: boolean;
}

export interface Condition {
  name: string;
  text: string;
  /** When it ends. */
  round?: number;
  sr?: number;
  when?: string;
  /** It is an action that has yet to land. */
  under_way?: boolean;
}

export interface FighterStatus {
  name: string;
  group: string;
  side: string;
  out: boolean;
  weapons: string[];
  spells: string[];
  conditions: Condition[];
}

export interface Status {
  rules: string;
  /** A string of digits, if it is past 2^53. */
  seed: number | string;
  /** The lines that `undo` and `redo` would take back and restore. */
  undo?: string;
  redo?: string;
  clock: Clock;
  fighters: FighterStatus[];
}

export interface Completion {
  /** `word` would replace the line from this code point on. */
  start: number;
  word: string;
}
