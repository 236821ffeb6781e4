// Moves files in and out of the program's file system, which lives in memory.

/** @import {Bundle, FileSystem, StoredFile} from "./types" */

export const DATA = "/data";
export const HOME = "/home/player";

/** @param {FileSystem} fs @param {StoredFile} file */
export function putFile(fs, {path, bytes, modified}) {
  fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  fs.writeFile(path, bytes);
  fs.utime(path, modified, modified);
}

/** @param {FileSystem} fs @param {string} path @returns {StoredFile} */
export function getFile(fs, path) {
  return {path, bytes: fs.readFile(path), modified: fs.stat(path).mtime.getTime()};
}

/** @param {FileSystem} fs @param {string} folder @returns {string[]} */
export function filesUnder(fs, folder) {
  return fs.readdir(folder).filter(name => name !== "." && name !== "..").flatMap(name => {
    const path = `${folder}/${name}`;
    return fs.isDir(fs.stat(path).mode) ? filesUnder(fs, path) : [path];
  });
}

/**
 * Every file gets the same time, so the game does not take a picture that has arrived for one that was edited.
 * @param {Bundle} bundle @param {Uint8Array} bytes @returns {StoredFile[]}
 */
export function filesOf(bundle, bytes) {
  let end = 0;
  return bundle.files.map(([path, size]) => ({
    path: `${DATA}/${path}`, bytes: bytes.subarray(end, end += size), modified: 0,
  }));
}

let strangersFolders = 0;

/**
 * Puts files from outside in a folder of their own, so that a level among them can name no other file. The folder is
 * read-only, so the editor saves its copy among the player's levels, where it lasts.
 * @param {FileSystem} fs @param {{name: string, bytes: Uint8Array}[]} files @returns {string[]}
 */
export function putStrangersFiles(fs, files) {
  const folder = `/tmp/opened/${++strangersFolders}`;
  const paths = files.map(({name, bytes}) => {
    const path = `${folder}/${name.replace(/[/\n]/g, "_")}`;
    putFile(fs, {path, bytes, modified: Date.now()});
    return path;
  });
  for (const path of paths) fs.chmod(path, 0o444);
  fs.chmod(folder, 0o555);
  return paths;
}
