/** What the forms share: they show the lines that will change, and try them before they go in. */
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Failure } from "strikerank/core";
import { describe, placeOf } from "../engine/place";
import { failureOf, sharedEngine } from "../engine/remote";
import { useAnswer } from "../engine/use-answer";
import { Dialog } from "../parts/dialog";
import { spaced } from "../parts/format";
import { compareParamsOf } from "../work/work";
import type { Work } from "../work/work";
import { linesOnlyIn } from "./lines";

/** So that the engine is not asked at every letter. */
const PAUSE_MS = 200;

export interface Draft {
  /** The new text. None, until enough is filled in. */
  fight?: string;
  /** What is wrong. If there is a text all the same, it is accepted at the second asking. */
  doubt?: string;
  advice?: string;
  /** Nobody is left, which is a mistake only for playing. */
  isEmpty?: boolean;
}

export interface FormProps {
  /** As it stands, without the change. */
  work: Work;
  onDone: (fight: string) => void;
  onClose: () => void;
}

interface Props<D> extends FormProps {
  title: string;
  /** The words on the button that accepts it. */
  action: string;
  /** All that has been entered, as JSON can hold it. */
  entered: unknown;
  /** The ruleset that it is written for, if that can be picked. */
  words?: string;
  make: () => Promise<D>;
  /** Other ways out, which are shut once anything is entered. */
  buttons?: Record<string, () => void>;
  children: (draft: D | undefined) => ComponentChildren;
}

/** A failure in the form's terms: it quotes the line, and names the field and not its path. */
export function explain(failure: Failure, work?: Work): string {
  const place = work && placeOf(failure, work);
  const line = place?.line && !place.script && work?.fight.split("\n")[place.line - 1]?.trim();
  const key = /\.(\w+)$/.exec(failure.field ?? "")?.[1];
  if (line) return `In “${line}”: ${failure.message}`;
  if (key && failure.code === "usage") return `That number will not do for “${spaced(key)}”`;
  return describe({ ...failure, file: place && !place.script ? undefined : failure.file });
}

/** A text that the engine has refused, with the line at fault put into words. */
export async function tried<T>(work: Work, attempt: Promise<T>): Promise<T> {
  try {
    return await attempt;
  } catch (cause) {
    throw new Error(explain(failureOf(cause), work), { cause });
  }
}

export function Form<D extends Draft>(props: Props<D>) {
  const { work, title, action, entered, make, buttons = {}, onDone, onClose, children } = props;
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  const json = JSON.stringify(entered);
  const filled = useRef(json).current !== json;
  const key = JSON.stringify([json, work.fight, props.words]);
  const latest = useRef(key);
  latest.current = key;
  // Made at most once for what has been entered, whether a pause or the button asks first.
  const made = useMemo(() => {
    let draft: Promise<D> | undefined;
    return () => (draft ??= make());
  }, [key]);
  const { value, failure } = useAnswer(async () => {
    if (filled) await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    return latest.current === key ? { key, draft: await made() } : undefined;
  }, [key]);
  const [refusal, setRefusal] = useState<{ key: string; message: string; draft?: D }>();
  const refused = refusal?.key === key ? refusal : undefined;
  // The button may have been quicker than the pause.
  const draft = refused?.draft ?? value?.draft;
  const isDoubted = refused?.draft?.fight !== undefined;
  useLayoutEffect(() => {
    form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [refusal]);

  const submit = async () => {
    try {
      const draft = await made();
      const { fight, doubt, isEmpty } = draft;
      if (fight === undefined || (doubt && !isDoubted)) {
        return setRefusal({ key, message: doubt ?? "There is nothing to add yet", draft });
      }
      const next = { ...work, fight };
      if (!isEmpty) await tried(next, sharedEngine.ask("compare", compareParamsOf(next)));
      // Unless it was closed or changed meanwhile.
      if (form.current?.isConnected && latest.current === key) onDone(fight);
    } catch (error) {
      setRefusal({ key, message: explain(failureOf(error)) });
    }
  };
  const complaint = refused?.message ?? (failure && explain(failure));
  const footer = (
    <>
      {complaint && (
        <p class="fault" role="alert">
          {complaint}
        </p>
      )}
      {Object.entries(buttons).map(([label, press]) => (
        <button disabled={filled} onClick={press}>
          {label}
        </button>
      ))}
      {value?.key !== key && !failure && <small>Working…</small>}
      <button class="primary" form={id}>
        {isDoubted ? `${action} anyway` : action}
      </button>
    </>
  );
  const fight = draft?.fight ?? work.fight;
  const changes = Object.entries({
    "Lines to take out": linesOnlyIn(work.fight, fight),
    "Lines to add": linesOnlyIn(fight, work.fight),
  });
  return (
    <Dialog title={title} fixedHeight filled={filled} footer={footer} onClose={onClose}>
      <form
        id={id}
        ref={form}
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        {children(draft)}
        {draft?.advice && <p class="advice">{draft.advice}</p>}
        {changes.map(
          ([label, lines]) =>
            lines.length > 0 && (
              <section class="changes" aria-label={label}>
                <small>{label}</small>
                <pre>{lines.join("\n")}</pre>
              </section>
            ),
        )}
      </form>
    </Dialog>
  );
}
