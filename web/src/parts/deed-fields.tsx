/** The controls for one action or happening, and its parameters. */
import { useState } from "preact/hooks";
import type { Deed, ValueType, VerbInfo } from "strikerank/core";
import { Field, withValue } from "./field";
import { spaced } from "./format";

/** For the parameters whose keys say too little. */
const LABELS = new Map([
  ["aimed_location", "aimed at"],
  ["boost", "extra MP"],
  ["cast_on_item", "on weapon"],
  ["hold", "wait until SR"],
  ["label", "description"],
  ["rounds", "rounds it lasts"],
  ["skill_share", "skill to use"],
  ["srs", "SRs it takes"],
]);

const openingOf = ({ forms: [form = ""], name }: VerbInfo) => form.replace(/\s*[[<].*/, "") || name;

/**
 * The words that begin its first form: "is surprised", and not its name, "surprised". Those that
 * begin alike are told apart by their help: "has (spell): has a spell up already".
 */
function wordsOf(verb: VerbInfo, among: VerbInfo[]): string {
  const opening = openingOf(verb);
  if (among.every((it) => it === verb || openingOf(it) !== opening)) return opening;
  const form = (verb.forms[0] ?? "").replace(/\s*\[.*/, "").replace(/<(\w+)[^>]*>/g, "($1)");
  const gist = verb.help.replace(/[.,].*/, "").replace(/^./, (first) => first.toLowerCase());
  return gist ? `${form}: ${gist}` : form;
}

/** It has every parameter that its verb requires. */
export const isWhole = ({ verb, parameters = {} }: Deed, verbs: VerbInfo[]): boolean =>
  verbs
    .find(({ name }) => name === verb)
    ?.parameters.every(({ required, key }) => !required || key in parameters) ?? false;

interface Props {
  number: number;
  deed: Deed;
  /** Those that have no form are the rules' own, and are not offered. */
  verbs: VerbInfo[];
  names: Partial<Record<ValueType, string[]>>;
  /** What is seldom given is shown only when it is asked for. */
  brief?: boolean;
  onChange: (deed: Deed) => void;
}

export function DeedFields({ number, deed, verbs, names, brief, onChange }: Props) {
  const [showsAll, showAll] = useState(!brief);
  const offered = verbs
    .filter(({ forms }) => forms.length > 0)
    .sort((a, b) => openingOf(a).localeCompare(openingOf(b)));
  const verb = verbs.find(({ name }) => name === deed.verb);
  const all = verb?.parameters ?? [];
  const shown = all.filter(
    ({ key, required, type }) =>
      showsAll || required || type === "fighter" || key in (deed.parameters ?? {}),
  );
  return (
    <div class="fields boxed" role="group" aria-label={`Part ${number}`}>
      <label class="field choice">
        {number === 1 ? "What" : "And then"}
        <select
          required={number === 1}
          value={deed.verb}
          onChange={(event) => onChange({ verb: event.currentTarget.value })}
        >
          <option value="">–</option>
          {offered.map((it) => (
            <option value={it.name}>{wordsOf(it, offered)}</option>
          ))}
        </select>
      </label>
      {shown.map((parameter) => (
        <Field
          key={`${deed.verb} ${parameter.key}`}
          label={LABELS.get(parameter.key) ?? spaced(parameter.key)}
          domain={parameter}
          required={parameter.required}
          fractions
          names={names[parameter.type]}
          value={deed.parameters?.[parameter.key]}
          onChange={(value) => {
            const given = value === false ? undefined : value;
            onChange({
              ...deed,
              parameters: withValue(deed.parameters ?? {}, parameter.key, given),
            });
          }}
        />
      ))}
      {shown.length < all.length && (
        <button type="button" class="link" onClick={() => showAll(true)}>
          More…
        </button>
      )}
      {verb && showsAll && <p class="hint">{verb.help}</p>}
    </div>
  );
}
