// Puts a game in an element. It touches nothing outside that element but the browser's storage.
import { behaveAsGuest } from "./guest.js";
import { fromFragment } from "./model/link.js";
import { h } from "./shell/dom.js";
import { Venue } from "./shell/venue.js";

/** @import { Options } from "./shell/game.js" */

/**
 * It throws an InputError for a bad puzzle, and then leaves nothing behind.
 * @param {Element | ShadowRoot} host Its height is the game's.
 * @param {unknown} puzzle A document in the game's own format, or null to start without one.
 * @param {Options} options
 */
export function mount(host, puzzle, options) {
  const element = h("div", { class: "crossword3d" });
  const shadow = element.attachShadow({ mode: "open" });
  shadow.append(h("style", {}, options.styles));
  host.append(element);
  const venue = new Venue(shadow, options);
  const reasonsToStop = new Set();
  const stopClock = (/** @type {string} */ reason, /** @type {boolean} */ holds) => {
    reasonsToStop[holds ? "add" : "delete"](reason);
    venue.hidden = reasonsToStop.size > 0;
    venue.visibility.notify();
  };
  if (options.guest) behaveAsGuest(element, venue, stopClock);
  const destroy = () => {
    venue.close();
    element.remove();
  };
  /** @type {ReturnType<Options["game"]["start"]>} */
  let session;
  try {
    session = options.game.start(venue, puzzle);
  } catch (error) {
    destroy();
    throw error;
  }
  const openFile = (/** @type {File} */ file) => venue.attempt(() => session.openFile(file));
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(file);
  });
  return {
    /** Saves, stops the clock and the workers, and empties the host again. */
    destroy,
    /** Whether it went back to `options.place`. */
    resumed: Boolean(session.resumed),
    openFile,
    /** Any fragment but a share link's is ignored. @param {string} fragment */
    openLink: (fragment) =>
      venue.attempt(async () => {
        const shared = await fromFragment(fragment);
        if (shared !== undefined) await session.openShared(shared);
      }),
    /** Offers it a key that was pressed elsewhere. @param {KeyboardEvent} event */
    offerKey: (event) => venue.shell?.onKey(event),
    /** Saves. The clock runs only while it is not hidden. @param {boolean} hidden */
    setHidden: (hidden) => stopClock("hidden", hidden),
    /** Says that another tab has changed this key of localStorage. @param {string | null} key */
    storageChanged: (key) => venue.storage.notify(key),
  };
}
