/** Shares a run of fights among Workers, and has the engine add up what they count. */
import type { Params, Result } from "strikerank/core";
import { RemoteEngine } from "./remote";

export type Study = "simulate" | "sweep";

/** The first `fights` of a run. With their tallies, the engine need not play them again. */
export interface Counted<S extends Study> {
  fights: number;
  tallies: string[];
  result: Result<S>;
}

/** Each part loads its rulesets afresh, and cancelling loses the parts that are under way. */
const SMALLEST_PART = 50;
const LARGEST_PART = 1000;
const GROWTH = 3;

/** Small parts go first, so that there is soon something to show. */
function partsOf(total: number, cores: number): { skip: number; fights: number }[] {
  const parts = [];
  for (let skip = 0; skip < total;) {
    const share = Math.ceil(Math.min(skip * GROWTH, total - skip) / cores);
    const size = Math.min(Math.max(share, SMALLEST_PART), LARGEST_PART);
    for (let core = 0; core < cores && skip < total; core++, skip += size) {
      parts.push({ skip, fights: Math.min(size, total - skip) });
    }
  }
  return parts;
}

/** `finished` rejects with the first failure, or with Stopped. `progress` is from 0 to 1. */
export function runInParts<S extends Study>(
  study: S,
  params: Params<S> & { fights: number },
  report: (update: { progress: number } | { counted: Counted<S> }) => void,
) {
  const cores = navigator.hardwareConcurrency || 1;
  const parts = partsOf(params.fights, cores).map((part) => ({
    ...part,
    played: 0,
    tallies: undefined as string[] | undefined,
  }));
  const queue = parts.values();
  const engines = parts.slice(0, cores).map(() => new RemoteEngine());
  let [partsAdded, fightsShown] = [0, 0];

  const show = (counted: Counted<S>) => {
    if (counted.fights <= fightsShown) return;
    fightsShown = counted.fights;
    report({ counted });
  };

  /** Only parts with no gap before them can be added. That is done once for each wave of them. */
  const addUp = async (engine: RemoteEngine) => {
    const gap = parts.find(({ tallies }) => !tallies);
    const ready = gap ? parts.slice(0, parts.indexOf(gap)) : parts;
    if (gap && ready.length < partsAdded + cores) return;
    partsAdded = ready.length;
    const fights = gap?.skip ?? params.fights;
    if (fights <= fightsShown) return;
    const tallies = ready.flatMap((part) => part.tallies ?? []);
    // Watching lifts the time limit, which a sweep of many values would pass.
    const result = await engine.ask(study, { ...params, fights, tallies }, () => undefined);
    show({ fights, tallies, result });
  };

  const work = async (engine: RemoteEngine) => {
    for (const part of queue) {
      const { skip, fights } = part;
      const result = await engine.ask(study, { ...params, skip, fights }, ({ done, total }) => {
        part.played = (fights * done) / total;
        report({ progress: parts.reduce((sum, { played }) => sum + played, 0) / params.fights });
      });
      part.played = fights;
      part.tallies = result.tallies ?? [];
      if (skip === 0) show({ fights, tallies: part.tallies, result });
      await addUp(engine);
    }
  };

  const stop = () => engines.forEach((engine) => engine.stop());
  return { finished: Promise.all(engines.map(work)).finally(stop), stop };
}
