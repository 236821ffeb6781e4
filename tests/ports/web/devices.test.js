import assert from "node:assert/strict";
import {test} from "node:test";

import {SHORT_FIRST_LEVEL, level, newVisitor} from "./visit.js";

const PHONE = {viewport: {width: 844, height: 390}, deviceScaleFactor: 2, hasTouch: true, isMobile: true};
// It cannot be won without a jump.
const LEVEL_WITH_A_STEP = level("First Steps", [{type: "goal", at: [30, 1.5]}], {
  id: "first-steps", terrain: [{type: "heightfield", points: [[0, 0], [14, 0], [14, 1.5], [200, 1.5]]}],
});

async function fingersOf(tab) {
  const session = await tab.page.context().newCDPSession(tab.page);
  const send = async (type, ...points) => {
    await session.send("Input.dispatchTouchEvent", {type, touchPoints: points.map(([x, y, id = 0]) => ({x, y, id}))});
    await tab.waitForGame();
  };
  const tap = async point => {
    await send("touchStart", point);
    await send("touchEnd");
  };
  return {send, tap};
}

test("on a phone, fingers alone start the game, win a level and set the controls' size", async t => {
  const tab = await (await newVisitor(t, {firstLevel: LEVEL_WITH_A_STEP, ...PHONE})).open();
  const {send, tap} = await fingersOf(tab);
  await tab.frames(40);
  await tab.picture("phone-title");
  const places = {play: [700, 149], right: [145, 300], pause: [608, 35], options: [422, 245],
                  touch: [422, 223], slider: [438, 207]};
  await tab.untilTitle("First Steps", () => tap(places.play));
  await send("touchStart", places.right);
  await tab.frames(120);
  await tab.picture("phone-play");
  assert.ok(!await tab.hasWon("campaign/first-steps"));
  await send("touchEnd");

  await tap(places.pause);
  await tab.frames(40);
  await tab.picture("phone-pause");
  await tap(places.options);
  await tab.frames(40);
  await tab.picture("phone-options");
  await tap(places.touch);
  await tab.frames(40);
  await send("touchStart", places.slider);
  await send("touchMove", [800, places.slider[1]]);
  await send("touchEnd");
  await tab.picture("phone-size");
  await tab.until(async () => (await tab.stored("settings.json"))?.touch_size === 1.4);

  await tab.open();
  await tab.untilTitle("First Steps", () => tap(places.play));
  await send("touchStart", [200, 265]);
  await tab.until(() => tab.hasWon("campaign/first-steps"), async () => {
    await send("touchStart", [200, 265], [760, 310, 1]);
    await tab.frames(20);
    await send("touchEnd", [760, 310, 1]);
  });
  assert.deepEqual(tab.errors, []);
});

test("a gamepad plays", async t => {
  const tab = await newVisitor(t, {firstLevel: SHORT_FIRST_LEVEL});
  await tab.page.addInitScript(() => {
    window.pad = {id: "Standard Gamepad", index: 0, connected: true, mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0],
                  buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
    navigator.getGamepads = () => [window.pad];
  });
  await tab.open();
  const set = async (a, x) => {
    await tab.page.evaluate(([pressed, tilt]) => {
      window.pad.buttons[0] = {pressed, value: Number(pressed)};
      window.pad.axes[0] = tilt;
      ++window.pad.timestamp;
    }, [a, x]);
    await tab.waitForGame();
  };
  await tab.untilTitle("First Steps", () => set(true, 0).then(() => set(false, 0)));
  // SDL takes the first value that a stick reports for its resting place.
  for (const tilt of [0.05, 0.5, 1]) await set(false, tilt);
  await tab.until(() => tab.hasWon("campaign/first-steps"));
});

test("the picture has every pixel of a resized, dense screen, and can fill it", async t => {
  const tab = await (await newVisitor(t, {deviceScaleFactor: 2, viewport: {width: 640, height: 360}})).open();
  const size = () => tab.page.locator("#canvas").evaluate(canvas => `${canvas.width}x${canvas.height}`);
  assert.equal(await size(), "1280x720");
  await tab.page.setViewportSize({width: 500, height: 400});
  await tab.until(async () => await size() === "1000x800");
  await tab.press("F11");
  await tab.until(() => tab.page.evaluate(() => document.fullscreenElement !== null));
  await tab.until(async () => (await tab.stored("settings.json"))?.full_screen);
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.until(async () => !(await tab.stored("settings.json")).full_screen);
});

test("sound starts at the first press, and a hidden tab is silent and paused", async t => {
  const tab = await newVisitor(t, {firstLevel: SHORT_FIRST_LEVEL});
  await tab.page.addInitScript(() => {
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (target) {
      window.meter = connect.call(this, new AnalyserNode(this.context));
      console.log(`The sound is ${this.context.state}.`);
      this.context.onstatechange = () => console.log(`The sound is ${this.context.state}.`);
      return connect.call(this, target);
    };
  });
  // Playwright's own questions count as presses, so the first state is read from the console.
  await tab.page.goto(tab.site.url);
  await tab.page.waitForEvent("console", message => message.text() === "The sound is suspended.");
  await tab.waitForGame();
  await tab.untilTitle("First Steps", () => tab.press("Space"));
  await tab.until(() => tab.page.evaluate(() => {
    const samples = new Float32Array(2048);
    window.meter.getFloatTimeDomainData(samples);
    return Math.max(...samples) > 0.02;
  }));

  const setHidden = isHidden => tab.page.evaluate(value => {
    Object.defineProperty(document, "hidden", {value, configurable: true});
    Object.defineProperty(document, "visibilityState", {value: value ? "hidden" : "visible", configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
  await setHidden(true);
  await tab.until(() => tab.page.evaluate(() => window.meter.context.state === "suspended"));
  await setHidden(false);
  // Only in the pause menu do these keys leave the level.
  await tab.press("ArrowUp", "Space");
  await tab.until(async () => !(await tab.page.title()).includes("First Steps"));
});

test("with a GPU, WebGL draws play and the editor", async t => {
  const tab = await newVisitor(t, {firstLevel: SHORT_FIRST_LEVEL, viewport: {width: 1280, height: 720}});
  await tab.pretendToHaveAGpu();
  await tab.open();
  assert.equal(await tab.page.evaluate(() => window.contextType), "webgl");
  await tab.untilTitle("First Steps", () => tab.press("Space"));
  await tab.frames(30);
  await tab.picture("gpu-play");
  await tab.holdUntil("ArrowRight", () => tab.hasWon("campaign/first-steps"));
  await tab.drop({"hill.json": level("A Hill", [{type: "goal", at: [12, 0]}])});
  await tab.untilTitle("A Hill");
  await tab.press("F2");
  await tab.untilTitle("Editing");
  await tab.picture("gpu-editor");
  assert.deepEqual([...tab.errors, ...tab.printed.filter(line => /WebGL:|GL_INVALID/.test(line))], []);
});
