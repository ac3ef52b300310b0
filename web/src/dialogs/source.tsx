/** Reading the shipped rulesets, script by script. */
import { useState } from "preact/hooks";
import type { RulesInfo } from "strikerank/core";
import { Editor } from "../editor/editor";
import { luaLanguage } from "../editor/extensions";
import { sharedEngine } from "../engine/remote";
import { shipped } from "../engine/shipped";
import { useAnswer } from "../engine/use-answer";
import { Dialog } from "../parts/dialog";
import { counted } from "../parts/format";
import { copyOf } from "../work/copy";
import type { Copy } from "../work/copy";
import { MOST_SCRIPTS } from "../work/work";
import type { Work } from "../work/work";

interface Props {
  /** It opens on the last shipped ruleset or tweak among these. */
  layers: string[];
  work: Work;
  rulesOfA?: RulesInfo;
  onCopy: (copy: Copy) => void;
  onClose: () => void;
}

export function SourceDialog({ layers, work, rulesOfA, onCopy, onClose }: Props) {
  const names = shipped.map(({ name }) => name);
  const first = layers.findLast((layer) => names.includes(layer)) ?? names[0] ?? "";
  const [rules, setRules] = useState(first);
  const [part, setPart] = useState(first);
  const { value, failure } = useAnswer(
    () => sharedEngine.ask("rules", { rules, source: true }),
    [rules],
  );
  const script = value?.scripts.find(({ name }) => name === part);
  // Until the answer comes, `value` is of the ruleset that was chosen before.
  const isCurrent = value?.name.split("+").at(-1) === rules;
  const copy = isCurrent && script ? copyOf(part, value, work, rulesOfA) : undefined;
  const helpers = copy?.helpers.length ?? 0;
  const room = MOST_SCRIPTS - work.scripts.length;
  const group = (label: string, tweaks: boolean) => (
    <optgroup label={label}>
      {shipped
        .filter(({ tweak }) => tweak === tweaks)
        .map(({ name }) => (
          <option value={name}>{name}</option>
        ))}
    </optgroup>
  );
  return (
    <Dialog title="The shipped rules" wide onClose={onClose}>
      <div class="fields">
        <label class="field choice">
          Ruleset or tweak
          <select
            value={rules}
            onChange={({ currentTarget }) => {
              setRules(currentTarget.value);
              setPart(currentTarget.value);
            }}
          >
            {group("Rulesets", false)}
            {group("Tweaks", true)}
          </select>
        </label>
        <label class="field choice">
          One of its scripts
          <select value={part} onChange={(event) => setPart(event.currentTarget.value)}>
            {value?.scripts.map(({ name }) => (
              <option value={name}>{name}</option>
            ))}
          </select>
        </label>
        {copy && (
          <button disabled={helpers >= room} onClick={() => onCopy(copy)}>
            Edit a copy
          </button>
        )}
      </div>
      <p class="hint">
        {helpers > 0 &&
          `So that only one ruleset changes, a copy comes with copies of what builds on it: ${counted(helpers, "script")}. `}
        {helpers >= room && `You have room for ${counted(room, "more script")}.`}
      </p>
      {failure && <p class="fault">{failure.message}</p>}
      <Editor
        key={script?.name}
        label={`Source of ${part}`}
        text={script?.text ?? ""}
        language={luaLanguage}
      />
    </Dialog>
  );
}
