/** One ruleset's tweaks, and the options that its scripts declare. */
import { sharedEngine } from "../engine/remote";
import { shipped } from "../engine/shipped";
import { useAnswer } from "../engine/use-answer";
import type { Played } from "../engine/use-preview";
import { Badge } from "../parts/badge";
import { Field, FlagField, withValue } from "../parts/field";
import { spaced } from "../parts/format";
import {
  isPart,
  layersOf,
  letterOf,
  ownLayers,
  scriptsOf,
  stackOf,
  withLayers,
} from "../work/work";
import type { ColumnProps } from "./ruleset-picker";

type Props = ColumnProps & { played?: Played };

/** It can be ticked unless the engine will not load it on top of this column. */
function Tweak(props: Props & { name: string; title?: string }) {
  const { name, title, column, rules, work, played, onChange } = props;
  const { tweaks } = ownLayers(column);
  const isOn = tweaks.includes(name);
  const [base, ...layers] = layersOf(rules);
  const stack = base && !isOn && stackOf({ base, tweaks: [...layers, name], options: {} });
  const { failure } = useAnswer(
    async () => stack && sharedEngine.ask("rules", { rules: stack, scripts: scriptsOf(work) }),
    // Only the visitor's own scripts, which have no title here, change with his edits.
    [stack, title ?? played],
  );
  const refusal = stack ? failure?.message : undefined;
  const others = tweaks.filter((it) => it !== name);
  return (
    <fieldset disabled={refusal !== undefined}>
      <FlagField
        label={name}
        help={refusal ? `Not here: ${refusal}.` : (title ?? "Your own house rule.")}
        value={isOn}
        onChange={(on) => onChange(withLayers(column, { tweaks: on ? [...others, name] : others }))}
      />
    </fieldset>
  );
}

export function RulesetOptions(props: Props) {
  const { index, column, rules, work, onChange } = props;
  const { options } = ownLayers(column);
  const tweaks = [
    ...work.scripts.filter((script) => !isPart(script)).map(({ name }) => ({ name })),
    ...shipped.filter(({ tweak }) => tweak),
  ].filter(({ name }) => name !== column.base);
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
          {tweaks.map((tweak) => (
            <Tweak key={tweak.name} {...props} {...tweak} />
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
                onChange(withLayers(column, { options: withValue(options, option.name, value) }))
              }
            />
          )) ?? <p class="hint">They appear once the ruleset loads.</p>}
        </div>
      </fieldset>
    </div>
  );
}
