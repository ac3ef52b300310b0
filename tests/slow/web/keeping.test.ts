/** Reloads, files and links: nothing is lost, and nothing that arrives is more than text. */
import assert from "node:assert/strict";
import { fightOf, openFiles, slowerBy, workOf } from "./fixtures";
import { Workbench, asVisitor, example, fileAddress, fragmentFor } from "./workbench";
import { retype, says, scenario, servedAddress } from "./workbench";

const RULE = slowerBy(2);

async function makeOwnWork(bench: Workbench): Promise<void> {
  await bench.write("fight", fightOf("Ægir"));
  await bench.write("house rule", RULE);
  await bench.button("Tweaks and options").nth(1).click();
  await retype(bench.page.getByLabel("round length", { exact: true }), "7");
  await bench.settle();
}

/** The club lands on 8, as the broo's does in the first example. */
async function checkOwnWork(bench: Workbench): Promise<void> {
  assert.equal(await bench.read("fight"), fightOf("Ægir"));
  assert.equal(await bench.read("house rule"), RULE);
  assert.deepEqual(await bench.markers(1, "Ægir: attack", "A"), [8]);
  await says(bench.lanes(1, "Ægir: attack", "B"), "does not fit");
  assert.deepEqual(await bench.markers(1, "Ægir: attack", "C"), [8 + 2]);
}

async function newTab(bench: Workbench, address: string): Promise<Workbench> {
  const tab = new Workbench(await bench.page.context().newPage());
  await tab.visit(address);
  return tab;
}

scenario("work survives a reload, and the closing of its tab", async (bench) => {
  await makeOwnWork(bench);
  await bench.reload();
  await checkOwnWork(bench);
  await bench.page.close();
  await checkOwnWork(await newTab(bench, fileAddress));
});

const FAILURES_OF_STORAGE = {
  forbidden: () => {
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("forbidden", "SecurityError");
      },
    });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};
for (const [state, before] of Object.entries(FAILURES_OF_STORAGE)) {
  scenario(
    `with storage ${state}, the page says so, and work still survives a reload`,
    async (bench) => {
      await makeOwnWork(bench);
      await says(bench.page.getByRole("alert"), "not storing your work");
      await bench.reload();
      await checkOwnWork(bench);
    },
    { before },
  );
}

scenario(
  "two tabs on the same work do not overwrite each other",
  async (bench) => {
    await bench.write("fight", fightOf("Both"));
    const second = await newTab(bench, servedAddress);
    await second.write("fight", fightOf("Second"));
    await bench.write("fight", fightOf("First"));
    await second.reload();
    await bench.reload();
    assert.equal(await second.read("fight"), fightOf("Second"));
    assert.equal(await bench.read("fight"), fightOf("First"));
  },
  { address: servedAddress },
);

scenario(
  "a shared link carries the fight, the script, the rulesets and their options",
  async (bench) => {
    await makeOwnWork(bench);
    await bench.press("Share");
    await bench.press("Copy");
    await says(bench.page.getByRole("dialog"), "Copied");
    const address = await bench.page.evaluate(() => navigator.clipboard.readText());
    assert.ok(address.startsWith(`${servedAddress}#share=1.`));
    const asFriend = async (friend: Workbench) => {
      await checkOwnWork(friend);
      await friend.write("fight", fightOf("Friend"));
      await friend.reload();
      assert.equal(await friend.read("fight"), fightOf("Friend"));
    };
    await asVisitor(asFriend, { address });
  },
  { address: servedAddress, permissions: ["clipboard-read", "clipboard-write"] },
);

scenario("a link, an example and a file each put one's own work aside", async (bench) => {
  await makeOwnWork(bench);
  await bench.visit(fileAddress + fragmentFor(workOf(fightOf("Guest"))));
  assert.equal(await bench.read("fight"), fightOf("Guest"));
  await bench.press("Go back to it");
  await checkOwnWork(bench);

  await bench.openExample("Tiger");
  assert.equal(await bench.read("house rule"), RULE);
  await bench.openFile("other.fight", Buffer.from(fightOf("Other")));
  await bench.reload();
  await bench.press("Your work");
  assert.deepEqual(await bench.page.locator(".stored-work b").allInnerTexts(), [
    "coordination",
    "sent",
  ]);
  await bench.press(/^coordination /);
  await checkOwnWork(bench);
});

const putAside = ({ page }: Workbench) => page.locator(".stored-work b").allInnerTexts();

scenario(
  "deleting takes a second thought, and a link loses no house rule",
  async (bench) => {
    await bench.write("house rule", RULE);
    await bench.openExample("Tiger");
    await bench.press("Your work");
    await bench.button("Delete").dblclick();
    assert.deepEqual(await putAside(bench), ["coordination"]);
    await bench.button("Delete for good").dblclick();
    assert.deepEqual(await putAside(bench), []);
    await bench.page.keyboard.press("Escape");

    // The untouched example now has the only copy of the rule.
    await bench.visit(fileAddress + fragmentFor(workOf(fightOf("Guest"))));
    await bench.reload();
    await bench.press("Your work");
    await bench.press(/^tiger /);
    assert.equal(await bench.read("house rule"), RULE);
  },
  { onlyChromium: "it double-clicks" },
);

const SAVE = "# A fight at the table.\n";

async function backUp(bench: Workbench) {
  await bench.press("Your work");
  const { name, text } = await bench.download("Download all your work");
  await bench.page.keyboard.press("Escape");
  const { entries } = JSON.parse(text) as {
    entries: { work: { title: string; table?: string } }[];
  };
  return { name, text, tables: entries.map(({ work }) => [work.title, work.table]).sort() };
}

scenario(
  "all one's work goes into a file, which adds to what another browser has",
  async (bench) => {
    await makeOwnWork(bench);
    await bench.visit(fileAddress + fragmentFor(workOf(fightOf("Guest"), { table: SAVE })));
    await bench.openFile("next.fight", Buffer.from(fightOf("Next")));
    const { name, text, tables } = await backUp(bench);
    const expected = [
      ["coordination", undefined],
      ["next", undefined],
      ["sent", SAVE],
    ];
    assert.deepEqual(tables, expected);

    await asVisitor(async (moved) => {
      await moved.write("fight", fightOf("Newer"));
      const damaged: [string, RegExp][] = [
        [text.slice(0, -50), /cut short/],
        ['{"name": "an actor"}', /not made by/],
        [text.replace('"version": 1', '"version": 2'), /version 2, and this page reads version 1/],
        [text.replace('"title": "coordination"', '"title": 5'), /in entry 3, its title/],
      ];
      for (const [bad, cause] of damaged)
        assert.match(await openFiles(moved, { [name]: bad }), cause);
      assert.match(await moved.openFile("renamed.txt", Buffer.from(text)), /Restored 3 of 3/);
      assert.equal(await moved.read("fight"), fightOf("Newer"));

      await moved.press("Your work");
      const dialog = moved.page.getByRole("dialog");
      await says(dialog, /Firefox keeps it by this page’s folder/);
      const file = { name, mimeType: "application/json", buffer: Buffer.from(text) };
      await dialog.locator("[type=file]").setInputFiles(file);
      await says(dialog, "Restored 0 of 3");
      await moved.press(/^coordination /);
      await checkOwnWork(moved);
      assert.deepEqual((await backUp(moved)).tables, [["coordination", undefined], ...expected]);
    });
  },
);

scenario("a link that cannot be read says why, and changes nothing", async (bench) => {
  await bench.write("fight", fightOf("Mine"));
  const whole = fragmentFor(workOf(example("tiger")));
  const links: [string, RegExp][] = [
    [whole.slice(0, -20), /damaged, perhaps cut short/],
    [`${whole.slice(0, 200)}AAAA${whole.slice(204)}`, /damaged/],
    ["#share=1.%%%", /damaged/],
    ["#share=", /damaged/],
    [fragmentFor("not JSON"), /damaged/],
    [fragmentFor(workOf("", { columns: [] })), /damaged: its rulesets/],
    [fragmentFor(workOf("", { scripts: [{ name: "a+b", text: "" }] })), /damaged: its scripts/],
    [fragmentFor(workOf(""), 2), /version 2, and this page reads version 1/],
    [fragmentFor(workOf(" ".repeat(100_000_000))), /more than 1 MB/],
  ];
  for (const [fragment, message] of links) {
    await bench.visit(fileAddress + fragment);
    await says(bench.status("Notices").locator("p"), message);
    assert.equal(await bench.read("fight"), fightOf("Mine"));
    await bench.press("Dismiss");
  }
});

/** A broo with a club, and a rule that adds 2. A link of version 1 must open for good. */
const OLD_LINK =
  "#share=1.eJw1jz9rAzEMxb-K0NTCDbkOGQxdSjt0C3Qp6YXi-JzLEUe62jIpHP7u9Z8UD36y3tPPWlFmcRYVshuxw" +
  "9M8nSVX9bYeXjyzgte3T-g3HXy876HfDnSzemEC4-JxoH_rjoMM5DnSOFDLaRFtLvdOnh6MnxcJqL5WJH0t2OD4ljt" +
  "ifwvWW4meYAVtZGYK8Fx0m1JkdnldVcllcYpUnQ-PcM8-gaURUjuYDh0advFKjXrUoVD9z1SgeY9LeW-_yFZeKhbVi" +
  "nWRb2dpkjOqfpPSIf0BRkpmVA";

scenario(
  "a link of version 1 opens",
  async (bench) => assert.deepEqual(await bench.markers(1, "Broo: attack", "A"), [8 + 2]),
  { address: fileAddress + OLD_LINK },
);

scenario("files open in any of Notepad's encodings, and download as they are", async (bench) => {
  const text = fightOf("Åsa");
  const windows = text.replaceAll("\n", "\r\n");
  const files = {
    "utf-8.fight": Buffer.from(`\ufeff${windows}`),
    "unicode.fight.txt": Buffer.from(`\ufeff${windows}`, "utf16le"),
    "big-endian.fight": Buffer.from(`\ufeff${windows}`, "utf16le").swap16(),
    "unmarked.fight": Buffer.from(windows, "utf16le"),
    "ansi.fight": Buffer.from(windows, "latin1"),
  };
  for (const [name, bytes] of Object.entries(files)) {
    const said = await bench.openFile(name, bytes);
    assert.equal(said.includes("Windows-1252"), name === "ansi.fight");
    const saved = await bench.download("Download the fight");
    assert.deepEqual(saved, { name: name.replace(".txt", ""), text });
  }

  await bench.openFile("slow + steady.lua", Buffer.from(RULE));
  assert.deepEqual(await bench.markers(1, "Åsa: attack", "C"), [8 + 2]);
  const script = await bench.download("Download the house rule");
  assert.deepEqual(script, { name: "slow-steady.lua", text: RULE });
  assert.match((await bench.download("Download a report")).text, /moves from SR 8 to SR 10/);

  const picture = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
  assert.match(await bench.openFile("map.png", picture), /not text/);
  assert.match(await bench.openFile("big.fight", Buffer.alloc(2_000_000, "#")), /over 1 MB/);
  assert.equal(await bench.read("fight"), text);
});

const MARKUP = "<img src=x onerror=document.title=1><i id=made>";

scenario(
  "markup in a link is shown as the text that it is",
  async (bench) => {
    const { page } = bench;
    await bench.lanes(1, `${MARKUP}: attack`, "B").focus();
    await says(page.getByRole("tooltip"), `+ 1 (${MARKUP})`);
    await says(page.locator("#differences"), `${MARKUP}'s`);
    await says(page.locator(".ruleset .title"), MARKUP);
    await bench.button("Tweaks and options").last().click();
    await says(page.locator(".adjustments"), MARKUP);
    await bench.press("Step");
    await bench.press("Add a statement");
    await says(page.getByRole("dialog"), MARKUP);
    await page.keyboard.press("Escape");
    await bench.write("house rule", `error("${MARKUP}")`);
    await says(bench.status("Results"), MARKUP);
    await bench.openExample("Duel");
    await bench.press("Your work");
    await says(page.locator(".stored-work"), MARKUP);
    assert.equal(await page.locator("#made, img[src=x]").count(), 0);
    assert.match(await page.title(), /^strikerank/);
  },
  {
    address:
      fileAddress +
      fragmentFor(
        workOf(fightOf(`"${MARKUP}"`), {
          title: MARKUP,
          scripts: [
            {
              name: "__proto__",
              text: `local it = "${MARKUP}"
                return { title = it, options = { odd = { help = it, default = 1 } }, actions = {
                  attack = { extra = { odd = function() print(it) return 1, it end } } } }`,
            },
          ],
          columns: [[], ["__proto__"]].map((tweaks) => ({ base: "rqg", tweaks, options: {} })),
        }),
      ),
  },
);

scenario(
  "the page's policy forbids requests, even to its own server, and markup made from text",
  async ({ page }) => {
    const refused = await page.evaluate(async () => {
      const attempts: (() => unknown)[] = [
        () => fetch(location.href),
        () => Object.assign(new Image(), { src: location.href }).decode(),
        () => (document.body.innerHTML = "<p>"),
      ];
      const directives: string[] = [];
      document.addEventListener("securitypolicyviolation", (event) => {
        directives.push(event.effectiveDirective);
      });
      for (const attempt of attempts) await Promise.allSettled([Promise.resolve().then(attempt)]);
      for (let wait = 0; directives.length < attempts.length && wait < 100; wait++) {
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      return directives.sort();
    });
    assert.deepEqual(refused, ["connect-src", "img-src", "require-trusted-types-for"]);
  },
  { address: servedAddress, tolerate: /Content.Security.Policy|TrustedHTML/ },
);
