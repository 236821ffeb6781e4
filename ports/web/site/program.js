import {DATA, HOME, putFile} from "./files.js";

/** @import {Program, ProgramParts} from "./types" */

/**
 * Makes a copy of the game's program that is ready for callMain(). `options` are Emscripten's, and must have the
 * `page` that src/platform/os/browser.cpp calls.
 * @param {ProgramParts} parts @param {object} options @returns {Promise<Program>}
 */
export async function makeProgram({script, compiled, files}, options) {
  const {default: create} = await import(script);
  /** @type {Program} */
  const program = await new Promise((resolve, reject) => create({
    ...options,
    preRun: [(/** @type {{ENV: object}} */ {ENV}) => Object.assign(ENV, {HOME, TUMBLEFOX_DATA: DATA})],
    instantiateWasm(/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ done) {
      WebAssembly.instantiate(compiled, imports).then(instance => done(instance, compiled), reject);
      return {};
    },
  }).then(resolve, reject));
  program.FS.mkdirTree(HOME);
  for (const file of files) putFile(program.FS, file);
  return program;
}
