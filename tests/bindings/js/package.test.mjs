// The package as it was installed from its tarball.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";

import { load } from "strikerank/core";

import { assertUsable, read, spawn } from "./support.mjs";

const installed = (path, encoding) => readFileSync(`node_modules/strikerank/${path}`, encoding);
const wasm = installed("dist/strikerank.wasm");
const node = (...args) => spawn(process.execPath, args);

test("it has the library's version, no dependency, and the licences", async () => {
  const { version, dependencies } = JSON.parse(installed("package.json", "utf8"));
  assert.equal((await load({ wasm })).request("version", {}).version, version);
  assert.equal(dependencies, undefined);
  assert.equal(installed("dist/LICENSE", "utf8"), read("LICENSE"));
  const notices = installed("dist/NOTICES", "utf8");
  for (const owner of ["Lua.org", "Petri Lehtinen", "Rich Felker"]) {
    assert.match(notices, new RegExp(`Copyright.*${owner}[^=]*Permission is hereby granted`));
  }
});

test("it prints nothing, and leaves the process as it was", async () => {
  const script = `
    const look = () => String([Reflect.ownKeys(globalThis).map(String), process.eventNames()]);
    const before = look();
    const engine = await (await import("strikerank")).load();
    engine.rules("my", { scripts: { my: 'print("hello") return { extends = "rqg" }' } });
    process.exitCode = look() === before ? 0 : 1;`;
  const outcome = await node("--input-type=module", "--eval", script);
  assert.deepEqual(outcome, { code: 0, stdout: "", stderr: "" });
});

test("the browser's entry fetches the binary from beside itself", async (t) => {
  const dist = pathToFileURL("node_modules/strikerank/dist/");
  const browser = await import(new URL("index.js", dist));
  const fetch = t.mock.method(globalThis, "fetch", (url) => new Response(readFileSync(url)));
  assertUsable(await browser.load());
  fetch.mock.mockImplementation(() => new Response("", { status: 404 }));
  await assert.rejects(browser.load(), /404/);
});

test("a Worker with a small stack starts from a compiled module, and survives recursion", async () => {
  const script = `
    import { parentPort, workerData } from "node:worker_threads";
    import { load } from "strikerank/core";
    try {
      const my = "local function f() pcall(f) end f()";
      (await load({ wasm: workerData })).rules("my", { scripts: { my } });
    } catch (error) {
      parentPort.postMessage(error.toJSON());
    }`;
  writeFileSync("worker.mjs", script);
  const workerData = await WebAssembly.compile(wasm);
  const worker = new Worker("./worker.mjs", { workerData, resourceLimits: { stackSizeMb: 0.5 } });
  const [failure] = await once(worker, "message");
  assert.equal(failure.code, "limit");
});

test("the tabletop example lists the markers in order", async () => {
  const markers = async (...rules) => {
    const { code, stdout, stderr } = await node("tabletop.mjs", ...rules);
    assert.equal(code, 0, stderr);
    return stdout.match(/^.*?\]/gm);
  };
  assert.deepEqual(await markers(), ["SR 3   [t1]", "SR 8   [t2]", "SR 9   [t1]", "SR 12  [t1]"]);
  assert.equal((await markers("rqg-quickstart")).at(-1), "later  [t1]");
});

test("the manual's programs print what it says", async () => {
  const blocks = /^```js\n(.*?)^```\n+```text\n(.*?)^```/gms;
  const shown = [...read("docs/guide/javascript.md").matchAll(blocks)];
  assert.ok(shown.length >= 2);
  const fences = read("docs/guide/javascript.md").match(/^```(js|text)$/gm);
  assert.equal(fences.length, 2 * shown.length, "each program is followed by what it prints");
  writeFileSync("manual.mjs", shown.map(([, program]) => program).join("\n"));
  const stdout = shown.map(([, , output]) => output).join("");
  assert.deepEqual(await node("manual.mjs"), { code: 0, stdout, stderr: "" });
});
