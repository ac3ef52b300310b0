// Whatever a script or a request does, it ends in an error, and the engine carries on.
import assert from "node:assert/strict";
import { test } from "node:test";

import { load } from "strikerank";

import { assertUsable, coordination, duel, failureOf, spawn } from "./support.mjs";

const MIB = 1 << 20;
const engine = await load();
const loadScript = (engine, wild, limits) => engine.rules("wild", { scripts: { wild }, limits });

const sparse = "local t = {} for i = 50, 0, -1 do t[1 << i] = 1 end assert(#t == 1 << 50)";
const flood = "local s, t = ('x'):rep(6e4), {} for i = 1, 1e9 do t[i] = s .. i end";
const small = { memory: 4 * MIB };

for (const [script, message, limits] of [
  ["while true do end", /ran for too long/],
  ["::again:: goto again", /ran for too long/],
  ["local function f() return f() end f()", /ran for too long/],
  ["table.sort({1, 2}, function() while true do end end)", /ran for too long/],
  ["while true do pcall(function() while true do end end) end", /ran for too long/],
  ["while true do pcall(error) end", /ran for too long/],
  ["table.move({}, 1, 1 << 50, 1)", /fuel limit/],
  ["table.unpack({}, math.mininteger, math.maxinteger)", /fuel limit/],
  ["('a'):rep(60000):find(('a'):rep(30000) .. 'b')", /ran for too long/],
  [`${sparse} table.insert(t, 1, 0)`, /fuel limit/],
  [`${sparse} table.remove(t, 1)`, /fuel limit/],
  [`${sparse} table.sort(t)`, /fuel limit/],
  ["local a, b = ('\\0'):rep(65000), ('\\0'):rep(65000) while a <= b do end", /time limit/],
  ["local t = {} for i = 1, 1e6 do t[i * ((1 << 19) - 1)] = 1 end", /32768 keys|time limit/],
  [`local a return a${" or a".repeat(200000)}`, /time limit/],

  ["local function f() return 1 + f() end print(pcall(f))", /limit/],
  ["local function f() pcall(f) end f()", /stack limit/],
  ["local function f() table.sort({1, 2}, f) end f()", /calls itself/],
  [`return ${"(".repeat(5000)}1${")".repeat(5000)}`, /nest too deeply/],
  [`return ${"- ".repeat(5000)}1`, /limit/],

  ["local t while true do t = {t} end", /memory limit/, small],
  ["local t = {} for i = 1, 1e9 do t[i] = i end", /memory limit/, small],
  ["print(pcall(function() local t while true do t = {t} end end))", /memory limit/, small],
  [flood, /memory limit/, small],
  [flood, /limit/],
  ["('xyz'):rep(math.maxinteger)", /string limit/],
  ["('x'):rep((1 << 32) + 1)", /string limit/],
]) {
  test(`a limit ends: ${script.slice(-70)}`, () => {
    const error = failureOf(() => loadScript(engine, script, limits));
    assert.match(error.message, message);
    assert.deepEqual([error.code, error.file, error.line], ["limit", "wild.lua", 1]);
    assertUsable(engine);
  });
}

test("a table nested very deep is no danger to the stack", () => {
  const deep = "local t for i = 1, 1e5 do t = {t} end";
  const rule = `return { extends = "rqg", on = { round_start = function() ${deep} fight.scene().t = t end } }`;
  const fight = engine.open({ rules: "wild", scripts: { wild: rule }, limits: { fuel: 1e8 } });
  fight.say("round");
  assert.deepEqual(fight.forecast(), []);
  fight.close();
  assertUsable(engine);
});

test("deep JSON is an error", () => {
  for (const depth of [2000, 3000, 100000]) {
    let options = [];
    for (let i = 0; i < depth; i++) options = [options];
    assert.equal(failureOf(() => engine.run(duel, { options })).code, "usage");
  }
  assertUsable(engine);
});

test("when the machine gives no more memory, that is an error", async () => {
  const script = `
    const engine = await (await import("strikerank")).load();
    const code = (work) => { try { work(); return "none"; } catch (error) { return error.code; } };
    console.log(
      code(() => engine.rules("wild", { scripts: { wild: ${JSON.stringify(flood)} } })),
      code(() => engine.run("#".repeat(40 << 20))),
      code(() => engine.rules("rq3-house")),
    );`;
  const flags = ["--wasm-max-mem-pages=512", "--input-type=module", "--eval", script];
  const { stdout, stderr } = await spawn(process.execPath, flags);
  assert.equal(stdout, "memory memory none\n", stderr);
});

test("a fight lives through the memory growing", async () => {
  const engine = await load();
  const fight = engine.open({ text: coordination });
  const [before, size] = [fight.save(), engine.memorySize];
  engine.run(`# ${"x".repeat(12 * MIB)}\n${coordination}`);
  assert.ok(engine.memorySize > size + 12 * MIB);
  assert.equal(fight.save(), before);
});

test("an engine that was cut off in mid-call is never used again", async () => {
  const engine = await load();
  const now = performance.now;
  performance.now = () => {
    throw new RangeError("Maximum call stack size exceeded");
  };
  const error = failureOf(() => engine.run(duel));
  performance.now = now;
  assert.equal(error.code, "crashed");
  assert.ok(error.cause instanceof RangeError);
  assert.equal(failureOf(() => engine.request("version", {})).code, "crashed");
  assertUsable(await load());
});

test("many requests, good and bad, take no more memory than a few", async () => {
  const engine = await load();
  const padding = `# ${"x".repeat(50000)}\n`;
  const work = () => {
    engine.compare(padding + coordination, ["rqg"], { svg: true });
    engine.simulate(duel, { fights: 3 });
    failureOf(() => loadScript(engine, `--${padding} local function f() pcall(f) end f()`));
    failureOf(() => engine.run(padding, { nonsense: 1 }));
    const fight = engine.open({ text: padding + duel });
    fight.forecast();
    fight.close();
  };
  for (let i = 0; i < 10; i++) work();
  const size = engine.memorySize;
  for (let i = 0; i < 100; i++) work();
  assert.equal(engine.memorySize, size);
});

test("errors that Lua catches leave no stack behind", () => {
  const script = 'for i = 1, 50000 do pcall(error) end return { extends = "rqg" }';
  assert.equal(loadScript(engine, script, { fuel: 1e9 }).name, "wild");
});
