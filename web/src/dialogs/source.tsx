/** Reading the shipped rulesets, script by script. */
import { useState } from "preact/hooks";
import { Editor } from "../editor/editor";
import { luaLanguage } from "../editor/extensions";
import { sharedEngine } from "../engine/remote";
import { shipped } from "../engine/shipped";
import { useAnswer } from "../engine/use-answer";
import { Dialog } from "../parts/dialog";
import type { Script } from "../work/work";

interface Props {
  /** It opens on the last shipped ruleset or tweak in this. */
  stack: string;
  /** Absent if there is no room for another script. */
  onCopy?: (script: Script) => void;
  onClose: () => void;
}

export function SourceDialog({ stack, onCopy, onClose }: Props) {
  const names = shipped.map(({ name }) => name);
  const first = stack.split("+").findLast((layer) => names.includes(layer)) ?? names[0] ?? "";
  const [rules, setRules] = useState(first);
  const [part, setPart] = useState(first);
  const { value, failure } = useAnswer(
    () => sharedEngine.ask("rules", { rules, source: true }),
    [rules],
  );
  const script = value?.scripts.find(({ name }) => name === part);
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
        {onCopy && script && part === rules && (
          <button onClick={() => onCopy({ name: `my-${part}`, text: script.text ?? "" })}>
            Edit a copy
          </button>
        )}
      </div>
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
