/** The moments at which stepping through a fight stops. */
import type { ComparedRuleset } from "strikerank/core";
import { letterOf } from "../work/work";
import type { Round } from "./layout";

export interface Step {
  round: Round;
  name: string;
  /** The slot that each column has reached. Infinity, if its round is over. */
  slots: number[];
}

const inOrder = (slots: number[]) => [...new Set(slots)].sort((a, b) => a - b);

/** A clock that never resets has its own number for a slot, as "SR 14" is for a second SR 2. */
function nameOfSlot({ panels }: Round, slot: number): string {
  if (slot === 0) return "the start";
  const labels = panels.map(({ axis }) => `SR ${axis.label(slot)}`);
  const others = labels.flatMap((label, column) =>
    label === labels[0] ? [] : ` (${label} under ${letterOf(column)})`,
  );
  return [labels[0], ...others].join("");
}

/** Rulesets on one clock go strike rank by strike rank. Others go landing by landing. */
export function stepsOf(round: Round, rulesets: ComparedRuleset[]): Step[] {
  const landings = round.panels.map((_, column) =>
    inOrder(round.entries.flatMap(({ marks }) => marks[column]?.settled ?? [])),
  );
  const shareClock =
    round.panels.every(({ axis }) => axis.linear) && !rulesets.some((it) => it.by_order);
  if (shareClock) {
    return inOrder(landings.flat()).map((slot) => ({
      round,
      name: nameOfSlot(round, slot),
      slots: landings.map(() => slot),
    }));
  }
  // What one ruleset refuses at the start must not put its landings out of step with the others'.
  const start = landings.flat().includes(0) ? [0] : [];
  const moments = landings.map((slots) => inOrder([...start, ...slots]));
  const count = Math.max(...moments.map((slots) => slots.length));
  return Array.from({ length: count }, (_, index) => ({
    round,
    name: `moment ${index + 1} of ${count}`,
    slots: moments.map((slots) => slots[index] ?? Infinity),
  }));
}
