/**
 * Where work is kept. Each piece has a key of its own in localStorage, so opening something else,
 * here or in another tab, overwrites nothing. The tab's history entry says which piece it shows,
 * and holds whatever localStorage would not take, so that this too survives a reload.
 */
import { checkWork } from "./check";
import type { Work } from "./work";

export interface Piece {
  id: string;
  /** When it was last saved, in ms since 1970. */
  time: number;
  /** False for an example as it came, which need not be kept once something else is opened. */
  precious: boolean;
  work: Work;
}

const PREFIX = "strikerank:work:1:";

export const newPiece = (work: Work, precious: boolean): Piece => ({
  id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  time: 0,
  precious,
  work,
});

function readPiece(json: unknown): Piece[] {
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

export class Shelf {
  /** What localStorage would not take, by id. */
  readonly #unstored = new Map<string, Piece>();
  #shown: unknown;

  constructor() {
    const state = history.state as { shown?: unknown; unstored?: unknown } | null;
    const unstored = Array.isArray(state?.unstored) ? state.unstored.flatMap(readPiece) : [];
    for (const piece of unstored) this.#unstored.set(piece.id, piece);
    this.#shown = state?.shown;
  }

  /** Whether closing the tab would lose work. */
  get atRisk(): boolean {
    return [...this.#unstored.values()].some((piece) => piece.precious);
  }

  /** The newest first. */
  all(): Piece[] {
    const keys = stored((storage) => Object.keys(storage)) ?? [];
    const kept = keys.filter((key) => key.startsWith(PREFIX)).flatMap((key) => this.#read(key));
    const current = kept.filter(({ id }) => !this.#unstored.has(id));
    return [...this.#unstored.values(), ...current].sort((a, b) => b.time - a.time);
  }

  /** What this tab last showed, or else what any did. */
  last(): Piece | undefined {
    const all = this.all();
    return all.find(({ id }) => id === this.#shown) ?? all[0];
  }

  /** Gives the piece as saved. If another tab has changed it meanwhile, both versions are kept. */
  save(piece: Piece): Piece {
    const [there] = this.#read(PREFIX + piece.id);
    const clashes = there !== undefined && there.time > piece.time;
    const saved = {
      ...(clashes ? newPiece(piece.work, piece.precious) : piece),
      time: Math.max(Date.now(), piece.time + 1),
    };
    const done = stored((storage) => {
      storage.setItem(PREFIX + saved.id, JSON.stringify(saved));
      return true;
    });
    const wasUnstored = this.#unstored.delete(saved.id);
    if (!done) this.#unstored.set(saved.id, saved);
    if (!done || wasUnstored || this.#shown !== saved.id) {
      this.#shown = saved.id;
      this.markTab();
    }
    return saved;
  }

  remove(id: string): void {
    stored((storage) => storage.removeItem(PREFIX + id));
    if (this.#unstored.delete(id)) this.markTab();
  }

  /** Removes an example that nobody has touched, here or in another tab. */
  tidy(piece: Piece): void {
    if (!piece.precious && !this.#read(PREFIX + piece.id)[0]?.precious) this.remove(piece.id);
  }

  /** Writes the tab's history entry, and gives it a new address if there is one. */
  markTab(address?: string): void {
    const unstored = [...this.#unstored.values()].map((piece) => JSON.stringify(piece));
    try {
      history.replaceState({ shown: this.#shown, unstored }, "", address);
    } catch {
      // Browsers limit how often this may be done. The next save tries again.
    }
  }

  #read(key: string): Piece[] {
    return readPiece(stored((storage) => storage.getItem(key)));
  }
}
