/** The entry for browsers, Workers and bundlers. */
import { type Engine, load as loadCore, type LoadSettings } from "./core.js";

export * from "./core.js";

async function fetchBinary(): Promise<ArrayBuffer> {
  // Vite looks for this very expression, and copies the file.
  const response = await fetch(new URL("./strikerank.wasm", import.meta.url));
  if (!response.ok) {
    throw new Error(`could not fetch ${response.url}: status ${String(response.status)}`);
  }
  return response.arrayBuffer();
}

/** Starts an engine, from the package's own binary unless given one. Engines share nothing. */
export async function load(settings?: Partial<LoadSettings>): Promise<Engine> {
  return loadCore({ wasm: settings?.wasm ?? (await fetchBinary()) });
}
