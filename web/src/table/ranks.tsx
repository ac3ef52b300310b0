/** One fighter's markers on the round's strike ranks. The GM can move those that are to come. */
import { useState } from "preact/hooks";
import type { FightEvent, RoundAxis } from "strikerank/core";
import { classes } from "../parts/classes";
import type { Panel, Shape } from "../timeline/layout";
import { shapeOf } from "../timeline/layout";
import { Marker } from "../timeline/marker";
import { fateOf } from "./plans";
import type { Plan } from "./plans";

export interface Rulings {
  put: (event: FightEvent, sr: number) => void;
  cancel: (event: FightEvent) => void;
}

export interface Scaled {
  panel: Panel;
  ticks: RoundAxis["ticks"];
  /** The slot that the round has reached. */
  now: number;
}

interface Props {
  plans: Plan[];
  scaled: Scaled;
  /** Absent in the players' window, where nothing can be chosen. */
  rulings?: Rulings;
  chosen?: string;
  choose: (key: string | undefined) => void;
}

const NOT_LANDING: Partial<Record<string, Shape>> = { carried: "onward", cancelled: "stopped" };

const STEPS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
]);

export const isMovable = ({ event, isToCome }: Plan): boolean =>
  isToCome && (event.event === "act" || event.event === "carried");

/** When it is due. */
export const srOf = (event: FightEvent): number => event.to ?? event.from ?? event.sr ?? 0;

function slotOf(event: FightEvent, { axis }: Panel): number | undefined {
  if (event.event === "carried") return axis.slots + (axis.margin + 1) / 2;
  const isDrawn =
    event.event === "act" || (event.event === "cancelled" && event.from && axis.linear);
  return isDrawn ? axis.slotOf(event.stage ?? 0, srOf(event)) : undefined;
}

export function Ranks({ plans, scaled: { panel, ticks, now }, rulings, chosen, choose }: Props) {
  const [drag, setDrag] = useState<{ key: string; slot: number }>();
  const percent = (slots: number) => `${(100 * slots) / panel.width}%`;
  const slotUnder = ({ clientX, currentTarget }: PointerEvent) => {
    const { left = 0, width = 1 } =
      (currentTarget as Element).parentElement?.getBoundingClientRect() ?? {};
    return Math.min(
      Math.max(Math.ceil(((clientX - left) / width) * panel.width), 1),
      panel.axis.slots,
    );
  };
  const taken: number[] = [];

  const marker = (plan: Plan) => {
    const { key, event, isToCome } = plan;
    const own = slotOf(event, panel);
    if (own === undefined) return null;
    const slot = drag?.key === key ? drag.slot : own;
    const shape = NOT_LANDING[event.event] ?? shapeOf(event);
    const fanned = taken.filter((it) => it === slot).length;
    taken.push(slot);
    const shared = {
      class: classes("marker", !isToCome && "done", event.failed && "failed"),
      style: { left: `calc(${percent(slot - 0.5)} + ${fanned * 0.7}rem)` },
      "aria-label": `${event.actor}: ${event.text}, ${fateOf(event)}`,
      children: (
        <Marker
          shape={shape}
          text={shape === "stopped" ? "" : panel.axis.label(slot).replace(/.*\..*/, "")}
        />
      ),
    };
    if (!rulings) return <span key={key} role="img" {...shared} />;
    const movable = isMovable(plan);
    return (
      <button
        key={key}
        {...shared}
        aria-pressed={chosen === key}
        data-movable={movable || undefined}
        onClick={() => choose(chosen === key ? undefined : key)}
        onKeyDown={(press) => {
          const step = STEPS.get(press.key);
          if (movable && step) rulings.put(event, srOf(event) + step);
          else if (movable && press.key === "Delete") rulings.cancel(event);
          else return;
          press.preventDefault();
        }}
        onPointerDown={({ currentTarget, pointerId }) => {
          if (movable) currentTarget.setPointerCapture(pointerId);
        }}
        onPointerMove={(move) => {
          const isHeld = move.currentTarget.hasPointerCapture(move.pointerId);
          if (isHeld && (drag || slotUnder(move) !== Math.min(own, panel.axis.slots))) {
            setDrag({ key, slot: slotUnder(move) });
          }
        }}
        onPointerUp={() => {
          if (!drag || drag.slot === own) return;
          rulings.put(event, panel.axis.linear ? drag.slot : (ticks[drag.slot - 1]?.sr ?? 1));
        }}
        onLostPointerCapture={() => setDrag(undefined)}
      />
    );
  };

  return (
    <div class="track" style={{ "--cell": percent(1) }}>
      <span class="past-end" style={{ left: percent(panel.axis.end) }} />
      {now > 0 && <span class="now" style={{ left: percent(now - 1), width: percent(1) }} />}
      {plans.map(marker)}
    </div>
  );
}
