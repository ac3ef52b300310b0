/** The library's axis for a round, as slots across a panel. They count from 1; 0 is "the start". */
import type { RoundAxis, Tick } from "strikerank/core";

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

function linearAxis(length: number, origin: number, last: number): Axis {
  const slots = Math.max(last, 1);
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
function splitName({ number, when = `SR ${number}` }: Tick): { label: string; unit: string } {
  const label = String(number);
  if (!` ${when}`.endsWith(` ${label}`)) return { label: "", unit: when };
  return { label, unit: when.slice(0, -label.length).trim() };
}

function namedAxis(ticks: Tick[]): Axis {
  const names = ticks.map(splitName);
  return {
    linear: false,
    slots: ticks.length,
    end: ticks.length,
    margin: Math.max(ticks.length, 1) / 12,
    slotOf: (stage, sr) => ticks.findLastIndex((it) => (it.stage - stage || it.sr - sr) <= 0) + 1,
    label: (slot) => names[slot - 1]?.label ?? "",
    unit: (slot) => names[slot - 1]?.unit ?? "",
  };
}

/** What comes before the first round has no axis of its own. */
export function axisOf(axis: RoundAxis | undefined, roundLength: number): Axis {
  if (axis && !axis.even) return namedAxis(axis.ticks);
  return linearAxis(roundLength, axis?.origin ?? 0, axis?.last ?? roundLength);
}
