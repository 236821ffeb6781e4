import {CommandWorker} from "./command_worker.js";
import {element, showCover, showFailure} from "./cover.js";
import {DATA, HOME, filesOf, filesUnder, getFile, putFile, putStrangersFiles} from "./files.js";
import {linkFor} from "./links.js";

/** @import {Downloads} from "./downloads.js" */
/** @import {Bundle, Manifest, Program, ProgramParts} from "./types" */

const LARGEST_DROP_MB = 256;

/** What the game calls through src/platform/os/browser.hpp, which explains each method. */
export class Page {
  /** This is set before the game starts. @type {Program} */
  program = /** @type {never} */ (undefined);
  takesShortcuts = false;
  wantsFullScreen = false;
  showFailure = showFailure;

  #parts;
  #downloads;
  /** The bundle of each file that has not arrived. @type {Map<string, Bundle>} */
  #missing = new Map();
  /** @type {Set<Bundle>} */
  #requested = new Set();
  /** @type {string[]} */
  #events = [];
  /** @type {Map<number, CommandWorker>} */
  #workers = new Map();
  #workersStarted = 0;

  /** @param {Manifest} manifest @param {ProgramParts} parts @param {Downloads} downloads */
  constructor(manifest, parts, downloads) {
    this.#parts = parts;
    this.#downloads = downloads;
    for (const bundle of manifest.bundles) {
      for (const [path] of bundle.files) this.#missing.set(`${DATA}/${path}`, bundle);
    }
  }

  /** @param {Bundle} bundle @param {boolean} isUrgent */
  async download(bundle, isUrgent) {
    if (this.#requested.has(bundle)) return isUrgent ? this.#downloads.hurry(bundle) : undefined;
    this.#requested.add(bundle);
    for (const file of filesOf(bundle, await this.#downloads.get(bundle, isUrgent))) {
      putFile(this.program.FS, file);
      this.#missing.delete(file.path);
    }
  }

  /** The game waits for pictures, but plays on without a sound. @param {string} path */
  requestFile(path) {
    const bundle = this.#missing.get(path);
    if (bundle) this.download(bundle, !path.endsWith(".ogg"));
    return !bundle;
  }

  /** @param {"waiting" | "playing" | "editing"} state */
  reportFrame(state) {
    this.takesShortcuts = state === "editing";
    showCover(state === "waiting");
    if (state !== "waiting") this.#downloads.noteGameIsRunning();
  }

  runFrames() {
    requestAnimationFrame(() => this.program._run_page_frame() && this.runFrames());
  }

  hasGpu() {
    const gl = document.createElement("canvas").getContext("webgl", {failIfMajorPerformanceCaveat: true});
    const name = gl?.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL;
    const isEmulated = name !== undefined && /SwiftShader|llvmpipe|Basic Render/.test(gl?.getParameter(name));
    gl?.getExtension("WEBGL_lose_context")?.loseContext();
    return gl !== null && !isEmulated;
  }

  /** A browser allows it only just after a press, so main.js calls this again at the next. */
  enterFullScreen() {
    this.wantsFullScreen = true;
    if (!document.fullscreenElement) document.documentElement.requestFullscreen?.().catch(() => {});
  }

  leaveFullScreen() {
    this.wantsFullScreen = false;
    if (document.fullscreenElement) document.exitFullscreen();
  }

  /** @param {string} path */
  offerDownload(path) {
    const url = URL.createObjectURL(new Blob([this.program.FS.readFile(path)], {type: "application/octet-stream"}));
    Object.assign(document.createElement("a"), {href: url, download: path.split("/").at(-1)}).click();
    setTimeout(() => URL.revokeObjectURL(url), 60_000);
  }

  chooseFile() {
    element("chooser").click();
  }

  /** @param {string} levelText */
  async offerLink(levelText) {
    try {
      const field = /** @type {HTMLTextAreaElement} */ (element("link"));
      field.value = await linkFor(levelText);
      /** @type {HTMLDialogElement} */ (element("link-dialog")).showModal();
      field.select();
    } catch (problem) {
      this.tell(/** @type {Error} */ (problem).message);
    }
  }

  /** A level's pictures and tunes may be dropped with it, and its ghost too. @param {File[]} files */
  async open(files) {
    if (files.reduce((sum, file) => sum + file.size, 0) > LARGEST_DROP_MB << 20)
      return this.tell(`That is over the limit of ${LARGEST_DROP_MB} MB.`);
    const read = async (/** @type {File} */ file) => ({name: file.name, bytes: new Uint8Array(await file.arrayBuffer())});
    const contents = await Promise.all(files.map(read)).catch(() => null);
    if (!contents) return this.tell("That cannot be read. If it is a pack's folder, drop its .foxpack file instead.");
    if (contents.length === 0) return;
    const paths = putStrangersFiles(this.program.FS, contents);
    const level = paths.find(path => /(?<!\.prefab)\.json$/i.test(path));
    const opened = level ? [level, ...paths.filter(path => path.endsWith(".inputs")).slice(0, 1)] : paths;
    for (const path of opened) this.addEvent("droppedFile", path);
  }

  /** @param {string} sentence */
  tell(sentence) {
    this.addEvent("message", sentence);
  }

  /** @param {"droppedFile" | "message" | "leftFullScreen"} type */
  addEvent(type, text = "") {
    this.#events.push(type, text);
  }

  takeEvents() {
    return this.#events.splice(0);
  }

  /** @param {string} request */
  startTrialWorker(request) {
    const fs = this.program.FS;
    const own = [...filesUnder(fs, HOME), ...filesUnder(fs, "/tmp")].map(path => getFile(fs, path));
    const requestFile = {path: "/request.json", bytes: new TextEncoder().encode(request), modified: 0};
    const parts = {...this.#parts, files: [...this.#parts.files, ...own, requestFile]};
    this.#workers.set(++this.#workersStarted, new CommandWorker(parts, ["editor-trial", requestFile.path]));
    return this.#workersStarted;
  }

  /** @param {number} worker */
  takeLines(worker) {
    return this.#workers.get(worker)?.takeLines() ?? null;
  }

  /** @param {number} worker */
  interruptWorker(worker) {
    this.#workers.get(worker)?.interrupt();
  }

  /** @param {number} worker */
  endWorker(worker) {
    this.#workers.get(worker)?.end();
    this.#workers.delete(worker);
  }

  wasInterrupted() {
    return false;
  }
}
