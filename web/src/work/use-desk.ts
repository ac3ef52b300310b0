/** The work in hand: editing it, and putting it aside for another piece. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { firstWork } from "./examples";
import { Shelf, newPiece } from "./shelf";
import type { Piece } from "./shelf";
import type { Work } from "./work";

export type Edit = (change: (work: Work) => Work) => void;

export class Desk {
  readonly shelf = new Shelf();
  piece: Piece = this.shelf.last() ?? newPiece(firstWork(), false);
  /** Goes up whenever other work is opened, so that views can start afresh. */
  opened = 0;
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  readonly edit: Edit = (change) => {
    this.#show({ ...this.piece, work: change(this.piece.work), precious: true });
  };

  /** Gives the piece that was put aside, if it held anything of the visitor's. */
  open(work: Work, precious: boolean): Piece | undefined {
    const json = JSON.stringify(work);
    const twin = this.shelf.all().find((piece) => JSON.stringify(piece.work) === json);
    return this.resume(
      twin ? { ...twin, precious: precious || twin.precious } : newPiece(work, precious),
    );
  }

  resume(piece: Piece): Piece | undefined {
    const before = this.piece;
    if (before.id !== piece.id) this.shelf.tidy(before);
    this.opened++;
    this.#show(piece);
    return before.precious && before.id !== piece.id ? before : undefined;
  }

  forget(piece: Piece): void {
    this.shelf.remove(piece.id);
    this.#changed();
  }

  #show(piece: Piece): void {
    this.piece = this.shelf.save(piece);
    this.#changed();
  }
}

export function useDesk(): Desk {
  const [, setChanges] = useState(0);
  const desk = useMemo(() => new Desk(() => setChanges((count) => count + 1)), []);
  useEffect(() => {
    const warn = (event: Event) => {
      if (desk.shelf.atRisk) event.preventDefault();
    };
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [desk]);
  return desk;
}
