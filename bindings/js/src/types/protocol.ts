import type { Command, Roll } from "./commands.js";
import type { FightEvent, Modifier, Value } from "./events.js";
import type { Landing, Plan, PlanRefusal } from "./primitives.js";
import type { RulesetSummary, RulesInfo } from "./rules.js";
import type { Sheet } from "./sheets.js";
import type { Card, Checkup, Comparison, Odds, Verdict } from "./studies.js";
import type { Change, Choice, Completion, Status } from "./table.js";

/** From 0 to 2^64 - 1. Past 2^53, give a bigint or a string of digits. */
export type Seed = number | bigint | string;

export interface Limits {
  memory?: number;
  fuel?: number;
  string?: number;
  script_size?: number;
  depth?: number;
  instant?: number;
  fighters?: number;
  fight_size?: number;
  events?: number;
}

export interface RulesParams<Rules = string> {
  /** A stack such as "rqg+my-rule". It overrides the fight's own `rules` line. */
  rules?: Rules;
  options?: Record<string, Value>;
  /** Your own scripts' Lua, and the text of files to `include`, by name. */
  scripts?: Record<string, string>;
  limits?: Limits;
}

export interface TextParams {
  /** A fight file. */
  text: string;
  /** What errors call it. */
  name?: string;
}

/** A stack, or null for the fight's own `rules` line. */
export type Stack = string | null;

export interface StudyParams extends TextParams {
  /** Other stacks whose words the fight may use, which are then `undefined` and not mistakes. */
  rivals?: readonly string[];
}

export interface TacticsParams {
  /** A script that goes on top of every stack. */
  tactics?: string;
}

export interface DiceParams extends TacticsParams {
  /** Whether the rules settle outcomes with dice. */
  roll?: boolean;
  seed?: Seed;
  /** Whether to report when defences open and close. */
  windows?: boolean;
}

export interface TrialParams {
  fights?: number;
  seed?: Seed;
}

/** What an import assumed, kept although the rules differ, or left out; or what a script printed. */
export interface ImportNote {
  kind: "assumed" | "differs" | "left_out" | "printed";
  file?: string;
  line?: number;
  fighter?: string;
  message: string;
}

export interface Progress {
  done: number;
  total: number;
}

/** Returning false stops the simulation, which then gives its results so far. */
export type OnProgress = (progress: Progress) => unknown;

type Nothing = Record<string, never>;
type Named = Record<"fight", string>;
type Said = Named & ({ line: string; command?: never } | { command: Command; line?: never });
type Batch = Named & ({ lines: readonly string[] } | { commands: readonly Command[] });
type Trials = StudyParams & RulesParams<string | readonly Stack[]> & TacticsParams & TrialParams;
type Events = Record<"events", FightEvent[]>;

/** Each operation of the JSON protocol. */
export interface Operations {
  version: { params: Nothing; result: { version: string; protocol: number; save_format: number } };
  rulesets: { params: Nothing; result: { rulesets: RulesetSummary[] } };
  rules: { params: RulesParams & Partial<Named> & { source?: boolean }; result: RulesInfo };
  run: {
    params: StudyParams & RulesParams & DiceParams & { stream?: Seed; svg?: boolean };
    result: Events & { rules: string; svg?: string };
  };
  test: { params: StudyParams & RulesParams; result: { passed: boolean; verdicts: Verdict[] } };
  compare: {
    params: Trials & {
      events?: boolean;
      describe?: boolean;
      svg?: boolean;
      html?: boolean;
      title?: string;
    };
    result: {
      comparison: Comparison;
      events?: FightEvent[][];
      descriptions?: RulesInfo[];
      svg?: string;
      html?: string;
    };
  };
  simulate: {
    params: Trials;
    result: { odds: Odds[] };
  };
  cards: { params: StudyParams & RulesParams; result: { rules: string; cards: Card[] } };
  sheet: { params: Named | (StudyParams & RulesParams); result: { fighters: Sheet[] } };
  check: { params: RulesParams & TrialParams; result: Checkup };
  import: {
    params: TextParams & Omit<RulesParams, "options">;
    result: { text: string; fighters: string[]; notes: ImportNote[] };
  };
  write: {
    params: RulesParams & Partial<Named> & { commands: readonly Command[] };
    result: { lines: string[] };
  };

  timeline: {
    params: { round_length: number; slots?: Record<string, number>; plans: readonly Plan[] };
    result: { landings: Landing[]; refusals: PlanRefusal[] };
  };
  chance: {
    params: {
      skill: number;
      modifiers?: readonly (Omit<Modifier, "label"> & { label?: string })[];
    };
    result: { percent: number };
  };
  dice: {
    params: { seed: Seed; stream?: Seed; sides: readonly number[] };
    result: { rolls: Roll[] };
  };

  open: {
    params: Partial<Named & TextParams> & RulesParams & DiceParams;
    result: Change & Named & { rules: string; differences: string[] };
  };
  say: { params: Said | Batch; result: Change };
  next: { params: Named & { roll?: boolean }; result: Change };
  finish: { params: Named; result: Change };
  undo: { params: Named; result: Change & { line: string } };
  redo: { params: Named; result: Change & { line: string } };
  reload: {
    params: Named & Pick<RulesParams, "scripts">;
    result: Change & { differences: string[] };
  };
  try: { params: Said; result: Events };
  forecast: { params: Named; result: Events };
  events: { params: Named & { from?: number }; result: Events };
  choices: {
    params: Named & { fighter: string; adding?: boolean; menu?: boolean };
    result: { choices: Choice[] };
  };
  status: { params: Named; result: Status };
  complete: { params: Named & { line: string }; result: { completions: Completion[] } };
  save: { params: Named; result: { text: string } };
  close: { params: Named; result: Nothing };
  fights: { params: Nothing; result: { fights: string[] } };
}

export type Op = keyof Operations;
export type Params<O extends Op> = Operations[O]["params"];
export type Result<O extends Op> = Operations[O]["result"];
