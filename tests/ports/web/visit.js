// Serves build/web as a plain file server would, and visits it in Chromium.

import {existsSync, mkdirSync, readFileSync} from "node:fs";
import {createServer} from "node:http";
import {delimiter, extname, join} from "node:path";
import {after} from "node:test";
import {fileURLToPath} from "node:url";
import {gunzipSync, gzipSync} from "node:zlib";
import {chromium} from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const FIRST_LEVEL = "levels/campaign/1-meadow/1-first-steps.json";
const SITE = join(ROOT, "build/web");
const TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"};
const TIMEOUT_MS = 120_000;

export function level(name, objects, more = {}) {
  const ground = {type: "heightfield", points: [[0, 0], [200, 0]]};
  return JSON.stringify({format: 1, name, start: [5, 0], terrain: [ground], objects, ...more});
}

// Returns the site's files that differ when the first level is replaced by this text.
function withFirstLevel(text) {
  const manifest = JSON.parse(readFileSync(join(SITE, "manifest.json")));
  const core = gunzipSync(readFileSync(join(SITE, manifest.core.url)));
  let end = 0;
  const files = manifest.core.files.map(([path, size]) => [path, core.subarray(end, end += size)])
    .map(([path, bytes]) => [path, path === FIRST_LEVEL ? Buffer.from(text) : bytes]);
  const packed = gzipSync(Buffer.concat(files.map(([, bytes]) => bytes)));
  manifest.core = {url: "core.bin", size: packed.length, files: files.map(([path, bytes]) => [path, bytes.length])};
  return {"manifest.json": JSON.stringify(manifest), "core.bin": packed};
}

// The site is in a subfolder, as it is on most hosts. A file is refused while `refuses` returns true for it.
async function serve(test, replaced) {
  const site = {names: [], refuses: () => false};
  const server = createServer((request, response) => {
    const name = request.url.replace("/games/fox/", "") || "index.html";
    const isThere = name in replaced || (!name.includes("..") && existsSync(join(SITE, name)));
    if (!isThere || site.refuses(name)) return response.writeHead(isThere ? 503 : 404).end();
    const body = replaced[name] ?? readFileSync(join(SITE, name));
    site.names.push(name);
    response.writeHead(200, {"Content-Type": TYPES[extname(name)] ?? "application/octet-stream"}).end(body);
  });
  await new Promise(resolve => server.listen(0, "127.0.0.1", resolve));
  test.after(() => server.close().closeAllConnections());
  return Object.assign(site, {url: `http://127.0.0.1:${server.address().port}/games/fox/`});
}

const browser = await chromium.launch({
  executablePath: process.env.PATH.split(delimiter).map(folder => join(folder, "chromium")).find(existsSync),
  args: ["--disable-background-networking", "--autoplay-policy=document-user-activation-required",
         "--enable-unsafe-swiftshader"],
});
after(() => browser.close());

// One tab, with the things that a player does in it.
class Tab {
  constructor(page, site) {
    Object.assign(this, {page, site, errors: [], printed: []});
    page.setDefaultTimeout(TIMEOUT_MS);
    page.on("pageerror", error => this.errors.push(error.stack));
    page.on("console", message => this.printed.push(message.text()));
  }

  async open(url = this.site.url) {
    await this.page.goto(url);
    return this.waitForGame();
  }

  // It waits twice, because a screen that has just opened may ask for more pictures.
  async waitForGame() {
    for (let times = 0; times < 2; ++times) {
      await this.frames();
      await this.until(() => this.page.locator("#cover").isHidden());
    }
    return this;
  }

  frames(count = 3) {
    return this.page.evaluate(async left => {
      while (left--) await new Promise(requestAnimationFrame);
    }, count);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.waitForGame();
    }
  }

  async until(condition, step = () => this.frames()) {
    for (const deadline = Date.now() + TIMEOUT_MS; !await condition(); await step()) {
      if (this.errors.length > 0) throw new Error(this.errors.join("\n"));
      if (Date.now() < deadline) continue;
      await this.picture("failure");
      const status = await this.page.locator("#status").textContent();
      throw new Error([`The wait timed out: ${condition}`, status, ...this.printed].join("\n"));
    }
  }

  async untilTitle(title, step) {
    await this.until(async () => (await this.page.title()).includes(title), step);
    await this.waitForGame();
  }

  // The game also prints each message that it shows.
  untilTold(words) {
    return this.until(() => this.printed.some(line => line.includes(words)));
  }

  async anotherTab() {
    return new Tab(await this.page.context().newPage(), this.site);
  }

  // Returns the stored JSON file whose path has this ending, or undefined.
  async stored(ending) {
    const text = await this.page.evaluate(wanted => new Promise(resolve => {
      indexedDB.open("tumblefox").onsuccess = ({target: {result: database}}) => {
        database.transaction("files").objectStore("files").getAll().onsuccess = ({target: {result: files}}) => {
          database.close();
          const file = files.find(one => one.path.endsWith(wanted));
          resolve(file && new TextDecoder().decode(file.bytes));
        };
      };
    }), ending);
    return text && JSON.parse(text);
  }

  async hasWon(key) {
    return (await this.stored("slot-1.json"))?.levels[key]?.won === true;
  }

  async holdUntil(key, condition) {
    await this.page.keyboard.down(key);
    await this.until(condition);
    await this.page.keyboard.up(key);
  }

  // `files` has the contents of each file by its name.
  async drop(files) {
    const listed = Object.entries(files).map(([name, contents]) => [name, Buffer.from(contents).toString("base64")]);
    await this.page.evaluate(all => {
      const dataTransfer = new DataTransfer();
      for (const [name, code] of all)
        dataTransfer.items.add(new File([Uint8Array.from(atob(code), one => one.charCodeAt(0))], name));
      document.getElementById("canvas").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }, listed);
  }

  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return {name: download.suggestedFilename(), bytes: readFileSync(await download.path())};
  }

  // The game draws without WebGL where that is emulated, as it is with no GPU. This hides the emulation.
  pretendToHaveAGpu() {
    return this.page.addInitScript(() => {
      const {getContext} = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (type, options) {
        if (this.id === "canvas") window.contextType = type;
        return getContext.call(this, type, {...options, failIfMajorPerformanceCaveat: false});
      };
      const {getExtension} = WebGLRenderingContext.prototype;
      WebGLRenderingContext.prototype.getExtension = function (name) {
        return name === "WEBGL_debug_renderer_info" ? null : getExtension.call(this, name);
      };
    });
  }

  // Keeps a picture for a person to look at.
  async picture(name) {
    mkdirSync(join(ROOT, "build/ports/pictures"), {recursive: true});
    return this.page.screenshot({path: join(ROOT, `build/ports/pictures/web-${name}.png`)});
  }
}

// Returns a tab of a browser that has never seen the site. The game is not open in it yet.
export async function newVisitor(test, {firstLevel, ...device} = {}) {
  const site = await serve(test, firstLevel ? withFirstLevel(firstLevel) : {});
  const context = await browser.newContext({viewport: {width: 960, height: 540}, ...device});
  test.after(() => context.close());
  return new Tab(await context.newPage(), site);
}

export const SHORT_FIRST_LEVEL = level("First Steps", [{type: "goal", at: [22, 0]}], {id: "first-steps"});
