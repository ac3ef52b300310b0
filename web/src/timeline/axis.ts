/** Where a round's times fall across one ruleset's panel. Slots count from 1; 0 is "the start". */
import type { ComparedRuleset, FightEvent } from "strikerank/core";

export interface Axis {
  /** It has a slot for every strike rank. Otherwise it has one for each time at which any lands. */
  linear: boolean;
  slots: number;
  /** The last slot that is within the round. */
  end: number;
  /** The width, in slots, that is left after them for what runs past the round's end. */
  margin: number;
  /** The slot of a time, or else the last one before it. */
  slotOf: (stage: number, sr: number) => number;
  /** "14", for "rank 14". */
  label: (slot: number) => string;
  /** "rank", for "rank 14". */
  unit: (slot: number) => string;
}

interface Moment {
  stage: number;
  sr: number;
}

interface Time extends Moment {
  label: string;
  unit: string;
}

const compareTimes = (a: Moment, b: Moment) => a.stage - b.stage || a.sr - b.sr;

function linearAxis(length: number, landings: FightEvent[]): Axis {
  const slots = landings.reduce((last, { sr = 0 }) => Math.max(last, sr), Math.max(length, 1));
  const origin = landings.find((event) => event.origin)?.origin ?? 0;
  return {
    linear: true,
    slots,
    end: length > 0 ? length : slots,
    margin: 1,
    slotOf: (_, sr) => Math.min(Math.max(sr, 0), slots),
    label: (slot) => String(origin + slot),
    unit: () => "SR",
  };
}

/** A name that does not end in the time's number, such as "group 2", is all unit. */
function timeOf({
  stage = 0,
  sr = 0,
  when = `SR ${sr}`,
  origin = 0,
  counts_down,
}: FightEvent): Time {
  const label = String(counts_down ? origin - sr : origin + sr);
  return ` ${when}`.endsWith(` ${label}`)
    ? { stage, sr, label, unit: when.slice(0, -label.length).trim() }
    : { stage, sr, label: "", unit: when };
}

function namedAxis(landings: FightEvent[]): Axis {
  const times = landings
    .map(timeOf)
    .sort(compareTimes)
    .filter((time, i, all) => compareTimes(time, all[i - 1] ?? { stage: -1, sr: 0 }) !== 0);
  return {
    linear: false,
    slots: times.length,
    end: times.length,
    margin: Math.max(times.length, 1) / 12,
    slotOf: (stage, sr) => times.findLastIndex((it) => compareTimes(it, { stage, sr }) <= 0) + 1,
    label: (slot) => times[slot - 1]?.label ?? "",
    unit: (slot) => times[slot - 1]?.unit ?? "",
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
