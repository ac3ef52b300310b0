import type { Preview } from "../engine/use-preview";
import type { Notice } from "../parts/notice";
import type { Opener } from "../work/use-opener";
import type { useScripts } from "../work/use-scripts";
import type { Edit, Workspace } from "../work/use-workspace";
import type { Work } from "../work/work";

/** What the page gives each of its panels. */
export interface PanelProps {
  workspace: Workspace;
  /** The workspace's own, like `edit`. */
  work: Work;
  edit: Edit;
  preview: Preview;
  scripts: ReturnType<typeof useScripts>;
  opener: Opener;
  notify: (notice: Notice) => void;
}
