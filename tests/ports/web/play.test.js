import assert from "node:assert/strict";
import {readFileSync} from "node:fs";
import {join} from "node:path";
import {test} from "node:test";

import {ROOT, SHORT_FIRST_LEVEL, newVisitor} from "./visit.js";

async function winTheFirstLevel(tab) {
  await tab.untilTitle("First Steps", () => tab.press("Space"));
  await tab.holdUntil("ArrowRight", () => tab.hasWon("campaign/first-steps"));
}

test("the title shows after at most 8 MB, and the other worlds wait until they are needed", async t => {
  const tab = await newVisitor(t);
  const {bundles} = JSON.parse(readFileSync(join(ROOT, "build/web/manifest.json")));
  // The page's own count leaves out what it downloads once the title shows.
  await tab.page.addInitScript(() => addEventListener("DOMContentLoaded", () => {
    const cover = document.getElementById("cover");
    new MutationObserver(() => {
      if (cover.hidden)
        window.bytesAtTitle ??= performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0);
    }).observe(cover, {attributes: true});
    performance.setResourceTimingBufferSize(10_000);
  }));
  await tab.open();
  const bytes = await tab.page.evaluate(() => window.bytesAtTitle);
  t.diagnostic(`The title shows after ${(bytes / 1e6).toFixed(1)} MB.`);
  assert.ok(bytes > 2e6 && bytes <= 8e6, `${bytes}`);
  const fetched = bundles.filter(bundle => tab.site.names.includes(bundle.url)).flatMap(bundle => bundle.files);
  assert.deepEqual(fetched.filter(([path]) => /caves|peaks/.test(path)), []);
  await tab.picture("title");
  await tab.untilTitle("First Steps", () => tab.press("Space"));
  await tab.page.keyboard.down("ArrowRight");
  await tab.frames(150);
  await tab.picture("play");
  assert.deepEqual(tab.errors, []);
});

test("a failed download says so and is tried again", async t => {
  const tab = await newVisitor(t);
  const {core, bundles} = JSON.parse(readFileSync(join(ROOT, "build/web/manifest.json")));
  const foxes = bundles.find(bundle => bundle.files[0][0].includes("sprites/fox/"));
  const refused = new Set([core.url, foxes.url]);
  tab.site.refuses = name => refused.has(name);
  await tab.page.goto(tab.site.url);
  for (const url of [...refused]) {
    await tab.page.getByText("A download failed").waitFor();
    await tab.picture("failed-download");
    refused.delete(url);
    await tab.until(() => tab.site.names.includes(url));
  }
  await tab.waitForGame();
  assert.deepEqual(tab.errors, []);
});

test("keys win a level, and the game continues from there after a reload", async t => {
  const tab = await (await newVisitor(t, {firstLevel: SHORT_FIRST_LEVEL})).open();
  await winTheFirstLevel(tab);
  await tab.page.reload();
  await tab.waitForGame();
  await tab.untilTitle("Rolling Hills", () => tab.press("Space"));
  assert.deepEqual(tab.errors, []);
});

test("a second tab loses none of the first one's progress", async t => {
  const first = await (await newVisitor(t, {firstLevel: SHORT_FIRST_LEVEL})).open();
  const second = await (await first.anotherTab()).open();
  await winTheFirstLevel(first);
  await second.untilTitle("First Steps", () => second.press("Space"));
  await second.press("Escape", "ArrowUp", "Space");
  await second.frames(60);
  assert.ok(await second.hasWon("campaign/first-steps"));
});

test("saves are exported, and imported in another browser", async t => {
  const tab = await (await newVisitor(t, {firstLevel: SHORT_FIRST_LEVEL})).open();
  await winTheFirstLevel(tab);
  await tab.open();
  await tab.press("ArrowUp", "ArrowUp", "ArrowUp", "Space", "ArrowUp", "ArrowUp", "ArrowUp");
  await tab.picture("saves");
  const backup = await tab.download(() => tab.press("Space"));
  assert.equal(backup.name, "tumblefox.foxsave");

  const other = await (await newVisitor(t, {firstLevel: SHORT_FIRST_LEVEL})).open();
  const [chooser] = await Promise.all([other.page.waitForEvent("filechooser"),
                                       other.press("ArrowUp", "ArrowUp", "ArrowUp", "Space", "ArrowUp", "ArrowUp", "Space")]);
  await chooser.setFiles({name: backup.name, mimeType: "application/octet-stream", buffer: backup.bytes});
  await other.frames(60);
  await other.picture("import");
  await other.press("ArrowUp", "Space");
  await other.until(() => other.hasWon("campaign/first-steps"));
});

for (const [when, refuse] of Object.entries({
  "from the start": () => Object.defineProperty(window, "indexedDB", {get() { throw new DOMException("", "SecurityError"); }}),
  "when it is full": () => IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); },
})) {
  test(`the player is told if storage is refused ${when}, and plays on`, async t => {
    const tab = await newVisitor(t, {firstLevel: SHORT_FIRST_LEVEL});
    await tab.page.addInitScript(refuse);
    await tab.open();
    await tab.untilTitle("First Steps", () => tab.press("Space"));
    await tab.untilTold("will not store your progress");
    await tab.picture("storage-refused");
  });
}
