/** The open work: editing it, and putting it aside for other work. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { firstWork, starterScript } from "./examples";
import { WorkStorage, newEntry } from "./storage";
import type { StoredWork } from "./storage";
import { checkWork } from "./validate";
import type { Work } from "./work";

export type Edit = (change: (work: Work) => Work) => void;

/** Checking puts the fields in one order. */
const jsonOf = (work: Work) => JSON.stringify(checkWork(work));

/** An untouched example still matters if it has a house rule that the others lack. */
function hasRuleBeyond({ work }: StoredWork, others: StoredWork[]): boolean {
  const known = [starterScript, ...others.flatMap((other) => other.work.scripts)];
  return work.scripts.some(({ text }) => !known.some((script) => script.text === text));
}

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
    const duplicate = this.#find(work);
    return this.resume(
      duplicate
        ? { ...duplicate, precious: precious || duplicate.precious }
        : newEntry(work, precious),
    );
  }

  resume(entry: StoredWork): StoredWork | undefined {
    const before = this.entry;
    let aside = before.precious ? before : undefined;
    if (before.id === entry.id) {
      aside = undefined;
    } else if (this.storage.isUntouched(before)) {
      if (hasRuleBeyond(before, [entry])) aside = this.storage.save({ ...before, precious: true });
      else this.storage.remove(before.id);
    }
    this.opened++;
    this.#show(entry);
    return aside;
  }

  /** All that is worth keeping, the newest first. */
  kept(): StoredWork[] {
    const all = this.storage.all();
    const precious = all.filter((entry) => entry.precious);
    return all.filter((entry) => entry.precious || hasRuleBeyond(entry, precious));
  }

  /** Puts aside whichever of these is not here already, and gives how many that was. */
  merge(entries: Pick<StoredWork, "time" | "work">[]): number {
    let added = 0;
    for (const { time, work } of entries) {
      const there = this.#find(work);
      if (there?.precious) continue;
      this.storage.put({ ...(there ?? { ...newEntry(work, true), time }), precious: true });
      if (there?.id === this.entry.id) this.entry = { ...this.entry, precious: true };
      if (!there) added++;
    }
    this.#changed();
    return added;
  }

  forget(entry: StoredWork): void {
    this.storage.remove(entry.id);
    this.#changed();
  }

  #find(work: Work): StoredWork | undefined {
    const json = jsonOf(work);
    return this.storage.all().find((entry) => jsonOf(entry.work) === json);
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
