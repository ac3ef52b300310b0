/** The page: it holds the work, and hands each panel and dialog its part. */
import { useState } from "preact/hooks";
import { ExamplesDialog } from "./dialogs/examples";
import { FighterForm } from "./dialogs/fighter-form";
import { FormDialog } from "./dialogs/form";
import { LicencesDialog } from "./dialogs/licences";
import { ShareDialog } from "./dialogs/share";
import { SourceDialog } from "./dialogs/source";
import { StatementForm } from "./dialogs/statement-form";
import { YourWorkDialog } from "./dialogs/your-work";
import { describe } from "./engine/place";
import { clerk, failureOf } from "./engine/remote";
import { usePreview } from "./engine/use-preview";
import { FightPanel } from "./panels/fight";
import { Lineup } from "./panels/lineup";
import { Jumps, Masthead } from "./panels/masthead";
import { OddsPanel } from "./panels/odds";
import { Results } from "./panels/results";
import { RulePanel } from "./panels/rule";
import { NoticeBar } from "./parts/notice";
import type { Notice } from "./parts/notice";
import { EXAMPLE_WITH_ODDS, starterScript } from "./work/examples";
import { download } from "./work/files";
import { useDesk } from "./work/use-desk";
import type { Desk } from "./work/use-desk";
import { useOpening } from "./work/use-opening";
import type { Opening } from "./work/use-opening";
import { useScripts } from "./work/use-scripts";
import { MOST_SCRIPTS, lineupOf, withoutScript } from "./work/work";
import type { Script, Work } from "./work/work";

type Tell = (notice: Notice) => void;

async function saveReport(work: Work, tell: Tell): Promise<void> {
  try {
    const params = { ...lineupOf(work), html: true, title: work.title };
    download(`${work.title || "untitled"}.html`, (await clerk.ask("compare", params)).html ?? "");
  } catch (error) {
    tell({ text: `There is no report. ${describe(failureOf(error))}`, isFault: true });
  }
}

interface BenchProps {
  desk: Desk;
  opening: Opening;
  tell: Tell;
}

/** All that is about one piece of work, and starts afresh with the next. */
function Bench({ desk, opening, tell }: BenchProps) {
  const { edit, piece } = desk;
  const { work } = piece;
  const preview = usePreview(work);
  const { script, choose, add, visit, goTo } = useScripts(desk);
  const [form, setForm] = useState<"fighter" | "statement">();
  const [source, setSource] = useState<string>();

  const shared = { work, preview, edit };
  const fighters = preview.played?.events[0]?.filter(({ event }) => event === "fighter") ?? [];
  const addLines = (fight: string) => {
    edit((it) => ({ ...it, fight }));
    setForm(undefined);
  };
  const copy = (copied: Script) => {
    setSource(undefined);
    add(copied);
  };
  return (
    <main>
      <div class="inputs">
        <FightPanel {...shared} visit={visit} showForm={setForm} />
        <RulePanel
          {...shared}
          script={script}
          visit={visit}
          choose={choose}
          create={() => add(starterScript)}
          remove={(name) => opening.replace(withoutScript(work, name), `Deleted ${name}.lua`)}
        />
      </div>
      <div class="outputs">
        <Lineup {...shared} showSource={setSource} />
        <Results {...shared} visit={goTo} saveReport={() => void saveReport(work, tell)} />
        <OddsPanel
          work={work}
          fighters={fighters.length}
          visit={goTo}
          openDuel={() => opening.example(EXAMPLE_WITH_ODDS)}
        />
      </div>
      {form && (
        <FormDialog
          title={`Add a ${form}`}
          form={form === "fighter" ? FighterForm : StatementForm}
          work={work}
          preview={preview}
          onAdd={addLines}
          onClose={() => setForm(undefined)}
        />
      )}
      {source !== undefined && (
        <SourceDialog
          stack={source}

          onCopy={work.scripts.length < MOST_SCRIPTS ? copy : undefined}
          onClose={() => setSource(undefined)}
        />
      )}
    </main>
  );
}

export function App() {
  const desk = useDesk();
  const [notice, tell] = useState<Notice>();
  const [dialog, show] = useState<"examples" | "work" | "share" | "licences">();
  const opening = useOpening(desk, tell);
  const close = () => show(undefined);
  const openExample = (name: string) => {
    opening.example(name);
    close();
  };
  return (
    <>
      <Masthead show={show} openFiles={(files) => void opening.files(files)} />
      <Jumps />
      <aside aria-label="Messages">
        <NoticeBar notice={notice} dismiss={() => tell(undefined)} />
        {desk.shelf.atRisk && (
          <p class="warning" role="alert">
            This browser is not storing your work. It will outlast a reload but not this tab, so
            download or share it before you leave.
          </p>
        )}
      </aside>
      <Bench key={desk.opened} desk={desk} opening={opening} tell={tell} />
      <footer class="colophon">
        strikerank is unofficial, and is not endorsed by Chaosium or Moon Design Publications.
        RuneQuest is a trademark of Moon Design Publications. Nothing on this page leaves your
        browser.{" "}
        <button class="link" onClick={() => show("licences")}>
          Licences
        </button>
      </footer>
      {dialog === "examples" && <ExamplesDialog open={openExample} onClose={close} />}
      {dialog === "work" && <YourWorkDialog desk={desk} onClose={close} />}
      {dialog === "share" && <ShareDialog work={desk.piece.work} onClose={close} />}
      {dialog === "licences" && <LicencesDialog onClose={close} />}
    </>
  );
}
