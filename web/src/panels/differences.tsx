/** What each ruleset changes, in the engine's own sentences. */
import type { Comparison, Difference } from "strikerank/core";
import { Badge } from "../parts/badge";
import { classes } from "../parts/classes";
import { counted } from "../parts/format";
import { useFew } from "../parts/use-few";
import { onlyStands } from "../timeline/layout";
import type { Picked } from "../timeline/timeline";

const AT_FIRST = 6;

interface Props {
  comparison: Comparison;
  pick: (picked: Picked) => void;
}

function Sentence({ difference, comparison, pick }: Props & { difference: Difference }) {
  const rows = difference.rows.filter((index) => {
    const row = comparison.rows[index];
    return row?.who && !onlyStands(row);
  });
  const words = (
    <>
      {difference.text} {difference.cause && <small>{difference.cause}</small>}
    </>
  );
  return (
    <li>
      {rows.length > 0 ? (
        <button
          title="Show it on the timeline"
          onClick={() => pick({ rows, column: difference.ruleset })}
        >
          {words}
        </button>
      ) : (
        <p>{words}</p>
      )}
    </li>
  );
}

function OfRuleset({ column, comparison, pick }: Props & { column: number }) {
  const all = comparison.differences.filter(({ ruleset }) => ruleset === column);
  const [shown, more] = useFew(all, AT_FIRST);
  const [first, own] = [comparison.rulesets[0], comparison.rulesets[column]];
  const how = all.length > 0 ? "differs from" : "plays this fight just as";
  return (
    <div class={`column-${column}`}>
      <h3>
        <Badge column={column} />
        <span>
          <b>{own?.name}</b> {how} <b>{first?.name}</b>{" "}
          {all.length > 0 ? `in ${counted(all.length, "way")}` : "does"}
        </span>
      </h3>
      {own?.by_order && <p class="hint">They tell time differently, so only order is compared.</p>}
      {all.length > 0 && (
        <ul>
          {shown.map((difference) => (
            <Sentence difference={difference} comparison={comparison} pick={pick} />
          ))}
        </ul>
      )}
      {more}
    </div>
  );
}

export function Differences(props: Props & { stale: boolean; saveReport: () => void }) {
  const { comparison, pick, stale, saveReport } = props;
  return (
    <section class="card differences" id="differences" aria-labelledby="differences-title">
      <header>
        <h2 id="differences-title">What changes</h2>
        {stale && <span class="out-of-date">Out of date</span>}
        <button onClick={saveReport}>Download a report</button>
      </header>
      <div class={classes("lists", stale && "stale")}>
        {comparison.rulesets.slice(1).map((_, index) => (
          <OfRuleset column={index + 1} comparison={comparison} pick={pick} />
        ))}
        {comparison.rulesets.length === 1 && <p class="hint">Add a ruleset to compare with.</p>}
      </div>
    </section>
  );
}
