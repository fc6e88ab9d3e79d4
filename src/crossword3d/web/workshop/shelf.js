// The setter's own word lists, remembered in IndexedDB because they are too big for localStorage.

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
    return (await settled((await openShelf("readonly")).get(language))) ?? [];
  } catch {
    return [];
  }
}

/** Whether it worked. @param {string} language @param {File[]} lists */
export async function rememberLists(language, lists) {
  try {
    await settled((await openShelf("readwrite")).put(lists, language));
    return true;
  } catch {
    return false;
  }
}
