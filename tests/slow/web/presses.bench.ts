/** Times each press at the table, with 20 fighters, from the click to the frame that answers it. */
import assert from "node:assert/strict";
import { workOf } from "./fixtures";
import { example, fileAddress, fragmentFor, scenario } from "./workbench";

const ROUNDS = 5;
const FIGHT = `seed 1\n${example("trollkin")}`
  .replace(/fighter (Asta|Brand|Ketil|Ovan):/g, "fighter $1 x2:")
  .replace("Trollkin x8", "Trollkin x12");

/** In the page. The worker has done all that a press asks of it once the table is no longer busy. */
async function timeClick(button: HTMLElement): Promise<number> {
  const began = performance.now();
  button.click();
  do await new Promise(requestAnimationFrame);
  while (document.querySelector(".busy") ?? document.querySelector("dialog:not(:has(.choices))"));
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - began;
}

scenario(
  "presses at the table",
  async (bench) => {
    const times = new Map<string, number[]>();
    const press = async (name: string) => {
      const took = await bench.button(name).evaluate(timeClick);
      times.set(name, [...(times.get(name) ?? []), took]);
    };
    await bench.button("Table").click();
    await bench.button("Start the fight").click();
    await bench.page.getByLabel("Dice").selectOption("rolled");
    await bench.settle();
    assert.equal(await bench.page.locator("li.seat").count(), 20);
    for (let round = 0; round < ROUNDS; round++) {
      await press("Declare for Ovan 2");
      await bench.press("Close");
      while (await bench.button("Next").isVisible()) await press("Next");
      await press("Undo");
      await press("Redo");
      await press("Next round");
    }
    for (const [name, all] of times) {
      all.sort((a, b) => a - b);
      const [median, most] = [all[all.length >> 1], all.at(-1)].map((it) => it?.toFixed(0));
      console.log(`${name}: median ${median} ms, longest ${most} ms, of ${all.length}`);
    }
  },
  { address: fileAddress + fragmentFor(workOf(FIGHT)) },
);
