/** One side's wins at each value, under each ruleset, and where the fight is even. */
import type { Sweep } from "strikerank/core";
import { letterOf } from "../work/work";
import type { Subject } from "./figures";
import { percent } from "./words";

const MOST_LABELS = 9;
/** With more values than this, dots are too close to hold a letter. */
const MOST_LETTERED = 15;
/** Words have no scale, so each ruleset's dots can stand aside from the others'. */
const APART_PX = 16;

interface Props {
  sweep: Sweep;
  /** One for each point. */
  values: Subject[];
  title: string;
}

export function SweepPlot({ sweep, values, title }: Props) {
  const { points, even } = sweep;
  const isNumeric = typeof points[0]?.value === "number";
  const places = points.map(({ value }, index) => (isNumeric ? Number(value) : index));
  const [least, most] = [Math.min(...places), Math.max(...places)];
  const margin = (most - least) / Math.max(places.length - 1, 1) / 2 || 1;
  const across = (place: number) => (place - least + margin) / (most - least + 2 * margin);
  const x = (place: number) => percent(across(place));
  const y = (share: number) => percent(1 - share);
  const stride = Math.ceil(points.length / MOST_LABELS);
  const isRoomy = points.length <= MOST_LETTERED;

  const curve = (column: number) => {
    const dots = places.flatMap((place, index) => {
      const wins = values[index]?.under[column]?.wins;
      return wins ? { ...wins, x: x(place) } : [];
    });
    const shift = isNumeric ? 0 : (column - (even.length - 1) / 2) * APART_PX;
    return (
      <g class={`curve column-${column}`} transform={`translate(${shift})`}>
        {dots.map(({ x, mean, low, high }, index) => {
          const next = isNumeric && dots[index + 1];
          return (
            <>
              {next && <line x1={x} y1={y(mean)} x2={next.x} y2={y(next.mean)} />}
              <line x1={x} y1={y(low)} x2={x} y2={y(high)} />
              <circle cx={x} cy={y(mean)} r={isRoomy ? 7 : 2} />
              {isRoomy && (
                <text x={x} y={y(mean)}>
                  {letterOf(column)}
                </text>
              )}
            </>
          );
        })}
      </g>
    );
  };

  return (
    <figure>
      <figcaption>
        <b>{title}</b>
        <small>
          Whiskers are 95% intervals.{" "}
          {even.some(({ value }) => value !== undefined) &&
            "The fight is even at the dashed line, or within its band."}
        </small>
      </figcaption>
      <div class="sweep-plot" aria-hidden="true">
        <svg>
          {[0, 0.25, 0.5, 0.75, 1].map((share) => (
            <>
              <line class={share === 0.5 ? "half" : ""} x2="100%" y1={y(share)} y2={y(share)} />
              <text class="up" x="-6" y={y(share)}>
                {percent(share)}
              </text>
            </>
          ))}
          {points.map(
            ({ value }, index) =>
              index % stride === 0 && (
                <text
                  x={x(places[index] ?? 0)}
                  y="100%"
                  dy={isNumeric || index % 2 === 0 ? 14 : 27}
                >
                  {value}
                </text>
              ),
          )}
          {even.map(
            ({ value, low = least, high = most }, column) =>
              value !== undefined && (
                <g class={`even column-${column}`}>
                  <rect x={x(low)} width={percent(across(high) - across(low))} height="100%" />
                  <line x1={x(value)} x2={x(value)} y2="100%" />
                </g>
              ),
          )}
          {even.map((_, column) => curve(column))}
        </svg>
      </div>
    </figure>
  );
}
