import { useEffect, useRef } from "preact/hooks";

const DISMISS_AFTER_MS = 15_000;

export interface Notice {
  text: string;
  isFault?: boolean;
  action?: { label: string; run: () => void };
}

/** A fault stays until it is dismissed. Other news goes by itself, unless it is being read. */
export function NoticeBar({ notice, dismiss }: { notice?: Notice; dismiss: () => void }) {
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!notice || notice.isFault) return;
    const leave = () => bar.current?.matches(":hover, :focus-within") === false && dismiss();
    const timer = setInterval(leave, DISMISS_AFTER_MS);
    return () => clearInterval(timer);
  }, [notice]);
  return (
    <div role="status" aria-label="Notices" ref={bar}>
      {notice && (
        <div class={notice.isFault ? "notice fault" : "notice"}>
          <p>{notice.text}</p>
          {notice.action && <button onClick={notice.action.run}>{notice.action.label}</button>}
          <button class="quiet" aria-label="Dismiss" onClick={dismiss}>
            ✕
          </button>
        </div>
      )}
    </div>
  );
}
