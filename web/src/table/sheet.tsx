/** A fighter's points, locations and conditions. The ruleset says which happenings change them. */
import type { Deed, Points, Sheet, Values, VerbInfo } from "strikerank/core";
import { classes } from "../parts/classes";
import { spaced } from "../parts/format";
import type { Controls } from "./tracker";

const isPoints = (value: unknown): value is Points =>
  typeof (value as Points | undefined)?.now === "number" && "max" in (value as Points);

const pointsOf = (sheet: Sheet) =>
  Object.entries(sheet).filter((entry): entry is [string, Points] => isPoints(entry[1]));

/** "HP" for hp, and "rune points" for rune_points. */
const labelOf = (key: string) => (key.length <= 2 ? key.toUpperCase() : spaced(key));

const locationsOf = ({ locations = [] }: Sheet) =>
  locations.flatMap((location) => (isPoints(location) ? location : []));

export function SheetSummary({ sheet }: { sheet: Sheet }) {
  const wounds = locationsOf(sheet).filter(({ now, max }) => now < max);
  const lasting = sheet.conditions.filter((it) => it.spell ?? it.label).map(({ text }) => text);
  const states = [sheet.out && "out", ...sheet.states.map(spaced), ...lasting].filter(Boolean);
  return (
    <small>
      {pointsOf(sheet).map(([key, { now, max }]) => (
        <span class={classes(now < max && "spent")}>
          {labelOf(key)} {now}/{max}
        </span>
      ))}
      {wounds.map(({ name, now, max }) => (
        <span class="spent">
          {name} {now}/{max}
        </span>
      ))}
      {states.length > 0 && <span class="states">{states.join(", ")}</span>}
    </small>
  );
}

interface GaugeProps {
  label: string;
  points: Points;
  armour?: number;
  /** Absent if it cannot be changed. */
  change?: (by: number) => void;
}

function Gauge({ label, points: { now, max }, armour, change }: GaugeProps) {
  return (
    <label class={classes("gauge", now < max && "spent", now <= 0 && "empty")}>
      <span>{label}</span>
      <span>
        {change ? (
          <input
            type="number"
            value={now}
            max={max}
            onChange={({ currentTarget }) => {
              const by = currentTarget.valueAsNumber - now;
              currentTarget.value = String(now); // Until the rules have had their say.
              if (by) change(by);
            }}
          />
        ) : (
          <b>{now}</b>
        )}{" "}
        / {max}
      </span>
      {armour !== undefined && <small>armour {armour}</small>}
    </label>
  );
}

const takesLocation = ({ parameters }: VerbInfo) =>
  parameters.some(({ key }) => key === "location");

export function SheetPanel({ sheet, controls }: { sheet: Sheet; controls?: Controls }) {
  const verbs = controls?.session.rules?.happenings ?? [];
  const happen = (deed: Deed) =>
    void controls?.session.say({ kind: "happening", who: sheet.name, deeds: [deed] });
  const changer = (suits: (verb: VerbInfo, field: string) => boolean, more: Values = {}) => {
    const lowering = verbs.find((it) => it.lowers && suits(it, it.lowers));
    const raising = verbs.find((it) => it.raises && suits(it, it.raises));
    if (!lowering) return undefined;
    // With nothing that raises them, the engine says why less than nothing cannot be lost.
    return (by: number) => {
      const verb = by > 0 && raising ? raising : lowering;
      happen({ verb: verb.name, parameters: { amount: verb === lowering ? -by : by, ...more } });
    };
  };
  const conditions = sheet.conditions.filter(({ under_way }) => !under_way);
  return (
    <div class="sheet" role="group" aria-label={`${sheet.name}’s sheet`}>
      <div class="gauges">
        {controls &&
          pointsOf(sheet).map(([key, points]) => (
            <Gauge label={labelOf(key)} points={points} change={changer((_, it) => it === key)} />
          ))}
        {locationsOf(sheet).map((location) => (
          <Gauge
            label={location.name}
            points={location}
            armour={location.armour}
            change={changer(takesLocation, { location: location.name })}
          />
        ))}
      </div>
      <ul class="conditions">
        {conditions.map((condition) => {
          const fields = condition as unknown as Values;
          const { name, removes = "" } =
            verbs.find((it) => it.removes && it.removes in fields) ?? {};
          return (
            <li>
              {condition.text}
              {condition.round && <i> to round {condition.round}</i>}
              {name && (
                <button
                  class="quiet"
                  aria-label={`End ${condition.text}`}
                  onClick={() =>
                    happen({ verb: name, parameters: { [removes]: fields[removes] ?? "" } })
                  }
                >
                  ✕
                </button>
              )}
            </li>
          );
        })}
        {controls && (
          <li>
            <button class="link" onClick={() => controls.befall(sheet.name)}>
              Something happens…
            </button>
          </li>
        )}
      </ul>
    </div>
  );
}
