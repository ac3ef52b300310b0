/** A simulation or a sweep, as it goes along. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Failure, Params } from "strikerank/core";
import { compareParamsOf } from "../work/work";
import type { Work } from "../work/work";
import { runInParts } from "./in-parts";
import type { Counted, Study } from "./in-parts";
import { Stopped, failureOf } from "./remote";

export interface Run<S extends Study> {
  state: "running" | "done" | "cancelled" | "failed";
  /** All of the work that bears on the result. */
  about: string;
  /** From 0 to 1. */
  progress: number;
  counted?: Counted<S>;
  failure?: Failure;
}

export type Runner<S extends Study> = ReturnType<typeof useOdds<S>>;

export function useOdds<S extends Study>(study: S, work: Work) {
  const [run, setRun] = useState<Run<S>>();
  const stop = useRef<() => void>(null);
  const cancel = () => stop.current?.();
  useEffect(() => cancel, []);

  const about = JSON.stringify(compareParamsOf(work));
  const update = (change: Partial<Run<S>>) => setRun((was) => was && { ...was, ...change });
  const start = (params: Params<S> & { fights: number }) => {
    setRun({ state: "running", about, progress: 0 });
    const started = runInParts(study, params, update);
    stop.current = started.stop;
    started.finished.then(
      () => update({ state: "done" }),
      (error: unknown) => {
        if (error instanceof Stopped) update({ state: "cancelled" });
        else update({ state: "failed", failure: failureOf(error), counted: undefined });
      },
    );
  };
  return { run, stale: run !== undefined && run.about !== about, start, cancel };
}
