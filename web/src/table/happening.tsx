/** Something that befalls a fighter: any of the ruleset's happenings. */
import { useState } from "preact/hooks";
import type { Deed } from "strikerank/core";
import { DeedFields } from "../parts/deed-fields";
import { Dialog } from "../parts/dialog";
import { namesFor } from "./declare";
import type { FighterDialogProps } from "./declare";

export function HappeningDialog(props: FighterDialogProps) {
  const { session, fighter, onClose } = props;
  const [deed, setDeed] = useState<Deed>({ verb: "" });
  const [refusal, setRefusal] = useState<string>();
  const submit = async (event: Event) => {
    event.preventDefault();
    if (await session.say({ kind: "happening", who: fighter.name, deeds: [deed] })) onClose();
    else setRefusal(session.failure?.message);
  };
  const footer = (
    <>
      <output class={refusal && "fault"}>{refusal}</output>
      <button class="primary" form="happening">
        It happens
      </button>
    </>
  );
  return (
    <Dialog
      title={`What happens to ${fighter.name}?`}
      filled={deed.verb !== ""}
      footer={footer}
      onClose={onClose}
    >
      <form id="happening" onSubmit={(event) => void submit(event)}>
        <DeedFields
          number={1}
          deed={deed}
          verbs={session.rules?.happenings ?? []}
          names={namesFor(props)}
          onChange={setDeed}
        />
      </form>
    </Dialog>
  );
}
