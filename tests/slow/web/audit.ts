/** What must hold of the page in any state: axe finds nothing, and nothing spills or breaks. */
import assert from "node:assert/strict";
import axe from "axe-core";
import type { Workbench } from "./workbench";

/** Words of controls and headings that are split between two lines. */
function brokenWords(): string[] {
  const labels = document.querySelectorAll("button:not(.lane), label, summary, th, h1, h2");
  const texts = [...labels].flatMap((it) =>
    [...it.childNodes].filter((node) => node instanceof Text),
  );
  return texts.flatMap((text) =>
    [...text.data.matchAll(/\w+/g)].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return range.getClientRects().length > 1 ? word : [];
    }),
  );
}

export async function audit({ page }: Pick<Workbench, "page">, state: string): Promise<void> {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(found, [], state);
  const spill = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("dialog, dialog .contents")].some(
      (box) => box.scrollWidth > box.clientWidth,
    ),
  );
  assert.equal(spill, false, `${state} scrolls sideways`);
  assert.deepEqual(await page.evaluate(brokenWords), [], state);
}
