import { useState } from "preact/hooks";
import { Dialog } from "../parts/dialog";
import { FileButton } from "../parts/file-button";
import { counted } from "../parts/format";
import type { Notice } from "../parts/notice";
import { ignoreRepeats } from "../parts/repeats";
import { backUp, restore } from "../work/backup";
import type { StoredWork } from "../work/storage";
import type { Workspace } from "../work/use-workspace";
import { titleOf } from "../work/work";

function describe({ work, time }: StoredWork): string {
  const date = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const scripts = work.scripts.map(({ name }) => `${name}.lua`);
  const includes = Object.keys(work.includes ?? {});
  return [
    date,
    counted(work.fight.trimEnd().split("\n").length, "line"),
    ...includes,
    ...scripts,
  ].join(" · ");
}

function Backup({ workspace }: { workspace: Workspace }) {
  const [outcome, setOutcome] = useState<Notice>();
  const restoreFrom = (file: File) =>
    restore(workspace, file).then(
      (text) => setOutcome({ text }),
      (error: unknown) => setOutcome({ text: (error as Error).message, isFault: true }),
    );
  return (
    <>
      <h3>All of it, as one file</h3>
      <p class="hint">
        {location.protocol === "file:" &&
          "Is work missing? Firefox keeps it by this page’s folder and file name, so a moved, renamed or newly downloaded page starts empty. Put a copy of the page where it was, and download your work there. "}
        Restoring adds to what is here, and replaces nothing.
      </p>
      <div class="fields">
        <button onClick={() => backUp(workspace)}>Download all your work</button>
        <FileButton label="Restore from a file" onPick={([file]) => void restoreFrom(file)} />
      </div>
      <p role="status" class={outcome?.isFault ? "fault" : undefined}>
        {outcome?.text}
      </p>
    </>
  );
}

export function YourWorkDialog({
  workspace,
  onClose,
}: {
  workspace: Workspace;
  onClose: () => void;
}) {
  const [deleting, setDeleting] = useState<string>();
  const earlier = workspace.kept().filter(({ id }) => id !== workspace.entry.id);
  const resume = (entry: StoredWork) => {
    workspace.resume(entry);
    onClose();
  };
  const { work } = workspace.entry;
  return (
    <Dialog title="Your work" onClose={onClose}>
      <label class="field text">
        Name of the work in hand
        <input
          value={work.title}
          maxLength={200}
          onInput={({ currentTarget: { value } }) =>
            workspace.edit((it) => ({ ...it, title: value }))
          }
        />
      </label>
      <h3>Put aside</h3>
      <p class="hint">
        When you open an example, a file or a link, whatever you had changed is kept here, in this
        browser. {earlier.length === 0 && "There is nothing yet."}
      </p>
      <ul class="menu stored-work" onClickCapture={ignoreRepeats}>
        {earlier.map((entry) => (
          <li key={entry.id}>
            <button onClick={() => resume(entry)}>
              <b>{titleOf(entry.work)}</b> <small>{describe(entry)}</small>
            </button>
            <button onClick={() => setDeleting(deleting === entry.id ? undefined : entry.id)}>
              {deleting === entry.id ? "Keep" : "Delete"}
            </button>
            {deleting === entry.id && (
              <button class="for-good" onClick={() => workspace.forget(entry)}>
                Delete for good
              </button>
            )}
          </li>
        ))}
      </ul>
      <Backup workspace={workspace} />
    </Dialog>
  );
}
