// The frame round every screen of a game: layout, keyboard, messages and contrast.
import { labelsFor } from "../text/labels.js";
import { Stage } from "../view/stage.js";
import { followTheme } from "./appearance.js";
import { Dialogs } from "./dialogs.js";
import { button, fill, focused, h } from "./dom.js";
import { Drawers } from "./drawers.js";
import { keysFor } from "./keyboard.js";
import { keyName } from "./keymap.js";
import { Keys } from "./keys.js";
import { preference, setPreference } from "./storage.js";
import { typingInput } from "./typing.js";
import { ViewBar } from "./viewbar.js";

/** @import { MenuItem } from "./dialogs.js" */
/** @import { Controls, Screen } from "./game.js" */
/** @import { Venue } from "./venue.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowRight: [1, 0], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowUp: [0, -1] };
const NOTICE_MILLISECONDS = 7000;

export class Shell {
  title = h("h1");
  summary = h("p", { class: "summary" });
  tools = h("div", { class: "tools" });
  card = h("section", { class: "card" });
  side = h("aside", { class: "side scrolls", tabindex: -1 });
  live = h("p", { class: "unseen", role: "status", "aria-live": "polite", "aria-atomic": true });
  notice = h("div", { class: "notice", role: "alert" });
  /** Pressing it must leave the focus in the grid. */
  keyboard = h("div", { class: "keyboard", hidden: true, onmousedown: (e) => e.preventDefault() });
  closing = new AbortController();
  signal = this.closing.signal;
  noticeTimer = 0;
  warnedOfStorage = false;

  /** @param {Venue} venue @param {Screen} screen */
  constructor(venue, { kind, language, subject, keys, controls, ownKeyboard, words }) {
    this.venue = venue;
    this.language = language;
    this.controls = controls;
    const shared = labelsFor(language);
    /** @type {typeof shared} */
    this.label = (key, ...values) => shared(words?.[key] ?? key, ...values);
    this.keys = new Keys(keys);
    this.input = typingInput(this.label("grid"), controls, (key) => this.press(key));
    if (ownKeyboard) this.input.inputMode = "none";
    const canvas = h("canvas", { "aria-hidden": true });
    this.stage = new Stage(canvas, subject, this.signal);
    this.viewBar = new ViewBar(this.stage, this.label, (plane) => controls.visit(plane));
    const header = h(
      "header",
      {},
      h("div", { class: "titles" }, this.title, this.summary),
      this.tools,
    );
    const main = h(
      "main",
      {},
      this.card,
      h("div", { class: "stage" }, canvas, this.input),
      this.notice,
      this.keyboard,
      this.live,
    );
    // A click anywhere in it gives it the focus, and so the keys.
    const attributes = { class: `shell ${kind}`, lang: language, tabindex: -1 };
    /** @type {HTMLElement} */
    this.root = h("div", attributes, header, this.viewBar.element, main, this.side);
    this.dialogs = new Dialogs(this.root, this.label, () => this.refocus(), venue.options.address);
    /** @type {Drawers} */
    this.drawers = new Drawers(this);
    header.append(this.drawers.openers.views);
    venue.shadow.append(this.root);
    followTheme(this);
    this.setContrast(preference("contrast", matchMedia("(prefers-contrast: more)").matches));
    this.listen();
  }

  close() {
    this.closing.abort();
    clearTimeout(this.noticeTimer);
    this.root.remove();
  }

  listen() {
    const { signal, root } = this;
    root.addEventListener("keydown", (event) => this.onKey(event));
    // After a click on a control, typing should still go to the grid.
    root.addEventListener("click", (event) => {
      const control = event.target instanceof Element && event.target.closest("button");
      const strayed = [control, root, this.side, null].includes(focused(root));
      if (control && strayed && event.detail && !root.querySelector("dialog[open]")) this.refocus();
    });
    // With a phone's keyboard up, there is little room.
    const fit = () => {
      const typing = focused(root) === this.input && this.touch && this.input.inputMode !== "none";
      root.classList.toggle("short", typing && root.clientHeight < 500);
    };
    const sizes = new ResizeObserver(fit);
    sizes.observe(root);
    signal.addEventListener("abort", () => sizes.disconnect());
    for (const name of ["focus", "blur"]) this.input.addEventListener(name, fit);
  }

  get touch() {
    return matchMedia("(pointer: coarse)").matches;
  }

  /** On a touch screen, these keys take the place of the system's. @param {string[][]} rows */
  offerKeys(rows) {
    if (!this.touch || rows.length === 0) return;
    fill(this.keyboard, ...keysFor(rows, this));
    this.showKeys(preference("ownKeys", true));
    // No finger can reach the input, so a click on it is a screen reader's.
    this.input.addEventListener("click", () => {
      this.showKeys(false);
      this.focus();
    });
  }

  /** @param {boolean} own The page's keys, or else the system's. */
  showKeys(own) {
    this.keyboard.hidden = !own;
    this.input.inputMode = own ? "none" : "text";
    // A phone looks at the input's mode only as it takes the focus.
    this.input.blur();
  }

  /** On a phone, this raises the keyboard. */
  focus() {
    this.input.focus({ preventScroll: true });
  }

  refocus() {
    if (!this.touch) this.focus();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (
      event.isComposing ||
      event.keyCode === 229 ||
      !event.key ||
      this.root.querySelector("dialog[open]")
    )
      return;
    const key = keyName(event);
    if (key === "Escape") this.drawers.show();
    const inGrid = event.target === this.input;
    const typed = [...key].length === 1 && this.controls.signsOf(event.key).length > 0;
    if (!inGrid) {
      const writing =
        event.target instanceof Element && event.target.matches("input, textarea, select");
      if (writing || /^(Shift\+)?(Tab|Enter|Space|Escape|Arrow|Page|Home|End)/.test(key)) return;
      if (typed) this.focus();
    }
    if (key === "Escape")
      [...this.side.querySelectorAll("button"), ...this.tools.querySelectorAll("button")]
        .find((control) => control.offsetParent)
        ?.focus();
    else if (!typed && this.press(key)) event.preventDefault();
  }

  /** Whether the key did anything. @param {string} key */
  press(key) {
    const { controls } = this;
    const turn = ARROWS[key.replace("Shift+", "")];
    /** @type {Controls["actions"]} */
    const actions = {
      ...this.viewBar.actions,
      ...controls.actions,
      Backspace: () => controls.erase(),
    };
    const action =
      actions[
        key === "Tab"
          ? "direction"
          : (this.keys.actionFor(key) ?? key.replace("Shift+Backspace", "Backspace"))
      ];
    if (ARROWS[key]) controls.arrow(ARROWS[key]);
    else if (turn) this.stage.drag(turn[0] * 37.5, turn[1] * 37.5, false);
    else action?.();
    return Boolean(turn || action);
  }

  /** @param {string} title @param {string} summary */
  setTitles(title, summary) {
    this.title.textContent = title;
    this.summary.textContent = summary;
    this.venue.options.onTitle?.(title, this.language);
  }

  /** For screen readers. @param {string} text */
  announce(text) {
    this.live.textContent = text;
  }

  /** An empty text takes the notice down. @param {string} text */
  notify(text, lasting = false) {
    clearTimeout(this.noticeTimer);
    const dismiss = button("×", () => this.notify(""), { "aria-label": this.label("close") });
    fill(this.notice, text && h("div", {}, h("p", {}, text), dismiss));
    if (text && !lasting) this.noticeTimer = setTimeout(() => this.notify(""), NOTICE_MILLISECONDS);
  }

  cannotSave() {
    if (!this.warnedOfStorage) this.notify(this.label("cannotSave"), true);
    this.warnedOfStorage = true;
  }

  /** @param {boolean} on */
  setContrast(on) {
    this.root.classList.toggle("contrast", on);
    this.stage.redraw();
  }

  /** The end of every More menu. @returns {MenuItem[]} */
  commonItems() {
    const { label, keyboard } = this;
    const contrast = this.root.classList.contains("contrast");
    const { goHome, goPrint } = this.venue.options;
    const flipContrast = () => {
      setPreference("contrast", !contrast);
      this.setContrast(!contrast);
      this.controls.actions.repaint?.();
    };
    const flipKeys = () => {
      setPreference("ownKeys", Boolean(keyboard.hidden));
      this.showKeys(Boolean(keyboard.hidden));
      this.focus();
    };
    return [
      keyboard.hasChildNodes() && { name: label("ownKeys"), on: !keyboard.hidden, run: flipKeys },
      { name: label("contrast"), on: contrast, run: flipContrast },
      { name: label("keys"), run: () => this.keys.edit(this) },
      goPrint !== undefined && { name: label("print"), run: goPrint },
      goHome !== undefined && { name: label("home"), run: goHome },
    ];
  }
}
