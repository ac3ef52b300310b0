/** Which of the visitor's scripts is in the editor, and where the cursor has been sent. */
import { useEffect, useState } from "preact/hooks";
import type { Place } from "../engine/place";
import type { Desk } from "./use-desk";
import { compareScript, unusedName, withScript } from "./work";
import type { Script } from "./work";

export function useScripts(desk: Desk) {
  const { work } = desk.piece;
  const [chosen, choose] = useState<string>();
  const [visit, setVisit] = useState<Place>();
  // Once made, a visit must not be made again by the next editor to appear.
  useEffect(() => setVisit(undefined), [visit]);

  const goTo = (place: Place) => {
    if (place.script) choose(place.script);
    setVisit(place);
  };
  const add = (wanted: Script) => {
    const name = unusedName(work, wanted.name);
    desk.edit((it) => compareScript(withScript(it, { ...wanted, name }), name));
    goTo({ script: name, line: 1 });
  };
  const script = work.scripts.find(({ name }) => name === chosen) ?? work.scripts.at(-1);
  return { script, choose, add, visit, goTo };
}
