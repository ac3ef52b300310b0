import type { Value } from "./events.js";

/** An action or a happening: `{ verb: "attack", parameters: { target: "Broo", aimed: true } }`. */
export interface Deed {
  verb: string;
  parameters?: Record<string, Value>;
}

/** One die, and how it fell. */
export interface Roll {
  sides: number;
  value: number;
}

/** By the ruleset's names: `{ DEX: 13, side: "heroes", mounted: true }`. */
export type Stats = Record<string, Value>;

/** A line of the fight language, as data. No name or value in it can be taken for syntax. */
export type Command = {
  /** It comes after all that lands on this strike rank. */
  at?: number;
} & (
  | { kind: "fighter" | "add"; name: string; number?: number; id?: string; stats?: Stats }
  | { kind: "add"; name: string; like: string; number?: number; id?: string; stats?: Stats }
  | { kind: "weapon" | "spell"; who?: string; name: string; id?: string; stats?: Stats }
  | { kind: "location"; who?: string; name: string; stats: Stats }
  | { kind: "set"; who: string; name?: string; id?: string; stats?: Stats }
  | { kind: "rename"; who: string; name?: string; to: string }
  | { kind: "round" | "finish" }
  | { kind: "statement" | "usually" | "happening"; who: string; deeds: readonly Deed[] }
  | { kind: "again"; who?: string }
  | { kind: "fails"; who: string; name?: string }
  | { kind: "cancel"; who: string; name?: string; nth?: number }
  | { kind: "next" | "roll"; who?: string; name?: string }
  | { kind: "dice"; rolls: readonly Roll[] }
  | { kind: "put"; who: string; name: string; nth?: number; number: number }
  | { kind: "force"; who: string; name?: string; deeds?: readonly Deed[] }
  | { kind: "put"; action_id: number; number: number }
  | { kind: "force" | "cancel"; action_id: number }
  | { kind: "remove"; who: string; name?: string }
);
