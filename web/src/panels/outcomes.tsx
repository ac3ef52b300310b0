/** All that comes of the fight: its timeline, its differences, its odds and their sweeps. */
import { describe } from "../engine/place";
import { failureOf, sharedEngine } from "../engine/remote";
import { useOdds } from "../engine/use-odds";
import type { Runner } from "../engine/use-odds";
import { OddsPanel } from "../odds/odds";
import { SweepPanel } from "../odds/sweep";
import { counted } from "../parts/format";
import { download } from "../work/files";
import { compareParamsOf, titleOf } from "../work/work";
import type { PanelProps } from "./props";
import { Results } from "./results";

async function saveReport({ work, notify }: PanelProps, { run, stale }: Runner<"simulate">) {
  const { fights, tallies } = (stale ? undefined : run?.counted) ?? {};
  try {
    const params = { ...compareParamsOf(work), fights, tallies, html: true, title: work.title };
    const { html = "" } = await sharedEngine.ask("compare", params);
    download(`${titleOf(work)}.html`, html);
    const why = stale ? ", since those on the page are out of date" : "";
    const text = fights
      ? `The report has the odds from ${counted(fights, "fight")}.`
      : `The report has no odds${why}. To include them, roll the dice first.`;
    notify({ text });
  } catch (error) {
    notify({ text: `There is no report. ${describe(failureOf(error))}`, isFault: true });
  }
}

export function Outcomes(props: PanelProps) {
  const { work, preview, scripts } = props;
  const odds = useOdds("simulate", work);
  return (
    <>
      <Results
        work={work}
        preview={preview}
        goTo={scripts.goTo}
        saveReport={() => void saveReport(props, odds)}
      />
      <OddsPanel {...props} runner={odds} />
      <SweepPanel {...props} />
    </>
  );
}
