/** Plays the work under each of its rulesets, again after every change. */
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Comparison, Failure, FightEvent, RulesInfo } from "strikerank/core";
import { OWN_RULES, scriptsOf, stackOf } from "../work/work";
import type { Column, Work } from "../work/work";
import { compareFitted } from "./fit";
import type { Refit } from "./fit";
import { EngineError, RemoteEngine, failureOf } from "./remote";

/** So that a word is not judged at every letter. */
const PAUSE_MS = 150;
/** An outdated request is left this long to finish, since a new Worker is slow to warm up. */
const GRACE_MS = 2000;

export interface Played {
  comparison: Comparison;
  /** For each column. */
  events: FightEvent[][];
}

export interface Preview {
  /** The last that went well. With a `failure`, it is out of date. */
  played?: Played;
  failure?: Failure;
  /** How the columns had to differ from the work's, for that to be played. */
  refit?: Refit;
  /** The work has changed since. */
  busy: boolean;
  /** What a column's ruleset declares, as last known. */
  rulesOf: (column: Column) => RulesInfo | undefined;
}

const engine = new RemoteEngine();
let running: Promise<unknown> | undefined;

async function makeWay(): Promise<void> {
  const timer = setTimeout(() => engine.stop(), GRACE_MS);
  await running;
  clearTimeout(timer);
}

/** Options change values only, so a column keeps its controls while they are worked out. */
const keyOf = (column: Column) => stackOf({ ...column, options: {} });

type Known = Map<string | null, RulesInfo>;

async function play(work: Work, known: Known): Promise<Pick<Preview, "played" | "refit">> {
  const { result, refit } = await compareFitted(engine, work);
  const { comparison, events = [], descriptions = [] } = result;
  (refit ?? work).columns.forEach((column, index) => {
    const rules = descriptions[index];
    if (!rules) return;
    known.set(stackOf(column), rules);
    if (!known.has(keyOf(column))) known.set(keyOf(column), rules);
  });
  return { played: { comparison, events }, refit };
}

/** A fight with a mistake describes no ruleset, but the controls and forms still need them. */
async function describeAlone(work: Work, known: Known): Promise<void> {
  for (const column of work.columns) {
    const key = keyOf(column);
    if (known.has(key)) continue;
    try {
      const params = { rules: key ?? undefined, scripts: scriptsOf(work) };
      const rules = await engine.ask("rules", params);
      // The fight's own rules are unknown. The default's words stand in, but not its name.
      known.set(key, column.base === OWN_RULES ? { ...rules, name: "", title: "" } : rules);
    } catch (error) {
      if (!(error instanceof EngineError)) return;
    }
  }
}

export function usePreview(work: Work): Preview {
  const known = useMemo<Known>(() => new Map(), []);
  const [last, setLast] = useState<
    { work: Work } & Pick<Preview, "played" | "refit" | "failure">
  >();

  useEffect(() => {
    let wanted = true;
    const attempt = async () => {
      try {
        const outcome = await play(work, known);
        if (wanted) setLast({ work, ...outcome });
      } catch (error) {
        if (wanted) await describeAlone(work, known);
        if (wanted) setLast((was) => ({ work, played: was?.played, failure: failureOf(error) }));
      }
    };
    const begin = async () => {
      await makeWay();
      if (wanted) running = attempt();
    };
    const timer = setTimeout(() => void begin(), last ? PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [work]);

  return {
    played: last?.played,
    failure: last?.failure,
    refit: last?.work === work ? last.refit : undefined,
    busy: last?.work !== work,
    rulesOf: (column) => known.get(stackOf(column)) ?? known.get(keyOf(column)),
  };
}
