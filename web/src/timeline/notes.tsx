import type { FightEvent } from "strikerank/core";
import { Badge } from "../parts/badge";
import { useFew } from "../parts/use-few";
import type { Round } from "./layout";

const MOST_NOTES = 200;

/** The kinds of event that the timeline draws, or that are the engine's own business. */
const DRAWN = new Set(
  "fighter round declared refused act moved cancelled carried happening window print".split(" "),
);

/** The rules' remarks in these rounds, and the rolls that they call for. */
export function Notes({ events, rounds }: { events: FightEvent[][]; rounds: Round[] }) {
  const shown = new Set(rounds.map(({ number }) => number));
  const notes = events.flatMap((own, column) =>
    own
      .filter(({ event, round, text }) => text && !DRAWN.has(event) && shown.has(round || 1))
      .map((event) => ({ event, column })),
  );
  const [listed, more] = useFew(notes, MOST_NOTES);
  if (notes.length === 0) return null;
  return (
    <details class="notes">
      <summary>Notes and rolls ({notes.length})</summary>
      <ul>
        {listed.map(({ event, column }) => (
          <li>
            <Badge column={column} />
            <span>
              {event.round > 0 && <i>Round {event.round}</i>}
              {event.sr && <i>, {event.when ?? `SR ${event.sr}`}</i>} <b>{event.actor}</b>{" "}
              {event.reason ?? event.text}
            </span>
          </li>
        ))}
      </ul>
      {more}
    </details>
  );
}
