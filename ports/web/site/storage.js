import {HOME, filesUnder, getFile, putFile} from "./files.js";

/** @import {FileSystem, StoredFile} from "./types" */

const CHECK_EVERY_MS = 250;
const REFUSED = "This browser will not store your progress, so it will be lost when you leave. " +
  "To keep it, choose Export under Saves.";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Keeps the player's files in IndexedDB. It writes only the files that have changed, and passes them on to the game's
 * other tabs. Two tabs then share their files as two copies of the game share a disk.
 */
export class PlayerStorage {
  #fs;
  #tell;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** The version of each file that was last stored. @type {Map<string, string>} */
  #stored = new Map();
  #otherTabs = new BroadcastChannel("tumblefox");
  #isWriting = false;
  #isRefused = false;

  /** @param {FileSystem} fs @param {(sentence: string) => void} tell */
  constructor(fs, tell) {
    this.#fs = fs;
    this.#tell = tell;
  }

  /** Reads the stored files, and from then on stores every change. */
  async start() {
    try {
      const opening = indexedDB.open("tumblefox", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files", {keyPath: "path"});
      const database = await resultOf(opening);
      this.#take({changed: await resultOf(database.transaction("files").objectStore("files").getAll()), removed: []});
      // Files that could not be read must not be replaced by the first save of a new game.
      this.#database = database;
    } catch {
      return this.#tell(REFUSED);
    }
    this.#otherTabs.onmessage = ({data}) => this.#take(data);
    setInterval(() => this.#isWriting || this.#store(), CHECK_EVERY_MS);
    document.addEventListener("visibilitychange", () => this.#store());
    addEventListener("pagehide", () => this.#store());
  }

  /** @param {string} path */
  #versionOf(path) {
    const {ino, size, mtime} = this.#fs.stat(path);
    return `${ino} ${size} ${mtime.getTime()}`;
  }

  /** @param {{changed: StoredFile[], removed: string[]}} changes */
  #take({changed, removed}) {
    for (const file of changed) {
      putFile(this.#fs, file);
      this.#stored.set(file.path, this.#versionOf(file.path));
    }
    for (const path of removed) {
      if (this.#stored.delete(path) && this.#fs.analyzePath(path).exists) this.#fs.unlink(path);
    }
  }

  async #store() {
    // An exported file is only on its way out of the browser.
    const paths = filesUnder(this.#fs, HOME).filter(path => !path.endsWith(".foxsave"));
    const versions = new Map(paths.map(path => [path, this.#versionOf(path)]));
    const changed = paths.filter(path => this.#stored.get(path) !== versions.get(path))
      .map(path => getFile(this.#fs, path));
    const removed = [...this.#stored.keys()].filter(path => !versions.has(path));
    if (changed.length + removed.length === 0) return;
    this.#isWriting = true;
    // Each file has a transaction of its own, so a pack that is too large does not keep a save from being stored.
    const results = await Promise.allSettled([
      ...changed.map(file => this.#write(files => files.put(file))
        .then(() => this.#stored.set(file.path, versions.get(file.path) ?? ""))),
      ...removed.map(path => this.#write(files => files.delete(path)).then(() => this.#stored.delete(path))),
    ]);
    const isRefused = results.some(result => result.status === "rejected");
    if (isRefused && !this.#isRefused) this.#tell(REFUSED);
    this.#isRefused = isRefused;
    this.#otherTabs.postMessage({changed: changed.filter((_, index) => results[index].status === "fulfilled"), removed});
    setTimeout(() => this.#isWriting = false, isRefused ? 5000 : 0);
  }

  /** @param {(files: IDBObjectStore) => void} change */
  #write(change) {
    return new Promise((resolve, reject) => {
      const transaction = /** @type {IDBDatabase} */ (this.#database).transaction("files", "readwrite");
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
      change(transaction.objectStore("files"));
      transaction.commit();
    });
  }
}
