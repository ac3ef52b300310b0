/** The open work: editing it, and putting it aside for other work. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { firstWork } from "./examples";
import { WorkStorage, newEntry } from "./storage";
import type { StoredWork } from "./storage";
import type { Work } from "./work";

export type Edit = (change: (work: Work) => Work) => void;

export class Workspace {
  readonly storage = new WorkStorage();
  entry: StoredWork = this.storage.last() ?? newEntry(firstWork(), false);
  /** Goes up whenever other work is opened, so that views can start afresh. */
  opened = 0;
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  readonly edit: Edit = (change) => {
    this.#show({ ...this.entry, work: change(this.entry.work), precious: true });
  };

  /** Gives the entry that was put aside, if it held anything of the visitor's. */
  open(work: Work, precious: boolean): StoredWork | undefined {
    const json = JSON.stringify(work);
    const duplicate = this.storage.all().find((entry) => JSON.stringify(entry.work) === json);
    return this.resume(
      duplicate
        ? { ...duplicate, precious: precious || duplicate.precious }
        : newEntry(work, precious),
    );
  }

  resume(entry: StoredWork): StoredWork | undefined {
    const before = this.entry;
    if (before.id !== entry.id) this.storage.removeIfUntouched(before);
    this.opened++;
    this.#show(entry);
    return before.precious && before.id !== entry.id ? before : undefined;
  }

  forget(entry: StoredWork): void {
    this.storage.remove(entry.id);
    this.#changed();
  }

  #show(entry: StoredWork): void {
    this.entry = this.storage.save(entry);
    this.#changed();
  }
}

export function useWorkspace(): Workspace {
  const [, setChanges] = useState(0);
  const workspace = useMemo(() => new Workspace(() => setChanges((count) => count + 1)), []);
  useEffect(() => {
    const warn = (event: Event) => {
      if (workspace.storage.atRisk) event.preventDefault();
    };
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [workspace]);
  return workspace;
}
