import { useState } from "preact/hooks";
import { Dialog } from "../parts/dialog";
import { counted } from "../parts/format";
import type { StoredWork } from "../work/storage";
import type { Workspace } from "../work/use-workspace";

function describe({ work, time }: StoredWork): string {
  const date = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const scripts = work.scripts.map(({ name }) => `${name}.lua`);
  return [date, counted(work.fight.trimEnd().split("\n").length, "line"), ...scripts].join(" · ");
}

export function YourWorkDialog({
  workspace,
  onClose,
}: {
  workspace: Workspace;
  onClose: () => void;
}) {
  const [deleting, setDeleting] = useState<string>();
  const earlier = workspace.storage
    .all()
    .filter(({ id, precious }) => precious && id !== workspace.entry.id);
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
      <ul class="menu stored-work">
        {earlier.map((entry) => (
          <li key={entry.id}>
            <button onClick={() => resume(entry)}>
              <b>{entry.work.title || "untitled"}</b> <small>{describe(entry)}</small>
            </button>
            <button
              onClick={() =>
                deleting === entry.id ? workspace.forget(entry) : setDeleting(entry.id)
              }
            >
              {deleting === entry.id ? "Delete for good?" : "Delete"}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
