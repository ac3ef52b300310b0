/** What the GM needs now and then: the dice, the players' window, the save, and a line of his own. */
import { useRef } from "preact/hooks";
import type { View } from "strikerank/core";
import type { Notice } from "../parts/notice";
import { download } from "../work/files";
import { scriptsOf, titleOf } from "../work/work";
import type { Seating, Work } from "../work/work";
import { sidesOf } from "./plans";
import { openPlayersWindow } from "./players";
import type { TableSession } from "./session";
import { Story } from "./story";

const DICE: Record<Seating["dice"], string> = {
  players: "Ask for the players’ rolls",
  everyone: "Ask for every roll",
  rolled: "Roll for everyone",
  none: "No dice: timing only",
};

interface Props {
  session: TableSession;
  view: View;
  work: Work;
  notify: (notice: Notice) => void;
  startAgain: () => void;
}

export function Settings({ session, view, work, notify, startAgain }: Props) {
  const { seating, rules } = session;
  const line = useRef<HTMLInputElement>(null);
  const say = async (event: Event) => {
    event.preventDefault();
    const input = line.current;
    if (input?.value.trim() && (await session.say(input.value))) input.value = "";
  };
  const save = async () =>
    download(`${titleOf(work)}-save.fight`, (await session.ask("save", {})).text);
  const showPlayers = () => {
    const text = "The browser blocked the players’ window. Allow pop-ups for this page.";
    if (!openPlayersWindow()) notify({ text, isFault: true });
  };
  const usesOwnScript = rules?.scripts.some(({ shipped }) => !shipped);
  return (
    <section class="card settings" aria-label="The table">
      <div class="fields">
        <label class="field choice">
          Dice
          <select
            value={seating.dice}
            onChange={({ currentTarget }) =>
              session.seat({ dice: currentTarget.value as Seating["dice"] })
            }
          >
            {Object.entries(DICE).map(([value, words]) => (
              <option value={value}>{words}</option>
            ))}
          </select>
        </label>
        <label class="field choice">
          The players’ side
          <select
            value={seating.side}
            onChange={({ currentTarget }) => session.seat({ side: currentTarget.value })}
          >
            {sidesOf(view).map((side) => (
              <option value={side}>{side}</option>
            ))}
          </select>
        </label>
      </div>
      <div class="tools">
        <button onClick={showPlayers}>Players’ window</button>
        <button onClick={() => void save()}>Download the save</button>
        {usesOwnScript && (
          <button onClick={() => session.reload(scriptsOf(work))}>Reload house rules</button>
        )}
        <button onClick={startAgain}>Start again</button>
      </div>
      <form class="fields" onSubmit={(event) => void say(event)}>
        <label class="field line">
          Any line of the fight language
          <input
            autocomplete="off"
            autocapitalize="off"
            placeholder={`add Straggler like ${view.fighters.at(-1)?.name}`}
            ref={line}
          />
        </label>
        <button>Say it</button>
      </form>
      <details>
        <summary>This round and the last</summary>
        <Story events={view.events} />
      </details>
      <p class="hint">
        Under {rules?.name}. Keys: N next, A same again, U undo, R redo. Drag a marker, or use ← →
        and Delete on it, for a ruling.
      </p>
    </section>
  );
}
