// The setter's own word lists, remembered in IndexedDB because they are too big for localStorage.
import { gunzip, readText } from "../model/files.js";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransactionMode} mode */
async function openShelf(mode) {
  const opening = indexedDB.open("crossword3d", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("lists");
  return (await settled(opening)).transaction("lists", mode).objectStore("lists");
}

/** @param {string} language @returns {Promise<File[]>} */
export async function rememberedLists(language) {
  try {
    /** @type {(File | {name: string, bytes: ArrayBuffer})[]} Version 1.0 kept Files. */
    const kept = (await settled((await openShelf("readonly")).get(language))) ?? [];
    return kept.map((list) => (list instanceof File ? list : new File([list.bytes], list.name)));
  } catch {
    return [];
  }
}

/** Whether it worked. @param {string} language @param {File[]} lists */
export async function rememberLists(language, lists) {
  try {
    // As bytes, because WebKit cannot keep a File in a private window.
    const kept = await Promise.all(
      lists.map(async (list) => ({ name: list.name, bytes: await list.arrayBuffer() })),
    );
    const shelf = await openShelf("readwrite");
    shelf.put(kept, language);
    await new Promise((resolve, reject) => {
      shelf.transaction.oncomplete = resolve;
      shelf.transaction.onabort = reject;
    });
    return true;
  } catch {
    return false;
  }
}

/** Version 1.0 also remembered lists in Windows-1252, which must not be lost. @param {File} list */
export async function upgraded(list) {
  const limit = Number.POSITIVE_INFINITY;
  if (await readText(list, limit).catch(() => "")) return list;
  const bytes = await gunzip(new Uint8Array(await list.arrayBuffer()), limit);
  return new File([new TextDecoder("windows-1252").decode(bytes).replaceAll("\0", "")], list.name);
}
