/** Drives the page as a visitor would. Every test also fails on a page error or a request. */
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { deflateSync } from "node:zlib";
import { chromium, firefox } from "playwright-core";
import type { BrowserContext, BrowserContextOptions, Locator, Page } from "playwright-core";

/** This runs from tests/slow/web/dist. */
export const root = new URL("../../../../", import.meta.url);
export const fileAddress = new URL("build/web/index.html", root).href;

const PATIENCE_MS = 60_000;

const server = createServer((_, response) => {
  response.setHeader("content-type", "text/html");
  response.end(readFileSync(new URL(fileAddress)));
});
await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
export const servedAddress = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

/** The path of Chromium or of Firefox. */
const executablePath = process.env.BROWSER_PATH ?? "";
export const isFirefox = executablePath.includes("firefox");
const downloadsPath = mkdtempSync(join(tmpdir(), "strikerank-downloads-"));

const browser = await (isFirefox
  ? firefox.launch({
      executablePath,
      downloadsPath,
      channel: "moz-firefox",
      firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
    })
  : chromium.launch({ executablePath, downloadsPath, args: ["--disable-gpu"] }));
after(async () => {
  await browser.close();
  server.close();
  rmSync(downloadsPath, { recursive: true });
});

/** Playwright is not told of Firefox's downloads, so they are taken from its folder. */
async function takeDownload(): Promise<{ name: string; text: string }> {
  for (const began = Date.now(); Date.now() < began + PATIENCE_MS; await pause(50)) {
    const [name, unfinished] = readdirSync(downloadsPath);
    if (!name || unfinished || name.endsWith(".part")) continue;
    const text = readFileSync(join(downloadsPath, name), "utf8");
    if (text === "") continue;
    rmSync(join(downloadsPath, name));
    return { name, text };
  }
  assert.fail("nothing was downloaded");
}

export const example = (name: string) =>
  readFileSync(new URL(`examples/${name}.fight`, root), "utf8");

export const fragmentFor = (json: string, version = 1) =>
  `#share=${version}.${deflateSync(json).toString("base64url")}`;

type Text = "fight" | "house rule";

export class Workbench {
  constructor(readonly page: Page) {}

  button = (name: string | RegExp) => this.page.getByRole("button", { name, exact: true });
  status = (name: "Results" | "Odds" | "Notices") => this.page.getByRole("status", { name });
  editor = (text: Text) => this.page.getByRole("textbox", { name: `Text of the ${text}` });

  /**
   * Waits until the results and the list of fighters are of the work as it now stands. Either may
   * move a control as it arrives, and Firefox then loses a click that was under way.
   */
  async settle(): Promise<void> {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await this.page.locator(":is(.verdict, main.table):not(.busy)").waitFor();
    await this.page.locator("#fight.busy").waitFor({ state: "detached" });
  }

  async press(name: string | RegExp): Promise<void> {
    await this.button(name).click();
    await this.settle();
  }

  async visit(address: string): Promise<void> {
    await this.page.goto(address);
    if (address.includes("#")) await this.status("Notices").locator("p").waitFor();
    await this.settle();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.settle();
  }

  async openExample(title: string): Promise<void> {
    await this.button("Examples").click();
    await this.press(new RegExp(`^${title} `));
  }

  async pickFile(button: string, name: string, buffer: Buffer): Promise<void> {
    const file = { name, buffer, mimeType: "application/octet-stream" };
    // Playwright sometimes misses Firefox's picker.
    if (isFirefox) return this.page.locator("input[type=file]").last().setInputFiles(file);
    const picker = this.page.waitForEvent("filechooser");
    await this.button(button).click();
    await (await picker).setFiles(file);
  }

  /** Gives what the page then says. */
  async openFile(name: string, buffer: Buffer): Promise<string> {
    if (await this.button("Dismiss").isVisible()) await this.button("Dismiss").click();
    await this.pickFile("Open a file", name, buffer);
    const said = await this.status("Notices").locator("p").innerText();
    await this.settle();
    return said;
  }

  async download(button: string): Promise<{ name: string; text: string }> {
    if (isFirefox) return this.button(button).click().then(takeDownload);
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(button).click(),
    ]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
  }

  /** Replaces a text, without waiting for the result. */
  async type(which: Text, text: string): Promise<void> {
    await this.editor(which).focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    // Playwright's own `insertText` leaves an empty line in Firefox.
    await this.page.evaluate(`document.execCommand("insertText", false, ${JSON.stringify(text)})`);
  }

  async write(which: Text, text: string): Promise<void> {
    await this.type(which, text);
    await this.settle();
  }

  /** Only for a text that is short enough for the editor to draw all of it. */
  async read(which: Text): Promise<string> {
    return (await this.editor(which).locator(".cm-line").allTextContents()).join("\n");
  }

  /** The lanes of the actions that begin with `action`, under the ruleset with that letter. */
  lanes(round: number, action: string, letter: string): Locator {
    return this.page
      .getByRole("grid", { name: `Round ${round}`, exact: true })
      .locator(`.column-${"ABCD".indexOf(letter)}`)
      .getByRole("button", { name: action });
  }

  /** The numbers on their markers. */
  async markers(round: number, action: string, letter: string): Promise<number[]> {
    return (await this.lanes(round, action, letter).locator("text").allTextContents()).map(Number);
  }

  /** The label on its ruleset's scale that a lane's marker is drawn under. */
  tickOver(lane: Locator): Promise<string | undefined> {
    return lane.evaluate((element) => {
      const middle = (it: Element | null) => {
        const box = it?.getBoundingClientRect();
        return box ? box.left + box.width / 2 : NaN;
      };
      const column = [...(element.parentElement?.classList ?? [])].find((it) =>
        it.startsWith("column-"),
      );
      const ticks = element.closest("[role=grid]")?.querySelectorAll(`.${column} .tick`) ?? [];
      const marker = middle(element.querySelector(".marker"));
      return [...ticks].find((tick) => Math.abs(middle(tick) - marker) < 1)?.textContent;
    });
  }
}

/** Types over a number. In Firefox, Playwright's own `fill` adds to what is there. */
export async function retype(field: Locator, text: string): Promise<void> {
  await field.press("ControlOrMeta+a");
  await field.pressSequentially(text);
}

export async function says(where: Locator, words: string | RegExp): Promise<void> {
  try {
    await where.filter({ hasText: words }).first().waitFor();
  } catch {
    assert.fail(`wanted ${String(words)}, found: ${(await where.allInnerTexts()).join(" | ")}`);
  }
}

function watch(context: BrowserContext): string[] {
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("console", (message) => {
    // Chromium itself tries to carry styles over when a selection is typed over.
    const isEditing = message.text().startsWith("Applying inline style");
    if (message.type() === "error" && !isEditing) faults.push(message.text());
  });
  context.on("request", (request) => {
    const address = request.url();
    const isOwn = [fileAddress, servedAddress].includes(address) || /^(blob|data):/.test(address);
    if (!isOwn) faults.push(`requested ${address}`);
  });
  return faults;
}

interface Settings extends BrowserContextOptions {
  address?: string;
  /** Runs in the page before its own script. */
  before?: () => void;
  /** Errors that the test brings about on purpose. */
  tolerate?: RegExp;
  /** Why it is not run in Firefox, where Playwright can do less. */
  onlyChromium?: string;
}

export const PHONE: Settings = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: !isFirefox,
};

/** Runs `use` in a browser that has never seen the page. */
export async function asVisitor(use: (bench: Workbench) => Promise<void>, settings: Settings = {}) {
  const { address = fileAddress, before, tolerate, ...options } = settings;
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    reducedMotion: "reduce",
    ...options,
  });
  try {
    context.setDefaultTimeout(PATIENCE_MS);
    if (before) await context.addInitScript(before);
    const faults = watch(context);
    const bench = new Workbench(await context.newPage());
    await bench.visit(address);
    await use(bench);
    assert.deepEqual(
      faults.filter((fault) => !tolerate?.test(fault)),
      [],
    );
  } finally {
    await context.close();
  }
}

export function scenario(
  name: string,
  use: (bench: Workbench) => Promise<void>,
  settings?: Settings,
) {
  test(name, { skip: isFirefox && settings?.onlyChromium }, () => asVisitor(use, settings));
}
