import { useMemo, useState } from "preact/hooks";
import { Editor } from "../editor/editor";
import { fightLanguage, vocabularyOf } from "../editor/fight-language";
import { describe, placeOf } from "../engine/place";
import { classes } from "../parts/classes";
import { Dialog } from "../parts/dialog";
import { BringDialog } from "../prepare/bring-form";
import { FighterDialog } from "../prepare/fighter-dialog";
import { FighterForm } from "../prepare/fighter-form";
import { Roster } from "../prepare/roster";
import { StatementForm } from "../prepare/statement-form";
import { useOutline } from "../prepare/use-outline";
import { download } from "../work/files";
import { titleOf } from "../work/work";
import { FaultNote } from "./fault";
import type { PanelProps } from "./props";

type Shown = "fighter" | "statement" | "bring" | { name: string };

export function FightPanel({
  workspace,
  work,
  preview,
  edit,
  notify,
  scripts: { cursorTarget },
}: PanelProps) {
  const [shown, show] = useState<Shown>();
  const { outline, failure: unread, isCurrent } = useOutline(work, preview);
  const { failure } = preview;
  const rulesets = work.columns.flatMap((column) => preview.rulesOf(column) ?? []);
  const vocabulary = vocabularyOf(rulesets);
  const language = useMemo(() => fightLanguage(vocabulary), [vocabulary.join()]);
  const place = useMemo(() => placeOf(failure, work), [failure]);
  const isEmpty = outline?.fighters.length === 0 && !unread;
  const fault = place?.script || isEmpty ? undefined : place;

  const form = () => {
    const onClose = () => show(undefined);
    const onDone = (fight: string) => {
      edit((it) => ({ ...it, fight }));
      onClose();
    };
    // Lines are placed by the outline, which must therefore be of this very text.
    if (!isCurrent) return null;
    const obstacle = unread ?? (shown === "statement" ? failure : undefined);
    if (obstacle || !outline) {
      return (
        <Dialog title={isEmpty ? "Nobody is here yet" : "Mend this first"} onClose={onClose}>
          <p>{isEmpty ? "Add a fighter first." : obstacle && describe(obstacle)}</p>
        </Dialog>
      );
    }
    const props = { work, outline, preview, onDone, onClose };
    if (shown === "bring") return <BringDialog workspace={workspace} onClose={onClose} />;
    if (shown === "statement") return <StatementForm {...props} />;
    if (shown === "fighter") return <FighterForm {...props} title="Add a fighter" />;
    const fighter = outline.fighters.find(({ name }) => name === shown?.name);
    const onFault = (text: string) => {
      notify({ text, isFault: true });
      onClose();
    };
    return fighter && <FighterDialog {...props} fighter={fighter} onFault={onFault} />;
  };
  return (
    <section
      class={classes("card text fight", !isCurrent && "busy")}
      id="fight"
      aria-labelledby="fight-title"
    >
      <header>
        <h2 id="fight-title">The fight</h2>
        <button aria-label="Add a fighter" onClick={() => show("fighter")}>
          + Fighter
        </button>
        <button aria-label="Add a statement" onClick={() => show("statement")}>
          + Statement
        </button>
        <button
          aria-label="Download the fight"
          onClick={() => download(`${titleOf(work)}.fight`, work.fight)}
        >
          Download
        </button>
      </header>
      {outline && (
        <Roster
          outline={outline}
          stale={!!unread}
          edit={(name) => show({ name })}
          bringIn={() => show("bring")}
        />
      )}
      <Editor
        label="Text of the fight"
        text={work.fight}
        language={language}
        onChange={(fight) => edit((it) => ({ ...it, fight }))}
        fault={fault}
        cursorTarget={cursorTarget?.script ? undefined : cursorTarget}
      />
      {failure && fault && <FaultNote failure={failure} place={fault} />}
      {shown && form()}
    </section>
  );
}
