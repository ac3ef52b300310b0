/** Brings fighters into a fight, from whatever is pasted, dropped or picked. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { FlagField } from "../parts/field";
import type { TextFile } from "../work/files";
import type { Workspace } from "../work/use-workspace";
import type { Work } from "../work/work";
import { bring, withOrders } from "./changes";
import { Form, tried } from "./form";
import type { Draft, FormProps } from "./form";
import { LotFields, pickOf } from "./lot-fields";
import type { Found, Lot } from "./lot-fields";
import { lackedByDice } from "./orders";
import { outlineOf, sidesOf } from "./outline";
import { readSource } from "./sources";
import type { Reading } from "./sources";

export interface BringProps {
  workspace: Workspace;
  /** Those that it begins with. */
  files?: TextFile[];
  onClose: () => void;
}

interface Props extends BringProps, FormProps {
  title: string;
  /** It begins a fight, so it asks for two sides, and will do with nobody. */
  isNew?: boolean;
  children?: ComponentChildren;
}

interface BringDraft extends Draft {
  /** For each lot. */
  found: Found[][];
  sides: string[];
  usualSide: string;
}

const SIDES = ["party", "foes"];
const TITLES = ["The party", "Their foes"];

type Readings = Map<string, Promise<Reading>>;

async function draftOf(work: Work, lots: Lot[], wantsOrders: boolean, readings: Readings) {
  const outlineWith = (fight: string) => tried({ ...work, fight }, outlineOf({ ...work, fight }));
  let outline = await outlineWith(work.fight);
  const usualSide = (outline.fighters[0] ? SIDES[1] : SIDES[0]) ?? "";
  const draft: BringDraft = {
    found: [],
    sides: [...new Set([...sidesOf(outline), ...SIDES])],
    usualSide,
  };
  const idle: string[] = [];
  let refusal: string | undefined;
  for (const lot of lots) {
    const pasted = lot.pasted.trim() ? [{ name: "What was pasted", text: lot.pasted }] : [];
    const all: Found[] = [];
    draft.found.push(all);
    for (const source of [...pasted, ...lot.sources]) {
      const key = JSON.stringify([outline.rules.name, source]);
      const asked = readings.get(key) ?? readSource(source, work, outline.rules);
      readings.set(key, asked);
      const found: Found = { source, reading: await asked, changes: new Map() };
      all.push(found);
      const { outline: from, fault } = found.reading;
      draft.doubt ??= fault;
      if (!from) continue;
      const choices = from.fighters
        .map((fighter, index) => ({
          ...pickOf(lot, found, fighter, usualSide),
          index,
          name: fighter.name,
        }))
        .filter(({ isWanted }) => isWanted);
      // Those who were found must stay in view, since leaving one out may be the cure.
      try {
        const { fight, arrived } = await bring(outline, from, choices);
        arrived.forEach(({ name, notes, hasOrders }, index) => {
          found.changes.set(choices[index]?.name ?? name, notes);
          if (!hasOrders) idle.push(name);
        });
        outline = await outlineWith(fight);
      } catch (error) {
        refusal ??= (error as Error).message;
      }
    }
  }
  if (refusal) return { ...draft, doubt: refusal, advice: refusal };
  const isEmpty = outline.fighters.length === 0;
  const fight = await tried(outline.work, withOrders(outline, wantsOrders ? idle : []));
  const lacked = fight !== work.fight && (await lackedByDice({ ...work, fight }, outline.rules));
  const advice = lacked
    ? `For the odds: ${lacked}. Choose a fighter in the list afterwards to fill that in.`
    : undefined;
  return { ...draft, fight, isEmpty, advice };
}

export function BringForm({ workspace, files = [], isNew, children, ...props }: Props) {
  const { work } = props;
  const [lots, setLots] = useState(() =>
    (isNew ? SIDES : [undefined]).map<Lot>((side, index) => ({
      side,
      pasted: "",
      sources: index === 0 ? files : [],
      picks: {},
    })),
  );
  const [wantsOrders, setWantsOrders] = useState(true);
  const [readings] = useState<Readings>(() => new Map());
  const [stored] = useState(() => {
    const { entry, storage } = workspace;
    const earlier = storage.all().filter(({ id, precious }) => precious && id !== entry.id);
    return isNew ? [entry, ...earlier] : earlier;
  });
  const make = async (): Promise<BringDraft> => {
    const draft = await draftOf(work, lots, wantsOrders, readings);
    return !isNew && draft.fight === work.fight ? { ...draft, fight: undefined } : draft;
  };
  return (
    <Form
      {...props}
      action={isNew ? "Begin" : "Add to the fight"}
      entered={[lots, wantsOrders]}
      make={make}
    >
      {(draft) => (
        <>
          {lots.map((lot, index) => (
            <LotFields
              lot={lot}
              title={(isNew ? TITLES[index] : undefined) ?? "Stat blocks"}
              found={draft?.found[index] ?? []}
              stored={stored}
              sides={draft?.sides ?? []}
              usualSide={draft?.usualSide ?? ""}
              change={(change) =>
                setLots((all) =>
                  all.map((it, at) => (at === index ? { ...it, ...change(it) } : it)),
                )
              }
            />
          ))}
          <FlagField
            label="Give standing orders to the armed who have none: best weapon, best defence"
            value={wantsOrders}
            onChange={setWantsOrders}
          />
          {children}
        </>
      )}
    </Form>
  );
}

/** Adds to the fight in hand. */
export function BringDialog(props: BringProps) {
  const { workspace, onClose } = props;
  const add = (fight: string) => {
    workspace.edit((it) => ({ ...it, fight }));
    onClose();
  };
  return (
    <BringForm {...props} title="Bring in fighters" work={workspace.entry.work} onDone={add} />
  );
}
