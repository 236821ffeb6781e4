/** @import {ProgramParts} from "./types" */

/** The page's end of worker.js. */
export class CommandWorker {
  #worker = new Worker(new URL("worker.js", import.meta.url), {type: "module"});
  #goOnUrl = URL.createObjectURL(new Blob());
  /** @type {string[]} */
  #lines = [];
  #hasEnded = false;

  /** @param {ProgramParts} parts @param {string[]} args */
  constructor(parts, args) {
    this.#worker.onmessage = ({data}) => data === null ? this.end() : this.#lines.push(data);
    this.#worker.onerror = () => this.end();
    this.#worker.postMessage({parts, args, goOnUrl: this.#goOnUrl});
  }

  /** Returns null once the command has ended and every line is taken. */
  takeLines() {
    return this.#hasEnded && this.#lines.length === 0 ? null : this.#lines.splice(0);
  }

  interrupt() {
    URL.revokeObjectURL(this.#goOnUrl);
  }

  end() {
    this.interrupt();
    this.#worker.terminate();
    this.#hasEnded = true;
  }
}
