/** Opening examples, files and links, and telling the visitor what became of his own work. */
import { useEffect } from "preact/hooks";
import { shipped } from "../engine/shipped";
import type { Notice } from "../parts/notice";
import { exampleWork } from "./examples";
import { readFile } from "./files";
import type { TextFile } from "./files";
import { isLink, readLink } from "./link";
import type { Workspace } from "./use-workspace";
import { MOST_SCRIPTS, OWN_RULES, compareScript, plainColumn } from "./work";
import { scriptName, stackOf, withScript } from "./work";
import type { Work } from "./work";

export interface Opener {
  /** `what` begins a sentence, such as "Deleted my-rule.lua". */
  replace: (work: Work, what: string) => void;
  example: (name: string) => void;
  files: (files: File[]) => Promise<void>;
}

function withFiles(before: Work, files: TextFile[]): Work {
  const [fight, another] = files.filter((file) => !file.isScript);
  if (another) throw new Error("Open one fight at a time, with any scripts that it needs.");
  let work = before;
  if (fight) {
    const others = work.columns.slice(1).filter((column) => stackOf(column) !== null);
    const columns = [plainColumn(OWN_RULES), ...others];
    work = { ...work, title: fight.stem, fight: fight.text, columns };
  }
  for (const { stem, text } of files.filter((file) => file.isScript)) {
    // Under a shipped ruleset's name, it would hide the one that it is to be compared with.
    const name = scriptName(shipped.some((it) => it.name === stem) ? `my-${stem}` : stem);
    work = withScript(work, { name, text });
    if (!work.fight.includes(`${name}.lua`)) work = compareScript(work, name);
  }
  if (work.scripts.length > MOST_SCRIPTS) {
    throw new Error(`There is room for ${MOST_SCRIPTS} scripts, so nothing was opened.`);
  }
  return work;
}

export function useOpener(
  workspace: Workspace,
  notify: (notice: Notice | undefined) => void,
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
      const read = await Promise.all(given.map(readFile));
      const warning = read.some((file) => file.guessed)
        ? " as Windows-1252; check any accents"
        : "";
      const names = given.map((file) => file.name).join(", ");
      open(withFiles(workspace.entry.work, read), true, `Opened ${names}${warning}`);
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
