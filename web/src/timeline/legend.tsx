import type { Round, Shape } from "./layout";
import { Marker, SHAPE_NAMES } from "./marker";

/** Explains only the signs that are on the page. */
export function Legend({ rounds }: { rounds: Round[] }) {
  const marks = rounds.flatMap(({ entries }) => entries.flatMap((entry) => entry.marks));
  const shapes = (Object.keys(SHAPE_NAMES) as Shape[]).filter((shape) =>
    marks.some((mark) => mark.shape === shape),
  );
  return (
    <ul class="legend" aria-label="Key">
      {shapes.map((shape) => (
        <li>
          <Marker shape={shape} /> {SHAPE_NAMES[shape]}
        </li>
      ))}
      {marks.some(({ course }) => course.event?.failed) && (
        <li class="failed">
          <Marker shape="spell" /> fails
        </li>
      )}
      {marks.some(({ course }) => course.differs) && (
        <li>
          <b>≠</b> differs from A
        </li>
      )}
      {marks.some(({ ghost }) => ghost !== undefined) && (
        <li>
          <span class="ghost" /> where it lands under A
        </li>
      )}
      <li class="hint">Point at a marker, or tap it, for its arithmetic.</li>
    </ul>
  );
}
