/** Adds a fighter and his gear, with whatever stats the ruleset declares. */
import { useState } from "preact/hooks";
import type { Command, StatInfo, Stats } from "strikerank/core";
import { Field, withValue } from "../parts/field";
import { Form } from "./form";
import type { FormProps } from "./form";
import { roundLines } from "./lines";

interface Thing {
  kind: StatInfo["owner"];
  name?: string;
  stats: Stats;
}

interface StatsProps extends Pick<FormProps, "rules" | "work"> {
  thing: Thing;
  onChange: (thing: Thing) => void;
}

/** Those that the fight gives to others, in its order. Failing any, the characteristics. */
function likelyStats(stats: StatInfo[], fight: string): StatInfo[] {
  const words = fight
    .replace(/#.*/g, "")
    .replace(/[\s,:]+/g, " ")
    .replace(/\d/g, "0")
    .toLowerCase();
  const placeOf = ({ names: [name = ""], type }: StatInfo) =>
    words.indexOf(` ${name.toLowerCase()} ${type === "text" ? "" : "0"}`);
  const given = stats.filter((stat) => stat.type !== "flag" && placeOf(stat) >= 0);
  if (given.length > 0) return given.sort((a, b) => placeOf(a) - placeOf(b));
  return stats.filter(({ names }) => /^[A-Z]{3}$/.test(names[0] ?? ""));
}

function StatFields({ thing, onChange, rules, work }: StatsProps) {
  const all = rules.stats.filter(({ owner }) => owner === thing.kind);
  const likely = likelyStats(all, work.fight);
  const others = all.filter((stat) => !likely.includes(stat));
  const field = (stat: StatInfo, help?: string) => (
    <Field
      key={stat.key}
      label={stat.names[0] ?? stat.key}
      help={help}
      domain={stat}
      value={thing.stats[stat.key]}
      onChange={(value) => {
        const stats = withValue(thing.stats, stat.key, value === false ? undefined : value);
        onChange({ ...thing, stats });
      }}
    />
  );
  return (
    <>
      {likely.map((stat) => field(stat))}
      <details>
        <summary>More stats</summary>
        <div class="list">{others.map((stat) => field(stat, stat.help))}</div>
      </details>
    </>
  );
}

function GearFields(props: StatsProps) {
  const { thing, onChange, rules } = props;
  const isWeapon = thing.kind === "weapon";
  return (
    <div class="fields boxed" role="group" aria-label={isWeapon ? "A weapon" : "A spell"}>
      <Field
        label={isWeapon ? "Weapon" : "Spell"}
        domain={{ type: "text" }}
        names={isWeapon ? rules.weapons : rules.spells}
        required={Object.keys(thing.stats).length > 0}
        value={thing.name}
        onChange={(name) => onChange({ ...thing, name: name?.toString() })}
      />
      <StatFields {...props} />
    </div>
  );
}

export function FighterForm(props: FormProps) {
  const [fighter, setFighter] = useState<Thing>({ kind: "fighter", stats: {} });
  const [count, setCount] = useState<number | undefined>(1);
  const [gear, setGear] = useState<Thing[]>([{ kind: "weapon", stats: {} }]);

  const commandOf = ({ kind, name, stats }: Thing): Command[] => {
    if (!name) return [];
    if (kind !== "fighter") return [{ kind, name, stats }];
    return [{ kind, name, stats, number: count === 1 ? undefined : count }];
  };
  const commands = fighter.name ? [fighter, ...gear].flatMap(commandOf) : [];
  // A fight with nobody in it is an error, which this form is the way to mend.
  const { played, failure } = props.preview;
  const [firstRound] = failure ? [] : roundLines(played?.events[0] ?? []);
  const more = (kind: Thing["kind"]) => (
    <button type="button" onClick={() => setGear([...gear, { kind, stats: {} }])}>
      Add a {kind}
    </button>
  );
  return (
    <Form {...props} commands={commands} before={firstRound}>
      <div class="fields" role="group" aria-label="The fighter">
        <Field
          label="Name"
          domain={{ type: "text" }}
          required
          value={fighter.name}
          onChange={(name) => setFighter({ ...fighter, name: name?.toString() })}
        />
        <Field
          label="How many"
          domain={{ type: "number", min: 1 }}
          value={count}
          onChange={(value) => setCount(value === undefined ? value : Number(value))}
        />
        <StatFields {...props} thing={fighter} onChange={setFighter} />
      </div>
      {gear.map((thing, at) => (
        <GearFields {...props} thing={thing} onChange={(it) => setGear(gear.with(at, it))} />
      ))}
      <div class="fields">
        {more("weapon")}
        {more("spell")}
      </div>
    </Form>
  );
}
