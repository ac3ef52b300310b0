/** Who is in the fight, by side. */
import { sidesOf } from "./outline";
import type { Outline } from "./outline";

interface Props {
  outline: Outline;
  /** The text has a mistake, and this is how it last stood. */
  stale: boolean;
  edit: (name: string) => void;
  bringIn: () => void;
}

export function Roster({ outline, stale, edit, bringIn }: Props) {
  if (outline.fighters.length === 0 && !stale) {
    return (
      <div class="nobody">
        <p>
          <b>Nobody is here yet.</b> Paste stat blocks, bring a party from another fight, or fill in
          “+ Fighter”.
        </p>
        <button class="primary" onClick={bringIn}>
          Bring in fighters
        </button>
      </div>
    );
  }
  return (
    <div class="roster">
      <div class="sides">
        {[...sidesOf(outline), undefined].map((side) => {
          const members = outline.fighters.filter((it) => it.side === side);
          return (
            members.length > 0 && (
              <div role="group" aria-label={side ? `Side: ${side}` : "No side"}>
                <small>{side ?? "No side"}</small>
                <div>
                  {members.map(({ name, thing: { number } }) => (
                    <button
                      key={name}
                      disabled={stale}
                      aria-label={`Edit ${name}${number ? ` ×${number}` : ""}`}
                      onClick={() => edit(name)}
                    >
                      {name} {number && <small>×{number}</small>}
                    </button>
                  ))}
                </div>
              </div>
            )
          );
        })}
      </div>
      <button class="link" onClick={bringIn}>
        Paste stat blocks, or bring in a party
      </button>
    </div>
  );
}
