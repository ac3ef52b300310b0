/** The package without its binary, for a host that has its own way to fetch or embed that. */
import { Engine } from "./engine.js";
import { Instance } from "./instance.js";
import type { EventKind, EventOf, FightEvent } from "./types/index.js";

export type { Engine, Settings, Watched } from "./engine.js";
export { StrikerankError } from "./error.js";
export type { Fight } from "./fight.js";
export type * from "./types/index.js";

export interface LoadSettings {
  /** The bytes of strikerank.wasm, or a WebAssembly.Module compiled from them. */
  wasm: Uint8Array | ArrayBuffer | object;
}

/** Starts an engine. Engines share nothing. */
export async function load({ wasm }: LoadSettings): Promise<Engine> {
  const module =
    wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm as BufferSource);
  return new Engine(await Instance.start(module));
}

/** Whether an event is of that kind, and so has that kind's fields. */
export function isEvent<Kind extends EventKind>(
  event: FightEvent,
  kind: Kind,
): event is EventOf<Kind> {
  return event.event === kind;
}
