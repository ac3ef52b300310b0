/** Turns a comparison into rounds of rows of marks, with no thought of pixels. */
import type { Course, FightEvent, Row } from "strikerank/core";
import type { Played } from "../engine/use-preview";
import { axisOf } from "./axis";
import type { Axis } from "./axis";

export type Shape = "blow" | "spell" | "action" | "happening" | "onward" | "stopped";

/** What one row comes to under one ruleset. */
export interface Mark {
  course: Course;
  shape?: Shape;
  /** Where the shape is. */
  slot: number;
  /** The slot after which its bar begins. */
  from?: number;
  /** It lands in this round. */
  lands: boolean;
  /** The slot on which it lands, is cancelled or is refused, if that is in this round. */
  settled?: number;
  /** For what a shape alone would not say. */
  caption?: string;
  /** The slot on which it lands under the first ruleset, if that is another. */
  ghost?: number;
}

export interface Entry {
  /** The same from one edit to the next, if it can be. */
  key: string;
  /** Its index among the comparison's rows. */
  index: number;
  row: Row;
  marks: Mark[];
}

export interface Panel {
  axis: Axis;
  /** In slots. Panels that count strike ranks all have the same, so that they share a scale. */
  width: number;
}

export interface Round {
  number: number;
  panels: Panel[];
  entries: Entry[];
  /** Such as a parry. */
  standing: Row[];
}

/** Wounds, spells and changes may be given before the first. */
export const nameOfRound = (number: number): string =>
  number === 0 ? "Before round 1" : `Round ${number}`;

/** It has no time under any ruleset, and so has no lanes. */
export const onlyStands = (row: Row): boolean => row.courses.every(({ fate }) => fate === "stands");

const ENDINGS = new Set<Course["fate"]>(["lands", "cancelled", "refused", "no_fit"]);

const endingOf = ({ fate, event }: Course) => (ENDINGS.has(fate) ? event : null);

export function shapeOf(event: FightEvent): Shape {
  if (event.event === "happening") return "happening";
  if (event.spell) return "spell";
  return event.defences ? "blow" : "action";
}

const CAPTIONS: Partial<Record<Course["fate"], string>> = {
  absent: "does not arise",
  stands: "declared",
  undefined: "not in these rules",
};

function markOf(course: Course, row: Row, round: number, axis: Axis): Mark {
  const event = endingOf(course);
  const { stage = 0, sr = 0 } = event ?? {};
  const slot = sr > 0 ? axis.slotOf(stage, sr) : 0;
  const settled = event?.round === round ? slot : undefined;
  if (course.fate === "lands" && event?.round === round) {
    const from = event.start === undefined ? undefined : axis.slotOf(stage, event.start);
    return { course, shape: shapeOf(event), slot, from, lands: true, settled };
  }
  const { fate, start, end, summary } = course;
  const caption = CAPTIONS[fate] ?? summary;
  const bare = { course, slot: 0, lands: false, settled, caption };
  if (round !== row.round) {
    return fate === "lands" ? { ...bare, caption: `lands in round ${course.event?.round}` } : bare;
  }
  if (start === null || end === null) return bare;
  const from = axis.slotOf(course.event?.stage ?? 0, start);
  const beyond = axis.slots + (axis.margin + 1) / 2;
  if (fate === "lands" || fate === "unfinished" || (event && event.round > round)) {
    return { ...bare, shape: "onward", from, slot: beyond };
  }
  return axis.linear ? { ...bare, shape: "stopped", from, slot: Math.min(end, beyond) } : bare;
}

function layOutRound(number: number, rows: [number, Row][], played: Played) {
  const { rulesets } = played.comparison;
  const axes = rulesets.map((it) => axisOf(it.axes?.[number - 1], it.round_length));
  const longest = Math.max(...axes.map((axis) => (axis.linear ? axis.slots : 0)));
  const round: Round = {
    number,
    panels: axes.map((axis) => ({
      axis,
      width: (axis.linear ? longest : axis.slots) + axis.margin,
    })),
    entries: [],
    standing: [],
  };
  const repeats = new Map<string, number>();
  for (const [index, row] of rows) {
    if (onlyStands(row)) {
      round.standing.push(row);
      continue;
    }
    const marks = axes.flatMap((axis, column) => {
      const course = row.courses[column];
      return course ? markOf(course, row, number, axis) : [];
    });
    marks.forEach((mark, column) => {
      const comparable = axes[0]?.linear && axes[column]?.linear && !rulesets[column]?.by_order;
      const hasMoved = mark.shape && mark.course.differs;
      if (comparable && hasMoved && marks[0]?.lands) mark.ghost = marks[0].slot;
    });
    const name = JSON.stringify([row.round, row.actor, row.text]);
    repeats.set(name, (repeats.get(name) ?? 0) + 1);
    round.entries.push({ key: `${name}${repeats.get(name)}`, index, row, marks });
  }
  return round;
}

/** A row is in the round of its declaring, and again in any later one in which it ends. */
export function layOut(played: Played): Round[] {
  const byRound = new Map<number, [number, Row][]>();
  for (const { round } of played.comparison.rulesets[0]?.axes ?? []) byRound.set(round, []);
  played.comparison.rows.forEach((row, index) => {
    if (!row.who) return;
    const ended = row.courses.flatMap((course) => endingOf(course)?.round ?? []);
    for (const round of new Set([row.round, ...ended])) {
      if (!byRound.has(round)) byRound.set(round, []);
      byRound.get(round)?.push([index, row]);
    }
  });
  return [...byRound]
    .sort(([a], [b]) => a - b)
    .map(([number, rows]) => layOutRound(number, rows, played));
}

const ROWS_ON_A_PAGE = 16;
const ROWS_FOR_A_HEADING = 2;

/** As many whole rounds to a page as leave the differences within reach. */
export function paginate(rounds: Round[]): Round[][] {
  const pages: Round[][] = [];
  let room = 0;
  for (const round of rounds) {
    const rows = round.entries.length + ROWS_FOR_A_HEADING;
    if (rows > room) {
      pages.push([]);
      room = ROWS_ON_A_PAGE;
    }
    pages.at(-1)?.push(round);
    room -= rows;
  }
  return pages;
}
