// Puts a level into the part of a link after the #, which a browser never sends to the server.

const MARK = "#level=";
const LONGEST_LINK = 8000;
const LARGEST_LEVEL_BYTES = 1 << 20;

/** @param {string} levelText @returns {Promise<string>} */
export async function linkFor(levelText) {
  const level = new Blob([levelText]);
  const packed = await new Response(level.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const letters = btoa(Array.from(new Uint8Array(packed), byte => String.fromCharCode(byte)).join(""));
  const code = letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (code.length > LONGEST_LINK || level.size > LARGEST_LEVEL_BYTES) {
    throw new Error(`This level is too large for a link: it needs ${code.length} characters, and the limit is ` +
                    `${LONGEST_LINK}. Save it, and send the file.`);
  }
  return location.origin + location.pathname + MARK + code;
}

/** Returns the level in a link's `hash`, or null if it has none. @param {string} hash */
export async function levelIn(hash) {
  if (!hash.startsWith(MARK)) return null;
  // A link that ends a sentence is often copied with the stop or the bracket after it.
  const code = hash.slice(MARK.length).replace(/[.,;:!?)\]>'"]+$/, "");
  if (code.length > LONGEST_LINK) throw new Error(`This link is over the limit of ${LONGEST_LINK} characters.`);
  const parts = [];
  let size = 0;
  try {
    const packed = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), one => one.charCodeAt(0));
    const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let part; size <= LARGEST_LEVEL_BYTES && !(part = await reader.read()).done; size += part.value.length)
      parts.push(part.value);
  } catch {
    throw new Error("This link is cut short or damaged. Ask for it again, and copy all of it.");
  }
  if (size > LARGEST_LEVEL_BYTES) throw new Error("The level in this link is over the limit of 1 MB.");
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
