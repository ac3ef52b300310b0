/** Each side's share of wins under each ruleset, with its 95% interval. */
import type { Measure, Odds } from "strikerank/core";
import { useFew } from "../parts/use-few";
import type { Subject } from "./figures";
import { Ruleset, describeDifference, figure, interval, percent } from "./words";

const MOST_SIDES = 4;

function Share({ measure, column, rules }: { measure: Measure; column: number; rules: string }) {
  const { mean, low, high } = measure;
  return (
    <li class={`share column-${column}`}>
      <Ruleset column={column} name={rules} />
      <span class="plot" aria-hidden="true">
        <span class="fill" style={{ width: percent(mean) }} />
        <span class="interval" style={{ left: percent(low), width: percent(high - low) }} />
      </span>
      <span class="figures">
        <b>{figure(mean)}%</b> <small>({interval(measure)})</small>
      </span>
      <small>{describeDifference(measure)}</small>
    </li>
  );
}

export function Wins({ odds, sides }: { odds: Odds[]; sides: Subject[] }) {
  const [shown, more] = useFew(sides, MOST_SIDES);
  const outcome = (name: string, measures: (Measure | undefined)[]) => (
    <div class="outcome">
      <h3>{name}</h3>
      <ul>
        {odds.map(({ rules }, column) => {
          const measure = measures[column];
          return measure && <Share measure={measure} column={column} rules={rules} />;
        })}
      </ul>
    </div>
  );
  return (
    <>
      {shown.map(({ name, under }) =>
        outcome(
          `Wins for ${name}`,
          under.map((side) => side?.wins),
        ),
      )}
      {more}
      {odds.some(({ draws }) => draws > 0) &&
        outcome(
          "Draws",
          odds.map(({ estimates }) => estimates.draws),
        )}
      <p class="hint">Whiskers and brackets are 95% intervals.</p>
    </>
  );
}
