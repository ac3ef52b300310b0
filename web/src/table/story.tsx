/** Events as lines to read. */
import type { FightEvent } from "strikerank/core";
import { classes } from "../parts/classes";
import { remarksOn } from "../timeline/arithmetic";
import { fateOf, timeOf } from "./plans";

/** The tracker shows these, or they are the engine's own business. */
const UNTOLD = new Set(["fighter", "declared", "window", "rewind"]);

const isTold = ({ event, ruling }: FightEvent) =>
  !UNTOLD.has(event) || (event === "fighter" && ruling);

function wordsOf(event: FightEvent): string {
  const { text = "", reason = "" } = event;
  switch (event.event) {
    case "round":
      return `Round ${event.round} begins.`;
    case "fighter":
      return "joins the fight";
    case "asked":
      return "must declare now";
    case "undefined":
      return reason;
    case "moved":
      return `${text} is moved: ${reason}`;
    case "refused":
    case "cancelled":
    case "carried":
      return `${text}, ${fateOf(event)}`;
    default:
      return text;
  }
}

/** With `chances`, an act also says what is to be rolled. */
export function Story({ events, chances }: { events: FightEvent[]; chances?: boolean }) {
  return (
    <ul class="story">
      {events.filter(isTold).map((event) => (
        <li class={classes(["act", "round", "end"].includes(event.event) && "main")}>
          {event.event === "act" && <i>{timeOf(event)} </i>}
          {event.actor && <b>{event.actor} </b>}
          {wordsOf(event)}
          {event.event === "act" &&
            (chances ? remarksOn(event) : []).map((remark) => <p class="remark">{remark}</p>)}
        </li>
      ))}
    </ul>
  );
}
