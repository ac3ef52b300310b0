import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const NAMES_REM = 12;
const LANE_REM = 11;

/** The class that lays out a row: its lanes go side by side if each would be wide enough. */
export function useArrangement(box: RefObject<HTMLElement | null>, rulesets: number): string {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const observer = new ResizeObserver(([it]) => setWidth((it?.contentRect.width ?? 0) / rem));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  if (width >= NAMES_REM + LANE_REM * Math.max(rulesets, 1.5)) return "side-by-side";
  return width >= NAMES_REM + LANE_REM * 1.5 ? "names-beside" : "stacked";
}
