/** All that comes of the fight: its timeline, its differences and its odds. */
import { describe } from "../engine/place";
import { failureOf, sharedEngine } from "../engine/remote";
import { EXAMPLE_WITH_ODDS } from "../work/examples";
import { download } from "../work/files";
import { compareParamsOf } from "../work/work";
import { OddsPanel } from "./odds";
import type { PanelProps } from "./props";
import { Results } from "./results";

async function saveReport({ work, notify }: PanelProps): Promise<void> {
  try {
    const params = { ...compareParamsOf(work), html: true, title: work.title };
    download(
      `${work.title || "untitled"}.html`,
      (await sharedEngine.ask("compare", params)).html ?? "",
    );
  } catch (error) {
    notify({ text: `There is no report. ${describe(failureOf(error))}`, isFault: true });
  }
}

export function Outcomes(props: PanelProps) {
  const { work, preview, opener } = props;
  const { goTo } = props.scripts;
  const fighters = preview.played?.events[0]?.filter(({ event }) => event === "fighter") ?? [];
  return (
    <>
      <Results
        work={work}
        preview={preview}
        goTo={goTo}
        saveReport={() => void saveReport(props)}
      />
      <OddsPanel
        work={work}
        fighters={fighters.length}
        goTo={goTo}
        openDuel={() => opener.example(EXAMPLE_WITH_ODDS)}
      />
    </>
  );
}
