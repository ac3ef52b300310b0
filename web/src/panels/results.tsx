/** The timeline and the differences, which point at one another. */
import { useState } from "preact/hooks";
import type { Place } from "../engine/place";
import type { Played, Preview } from "../engine/use-preview";
import { Badge } from "../parts/badge";
import { classes } from "../parts/classes";
import { jumpTo } from "../parts/jump";
import { Timeline } from "../timeline/timeline";
import type { Picked } from "../timeline/timeline";
import type { Work } from "../work/work";
import { Differences } from "./differences";
import { FaultText } from "./fault";

interface Props {
  work: Work;
  preview: Preview;
  goTo: (place: Place) => void;
  saveReport: () => void;
}

/** Each ruleset's weightiest difference, where it is seen without scrolling. */
function Headlines({ played: { comparison } }: { played: Played }) {
  const [first, ...others] = comparison.rulesets;
  if (others.length === 0) return <p>Under {first?.name} alone.</p>;
  return others.map((_, index) => {
    const own = comparison.differences.filter(({ ruleset }) => ruleset === index + 1);
    return (
      <p class="headline">
        <Badge column={index + 1} /> <span>{own[0]?.text ?? "Nothing differs from A."}</span>{" "}
        {own.length > 1 && (
          <button class="link" onClick={() => jumpTo("differences")}>
            {own.length - 1} more
          </button>
        )}
      </p>
    );
  });
}

export function Results({ work, preview, goTo, saveReport }: Props) {
  const { played, failure, busy } = preview;
  const stale = failure !== undefined;
  // Rows are known by their indexes, which hold for one result only.
  const [picked, setPicked] = useState<Picked & { played: Played }>();
  return (
    <>
      <Timeline
        played={played}
        stale={stale}
        picked={picked?.played === played ? picked : undefined}
      >
        <div
          class={classes("verdict", stale && "fault", busy && "busy")}
          style={{ "--lines": work.columns.length - 1 }}
        >
          <div role="status" aria-label="Results">
            {failure && played && <b class="out-of-date">Out of date</b>}{" "}
            {failure && <FaultText failure={failure} work={work} goTo={goTo} />}
            {!failure && (played ? <Headlines played={played} /> : "Playing the fight…")}
          </div>
          <span class="working" aria-hidden="true">
            Working…
          </span>
        </div>
      </Timeline>
      {played && (
        <Differences
          comparison={played.comparison}
          stale={stale}
          pick={(it) => setPicked({ ...it, played })}
          saveReport={saveReport}
        />
      )}
    </>
  );
}
