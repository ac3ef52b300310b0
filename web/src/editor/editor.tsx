import { Annotation, Compartment, EditorState } from "@codemirror/state";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Place } from "../engine/place";
import { basics, markFault, offsetOf } from "./extensions";

interface Props {
  label: string;
  text: string;
  language: Extension;
  /** Without it, the text is only to be read. */
  onChange?: (text: string) => void;
  fault?: Place;
  /** Each new object takes the cursor there. */
  cursorTarget?: Place;
}

const languageSlot = new Compartment();
const fromOutside = Annotation.define<true>();

/** Replaces only what differs, so that undo and the scroll position make sense. */
function takeText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  const shorter = Math.min(old.length, text.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && old[head] === text[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  view.dispatch({
    changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) },
    selection: { anchor: text.length - tail },
    scrollIntoView: true,
    annotations: fromOutside.of(true),
  });
}

/** Give it a new `key` for each document, which then has an undo history of its own. */
export function Editor({ label, text, language, onChange, fault, cursorTarget }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const report = useRef(onChange);
  report.current = onChange;

  useLayoutEffect(() => {
    view.current = new EditorView({
      parent: host.current ?? undefined,
      doc: text,
      extensions: [
        basics,
        languageSlot.of(language),
        EditorState.readOnly.of(!onChange),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          const typed = docChanged && !transactions.some((it) => it.annotation(fromOutside));
          if (typed) report.current?.(state.doc.toString());
        }),
      ],
    });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => view.current && takeText(view.current, text), [text]);
  useLayoutEffect(() => {
    view.current?.dispatch({ effects: languageSlot.reconfigure(language) });
  }, [language]);
  useLayoutEffect(() => view.current?.dispatch({ effects: markFault.of(fault) }), [fault]);
  useLayoutEffect(() => {
    if (!cursorTarget || !view.current) return;
    const anchor = offsetOf(view.current.state.doc, cursorTarget);
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    view.current.dispatch({ selection: { anchor }, effects });
    view.current.focus();
  }, [cursorTarget]);

  return <div class="editor" ref={host} />;
}
