/** "What would make it fair?" */
import { useState } from "preact/hooks";
import type { Sweep } from "strikerank/core";
import { sharedEngine } from "../engine/remote";
import { useAnswer } from "../engine/use-answer";
import { useOdds } from "../engine/use-odds";
import { FaultText } from "../panels/fault";
import type { PanelProps } from "../panels/props";
import { classes } from "../parts/classes";
import { download } from "../work/files";
import { compareParamsOf, titleOf } from "../work/work";
import type { Work } from "../work/work";
import { Figures, ROUNDS, headingsOf, sideUnder } from "./figures";
import type { Heading } from "./figures";
import { HowMany, RunStatus } from "./run";
import { SweepForm } from "./sweep-form";
import { SweepPlot } from "./sweep-plot";
import { ownersOf } from "./variables";
import { Caveats, Finding } from "./words";

const SIZES = [200, 2_000, 20_000];
const WINS: Heading = { name: "wins", share: true, label: "wins" };

function Findings({ sweep }: { sweep: Sweep }) {
  const { caveats = [], even, points, side, vary } = sweep;
  const values = points.map(({ value, odds, compared }) => ({
    name: String(value),
    under: sideUnder([odds, ...compared], side),
  }));
  const varied = vary.replace(/(.*) x$/, "the number of $1");
  const odds = points.flatMap(({ odds, compared }) => [odds, ...compared]);
  return (
    <>
      <Caveats lines={caveats} />
      {even.map(({ rules, text }, column) => (
        <Finding column={column} rules={rules}>
          {text}
        </Finding>
      ))}
      <SweepPlot sweep={sweep} values={values} title={`Wins for ${side}, by ${varied}`} />
      <Figures
        title={`Odds for ${side} at each value`}
        rules={even.map(({ rules }) => rules)}
        headings={[WINS, ...headingsOf(odds, "side"), ROUNDS]}
        subjects={values}
      />
    </>
  );
}

/** The fighters as the first ruleset has them. */
async function sheetsOf(work: Work) {
  const { rules, ...params } = compareParamsOf(work);
  const rivals = rules.slice(1).flatMap((stack) => stack ?? []);
  return (await sharedEngine.ask("sheet", { ...params, rules: rules[0] ?? undefined, rivals }))
    .fighters;
}

export function SweepPanel(props: PanelProps) {
  const { work, preview } = props;
  const { run, stale, start, cancel } = useOdds("sweep", work);
  const [isOpen, setOpen] = useState(false);
  const [fights, setFights] = useState(200);
  const sheets = useAnswer(async () => isOpen && sheetsOf(work), [isOpen, preview.played]);
  const rules = work.columns[0] && preview.rulesOf(work.columns[0]);
  const running = run?.state === "running";
  const sweep = run?.counted?.result;
  const begin = (vary: string) =>
    start({ ...compareParamsOf(work), vary, fights, html: true, title: work.title });
  const save = () => download(`${titleOf(work)}-sweep.html`, sweep?.html ?? "");
  const cancelInstead = (event: Event) => {
    event.preventDefault();
    cancel();
  };
  const button = (
    <button class="primary" onClick={running ? cancelInstead : undefined}>
      {running ? "Cancel" : "Try each"}
    </button>
  );
  return (
    <section class="card odds" id="sweep" aria-labelledby="sweep-title">
      <header>
        <h2 id="sweep-title">What would make it fair?</h2>
        {stale && <span class="out-of-date">Out of date</span>}
        {sweep ? (
          <button onClick={save}>Download the sweep</button>
        ) : (
          <button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            Vary something
          </button>
        )}
      </header>
      {sheets.failure && (
        <p class="fault">
          <FaultText failure={sheets.failure} work={work} goTo={props.scripts.goTo} />
        </p>
      )}
      {sheets.value && rules ? (
        <SweepForm owners={ownersOf(sheets.value, rules)} onSubmit={begin}>
          <HowMany
            label="Fights for each value"
            sizes={SIZES}
            value={fights}
            onChange={setFights}
          />
          {button}
        </SweepForm>
      ) : (
        running && button
      )}
      <RunStatus {...props} name="Sweep" run={run} each="for each value and ruleset">
        Gives the odds for each size of a group, or each value of a stat or an option.
      </RunStatus>
      {sweep && (
        <div class={classes(stale && "stale")}>
          <Findings sweep={sweep} />
        </div>
      )}
    </section>
  );
}
