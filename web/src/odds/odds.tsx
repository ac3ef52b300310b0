/** "Who wins?" */
import { useState } from "preact/hooks";
import type { Odds } from "strikerank/core";
import type { Runner } from "../engine/use-odds";
import type { PanelProps } from "../panels/props";
import { classes } from "../parts/classes";
import { EXAMPLE_WITH_ODDS } from "../work/examples";
import { compareParamsOf } from "../work/work";
import { Figures, ROUNDS, headingsOf, measuresIn, sideUnder } from "./figures";
import type { Heading, Subject } from "./figures";
import { HowMany, RunStatus } from "./run";
import { Wins } from "./wins";
import { Caveats, Finding } from "./words";

const SIZES = [1_000, 10_000, 100_000];

const TIMING: Heading[] = [
  { name: "first_blows", share: true, label: "strikes first" },
  { name: "lost", share: false, label: "actions refused" },
  { name: "spoiled", share: false, label: "actions spoiled" },
  ROUNDS,
];

function caveatsOf(odds: Odds[]): string[] {
  return odds.flatMap(({ rules, warning, not_modelled = [] }) => [
    ...(warning ? [warning] : []),
    ...not_modelled.map(
      ({ text }) => `Not modelled: ${text}${odds.length > 1 ? `, under ${rules}` : ""}`,
    ),
  ]);
}

/** Side by side, with a group's average member in place of its members. */
function fightersOf(odds: Odds[], sides: string[]): Subject[] {
  const lists = odds.map(({ estimates: { fighters = [], groups = [] } }) => [
    ...fighters.filter(({ group }) => !groups.some(({ name }) => name === group)),
    ...groups,
  ]);
  return sides
    .flatMap((name) => lists[0]?.filter(({ side }) => side === name) ?? [])
    .map(({ name, side, members }) => ({
      name,
      note: [members && `each of ${members}`, side !== name && side].filter(Boolean).join(" · "),
      under: lists.map((list) => measuresIn(list.find((it) => it.name === name))),
    }));
}

function Findings({ odds }: { odds: Odds[] }) {
  const rules = odds.map((it) => it.rules);
  const followed = odds[0]?.side;
  const names = (odds[0]?.estimates.sides ?? [])
    .map(({ name }) => name)
    .sort((a, b) => Number(b === followed) - Number(a === followed));
  const sides = names.map((name) => ({ name, under: sideUnder(odds, name) }));
  return (
    <>
      <Caveats lines={caveatsOf(odds)} />
      {odds.every(({ draws, fights }) => draws * 2 >= fights) && (
        <p class="advice">
          Most fights end in a draw. To have them fought out, give everyone standing orders, as in{" "}
          <code>usually Asta: attack, parry</code>.
        </p>
      )}
      {odds.map(({ rules, summary, estimates }, column) => (
        <Finding column={column} rules={rules}>
          {summary} {estimates.sides.find(({ name }) => name === followed)?.effect}
        </Finding>
      ))}
      <Wins odds={odds} sides={sides} />
      <Figures
        title="Each fighter’s fate"
        rules={rules}
        headings={headingsOf(odds, "fighter")}
        subjects={fightersOf(odds, names)}
      />
      <details>
        <summary>More figures</summary>
        <Figures
          title="Each side"
          rules={rules}
          headings={[...headingsOf(odds, "side"), ...TIMING]}
          subjects={sides}
        />
      </details>
    </>
  );
}

export function OddsPanel({ runner, ...props }: PanelProps & { runner: Runner<"simulate"> }) {
  const { run, stale, start, cancel } = runner;
  const [fights, setFights] = useState(1_000);
  const running = run?.state === "running";
  const roll = () => start({ ...compareParamsOf(props.work), fights });
  return (
    <section class="card odds" id="odds" aria-labelledby="odds-title">
      <header>
        <h2 id="odds-title">Who wins?</h2>
        {stale && <span class="out-of-date">Out of date</span>}
        <HowMany label="Fights to play" sizes={SIZES} value={fights} onChange={setFights} />
        <button class="primary" onClick={running ? cancel : roll}>
          {running ? "Cancel" : "Roll the dice"}
        </button>
      </header>
      <RunStatus {...props} name="Odds" run={run} each="under each ruleset">
        Plays the fight to its end, many times, under each ruleset.
      </RunStatus>
      {run?.failure?.code === "input" && (
        <p class="advice">
          Dice need more than timing does: two sides (<code>side heroes</code>), each fighter’s
          characteristics, weapon skills, and standing orders.{" "}
          <button class="link" onClick={() => props.opener.example(EXAMPLE_WITH_ODDS)}>
            Open a fight that has them all
          </button>
        </p>
      )}
      {run?.counted && (
        <div class={classes(stale && "stale")}>
          <Findings odds={run.counted.result.odds} />
        </div>
      )}
    </section>
  );
}
