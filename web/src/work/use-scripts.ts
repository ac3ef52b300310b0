/** Which of the visitor's scripts is in the editor, and where the cursor has been sent. */
import { useEffect, useState } from "preact/hooks";
import type { Place } from "../engine/place";
import type { Workspace } from "./use-workspace";
import { compareScript, unusedName, withScript } from "./work";
import type { Column, Script } from "./work";

export function useScripts(workspace: Workspace) {
  const { work } = workspace.entry;
  const [chosen, choose] = useState<string>();
  const [cursorTarget, setCursorTarget] = useState<Place>();
  // Once reached, the target must not move the cursor of the next editor to appear.
  useEffect(() => setCursorTarget(undefined), [cursorTarget]);

  const goTo = (place: Place) => {
    if (place.script) choose(place.script);
    setCursorTarget(place);
  };
  /** `helpers` are further scripts that its column needs. */
  const add = (wanted: Script, column?: Column, helpers: Script[] = []) => {
    const name = unusedName(work, wanted.name);
    const scripts = [...helpers, { ...wanted, name }];
    workspace.edit((it) => compareScript(scripts.reduce(withScript, it), name, column));
    goTo({ script: name, line: 1 });
  };
  const script = work.scripts.find(({ name }) => name === chosen) ?? work.scripts.at(-1);
  return { script, choose, add, cursorTarget, goTo };
}
