// Reading the files that a person opens. The limits and their messages are those of files.py.
import { InputError } from "./errors.js";

export const MEGABYTE = 1 << 20;
export const LARGEST_FILE = 16 * MEGABYTE;
export const LARGEST_LIST = 256 * MEGABYTE;
const DEEPEST_NESTING = 64;

/** @param {number} limit */
export function tooLarge(limit) {
  return new InputError(`the file is larger than the limit of ${limit / MEGABYTE} MB`);
}

/** Not through a Blob, which WebKit's workers cannot read in a page opened from a file. @param {Uint8Array[]} chunks @param {number} length */
function joined(chunks, length) {
  const bytes = new Uint8Array(length);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** Anything that is not gzip comes back as it is. @param {Uint8Array} bytes @param {number} limit */
export async function gunzip(bytes, limit) {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  if (!globalThis.DecompressionStream) throw new InputError("this browser cannot unpack gzip data");
  // Fed in small pieces, so that a bomb is caught before it has all been inflated.
  let offset = 0;
  const pieces = new ReadableStream({
    pull(controller) {
      if (offset >= bytes.length) controller.close();
      else controller.enqueue(bytes.slice(offset, offset + 16384));
      offset += 16384;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks = [];
  for (let total = 0; ; ) {
    const { value } = await reader.read().catch(() => {
      throw new InputError("the gzip data is damaged or cut short");
    });
    if (!value) return joined(chunks, total);
    chunks.push(value);
    total += value.length;
    if (total > limit) throw tooLarge(limit);
  }
}

/** Whether U+FFFD, which marks a byte that could not be read, was there to begin with. @param {Uint8Array} bytes */
function holdsReplacement(bytes) {
  return bytes.some((byte, i) => byte === 0xef && bytes[i + 1] === 0xbf && bytes[i + 2] === 0xbd);
}

/** FileReader takes UTF-8, and UTF-16 that has its byte order mark. Not for a worker. @param {Blob} file */
export async function readText(file, limit = LARGEST_FILE) {
  if (file.size > limit) throw tooLarge(limit);
  const bytes = await gunzip(new Uint8Array(await file.arrayBuffer()), limit);
  /** @type {string} */
  const text = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () =>
      reject(new InputError(`the file cannot be read: ${reader.error?.message}`));
    reader.readAsText(new Blob([/** @type {BlobPart} */ (bytes)]));
  });
  if (text.includes("\0") || (text.includes("\ufffd") && !holdsReplacement(bytes))) {
    throw new InputError("the file is not UTF-8 text: if it is text, save it again as UTF-8");
  }
  return text.replaceAll("\ufeff", "").replace(/\r\n?/g, "\n");
}

/** @param {string} text @returns {any} */
export function parseJson(text) {
  let value;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)|(end of JSON)/.exec(String(error));
    const lines = text.slice(0, position?.[1] ? Number(position[1]) : undefined).split("\n");
    const where = ` (line ${lines.length}, column ${lines[lines.length - 1].length + 1})`;
    throw new InputError(`the file is not valid JSON${position ? where : ""}`);
  }
  let level = [value];
  for (let depth = 0; depth <= DEEPEST_NESTING; depth++) {
    level = level.flatMap((item) =>
      Object.values(item ?? 0).filter((x) => x && typeof x === "object"),
    );
    if (!level.length) return value;
  }
  throw new InputError(`the JSON is nested more than ${DEEPEST_NESTING} levels deep`);
}

/** @param {unknown} value @returns {value is Record<string, any>} */
export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {any} version @param {number} latest */
export function checkVersion(version, latest) {
  if (version === undefined || version === null) return;
  if (!Number.isInteger(version) || version < 1) {
    throw new InputError('"version" must be a whole number from 1');
  }
  if (version > latest) {
    throw new InputError(
      `the file is version ${version}, and this crossword3d reads up to version ${latest}`,
    );
  }
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} text */
export function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
