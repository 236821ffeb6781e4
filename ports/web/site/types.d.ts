// The parts of Emscripten's interface that the page uses, and the manifest that site.py writes.

export interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, bytes: Uint8Array): void;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  readdir(path: string): string[];
  unlink(path: string): void;
  chmod(path: string, mode: number): void;
  utime(path: string, accessed: number, modified: number): void;
  stat(path: string): {mode: number, ino: number, size: number, mtime: Date};
  isDir(mode: number): boolean;
  analyzePath(path: string): {exists: boolean};
}

export interface Program {
  FS: FileSystem;
  SDL2?: {audioContext?: AudioContext};
  callMain(args: string[]): number;
  _run_page_frame(): boolean;
}

export interface Download {
  url: string;
  size: number;
}

// A download that holds files one after another. Each has its path and its size.
export interface Bundle extends Download {
  files: [string, number][];
  isCommon: boolean;
}

export interface Manifest {
  script: Download;
  program: Download;
  core: Bundle;
  bundles: Bundle[];
}

export interface StoredFile {
  path: string;
  bytes: Uint8Array;
  modified: number;
}

// What a copy of the program starts from.
export interface ProgramParts {
  script: string;
  compiled: WebAssembly.Module;
  files: StoredFile[];
}
