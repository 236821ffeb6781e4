// The cover hides the game while it loads, and after it has failed.

/** @param {string} id */
export const element = id => /** @type {HTMLElement} */ (document.getElementById(id));

const cover = element("cover");
const bar = /** @type {HTMLProgressElement} */ (element("progress"));
let hasStopped = false;

/** @param {{received: number, size: number, hasFailed: boolean}} progress */
export function showProgress({received, size, hasFailed}) {
  if (hasStopped) return;
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  if (size > 0) bar.value = received / size;
  element("status").textContent = hasFailed
    ? "A download failed, and is being tried again. If your connection is good, reload the page."
    : `Loading… ${megabytes(received)} of ${megabytes(size)} MB`;
}

/** @param {boolean} isShown */
export function showCover(isShown) {
  if (hasStopped || cover.hidden === !isShown) return;
  cover.hidden = !isShown;
  cover.className = "over-game";
}

/** @param {string} cause This may quote a stranger's file. */
export function showFailure(cause) {
  if (hasStopped) return;
  hasStopped = true;
  cover.hidden = element("restart").hidden = false;
  bar.hidden = true;
  element("status").textContent = `Tumblefox has stopped.\n\n${cause.replace(/^\/tmp\/opened\/\d+\//gm, "")}`;
}
