import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {readFileSync} from "node:fs";
import {join} from "node:path";
import {test} from "node:test";
import {deflateSync} from "node:zlib";

import {ROOT, level, newVisitor} from "./visit.js";

const HILL = level("A Dropped Hill", [{type: "goal", at: [22, 0]}]);
const linkTo = (tab, text) => `${tab.site.url}#level=${deflateSync(text).toString("base64url")}`;

test("every shipped run is the same bit for bit", async t => {
  const usual = JSON.parse(execFileSync("python3", ["-B", join(ROOT, "tests/ports/shipped.py")]));
  const tab = await newVisitor(t);
  await tab.page.route("**/main.js", route => route.fulfill({contentType: "text/javascript", body: ""}));
  await tab.page.goto(tab.site.url);
  const found = await tab.page.evaluate(async runs => {
    const [{Downloads}, {loadProgram}, {makeProgram}] =
      await Promise.all(["downloads", "load", "program"].map(name => import(`./${name}.js`)));
    const {parts} = await loadProgram(new Downloads(() => {}));
    let output = "";
    const program = await makeProgram(parts, {page: {}, print: line => output += `${line}\n`});
    return Object.fromEntries(runs.map(run => {
      output = "";
      program.callMain(["replay", ...run.split(" ").map(name => `/data/${name}`), "--checksum"]);
      return [run, output];
    }));
  }, Object.keys(usual));
  assert.ok(Object.keys(usual).length > 50);
  assert.deepEqual(found, usual);
});

test("a dropped pack plays, and is still there after a reload", async t => {
  const tab = await (await newVisitor(t)).open();
  await tab.drop({"walk.foxpack": readFileSync(join(ROOT, "tests/fixtures/format-1.foxpack"))});
  await tab.untilTitle(" - Tumblefox");
  const title = await tab.page.title();
  await tab.picture("pack");
  await tab.frames(60);
  await tab.open();
  await tab.press("ArrowDown", "Space");
  await tab.frames(120);
  await tab.picture("your-levels");
  await tab.untilTitle(title, () => tab.press("Space"));
  assert.deepEqual(tab.errors, []);
});

test("a dropped level plays, and a dropped ghost is checked and raced", async t => {
  const tab = await (await newVisitor(t)).open();
  await tab.drop({"холм.json": HILL});
  await tab.untilTitle("A Dropped Hill");
  await tab.drop({"idle.inputs": "10\n"});
  await tab.untilTold("idle.inputs");
  const told = tab.printed.length;
  await tab.drop({"friend.inputs": "600 right\n"});
  await tab.frames(45);
  await tab.picture("ghost");
  assert.equal(tab.printed.length, told);
});

test("the editor saves by download, proves without freezing, and makes a link that plays", async t => {
  const tab = await (await newVisitor(t, {viewport: {width: 1280, height: 720}})).open();
  await tab.drop({"hill.json": HILL});
  await tab.untilTitle("A Dropped Hill");
  await tab.press("F2");
  await tab.untilTitle("Editing");
  await tab.frames(30);
  await tab.picture("editor");
  const saved = await tab.download(() => tab.press("Control+s"));
  assert.deepEqual([saved.name, JSON.parse(saved.bytes).name], ["hill.json", "A Dropped Hill"]);
  await tab.until(() => tab.stored("levels/hill.json"));

  await tab.press("F5");
  await tab.untilTitle("Playing");
  await tab.untilTitle("Editing");
  assert.match(`${(await tab.download(() => tab.press("F7"))).bytes}`, /right/);

  await tab.press("Control+k");
  await tab.page.locator("#link-dialog").waitFor();
  await tab.picture("link");
  const friend = await newVisitor(t);
  await friend.open(friend.site.url + new URL(await tab.page.locator("#link").inputValue()).hash + ".");
  await friend.untilTitle("A Dropped Hill");
  assert.deepEqual([...tab.errors, ...friend.errors], []);
});

test("a search that cannot end leaves the page running, and can be stopped", async t => {
  const tab = await newVisitor(t, {viewport: {width: 1280, height: 720}});
  await tab.open(linkTo(tab, level("Out of Reach", [{type: "goal", at: [60, 40]}])));
  await tab.press("F2");
  await tab.untilTitle("Editing");
  const [worker] = await Promise.all([tab.page.waitForEvent("worker"), tab.press("F5")]);
  let hasEnded = false;
  worker.on("close", () => hasEnded = true);
  await tab.frames(300);
  await tab.picture("proving");
  assert.ok(!hasEnded);
  await tab.press("F5");
  await tab.until(() => hasEnded);
  await tab.frames();
  await tab.picture("proving-stopped");
});

test("a bad link gets a message, in which a stranger's words stay text", async t => {
  const tab = await newVisitor(t);
  for (const [link, message] of [
    [linkTo(tab, HILL).slice(0, -20), "cut short or damaged"],
    [linkTo(tab, " ".repeat(2e6)), "over the limit of 1 MB"],
    [linkTo(tab, level("A", [{type: "<b id=loud>x</b>", at: [1, 1]}])), "<b id=loud>x</b>"],
    [linkTo(tab, level("A", [], {props: [{type: "../../../data/assets/sprites/hud/icon.png", at: [1, 1]}]})), "outside"],
  ]) {
    await tab.page.goto("about:blank");
    await tab.page.goto(link);
    await tab.page.getByText(message).waitFor();
    assert.equal(await tab.page.locator("#loud").count(), 0);
  }
  await tab.picture("bad-link");
  await tab.page.getByText("Go to the title").click();
  await tab.waitForGame();
});
