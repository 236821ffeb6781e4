import {showProgress} from "./cover.js";
import {gunzip, keepTrying} from "./downloads.js";
import {filesOf} from "./files.js";

/** @import {Downloads} from "./downloads.js" */
/** @import {Manifest, ProgramParts} from "./types" */

/**
 * Downloads the program and the files that it needs in order to start.
 * @param {Downloads} downloads @returns {Promise<{manifest: Manifest, parts: ProgramParts}>}
 */
export async function loadProgram(downloads) {
  /** @type {Manifest} */
  const manifest = await keepTrying(async () => (await fetch("manifest.json", {cache: "no-cache"})).json(),
                                    () => showProgress({received: 0, size: 0, hasFailed: true}));
  const unpacked = (/** @type {import("./types").Download} */ download) => downloads.get(download, true).then(gunzip);
  const [script, compiled, core] = await Promise.all([
    unpacked(manifest.script).then(text => URL.createObjectURL(new Blob([text], {type: "text/javascript"}))),
    unpacked(manifest.program).then(bytes => WebAssembly.compile(bytes)),
    unpacked(manifest.core),
  ]);
  return {manifest, parts: {script, compiled, files: filesOf(manifest.core, core)}};
}
