import { useMemo } from "preact/hooks";
import { Editor } from "../editor/editor";
import { fightLanguage, vocabularyOf } from "../editor/fight-language";
import { placeOf } from "../engine/place";
import type { Place } from "../engine/place";
import type { Preview } from "../engine/use-preview";
import { download } from "../work/files";
import type { Edit } from "../work/use-workspace";
import type { Work } from "../work/work";
import { FaultNote } from "./fault";

interface Props {
  work: Work;
  preview: Preview;
  edit: Edit;
  cursorTarget?: Place;
  showForm: (form: "fighter" | "statement") => void;
}

export function FightPanel({ work, preview, edit, cursorTarget, showForm }: Props) {
  const { failure } = preview;
  const rulesets = work.columns.flatMap((column) => preview.rulesOf(column) ?? []);
  const vocabulary = vocabularyOf(rulesets);
  const language = useMemo(() => fightLanguage(vocabulary), [vocabulary.join()]);
  const place = useMemo(() => placeOf(failure, work), [failure]);
  const fault = place?.script ? undefined : place;
  return (
    <section class="card text fight" id="fight" aria-labelledby="fight-title">
      <header>
        <h2 id="fight-title">The fight</h2>
        <button aria-label="Add a fighter" onClick={() => showForm("fighter")}>
          + Fighter
        </button>
        <button aria-label="Add a statement" onClick={() => showForm("statement")}>
          + Statement
        </button>
        <button
          aria-label="Download the fight"
          onClick={() => download(`${work.title || "untitled"}.fight`, work.fight)}
        >
          Download
        </button>
      </header>
      <Editor
        label="Text of the fight"
        text={work.fight}
        language={language}
        onChange={(fight) => edit((it) => ({ ...it, fight }))}
        fault={fault}
        cursorTarget={cursorTarget?.script ? undefined : cursorTarget}
      />
      {failure && fault && <FaultNote failure={failure} place={fault} />}
    </section>
  );
}
