import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

import { StrikerankError } from "strikerank";

export const root = process.env.STRIKERANK_ROOT;
export const read = (path) => readFileSync(join(root, path), "utf8");
export const coordination = read("examples/coordination.fight");
export const duel = read("examples/duel.fight");

/** Runs a program to its end, whatever its status. */
export async function spawn(program, args, options) {
  const run = promisify(execFile)(program, args, { maxBuffer: 1 << 28, ...options });
  const { code = 0, stdout, stderr } = await run.catch((error) => error);
  return { code, stdout, stderr };
}

export const native = (...args) => spawn(join(root, "build/cli/strikerank"), args, { cwd: root });

export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Each act as "SR actor action". */
export const acts = (events) =>
  events.filter(({ event }) => event === "act").map((e) => `${e.sr} ${e.actor} ${e.action}`);

/** The StrikerankError that `work` must throw. */
export function failureOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof StrikerankError) return error;
    throw error;
  }
  assert.fail("it did not fail");
}

/** The first round of the Coordination example, as the rules have it. */
export const COORDINATED = ["3 Asta cast", "8 Broo attack", "9 Asta attack", "12 Asta cast"];

export function assertUsable(engine) {
  assert.deepEqual(acts(engine.run(coordination).events).slice(0, 4), COORDINATED);
}
