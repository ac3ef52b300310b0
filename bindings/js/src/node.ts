/** The entry for Node, whose `fetch` reads no files. Its types are those of index.ts. */
import { readFile } from "node:fs/promises";

import { type Engine, load as loadCore, type LoadSettings } from "./core.js";

export * from "./core.js";

export async function load(settings?: Partial<LoadSettings>): Promise<Engine> {
  const binary = new URL("./strikerank.wasm", import.meta.url);
  return loadCore({ wasm: settings?.wasm ?? (await readFile(binary)) });
}
