/** The controls and the news of a run, which the odds and a sweep have alike. */
import type { Study } from "../engine/in-parts";
import type { Run } from "../engine/use-odds";
import { FaultText } from "../panels/fault";
import type { PanelProps } from "../panels/props";
import { counted } from "../parts/format";

interface SizeProps {
  label: string;
  sizes: number[];
  value: number;
  onChange: (fights: number) => void;
}

export const HowMany = ({ label, sizes, value, onChange }: SizeProps) => (
  <select
    aria-label={label}
    value={value}
    onChange={(event) => onChange(Number(event.currentTarget.value))}
  >
    {sizes.map((size) => (
      <option value={size}>{counted(size, "fight")}</option>
    ))}
  </select>
);

interface StatusProps extends Pick<PanelProps, "work" | "scripts"> {
  name: string;
  run?: Run<Study>;
  /** What the count of fights is for. */
  each: string;
  /** For before the first run. */
  children: string;
}

export function RunStatus({ name, run, each, work, scripts, children }: StatusProps) {
  const fights = run?.counted && `${counted(run.counted.fights, "fight")} ${each}`;
  const news = {
    running: "Rolling the dice…",
    done: `From ${fights}.`,
    cancelled: fights ? `Cancelled. These odds are from the first ${fights}.` : "Cancelled.",
    failed: "",
  };
  const running = run?.state === "running";
  return (
    <div class="run">
      <div role="status" aria-label={name}>
        <p class="hint">{run ? news[run.state] : children}</p>
        {run?.failure && (
          <p class="fault">
            <FaultText failure={run.failure} work={work} goTo={scripts.goTo} />
          </p>
        )}
      </div>
      {running && <progress aria-label="Fights played" value={run.progress} />}
      {running && run.counted && <small>from {counted(run.counted.fights, "fight")} so far</small>}
    </div>
  );
}
