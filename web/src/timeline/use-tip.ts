/** Which one cell on the page has its arithmetic showing. */
import { useEffect, useRef, useState } from "preact/hooks";

/** A hand shakes by less than this as it clicks. */
const TREMOR_PX = 12;

export type Tips = ReturnType<typeof useTip>;

/** Escape, or a tap anywhere else, puts the arithmetic away. */
export function useTip() {
  const [tip, setTip] = useState<string>();
  const pressed = useRef<PointerEvent | null>(null);
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && setTip(undefined);
    const onTap = (event: PointerEvent) => {
      pressed.current = event;
      if (!(event.target as Element).closest(".lane")) setTip(undefined);
    };
    addEventListener("keydown", onKey);
    addEventListener("pointerdown", onTap);
    return () => {
      removeEventListener("keydown", onKey);
      removeEventListener("pointerdown", onTap);
    };
  }, []);

  /** For moves, since a mouse also enters whatever is scrolled under it. */
  const point = (cell: string, { pointerType, x, y }: PointerEvent) => {
    const from = pressed.current;
    if (pointerType !== "mouse" || (from && Math.hypot(x - from.x, y - from.y) < TREMOR_PX)) return;
    pressed.current = null;
    setTip(cell);
  };
  const hide = (cell: string) => setTip((shown) => (shown === cell ? undefined : shown));
  return { tip, show: setTip, point, hide };
}
