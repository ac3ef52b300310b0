/** How the engine's figures and sentences are set out. */
import type { ComponentChildren } from "preact";
import type { Measure } from "strikerank/core";
import { Badge } from "../parts/badge";

/** A share is in percentage points. */
export const figure = (value: number, share = true): string =>
  share ? (value * 100).toFixed(1) : value.toFixed(value < 10 ? 2 : 1);

export const percent = (share: number): string => `${share * 100}%`;

export const interval = ({ low, high }: Measure, share = true): string =>
  `${figure(low, share)} to ${figure(high, share)}`;

export function describeDifference({ difference }: Measure, share = true): string {
  if (!difference) return "";
  const signed = `${difference.mean < 0 ? "−" : "+"}${figure(Math.abs(difference.mean), share)}`;
  return difference.noise ? `${signed}: may be chance` : `${signed}${share ? " points" : ""} on A`;
}

export const Ruleset = ({ column, name }: { column: number; name?: string }) => (
  <span class="ruleset-label">
    <Badge column={column} /> <span>{name}</span>
  </span>
);

export function Finding(props: { column: number; rules: string; children: ComponentChildren }) {
  return (
    <p class="finding">
      <Badge column={props.column} />
      <span>
        <b>{props.rules}:</b> {props.children}
      </span>
    </p>
  );
}

export const Caveats = ({ lines }: { lines: string[] }) =>
  [...new Set(lines)].map((line) => <p class="advice">{line}</p>);
