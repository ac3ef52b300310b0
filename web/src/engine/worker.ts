/** The Worker: it is sent the engine's binary, and then answers requests in turn. */
import { decompress } from "fzstd";
import { StrikerankError, load } from "strikerank/core";
import type { Engine, Failure, Op, Params, Progress } from "strikerank/core";
import { fromBase64 } from "../bytes";
import type { Reply, Request } from "./messages";

const PROGRESS_EVERY_MS = 50;

let engine: Promise<Engine>;

const reply = (message: Reply) => postMessage(message);

const NOT_GIVEN = /^cannot include ('.+'): it is not among .*/;
const OPEN_BOTH =
  "this page has no files to include but those opened with the fight, so open $1 together with it";

function failureOf(error: unknown): Failure {
  if (!(error instanceof StrikerankError)) {
    return { code: "crashed", message: `the engine could not run (${String(error)})` };
  }
  return { ...error.toJSON(), message: error.toJSON().message.replace(NOT_GIVEN, OPEN_BOTH) };
}

async function start(packed: string): Promise<Engine> {
  return load({ wasm: new Uint8Array(decompress(fromBase64(packed))) });
}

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
    engine = start(data.packed);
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
