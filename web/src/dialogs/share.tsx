import { useRef, useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import { Dialog } from "../parts/dialog";
import { fragmentOf } from "../work/link";
import type { Work } from "../work/work";

export function ShareDialog({ work, onClose }: { work: Work; onClose: () => void }) {
  const { value: fragment, failure } = useAnswer(() => fragmentOf(work), [work]);
  const [outcome, setOutcome] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const link = fragment ? location.href.replace(/#.*/, "") + fragment : "";
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("Copied.");
    } catch {
      input.current?.select();
      setOutcome("The browser would not copy it. It is selected, for you to copy.");
    }
  };
  return (
    <Dialog title="Share" onClose={onClose}>
      <p>
        The link itself holds the fight, your house rules, the rulesets and their options. Nothing
        is uploaded.
      </p>
      <div class="fields link-to-share">
        <input
          aria-label="Link"
          readOnly
          value={link}
          ref={input}
          onClick={({ currentTarget }) => currentTarget.select()}
        />
        <button class="primary" disabled={!link} onClick={() => void copy()}>
          Copy
        </button>
      </div>
      <p role="status" class={failure && "fault"}>
        {failure?.message ?? outcome}
      </p>
      {location.protocol === "file:" && (
        <p class="hint">
          This page is a file on your own computer. Someone with a copy of it can add the link’s
          ending, from “#share=” on, to their copy’s address.
        </p>
      )}
    </Dialog>
  );
}
