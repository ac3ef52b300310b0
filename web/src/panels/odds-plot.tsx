/** Each side's share of wins under each ruleset, with its 95% interval. */
import type { Measure, Odds, SideOdds } from "strikerank/core";
import { Badge } from "../parts/badge";

const MOST_SIDES = 20;

const points = (share: number) => (share * 100).toFixed(1);
const percent = (share: number) => `${share * 100}%`;

function describeDifference({ difference }: Measure): string {
  if (!difference) return "";
  const signed = `${difference.mean < 0 ? "−" : "+"}${points(Math.abs(difference.mean))}`;
  return difference.noise ? `${signed}: may be chance` : `${signed} points on A`;
}

function Share({ measure, column }: { measure: Measure; column: number }) {
  const { mean, low, high } = measure;
  return (
    <li class={`share column-${column}`}>
      <Badge column={column} />
      <span class="plot" aria-hidden="true">
        <span class="fill" style={{ width: percent(mean) }} />
        <span class="interval" style={{ left: percent(low), width: percent(high - low) }} />
      </span>
      <span class="figures">
        <b>{points(mean)}%</b>{" "}
        <small>
          ({points(low)} to {points(high)})
        </small>{" "}
        <small>{describeDifference(measure)}</small>
      </span>
    </li>
  );
}

function Outcome({ name, measures }: { name: string; measures: (Measure | undefined)[] }) {
  return (
    <div class="outcome">
      <h3>{name}</h3>
      <ul>{measures.map((it, column) => it && <Share measure={it} column={column} />)}</ul>
    </div>
  );
}

const asShare = ({ mean }: Measure) => `${points(mean)}%`;
const asMean = ({ mean, high }: Measure) => `${mean.toFixed(2)} ±${(high - mean).toFixed(2)}`;

const FIGURES = [
  ["strikes first", (side: SideOdds) => asShare(side.first_blows)],
  ["actions refused, per fight", (side: SideOdds) => asMean(side.lost)],
  ["actions spoiled, per fight", (side: SideOdds) => asMean(side.spoiled)],
] as const;

export function OddsPlot({ odds }: { odds: Odds[] }) {
  const everySide = odds[0]?.estimates.sides ?? [];
  const sides = everySide.slice(0, MOST_SIDES).map(({ name }) => ({
    name,
    under: odds.map(({ estimates }) => estimates.sides.find((side) => side.name === name)),
  }));
  const row = (name: string, cells: (string | undefined)[]) => (
    <tr>
      <th scope="row">{name}</th>
      {cells.map((cell) => (
        <td>{cell}</td>
      ))}
    </tr>
  );
  return (
    <>
      {sides.map(({ name, under }) => (
        <Outcome name={`Wins for ${name}`} measures={under.map((side) => side?.wins)} />
      ))}
      {everySide.length > MOST_SIDES && <p>{everySide.length - MOST_SIDES} more are left out.</p>}
      {odds.some(({ draws }) => draws > 0) && (
        <Outcome name="Draws" measures={odds.map(({ estimates }) => estimates.draws)} />
      )}
      <div class="share percents" aria-hidden="true">
        <span />
        <span class="plot">
          {[0, 25, 50, 75, 100].map((tick) => (
            <span style={{ left: `${tick}%` }}>{tick}%</span>
          ))}
        </span>
      </div>
      <details>
        <summary>More figures</summary>
        <table>
          <tr>
            <td />
            {odds.map(({ rules }, column) => (
              <th scope="col">
                <Badge column={column} /> {rules}
              </th>
            ))}
          </tr>
          {row(
            "Rounds in a fight",
            odds.map(({ estimates }) => asMean(estimates.rounds)),
          )}
          {FIGURES.flatMap(([figure, say]) =>
            sides.map(({ name, under }) =>
              row(
                `${name}: ${figure}`,
                under.map((side) => side && say(side)),
              ),
            ),
          )}
        </table>
      </details>
    </>
  );
}
