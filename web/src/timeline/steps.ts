/** The moments at which stepping through a fight stops. */
import type { ComparedRuleset } from "strikerank/core";
import type { Round } from "./layout";

export interface Step {
  round: Round;
  name: string;
  /** The slot that each column has reached. Infinity, if its round is over. */
  slots: number[];
}

const inOrder = (slots: number[]) => [...new Set(slots)].sort((a, b) => a - b);

/** Rulesets on one clock go strike rank by strike rank. Others go landing by landing. */
export function stepsOf(round: Round, rulesets: ComparedRuleset[]): Step[] {
  const landings = round.panels.map((_, column) =>
    inOrder(round.entries.flatMap(({ marks }) => (marks[column]?.lands ? marks[column].slot : []))),
  );
  const shareClock =
    round.panels.every(({ axis }) => axis.linear) && !rulesets.some((it) => it.by_order);
  if (shareClock) {
    return inOrder(landings.flat()).map((slot) => ({
      round,
      name: slot === 0 ? "the start" : `SR ${round.panels[0]?.axis.label(slot)}`,
      slots: landings.map(() => slot),
    }));
  }
  const count = Math.max(...landings.map((slots) => slots.length));
  return Array.from({ length: count }, (_, index) => ({
    round,
    name: `moment ${index + 1} of ${count}`,
    slots: landings.map((slots) => slots[index] ?? Infinity),
  }));
}
