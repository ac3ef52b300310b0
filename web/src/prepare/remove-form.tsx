import { useState } from "preact/hooks";
import { FlagField } from "../parts/field";
import { withOrders, withoutFighter } from "./changes";
import { Form, tried } from "./form";
import type { FormProps } from "./form";
import { outlineOf } from "./outline";
import type { Fighter, Outline } from "./outline";

export function RemoveForm({
  outline,
  fighter,
  ...props
}: FormProps & { outline: Outline; fighter: Fighter }) {
  const { name } = fighter;
  const [wantsOrders, setWantsOrders] = useState(true);
  const make = async () => {
    const { fight, idle } = await withoutFighter(outline, fighter);
    const work = { ...outline.work, fight };
    const left = await tried(work, outlineOf(work));
    return {
      fight: await withOrders(left, wantsOrders ? idle : []),
      idle,
      isEmpty: !left.fighters[0],
    };
  };
  return (
    <Form {...props} title={`Remove ${name}`} action="Remove" entered={wantsOrders} make={make}>
      {(draft) => (
        <>
          <p>
            The lines of {name} are taken out. Anyone else’s line that names {name} is kept as a
            comment, after “#”. Undo in the editor brings it all back.
          </p>
          {draft?.idle[0] && (
            <FlagField
              label={`Give new standing orders to ${draft.idle.join(", ")}`}
              value={wantsOrders}
              onChange={setWantsOrders}
            />
          )}
        </>
      )}
    </Form>
  );
}
