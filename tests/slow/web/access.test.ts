/** Keyboard, phone, light and dark; and the file itself. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { audit } from "./audit";
import { PHONE, example, fileAddress, retype, says, scenario } from "./workbench";
import type { Workbench } from "./workbench";

async function auditEverything(bench: Workbench): Promise<void> {
  await bench.press("Or add it as it is");
  await bench.press("Step");
  await bench.lanes(1, "Asta: attack", "B").focus();
  await audit(bench, "stepping");

  await bench.openExample("Duel");
  await bench.press("Remove ruleset B");
  await bench.press("Roll the dice");
  await says(bench.status("Odds"), "From 1,000 fights");
  await bench.press("Vary something");
  await retype(bench.page.getByLabel("To", { exact: true }), "2");
  await bench.press("Try each");
  await says(bench.page.getByRole("status", { name: "Sweep" }), "From 200 fights");
  await bench.page.getByText("More figures").click();
  await bench.button("Tweaks and options").first().click();
  await audit(bench, "odds and options");

  for (const name of ["Examples", "Your work", "Share", "Add a fighter", "Add a statement"]) {
    await bench.press(name);
    await audit(bench, name);
    await bench.page.keyboard.press("Escape");
  }
  await bench.button("Source").first().click();
  await says(bench.page.getByRole("dialog").getByRole("textbox"), "return");
  await audit(bench, "source");
  await bench.page.keyboard.press("Escape");

  await bench.write("fight", `${example("duel")}Asta: atack`);
  await audit(bench, "a mistake");
}

scenario("axe finds nothing on a desktop in light", auditEverything, { colorScheme: "light" });
scenario("axe finds nothing on a small phone in dark", auditEverything, {
  ...PHONE,
  viewport: { width: 320, height: 640 },
  colorScheme: "dark",
});

scenario("Tab passes through both editors, and reaches the end of the page", async ({ page }) => {
  const stops: string[] = [];
  while (stops.at(-1) !== "Licences" && stops.length < 60) {
    await page.keyboard.press("Tab");
    stops.push(await page.locator(":focus").evaluate((it) => it.ariaLabel ?? it.textContent));
  }
  for (const stop of ["Text of the fight", "Text of the house rule", "Step", "Licences"]) {
    assert.equal(stops.filter((it) => it === stop).length, 1, `${stop} in ${stops.join(" | ")}`);
  }
  // One stop for each round, and not one for each marker.
  assert.equal(stops.filter((it) => it.includes(", under rqg")).length, 2);
});

scenario("a dialog takes the focus, and gives it back", async (bench) => {
  const focused = bench.page.locator(":focus");
  await bench.button("Add a fighter").press("Enter");
  await bench.page.getByRole("dialog").waitFor();
  await bench.page.keyboard.type("Uz");
  await bench.page.keyboard.press("Enter");
  await says(bench.editor("fight"), 'fighter "Uz"');
  assert.equal(await focused.getAttribute("aria-label"), "Add a fighter");
  await bench.button("Examples").press("Enter");
  await says(focused, "Barrow");
  await bench.page.keyboard.press("Escape");
  await says(focused, "Examples");
});

scenario("what differs, and what kind of act it is, show without colour", async (bench) => {
  const outline = (action: string) => bench.lanes(1, action, "A").locator("path").getAttribute("d");
  assert.notEqual(await outline("Asta: attack"), await outline("Asta: cast Coordination"));
  const sign = (action: string) =>
    bench.lanes(1, action, "B").evaluate((lane) => getComputedStyle(lane, "::after").content);
  assert.equal(await sign("Asta: attack"), '"≠"');
  assert.equal(await sign("Broo: attack"), "none");
});

scenario(
  "markers slide, unless motion is to be reduced",
  async ({ page }) => {
    const duration = () =>
      page
        .locator(".marker")
        .first()
        .evaluate((it) => parseFloat(getComputedStyle(it).transitionDuration));
    assert.equal(await duration(), 0);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    assert.ok((await duration()) > 0);
  },
  { onlyChromium: "it changes a media feature" },
);

scenario("the page says that it is unofficial, and has its libraries' notices", async (bench) => {
  await says(bench.page.getByRole("contentinfo"), "unofficial, and is not endorsed by Chaosium");
  await bench.press("Licences");
  for (const name of ["@codemirror/view", "preact", "fzstd", "Lua", "Jansson"]) {
    await says(bench.page.getByLabel("Licence notices"), new RegExp(`==.*${name}.*==`));
  }
});

test("the page is under 600 KB gzipped", () => {
  assert.ok(gzipSync(readFileSync(new URL(fileAddress))).length < 600_000);
});
