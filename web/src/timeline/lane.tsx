/** One row under one ruleset, and the scale above a ruleset's rows. */
import { classes } from "../parts/classes";
import type { Mark, Panel } from "./layout";
import { Marker } from "./marker";

const MOST_LABELS = 15;
/** A narrow scale with room for more labels than this shows every other one. */
const ROOMY = 10;

/** `slots` is measured from the left edge, so the middle of slot N is N - 0.5. */
const percent = (slots: number, { width }: Panel) => `${(100 * Math.max(slots, 0)) / width}%`;

/** Long rounds label only every 2nd, 5th, 10th… strike rank. */
function strideOf({ width }: Panel): number {
  for (let power = 1; ; power *= 10) {
    const stride = [1, 2, 5].find((step) => width / (step * power) <= MOST_LABELS);
    if (stride) return stride * power;
  }
}

/** The runs of slots that share a unit, such as "group 2, SR". */
function unitsOf({ axis }: Panel): { unit: string; from: number; to: number }[] {
  const runs = [];
  for (let slot = 1; !axis.linear && slot <= axis.slots; slot++) {
    const last = runs.at(-1);
    if (last?.unit === axis.unit(slot)) last.to = slot;
    else runs.push({ unit: axis.unit(slot), from: slot - 1, to: slot });
  }
  return runs;
}

export function Scale({ panel }: { panel: Panel }) {
  const stride = strideOf(panel);
  const count = Math.floor(panel.axis.slots / stride);
  const isCrowded = panel.width / stride > ROOMY;
  const units = unitsOf(panel);
  return (
    <span class={classes("scale", units.length > 0 && "named")} aria-hidden="true">
      {units.map(({ unit, from, to }) => (
        <span class="unit" style={{ left: percent(from, panel), width: percent(to - from, panel) }}>
          {unit}
        </span>
      ))}
      {Array.from({ length: count }, (_, index) => (index + 1) * stride).map((slot) => (
        <span
          class={classes("tick", isCrowded && (slot / stride) % 2 === 1 && "spare")}
          style={{ left: percent(slot - 0.5, panel) }}
        >
          {panel.axis.label(slot)}
        </span>
      ))}
    </span>
  );
}

interface TrackProps {
  mark: Mark;
  panel: Panel;
  /** The slot that stepping has reached, if it is in this round. */
  now?: number;
}

export function Track({ mark, panel, now }: TrackProps) {
  const { shape, slot, from, ghost, caption, lands, settled = Infinity, course } = mark;
  const middle = percent(slot - 0.5, panel);
  const toCome = now !== undefined && settled > now;
  const grid = { "--cell": percent(strideOf(panel), panel) };
  return (
    <span
      class={classes("track", toCome && "to-come", course.event?.failed && "failed")}
      style={grid}
      aria-hidden="true"
    >
      <span class="past-end" style={{ left: percent(panel.axis.end, panel) }} />
      {now !== undefined && now < panel.width && (
        <span
          class="now"
          style={{ left: percent(now - 1, panel), width: percent(now && 1, panel) }}
        />
      )}
      {shape && from !== undefined && (
        <span
          class={classes("bar", shape === "stopped" && "broken")}
          style={{ left: percent(from, panel), width: percent(slot - 0.5 - from, panel) }}
        />
      )}
      {ghost !== undefined && <span class="ghost" style={{ left: percent(ghost - 0.5, panel) }} />}
      {caption && (
        <span class={classes("caption", shape && slot < panel.width / 2 && "right")}>
          {caption}
        </span>
      )}
      {shape && (
        <span class="marker" style={{ left: middle }}>
          <Marker shape={shape} text={lands && slot > 0 ? panel.axis.label(slot) : undefined} />
        </span>
      )}
    </span>
  );
}
