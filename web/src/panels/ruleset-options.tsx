/** One ruleset's tweaks, and the options that its scripts declare. */
import { shipped } from "../engine/shipped";
import { Badge } from "../parts/badge";
import { Field, withValue } from "../parts/field";
import { spaced } from "../parts/format";
import { letterOf } from "../work/work";
import type { ColumnProps } from "./ruleset-picker";

export function RulesetOptions({ index, column, rules, scripts, onChange }: ColumnProps) {
  const tweaks = [
    ...scripts.map(({ name }) => ({ name, title: "Your own house rule." })),
    ...shipped.filter(({ tweak }) => tweak),
  ].filter(({ name }) => name !== column.base);
  const setTweak = (name: string, on: boolean) => {
    const others = column.tweaks.filter((it) => it !== name);
    onChange({ ...column, tweaks: on ? [...others, name] : others });
  };
  return (
    <div
      class={`card adjustments column-${index}`}
      role="group"
      aria-label={`Tweaks and options of ruleset ${letterOf(index)}`}
    >
      <fieldset>
        <legend>
          <Badge column={index} /> Tweaks
        </legend>
        <div class="list">
          {tweaks.map(({ name, title }) => (
            <Field
              key={name}
              label={name}
              help={title}
              domain={{ type: "flag" }}
              value={column.tweaks.includes(name)}
              onChange={(on) => setTweak(name, on === true)}
            />
          ))}
        </div>
      </fieldset>
      <fieldset>
        <legend>Options</legend>
        <div class="list">
          {rules?.options.map((option) => (
            <Field
              key={option.name}
              label={spaced(option.name)}
              help={option.help}
              domain={option}
              required
              value={column.options[option.name] ?? option.value}
              onChange={(value) =>
                onChange({ ...column, options: withValue(column.options, option.name, value) })
              }
            />
          )) ?? <p class="hint">They appear once the ruleset loads.</p>}
        </div>
      </fieldset>
    </div>
  );
}
