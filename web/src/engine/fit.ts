/** Compares the columns, once they are fitted to what only the engine can tell of their rules. */
import type { Failure, Result, RulesInfo } from "strikerank/core";
import { OWN_RULES, compareParamsOf, laidOver, layersOf, letterOf } from "../work/work";
import { ownLayers, plainColumn, scriptsOf, stackOf, withColumns } from "../work/work";
import type { Column, Work } from "../work/work";
import { EngineError } from "./remote";
import type { RemoteEngine } from "./remote";

export interface Refit {
  columns: Column[];
  /** What the visitor should be told of it. */
  notes: string[];
}

export const takenOff = (what: string, index: number, why: string): string =>
  `Took “${what}” off ruleset ${letterOf(index)}: ${why}.`;

const standsAlone = (name: string, index: number) =>
  `${name} is a whole ruleset, so it is now ruleset ${letterOf(index)} by itself.`;

/** A failure of layers to go together, as against a mistake in one of the visitor's texts. */
function misfitIn(error: unknown): Failure | undefined {
  if (!(error instanceof EngineError)) throw error;
  const { code, file, traceback } = error.failure;
  const isShipped = code === "script" && !traceback && file?.startsWith("rulesets/");
  return isShipped || (code === "input" && !file) ? error.failure : undefined;
}

/** Builds a column up a layer at a time, and leaves out those that the engine refuses. */
async function shed(engine: RemoteEngine, work: Work, index: number): Promise<Refit | undefined> {
  const column = work.columns[index];
  if (!column) return undefined;
  const refusalOf = (it: Column) =>
    engine
      .ask("run", { text: work.fight, scripts: scriptsOf(work), rules: stackOf(it) ?? undefined })
      .then(() => undefined, misfitIn);
  const notes: string[] = [];
  let { onA } = column;
  let kept = plainColumn(column.base);
  if (await refusalOf(kept)) return undefined;
  const lay = async (what: string, next: Column) => {
    const refusal = await refusalOf(next);
    if (!refusal) {
      kept = next;
    } else if (!work.scripts.some(({ name }) => name === what)) {
      notes.push(takenOff(what, index, refusal.message));
    } else if (refusal.message.includes("is a whole ruleset")) {
      notes.push(standsAlone(what, index));
      kept = plainColumn(what);
      onA = undefined;
    } else {
      throw new EngineError({ ...refusal, ruleset: index }); // It is for him to mend.
    }
  };
  for (const name of column.tweaks) await lay(name, { ...kept, tweaks: [...kept.tweaks, name] });
  // Once it stands alone, it has no use for A's options.
  for (const [name, value] of Object.entries((onA ? column : ownLayers(column)).options)) {
    await lay(name, { ...kept, options: { ...kept.options, [name]: value } });
  }
  if (notes.length === 0) return undefined;
  const fitted = onA && {
    tweaks: onA.tweaks.filter((name) => kept.tweaks.includes(name)),
    options: optionsWhere(onA, (name) => name in kept.options),
  };
  const columns = work.columns.with(index, { ...kept, ...(fitted && { onA: fitted }) });
  return { columns: index === 0 ? withColumns(work, columns).columns : columns, notes };
}

const optionsWhere = ({ options }: Pick<Column, "options">, test: (name: string) => boolean) =>
  Object.fromEntries(Object.entries(options).filter(([name]) => test(name)));

const declaration = (rules: RulesInfo | undefined, option: string) =>
  JSON.stringify({ ...rules?.options.find(({ name }) => name === option), value: 0 });

/**
 * A column that follows A takes only those of A's options that its own scripts leave alone, and
 * its copies replace their originals even in the fight's `rules` line.
 */
function follow(work: Work, descriptions: RulesInfo[]): Refit {
  const [a = plainColumn(OWN_RULES)] = work.columns;
  const [base = "", ...tweaks] = layersOf(descriptions[0]);
  const notes: string[] = [];
  const columns = work.columns.map((column, index) => {
    const { onA } = column;
    const rules = descriptions[index];
    if (!onA) return column;
    const [first = "", ...rest] = column.tweaks;
    if (column.base === OWN_RULES && onA.tweaks.includes(first) && !rules?.tweak) {
      notes.push(standsAlone(first, index));
      return { base: first, tweaks: rest, options: onA.options };
    }
    const options = optionsWhere(
      a,
      (name) => declaration(descriptions[0], name) === declaration(rules, name),
    );
    const replaces = work.scripts.some(
      ({ name, copyOf = "" }) => onA.tweaks.includes(name) && tweaks.includes(copyOf),
    );
    return laidOver({ ...(replaces ? { base, tweaks } : a), options }, onA, work);
  });
  return { columns, notes };
}

export async function compareFitted(
  engine: RemoteEngine,
  given: Work,
): Promise<{ result: Result<"compare">; refit?: Refit }> {
  let work = given;
  const notes: string[] = [];
  const adopt = (refit: Refit) => {
    work = { ...work, columns: refit.columns };
    notes.push(...refit.notes);
  };
  const differsFrom = (other: Work) =>
    JSON.stringify(work.columns) !== JSON.stringify(other.columns);
  const compare = async (): Promise<Result<"compare">> => {
    try {
      return await engine.ask("compare", {
        ...compareParamsOf(work),
        events: true,
        describe: true,
      });
    } catch (error) {
      const refit = await shed(engine, work, misfitIn(error)?.ruleset ?? -1);
      if (!refit) throw error;
      adopt(refit);
      return compare();
    }
  };
  let result = await compare();
  const played = work;
  adopt(follow(work, result.descriptions ?? []));
  if (differsFrom(played)) result = await compare();
  return { result, refit: differsFrom(given) ? { columns: work.columns, notes } : undefined };
}
