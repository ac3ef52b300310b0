/** The engine, in a Worker that can be stopped whatever it is doing. */
import type { Failure, Op, Params, Progress, Result } from "strikerank/core";
import { vouchFor } from "../vouch";
import type { Binary, Reply, Request } from "./messages";

/** Given by the build: worker.ts as one script. */
declare const WORKER_SOURCE: string;

/** The engine's fuel stops most runaway scripts. This is for those that are merely very slow. */
const TIMEOUT_S = 15;

export class EngineError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

/** What a request is rejected with when its answer is no longer wanted. */
export class Stopped extends Error {}

export const failureOf = (error: unknown): Failure =>
  error instanceof EngineError
    ? error.failure
    : { code: "crashed", message: error instanceof Error ? error.message : String(error) };

const workerAddress = vouchFor(
  "ScriptURL",
  URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })),
);

function binary(): Binary {
  return { packed: document.getElementById("engine")?.textContent ?? "" };
}

interface Waiting {
  resolve: (result: unknown) => void;
  reject: (error: Error) => void;
  onProgress?: (progress: Progress) => void;
}

export class RemoteEngine {
  #worker?: Worker;
  readonly #waiting = new Map<number, Waiting>();
  #lastId = 0;
  #watchdog?: number;

  /** Rejects with an EngineError, or with Stopped. With `onProgress` there is no time limit. */
  ask<O extends Op>(op: O, params: Params<O>, onProgress?: Waiting["onProgress"]) {
    return new Promise<Result<O>>((resolve, reject) => {
      const id = ++this.#lastId;
      this.#waiting.set(id, { resolve: resolve as Waiting["resolve"], reject, onProgress });
      this.#worker ??= this.#start();
      const request: Request = { id, op, params, watched: onProgress !== undefined };
      this.#worker.postMessage(request);
      if (this.#waiting.size === 1) this.#watch();
    });
  }

  /** Abandons every request. The next one starts a new Worker. */
  stop(reason: Error = new Stopped()): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    clearTimeout(this.#watchdog);
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  #start(): Worker {
    const worker = new Worker(workerAddress);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    worker.onerror = (event) => {
      const message = `the engine could not start in this browser (${event.message || "no Worker"})`;
      this.stop(new EngineError({ code: "crashed", message }));
    };
    worker.postMessage(binary());
    return worker;
  }

  #receive(reply: Reply): void {
    const waiting = this.#waiting.get(reply.id);
    if (!waiting) return;
    if ("progress" in reply) return waiting.onProgress?.(reply.progress);
    if ("failure" in reply && reply.failure.code === "crashed") {
      return this.stop(new EngineError(reply.failure));
    }
    this.#waiting.delete(reply.id);
    this.#watch();
    if ("result" in reply) waiting.resolve(reply.result);
    else waiting.reject(new EngineError(reply.failure));
  }

  #watch(): void {
    clearTimeout(this.#watchdog);
    const [current] = this.#waiting.values();
    if (!current || current.onProgress) return;
    const message = `stopped after ${TIMEOUT_S} seconds; a script is too slow, or the fight too big`;
    const giveUp = () => this.stop(new EngineError({ code: "limit", message }));
    this.#watchdog = setTimeout(giveUp, TIMEOUT_S * 1000);
  }
}

/** For what is asked now and then: forms, sources and reports. */
export const sharedEngine = new RemoteEngine();

/** Opens a fight in the shared engine, for as long as `use` takes. */
export async function withOpenFight<T>(
  params: Params<"open">,
  use: (opened: Result<"open">) => Promise<T>,
): Promise<T> {
  const opened = await sharedEngine.ask("open", params);
  return use(opened).finally(() => sharedEngine.ask("close", { fight: opened.fight }));
}
