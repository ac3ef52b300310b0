import type { Open } from "./events.js";

/** "crashed" is the package's own: the engine has stopped for good, and another must be loaded. */
export type ErrorCode =
  "memory" | "usage" | "input" | "not_found" | "script" | "limit" | "no_fit" | "crashed";

/** What kind of "input" error it is. */
export type Mistake = Open<
  | "other"
  | "syntax"
  | "unknown_fighter"
  | "unknown_gear"
  | "unknown_word"
  | "bad_value"
  | "duplicate"
  | "missing_stat"
  | "too_early"
  | "too_late"
  | "nothing_there"
  | "file"
>;

/** An error, as plain data. */
export interface Failure {
  code: ErrorCode;
  mistake?: Mistake;
  /** The cause, without the place. */
  message: string;
  /** The fight or script at fault. */
  file?: string;
  /** From 1. */
  line?: number;
  /** From 1, in code points. */
  column?: number;
  /** A script's calls, innermost first, one a line. */
  traceback?: string;
  /** The last lines that scripts printed. */
  printed?: string;
  /** The part of the request at fault. */
  field?: string;
  /** With a list of rulesets: the index of the one under which it arose. */
  ruleset?: number;
  /** The fight did change, but then memory ran out for the reply. */
  changed?: boolean;
}
