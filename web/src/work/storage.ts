/**
 * Where work is kept. Each entry has a key of its own in localStorage, so opening something else,
 * here or in another tab, overwrites nothing. The tab's history entry says which entry it shows,
 * and holds whatever localStorage would not take, so that this too survives a reload.
 */
import { checkWork } from "./validate";
import type { Work } from "./work";

export interface StoredWork {
  id: string;
  /** When it was last saved, in ms since 1970. */
  time: number;
  /** Worth keeping once other work is opened, unlike an untouched example. A stored key. */
  precious: boolean;
  work: Work;
}

const PREFIX = "strikerank:work:1:";

export const newEntry = (work: Work, precious: boolean): StoredWork => ({
  id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  time: 0,
  precious,
  work,
});

function readEntry(json: unknown): StoredWork[] {
  try {
    const { id, time, precious, work } = JSON.parse(String(json)) as Record<string, unknown>;
    if (typeof id !== "string" || typeof time !== "number") return [];
    return [{ id, time, precious: precious !== false, work: checkWork(work) }];
  } catch {
    return []; // It is left where it is, in case another version of the page can read it.
  }
}

/** Even naming localStorage throws where the browser forbids it. */
function stored<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export class WorkStorage {
  /** What localStorage would not take, by id. */
  readonly #unstored = new Map<string, StoredWork>();
  #shown: unknown;

  constructor() {
    const state = history.state as { shown?: unknown; unstored?: unknown } | null;
    const unstored = Array.isArray(state?.unstored) ? state.unstored.flatMap(readEntry) : [];
    for (const entry of unstored) this.#unstored.set(entry.id, entry);
    this.#shown = state?.shown;
  }

  /** Whether closing the tab would lose work. */
  get atRisk(): boolean {
    return [...this.#unstored.values()].some((entry) => entry.precious);
  }

  /** The newest first. */
  all(): StoredWork[] {
    const keys = stored((storage) => Object.keys(storage)) ?? [];
    const kept = keys.filter((key) => key.startsWith(PREFIX)).flatMap((key) => this.#read(key));
    const current = kept.filter(({ id }) => !this.#unstored.has(id));
    return [...this.#unstored.values(), ...current].sort((a, b) => b.time - a.time);
  }

  /** What this tab last showed, or else what any did. */
  last(): StoredWork | undefined {
    const all = this.all();
    return all.find(({ id }) => id === this.#shown) ?? all[0];
  }

  /** Gives the entry as saved. If another tab has changed it meanwhile, both versions are kept. */
  save(entry: StoredWork): StoredWork {
    const [there] = this.#read(PREFIX + entry.id);
    const clashes = there !== undefined && there.time > entry.time;
    const saved = {
      ...(clashes ? newEntry(entry.work, entry.precious) : entry),
      time: Math.max(Date.now(), entry.time + 1),
    };
    const isNewToTab = this.#shown !== saved.id;
    this.#shown = saved.id;
    this.put(saved);
    if (isNewToTab) this.markTab();
    return saved;
  }

  /** Stores an entry as it is, without making it the one that this tab shows. */
  put(entry: StoredWork): void {
    const done = stored((storage) => {
      storage.setItem(PREFIX + entry.id, JSON.stringify(entry));
      return true;
    });
    const wasUnstored = this.#unstored.delete(entry.id);
    if (!done) this.#unstored.set(entry.id, entry);
    if (!done || wasUnstored) this.markTab();
  }

  remove(id: string): void {
    stored((storage) => storage.removeItem(PREFIX + id));
    if (this.#unstored.delete(id)) this.markTab();
  }

  /** Whether it is an example that nobody has touched, here or in another tab. */
  isUntouched(entry: StoredWork): boolean {
    return !entry.precious && !this.#read(PREFIX + entry.id)[0]?.precious;
  }

  /** Writes the tab's history entry, and gives it a new address if there is one. */
  markTab(address?: string): void {
    const unstored = [...this.#unstored.values()].map((entry) => JSON.stringify(entry));
    try {
      history.replaceState({ shown: this.#shown, unstored }, "", address);
    } catch {
      // Browsers limit how often this may be done. The next save tries again.
    }
  }

  #read(key: string): StoredWork[] {
    return readEntry(stored((storage) => storage.getItem(key)));
  }
}
