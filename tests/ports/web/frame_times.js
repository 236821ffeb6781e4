// Measures the page's time for each frame. Run it with `node tests/ports/web/frame_times.js` after `./run web build`.

import {readFileSync} from "node:fs";
import {join} from "node:path";
import {test} from "node:test";

import {ROOT, newVisitor} from "./visit.js";

const LEVELS = ["1-meadow/1-first-steps", "2-caves/2-river", "3-peaks/2-high-winds"];
const FRAMES = 300;

for (const name of LEVELS) {
  for (const drawing of ["CPU", "WebGL"]) {
    test(`${name}, drawn by ${drawing}`, async t => {
      const firstLevel = readFileSync(join(ROOT, `levels/campaign/${name}.json`), "utf8");
      const tab = await newVisitor(t, {firstLevel, viewport: {width: 1280, height: 720}});
      if (drawing === "WebGL") await tab.pretendToHaveAGpu();
      await tab.open();
      await tab.untilTitle(" - Tumblefox", () => tab.press("Space"));
      await tab.page.keyboard.down("ArrowRight");
      await tab.frames(60);
      const session = await tab.page.context().newCDPSession(tab.page);
      await session.send("Performance.enable", {timeDomain: "threadTicks"});
      const cpuSeconds = async () =>
        (await session.send("Performance.getMetrics")).metrics.find(metric => metric.name === "TaskDuration").value;
      const [cpuBefore, timeBefore] = [await cpuSeconds(), performance.now()];
      await tab.frames(FRAMES);
      const cpuMs = 1000 * (await cpuSeconds() - cpuBefore) / FRAMES;
      const rate = 1000 * FRAMES / (performance.now() - timeBefore);
      t.diagnostic(`${cpuMs.toFixed(1)} ms of CPU time a frame, at ${rate.toFixed(0)} frames a second`);
    });
  }
}
