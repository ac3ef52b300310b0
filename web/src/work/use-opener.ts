/** Opening examples, files and links, and telling the visitor what became of his own work. */
import { useEffect } from "preact/hooks";
import type { Notice } from "../parts/notice";
import { holdsStatBlocks } from "../prepare/sources";
import { isBackup, restore } from "./backup";
import { exampleWork } from "./examples";
import { readFile } from "./files";
import type { TextFile } from "./files";
import { isLink, readLink } from "./link";
import type { Workspace } from "./use-workspace";
import { withFiles } from "./with-files";
import type { Work } from "./work";

export interface Opener {
  /** `what` begins a sentence, such as "Deleted my-rule.lua". */
  replace: (work: Work, what: string) => void;
  example: (name: string) => void;
  files: (files: File[]) => Promise<void>;
}

export function useOpener(
  workspace: Workspace,
  notify: (notice: Notice | undefined) => void,
  importFrom: (statBlocks: TextFile[]) => void,
): Opener {
  const open = (work: Work, precious: boolean, what: string) => {
    const previous = workspace.open(work, precious);
    if (!previous) return notify(precious ? { text: `${what}.` } : undefined);
    const goBack = () => {
      workspace.resume(previous);
      notify(undefined);
    };
    notify({
      text: `${what}. What you had before is kept under “Your work”.`,
      action: { label: "Go back to it", run: goBack },
    });
  };
  const notifyError = (error: unknown) => notify({ text: (error as Error).message, isFault: true });

  const files = async (given: File[]) => {
    try {
      const backups = await Promise.all(given.map(isBackup));
      const [first] = given;
      if (first && backups.includes(true)) {
        if (given.length > 1) throw new Error("Open a file of all your work by itself.");
        return notify({ text: await restore(workspace, first) });
      }
      const read = await Promise.all(given.map(readFile));
      if ((await Promise.all(read.map(holdsStatBlocks))).includes(true)) return importFrom(read);
      const warning = read.some((file) => file.guessed)
        ? " as Windows-1252; check any accents"
        : "";
      const names = given.map((file) => file.name).join(", ");
      const { work, notes } = await withFiles(workspace.entry.work, read);
      open(work, true, [`Opened ${names}${warning}`, ...notes].join(". "));
    } catch (error) {
      notifyError(error);
    }
  };

  useEffect(() => {
    const follow = () => {
      const { hash, href } = location;
      if (!isLink(hash)) return workspace.storage.markTab();
      // Left in the address, the link would be opened again over every later edit.
      workspace.storage.markTab(href.slice(0, -hash.length));
      readLink(hash).then((work) => open(work, true, "Opened a shared link"), notifyError);
    };
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [workspace]);

  useEffect(() => {
    // Ahead of the editors, which would paste a dropped file into their text.
    const catchFiles = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      if (event.target instanceof Element && event.target.closest("[data-takes-files]")) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "drop") void files([...event.dataTransfer.files]);
    };
    const kinds = ["dragover", "drop"] as const;
    for (const kind of kinds) addEventListener(kind, catchFiles, true);
    return () => kinds.forEach((kind) => removeEventListener(kind, catchFiles, true));
  }, [workspace]);

  return {
    replace: (work, what) => open(work, true, what),
    example: (name) => open(exampleWork(name, workspace.entry.work), false, `Opened “${name}”`),
    files,
  };
}
