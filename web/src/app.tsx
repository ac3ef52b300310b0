/** The page: it holds the work, and hands each panel and dialog its part. */
import { useLayoutEffect, useState } from "preact/hooks";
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
import { BringDialog } from "./prepare/bring-form";
import { NewFightDialog } from "./prepare/new-fight";
import { Table } from "./table/table";
import type { TextFile } from "./work/files";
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
  const [dialog, show] = useState<"new" | "bring" | "examples" | "work" | "share" | "licences">();
  const [statBlocks, setStatBlocks] = useState<TextFile[]>();
  const opener = useOpener(workspace, notify, (files) => {
    // They are not for an untouched example, nor for a fight that has gone to the table.
    const { precious, work } = workspace.entry;
    show(precious && work.table === undefined ? "bring" : "new");
    setStatBlocks(files);
  });
  const close = () => {
    show(undefined);
    setStatBlocks(undefined);
  };
  const isRunning = workspace.entry.work.table !== undefined;
  const [atTable, goToTable] = useState(isRunning);
  useLayoutEffect(() => goToTable(atTable || isRunning), [workspace.opened]);
  const given = { workspace, opener, notify };
  const bringing = { workspace, files: statBlocks, onClose: close };
  const openExample = (name: string) => {
    opener.example(name);
    close();
  };
  return (
    <>
      <PageHeader
        {...{ show, atTable, goToTable }}
        openFiles={(files) => void opener.files(files)}
      />
      {!atTable && <SectionLinks />}
      <aside aria-label="Messages">
        <NoticeBar notice={notice} dismiss={() => notify(undefined)} />
        {workspace.storage.atRisk && (
          <p class="warning" role="alert">
            This browser is not storing your work. It will outlast a reload but not this tab, so
            download or share it before you leave.
          </p>
        )}
      </aside>
      {atTable ? (
        <Table key={workspace.opened} {...given} prepare={() => goToTable(false)} />
      ) : (
        <WorkView key={workspace.opened} {...given} />
      )}
      <footer class="page-footer">
        strikerank is unofficial, and is not endorsed by Chaosium or Moon Design Publications.
        RuneQuest is a trademark of Moon Design Publications. Nothing on this page leaves your
        browser.{" "}
        <button class="link" onClick={() => show("licences")}>
          Licences
        </button>
      </footer>
      {dialog === "new" && <NewFightDialog {...bringing} opener={opener} />}
      {dialog === "bring" && <BringDialog {...bringing} />}
      {dialog === "examples" && <ExamplesDialog open={openExample} onClose={close} />}
      {dialog === "work" && <YourWorkDialog workspace={workspace} onClose={close} />}
      {dialog === "share" && <ShareDialog work={workspace.entry.work} onClose={close} />}
      {dialog === "licences" && <LicencesDialog onClose={close} />}
    </>
  );
}
