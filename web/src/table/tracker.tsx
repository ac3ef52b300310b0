/** The strike-rank tracker: a row for each fighter. The players' window has it without controls. */
import { useState } from "preact/hooks";
import type { View } from "strikerank/core";
import { classes } from "../parts/classes";
import { remarksOn } from "../timeline/arithmetic";
import { axisOf } from "../timeline/axis";
import { Scale } from "../timeline/lane";
import { fateOf, rankOf, seatsOf, sidesOf } from "./plans";
import type { Plan, Seat } from "./plans";
import { Ranks, isMovable, srOf } from "./ranks";
import type { Rulings, Scaled } from "./ranks";
import type { TableSession } from "./session";
import { SheetPanel, SheetSummary } from "./sheet";

/** What only the GM's tracker has. */
export interface Controls {
  session: TableSession;
  declare: (name: string) => void;
  befall: (name: string) => void;
}

function rulingsOf({ session }: Controls): Rulings {
  return {
    // Of the ways to give a time, only this means the same under every clock.
    put: (event, sr) => void session.say(`put action ${event.id} on rank ${rankOf(event, sr)}`),
    cancel: ({ id = 0 }) => void session.say({ kind: "cancel", action_id: id }),
  };
}

/** The sum behind a marker, and the rulings that a drag or a key would make. */
function ChosenPlan({ plan, rulings }: { plan: Plan; rulings: Rulings }) {
  const { event } = plan;
  return (
    <div class="chosen-plan">
      <p>
        <b>{event.text}</b> {fateOf(event)} <code>{event.arithmetic}</code>
      </p>
      {remarksOn(event).map((remark) => (
        <p class="remark">{remark}</p>
      ))}
      {isMovable(plan) && (
        <div class="tools" role="group" aria-label="Rulings">
          <button onClick={() => rulings.put(event, srOf(event) - 1)}>Earlier</button>
          <button onClick={() => rulings.put(event, srOf(event) + 1)}>Later</button>
          <button onClick={() => rulings.cancel(event)}>Cancel it</button>
        </div>
      )}
    </div>
  );
}

function Intent({ seat: { fighter, plans, isAwaited }, controls }: RowProps) {
  const words = (plan: Plan) => {
    const { key, event, isToCome } = plan;
    if (event.event !== "refused") {
      return (
        <span
          key={key}
          class={classes(
            event.event === "act" && !isToCome && "done",
            event.event === "cancelled" && "lost",
          )}
        >
          {event.text}
        </span>
      );
    }
    const force = () => void controls?.session.say({ kind: "force", action_id: event.id ?? 0 });
    return (
      <span key={key} class="refused">
        {event.text}: {event.reason}{" "}
        {controls && event.id && (
          <button
            class="link"
            aria-label={`Allow ${fighter.name} to ${event.text}`}
            onClick={force}
          >
            Allow it
          </button>
        )}
      </span>
    );
  };
  return (
    <p class="intent">
      {isAwaited && <b class="awaited">Yet to speak</b>}
      {plans.length > 0 ? plans.map(words) : fighter.statement && <span>{fighter.statement}</span>}
    </p>
  );
}

interface RowProps {
  seat: Seat;
  controls?: Controls;
}

function Row(props: RowProps & { scaled: Scaled; isDeclaring: boolean }) {
  const { seat, controls, scaled, isDeclaring } = props;
  const { fighter, sheet, plans } = seat;
  const { name, out, earlier_statement: earlier } = fighter;
  const [isOpen, setOpen] = useState(false);
  const [chosen, choose] = useState<string>();
  const plan = plans.find(({ key }) => key === chosen);
  const rulings = controls && rulingsOf(controls);
  return (
    <li class={classes("seat", `column-${seat.colour}`, out && "out")} aria-label={name}>
      <div class="who">
        {sheet ? (
          <button class="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {name}
          </button>
        ) : (
          <b>{name}</b>
        )}
        {sheet ? <SheetSummary sheet={sheet} /> : out && <small>out</small>}
      </div>
      <Ranks plans={plans} scaled={scaled} rulings={rulings} chosen={chosen} choose={choose} />
      {(!out || plans.length > 0) && <Intent {...props} />}
      {controls && !out && (
        <div class="speak">
          {isDeclaring && earlier && !fighter.has_spoken && (
            <button
              aria-label={`Same again for ${name}`}
              title={earlier}
              onClick={() => void controls.session.say({ kind: "again", who: name })}
            >
              Again
            </button>
          )}
          <button aria-label={`Declare for ${name}`} onClick={() => controls.declare(name)}>
            Declare
          </button>
        </div>
      )}
      {plan && rulings && <ChosenPlan plan={plan} rulings={rulings} />}
      {sheet && isOpen && <SheetPanel sheet={sheet} controls={controls} />}
    </li>
  );
}

export function Tracker({ view, controls }: { view: View; controls?: Controls }) {
  const { clock } = view;
  const axis = axisOf(view.axis, clock.round_length);
  const scaled: Scaled = {
    panel: { axis, width: axis.slots + axis.margin },
    ticks: view.axis.ticks,
    now: clock.state === "resolving" ? axis.slotOf(clock.stage, clock.sr) : 0,
  };
  const seats = seatsOf(view);
  const sides = sidesOf(view).map((side) => ({
    side,
    own: seats.filter(({ fighter }) => fighter.side === side),
  }));
  return (
    <section class={classes("card tracker", controls && "for-gm")} aria-label="Strike ranks">
      <div class="seat heading">
        <Scale panel={scaled.panel} />
      </div>
      {sides.map(({ side, own }) => (
        <div key={side} class={`column-${own[0]?.colour}`}>
          {(own.length > 1 || own[0]?.fighter.name !== side) && <h2>{side}</h2>}
          <ul>
            {own.map((seat) => (
              <Row
                key={seat.fighter.name}
                seat={seat}
                scaled={scaled}
                controls={controls}
                isDeclaring={clock.state === "declaring"}
              />
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
