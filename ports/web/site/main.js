// Starts the game, and connects it to what happens on the page.

import {element, showFailure, showProgress} from "./cover.js";
import {Downloads} from "./downloads.js";
import {putStrangersFiles} from "./files.js";
import {levelIn} from "./links.js";
import {loadProgram} from "./load.js";
import {Page} from "./page.js";
import {makeProgram} from "./program.js";
import {PlayerStorage} from "./storage.js";

/** @param {Page} page */
function listenForFiles(page) {
  addEventListener("dragover", event => event.preventDefault());
  addEventListener("drop", event => {
    event.preventDefault();
    page.open([...event.dataTransfer?.files ?? []]);
  });
  const chooser = /** @type {HTMLInputElement} */ (element("chooser"));
  chooser.onchange = async () => {
    await page.open([...chooser.files ?? []]);
    chooser.value = "";
  };
}

/** These listeners come before SDL's, which would keep every key from the browser. @param {Page} page */
function listenForKeys(page) {
  const dialog = /** @type {HTMLDialogElement} */ (element("link-dialog"));
  for (const type of /** @type {const} */ (["keydown", "keypress"])) {
    addEventListener(type, event => {
      // Ctrl may be bound to an action, so it counts only with the keys that reload, zoom and go to the address.
      const isTheBrowsers = event.metaKey || event.key === "F5" || (event.ctrlKey && /^[rl0+=-]$/.test(event.key));
      if (dialog.open || event.key === "F12" || (isTheBrowsers && !page.takesShortcuts))
        event.stopImmediatePropagation();
    }, true);
  }
  element("canvas").oncontextmenu = event => event.preventDefault();
  element("copy-link").onclick = () => {
    /** @type {HTMLTextAreaElement} */ (element("link")).select();
    // The newer clipboard is missing from a page that is not served over HTTPS.
    element("copy-link").textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
  };
  dialog.onclose = () => element("copy-link").textContent = "Copy";
}

/** A browser allows sound and the full screen only after a press. @param {Page} page */
function listenForAttention(page) {
  const sound = () => page.program.SDL2?.audioContext;
  for (const type of ["keydown", "pointerup", "touchend"]) {
    addEventListener(type, () => {
      sound()?.resume();
      if (page.wantsFullScreen) page.enterFullScreen();
    }, true);
  }
  document.addEventListener("visibilitychange", () => document.hidden ? sound()?.suspend() : sound()?.resume());
  document.addEventListener("fullscreenchange", () => {
    if (document.fullscreenElement || !page.wantsFullScreen) return;
    page.wantsFullScreen = false;
    page.addEvent("leftFullScreen");
  });
}

async function start() {
  addEventListener("hashchange", () => location.reload());
  addEventListener("error", event => showFailure(event.message));
  const canvas = element("canvas");
  canvas.addEventListener("webglcontextlost", () => showFailure("The browser took the graphics away. Your progress is saved."));
  const level = await levelIn(location.hash);
  const downloads = new Downloads(() => showProgress(downloads.progress));
  const {manifest, parts} = await loadProgram(downloads);
  const page = new Page(manifest, parts, downloads);
  const program = page.program = await makeProgram(parts, {page, canvas});
  await new PlayerStorage(program.FS, sentence => page.tell(sentence)).start();
  listenForFiles(page);
  listenForKeys(page);
  listenForAttention(page);
  program.callMain(level ? putStrangersFiles(program.FS, [{name: "from-a-link.json", bytes: level}]) : []);
  for (const bundle of manifest.bundles.filter(one => one.isCommon)) page.download(bundle, false);
}

start().catch(problem => showFailure(problem instanceof WebAssembly.CompileError
  ? "This browser is too old for the game. It needs one from 2023 or later."
  : problem.message));
