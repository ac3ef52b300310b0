import { useState } from "preact/hooks";
import { shipped } from "../engine/shipped";
import { useAnswer } from "../engine/use-answer";
import { Field, TextField } from "../parts/field";
import type { Opener } from "../work/use-opener";
import { OWN_RULES, stackOf } from "../work/work";
import { BringForm } from "./bring-form";
import type { BringProps } from "./bring-form";
import { outlineOf } from "./outline";

const DEFAULT_RULES = "rqg";

/** It keeps the house rules and the comparison of the work in hand, and begins with its rules. */
export function NewFightDialog({ opener, ...props }: BringProps & { opener: Opener }) {
  const before = props.workspace.entry.work;
  const [title, setTitle] = useState<string>();
  const [chosen, choose] = useState<string>();
  const own = useAnswer(() => outlineOf(before), []).value?.rules.name ?? DEFAULT_RULES;
  const base = before.columns[0]?.base ?? OWN_RULES;
  const inUse = base === OWN_RULES ? own : base;
  const rules = chosen ?? inUse;

  // Ruleset A becomes the fight's own, which another may then merely repeat.
  const columns = before.columns
    .map((it, index) => (index === 0 || it.base === rules ? { ...it, base: OWN_RULES } : it))
    .filter((it, index, all) => all.findIndex((other) => stackOf(other) === stackOf(it)) === index);
  const work = {
    title: title ?? "untitled",
    fight: `rules ${rules}\n`,
    scripts: before.scripts,
    columns,
  };
  const begin = (fight: string) => {
    opener.replace({ ...work, fight }, "Began a new fight");
    props.onClose();
  };
  return (
    <BringForm {...props} title="New fight" isNew work={work} onDone={begin}>
      <div class="fields">
        <TextField label="Name of the fight" value={title} onChange={setTitle} />
        <Field
          label="Rules"
          required
          domain={{ type: "fighter" }}
          names={[
            ...new Set([inUse, ...shipped.flatMap(({ name, tweak }) => (tweak ? [] : name))]),
          ]}
          value={rules}
          onChange={(name) => choose(String(name))}
        />
      </div>
    </BringForm>
  );
}
