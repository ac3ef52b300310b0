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
import { sharedEngine, failureOf } from "./engine/remote";
import { usePreview } from "./engine/use-preview";
import { FightPanel } from "./panels/fight";
import { RulesetPicker } from "./panels/ruleset-picker";
import { SectionLinks, PageHeader } from "./panels/page-header";
import { OddsPanel } from "./panels/odds";
import { Results } from "./panels/results";
import { RulePanel } from "./panels/rule";
import { NoticeBar } from "./parts/notice";
import type { Notice } from "./parts/notice";
import { EXAMPLE_WITH_ODDS, starterScript } from "./work/examples";
import { download } from "./work/files";
import { useWorkspace } from "./work/use-workspace";
import type { Workspace } from "./work/use-workspace";
import { useOpener } from "./work/use-opener";
import type { Opener } from "./work/use-opener";
import { useScripts } from "./work/use-scripts";
import { MOST_SCRIPTS, compareParamsOf, withoutScript } from "./work/work";
import type { Script, Work } from "./work/work";

type Notify = (notice: Notice) => void;

async function saveReport(work: Work, notify: Notify): Promise<void> {
  try {
    const params = { ...compareParamsOf(work), html: true, title: work.title };
    download(
      `${work.title || "untitled"}.html`,
      (await sharedEngine.ask("compare", params)).html ?? "",
    );
  } catch (error) {
    notify({ text: `There is no report. ${describe(failureOf(error))}`, isFault: true });
  }
}

interface WorkViewProps {
  workspace: Workspace;
  opener: Opener;
  notify: Notify;
}

/** All that is about one piece of work, and starts afresh with the next. */
function WorkView({ workspace, opener, notify }: WorkViewProps) {
  const { edit, entry } = workspace;
  const { work } = entry;
  const preview = usePreview(work);
  const { script, choose, add, cursorTarget, goTo } = useScripts(workspace);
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
        <FightPanel {...shared} cursorTarget={cursorTarget} showForm={setForm} />
        <RulePanel
          {...shared}
          script={script}
          cursorTarget={cursorTarget}
          choose={choose}
          create={() => add(starterScript)}
          remove={(name) => opener.replace(withoutScript(work, name), `Deleted ${name}.lua`)}
        />
      </div>
      <div class="outputs">
        <RulesetPicker {...shared} showSource={setSource} />
        <Results {...shared} goTo={goTo} saveReport={() => void saveReport(work, notify)} />
        <OddsPanel
          work={work}
          fighters={fighters.length}
          goTo={goTo}
          openDuel={() => opener.example(EXAMPLE_WITH_ODDS)}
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
  const workspace = useWorkspace();
  const [notice, notify] = useState<Notice>();
  const [dialog, show] = useState<"examples" | "work" | "share" | "licences">();
  const opener = useOpener(workspace, notify);
  const close = () => show(undefined);
  const openExample = (name: string) => {
    opener.example(name);
    close();
  };
  return (
    <>
      <PageHeader show={show} openFiles={(files) => void opener.files(files)} />
      <SectionLinks />
      <aside aria-label="Messages">
        <NoticeBar notice={notice} dismiss={() => notify(undefined)} />
        {workspace.storage.atRisk && (
          <p class="warning" role="alert">
            This browser is not storing your work. It will outlast a reload but not this tab, so
            download or share it before you leave.
          </p>
        )}
      </aside>
      <WorkView key={workspace.opened} workspace={workspace} opener={opener} notify={notify} />
      <footer class="page-footer">
        strikerank is unofficial, and is not endorsed by Chaosium or Moon Design Publications.
        RuneQuest is a trademark of Moon Design Publications. Nothing on this page leaves your
        browser.{" "}
        <button class="link" onClick={() => show("licences")}>
          Licences
        </button>
      </footer>
      {dialog === "examples" && <ExamplesDialog open={openExample} onClose={close} />}
      {dialog === "work" && <YourWorkDialog workspace={workspace} onClose={close} />}
      {dialog === "share" && <ShareDialog work={workspace.entry.work} onClose={close} />}
      {dialog === "licences" && <LicencesDialog onClose={close} />}
    </>
  );
}
