/** The fields for a fighter or a piece of his gear, with whatever stats the ruleset declares. */
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { RulesInfo, StatInfo } from "strikerank/core";
import { Field, withValue } from "../parts/field";
import { rescaled } from "./outline";
import type { Thing } from "./outline";

/** In view from the start, in this order, if the ruleset has them. */
const USUAL: Record<string, string[]> = {
  fighter: ["side", "str", "con", "siz", "dex", "int", "pow", "mov", "armour", "dodge"],
  weapon: ["skill", "sr", "damage"],
  spell: ["known_at"],
  location: ["armour", "hp"],
};

interface Props {
  thing: Thing;
  /** Those whose stats are offered, and on whose scales they are shown. */
  rules: RulesInfo;
  /** The fight's own, on whose scales they are kept. */
  own: RulesInfo;
  /** What a side or a mount may be called. */
  names: { side: string[]; fighter: string[] };
  need?: string;
  onChange: (thing: Thing) => void;
  /** The fields that come before the stats. */
  children: ComponentChildren;
}

export function ThingFields({ thing, rules, own, names, need, onChange, children }: Props) {
  const needId = useId();
  const owner = thing.kind === "add" ? "fighter" : thing.kind;
  const all = rules.stats.filter((stat) => stat.owner === owner);
  // What follows "as in" or "did you mean" is only an example.
  const words = ` ${need?.replace(/, as in .*/, "").replace(/[,;:']/g, " ")} `;
  const isNeeded = (stat: StatInfo) => words.includes(` ${stat.names[0]} `);

  // A field stays where it is once shown, so that it never moves from under the typist.
  const [inView] = useState(() => new Set([...(USUAL[owner] ?? []), ...Object.keys(thing.stats)]));
  const [showsAll, showAll] = useState(false);
  if (!showsAll)
    for (const stat of all) if (isNeeded(stat) || stat.key in thing.stats) inView.add(stat.key);

  const shown = rescaled(thing.stats, own, rules);
  const field = (stat: StatInfo, help?: string) => (
    <Field
      key={stat.key}
      label={`${stat.names[0]}${stat.scale ? ` (usually ${stat.scale})` : ""}`}
      help={help}
      domain={stat}
      names={stat.key === "side" ? names.side : stat.type === "fighter" ? names.fighter : undefined}
      faultId={isNeeded(stat) ? needId : undefined}
      value={shown[stat.key]}
      onChange={(value) => {
        const kept =
          value === undefined || value === false
            ? undefined
            : rescaled({ [stat.key]: value }, rules, own)[stat.key];
        onChange({ ...thing, stats: withValue(thing.stats, stat.key, kept) });
      }}
    />
  );
  const others = all.filter(({ key }) => !inView.has(key));
  return (
    <div
      class={owner === "fighter" ? "fields" : "fields boxed gear"}
      role="group"
      aria-label={`${owner} ${thing.name}`}
    >
      {children}
      {[...inView]
        .flatMap((key) => all.filter((stat) => stat.key === key))
        .map((stat) => field(stat))}
      {others.length > 0 && (
        <button
          type="button"
          class="link"
          aria-expanded={showsAll}
          onClick={() => showAll(!showsAll)}
        >
          {showsAll ? "Fewer stats" : "More stats"}
        </button>
      )}
      {need && (
        <p class="fault" id={needId}>
          {need}
        </p>
      )}
      {showsAll && <div class="list">{others.map((stat) => field(stat, stat.help))}</div>}
    </div>
  );
}
