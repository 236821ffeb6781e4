// Runs one command of the program, away from the page, and sends back each line that it prints.

import {makeProgram} from "./program.js";

/** @import {ProgramParts} from "./types" */

const ASK_EVERY_MS = 100;

/**
 * A busy worker gets no messages, and shared memory needs special headers. So the page interrupts it by revoking an
 * address, which the worker can ask for without waiting.
 * @param {string} url
 */
function interruptionBy(url) {
  let isInterrupted = false;
  let askedAt = 0;
  return () => {
    if (isInterrupted || performance.now() - askedAt < ASK_EVERY_MS) return isInterrupted;
    askedAt = performance.now();
    try {
      const request = new XMLHttpRequest();
      request.open("GET", url, false);
      request.send();
    } catch {
      isInterrupted = true;
    }
    return isInterrupted;
  };
}

/** @param {MessageEvent<{parts: ProgramParts, args: string[], goOnUrl: string}>} event */
onmessage = async ({data: {parts, args, goOnUrl}}) => {
  try {
    const page = {wasInterrupted: interruptionBy(goOnUrl), showFailure() {}};
    const program = await makeProgram(parts, {page, print: (/** @type {string} */ line) => postMessage(line)});
    program.callMain(args);
  } finally {
    postMessage(null);
  }
};
