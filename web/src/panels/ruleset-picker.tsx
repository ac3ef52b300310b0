/** Choosing the rulesets to compare. */
import { useRef, useState } from "preact/hooks";
import type { RulesInfo } from "strikerank/core";
import { SourceDialog } from "../dialogs/source";
import { shipped } from "../engine/shipped";
import { Badge } from "../parts/badge";
import { withValue } from "../parts/field";
import { spaced } from "../parts/format";
import { MOST_COLUMNS, MOST_SCRIPTS, OWN_RULES, letterOf, plainColumn } from "../work/work";
import type { Column, Script } from "../work/work";
import type { PanelProps } from "./props";
import { RulesetOptions } from "./ruleset-options";

export interface ColumnProps {
  index: number;
  column: Column;
  rules?: RulesInfo;
  scripts: Script[];
  onChange: (column: Column) => void;
}

function BaseChoice({ index, column, rules, scripts, onChange }: ColumnProps) {
  const wholes = shipped.filter(({ tweak }) => !tweak).map(({ name }) => name);
  const own = scripts.map(({ name }) => name);
  const isListed = [OWN_RULES, ...wholes, ...own].includes(column.base);
  // The stack's name ends with whatever this column lays on top of the fight's own rules.
  const onTop = column.tweaks.length + Object.keys(column.options).length;
  const layers = column.base === OWN_RULES ? (rules?.name.split("+") ?? []) : [];
  const ownName = layers.slice(0, Math.max(layers.length - onTop, 0)).join("+");
  const choose = (base: string) =>
    onChange({ ...column, base, tweaks: column.tweaks.filter((name) => name !== base) });
  const options = (names: string[]) => names.map((name) => <option value={name}>{name}</option>);
  return (
    <select
      aria-label={`Ruleset ${letterOf(index)}`}
      value={column.base}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      <option value={OWN_RULES}>{ownName ? `${ownName} (the fight’s)` : "The fight’s own"}</option>
      {!isListed && options([column.base])}
      <optgroup label="Shipped">{options(wholes)}</optgroup>
      {own.length > 0 && <optgroup label="Yours">{options(own)}</optgroup>}
    </select>
  );
}

function Chips({ index, column, onChange }: ColumnProps) {
  const chip = (text: string, without: Partial<Column>) => (
    <li key={text}>
      <button
        aria-label={`Take ${text} off ruleset ${letterOf(index)}`}
        onClick={({ currentTarget }) => {
          currentTarget.closest(".ruleset")?.querySelector("select")?.focus();
          onChange({ ...column, ...without });
        }}
      >
        + {text} <span aria-hidden="true">✕</span>
      </button>
    </li>
  );
  const chips = [
    ...column.tweaks.map((name) =>
      chip(name, { tweaks: column.tweaks.filter((it) => it !== name) }),
    ),
    ...Object.entries(column.options).map(([name, value]) =>
      chip(`${spaced(name)}: ${spaced(String(value))}`, {
        options: withValue(column.options, name, undefined),
      }),
    ),
  ];
  return chips.length > 0 ? <ul class="chips">{chips}</ul> : null;
}

export function RulesetPicker({ work, preview, edit, scripts: own }: PanelProps) {
  const [source, showSource] = useState<string>();
  const copy = (script: Script) => {
    showSource(undefined);
    own.add(script);
  };
  const { columns, scripts } = work;
  const [adjusting, setAdjusting] = useState<number>();
  const adder = useRef<HTMLButtonElement>(null);
  const setColumns = (changed: Column[]) => edit((it) => ({ ...it, columns: changed }));
  const all = columns.map((column, index): ColumnProps => {
    const onChange = (changed: Column) => setColumns(columns.with(index, changed));
    return { index, column, rules: preview.rulesOf(column), scripts, onChange };
  });
  const adjusted = all[adjusting ?? -1];

  const isFull = columns.length >= MOST_COLUMNS;
  const add = () => {
    if (isFull) return;
    setColumns([...columns, columns[0] ?? plainColumn(OWN_RULES)]);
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
            <div class="links">
              <button
                class="link"
                aria-expanded={adjusting === index}
                onClick={() => setAdjusting(adjusting === index ? undefined : index)}
              >
                Tweaks and options
              </button>
              <button class="link" onClick={() => showSource(props.rules?.name ?? "")}>
                Source
              </button>
            </div>
          </div>
        ))}
      </div>
      {adjusted && <RulesetOptions key={adjusting} {...adjusted} />}
      {source !== undefined && (
        <SourceDialog
          stack={source}
          onCopy={scripts.length < MOST_SCRIPTS ? copy : undefined}
          onClose={() => showSource(undefined)}
        />
      )}
    </section>
  );
}
