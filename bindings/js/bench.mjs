// Gives the figures in docs/internals/performance.md. Run scripts/wasm first.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { load } from "./dist/node.js";

const read = (path, encoding) => readFileSync(new URL(path, import.meta.url), encoding);
const coordination = read("../../examples/coordination.fight", "utf8");
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];
const compare = (engine) => engine.compare(coordination, ["rqg", "rqg-quickstart"]);

/** Milliseconds of processor time, which a busy machine disturbs less than it does the clock. */
function now() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function time(work) {
  const start = now();
  work();
  return now() - start;
}

const medianOf = (count, work) => median(Array.from({ length: count }, () => time(work)));

/** Only a new process has compiled nothing yet. */
async function measureColdStart() {
  const start = now();
  const engine = await load();
  console.log(JSON.stringify([now() - start, time(() => compare(engine))]));
}

async function measureAll() {
  const wasm = read("dist/strikerank.wasm");
  console.log(`binary: ${wasm.length} bytes, ${gzipSync(wasm, { level: 9 }).length} gzipped`);

  const again = () => JSON.parse(execFileSync(process.execPath, [process.argv[1], "cold"]));
  const starts = Array.from({ length: 5 }, again);
  console.log(`load: ${median(starts.map(([loading]) => loading)).toFixed(1)} ms`);
  console.log(`first comparison: ${median(starts.map(([, first]) => first)).toFixed(0)} ms`);

  const engine = await load();
  console.log(`later comparisons: ${medianOf(21, () => compare(engine)).toFixed(0)} ms`);
  const fight = engine.open({ text: coordination });
  console.log(`forecast: ${medianOf(501, () => fight.forecast()).toFixed(2)} ms`);

  const duel = read("../../tests/bench/duel.fight", "utf8");
  for (const [rules, fights] of Object.entries({ rqg: 10000, "rq3-house": 2000 })) {
    const seconds = medianOf(3, () => engine.simulate(duel, { rules, fights })) / 1000;
    console.log(`duels a second under ${rules}: ${(fights / seconds).toFixed(0)}`);
  }
}

await (process.argv[2] === "cold" ? measureColdStart() : measureAll());
