/** One lot of fighters on their way in: where they come from, and who was found there. */
import { useState } from "preact/hooks";
import { CountField, Field, TextField } from "../parts/field";
import { FileButton } from "../parts/file-button";
import { counted } from "../parts/format";
import { readFile } from "../work/files";
import type { StoredWork } from "../work/storage";
import { titleOf } from "../work/work";
import { sidesOf } from "./outline";
import type { Fighter } from "./outline";
import type { Reading, Source } from "./sources";

export interface Lot {
  side?: string;
  pasted: string;
  sources: Source[];
  /** What was changed for one fighter, by the `key` under which he was found. */
  picks: Record<string, Pick>;
  /** The side to take from a fight that has several. */
  taken?: string;
}

export interface Pick {
  isWanted?: boolean;
  side?: string;
  number?: number;
}

export interface Found {
  source: Source;
  reading: Reading;
  /** What it took to bring each, by his name there. */
  changes: Map<string, string[]>;
}

function takenSide({ taken }: Lot, { reading: { outline } }: Found): string | undefined {
  const sides = outline ? sidesOf(outline) : [];
  return sides.find((side) => side === taken) ?? sides[0];
}

/** How a fighter is to come in, if nothing more is said. */
export function pickOf(lot: Lot, found: Found, fighter: Fighter, usualSide: string) {
  const key = `${found.source.name}/${fighter.name}`;
  const pick = lot.picks[key];
  return {
    key,
    isWanted: pick?.isWanted ?? fighter.side === takenSide(lot, found),
    side: pick?.side ?? lot.side ?? fighter.side ?? usualSide,
    number: pick?.number ?? fighter.thing.number,
  };
}

interface Props {
  lot: Lot;
  title: string;
  found: Found[];
  stored: StoredWork[];
  sides: string[];
  /** For those who are given none and have none. */
  usualSide: string;
  change: (change: (lot: Lot) => Partial<Lot>) => void;
}

function FoundFields({
  lot,
  found,
  sides,
  usualSide,
  change,
}: Omit<Props, "found"> & { found: Found }) {
  const { source, reading, changes } = found;
  const { outline, fault, notes } = reading;
  const fighters = outline?.fighters ?? [];
  const itsSides = outline ? sidesOf(outline) : [];
  const fieldsOf = (fighter: Fighter) => {
    const { name, gear } = fighter;
    const { key, isWanted, side, number } = pickOf(lot, found, fighter, usualSide);
    const set = (pick: Pick) =>
      change(({ picks }) => ({ picks: { ...picks, [key]: { ...picks[key], ...pick } } }));
    const own = [
      ...(changes.get(name) ?? []),
      ...notes.flatMap((it) => (it.fighter === name ? it.text : [])),
    ];
    const kinds = new Set(own.map((note) => note.replace(/:.*/, "")));
    return (
      <div class="fields found" role="group" aria-label={name} key={key}>
        <label>
          <input type="checkbox" checked={isWanted} onChange={() => set({ isWanted: !isWanted })} />
          <span>
            <b>{name}</b>{" "}
            <small>
              {gear
                .flatMap(({ thing }) => (thing.kind === "location" ? [] : thing.name))
                .join(", ") || "no weapon or spell"}
            </small>
          </span>
        </label>
        {isWanted && (
          <CountField label="How many" value={number ?? 1} onChange={(it) => set({ number: it })} />
        )}
        {isWanted && (
          <TextField label="Side" names={sides} value={side} onChange={(it) => set({ side: it })} />
        )}
        {isWanted && own.length > 0 && (
          <details>
            <summary>
              {counted(own.length, "note")}: {[...kinds].join(", ")}
            </summary>
            {own.map((note) => (
              <p>{note}</p>
            ))}
          </details>
        )}
      </div>
    );
  };
  return (
    <>
      {lot.sources.includes(source) && (
        <div class="fields source">
          <b>From {source.name}</b>
          {itsSides.length > 1 && (
            <Field
              label="Take the side"
              domain={{ type: "fighter" }}
              required
              names={itsSides}
              value={takenSide(lot, found)}
              onChange={(side) => change(() => ({ taken: String(side) }))}
            />
          )}
          <button
            type="button"
            class="quiet"
            aria-label={`Take away ${source.name}`}
            onClick={() =>
              change(({ sources }) => ({ sources: sources.filter((it) => it !== source) }))
            }
          >
            ✕
          </button>
        </div>
      )}
      {fault && <p class="fault">{fault}</p>}
      {notes.map(
        (it) => fighters.every(({ name }) => name !== it.fighter) && <p class="hint">{it.text}</p>,
      )}
      {fighters.map(fieldsOf)}
    </>
  );
}

export function LotFields(props: Props) {
  const { lot, title, found, stored, sides, change } = props;
  const [fault, setFault] = useState<string>();
  const add = (source: Source) => change(({ sources }) => ({ sources: [...sources, source] }));
  const addFiles = async (files: File[]) => {
    const faults: string[] = [];
    for (const file of files) {
      try {
        add(await readFile(file));
      } catch (error) {
        faults.push((error as Error).message);
      }
    }
    setFault(faults.join(" "));
  };
  const catchFiles = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") void addFiles([...event.dataTransfer.files]);
  };
  return (
    <div
      class="lot"
      role="group"
      aria-label={title}
      data-takes-files
      onDragOver={catchFiles}
      onDrop={catchFiles}
    >
      <label>
        <b>{title}</b>
        <textarea
          rows={3}
          spellcheck={false}
          placeholder="Paste stat blocks here, or drop files: text, Foundry’s JSON or a .fight"
          value={lot.pasted}
          onInput={({ currentTarget: { value } }) => change(() => ({ pasted: value }))}
        />
      </label>
      <div class="fields">
        <FileButton label="Pick files" multiple onPick={(files) => void addFiles(files)} />
        {stored.length > 0 && (
          <select
            aria-label="From your work"
            onChange={({ currentTarget }) => {
              const work = stored[currentTarget.selectedIndex - 1]?.work;
              currentTarget.selectedIndex = 0;
              if (work) add({ name: titleOf(work), text: work.fight, isFight: true, work });
            }}
          >
            <option>From your work…</option>
            {stored.map(({ work, time }) => (
              <option>
                {titleOf(work)}
                {time > 0 && `, ${new Date(time).toLocaleDateString([], { dateStyle: "medium" })}`}
              </option>
            ))}
          </select>
        )}
        <TextField
          label="Side for them all"
          names={sides}
          value={lot.side}
          onChange={(side) => change(() => ({ side }))}
        />
      </div>
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      {found.map((it) => (
        <FoundFields {...props} found={it} />
      ))}
    </div>
  );
}
