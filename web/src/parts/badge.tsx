import { letterOf } from "../work/work";

/** A ruleset's letter, which stands for it wherever its colour does. */
export const Badge = ({ column }: { column: number }) => (
  <span class={`badge column-${column}`}>{letterOf(column)}</span>
);
