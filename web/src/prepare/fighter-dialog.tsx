/** One fighter of the list: his form, and from there a copy of him or his removal. */
import { useState } from "preact/hooks";
import { failureOf } from "../engine/remote";
import type { Preview } from "../engine/use-preview";
import { bring } from "./changes";
import { FighterForm } from "./fighter-form";
import { explain } from "./form";
import type { FormProps } from "./form";
import { outlineOf } from "./outline";
import type { Fighter, Outline } from "./outline";
import { RemoveForm } from "./remove-form";

interface Props extends FormProps {
  outline: Outline;
  preview: Preview;
  fighter: Fighter;
  onFault: (message: string) => void;
}

export function FighterDialog({ onFault, ...props }: Props) {
  const { outline, fighter, work } = props;
  const [isRemoving, setRemoving] = useState(false);
  const [copy, setCopy] = useState<Pick<Props, "outline"> & { fighter?: Fighter }>();
  const makeCopy = async () => {
    const index = outline.fighters.indexOf(fighter);
    const { fight, arrived } = await bring(outline, outline, [{ index }]);
    const both = await outlineOf({ ...work, fight });
    setCopy({
      outline: both,
      fighter: both.fighters.find(({ name }) => name === arrived[0]?.name),
    });
  };
  const buttons = {
    Remove: () => setRemoving(true),
    Copy: () => void makeCopy().catch((error: unknown) => onFault(explain(failureOf(error)))),
  };
  if (isRemoving) return <RemoveForm {...props} />;
  if (copy)
    return <FighterForm key="copy" {...props} {...copy} title={`A copy of ${fighter.name}`} />;
  return <FighterForm {...props} title={fighter.name} buttons={buttons} />;
}
