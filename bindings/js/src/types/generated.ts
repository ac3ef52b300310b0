// Generated from lib/protocol/schemas/. Edit those, and run scripts/generate-types.
import type { Open } from "./index.js";

export type Answer = number | string;

export interface Card {
  fighter: string;
  improvement?: string;
  side?: string;
  /** What takes no time, such as a skill or the armour of a location. */
  facts?: CardFact[];
  lines: CardLine[];
}

export interface CardFact {
  section: string;
  name: string;
  text: string;
}

export interface CardLine {
  section: string;
  name: string;
  outcome: CardOutcome;
  improved: CardOutcome;
}

export interface CardOutcome {
  fits: boolean;
  summary: string;
  reason?: string;
  acts: FightEvent[];
}

/** A roll that an act calls for. It has no skill or percent if the fight gives no skill. */
export interface Chance {
  name: string;
  fighter: string;
  skill?: number;
  percent?: number;
  /** In words: "60% = skill 80, -20 down". */
  arithmetic?: string;
  /** The highest roll for each result that is better than a success, such as special. */
  thresholds?: Record<string, number>;
  /** In the order that they apply. */
  modifiers: Modifier[];
}

export interface Change {
  /** Keep this many of the events that you had, and append these. */
  from: number;
  events: FightEvent[];
  clock: Clock;
}

export interface Checkup {
  /** Absent if a fault keeps it from loading. */
  rules?: string;
  flaws: Flaw[];
  /** In the scripts that are not shipped. */
  functions?: number;
  functions_run?: number;
  gaps?: CheckupGap[];
  /** By the scripts, as they loaded. */
  printed: string[];
  fights: number;
  rounds: number;
  lines: number;
  /** Lines left out as the random fight's own mistakes. */
  mistakes: number;
  accepted: number;
  refused: number;
  landed: number;
  /** Those that never came about, and so were not tried in full. */
  unseen_actions: string[];
  unseen_happenings: string[];
}

/** A function that the random fights did not see at work. */
export interface CheckupGap {
  kind: "never_ran" | "no_effect" | "misspelt";
  file: string;
  line: number;
  name: string;
  message: string;
}

/** Something that a fighter might declare. */
export interface Choice {
  /** In the fight language: "attack with sword". */
  text: string;
  /** The whole statement that was tried, ready for say. */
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
  arithmetic?: string;
  /** As in an event. */
  origin?: number;
  counts_down?: boolean;
}

export interface Clock {
  state: "none" | "declaring" | "resolving";
  round: number;
  stage: number;
  sr: number;
  /** 0 if rounds have no fixed length. */
  round_length: number;
  /** The ruleset's own name for sr. */
  when?: string;
  /** Outcomes are being settled with dice. */
  rolling: boolean;
  /** No more than one of several sides is left. */
  decided: boolean;
}

/** A line of the fight language as data, in which no name can be taken for syntax. */
export type Command = {
  /** It comes after all that lands on this strike rank. */
  at?: number;
} & (
  | {
    name: string;
    kind: "fighter" | "add";
    number?: number;
    /** The host's own, for a fighter, a weapon or a spell. */
    id?: string;
    stats?: Values;
  }
  | {
    name: string;
    /** For add: whom to copy. */
    like: string;
    kind: "add";
    number?: number;
    /** The host's own, for a fighter, a weapon or a spell. */
    id?: string;
    stats?: Values;
  }
  | {
    name: string;
    kind: "weapon" | "spell";
    who?: string;
    /** The host's own, for a fighter, a weapon or a spell. */
    id?: string;
    stats?: Values;
  }
  | {
    name: string;
    stats: Values;
    kind: "location";
    who?: string;
  }
  | {
    who: string;
    kind: "set";
    name?: string;
    /** The host's own, for a fighter, a weapon or a spell. */
    id?: string;
    stats?: Values;
  }
  | {
    who: string;
    /** For rename: the new name. */
    to: string;
    kind: "rename";
    name?: string;
  }
  | {
    kind: "round" | "finish";
  }
  | {
    who: string;
    deeds: readonly Deed[];
    kind: "statement" | "usually" | "happening";
  }
  | {
    kind: "again";
    who?: string;
  }
  | {
    who: string;
    kind: "fails";
    name?: string;
  }
  | {
    who: string;
    kind: "cancel";
    name?: string;
    nth?: number;
  }
  | {
    kind: "next" | "roll";
    who?: string;
    name?: string;
  }
  | {
    rolls: readonly Roll[];
    kind: "dice";
  }
  | {
    name: "on" | "off" | "clear";
    kind: "dice";
    rolls?: never;
  }
  | {
    who: string;
    name: string;
    number: number;
    kind: "put";
    nth?: number;
  }
  | {
    who: string;
    kind: "force";
    name?: string;
    deeds?: readonly Deed[];
  }
  | {
    /** The id that events give an action. */
    action_id: number;
    number: number;
    kind: "put";
  }
  | {
    /** The id that events give an action. */
    action_id: number;
    kind: "force" | "cancel";
  }
  | {
    who: string;
    kind: "remove";
    name?: string;
  }
);

export type CommandKind = "fighter" | "weapon" | "spell" | "round" | "statement" | "usually" | "again" | "happening" | "fails" | "next" | "roll" | "finish" | "dice" | "put" | "force" | "cancel" | "add" | "remove" | "location" | "set" | "rename";

export interface ComparedRuleset {
  label: string;
  name: string;
  title: string | null;
  /** 0 if rounds have no fixed length. */
  round_length: number;
  /** Only its order is compared. */
  by_order: boolean;
  odds: Odds | null;
  /** One for each round, from the first. */
  axes?: RoundAxis[];
}

/**
 * One fight under several rulesets: see docs/reference/comparisons.md. Fields may be
 * added, and so may words to a list of examples.
 */
export interface Comparison {
  rulesets: ComparedRuleset[];
  differences: Difference[];
  rows: Row[];
}

export interface Completion {
  /** In characters. The word replaces the line from here on. */
  start: number;
  word: string;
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

/** What became of a row under one ruleset. */
export interface Course {
  fate: Fate;
  differs: boolean;
  summary: string;
  detail: string;
  start: number | null;
  end: number | null;
  place: number | null;
  event: FightEvent | null;
}

/** An action or a happening, as in {"verb": "attack", "parameters": {"target": "Broo"}}. */
export interface Deed {
  verb: string;
  parameters?: Record<string, string | number | boolean>;
}

export interface Difference {
  /** An index into rulesets. */
  ruleset: number;
  kind: string;
  text: string;
  cause: string | null;
  /** The names of those to blame. */
  terms: string[];
  /** Indexes into rows. */
  rows: number[];
}

export type DifferenceKind = "clock" | "order" | "no_fit" | "fits" | "round" | "cancelled" | "refused" | "allowed" | "moved" | "added" | "dropped" | "changed" | "defence" | "chance" | "undefined" | "roll" | "statements";

export type ErrorCode = "memory" | "usage" | "input" | "not_found" | "script" | "limit" | "no_fit" | "crashed";

export interface Estimates {
  draws: Measure;
  rounds: Measure;
  sides: SideOdds[];
  fighters?: FighterOdds[];
  /** The average member of each. */
  groups?: FighterOdds[];
}

export interface EvenPoint {
  rules: string;
  text: string;
  value?: number;
  low?: number;
  high?: number;
}

/** An error, as plain data. */
export interface Failure {
  code: ErrorCode;
  mistake?: Mistake;
  /** The cause, without the place. */
  message: string;
  /** The fight or script at fault. */
  file?: string;
  line?: number;
  /** In characters. */
  column?: number;
  /** A script's calls, innermost first, one a line. */
  traceback?: string;
  /** What scripts last printed. */
  printed?: string;
  /** The part of the request at fault, such as commands[2].who. */
  field?: string;
  /** The index in 'rules' of the stack that it arose under. */
  ruleset?: number;
  question?: Question;
  /** The fight has changed all the same. */
  changed?: boolean;
}

export type Fate = "absent" | "lands" | "stands" | "unfinished" | "cancelled" | "no_fit" | "refused" | "undefined";

/**
 * One thing that happens in a fight: see docs/reference/events.md. A false flag is left
 * out. Fields may be added, and so may words to a list of examples.
 */
export interface FightEvent {
  /** The kind. A ruleset may report kinds of its own, with fields of their own. */
  event: Open<keyof SureFields>;
  /** 0 before the first. */
  round: number;
  /** For a ruleset that plays a round in parts. */
  stage?: number;
  /** The strike rank on which it happens. Absent before the first. */
  sr?: number;
  /** The ruleset's own name for that time, such as "rank 14". */
  when?: string;
  /** The line of the fight that led to it. */
  line?: number;
  actor?: string;
  /** The ruleset's name for the action or happening. */
  action?: string;
  target?: string;
  weapon?: string;
  spell?: string;
  /** The host's own id for the actor, if it gave one. */
  actor_id?: string;
  target_id?: string;
  weapon_id?: string;
  spell_id?: string;
  /** In words, without the actor: "attack Broo with sword". */
  text?: string;
  /** The same in every event about one action. */
  id?: number;
  /** An action's other parameters, or the kind's own. */
  details?: Record<string, string | number | boolean>;
  /** The strike rank on which it was due. */
  from?: number;
  /** The strike rank on which it is due, or would have been. */
  to?: number;
  /** With the terms, it adds up to sr in an act, and to 'to' in any other event. */
  start?: number;
  terms?: Term[];
  /** The start and the terms in words, as the players count: "from 3 + DEX 2 + sword 4". */
  arithmetic?: string;
  /** Players would call strike rank N origin + N. */
  origin?: number;
  /** The path of the ban that refused it. */
  ban?: string;
  /** The script that gave that ban. */
  ban_script?: string;
  /** Players would call strike rank N origin - N. */
  counts_down?: boolean;
  simultaneous?: boolean;
  /** It lands, but has no effect. */
  failed?: boolean;
  /** It came after its round had ended. */
  between_rounds?: boolean;
  /** The GM's word brought it about, or set its time. */
  ruling?: boolean;
  code?: Refusal;
  reason?: string;
  /** Those that are open. */
  defences?: string[];
  /** Each of the other defences, with the reason. */
  closed?: Record<string, string>;
  /** Who would use a defence, where that is not the target. */
  defenders?: Record<string, string>;
  /** The actor's roll, then one for each open defence. */
  chances?: Chance[];
  [field: string]: unknown;
}

/**
 * It has a Measure under the name of each of the ruleset's measures of a fighter. These
 * are the shipped ones.
 */
export interface FighterOdds {
  name: string;
  side: string;
  /** For a member of one. */
  group?: string;
  /** For a group. */
  members?: number;
  /** Of this ruleset, if it is clear. */
  effect?: "helped" | "hurt";
  out?: Measure;
  dead?: Measure;
  dying?: Measure;
  maimed?: Measure;
  damage_dealt?: Measure;
  damage_taken?: Measure;
  mp_spent?: Measure;
  rune_points_spent?: Measure;
}

export interface FighterStatus {
  name: string;
  group: string;
  side: string;
  out: boolean;
  /** In the round that is under way. */
  has_spoken?: boolean;
  /** Which he follows if he does not speak. */
  has_orders?: boolean;
  /** What he has said in that round. */
  statement?: string;
  /** What `again` would have him say. */
  earlier_statement?: string;
  weapons: string[];
  spells: string[];
  conditions: Condition[];
}

export interface Flaw {
  kind: Open<"fault" | "doubt" | "in_fight" | "in_forecast">;
  error: Failure;
  /** A small fight that meets it. */
  fight?: string;
  roll?: boolean;
}

/**
 * What an import assumed, kept although the rules differ, or left out; or what a script
 * printed.
 */
export interface ImportNote {
  kind: "assumed" | "differs" | "left_out" | "printed";
  file?: string;
  line?: number;
  fighter?: string;
  message: string;
}

export interface Imported {
  /** A `rules` line, and then the fighters. */
  text: string;
  fighters: string[];
  notes: ImportNote[];
}

export interface Landing {
  /** An index into plans. */
  plan: number;
  actor: string;
  name?: string;
  round: number;
  stage: number;
  start: number;
  sr: number;
  simultaneous: boolean;
}

/** See docs/reference/sandbox.md. */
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

/** A mean for each fight, with its 95% interval. */
export interface Measure {
  total: number;
  mean: number;
  low: number;
  high: number;
  /** From the first ruleset, fight by fight. */
  difference?: {
    mean: number;
    low: number;
    high: number;
    /** The interval includes 0. */
    noise: boolean;
  };
}

/** Something that the ruleset counts at the end of each fight. */
export interface MeasureInfo {
  name: string;
  of: "fighter" | "side";
  /** It is so or not in each fight. Otherwise it is a whole number. */
  share: boolean;
  /** For the head of a column. */
  label: string;
  help: string;
}

/** What kind of input error it is. */
export type Mistake = Open<"other" | "syntax" | "unknown_fighter" | "unknown_gear" | "unknown_word" | "bad_value" | "duplicate" | "missing_stat" | "too_early" | "too_late" | "nothing_there" | "file" | "unanswered">;

export interface Modifier {
  label: string;
  kind: "cap" | "add" | "divide" | "add_last";
  amount: number;
}

/** The roll that it waits for. If there is none, the act is settled. */
export interface NeededRoll {
  fighter: string;
  /** Such as "to parry with medium shield". */
  purpose: string;
  /** Such as "1D8+1". The answer is their total. */
  dice: string;
  least: number;
  most: number;
  chance?: number;
  results: RollResult[];
}

export interface NotModelled {
  what: string;
  /** Such as "cast". */
  how: string;
  fights: number;
  /** All of that, in words. */
  text: string;
}

/**
 * A simulation under one ruleset: see docs/reference/odds.md. Fields may be added, and so
 * may words to a list of examples.
 */
export interface Odds {
  rules: string;
  /** How many were played, which is fewer than were asked for if it was stopped. */
  fights: number;
  /** Whose point of view is taken: as asked, or else the players'. */
  side?: string;
  /** How deadly it is for that side, and for whom. */
  summary?: string;
  /** About how the fight is set up. */
  warning?: string;
  /** A count for each side. */
  wins: Record<string, number>;
  draws: number;
  mean_rounds: number;
  /** What came up in the fights and had no effect on them, the commonest first. */
  not_modelled?: NotModelled[];
  estimates: Estimates;
  measures?: MeasureInfo[];
  /** If asked for: columns such as "rounds" and "Asta.dead", with an entry for each fight. */
  each_fight?: Record<string, number[]>;
}

export interface Opening {
  /** What he declares. The fight as it is written has none. */
  text?: string;
  fights: number;
  wins: Measure;
  /** It was clearly worse than another, and tried no further. */
  dropped: boolean;
}

/** A fighter's ways to begin, ranked: see docs/reference/sweeps.md. Fields may be added. */
export interface Openings {
  rules: string;
  fighter: string;
  side: string;
  /** Which is best, and by how much. */
  summary: string;
  /** Sentences to show first. */
  caveats?: string[];
  /** The best first. */
  openings: Opening[];
  rival?: Odds;
  best?: Odds;
  /** A report, if asked for. */
  html?: string;
}

export interface OptionInfo {
  name: string;
  help: string;
  type: ValueType;
  min?: number;
  max?: number;
  choices?: string[];
  value: string | number | boolean;
  default: string | number | boolean;
}

export interface Outline {
  rules: string;
  /** The text is a save, and these are the lines of its written section. */
  save?: boolean;
  lines: OutlineLine[];
}

/** A line that is more than a comment. */
export interface OutlineLine {
  line: number;
  /** Its keyword, or statement, or happening. */
  kind: string;
  /** The fighter or group that it declares, belongs to or begins with. */
  who?: string;
  /** Each fighter or group that it names. */
  names: string[];
  /** From the # on. */
  comment?: string;
  command?: Command;
}

export interface ParameterInfo {
  key: string;
  type: ValueType;
  min?: number;
  max?: number;
  choices?: string[];
  required: boolean;
}

/** Something that an actor means to do. It has a cost, or else terms that add up to one. */
export interface Plan {
  actor: string;
  name?: string;
  round?: number;
  cost?: number;
  terms?: readonly {
    label: string;
    sr: number;
  }[];
  not_before?: number;
  /**
   * An actor's plans take turns if they share a lane, and otherwise overlap. By default,
   * all.
   */
  lanes?: readonly string[];
  slots?: Record<string, number>;
  interrupts?: boolean;
  /** What becomes of it, if it would end after the round. */
  overflow?: "refuse" | "carry" | "allow" | "queue";
  phase?: "ready" | "blow" | "end";
  stage?: number;
  tie?: readonly number[];
}

export interface PlanRefusal {
  /** An index into plans. */
  plan: number;
  actor: string;
  name?: string;
  round: number;
  code: "no_slot" | "does_not_fit" | "pushed_out";
  stage?: number;
  start?: number;
  sr?: number;
}

export interface Points {
  now: number;
  max: number;
}

export interface Progress {
  done: number;
  /** 0 if it is not known, as with `within`. */
  total: number;
}

/** With the mistake 'unanswered'. Say 'FIGHTER chooses ANSWER for NAME', and try again. */
export interface Question {
  fighter: string;
  name: string;
  text: string;
  answers: string[];
}

/** Why it is refused. */
export type Refusal = "does_not_fit" | "no_slot" | "forbidden" | "undefined";

/** One die, and how it fell. */
export interface Roll {
  sides: number;
  value: number;
}

/** A word that may be given in place of a number, and the rolls that it stands for. */
export interface RollResult {
  word: string;
  low: number;
  high: number;
  /** It is another word for the result before it. */
  alias?: boolean;
}

export interface RollStep {
  needs?: NeededRoll;
  /** While it waits: the events that the answers lead to, which are not yet the fight's. */
  so_far?: FightEvent[];
  /** Keep this many of the events that you had, and append these. */
  from: number;
  events: FightEvent[];
  clock: Clock;
}

/** The times along which a round is drawn. */
export interface RoundAxis {
  round: number;
  /** Its times are strike ranks that count up, and can be drawn to scale from 1 to last. */
  even: boolean;
  /** On an even axis, players would call strike rank N origin + N. */
  origin: number;
  last: number;
  /** Each time at which something lands, happens or is cancelled, in order. */
  ticks: Tick[];
}

export interface Row {
  round: number;
  line: number;
  actor: string | null;
  /**
   * The actor, and those of his group who fare alike. Null where a table can leave the row
   * out.
   */
  who: string | null;
  text: string;
  is_action: boolean;
  /** One for each ruleset. */
  courses: Course[];
}

/** A name that a script may override. */
export interface RuleName {
  kind: RuleNameKind;
  name: string;
  /** The keys that lead to it, such as actions.attack.forbids.split. */
  path: string;
  /** Of a procedure. */
  arguments?: string;
  help: string;
  /** What it is part of; for a shared cost, the actions that list it. */
  owners: string[];
  /** That defines it. */
  script: string;
  changed_by: string[];
}

export type RuleNameKind = "option" | "stat" | "action" | "happening" | "condition" | "cost" | "wait" | "ban" | "slot" | "lane" | "defence" | "closure" | "chance" | "modifier" | "effect" | "procedure" | "event" | "question" | "status" | "table" | "unconfirmed";

/**
 * What a stack of scripts declares: see docs/reference/protocol.md. Fields may be added,
 * and so may words to a list of examples.
 */
export interface RulesInfo {
  /** The whole stack. */
  name: string;
  title: string;
  /** What was asked for was stacked on a whole ruleset. */
  tweak: boolean;
  options: OptionInfo[];
  actions: VerbInfo[];
  happenings: VerbInfo[];
  order_conditions?: VerbInfo[];
  stats: StatInfo[];
  measures?: MeasureInfo[];
  /** Those that a fight may name without describing. */
  weapons: string[];
  spells: string[];
  locations: string[];
  defences: string[];
  /** The words that begin a line. */
  keywords: string[];
  scripts: ScriptInfo[];
  /** With 'names' or 'find'. */
  names?: RuleName[];
}

export interface RulesetSummary {
  name: string;
  title: string;
  /** It stacks on another ruleset, as in rqg+riposte. */
  tweak: boolean;
}

export interface ScriptInfo {
  name: string;
  path: string;
  shipped: boolean;
  /** Only if the request has source. */
  text?: string;
}

/** Up to 2^64 - 1. Past 2^53 it is a string of digits. */
export type Seed = number | string | bigint;

/** A fighter as he now stands. What the fight does not give is left out. */
export interface Sheet {
  name: string;
  /** The host's own. */
  id?: string;
  group?: string;
  side: string;
  out: boolean;
  /** Those that hold, such as down. */
  states: string[];
  stats: Record<string, string | number | boolean>;
  /** The stats that the rules worked out. */
  derived?: string[];
  hp?: Points;
  mp?: Points;
  rune_points?: Points;
  fatigue?: Points;
  locations?: SheetLocation[];
  weapons?: SheetWeapon[];
  spells?: SheetSpell[];
  conditions: SheetCondition[];
  [field: string]: unknown;
}

export interface SheetCondition {
  name: string;
  text: string;
  /** When it ends. */
  round?: number;
  sr?: number;
  when?: string;
  under_way?: boolean;
  /** The spell that is on him. */
  spell?: string;
  points?: number;
  /** The GM's words for it. */
  label?: string;
  /** What a modifier applies to. */
  chance?: string;
  amount?: number;
}

export interface SheetLocation {
  name: string;
  armour?: number;
  now?: number;
  max?: number;
  disabled?: boolean;
}

/** It has its other stats too, by their keys. */
export interface SheetSpell {
  name: string;
  id?: string;
  /** That he knows it at. */
  points?: number;
  mp?: number;
  skill?: number;
  [field: string]: unknown;
}

/** It has its other stats too, by their keys. */
export interface SheetWeapon {
  name: string;
  id?: string;
  skill?: number;
  /** Without the bonus. */
  damage?: string;
  bonus?: string;
  /** The whole melee SR. */
  sr?: number;
  /** The weapon's own part of that. */
  weapon_sr?: number;
  hp?: number;
  in_hand?: boolean;
  broken?: boolean;
  dropped?: boolean;
  thrown?: {
    skill?: number;
    damage?: string;
    in_melee_too?: boolean;
  };
  [field: string]: unknown;
}

/** It also has a Measure under the name of each of the ruleset's measures of a side. */
export interface SideOdds {
  name: string;
  summary?: string;
  /** Whom of it this ruleset helps and hurts. */
  effect?: string;
  wins: Measure;
  first_blows: Measure;
  lost: Measure;
  spoiled: Measure;
  wins_with_nobody_lost?: Measure;
  someone_dead?: Measure;
}

/** A stack, or null for the text's own rules. */
export type Stack = string | null;

export interface StatInfo {
  owner: "fighter" | "weapon" | "spell" | "location";
  key: string;
  /** What fights call it, the usual spelling first. */
  names: string[];
  help: string;
  type: ValueType;
  min?: number;
  max?: number;
  choices?: string[];
  /** A typical value. */
  scale?: number;
}

export interface Status {
  rules: string;
  seed: number | string;
  /** The line that undo would take back. */
  undo?: string;
  redo?: string;
  clock: Clock;
  fighters: FighterStatus[];
  /** What dice lines have given, and no roll has used. */
  unused_dice?: UnusedDie[];
}

/** The odds as one thing is varied: see docs/reference/sweeps.md. Fields may be added. */
export interface Sweep {
  /** What is varied. */
  vary: string;
  /** Whose wins are followed. */
  side: string;
  /** With `skip`: one for each value. */
  tallies?: string[];
  /** Later points are missing. */
  stopped?: boolean;
  /** Sentences to show first. */
  caveats?: string[];
  /** For each ruleset. It has no `value` unless the fight is even somewhere among the values. */
  even: EvenPoint[];
  points: SweepPoint[];
  /** A report, if asked for. */
  html?: string;
}

export interface SweepPoint {
  /** A number, if every value is one. */
  value: number | string;
  odds: Odds;
  /** Under each later ruleset. */
  compared: Odds[];
}

/** One labelled part of an action's cost. */
export interface Term {
  label: string;
  sr: number;
  /** The ruleset's name for the cost, which a house rule would override. */
  name?: string;
  /** The script that supplied it. */
  script?: string;
}

export interface Tick {
  stage: number;
  sr: number;
  /** What the players call sr. */
  number: number;
  /** Its name, if that is more than SR and the number. */
  when?: string;
}

export interface UnusedDie {
  sides: number;
  value: number;
}

/** A stat, a parameter, an option's value or a detail. */
export type Value = string | number | boolean;

export type ValueType = "flag" | "number" | "choice" | "text" | "dice" | "fighter" | "weapon" | "spell";

/** By the ruleset's names, as in {"DEX": 13, "side": "heroes", "mounted": true}. */
export type Values = Record<string, Value>;

/** An action, a happening, or a condition of a standing order. */
export interface VerbInfo {
  name: string;
  help: string;
  /** The last that had a say in it. */
  script: string;
  /** The points on a sheet that this happening lowers by its `amount`. */
  lowers?: string;
  raises?: string;
  /** It ends a condition that has this field, and takes that as a parameter. */
  removes?: string;
  /** The ways to write it in a fight. None, if only the rules can bring it about. */
  forms: string[];
  parameters: ParameterInfo[];
}

/** What came of one expect line. */
export interface Verdict {
  line: number;
  round: number;
  holds: boolean;
  expected: string;
  found: string;
}

/** All that the GM, or one side, may know of a fight. */
export interface View {
  side?: string;
  /** For the GM: the line that undo would take back. */
  undo?: string;
  redo?: string;
  axis: RoundAxis;
  clock: Clock;
  /** Everyone. Those of other sides have no gear, conditions or statements. */
  fighters: FighterStatus[];
  /** The side's own. */
  sheets: Sheet[];
  /** For a side, a foe's act has no `id`, `start` or `terms`. */
  events: FightEvent[];
  /** The rest of the round. For a side, it is as if the others did nothing more. */
  forecast: FightEvent[];
}

/** The fields that each kind of event always has. */
export interface SureFields {
  round: "details";
  fighter: "actor";
  asked: "actor";
  declared: "actor" | "action" | "text" | "id";
  refused: "actor" | "action" | "text" | "code" | "reason";
  act: "actor" | "action" | "text" | "id" | "sr" | "start" | "terms";
  moved: "actor" | "action" | "text" | "id" | "from" | "to" | "reason" | "start" | "terms";
  cancelled: "actor" | "action" | "text" | "id" | "reason";
  carried: "actor" | "action" | "text" | "id" | "to" | "start" | "terms";
  happening: "actor" | "action" | "text";
  undefined: "text" | "reason";
  note: "text";
  end: "text";
  print: "text" | "details";
  window: "actor" | "defences";
  rewind: "round";
}

/** Each operation of the JSON protocol. */
export interface Operations {
  /** The versions of the library, the protocol and saves. */
  version: {
    params: Record<string, never>;
    result: {
      version: string;
      protocol: number;
      save_format: number;
    };
  };
  /** The shipped rulesets and tweaks. */
  rulesets: {
    params: Record<string, never>;
    result: {
      rulesets: RulesetSummary[];
    };
  };
  /** What a stack declares, or an open fight's rules do. */
  rules: {
    params: {
      /** Names, paths and OPTION=VALUE settings, joined by +, as in rqg+my-rule. */
      rules?: string;
      options?: Values;
      /**
       * Lua text, or a fight file's, by the name that a stack, a script or an include line gives
       * it.
       */
      scripts?: Record<string, string>;
      limits?: Limits;
      fight?: string;
      /** Adds the text of the scripts. */
      source?: boolean;
      /** Adds every name that a script may override. */
      names?: boolean;
      /** Adds just those that have this word. */
      find?: string;
    };
    result: RulesInfo;
  };
  /** Commands as lines of the fight language. */
  write: {
    params: {
      /** Names, paths and OPTION=VALUE settings, joined by +, as in rqg+my-rule. */
      rules?: string;
      options?: Values;
      /**
       * Lua text, or a fight file's, by the name that a stack, a script or an include line gives
       * it.
       */
      scripts?: Record<string, string>;
      limits?: Limits;
      fight?: string;
      commands: readonly Command[];
    };
    result: {
      lines: string[];
    };
  };
  /** Looks for the faults in a ruleset. */
  check: {
    params: {
      /** Names, paths and OPTION=VALUE settings, joined by +, as in rqg+my-rule. */
      rules?: string;
      options?: Values;
      /**
       * Lua text, or a fight file's, by the name that a stack, a script or an include line gives
       * it.
       */
      scripts?: Record<string, string>;
      limits?: Limits;
      fights?: number;
      seed?: Seed;
    };
    result: Checkup;
  };
  /** Turns pasted stat blocks, or a Foundry VTT actor, into lines of a fight. */
  import: {
    params: {
      /** What was pasted. */
      text: string;
      /** What errors call the text. */
      name?: string;
      /** Names, paths and OPTION=VALUE settings, joined by +, as in rqg+my-rule. */
      rules?: string;
      /**
       * Lua text, or a fight file's, by the name that a stack, a script or an include line gives
       * it.
       */
      scripts?: Record<string, string>;
      limits?: Limits;
    };
    result: Imported;
  };
  /** Plays a fight file. */
  run: {
    params: {
      /** A fight file. */
      text: string;
      /** What errors call the text. */
      name?: string;
      /** Names, paths and OPTION=VALUE settings, joined by +, as in rqg+my-rule. */
      rules?: string;
      options?: Values;
      /**
       * Lua text, or a fight file's, by the name that a stack, a script or an include line gives
       * it.
       */
      scripts?: Record<string, string>;
      limits?: Limits;
      /** Other stacks whose words the fight may use, which are then undefined and not mistakes. */
      rivals?: readonly string[];
      /** A script that goes on top of every stack. */
      tactics?: string;
      /** Whether the rules settle outcomes with dice. */
      roll?: boolean;
      seed?: Seed;
      stream?: Seed;
      /** Whether to report when defences open and close. */
      windows?: boolean;
      svg?: boolean;
    };
    result: {
      rules: string;
      events: FightEvent[];
      svg?: string;
    };
  };
  /** Judges a fight file's expect lines. */
  test: {
    params: {
      /** A fight file. */
      text: string;
      /** What errors call the text. */
      name?: string;
      /** Names, paths and OPTION=VALUE settings, joined by +, as in rqg+my-rule. */
      rules?: string;
      options?: Values;
      /**
       * Lua text, or a fight file's, by the name that a stack, a script or an include line gives
       * it.
       */
      scripts?: Record<string, string>;
      limits?: Limits;
      /** Other stacks whose words the fight may use, which are then undefined and not mistakes. */
      rivals?: readonly string[];
    };
    result: {
      passed: boolean;
      verdicts: Verdict[];
    };
  };
  /** Each fighter's crib sheet. */
  cards: {
    params: {
      /** A fight file. */
      text: string;
      /** What errors call the text. */
      name?: string;
      rules?: string | readonly Stack[];
      options?: Values;
      /**
       * Lua text, or a fight file's, by the name that a stack, a script or an include line gives
       * it.
       */
      scripts?: Record<string, string>;
      limits?: Limits;
      /** Other stacks whose words the fight may use, which are then undefined and not mistakes. */
      rivals?: readonly string[];
      /** Whose are wanted, besides those of `side`. */
      fighters?: readonly string[];
      side?: string;
      /** The page keeps what is the same under every ruleset. */
      all?: boolean;
      html?: boolean;
      title?: string;
    };
    result: {
      rules: string;
      cards: Card[];
      /** The same under each later ruleset, if several were given. */
      compared?: {
        rules: string;
        cards: Card[];
      }[];
      /** A page to print, if asked for. */
      html?: string;
    };
  };
  /** Plays a fight file under each ruleset, and says what differs. */
  compare: {
    params: {
      /** A fight file. */
      text: string;
      /** What errors call the text. */
      name?: string;
      rules?: string | readonly Stack[];
      options?: Values;
      /**
       * Lua text, or a fight file's, by the name that a stack, a script or an include line gives
       * it.
       */
      scripts?: Record<string, string>;
      limits?: Limits;
      /** Other stacks whose words the fight may use, which are then undefined and not mistakes. */
      rivals?: readonly string[];
      /** A script that goes on top of every stack. */
      tactics?: string;
      fights?: number;
      /** Stops at this precision, in percentage points. `fights` is then the most to play. */
      within?: number;
      each_fight?: boolean;
      /** Whose point of view to take, in place of the players'. */
      side?: string;
      seed?: Seed;
      /** What parts of this same request counted, in the order of their fights. */
      tallies?: readonly string[];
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
  /** Plays a fight file many times with dice. */
  simulate: {
    params: {
      /** A fight file. */
      text: string;
      /** What errors call the text. */
      name?: string;
      rules?: string | readonly Stack[];
      options?: Values;
      /**
       * Lua text, or a fight file's, by the name that a stack, a script or an include line gives
       * it.
       */
      scripts?: Record<string, string>;
      limits?: Limits;
      /** Other stacks whose words the fight may use, which are then undefined and not mistakes. */
      rivals?: readonly string[];
      /** A script that goes on top of every stack. */
      tactics?: string;
      fights?: number;
      /** Stops at this precision, in percentage points. `fights` is then the most to play. */
      within?: number;
      each_fight?: boolean;
      /** Whose point of view to take, in place of the players'. */
      side?: string;
      seed?: Seed;
      /** Plays the fights that follow so many, and adds `tallies` to the result. */
      skip?: number;
      /** What parts of this same request counted, in the order of their fights. */
      tallies?: readonly string[];
    };
    result: {
      odds: Odds[];
      /** With `skip`. */
      tallies?: string[];
    };
  };
  /** Orders plans, with no script. */
  timeline: {
    params: {
      round_length: number;
      slots?: Record<string, number>;
      plans: readonly Plan[];
    };
    result: {
      landings: Landing[];
      refusals: PlanRefusal[];
    };
  };
  /** Applies modifiers to a skill. */
  chance: {
    params: {
      skill: number;
      modifiers?: readonly {
        label?: string;
        kind: "cap" | "add" | "divide" | "add_last";
        amount: number;
      }[];
    };
    result: {
      percent: number;
    };
  };
  /** Rolls dice. */
  dice: {
    params: {
      seed: Seed;
      stream?: Seed;
      sides: readonly number[];
    };
    result: {
      rolls: {
        sides: number;
        value: number;
      }[];
    };
  };
  /** Begins a fight, or resumes a save. */
  open: {
    params: {
      fight?: string;
      /** A fight file. */
      text?: string;
      /** What errors call the text. */
      name?: string;
      /** Names, paths and OPTION=VALUE settings, joined by +, as in rqg+my-rule. */
      rules?: string;
      options?: Values;
      /**
       * Lua text, or a fight file's, by the name that a stack, a script or an include line gives
       * it.
       */
      scripts?: Record<string, string>;
      limits?: Limits;
      /** A script that goes on top of every stack. */
      tactics?: string;
      seed?: Seed;
      /** Whether the rules settle outcomes with dice. */
      roll?: boolean;
      /** Whether to report when defences open and close. */
      windows?: boolean;
    };
    result: {
      fight: string;
      rules: string;
      differences: string[];
      /** Keep this many of the events that you had, and append these. */
      from: number;
      events: FightEvent[];
      clock: Clock;
    };
  };
  /** Carries out a line or a command, or a batch of either: all or nothing, and one undo. */
  say: {
    params: {
      fight: string;
    } & (
      | {
        line: string;
        command?: never;
      }
      | {
        command: Command;
        line?: never;
      }
      | {
        lines: readonly string[];
      }
      | {
        commands: readonly Command[];
      }
    );
    result: Change;
  };
  /** Lands the next thing. */
  next: {
    params: {
      fight: string;
      /** Whether the rules settle outcomes with dice. */
      roll?: boolean;
    };
    result: Change;
  };
  /** Settles the next act a die at a time. Nothing changes until every roll has an answer. */
  roll: {
    params: {
      fight: string;
      /** With name: goes on to that fighter's action. */
      who?: string;
      name?: string;
      /** All so far, in order: a number, one of a roll's results, or "auto". */
      answers?: readonly Answer[];
    };
    result: RollStep;
  };
  /** Lands the rest of the round, and ends it. */
  finish: {
    params: {
      fight: string;
    };
    result: Change;
  };
  /** Takes back a line or a batch. */
  undo: {
    params: {
      fight: string;
    };
    result: {
      line: string;
      /** Keep this many of the events that you had, and append these. */
      from: number;
      events: FightEvent[];
      clock: Clock;
    };
  };
  /** Carries out again the line last taken back. */
  redo: {
    params: {
      fight: string;
    };
    result: {
      line: string;
      /** Keep this many of the events that you had, and append these. */
      from: number;
      events: FightEvent[];
      clock: Clock;
    };
  };
  /** Replays the fight under edited scripts. */
  reload: {
    params: {
      fight: string;
      /**
       * Lua text, or a fight file's, by the name that a stack, a script or an include line gives
       * it.
       */
      scripts?: Record<string, string>;
    };
    result: {
      differences: string[];
      /** Keep this many of the events that you had, and append these. */
      from: number;
      events: FightEvent[];
      clock: Clock;
    };
  };
  /** The fight as a file that open resumes. */
  save: {
    params: {
      fight: string;
    };
    result: {
      text: string;
    };
  };
  /** Forgets a fight. */
  close: {
    params: {
      fight: string;
    };
    result: Record<string, never>;
  };
  /** The names of the open fights. */
  fights: {
    params: Record<string, never>;
    result: {
      fights: string[];
    };
  };
  /** What a line or a command would bring, without carrying it out. */
  try: {
    params: {
      fight: string;
    } & (
      | {
        line: string;
        command?: never;
      }
      | {
        command: Command;
        line?: never;
      }
    );
    result: {
      events: FightEvent[];
    };
  };
  /** What the rest of the round would bring. */
  forecast: {
    params: {
      fight: string;
    };
    result: {
      events: FightEvent[];
    };
  };
  /** The events so far. */
  events: {
    params: {
      fight: string;
      from?: number;
    };
    result: {
      events: FightEvent[];
    };
  };
  /** What a fighter may declare. */
  choices: {
    params: {
      fight: string;
      fighter: string;
      adding?: boolean;
      menu?: boolean;
      after?: readonly Deed[];
    };
    result: {
      choices: Choice[];
    };
  };
  /** How the fight and the fighters stand. */
  status: {
    params: {
      fight: string;
    };
    result: Status;
  };
  /** Ways to go on from part of a line. */
  complete: {
    params: {
      fight: string;
      line: string;
    };
    result: {
      completions: Completion[];
    };
  };
  /** Each fighter as data, in an open fight or as a fight file leaves him. */
  sheet: {
    params: {
      /** What errors call the text. */
      name?: string;
      /** Names, paths and OPTION=VALUE settings, joined by +, as in rqg+my-rule. */
      rules?: string;
      options?: Values;
      /**
       * Lua text, or a fight file's, by the name that a stack, a script or an include line gives
       * it.
       */
      scripts?: Record<string, string>;
      limits?: Limits;
      /** Other stacks whose words the fight may use, which are then undefined and not mistakes. */
      rivals?: readonly string[];
    } & (
      | {
        fight: string;
      }
      | {
        /** A fight file. */
        text: string;
      }
    );
    result: {
      fighters: Sheet[];
    };
  };
  /** The odds as one thing is varied. */
  sweep: {
    params: {
      /** A fight file. */
      text: string;
      /** WHAT=VALUES, such as "Trollkin x=2..8". */
      vary: string;
      /** What errors call the text. */
      name?: string;
      rules?: string | readonly Stack[];
      options?: Values;
      /**
       * Lua text, or a fight file's, by the name that a stack, a script or an include line gives
       * it.
       */
      scripts?: Record<string, string>;
      limits?: Limits;
      /** Other stacks whose words the fight may use, which are then undefined and not mistakes. */
      rivals?: readonly string[];
      /** A script that goes on top of every stack. */
      tactics?: string;
      fights?: number;
      /** Stops at this precision, in percentage points. `fights` is then the most to play. */
      within?: number;
      each_fight?: boolean;
      /** Whose point of view to take, in place of the players'. */
      side?: string;
      seed?: Seed;
      /** Plays the fights that follow so many, and adds `tallies` to the result. */
      skip?: number;
      /** What parts of this same request counted, in the order of their fights. */
      tallies?: readonly string[];
      html?: boolean;
      title?: string;
    };
    result: Sweep;
  };
  /** Ranks a fighter's ways to begin. */
  openings: {
    params: {
      /** A fight file. */
      text: string;
      /** Or a group. */
      fighter: string;
      /** What errors call the text. */
      name?: string;
      /** Names, paths and OPTION=VALUE settings, joined by +, as in rqg+my-rule. */
      rules?: string;
      options?: Values;
      /**
       * Lua text, or a fight file's, by the name that a stack, a script or an include line gives
       * it.
       */
      scripts?: Record<string, string>;
      limits?: Limits;
      /** Other stacks whose words the fight may use, which are then undefined and not mistakes. */
      rivals?: readonly string[];
      /** A script that goes on top of every stack. */
      tactics?: string;
      fights?: number;
      /** Stops at this precision, in percentage points. `fights` is then the most to play. */
      within?: number;
      each_fight?: boolean;
      seed?: Seed;
      html?: boolean;
      title?: string;
    };
    result: Openings;
  };
  /** Says what each line of a fight file is. */
  outline: {
    params: {
      /** A fight file. */
      text: string;
      /** What errors call the text. */
      name?: string;
      /** Names, paths and OPTION=VALUE settings, joined by +, as in rqg+my-rule. */
      rules?: string;
      options?: Values;
      /**
       * Lua text, or a fight file's, by the name that a stack, a script or an include line gives
       * it.
       */
      scripts?: Record<string, string>;
      limits?: Limits;
      /** Other stacks whose words the fight may use, which are then undefined and not mistakes. */
      rivals?: readonly string[];
    };
    result: Outline;
  };
  /** Gives a fighter another name throughout a fight file. */
  rename: {
    params: {
      /** A fight file. */
      text: string;
      /** A fighter or a group. */
      who: string;
      to: string;
      /** What errors call the text. */
      name?: string;
      /** Names, paths and OPTION=VALUE settings, joined by +, as in rqg+my-rule. */
      rules?: string;
      options?: Values;
      /**
       * Lua text, or a fight file's, by the name that a stack, a script or an include line gives
       * it.
       */
      scripts?: Record<string, string>;
      limits?: Limits;
      /** Other stacks whose words the fight may use, which are then undefined and not mistakes. */
      rivals?: readonly string[];
    };
    result: {
      text: string;
    };
  };
  /** All that the GM, or one side, may know of an open fight. */
  view: {
    params: {
      fight: string;
      side?: string;
      /** Leaves out earlier events. */
      from_round?: number;
    };
    result: View;
  };
}
