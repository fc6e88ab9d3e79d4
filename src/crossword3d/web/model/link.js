// Share links: a whole document in the URL's fragment. "#z=" is gzip and "#j=" is plain, both base64url.
import { InputError } from "./errors.js";
import { fromBase64, gunzip, isRecord, MEGABYTE, parseJson, toBase64 } from "./files.js";
import { fromDocument } from "./read.js";
import { toDocument } from "./write.js";

/** @import { Puzzle } from "./puzzle.js" */

/** The longest that chat and mail programs are sure to pass on whole. */
const HANDY_LINK = 2000;
const LONGEST_LINK = 32 * 1024;
const LARGEST_INFLATED = 4 * MEGABYTE;

/** Null if it would be past a limit. @param {unknown} document */
async function packed(document) {
  const json = new Blob([JSON.stringify(document)]);
  const packs = Boolean(globalThis.CompressionStream);
  const body = packs ? json.stream().pipeThrough(new CompressionStream("gzip")) : json;
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  const text = toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return text.length + 3 > LONGEST_LINK || json.size > LARGEST_INFLATED
    ? null
    : `#${packs ? "z" : "j"}=${text}`;
}

/** Null if it would be past a limit. Second clues are left out if they are what makes it long. @param {unknown} document */
export async function toFragment(document) {
  const whole = await packed(document);
  const isHandy = (/** @type {string | null} */ link) => link && link.length <= HANDY_LINK;
  if (isHandy(whole) || !isRecord(document) || !Array.isArray(document.entries)) return whole;
  const entries = document.entries.map(({ second_clue, ...entry }) => entry);
  const lean = await packed({ ...document, entries });
  return isHandy(lean) || !whole ? lean : whole;
}

/** Undefined if the fragment is not a share link. @param {string} fragment */
export async function fromFragment(fragment) {
  if (!/^#[zj]=/.test(fragment)) return undefined;
  if (fragment.length > LONGEST_LINK)
    throw new InputError("the link is longer than the limit of 32 kB");
  try {
    const bytes = fromBase64(fragment.slice(3).replaceAll("-", "+").replaceAll("_", "/"));
    return parseJson(new TextDecoder().decode(await gunzip(bytes, LARGEST_INFLATED)));
  } catch (error) {
    // A cut may show in any layer: the base64, the gzip or the JSON.
    if (error instanceof InputError && !/cut short|not valid JSON/.test(error.message)) throw error;
    throw new InputError("the link is damaged or cut short: copy all of it, or ask for it again");
  }
}

/** The numbers and squares of the entries that a document's blocks imply. @param {Record<string, any>} document */
function impliedPaths({ size, blocks }) {
  const { entries } = toDocument(fromDocument({ size, blocks }));
  return entries.map((/** @type {any} */ { clue, ...path }) => path);
}

/** The file, less the entries' paths if the blocks imply them. @param {Puzzle} puzzle */
export function toShared(puzzle) {
  const document = toDocument(puzzle, true);
  const paths = document.entries.map((/** @type {any} */ { number, axis, start, cells }) => ({
    number,
    axis,
    start,
    cells,
  }));
  if (JSON.stringify(paths) !== JSON.stringify(impliedPaths(document))) return document;
  const entries = document.entries.map(
    (/** @type {any} */ { number, axis, start, cells, ...rest }) => rest,
  );
  return { ...document, entries, implied: true };
}

/** @param {unknown} shared */
export function fromShared(shared) {
  if (!isRecord(shared) || shared.implied !== true || !Array.isArray(shared.entries))
    return fromDocument(shared);
  const { implied, ...document } = shared;
  const paths = impliedPaths(document);
  return fromDocument({
    ...document,
    entries: shared.entries.map((entry, i) => ({ ...paths[i], ...entry })),
  });
}
