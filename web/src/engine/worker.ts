/** The Worker: it is sent the engine's binary, and then answers requests in turn. */
import { StrikerankError, load } from "strikerank/core";
import type { Engine, Failure, Op, Params, Progress } from "strikerank/core";
import { fromBase64 } from "../bytes";
import { unpack } from "./lzma";
import type { Reply, Request } from "./messages";

const PROGRESS_EVERY_MS = 50;

let engine: Promise<Engine>;

const reply = (message: Reply) => postMessage(message);

const failureOf = (error: unknown): Failure =>
  error instanceof StrikerankError
    ? error.toJSON()
    : { code: "crashed", message: `the engine could not run (${String(error)})` };

function reporter(id: number): (progress: Progress) => void {
  let due = 0;
  return (progress) => {
    if (performance.now() < due) return;
    due = performance.now() + PROGRESS_EVERY_MS;
    reply({ id, progress });
  };
}

onmessage = async ({ data }: MessageEvent<Request>) => {
  if ("packed" in data) {
    engine = load({ wasm: unpack(fromBase64(data.packed), data.size) });
    return;
  }
  const { id, op, params, watched } = data;
  try {
    const onProgress = watched ? reporter(id) : undefined;
    reply({ id, result: (await engine).request(op, params as Params<Op>, onProgress) });
  } catch (error) {
    reply({ id, failure: failureOf(error) });
  }
};
