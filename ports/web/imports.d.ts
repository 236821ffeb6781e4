// What Emscripten gives to imports.js.

declare function addToLibrary(functions: object): void;
declare function UTF8ToString(address: number): string;
declare function stringToNewUTF8(text: string): number;
declare const Module: {page: Record<string, Function>};
