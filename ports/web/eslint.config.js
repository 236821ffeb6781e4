import js from "@eslint/js";
import globals from "globals";

const givenByEmscripten = {addToLibrary: false, Module: false, UTF8ToString: false, stringToNewUTF8: false};

export default [
  js.configs.recommended,
  {languageOptions: {globals: globals.browser}},
  {files: ["**/imports.js"], languageOptions: {globals: givenByEmscripten}},
  {files: ["tests/**"], languageOptions: {globals: globals.node}},
];
