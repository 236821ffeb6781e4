// Emscripten builds these two functions into the program, for src/platform/os/browser.cpp. A method of the page gets
// the number, or the text if the number is 0.

addToLibrary({
  call_page__deps: ["$UTF8ToString"],
  /** @param {number} method @param {number} text @param {number} number */
  call_page: function (method, text, number) {
    return Number(Module["page"][UTF8ToString(method)](number || UTF8ToString(text))) || 0;
  },

  ask_page__deps: ["$UTF8ToString", "$stringToNewUTF8"],
  /** @param {number} method @param {number} number */
  ask_page: function (method, number) {
    const lines = Module["page"][UTF8ToString(method)](number);
    return lines ? stringToNewUTF8([...lines, ""].join("\n")) : 0;
  },
});
