import { useMemo, useState } from "preact/hooks";
import { FighterForm } from "../dialogs/fighter-form";
import { FormDialog } from "../dialogs/form";
import { StatementForm } from "../dialogs/statement-form";
import { Editor } from "../editor/editor";
import { fightLanguage, vocabularyOf } from "../editor/fight-language";
import { placeOf } from "../engine/place";
import { download } from "../work/files";
import { FaultNote } from "./fault";
import type { PanelProps } from "./props";

export function FightPanel({ work, preview, edit, scripts: { cursorTarget } }: PanelProps) {
  const [form, showForm] = useState<"fighter" | "statement">();
  const addLines = (fight: string) => {
    edit((it) => ({ ...it, fight }));
    showForm(undefined);
  };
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
      {form && (
        <FormDialog
          title={`Add a ${form}`}
          form={form === "fighter" ? FighterForm : StatementForm}
          work={work}
          preview={preview}
          onAdd={addLines}
          onClose={() => showForm(undefined)}
        />
      )}
    </section>
  );
}
