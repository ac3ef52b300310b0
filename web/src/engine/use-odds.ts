/** Runs a simulation in a Worker of its own. */
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Failure, Odds, Progress } from "strikerank/core";
import { compareParamsOf } from "../work/work";
import type { Work } from "../work/work";
import { RemoteEngine, Stopped, failureOf } from "./remote";

const SMALLEST_RUN = 100;

export interface Simulation {
  state: "running" | "done" | "cancelled" | "failed";
  work: Work;
  /** From 0 to 1. */
  progress: number;
  odds?: Odds[];
  failure?: Failure;
}

/**
 * A busy Worker cannot be asked for its results so far. So smaller simulations go first, each a
 * tenth of the next, and cancelling leaves the last that finished.
 */
function sizesUpTo(fights: number): number[] {
  return fights / 10 < SMALLEST_RUN ? [fights] : [...sizesUpTo(fights / 10), fights];
}

async function simulate(
  engine: RemoteEngine,
  work: Work,
  fights: number,
  report: (update: Partial<Simulation>) => void,
): Promise<void> {
  const sizes = sizesUpTo(fights);
  const all = sizes.reduce((sum, size) => sum + size);
  let finished = 0;
  try {
    for (const size of sizes) {
      const watch = ({ done, total }: Progress) =>
        report({ progress: (finished + (size * done) / total) / all });
      const { odds } = await engine.ask(
        "simulate",
        { ...compareParamsOf(work), fights: size },
        watch,
      );
      finished += size;
      report({ odds, progress: finished / all });
    }
    report({ state: "done" });
  } catch (error) {
    if (error instanceof Stopped) report({ state: "cancelled" });
    else report({ state: "failed", failure: failureOf(error), odds: undefined });
  }
  engine.stop();
}

export function useOdds() {
  const engine = useMemo(() => new RemoteEngine(), []);
  const [simulation, setSimulation] = useState<Simulation>();
  useEffect(() => () => engine.stop(), [engine]);

  const start = (work: Work, fights: number) => {
    setSimulation({ state: "running", work, progress: 0 });
    void simulate(engine, work, fights, (update) =>
      setSimulation((was) => was && { ...was, ...update }),
    );
  };
  return { simulation, start, cancel: () => engine.stop() };
}
