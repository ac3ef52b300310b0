/** What passes between the page and a Worker. */
import type { Failure, Op, Progress } from "strikerank/core";

/** The engine as the page holds it: packed by Zstandard, in base64. */
export interface Binary {
  packed: string;
}

export type Request = Binary | { id: number; op: Op; params: unknown; watched: boolean };

export type Reply = { id: number } & (
  { result: unknown } | { failure: Failure } | { progress: Progress }
);
