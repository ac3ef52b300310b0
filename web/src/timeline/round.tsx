/** One round, as a grid that takes one Tab stop and is walked with the arrow keys. */
import { useState } from "preact/hooks";
import type { ComparedRuleset } from "strikerank/core";
import { Badge } from "../parts/badge";
import { classes } from "../parts/classes";
import { useFew } from "../parts/use-few";
import { TIP_ID, Tip } from "./arithmetic";
import { Scale, Track } from "./lane";
import { nameOfRound } from "./layout";
import type { Entry, Round } from "./layout";
import type { Tips } from "./use-tip";

const ROWS_AT_A_TIME = 50;
const MOST_STANDING = 12;
const MOVES = new Map<string, [rows: number, columns: number]>([
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
]);

interface Props {
  round: Round;
  rulesets: ComparedRuleset[];
  /** The slot that stepping has reached in each column, if it is in this round. */
  now?: number[];
  /** Indexes of the comparison's rows. */
  picked: number[];
  tips: Tips;
}

function walk(event: KeyboardEvent, row: number, column: number): void {
  const move = MOVES.get(event.key);
  if (!move) return;
  event.preventDefault();
  const rows = (event.target as Element).closest("[role=grid]")?.querySelectorAll(".entry");
  rows?.[row + move[0]]?.querySelectorAll("button")[column + move[1]]?.focus();
}

function Heading({ round, rulesets }: Pick<Props, "round" | "rulesets">) {
  const axes = round.panels.map(({ axis }) => axis);
  // Where lanes are one above another, the longest scale will do for all that agree with it.
  const agree = axes.every((axis) => axis.linear && axis.label(1) === axes[0]?.label(1));
  const longest = axes.findIndex(({ slots }) => axes.every((other) => other.slots <= slots));
  return (
    <div role="row" class={classes("row heading", agree && "one-scale")}>
      <div role="columnheader" class="round-name">
        {nameOfRound(round.number)}
      </div>
      {round.panels.map((panel, column) => (
        <div
          role="columnheader"
          class={classes("cell", `column-${column}`, column === longest && "longest")}
        >
          <span class="ruleset-name">
            <Badge column={column} /> {rulesets[column]?.name}
          </span>
          <Scale panel={panel} />
        </div>
      ))}
    </div>
  );
}

function Standing({ round: { standing } }: Pick<Props, "round">) {
  const [shown, more] = useFew(standing, MOST_STANDING);
  return (
    <p class="standing">
      Also declared. {shown.map(({ who, text }) => `${who}: ${text}`).join(" · ")} {more}
    </p>
  );
}

export function RoundGrid({ round, rulesets, now, picked, tips }: Props) {
  const { tip } = tips;
  const [stop, setStop] = useState({ row: 0, column: 0 });
  const [asked, setAsked] = useState(ROWS_AT_A_TIME);
  const firstPicked = round.entries.findIndex(({ index }) => picked.includes(index));
  const entries = round.entries.slice(0, Math.max(asked, firstPicked + 1));
  const hidden = round.entries.length - entries.length;
  const tabStop = stop.row < entries.length && stop.column < rulesets.length ? stop : undefined;

  const cell = ({ row, marks, key }: Entry, place: number, column: number) => {
    const [mark, panel, ruleset] = [marks[column], round.panels[column], rulesets[column]];
    if (!mark || !panel || !ruleset) return null;
    const { course } = mark;
    const id = `${round.number} ${column} ${key}`;
    const show = () => tips.show(id);
    const hide = () => tips.hide(id);
    const differs = course.differs ? ", which differs" : "";
    return (
      <div
        role="gridcell"
        class={classes("cell", `column-${column}`, course.differs && "differs")}
        onPointerMove={(event) => tips.point(id, event)}
        onPointerLeave={({ pointerType, currentTarget }) =>
          pointerType === "mouse" && !currentTarget.matches(":focus-within") && hide()
        }
      >
        <button
          class="lane"
          aria-describedby={tip === id ? TIP_ID : undefined}
          tabIndex={place === (tabStop?.row ?? 0) && column === (tabStop?.column ?? 0) ? 0 : -1}
          onFocus={() => {
            setStop({ row: place, column });
            show();
          }}
          onBlur={hide}
          onClick={show}
          onKeyDown={(event) => walk(event, place, column)}
        >
          <Badge column={column} />
          <span class="unseen">
            {row.who}: {row.text}, under {ruleset.name}: {course.summary}
            {differs}
          </span>
          <Track mark={mark} panel={panel} now={now?.[column]} />
        </button>
        {tip === id && (
          <Tip row={row} course={course} ruleset={ruleset.name} across={mark.slot / panel.width} />
        )}
      </div>
    );
  };

  return (
    <div class="round">
      <div role="grid" aria-label={nameOfRound(round.number)}>
        <Heading round={round} rulesets={rulesets} />
        {entries.map((entry, place) => (
          <div
            role="row"
            key={entry.key}
            class={classes("row entry", picked.includes(entry.index) && "picked")}
          >
            <div role="rowheader">
              <b>{entry.row.who}</b> {entry.row.text}{" "}
              {entry.row.round !== round.number && <i>from round {entry.row.round}</i>}
            </div>
            {rulesets.map((_, column) => cell(entry, place, column))}
          </div>
        ))}
      </div>
      {hidden > 0 && (
        <button class="link" onClick={() => setAsked(entries.length + ROWS_AT_A_TIME * 4)}>
          Show more of this round ({hidden} rows are left)
        </button>
      )}
      {round.standing.length > 0 && <Standing round={round} />}
      {entries.length + round.standing.length === 0 && <p class="standing">Nobody acts.</p>}
    </div>
  );
}
