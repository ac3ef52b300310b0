import { Dialog } from "../parts/dialog";
import type { Opener } from "../work/use-opener";
import type { Workspace } from "../work/use-workspace";

interface Props {
  workspace: Workspace;
  opener: Opener;
  onClose: () => void;
}

export function NewFightDialog({ workspace, opener, onClose }: Props) {
  const begin = () => {
    const { scripts, columns } = workspace.entry.work;
    opener.replace({ title: "untitled", fight: "", scripts, columns }, "Began a new fight");
    onClose();
  };
  return (
    <Dialog title="New fight" onClose={onClose}>
      <button onClick={begin}>Begin with nobody</button>
    </Dialog>
  );
}
