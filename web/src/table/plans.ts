/** What each fighter has done and means to do in the round, from a view's events. */
import type { FightEvent, FighterStatus, Sheet, View } from "strikerank/core";

/** The last word on one action. */
export interface Plan {
  key: string;
  event: FightEvent;
  /** That word is only a forecast. */
  isToCome: boolean;
}

export interface Seat {
  fighter: FighterStatus;
  sheet?: Sheet;
  plans: Plan[];
  /** The round waits for his statement. */
  isAwaited: boolean;
  /** His side's place among the sides, for its colour. */
  colour: number;
}

const ABOUT_ACTIONS = new Set(["declared", "refused", "act", "cancelled", "carried"]);

export const sidesOf = ({ fighters }: View): string[] => [
  ...new Set(fighters.map(({ side }) => side)),
];

/** In the order of their sides, and then as they joined. */
export function seatsOf(view: View): Seat[] {
  const { clock, forecast, sheets } = view;
  const past = view.events.filter(({ round }) => round === clock.round);
  const plans = new Map<string, Plan>();
  const asked = new Set<string | undefined>();
  [...past, ...forecast].forEach((event, index) => {
    const isToCome = index >= past.length;
    if (event.event === "asked" && !isToCome) asked.add(event.actor);
    if (!ABOUT_ACTIONS.has(event.event)) return;
    if (!isToCome) asked.delete(event.actor);
    const key = String(event.id ?? `event ${index}`);
    plans.set(key, { key, event, isToCome });
  });
  const isDeclaring = clock.state === "declaring";
  return sidesOf(view).flatMap((side, colour) =>
    view.fighters
      .filter((fighter) => fighter.side === side)
      .map((fighter) => {
        const { name, out, has_spoken, has_orders } = fighter;
        return {
          fighter,
          sheet: sheets.find((sheet) => sheet.name === name),
          plans: [...plans.values()].filter(({ event }) => event.actor === name),
          isAwaited: !out && (asked.has(name) || (isDeclaring && !has_spoken && !has_orders)),
          colour: colour % 4,
        };
      }),
  );
}

/** A blow that waits for a die has not yet moved the fight's clock, but the table is at it. */
export function atBlow(view: View, soFar: FightEvent[]): View {
  const act = soFar.findLast(({ event }) => event === "act");
  if (!act) return view;
  const { sr = 0, stage = 0, when } = act;
  return { ...view, clock: { ...view.clock, state: "resolving", sr, stage, when } };
}

/** The last act or round's start, and all that has followed it. */
export const latestOf = ({ events }: View): FightEvent[] =>
  events.slice(
    Math.max(
      events.findLastIndex(({ event }) => event === "act" || event === "round"),
      0,
    ),
  );

type Clocked = Pick<FightEvent, "origin" | "counts_down">;

/** What the ruleset's players call a strike rank. */
export const rankOf = ({ origin = 0, counts_down }: Clocked, sr: number): number =>
  counts_down ? origin - sr : origin + sr;

export const timeOf = ({ when, sr }: { when?: string; sr?: number }): string =>
  when ?? (sr ? `SR ${sr}` : "");

/** What becomes of an action: "SR 7", or why it does not land. */
export function fateOf(event: FightEvent): string {
  if (event.event === "act") return timeOf(event);
  if (event.event === "carried") return "runs on into the next round";
  return event.event === "declared" ? "" : `${event.event}: ${event.reason}`;
}
