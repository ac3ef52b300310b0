/** Bringing the fight in hand to the table. */
import { useState } from "preact/hooks";
import type { Failure, Outline } from "strikerank/core";
import { describe } from "../engine/place";
import { failureOf, sharedEngine, withOpenFight } from "../engine/remote";
import { useAnswer } from "../engine/use-answer";
import { FlagField } from "../parts/field";
import type { Edit } from "../work/use-workspace";
import { compareParamsOf, letterOf, titleOf } from "../work/work";
import type { Work } from "../work/work";

/** Gives a save. A fight with no seed of its own gets a fresh one, or every night would be alike. */
async function firstSave(work: Work, rules: string | undefined, outline: Outline, goesOn: boolean) {
  const { scripts } = compareParamsOf(work);
  const lineOf = (wanted: string) => outline.lines.find(({ kind }) => kind === wanted)?.line;
  const end = goesOn ? undefined : lineOf("round");
  const text = work.fight
    .split("\n")
    .slice(0, end && end - 1)
    .join("\n");
  const [fresh] = crypto.getRandomValues(new Uint32Array(1));
  const seed = lineOf("seed") ? undefined : fresh;
  return withOpenFight({ text, rules, scripts, seed }, async ({ fight, clock }) => {
    if (clock.round === 0) await sharedEngine.ask("say", { fight, line: "round" });
    return (await sharedEngine.ask("save", { fight })).text;
  });
}

export function Start({ work, edit, prepare }: { work: Work; edit: Edit; prepare: () => void }) {
  const [column, setColumn] = useState(0);
  const [goesOn, setGoesOn] = useState(false);
  const [refusal, setRefusal] = useState<Failure>();
  const { text, scripts, rules: stacks } = compareParamsOf(work);
  const rules = stacks[column] ?? undefined;
  const read = useAnswer(
    () => sharedEngine.ask("outline", { text, scripts, rules }),
    [text, rules],
  );
  const outline = read.value;
  const failure = refusal ?? read.failure;
  const has = (...kinds: string[]) => outline?.lines.some(({ kind }) => kinds.includes(kind));

  const start = async () => {
    try {
      const table = outline?.save
        ? text
        : outline && (await firstSave(work, rules, outline, goesOn));
      edit((it) => ({ ...it, table }));
    } catch (error) {
      setRefusal(failureOf(error));
    }
  };
  return (
    <section class="card start" aria-labelledby="start-title">
      <h2 id="start-title">Run “{titleOf(work)}” at the table</h2>
      <p>
        Take statements, go from blow to blow with the players’ own dice, and keep track of wounds
        and spells. The fight’s text stays as it is.
      </p>
      {!outline?.save && (
        <label class="field choice">
          Rules{" "}
          <select value={column} onChange={(event) => setColumn(Number(event.currentTarget.value))}>
            {stacks.map((stack, index) => (
              <option value={index}>
                {letterOf(index)}:{" "}
                {(index === column ? outline?.rules : stack) ?? "the fight’s own"}
              </option>
            ))}
          </select>
        </label>
      )}
      {has("statement", "happening") && has("round") && !outline?.save && (
        <div class="list">
          <FlagField
            label="Go on from the rounds that are written"
            help="Otherwise it begins at round 1, with the fighters and their standing orders."
            value={goesOn}
            onChange={setGoesOn}
          />
        </div>
      )}
      {failure && (
        <p class="fault" role="alert">
          {describe(failure)}
        </p>
      )}
      {outline && !has("fighter", "include") && !outline.save && (
        <p class="advice">There is nobody in this fight yet.</p>
      )}
      <div class="tools">
        <button
          class="primary"
          disabled={!has("fighter", "include") && !outline?.save}
          onClick={() => void start()}
        >
          Start the fight
        </button>
        <button onClick={prepare}>Change it first</button>
      </div>
    </section>
  );
}
