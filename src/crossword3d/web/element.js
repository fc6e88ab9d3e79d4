// The <crossword-3d> element, which puts a crossword or a sudoku on anyone's page.
import { CROSSWORD } from "./crossword/game.js";
import { InputError } from "./model/errors.js";
import { mount } from "./mount.js";
import { h } from "./shell/dom.js";
import { SUDOKU } from "./sudoku/game.js";

/** @typedef {{game: "crossword" | "sudoku", puzzle: unknown}} Parcel What a puzzle's script holds. */

const GAMES = { crossword: CROSSWORD, sudoku: SUDOKU };
const STYLES = [
  ":host { display: block; width: 100%; height: clamp(320px, 90vh, 680px); isolation: isolate }",
  ":host([hidden]) { display: none }",
].join("\n");

/** It comes as a script, because a page on file:// may not fetch. @param {string} src @returns {Promise<Parcel>} */
function loadParcel(src) {
  return new Promise((resolve, reject) => {
    const script = h("script", { src });
    script.addEventListener("parcel", (event) =>
      resolve(/** @type {CustomEvent} */ (event).detail),
    );
    for (const ending of ["load", "error"])
      script.addEventListener(ending, () => {
        script.remove();
        reject(new InputError(`found no puzzle at ${src}`));
      });
    document.head.append(script);
  });
}

/** @param {Record<string, string>} assets The worker, the kernel, and the styles by game. */
export function defineElement(assets) {
  class CrosswordElement extends HTMLElement {
    static observedAttributes = ["src"];
    #shadow = this.attachShadow({ mode: "open" });
    /** Aborted when the puzzle that is on show, or on its way, must go. @type {AbortController | undefined} */
    #showing;

    connectedCallback() {
      this.#show();
    }

    disconnectedCallback() {
      this.#showing?.abort();
      this.#showing = undefined;
    }

    /** @param {string} _name @param {string | null} before @param {string | null} now */
    attributeChangedCallback(_name, before, now) {
      if (this.#showing && before !== now) this.#show();
    }

    async #show() {
      this.#showing?.abort();
      this.#showing = new AbortController();
      const { signal } = this.#showing;
      const src = this.getAttribute("src");
      this.#shadow.replaceChildren(h("style", {}, STYLES));
      try {
        if (!src) throw new InputError("<crossword-3d> needs a src");
        const parcel = await loadParcel(src);
        if (!signal.aborted) this.#play(parcel, signal);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (!signal.aborted)
          this.#shadow.append(
            h("p", { role: "alert" }, `The puzzle cannot open: ${error.message}`),
          );
      }
    }

    /** @param {Parcel} parcel @param {AbortSignal} signal */
    #play({ game, puzzle }, signal) {
      const fire = (/** @type {string} */ name) => (/** @type {object} */ detail) =>
        this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
      const handle = mount(this.#shadow, puzzle, {
        game: GAMES[game],
        styles: assets.styles + assets[game],
        settings: {
          reveal: !this.hasAttribute("no-reveal"),
          design: !this.hasAttribute("no-design"),
        },
        asset: (name) => assets[name] ?? "",
        guest: true,
        onProgress: fire("crossword-progress"),
        onFinish: fire("crossword-finish"),
      });
      const tellVisibility = () => handle.setHidden(document.hidden);
      document.addEventListener("visibilitychange", tellVisibility, { signal });
      addEventListener("pagehide", tellVisibility, { signal });
      addEventListener("storage", (event) => handle.storageChanged(event.key), { signal });
      signal.addEventListener("abort", handle.destroy);
    }
  }
  // Each snippet names the script, so a page may well run it twice.
  if (!customElements.get("crossword-3d")) customElements.define("crossword-3d", CrosswordElement);
}
