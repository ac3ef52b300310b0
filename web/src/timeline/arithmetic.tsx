/** What a marker says when it is pointed at, focused or tapped. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Chance, Course, FightEvent, Row } from "strikerank/core";

const MARGIN_PX = 8;

const describeChance = ({ fighter, name, arithmetic }: Chance): string[] =>
  arithmetic ? [`${fighter}’s ${name}: ${arithmetic}`] : [];

export function remarksOn(event: FightEvent): string[] {
  const { target, defences = [], closed = {}, chances = [] } = event;
  return [
    ...(event.failed ? ["It fails."] : []),
    ...(event.simultaneous ? ["It lands at the same moment as another’s."] : []),
    ...(event.ruling ? ["By the GM’s ruling."] : []),
    ...(defences.length > 0 ? [`${target} may ${defences.join(" or ")}.`] : []),
    ...Object.entries(closed).map(([name, reason]) => `No ${name}: ${reason}.`),
    ...chances.flatMap(describeChance),
  ];
}

export function Arithmetic({ course }: { course: Course }) {
  return (
    <>
      {course.detail && <p class="sum">{course.detail}</p>}
      {course.event && remarksOn(course.event).map((remark) => <p class="remark">{remark}</p>)}
    </>
  );
}

interface TipProps {
  row: Row;
  course: Course;
  ruleset: string;
  /** How far across its lane the marker is, from 0 to 1. */
  across: number;
}

export const TIP_ID = "arithmetic";

/** It sits under the marker, or over it at the foot of the window, and never off the side. */
export function Tip({ row, course, ruleset, across }: TipProps) {
  const tip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const lane = tip.current?.parentElement?.getBoundingClientRect();
    if (!tip.current || !lane) return;
    const { offsetWidth, offsetHeight } = tip.current;
    const furthest = document.documentElement.clientWidth - offsetWidth - MARGIN_PX;
    const centred = lane.left + lane.width * across - offsetWidth / 2;
    tip.current.style.left = `${Math.max(Math.min(centred, furthest), MARGIN_PX) - lane.left}px`;
    tip.current.dataset.side = lane.bottom + offsetHeight > innerHeight ? "over" : "under";
  });
  return (
    <div class="tip" role="tooltip" id={TIP_ID} ref={tip}>
      <p>
        <b>{row.who}</b> {course.event?.text ?? row.text}
      </p>
      <p class="remark">
        Under {ruleset}: {course.summary}
      </p>
      <Arithmetic course={course} />
    </div>
  );
}
