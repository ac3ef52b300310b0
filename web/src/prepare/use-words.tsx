import { useState } from "preact/hooks";
import type { Preview } from "../engine/use-preview";
import { letterOf } from "../work/work";
import type { Outline } from "./outline";

/** The ruleset whose stats and actions a form offers, and the control that picks it. */
export function useWords(outline: Outline, preview: Preview) {
  const all = outline.work.columns.map((column) => {
    const rules = preview.rulesOf(column);
    return rules?.name ? rules : outline.rules;
  });
  const [chosen, setChosen] = useState(0);
  const rulesChoice = all.length > 1 && (
    <label class="words-of">
      Offer the words of{" "}
      <select value={chosen} onChange={(event) => setChosen(Number(event.currentTarget.value))}>
        {all.map((it, index) => (
          <option value={index}>
            {letterOf(index)}: {it.name}
          </option>
        ))}
      </select>
    </label>
  );
  return { rules: all[chosen] ?? outline.rules, rulesChoice };
}
