/** Building a statement from what a fighter can do, with each choice's time shown beforehand. */
import { useState } from "preact/hooks";
import type { Choice, Command, Deed, FightEvent, FighterStatus, View } from "strikerank/core";
import { useAnswer } from "../engine/use-answer";
import { DeedFields, isWhole } from "../parts/deed-fields";
import { Dialog } from "../parts/dialog";
import { FlagField } from "../parts/field";
import { fateOf, rankOf } from "./plans";
import type { TableSession } from "./session";

export interface FighterDialogProps {
  session: TableSession;
  view: View;
  fighter: FighterStatus;
  onClose: () => void;
}

/** What his actions and happenings may name. */
export const namesFor = ({ session, view, fighter }: FighterDialogProps) => ({
  fighter: view.fighters.filter(({ out }) => !out).map(({ name }) => name),
  weapon: fighter.weapons,
  spell: [...new Set([...fighter.spells, ...(session.rules?.spells ?? [])])],
});

function timeFor(choice: Choice, { clock, axis }: View): string | undefined {
  if (choice.sr === undefined) return undefined;
  if (clock.round_length > 0 && choice.sr > clock.round_length) return "later";
  return `${axis.even ? "SR" : "at"} ${rankOf(choice, choice.sr)}`;
}

function Menu({
  choices,
  view,
  pick,
}: {
  choices: Choice[];
  view: View;
  pick: (deed: Deed) => void;
}) {
  const refused = choices.filter(({ allowed }) => !allowed);
  const list = (some: Choice[]) => (
    <ul class="choices">
      {some.map((choice) => (
        <li key={choice.text}>
          <button type="button" onClick={() => pick(choice.deed)}>
            <span>{choice.text}</span> <b>{timeFor(choice, view)}</b>{" "}
            {choice.reason && <small>{choice.reason}</small>}
          </button>
        </li>
      ))}
    </ul>
  );
  // What needs his own gear is what he most often does.
  const hasGear = ({ deed: { parameters = {} } }: Choice) =>
    Number("weapon" in parameters || "spell" in parameters);
  return (
    <>
      {list(choices.filter(({ allowed }) => allowed).sort((a, b) => hasGear(b) - hasGear(a)))}
      {refused.length > 0 && (
        <details>
          <summary>What the rules would refuse ({refused.length})</summary>
          {list(refused)}
        </details>
      )}
    </>
  );
}

/** The last word on each action that the statement would bring. */
function outcomesOf(events: FightEvent[], name: string): FightEvent[] {
  const last = new Map<unknown, FightEvent>();
  for (const event of events) {
    if (event.actor !== name || !event.action || event.event === "happening") continue;
    if (event.event !== "moved") last.set(event.id ?? event, event);
  }
  return [...last.values()];
}

export function DeclareDialog(props: FighterDialogProps) {
  const { session, view, fighter, onClose } = props;
  const [deeds, setDeeds] = useState<Deed[]>([]);
  const [forGroup, setForGroup] = useState(false);
  const [asOrders, setAsOrders] = useState(false);
  const [isAdding, setAdding] = useState(false);
  const verbs = session.rules?.actions ?? [];
  const whole = deeds.filter((deed) => isWhole(deed, verbs));
  const who = forGroup ? fighter.group : fighter.name;
  const command: Command = { kind: "statement", who, deeds: whole };
  const key = JSON.stringify(command);
  const menu = useAnswer(
    () => session.ask("choices", { fighter: fighter.name, after: whole }),
    [key],
  );
  const tried = useAnswer(() => session.ask("try", { command }), [key]);
  const failure = menu.failure ?? tried.failure;

  const submit = async (event: Event) => {
    event.preventDefault();
    const orders: Command[] = asOrders ? [{ ...command, kind: "usually" }] : [];
    if (await session.say([...orders, command])) onClose();
  };
  const members = view.fighters.filter(({ group, out }) => group === fighter.group && !out);
  const footer = (
    <>
      <output
        aria-label="Where it would land"
        class={(failure ?? session.failure) ? "fault" : undefined}
      >
        {(failure ?? session.failure)?.message ??
          outcomesOf(tried.value?.events ?? [], fighter.name)
            .map((event) => [event.text, fateOf(event)].filter(Boolean).join(": "))
            .join("\n")}
      </output>
      <button class="primary" form="statement">
        {deeds.length > 0 ? "Declare" : "Declare nothing"}
      </button>
    </>
  );
  return (
    <Dialog
      title={`What does ${who} do?`}
      fixedHeight
      filled={deeds.length > 0}
      footer={footer}
      onClose={onClose}
    >
      {view.clock.state === "resolving" && (
        <p class="hint">
          The round is under way, so this takes the place of what is still to land.
        </p>
      )}
      <form id="statement" onSubmit={(event) => void submit(event)}>
        {[...deeds, ...(isAdding ? [{ verb: "" }] : [])].map((deed, index) => (
          <DeedFields
            brief
            number={index + 1}
            deed={deed}
            verbs={verbs}
            names={namesFor(props)}
            onChange={(it) => {
              setAdding(false);
              setDeeds(deeds.toSpliced(index, 1, ...(it.verb ? [it] : [])));
            }}
          />
        ))}
        {deeds.length > 0 && <h3>And then</h3>}
        {menu.value && (
          <Menu
            choices={menu.value.choices}
            view={view}
            pick={(deed) => setDeeds([...deeds, deed])}
          />
        )}
        <div class="fields">
          <button type="button" class="link" onClick={() => setAdding(true)}>
            Another action or spell…
          </button>
        </div>
        {members.length > 1 && (
          <FlagField
            label={`For all ${members.length} of ${fighter.group}`}
            value={forGroup}
            onChange={setForGroup}
          />
        )}
        <FlagField
          label="In later rounds too, unless told otherwise"
          value={asOrders}
          onChange={setAsOrders}
        />
      </form>
    </Dialog>
  );
}
