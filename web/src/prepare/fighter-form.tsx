/** Adds a fighter and his gear, or changes those lines of his that differ from the form. */
import { useState } from "preact/hooks";
import type { RulesInfo } from "strikerank/core";
import { failureOf } from "../engine/remote";
import type { Preview } from "../engine/use-preview";
import { CountField, FlagField, TextField } from "../parts/field";
import { addAtStart, isSame, textAt } from "./changes";
import { Form, explain, tried } from "./form";
import type { Draft, FormProps } from "./form";
import { applyEdits, indentOf, reworded } from "./lines";
import type { Edits } from "./lines";
import { tryAlone } from "./needs";
import { renamed, sidesOf, write } from "./outline";
import type { Declaration, Fighter, Outline, Thing } from "./outline";
import { ThingFields } from "./thing-fields";
import { useWords } from "./use-words";

interface Row {
  key: number;
  thing: Thing;
  /** The line that it stands for, unless it is new. */
  was?: Declaration;
}

interface FighterDraft extends Draft {
  /** By the key of the row. */
  needs?: Map<number, string | undefined>;
}

const GEAR = { weapon: "Weapon", spell: "Spell", location: "Location" } as const;

let lastKey = 0;
const rowFor = (was: Declaration): Row => ({ key: ++lastKey, thing: was.thing, was });
const newRow = (kind: Thing["kind"]): Row => ({
  key: ++lastKey,
  thing: { kind, name: "", stats: {} },
});

/** The text with each row as `lines` has it. */
function withRows(outline: Outline, old: Fighter, rows: Row[], lines: string[], orders: string[]) {
  const edits: Edits = new Map(old.gear.map(({ line }) => [line.line, []]));
  const added: string[] = [];
  const [first] = old.gear;
  const indent = first ? indentOf(textAt(outline, first.line.line)) : "  ";
  rows.forEach(({ thing, was }, index) => {
    const words = lines[index] ?? "";
    if (!was) return added.push(indent + words);
    const text = textAt(outline, was.line.line);
    edits.set(was.line.line, [
      isSame(thing, was.thing) ? text : reworded(text, was.line.comment, words),
    ]);
  });
  // Gear belongs to the fighter above it, whom a line with "of" may not be.
  const last = old.gear.findLast(({ thing }) => !thing.who && !thing.at) ?? old;
  edits.get(last.line.line)?.push(...added);
  if (orders[0]) for (const { line } of old.orders) edits.set(line, []);
  edits.get((old.orders[0] ?? last.line).line)?.push(...orders);
  return applyEdits(outline.work.fight, edits);
}

async function draftOf(
  outline: Outline,
  old: Fighter | undefined,
  all: Row[],
  offered: RulesInfo,
  wantsOrders: boolean,
): Promise<FighterDraft> {
  const name = all[0]?.thing.name;
  if (!name) return {};
  // He is renamed last, so that the lines which name him follow.
  const rows = all
    .filter(({ thing }) => thing.name)
    .map((row, index) =>
      old && index === 0 ? { ...row, thing: { ...row.thing, name: old.name } } : row,
    );
  const things = rows.map(({ thing }) => thing);
  const [him, ...gear] = things as [Thing, ...Thing[]];
  const hasAllStats = ({ stats }: RulesInfo) =>
    things.every((it) =>
      Object.keys(it.stats).every((key) => stats.some((stat) => stat.key === key)),
    );
  const rules =
    [offered, ...rows.flatMap(({ was }) => was?.rules ?? [])].find(hasAllStats) ?? offered;

  let lines: string[];
  try {
    lines = await write(things, rules, outline.work);
  } catch (error) {
    const failure = failureOf(error);
    const row = rows[Number(/\d+/.exec(failure.field ?? "")?.[0])];
    if (!row) throw error;
    const doubt = `${row.thing.name}: ${explain(failure)}`;
    return { doubt, needs: new Map([[row.key, explain(failure)]]) };
  }
  const trial = await tryAlone(him, gear, rules, outline.work);
  const orders = wantsOrders ? trial.orders : [];
  const fresh = [...lines.map((line, index) => (index > 0 ? `  ${line}` : line)), ...orders];
  let fight = old ? withRows(outline, old, rows, lines, orders) : addAtStart(outline, fresh);
  if (old && name !== old.name) {
    const work = { ...outline.work, fight };
    ({ fight } = await tried(work, renamed(work, old.name, name)));
  }
  const [doubt] = trial.needs.values();
  const needs = new Map(rows.map(({ key, thing }) => [key, trial.needs.get(thing)]));
  return { fight, doubt, needs, advice: trial.forDice && `For the odds: ${trial.forDice}.` };
}

interface Props extends FormProps {
  title: string;
  outline: Outline;
  preview: Preview;
  /** The one to change. */
  fighter?: Fighter;
  buttons?: Record<string, () => void>;
}

export function FighterForm({ outline, preview, fighter, ...props }: Props) {
  const { rules, rulesChoice } = useWords(outline, preview);
  const [rows, setRows] = useState(() =>
    fighter ? [fighter, ...fighter.gear].map(rowFor) : [newRow("fighter"), newRow("weapon")],
  );
  const [wantsOrders, setWantsOrders] = useState(!fighter);
  const names = {
    side: sidesOf(outline),
    fighter: outline.fighters.flatMap((it) => (it === fighter ? [] : it.name)),
    weapon: rules.weapons,
    spell: rules.spells,
    location: rules.locations,
  };

  const fieldsOf = (row: Row, index: number, need?: string) => {
    const { thing } = row;
    const change = (it: Thing) => setRows(rows.with(index, { ...row, thing: it }));
    const kind = thing.kind === "fighter" || thing.kind === "add" ? undefined : thing.kind;
    return (
      <ThingFields
        key={row.key}
        {...{ thing, rules, names, need }}
        own={outline.rules}
        onChange={change}
      >
        <TextField
          label={kind ? GEAR[kind] + (thing.who ? ` of ${thing.who}` : "") : "Name"}
          names={kind && names[kind]}
          required={!kind || !!row.was || Object.keys(thing.stats).length > 0}
          value={thing.name}
          onChange={(name = "") => change({ ...thing, name })}
        />
        {kind ? (
          <button
            type="button"
            class="quiet"
            aria-label={`Take away ${thing.name || `this ${kind}`}`}
            onClick={() => setRows(rows.toSpliced(index, 1))}
          >
            ✕
          </button>
        ) : (
          <CountField
            label="How many"
            value={thing.number ?? 1}
            onChange={(it) => change({ ...thing, number: it === 1 ? undefined : it })}
          />
        )}
      </ThingFields>
    );
  };
  return (
    <Form
      {...props}
      action={props.buttons ? "Save" : "Add to the fight"}
      entered={[rows.map(({ thing }) => thing), wantsOrders]}
      words={rules.name}
      make={() => draftOf(outline, fighter, rows, rules, wantsOrders)}
    >
      {(draft) => (
        <>
          {rows.map((row, index) => fieldsOf(row, index, draft?.needs?.get(row.key)))}
          <div class="fields">
            {Object.keys(GEAR).map((kind) => (
              <button
                type="button"
                onClick={() => setRows([...rows, newRow(kind as Thing["kind"])])}
              >
                Add a {kind}
              </button>
            ))}
          </div>
          {fighter?.orders.map(({ line }) => (
            <code>{textAt(outline, line)}</code>
          ))}
          <FlagField
            label={`${fighter?.orders[0] ? "Replace these" : "Give"} standing orders: best weapon, best defence`}
            value={wantsOrders}
            onChange={setWantsOrders}
          />
          {rulesChoice}
        </>
      )}
    </Form>
  );
}
