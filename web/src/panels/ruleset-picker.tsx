/** Choosing the rulesets to compare. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RulesInfo, Value } from "strikerank/core";
import { SourceDialog } from "../dialogs/source";
import { takenOff } from "../engine/fit";
import { shipped } from "../engine/shipped";
import { Badge } from "../parts/badge";
import { withValue } from "../parts/field";
import { spaced } from "../parts/format";
import type { Copy } from "../work/copy";
import { MOST_COLUMNS, OWN_RULES, followerOf, isPart, layersOf, letterOf } from "../work/work";
import { ownLayers, withColumns, withLayers } from "../work/work";
import type { Column, Layers, Work } from "../work/work";
import type { PanelProps } from "./props";
import { RulesetOptions } from "./ruleset-options";

export interface ColumnProps {
  index: number;
  column: Column;
  rules?: RulesInfo;
  work: Work;
  /** `note` tells of anything that the change has cost. */
  onChange: (column: Column, note?: string) => void;
}

/** No ruleset can have this name. */
const SAME_AS_A = "+";

const setting = (name: string, value: Value) => `${spaced(name)}: ${spaced(String(value))}`;

function BaseChoice({ index, column, rules, work, onChange }: ColumnProps) {
  const wholes = shipped.filter(({ tweak }) => !tweak).map(({ name }) => name);
  const own = work.scripts.filter((script) => !isPart(script)).map(({ name }) => name);
  const chosen = column.onA ? SAME_AS_A : column.base;
  const isListed = [SAME_AS_A, OWN_RULES, ...wholes, ...own].includes(chosen);
  // The stack's name ends with whatever this column lays on top of the fight's own rules.
  const layers = chosen === OWN_RULES ? layersOf(rules) : [];
  const ownName = layers.filter((name) => !column.tweaks.includes(name)).join("+");
  // Options stay behind: the next ruleset may lack them, or have values of its own.
  const choose = (base: string) => {
    const before = ownLayers(column);
    const tweaks = before.tweaks.filter((name) => name !== base);
    const left = Object.entries(before.options).map((option) => setting(...option));
    onChange(
      base === SAME_AS_A ? followerOf(...tweaks) : { base, tweaks, options: {} },
      left[0] && takenOff(left.join(", "), index, "it was set for the ruleset before"),
    );
  };
  const options = (names: string[]) => names.map((name) => <option value={name}>{name}</option>);
  return (
    <select
      aria-label={`Ruleset ${letterOf(index)}`}
      value={chosen}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {index > 0 && <option value={SAME_AS_A}>Same as A</option>}
      <option value={OWN_RULES}>{ownName ? `${ownName} (the fight’s)` : "The fight’s own"}</option>
      {!isListed && options([column.base])}
      <optgroup label="Shipped">{options(wholes)}</optgroup>
      {own.length > 0 && <optgroup label="Yours">{options(own)}</optgroup>}
    </select>
  );
}

/** Each option that is not as the scripts have it, so that no edit to them is in vain unawares. */
function Overrides({ column, rules }: ColumnProps) {
  const own = ownLayers(column).options;
  const source = (name: string) => {
    if (name in own) return "Your";
    return name in column.options ? "A’s" : "The fight’s";
  };
  // His own are told at once, since a line that came with the results would move the controls.
  return rules?.options
    .map((option) => ({ ...option, value: own[option.name] ?? option.value }))
    .filter((option) => option.value !== option.default)
    .map(({ name, value, default: usual }) => (
      <p class="hint">
        {source(name)} {setting(name, value)} overrides {spaced(String(usual))}.
      </p>
    ));
}

function Chips({ index, column, onChange }: ColumnProps) {
  const { tweaks, options } = ownLayers(column);
  const chip = (text: string, without: Partial<Layers>) => (
    <li key={text}>
      <button
        aria-label={`Take ${text} off ruleset ${letterOf(index)}`}
        onClick={({ currentTarget }) => {
          currentTarget.closest(".ruleset")?.querySelector("select")?.focus();
          onChange(withLayers(column, without));
        }}
      >
        + {text} <span aria-hidden="true">✕</span>
      </button>
    </li>
  );
  const chips = [
    ...tweaks.map((name) => chip(name, { tweaks: tweaks.filter((it) => it !== name) })),
    ...Object.entries(options).map(([name, value]) =>
      chip(setting(name, value), { options: withValue(options, name, undefined) }),
    ),
  ];
  return chips.length > 0 ? <ul class="chips">{chips}</ul> : null;
}

export function RulesetPicker({ work, preview, edit, scripts: own }: PanelProps) {
  const [source, showSource] = useState<string[]>();
  const copy = ({ script, column, helpers }: Copy) => {
    showSource(undefined);
    own.add(script, column, helpers);
  };
  const { columns } = work;
  const [adjusting, setAdjusting] = useState<number>();
  const adder = useRef<HTMLButtonElement>(null);
  const [notes, setNotes] = useState<string[]>([]);
  const setColumns = (changed: Column[], note?: string) => {
    edit((it) => withColumns(it, changed));
    setNotes(note ? [note] : []);
  };
  const { refit } = preview;
  useLayoutEffect(() => {
    if (!refit) return;
    edit((it) => (it === work ? { ...it, columns: refit.columns } : it));
    setNotes([...new Set([...notes, ...refit.notes])]);
  }, [refit]);
  const all = columns.map((column, index): ColumnProps => {
    const onChange = (changed: Column, note?: string) =>
      setColumns(columns.with(index, changed), note);
    return { index, column, rules: preview.rulesOf(column), work, onChange };
  });
  const adjusted = all[adjusting ?? -1];

  const isFull = columns.length >= MOST_COLUMNS;
  const add = () => {
    if (isFull) return;
    setColumns([...columns, followerOf()]);
    setAdjusting(columns.length);
  };
  const remove = (index: number) => {
    setColumns(columns.toSpliced(index, 1));
    setAdjusting(undefined);
    adder.current?.focus();
  };

  return (
    <section class="ruleset-picker" id="rulesets" aria-labelledby="rulesets-title">
      <header>
        <h2 id="rulesets-title">Rulesets</h2>
        <p class="hint">Each is compared with A.</p>
        <button
          ref={adder}
          aria-disabled={isFull}
          title={isFull ? `There is room for ${MOST_COLUMNS}` : undefined}
          onClick={add}
        >
          Add a ruleset
        </button>
      </header>
      <div class="rulesets">
        {all.map((props, index) => (
          <div class={`card ruleset column-${index}`} role="group" aria-label={letterOf(index)}>
            <div class="choice">
              <Badge column={index} />
              <BaseChoice {...props} />
              {columns.length > 1 && (
                <button
                  class="quiet"
                  aria-label={`Remove ruleset ${letterOf(index)}`}
                  onClick={() => remove(index)}
                >
                  ✕
                </button>
              )}
            </div>
            <p class="title">{props.rules?.title}</p>
            <Chips {...props} />
            <Overrides {...props} />
            <div class="links">
              <button
                class="link"
                aria-expanded={adjusting === index}
                onClick={() => setAdjusting(adjusting === index ? undefined : index)}
              >
                Tweaks and options
              </button>
              <button class="link" onClick={() => showSource(layersOf(props.rules))}>
                Source
              </button>
            </div>
          </div>
        ))}
      </div>
      <div role="status" aria-label="Changes to the rulesets">
        {notes.map((note) => (
          <p class="advice">{note}</p>
        ))}
      </div>
      {adjusted && <RulesetOptions key={adjusting} {...adjusted} played={preview.played} />}
      {source !== undefined && (
        <SourceDialog
          layers={source}
          work={work}
          rulesOfA={all[0]?.rules}
          onCopy={copy}
          onClose={() => showSource(undefined)}
        />
      )}
    </section>
  );
}
