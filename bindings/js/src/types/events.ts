/** A stat, a parameter, an option's value or a detail. */
export type Value = string | number | boolean;

/** One of `Known`, or a word that a ruleset or a later release adds. */
export type Open<Known extends string> = Known | (string & Record<never, never>);

export type Refusal = "does_not_fit" | "no_slot" | "forbidden" | "undefined";

/** One labelled part of an action's cost. */
export interface Term {
  label: string;
  sr: number;
  /** The ruleset's name for the cost, which a house rule would override. */
  name?: string;
  /** The script that supplied it. */
  script?: string;
}

export interface Modifier {
  label: string;
  kind: "cap" | "add" | "divide" | "add_last";
  amount: number;
}

/** A roll that an act calls for. It has no `skill` or `percent` if the fight gives no skill. */
export interface Chance {
  name: string;
  fighter: string;
  skill?: number;
  percent?: number;
  modifiers: Modifier[];
}

/** Any event. `isEvent` tells which fields are sure to be there. A false flag is left out. */
export interface FightEvent {
  event: Open<EventKind>;
  /** From 1, or 0 before the first. */
  round: number;
  stage?: number;
  /** Absent while statements are being made. */
  sr?: number;
  /** The ruleset's own name for the time, such as "rank 14". */
  when?: string;
  /** The line of the fight that led to it. */
  line?: number;

  actor?: string;
  action?: string;
  target?: string;
  weapon?: string;
  spell?: string;
  /** The host's own ids, for those that were given one. */
  actor_id?: string;
  target_id?: string;
  weapon_id?: string;
  spell_id?: string;
  /** In words, without the actor: "attack Broo with sword". */
  text?: string;
  /** The same in every event about one action. */
  id?: number;
  details?: Record<string, Value>;

  /** With the terms, it adds up to `sr` in an act, and to `to` in any other event. */
  start?: number;
  terms?: Term[];
  from?: number;
  to?: number;
  /** The ruleset's players call strike rank N `origin + N`, or `origin - N` if it counts down. */
  origin?: number;
  counts_down?: boolean;
  simultaneous?: boolean;
  failed?: boolean;
  /** The GM's word brought it about, and not the rules. */
  ruling?: boolean;
  /** It came after its round had ended. */
  between_rounds?: boolean;

  code?: Refusal;
  reason?: string;

  /** For a blow: the defences that are open. */
  defences?: string[];
  /** Each of the others, with the reason. */
  closed?: Record<string, string>;
  /** By defence: who would use it in the target's place, as a rider does for his mount. */
  defenders?: Record<string, string>;
  chances?: Chance[];

  /** A ruleset's own reports have fields of their own. */
  [field: string]: unknown;
}

type Action = "actor" | "action" | "text";
type Arithmetic = "start" | "terms";

/** The fields that each kind of event always has. */
interface SureFields {
  fighter: "actor";
  round: "details";
  declared: Action | "id";
  refused: Action | "code" | "reason";
  act: Action | Arithmetic | "id" | "sr";
  moved: Action | Arithmetic | "id" | "from" | "to" | "reason";
  cancelled: Action | "id" | "reason";
  carried: Action | Arithmetic | "id" | "to";
  happening: Action;
  undefined: "text" | "reason";
  note: "text";
  print: "text" | "details";
  asked: "actor";
  rewind: never;
  window: "actor" | "defences";
  end: "text";
}

/** The engine's own kinds. A ruleset may add more, such as "roll". */
export type EventKind = keyof SureFields;

export type EventOf<Kind extends EventKind> = Kind extends unknown
  ? FightEvent & { event: Kind } & Required<Pick<FightEvent, SureFields[Kind]>>
  : never;
