/** Adds a statement of intent or a happening, from the actions that the ruleset declares. */
import { useState } from "preact/hooks";
import type { Command, Deed, FighterStatus, RulesInfo } from "strikerank/core";
import { sharedEngine, withOpenFight } from "../engine/remote";
import { useAnswer } from "../engine/use-answer";
import type { Preview } from "../engine/use-preview";
import { DeedFields, isWhole } from "../parts/deed-fields";
import { CountField, Field } from "../parts/field";
import { scriptsOf } from "../work/work";
import type { Work } from "../work/work";
import { Form } from "./form";
import type { FormProps } from "./form";
import { insertLines } from "./lines";
import { roundLines, write } from "./outline";
import type { Outline } from "./outline";
import { useWords } from "./use-words";

const NEW_ROUND = "A new round";
const EVERY_ROUND = "Every round, unless told";
const KINDS = { "declares actions": "statement", "has something happen": "happening" } as const;

async function askRoster(work: Work, rules: RulesInfo): Promise<FighterStatus[]> {
  const params = { text: work.fight, rules: rules.name, scripts: scriptsOf(work) };
  const { fighters } = await withOpenFight(params, ({ fight }) =>
    sharedEngine.ask("status", { fight }),
  );
  return fighters;
}

const distinct = (names: string[]) => [...new Set(names)].filter(Boolean);

export function StatementForm({
  outline,
  preview,
  ...props
}: FormProps & { outline: Outline; preview: Preview }) {
  const { rules, rulesChoice } = useWords(outline, preview);
  const events = preview.played?.events[0] ?? [];
  const starts = roundLines(outline);
  const rounds = starts.map((_, index) => `Round ${index + 1}`);
  // It only adds groups and gear, so the form does without if this ruleset cannot open the fight.
  const roster = useAnswer(() => askRoster(props.work, rules), [rules.name]).value ?? [];
  const fighters = distinct([
    ...events.flatMap(({ event, actor }) => (event === "fighter" && actor ? actor : [])),
    ...roster.flatMap(({ name, group }) => [name, group]),
  ]);

  const [who, setWho] = useState(fighters[0]);
  const [does, setDoes] = useState<keyof typeof KINDS>("declares actions");
  const [when, setWhen] = useState(rounds.at(-1) ?? NEW_ROUND);
  const [at, setAt] = useState<number>();
  const [deeds, setDeeds] = useState<Deed[]>([]);

  const kind = when === EVERY_ROUND ? "usually" : KINDS[does];
  const verbs = kind === "happening" ? rules.happenings : rules.actions;
  const own = roster.find(({ name, group }) => name === who || group === who);
  const spell = distinct([...(own?.spells ?? []), ...rules.spells]);
  const names = { fighter: fighters, weapon: own?.weapons ?? [], spell };

  const commands: Command[] = [];
  if (who && deeds.length > 0 && deeds.every((deed) => isWhole(deed, verbs))) {
    if (when === NEW_ROUND) commands.push({ kind: "round" });
    commands.push({ kind, who, deeds, at: kind === "usually" ? undefined : at });
  }
  // Standing orders go ahead of the first round, and a statement at the end of its own.
  const before = when === NEW_ROUND ? undefined : starts[rounds.indexOf(when) + 1];
  const make = async () => {
    if (commands.length === 0) return {};
    const lines = [
      ...(when === NEW_ROUND ? [""] : []),
      ...(await write(commands, rules, props.work)),
    ];
    return { fight: insertLines(props.work.fight, lines, before) };
  };
  const times = [...rounds, NEW_ROUND, ...(does === "declares actions" ? [EVERY_ROUND] : [])];

  const fields = (
    <>
      <div class="fields">
        <Field
          label="Who"
          required
          domain={{ type: "fighter" }}
          names={fighters}
          value={who}
          onChange={(name) => setWho(String(name))}
        />
        <Field
          label="Kind"
          required
          domain={{ type: "choice", choices: Object.keys(KINDS) }}
          value={does}
          onChange={(value) => {
            setDoes(value as typeof does);
            setDeeds([]);
            if (when === EVERY_ROUND) setWhen(rounds.at(-1) ?? NEW_ROUND);
          }}
        />
        <Field
          label="When"
          required
          domain={{ type: "choice", choices: times }}
          value={when}
          onChange={(value) => setWhen(String(value))}
        />
        {kind !== "usually" && <CountField label="After SR" value={at} onChange={setAt} />}
      </div>
      {[...deeds, { verb: "" }].map((deed, index) => (
        <DeedFields
          number={index + 1}
          deed={deed}
          verbs={verbs}
          names={names}
          onChange={(it) => setDeeds(deeds.toSpliced(index, 1, ...(it.verb ? [it] : [])))}
        />
      ))}
      {kind === "statement" && (
        <p class="hint">
          It takes the place of any earlier statement of theirs in that round. “After SR” makes it a
          change of intent.
        </p>
      )}
      {kind === "usually" && (
        <p class="hint">These take the place of any earlier standing orders of theirs.</p>
      )}
      {rulesChoice}
    </>
  );
  return (
    <Form
      {...props}
      title="Add a statement"
      action="Add to the fight"
      entered={[deeds, deeds[0] && [who, kind, when, at]]}
      words={rules.name}
      make={make}
    >
      {() => fields}
    </Form>
  );
}
