import { Badge } from "../parts/badge";
import { useFew } from "../parts/use-few";
import { Arithmetic } from "./arithmetic";
import { nameOfRound } from "./layout";
import type { Step } from "./steps";

const MOST_LANDINGS = 6;

function Landings({ step, column }: { step: Step; column: number }) {
  const landings = step.round.entries
    .flatMap(({ row, marks }) => {
      const mark = marks[column];
      return mark && mark.settled === step.slots[column] ? { row, course: mark.course } : [];
    })
    .sort((a, b) => (a.course.place ?? Number.MAX_VALUE) - (b.course.place ?? Number.MAX_VALUE));
  const [shown, more] = useFew(landings, MOST_LANDINGS);
  if (landings.length === 0) return <p class="remark">Nothing lands.</p>;
  return (
    <div>
      {shown.map(({ row, course }) => (
        <div class="landing">
          <p>
            <b>{row.who}</b> {course.event?.text ?? row.text}
            {course.fate !== "lands" && <b class="lost"> ✕ {course.summary}</b>}
            {course.event?.when && <i> {course.event.when}</i>}
          </p>
          <Arithmetic course={course} />
        </div>
      ))}
      {more}
    </div>
  );
}

/** What lands or is lost at one step, under each ruleset. */
export function Readout({ step }: { step: Step }) {
  return (
    <div class="readout">
      <h3>
        {nameOfRound(step.round.number)}, {step.name}
      </h3>
      {step.slots.map((_, column) => (
        <div class="landings">
          <Badge column={column} />
          <Landings step={step} column={column} />
        </div>
      ))}
    </div>
  );
}
