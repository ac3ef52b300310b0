export interface Notice {
  text: string;
  isFault?: boolean;
  action?: { label: string; run: () => void };
}

/** It stays until it is dismissed or replaced, so that nobody has to read it in a hurry. */
export function NoticeBar({ notice, dismiss }: { notice?: Notice; dismiss: () => void }) {
  return (
    <div role="status" aria-label="Notices">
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
