import { useState } from "preact/hooks";
import { Dialog } from "../parts/dialog";
import { counted } from "../parts/words";
import type { Piece } from "../work/shelf";
import type { Desk } from "../work/use-desk";

function describe({ work, time }: Piece): string {
  const date = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const scripts = work.scripts.map(({ name }) => `${name}.lua`);
  return [date, counted(work.fight.trimEnd().split("\n").length, "line"), ...scripts].join(" · ");
}

export function YourWorkDialog({ desk, onClose }: { desk: Desk; onClose: () => void }) {
  const [doomed, setDoomed] = useState<string>();
  const earlier = desk.shelf.all().filter(({ id, precious }) => precious && id !== desk.piece.id);
  const resume = (piece: Piece) => {
    desk.resume(piece);
    onClose();
  };
  const { work } = desk.piece;
  return (
    <Dialog title="Your work" onClose={onClose}>
      <label class="field text">
        Name of the work in hand
        <input
          value={work.title}
          maxLength={200}
          onInput={({ currentTarget: { value } }) => desk.edit((it) => ({ ...it, title: value }))}
        />
      </label>
      <h3>Put aside</h3>
      <p class="hint">
        When you open an example, a file or a link, whatever you had changed is kept here, in this
        browser. {earlier.length === 0 && "There is nothing yet."}
      </p>
      <ul class="menu shelf">
        {earlier.map((piece) => (
          <li key={piece.id}>
            <button onClick={() => resume(piece)}>
              <b>{piece.work.title || "untitled"}</b> <small>{describe(piece)}</small>
            </button>
            <button
              onClick={() => (doomed === piece.id ? desk.forget(piece) : setDoomed(piece.id))}
            >
              {doomed === piece.id ? "Delete for good?" : "Delete"}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
