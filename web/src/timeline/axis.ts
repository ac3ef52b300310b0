/** Where a round's times fall across one ruleset's panel. Slots count from 1; 0 is "the start". */
import type { ComparedRuleset, FightEvent } from "strikerank/core";

export interface Axis {
  /** It has a slot for every strike rank. Otherwise it has one for each time at which any lands. */
  linear: boolean;
  slots: number;
  /** The last slot that is within the round. */
  end: number;
  /** The slot of a time, or else the last one before it. */
  slotOf: (stage: number, sr: number) => number;
  /** "14", for "rank 14". */
  label: (slot: number) => string;
  /** "rank", for "rank 14". */
  unit: (slot: number) => string;
}

interface Time {
  stage: number;
  sr: number;
  name: string;
}

const compareTimes = (a: Omit<Time, "name">, b: Omit<Time, "name">) =>
  a.stage - b.stage || a.sr - b.sr;

function linearAxis(length: number, landings: FightEvent[]): Axis {
  const slots = landings.reduce((last, { sr = 0 }) => Math.max(last, sr), Math.max(length, 1));
  const origin = landings.find((event) => event.origin)?.origin ?? 0;
  return {
    linear: true,
    slots,
    end: length > 0 ? length : slots,
    slotOf: (_, sr) => Math.min(Math.max(sr, 0), slots),
    label: (slot) => String(origin + slot),
    unit: () => "SR",
  };
}

function namedAxis(landings: FightEvent[]): Axis {
  const times = landings
    .map(({ stage = 0, sr = 0, when }): Time => ({ stage, sr, name: when ?? `SR ${sr}` }))
    .sort(compareTimes)
    .filter((time, i, all) => compareTimes(time, all[i - 1] ?? { stage: -1, sr: 0 }) !== 0);
  const words = (slot: number) => times[slot - 1]?.name.split(" ") ?? [];
  return {
    linear: false,
    slots: times.length,
    end: times.length,
    slotOf: (stage, sr) => times.findLastIndex((it) => compareTimes(it, { stage, sr }) <= 0) + 1,
    label: (slot) => words(slot).at(-1) ?? "",
    unit: (slot) => words(slot).slice(0, -1).join(" "),
  };
}

/** Whether a ruleset calls a time by its strike rank, perhaps on a clock that never resets. */
const isPlain = ({ stage, when, origin = 0, sr = 0 }: FightEvent) =>
  !stage && (!when || when === `SR ${origin + sr}`);

export const keepsPlainTime = (events: FightEvent[]): boolean =>
  events.every((event) => event.event !== "act" || isPlain(event));

export function axisOf(ruleset: ComparedRuleset, plain: boolean, landings: FightEvent[]): Axis {
  const timed = landings.filter((event) => event.sr);
  return plain ? linearAxis(ruleset.round_length, timed) : namedAxis(timed);
}
