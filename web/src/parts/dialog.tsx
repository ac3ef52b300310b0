import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "./classes";

interface Props {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** It is open for as long as it is rendered, and then gives the focus back. */
export function Dialog({ title, wide, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>(".contents :is(input, select, button)")?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={classes(wide && "wide")}
      aria-labelledby="dialog-title"
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      <header>
        <h2 id="dialog-title">{title}</h2>
        <button class="quiet" aria-label="Close" onClick={onClose}>
          ✕
        </button>
      </header>
      <div class="contents">{children}</div>
    </dialog>
  );
}
