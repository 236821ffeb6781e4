/** @import {Download} from "./types" */

const MOST_AT_ONCE = 6;
const STALL_MS = 20_000;
const LONGEST_WAIT_S = 8;

/** Calls `attempt` until it succeeds, and tells `onFailure` how many seconds each wait will be.
 * @template T @param {() => Promise<T>} attempt @param {(seconds: number) => void} onFailure @returns {Promise<T>}
 */
export async function keepTrying(attempt, onFailure) {
  for (let seconds = 1; ; seconds = Math.min(2 * seconds, LONGEST_WAIT_S)) {
    try {
      return await attempt();
    } catch {
      onFailure(seconds);
      await new Promise(resolve => setTimeout(resolve, 1000 * seconds));
    }
  }
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export async function gunzip(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Downloads files a few at a time, those that the game is waiting for first. None is ever given up. */
export class Downloads {
  /** @type {{url: string, size: number, received: number, isUrgent: boolean, hasFailed: boolean, start?: () => void}[]} */
  #jobs = [];
  #running = 0;
  #urgentBytesDone = 0;
  #onChange;
  /** The downloads that are not urgent wait until this is true. */
  #isOpenToAll = false;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Says how far the urgent downloads have got. */
  get progress() {
    const urgent = this.#jobs.filter(job => job.isUrgent);
    return {
      received: urgent.reduce((sum, job) => sum + job.received, this.#urgentBytesDone),
      size: urgent.reduce((sum, job) => sum + job.size, this.#urgentBytesDone),
      hasFailed: urgent.some(job => job.hasFailed),
    };
  }

  /** Call this whenever the game has all that it needs for now. */
  noteGameIsRunning() {
    this.#urgentBytesDone = 0;
    this.#isOpenToAll = true;
    this.#startSome();
  }

  /** @param {Download} download */
  hurry({url}) {
    const job = this.#jobs.find(one => one.url === url);
    if (job) job.isUrgent = true;
    this.#startSome();
  }

  /** @param {Download} download @param {boolean} isUrgent */
  async get({url, size}, isUrgent) {
    const job = {url, size, received: 0, isUrgent, hasFailed: false, start: /** @type {(() => void) | undefined} */ (undefined)};
    this.#jobs.push(job);
    const bytes = await keepTrying(async () => {
      await new Promise(resolve => {
        job.start = () => resolve(null);
        this.#startSome();
      });
      try {
        return await this.#fetch(job);
      } finally {
        --this.#running;
        this.#startSome();
      }
    }, () => {
      Object.assign(job, {received: 0, hasFailed: true});
      this.#onChange();
    });
    this.#jobs.splice(this.#jobs.indexOf(job), 1);
    if (job.isUrgent) this.#urgentBytesDone += size;
    this.#onChange();
    return bytes;
  }

  #startSome() {
    while (this.#running < MOST_AT_ONCE) {
      const waiting = this.#jobs.filter(job => job.start);
      // The others leave some connections free, so an urgent download never waits behind them.
      const mayStartOthers = this.#isOpenToAll && this.#running < MOST_AT_ONCE / 2;
      const job = waiting.find(one => one.isUrgent) ?? (mayStartOthers ? waiting[0] : undefined);
      if (!job) return;
      ++this.#running;
      job.start?.();
      job.start = undefined;
    }
  }

  /** @param {{url: string, size: number, received: number, hasFailed: boolean}} job */
  async #fetch(job) {
    const abort = new AbortController();
    let timer = setTimeout(() => abort.abort(), STALL_MS);
    try {
      const response = await fetch(job.url, {signal: abort.signal, cache: job.hasFailed ? "reload" : "force-cache"});
      if (!response.ok || !response.body) throw new Error(response.statusText);
      const bytes = new Uint8Array(job.size);
      const reader = response.body.getReader();
      for (let part; !(part = await reader.read()).done;) {
        clearTimeout(timer);
        timer = setTimeout(() => abort.abort(), STALL_MS);
        bytes.set(part.value, job.received);
        job.received += part.value.length;
        this.#onChange();
      }
      // A network that wants a password answers with its own page.
      if (job.received !== job.size) throw new Error("The file has the wrong size.");
      return bytes;
    } finally {
      clearTimeout(timer);
    }
  }
}
