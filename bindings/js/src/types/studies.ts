import type { Failure } from "./errors.js";
import type { FightEvent, Open } from "./events.js";

/** A mean for each fight, and its 95% interval. */
export interface Estimate {
  mean: number;
  low: number;
  high: number;
}

export interface Measure extends Estimate {
  total: number;
  /** From the first ruleset, for each of the others. `noise` if chance could explain it. */
  difference?: Estimate & { noise: boolean };
}

export interface SideOdds {
  name: string;
  wins: Measure;
  first_blows: Measure;
  lost: Measure;
  spoiled: Measure;
}

export interface Odds {
  rules: string;
  /** How many were played, which is fewer than were asked for if the simulation was stopped. */
  fights: number;
  /** By side. */
  wins: Record<string, number>;
  draws: number;
  mean_rounds: number;
  estimates: { draws: Measure; rounds: Measure; sides: SideOdds[] };
}

export interface ComparedRuleset {
  label: string;
  name: string;
  title: string | null;
  round_length: number;
  /** Only its order is compared, and not its strike ranks. */
  by_order: boolean;
  odds: Odds | null;
}

export interface Difference {
  /** An index into `rulesets`, from 1, since each is held against the first. */
  ruleset: number;
  kind: string;
  text: string;
  cause: string | null;
  /** The names of the terms that are to blame. */
  terms: string[];
  /** Indexes into `rows`. */
  rows: number[];
}

export type Fate =
  "absent" | "lands" | "stands" | "unfinished" | "cancelled" | "no_fit" | "refused" | "undefined";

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

export interface Row {
  round: number;
  line: number;
  actor: string | null;
  /** The actor and those of his group who fare alike ("Broo 1-20"), or null for a repeat. */
  who: string | null;
  text: string;
  is_action: boolean;
  /** One for each ruleset. */
  courses: Course[];
}

export interface Comparison {
  rulesets: ComparedRuleset[];
  differences: Difference[];
  rows: Row[];
}

export interface CardOutcome {
  fits: boolean;
  summary: string;
  reason?: string;
  acts: FightEvent[];
}

export interface CardLine {
  section: string;
  name: string;
  outcome: CardOutcome;
  improved: CardOutcome;
}

export interface Card {
  fighter: string;
  improvement?: string;
  lines: CardLine[];
}

/** What came of one `expect` line. */
export interface Verdict {
  line: number;
  round: number;
  holds: boolean;
  expected: string;
  found: string;
}

export interface Flaw {
  kind: Open<"fault" | "doubt" | "in_fight" | "in_forecast">;
  error: Failure;
  /** A fight file that shows it. */
  fight?: string;
  roll?: boolean;
}

export interface Checkup {
  /** The whole stack, unless a fault keeps it from loading. */
  rules?: string;
  flaws: Flaw[];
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
