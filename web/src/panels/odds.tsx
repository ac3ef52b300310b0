/** "Who wins?" */
import { useState } from "preact/hooks";
import type { Odds } from "strikerank/core";
import type { Place } from "../engine/place";
import { useOdds } from "../engine/use-odds";
import type { Simulation } from "../engine/use-odds";
import { classes } from "../parts/classes";
import { counted } from "../parts/format";
import type { Work } from "../work/work";
import { FaultText } from "./fault";
import { OddsPlot } from "./odds-plot";

const SIZES = [1_000, 10_000, 100_000];

interface Props {
  work: Work;
  /** How many fighters the fight has. */
  fighters: number;
  goTo: (place: Place) => void;
  openDuel: () => void;
}

function describeState({ state, odds }: Simulation): string {
  const fights = odds?.[0] && `${counted(odds[0].fights, "fight")} under each ruleset`;
  if (state === "running") return "Rolling the dice…";
  if (state === "done") return `From ${fights}. The whiskers are 95% intervals.`;
  if (state === "failed") return "";
  return fights ? `Cancelled. These odds are from the first ${fights}.` : "Cancelled.";
}

/** Odds that are right, and yet probably not what was meant. */
function OddsWarning({ odds, fighters }: { odds: Odds[]; fighters: number }) {
  const sides = odds[0]?.estimates.sides.length ?? 0;
  if (sides > 2 && sides === fighters) {
    return (
      <p class="advice">
        Everyone is fighting alone. To team fighters up, give each a side, as in{" "}
        <code>fighter Asta: DEX 13, side heroes</code>.
      </p>
    );
  }
  if (odds.some(({ draws, fights }) => draws * 2 < fights)) return null;
  return (
    <p class="advice">
      Most fights end in a draw. To have them fought out, give everyone standing orders, as in{" "}
      <code>usually Asta: attack, parry</code>.
    </p>
  );
}

/** What came up in the fights and did nothing, which the odds therefore leave out. */
function NotModelled({ odds }: { odds: Odds[] }) {
  const lines = odds.flatMap(({ rules, not_modelled = [] }) =>
    not_modelled.map(({ text }) => (odds.length > 1 ? `${text}, under ${rules}` : text)),
  );
  return (
    <>
      {lines.map((line) => (
        <p class="advice">Not modelled: {line}</p>
      ))}
    </>
  );
}

export function OddsPanel({ work, fighters, goTo, openDuel }: Props) {
  const { simulation, start, cancel } = useOdds();
  const [fights, setFights] = useState(1_000);
  const running = simulation?.state === "running";
  const stale = simulation !== undefined && simulation.work !== work;
  return (
    <section class="card odds" id="odds" aria-labelledby="odds-title">
      <header>
        <h2 id="odds-title">Who wins?</h2>
        {stale && <span class="out-of-date">Out of date</span>}
        <select
          aria-label="Fights to play"
          value={fights}
          onChange={(event) => setFights(Number(event.currentTarget.value))}
        >
          {SIZES.map((size) => (
            <option value={size}>{counted(size, "fight")}</option>
          ))}
        </select>
        <button class="primary" onClick={() => (running ? cancel() : start(work, fights))}>
          {running ? "Cancel" : "Roll the dice"}
        </button>
      </header>
      <div role="status" aria-label="Odds">
        <p class="hint">
          {simulation
            ? describeState(simulation)
            : "Plays the fight to its end, many times, under each ruleset."}
        </p>
        {simulation?.failure && (
          <p class="fault">
            <FaultText failure={simulation.failure} work={work} goTo={goTo} />
          </p>
        )}
      </div>
      {running && <progress aria-label="Fights played" value={simulation.progress} />}
      {simulation?.failure?.code === "input" && (
        <p class="advice">
          Dice need more than timing does: two sides (<code>side heroes</code>), each fighter’s
          characteristics, weapon skills, and standing orders.{" "}
          <button class="link" onClick={openDuel}>
            Open a fight that has them all
          </button>
        </p>
      )}
      {simulation?.odds && !stale && <OddsWarning odds={simulation.odds} fighters={fighters} />}
      {simulation?.odds && !stale && <NotModelled odds={simulation.odds} />}
      {simulation?.odds && (
        <div class={classes("plots", stale && "stale")}>
          <OddsPlot odds={simulation.odds} />
        </div>
      )}
    </section>
  );
}
