/** The rounds side by side, a page at a time, with stepping. */
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Played } from "../engine/use-preview";
import { classes } from "../parts/classes";
import { layOut, nameOfRound, paginate } from "./layout";
import type { Round } from "./layout";
import { Legend } from "./legend";
import { Notes } from "./notes";
import { Readout } from "./readout";
import { RoundGrid } from "./round";
import { stepsOf } from "./steps";
import { useArrangement } from "./use-arrangement";
import { useTip } from "./use-tip";

/** What a difference is about. */
export interface Picked {
  /** Indexes of the comparison's rows. */
  rows: number[];
  column: number;
}

interface Props {
  played?: Played;
  stale: boolean;
  /** Each new one is brought into view. */
  picked?: Picked;
  /** The line that says how the results stand. */
  children: ComponentChildren;
}

function spanOf(page: Round[]): string {
  const [first, last] = [page[0]?.number ?? 0, page.at(-1)?.number ?? 0];
  const from = Math.max(first, 1);
  return from >= last ? nameOfRound(last) : `Rounds ${from}–${last}`;
}

function Pager(props: { pages: Round[][]; at: number; turnTo: (round: number) => void }) {
  const { pages, at, turnTo } = props;
  const turn = (page: number) => {
    const round = pages[page]?.[0];
    if (round) turnTo(round.number);
  };
  return (
    <div class="joined" role="group" aria-label="Pages">
      <button aria-label="Earlier rounds" aria-disabled={at === 0} onClick={() => turn(at - 1)}>
        ‹
      </button>
      <select
        aria-label="Rounds shown"
        value={at}
        onChange={(event) => turn(Number(event.currentTarget.value))}
      >
        {pages.map((page, index) => (
          <option value={index}>{spanOf(page)}</option>
        ))}
      </select>
      <button
        aria-label="Later rounds"
        aria-disabled={at === pages.length - 1}
        onClick={() => turn(at + 1)}
      >
        ›
      </button>
    </div>
  );
}

export function Timeline({ played, stale, picked, children }: Props) {
  const rulesets = played?.comparison.rulesets ?? [];
  const rounds = useMemo(() => (played ? layOut(played) : []), [played]);
  const pages = useMemo(() => paginate(rounds), [rounds]);
  const steps = useMemo(() => rounds.flatMap((round) => stepsOf(round, rulesets)), [rounds]);
  const [wanted, setWanted] = useState(1);
  const [stepAt, setStepAt] = useState(-1);
  const tips = useTip();
  const section = useRef<HTMLElement>(null);
  const forward = useRef<HTMLButtonElement>(null);

  const arrangement = useArrangement(section, rulesets.length);

  const step = steps[stepAt];
  const inView = step?.round.number ?? wanted;
  const at = Math.max(
    pages.findLastIndex(([first]) => first && first.number <= inView),
    0,
  );
  const page = pages[at] ?? [];

  const turnTo = (round: number) => {
    setWanted(round);
    setStepAt(-1);
  };
  const stepBy = (by: number) => {
    const first = steps.findIndex(({ round }) => round.number >= (page[0]?.number ?? 0));
    if (step) setStepAt(Math.min(Math.max(stepAt + by, 0), steps.length - 1));
    else if (by > 0) setStepAt(Math.max(first, 0));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("select")) return;
    const { key } = event;
    const onStepper = target.closest(".stepper") !== null;
    if (key.toLowerCase() === "n" || (onStepper && key === "ArrowRight")) stepBy(1);
    else if (key.toLowerCase() === "p" || (onStepper && key === "ArrowLeft")) stepBy(-1);
    else if (key === "Escape" && !tips.tip) turnTo(inView);
    else return;
    event.preventDefault();
  };

  // Stepping onto another page takes away the marker that had the focus.
  useLayoutEffect(() => {
    if (step && document.activeElement === document.body) forward.current?.focus();
  }, [stepAt]);
  useEffect(() => {
    const row = played?.comparison.rows[picked?.rows[0] ?? -1];
    if (!row) return;
    turnTo(row.round);
    requestAnimationFrame(() => {
      const lane = section.current?.querySelector<HTMLElement>(
        `.picked .column-${picked?.column} .lane`,
      );
      lane?.scrollIntoView({ block: "center" });
      lane?.focus();
    });
  }, [picked]);

  return (
    <section
      class="card timeline"
      id="timeline"
      aria-labelledby="timeline-title"
      ref={section}
      onKeyDown={onKeyDown}
    >
      <header>
        <h2 id="timeline-title">Who acts when</h2>
        {pages.length > 1 && <Pager pages={pages} at={at} turnTo={turnTo} />}
        <div class="joined stepper" role="group" aria-label="Step through the fight">
          <button aria-disabled={!step} onClick={() => turnTo(inView)} title="Escape">
            Show all
          </button>
          <button aria-disabled={!step || stepAt === 0} onClick={() => stepBy(-1)} title="P or ←">
            Back
          </button>
          <button
            aria-disabled={stepAt === steps.length - 1}
            onClick={() => stepBy(1)}
            title="N or →"
            ref={forward}
          >
            Step
          </button>
        </div>
      </header>
      {children}
      <div aria-live="polite">{step && <Readout step={step} />}</div>
      <div class={classes(arrangement, stale && "stale")} style={{ "--rulesets": rulesets.length }}>
        {page.map((round) => (
          <RoundGrid
            key={round.number}
            round={round}
            rulesets={rulesets}
            now={step?.round === round ? step.slots : undefined}
            picked={picked?.rows ?? []}
            tips={tips}
          />
        ))}
      </div>
      {played && rounds.length === 0 && (
        <p class="empty">No round has begun. Add a fighter or two, and then a statement.</p>
      )}
      {page.some(({ entries }) => entries.length > 0) && <Legend rounds={page} />}
      {played && <Notes events={played.events} rounds={page} />}
    </section>
  );
}
