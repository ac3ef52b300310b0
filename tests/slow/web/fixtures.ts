/** Fights, rules and files that tests share, and an engine to hold the page to. */
import type * as Package from "../../../bindings/js/dist/index";
import { root } from "./workbench";
import type { Workbench } from "./workbench";

const { load } = (await import(new URL("bindings/js/dist/node.js", root).href)) as typeof Package;
export const engine = await load();

/** Under RQ:G the club lands on 3 (DEX) + 1 (SIZ) + 4, and under RQ3 on 3 + 1 + 2. */
export const fightOf = (name: string) =>
  `fighter ${name}: DEX 10, SIZ 16\nweapon club\nfighter Post\nround\n${name}: attack Post\n`;

export const slowerBy = (srs: number | string, name = "slow") =>
  `return { actions = { attack = { extra = { ${name} = function() return ${srs} end } } } }`;

export const workOf = (fight: string, rest = {}) =>
  JSON.stringify({
    title: "sent",
    fight,
    scripts: [],
    columns: [{ base: "", tweaks: [], options: {} }],
    ...rest,
  });

/** Drops files on the page. */
export function drop({ page }: Workbench, files: Record<string, string>) {
  return page.locator("main").evaluate((target, texts) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts))
      dataTransfer.items.add(new File([text], name));
    const event = new Event("drop", { bubbles: true, cancelable: true });
    target.dispatchEvent(Object.assign(event, { dataTransfer }));
  }, files);
}

/** Opens several files at once, and gives what the page then says. */
export async function openFiles(bench: Workbench, files: Record<string, string>): Promise<string> {
  if (await bench.button("Dismiss").isVisible()) await bench.button("Dismiss").click();
  await drop(bench, files);
  const said = await bench.status("Notices").locator("p").innerText();
  await bench.settle();
  return said;
}
