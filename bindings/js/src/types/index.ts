/** The protocol's types, and the names that the package gives to parts of them. */
import type {
  FightEvent,
  Measure,
  Operations,
  OptionInfo,
  Progress,
  SureFields,
  Values,
} from "./generated.js";

export type * from "./generated.js";

/** One of `Known`, or a word that a ruleset or a later release adds. */
export type Open<Known extends string> = Known | (string & Record<never, never>);

/** The engine's own kinds. A ruleset may add more, such as "roll". */
export type EventKind = keyof SureFields;

/** An event that `isEvent` has found to be of that kind. */
export type EventOf<Kind extends EventKind> = Kind extends unknown
  ? FightEvent & { event: Kind } & Required<Pick<FightEvent, SureFields[Kind]>>
  : never;

export type Op = keyof Operations;
export type Params<O extends Op> = Operations[O]["params"];
export type Result<O extends Op> = Operations[O]["result"];

/** Returning false stops the simulation, which then gives its results so far. */
export type OnProgress = (progress: Progress) => unknown;

export interface RulesParams<Rules = string> extends Pick<
  Params<"run">,
  "options" | "scripts" | "limits"
> {
  /** A stack such as "rqg+my-rule". It overrides the fight's own `rules` line. */
  rules?: Rules;
}
export type TextParams = Pick<Params<"run">, "text" | "name">;
export type StudyParams = Pick<Params<"run">, "text" | "name" | "rivals">;
export type TacticsParams = Pick<Params<"run">, "tactics">;
export type DiceParams = Pick<Params<"run">, "tactics" | "roll" | "seed" | "windows">;
export type TrialParams = Pick<Params<"simulate">, "fights" | "seed">;

export type Stats = Values;

/** What a value may be. */
export type Domain = Pick<OptionInfo, "type" | "min" | "max" | "choices">;

/** A mean for each fight, and its 95% interval. */
export type Estimate = Pick<Measure, "mean" | "low" | "high">;
