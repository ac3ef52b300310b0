// Follows the manual's recipes for bundlers, and opens what they build in Chromium.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, test } from "node:test";

import { read, root, spawn } from "./support.mjs";

const tools = join(root, "tests/bindings/js/node_modules");
const vite = await import(join(tools, "vite/dist/node/index.js"));
const { chromium } = await import(join(tools, "playwright-core/index.mjs"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu"],
});
after(() => browser.close());

/** The manual's block whose fence is `language name`. */
function block(language, name) {
  const [, rest] = read("docs/guide/javascript.md").split(`\`\`\`${language} ${name}\n`);
  assert.ok(rest, `the manual has no block called ${name}`);
  return rest.split("```")[0];
}

/** A new project with the manual's page in it, and the package installed. */
async function project(name) {
  const folder = resolve(name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, "index.html"), block("html", "index.html"));
  writeFileSync(join(folder, "main.js"), block("js", "main.js"));
  await shell(
    folder,
    `mkdir -p node_modules/.bin
    cp -R ../node_modules/strikerank node_modules/
    ln -s "${tools}/.bin/${name}" node_modules/.bin/`,
  );
  return folder;
}

async function shell(folder, commands) {
  const { code, stderr } = await spawn("sh", ["-ec", commands], { cwd: folder });
  assert.equal(code, 0, stderr);
}

const local = { host: "127.0.0.1", port: 0 };

/** Serves a folder's dist/ as plain files. */
const serveBuilt = (folder) =>
  vite.preview({ root: folder, configFile: false, appType: "mpa", preview: local });

async function assertShowsTheAttack(server) {
  const page = await browser.newPage();
  try {
    const failed = new Promise((_, reject) => page.on("pageerror", reject));
    const shown = page.goto(server.resolvedUrls.local[0]).then(() => {
      return page.getByText("SR").textContent({ timeout: 120_000 });
    });
    // DEX 13 is 2 SR, SIZ 12 is 2, and the sword is 3.
    assert.equal(await Promise.race([shown, failed]), "Asta attacks on SR 7");
  } finally {
    await page.close();
    await server.close();
  }
}

test("the recipe for esbuild gives a page that works", async () => {
  const folder = await project("esbuild");
  await shell(folder, block("sh", "esbuild"));
  await assertShowsTheAttack(await serveBuilt(folder));
});

test("the recipe for Vite gives a page that works, built or from its dev server", async () => {
  const folder = await project("vite");
  writeFileSync(join(folder, "vite.config.js"), block("js", "vite.config.js"));
  await shell(folder, block("sh", "vite"));
  await assertShowsTheAttack(await serveBuilt(folder));

  const server = await vite.createServer({ root: folder, server: local });
  await assertShowsTheAttack(await server.listen());
});
