/** What the forms share: the engine writes their lines, and tries them before they go in. */
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Command, RulesInfo } from "strikerank/core";
import { sharedEngine, failureOf } from "../engine/remote";
import { useAnswer } from "../engine/use-answer";
import type { Preview } from "../engine/use-preview";
import { Dialog } from "../parts/dialog";
import { letterOf, compareParamsOf, scriptsOf } from "../work/work";
import type { Work } from "../work/work";
import { insertLines } from "./lines";

export interface FormProps {
  work: Work;
  preview: Preview;
  /** The ruleset whose words the form offers. */
  rules: RulesInfo;
  /** The control that picks it. */
  rulesChoice: ComponentChildren;
  onAdd: (fight: string) => void;
}

interface Addition {
  /** None, until enough is filled in. */
  commands: Command[];
  /** The line that they go ahead of, if not at the end. */
  before?: number;
  children: ComponentChildren;
}

export function Form(props: FormProps & Addition) {
  const { work, rules, rulesChoice, onAdd, commands, before, children } = props;
  const key = JSON.stringify([commands, before, rules.name]);
  const [refusal, setRefusal] = useState<{ key: string; message: string }>();
  const form = useRef<HTMLFormElement>(null);
  const write = async () => {
    if (commands.length === 0) return [];
    const params = { rules: rules.name || undefined, scripts: scriptsOf(work), commands };
    const { lines } = await sharedEngine.ask("write", params);
    return lines.flatMap((line, index) => {
      const kind = commands[index]?.kind;
      if (kind === "round") return ["", line];
      return kind === "weapon" || kind === "spell" ? `  ${line}` : line;
    });
  };
  const written = useAnswer(write, [key]);

  const submit = async () => {
    try {
      if (commands.length === 0) throw new Error("There is nothing to add yet.");
      const fight = insertLines(work.fight, await write(), before);
      await sharedEngine.ask("compare", compareParamsOf({ ...work, fight }));
      if (form.current?.isConnected) onAdd(fight); // Unless it was closed meanwhile.
    } catch (error) {
      setRefusal({ key, message: failureOf(error).message });
    }
  };
  const complaint = refusal?.key === key ? refusal.message : written.failure?.message;
  return (
    <form
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      {children}
      {rulesChoice}
      <footer>
        <output aria-label="Lines to add" class={complaint && "fault"}>
          {complaint ?? written.value?.join("\n").trim()}
        </output>
        <button class="primary">Add to the fight</button>
      </footer>
    </form>
  );
}

interface DialogProps extends Omit<FormProps, "rules" | "rulesChoice"> {
  title: string;
  form: (props: FormProps) => ComponentChildren;
  onClose: () => void;
}

export function FormDialog({ title, form: Fields, onClose, ...props }: DialogProps) {
  const { work, preview } = props;
  const all = work.columns.map(preview.rulesOf);
  const [chosen, setChosen] = useState(0);
  const rules = all[chosen];
  const rulesChoice = all.length > 1 && (
    <label class="words-of">
      Offer the words of{" "}
      <select value={chosen} onChange={(event) => setChosen(Number(event.currentTarget.value))}>
        {all.map((it, index) => (
          <option value={index}>
            {letterOf(index)}: {it?.name}
          </option>
        ))}
      </select>
    </label>
  );
  // Lines are placed by the last result, which must therefore be of this very text.
  const isReady = rules && !preview.busy;
  return (
    <Dialog title={title} onClose={onClose} key={isReady ? "form" : "wait"}>
      {isReady ? (
        <Fields {...props} rules={rules} rulesChoice={rulesChoice} />
      ) : (
        <p>{preview.busy ? "Playing the fight…" : "Mend the rules first."}</p>
      )}
    </Dialog>
  );
}
