/** What every editor on the page has. */
import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { StateEffect, StateField } from "@codemirror/state";
import type { Extension, Text } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars } from "@codemirror/view";
import { keymap, lineNumbers } from "@codemirror/view";
import type { DecorationSet } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import type { Place } from "../engine/place";

export const luaLanguage = StreamLanguage.define(lua);

const highlighter = tagHighlighter([
  { tag: tags.comment, class: "token-comment" },
  { tag: tags.keyword, class: "token-keyword" },
  { tag: tags.string, class: "token-string" },
  { tag: tags.number, class: "token-number" },
  { tag: tags.propertyName, class: "token-stat" },
  { tag: tags.standard(tags.variableName), class: "token-verb" },
]);

/** The text may have changed since the engine saw it, so a place past the end is the end. */
export function offsetOf(doc: Text, { line = 1, column = 1 }: Place): number {
  const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  // The engine counts code points.
  return (
    from +
    Array.from(text)
      .slice(0, column - 1)
      .join("").length
  );
}

function faultMarks(doc: Text, place: Place): DecorationSet {
  const offset = offsetOf(doc, place);
  const line = doc.lineAt(offset);
  const marks = [Decoration.line({ class: "faulty-line" }).range(line.from)];
  const rest = doc.sliceString(offset, line.to);
  const culprit = (place.column ? /[^\s,:]+/ : /\S.*/).exec(rest);
  if (culprit) {
    const from = offset + culprit.index;
    marks.push(Decoration.mark({ class: "faulty-text" }).range(from, from + culprit[0].length));
  }
  return Decoration.set(marks, true);
}

export const markFault = StateEffect.define<Place | undefined>();

const faults = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { changes, effects, newDoc }) {
    const effect = effects.find((it) => it.is(markFault));
    if (!effect) return marks.map(changes);
    return effect.value?.line ? faultMarks(newDoc, effect.value) : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Tab is left alone, so that it moves on to the next control. */
export const basics: Extension = [
  EditorView.cspNonce.of(document.querySelector("style")?.nonce ?? ""),
  EditorView.lineWrapping,
  lineNumbers(),
  highlightSpecialChars(),
  history(),
  keymap.of([...standardKeymap, ...historyKeymap]),
  syntaxHighlighting(highlighter),
  faults,
];
