import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "./classes";

interface Props {
  title: string;
  wide?: boolean;
  /** The engine's answers will change what it holds, which must not move the footer's buttons. */
  fixedHeight?: boolean;
  /** Closing it would lose something, so it asks first. */
  filled?: boolean;
  /** It stays in view beneath the contents, which scroll by themselves. */
  footer?: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

/** It is open for as long as it is rendered, and then gives the focus back. */
export function Dialog({ title, wide, fixedHeight, filled, footer, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isAsking, setAsking] = useState(false);
  const focus = (selector: string) => dialog.current?.querySelector<HTMLElement>(selector)?.focus();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    focus(".contents :is(input, select, textarea, button)");
    return () => element?.close();
  }, []);
  useLayoutEffect(() => {
    if (!isAsking) return;
    const before = document.activeElement as HTMLElement | null;
    focus(".question button");
    return () => before?.focus();
  }, [isAsking]);

  const askFirst = (event: Event) => {
    if (!filled) return;
    event.preventDefault();
    setAsking(!isAsking);
  };
  // Left to the page, a file that misses its place would open other work over what was entered.
  const refuseFiles = (event: DragEvent) => {
    if (!filled || event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = "none";
  };
  return (
    <dialog
      ref={dialog}
      class={classes(
        wide && "wide",
        fixedHeight && "fixed-height",
        footer !== undefined && "footed",
      )}
      aria-labelledby="dialog-title"
      data-takes-files={filled ? "" : undefined}
      onDragOver={refuseFiles}
      // A browser lets "cancel" be refused only once, so the key itself is caught too.
      onKeyDown={(event) => event.key === "Escape" && askFirst(event)}
      onCancel={(event) => event.target === dialog.current && askFirst(event)}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      <header>
        <h2 id="dialog-title">{title}</h2>
        <button class="quiet" aria-label="Close" onClick={filled ? askFirst : onClose}>
          ✕
        </button>
      </header>
      <div class="contents">{children}</div>
      {isAsking && (
        <footer class="question">
          <p role="alert">Discard what you have entered?</p>
          <button onClick={() => setAsking(false)}>Keep it</button>
          <button onClick={onClose}>Discard</button>
        </footer>
      )}
      {footer && <footer>{footer}</footer>}
    </dialog>
  );
}
