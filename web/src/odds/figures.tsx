/** A table of measures, with a row for each fighter, side or value under each ruleset. */
import type { Measure, MeasureInfo, Odds } from "strikerank/core";
import { classes } from "../parts/classes";
import { useFew } from "../parts/use-few";
import { Ruleset, describeDifference, figure, interval } from "./words";

const MOST_SUBJECTS = 12;

export type Heading = Pick<MeasureInfo, "name" | "share" | "label"> & { help?: string };

type Measures = Partial<Record<string, Measure>>;

export interface Subject {
  name: string;
  note?: string;
  /** For each ruleset. */
  under: (Measures | undefined)[];
}

/** A ruleset may count anything, so the engine's types cannot list the measures. */
export const measuresIn = (counted: object | undefined) => counted as Measures | undefined;

/** What any of the rulesets counts. */
export function headingsOf(odds: Odds[], of: MeasureInfo["of"]): Heading[] {
  const all = odds.flatMap(({ measures = [] }) => measures.filter((it) => it.of === of));
  return all.filter((it) => it === all.find(({ name }) => name === it.name));
}

/** A side's own measures, with those of the whole fight. */
export const sideUnder = (odds: Odds[], side: string) =>
  odds.map(({ estimates: { sides, rounds } }) =>
    measuresIn({ ...sides.find(({ name }) => name === side), rounds }),
  );

export const ROUNDS: Heading = { name: "rounds", share: false, label: "rounds" };

function Cell({ measure, share }: { measure?: Measure; share: boolean }) {
  if (!measure) return <td>–</td>;
  const { mean, difference } = measure;
  const differs = difference?.noise === false;
  return (
    <td
      class={classes(differs && "clear")}
      style={{ "--share": share ? mean : 0 }}
      title={`${interval(measure, share)}\n${describeDifference(measure, share)}`}
    >
      {differs && <small>{difference.mean < 0 ? "▼" : "▲"}</small>}
      {figure(mean, share)}
    </td>
  );
}

interface Props {
  title: string;
  rules: string[];
  headings: Heading[];
  subjects: Subject[];
}

export function Figures({ title, rules, subjects, ...props }: Props) {
  const [shown, more] = useFew(subjects, MOST_SUBJECTS);
  const all = ({ name }: Heading) =>
    subjects.flatMap(({ under }) => under.flatMap((it) => it?.[name] ?? []));
  const isUsed = (heading: Heading) => all(heading).some(({ total }) => total !== 0);
  const headings = props.headings.filter(isUsed);
  const unused = props.headings.filter((it) => !isUsed(it)).map(({ label }) => label);
  const margin = (heading: Heading) =>
    Math.max(...all(heading).flatMap(({ mean, low, high }) => [mean - low, high - mean]));
  return (
    <div class="table" style={{ "--measures": headings.length }}>
      <h3>{title}</h3>
      <p class="key">
        {rules.map((name, column) => (
          <Ruleset column={column} name={name} />
        ))}
      </p>
      <div role="group" aria-label={title} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <td colSpan={2} />
              {headings.map(({ label, share, help }) => (
                <th scope="col" title={help}>
                  {label} {share && "%"}
                </th>
              ))}
            </tr>
          </thead>
          {shown.map(({ name, note, under }) => (
            <tbody>
              {under.map((measures, column) => (
                <tr class={`column-${column}`}>
                  {column === 0 && (
                    <th scope="rowgroup" rowSpan={under.length}>
                      <b>{name}</b> <small>{note}</small>
                    </th>
                  )}
                  <th scope="row">
                    <Ruleset column={column} name={rules[column]} />
                  </th>
                  {headings.map(({ name, share }) => (
                    <Cell measure={measures?.[name]} share={share} />
                  ))}
                </tr>
              ))}
            </tbody>
          ))}
          <tfoot>
            <tr>
              <th scope="row" colSpan={2}>
                ±
              </th>
              {headings.map((heading) => (
                <td>{figure(margin(heading), heading.share)}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      {more}
      <p class="hint">
        ± is the widest 95% margin in its column.{" "}
        {rules.length > 1 && "▲ and ▼ differ from A by more than chance. "}
        {unused.length > 0 && `Always 0: ${unused.join("; ")}.`}
      </p>
    </div>
  );
}
