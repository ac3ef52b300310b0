import { useMemo } from "preact/hooks";
import { Editor } from "../editor/editor";
import { luaLanguage } from "../editor/extensions";
import { placeOf } from "../engine/place";
import type { Played } from "../engine/use-preview";
import { ignoreRepeats } from "../parts/repeats";
import { Badge } from "../parts/badge";
import { jumpTo } from "../parts/jump";
import { counted } from "../parts/format";
import { starterScript } from "../work/examples";
import { download, fileNameOf } from "../work/files";
import { MOST_COLUMNS, MOST_SCRIPTS, compareScript, namesScript, withScript } from "../work/work";
import { isPart, withoutScript } from "../work/work";
import type { Script, Work } from "../work/work";
import { FaultNote } from "./fault";
import type { PanelProps } from "./props";

const MOST_PRINTED = 100;

/** The columns that read a script, by their own choice, the fight's or another script's. */
function usersOf(name: string, { work, preview }: PanelProps): number[] {
  return work.columns.flatMap((column, index) => {
    const read = preview.rulesOf(column)?.scripts.some(({ path }) => path === `${name}.lua`);
    return namesScript(column, name) || read ? index : [];
  });
}

interface UseProps extends PanelProps {
  script: Script;
  users: number[];
  join: () => void;
}

function Use({ script, users, work, preview, join }: UseProps) {
  if (users.length > 0) {
    const { played, failure, busy } = preview;
    const made = played?.comparison.differences.filter(({ ruleset }) => users.includes(ruleset));
    const isKnown = made && !failure && !busy && !users.includes(0);
    return (
      <p class="use">
        In the comparison as {users.map((column) => [<Badge column={column} />, " "])}
        {isKnown && (
          <button class="link" onClick={() => jumpTo("differences")}>
            {counted(made.length, "difference")}
          </button>
        )}
      </p>
    );
  }
  if (isPart(script)) {
    return <p class="use">To compare it, choose the copy of its ruleset under “Rulesets”.</p>;
  }
  if (work.columns.length >= MOST_COLUMNS) {
    return <p class="use">To compare it, choose it as a ruleset or tick it as a tweak.</p>;
  }
  return (
    <p class="use invitation">
      Edit it, and it joins the comparison.{" "}
      <button class="link" onClick={join}>
        Or add it as it is
      </button>
    </p>
  );
}

function Printed({ played }: { played: Played }) {
  const lines = played.events
    .flat()
    .filter(({ event }) => event === "print")
    .map(({ details, text }) => `${String(details?.place)}: ${text}`);
  if (lines.length === 0) return null;
  const more = lines.length > MOST_PRINTED ? [`… and ${lines.length - MOST_PRINTED} more`] : [];
  return (
    <pre class="note" role="group" aria-label="What the scripts printed" tabIndex={0}>
      {[...lines.slice(0, MOST_PRINTED), ...more].join("\n")}
    </pre>
  );
}

function ScriptEditor(props: PanelProps & { script: Script }) {
  const { work, preview, edit, script } = props;
  const { cursorTarget } = props.scripts;
  const { name } = script;
  const { failure, played } = preview;
  const place = useMemo(() => placeOf(failure, work), [failure]);
  const fault = place?.script === name ? place : undefined;
  const users = usersOf(name, props);
  const join = (it: Work) => (users.length > 0 || isPart(script) ? it : compareScript(it, name));
  return (
    <>
      <Use {...props} users={users} join={() => edit(join)} />
      <Editor
        label="Text of the house rule"
        text={script.text}
        language={luaLanguage}
        onChange={(text) => edit((it) => join(withScript(it, { ...script, text })))}
        fault={fault}
        cursorTarget={cursorTarget?.script === name ? cursorTarget : undefined}
      />
      {failure && fault && <FaultNote failure={failure} place={fault} />}
      {!failure && played && <Printed played={played} />}
    </>
  );
}

export function RulePanel(props: PanelProps) {
  const { work, opener } = props;
  const { script, choose, add } = props.scripts;
  const create = () => add(starterScript);
  const remove = (name: string) => opener.replace(withoutScript(work, name), `Deleted ${name}.lua`);
  return (
    <section class="card text rule" id="rule" aria-labelledby="rule-title">
      <header>
        <h2 id="rule-title">Your house rule</h2>
        {work.scripts.length < MOST_SCRIPTS && (
          <button aria-label="New house rule" onClick={create}>
            + New
          </button>
        )}
        {script && (
          <button
            aria-label="Download the house rule"
            onClick={() => download(`${fileNameOf(script.name)}.lua`, script.text)}
          >
            Download
          </button>
        )}
      </header>
      {script && work.scripts.length > 1 && (
        <div class="script-choice" onClickCapture={ignoreRepeats}>
          <select
            aria-label="House rule to edit"
            value={script.name}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {work.scripts.map(({ name }) => (
              <option value={name}>{name}.lua</option>
            ))}
          </select>
          <button aria-label={`Delete ${script.name}.lua`} onClick={() => remove(script.name)}>
            Delete
          </button>
        </div>
      )}
      {script && <ScriptEditor key={script.name} {...props} script={script} />}
    </section>
  );
}
