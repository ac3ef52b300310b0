import type { Shape } from "./layout";

const OUTLINES: Record<Shape, string> = {
  blow: "M14 .5 27.5 14 14 27.5 .5 14z",
  spell: "M14 3a11 11 0 1 0 0 22 11 11 0 0 0 0-22z",
  action: "M4.5 4.5h19v19h-19z",
  happening: "M14 1.5 27 24H1z",
  onward: "M7 5 23 14 7 23l4-9z",
  stopped: "m7 7 14 14m0-14L7 21",
};

export const SHAPE_NAMES: Record<Shape, string> = {
  blow: "blow",
  spell: "spell",
  action: "other action",
  happening: "happening",
  onward: "runs on",
  stopped: "never lands",
};

export function Marker({ shape, text }: { shape: Shape; text?: string }) {
  return (
    <svg class={`shape ${shape}`} viewBox="0 0 28 28" aria-hidden="true">
      <path d={OUTLINES[shape]} />
      {text && text.length <= 3 && (
        <text x="14" y={shape === "happening" ? 21 : 18} class={text.length > 2 ? "long" : ""}>
          {text}
        </text>
      )}
    </svg>
  );
}
