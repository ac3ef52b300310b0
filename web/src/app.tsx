/** The page: it holds the work, and hands each panel and dialog its part. */
import { useState } from "preact/hooks";
import { ExamplesDialog } from "./dialogs/examples";
import { LicencesDialog } from "./dialogs/licences";
import { ShareDialog } from "./dialogs/share";
import { YourWorkDialog } from "./dialogs/your-work";
import { usePreview } from "./engine/use-preview";
import { FightPanel } from "./panels/fight";
import { Outcomes } from "./panels/outcomes";
import { PageHeader, SectionLinks } from "./panels/page-header";
import type { PanelProps } from "./panels/props";
import { RulePanel } from "./panels/rule";
import { RulesetPicker } from "./panels/ruleset-picker";
import { NoticeBar } from "./parts/notice";
import type { Notice } from "./parts/notice";
import { NewFightDialog } from "./prepare/new-fight";
import { useOpener } from "./work/use-opener";
import { useScripts } from "./work/use-scripts";
import { useWorkspace } from "./work/use-workspace";

/** All that is about one piece of work, and starts afresh with the next. */
function WorkView(given: Pick<PanelProps, "workspace" | "opener" | "notify">) {
  const { edit, entry } = given.workspace;
  const { work } = entry;
  const props: PanelProps = {
    ...given,
    work,
    edit,
    preview: usePreview(work),
    scripts: useScripts(given.workspace),
  };
  return (
    <main>
      <div class="inputs">
        <FightPanel {...props} />
        <RulePanel {...props} />
      </div>
      <div class="outputs">
        <RulesetPicker {...props} />
        <Outcomes {...props} />
      </div>
    </main>
  );
}

export function App() {
  const workspace = useWorkspace();
  const [notice, notify] = useState<Notice>();
  const [dialog, show] = useState<"new" | "examples" | "work" | "share" | "licences">();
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
      {dialog === "new" && <NewFightDialog workspace={workspace} opener={opener} onClose={close} />}
      {dialog === "examples" && <ExamplesDialog open={openExample} onClose={close} />}
      {dialog === "work" && <YourWorkDialog workspace={workspace} onClose={close} />}
      {dialog === "share" && <ShareDialog work={workspace.entry.work} onClose={close} />}
      {dialog === "licences" && <LicencesDialog onClose={close} />}
    </>
  );
}
