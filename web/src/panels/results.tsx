/** The timeline and the differences, which point at one another. */
import { useState } from "preact/hooks";
import type { Place } from "../engine/place";
import type { Played, Preview } from "../engine/use-preview";
import { Badge } from "../parts/badge";
import { classes } from "../parts/classes";
import { counted } from "../parts/words";
import { Timeline } from "../timeline/timeline";
import type { Work } from "../work/work";
import { Differences } from "./differences";
import { FaultText } from "./fault";

interface Props {
  work: Work;
  preview: Preview;
  visit: (place: Place) => void;
  saveReport: () => void;
}

const NO_ROWS: number[] = [];

function Tally({ played: { comparison } }: { played: Played }) {
  const [first, ...others] = comparison.rulesets;
  if (others.length === 0) return <span>Under {first?.name} alone.</span>;
  return others.map((_, index) => {
    const own = comparison.differences.filter(({ ruleset }) => ruleset === index + 1);
    return (
      <span class="tally">
        <Badge column={index + 1} /> {counted(own.length, "difference")} from A.{" "}
      </span>
    );
  });
}

export function Results({ work, preview, visit, saveReport }: Props) {
  const { played, failure, busy } = preview;
  const stale = failure !== undefined;
  // Rows are known by their indexes, which hold for one result only.
  const [picked, setPicked] = useState<{ played: Played; rows: number[] }>();
  const rows = picked && picked.played === played ? picked.rows : NO_ROWS;
  return (
    <>
      <Timeline played={played} stale={stale} picked={rows}>
        <div class={classes("standing-of-results", stale && "fault", busy && "busy")}>
          <p role="status" aria-label="Results">
            {failure && played && <b class="out-of-date">Out of date</b>}{" "}
            {failure && <FaultText failure={failure} work={work} visit={visit} />}
            {!failure && (played ? <Tally played={played} /> : "Playing the fight…")}
          </p>
          <span class="working" aria-hidden="true">
            Working…
          </span>
        </div>
      </Timeline>
      {played && (
        <Differences
          comparison={played.comparison}
          stale={stale}
          pick={(indexes) => setPicked({ played, rows: indexes })}
          saveReport={saveReport}
        />
      )}
    </>
  );
}
