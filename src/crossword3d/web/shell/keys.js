// The saved shortcuts, and the dialog that changes them.
import { button, h } from "./dom.js";
import { DEFAULT_KEYS, isUsable, keyName, rebound, restoredKeys } from "./keymap.js";
import { load, store } from "./storage.js";

/** @import { Shell } from "./shell.js" */

export class Keys {
  /** @param {import("./game.js").KeyRules} rules */
  constructor({ storedAs, typed, unused }) {
    this.name = storedAs;
    this.typed = typed;

    this.defaults = Object.fromEntries(
      Object.entries(DEFAULT_KEYS).filter(([action]) => !unused.includes(action)),
    );
    this.map = restoredKeys(this.defaults, load(this.name), this.typed);
  }

  /** @param {string} key */
  actionFor(key) {
    return Object.keys(this.map).find((action) => this.map[action] === key);
  }

  /** @param {Shell} shell */
  edit({ label, dialogs }) {
    let waiting = "";
    const status = h("p", { role: "status" });
    const buttons = Object.keys(this.map).map((action) => {
      const listen = () => {
        control.focus(); // Safari gives a clicked button no focus, so it would hear no key.
        show(action);
      };
      const control = button("", listen, {
        "data-action": action,
        onblur: () => show(""),
      });
      return { action, control };
    });
    const show = (/** @type {string} */ listening) => {
      waiting = listening;
      for (const { action, control } of buttons) {
        const key = /Mac|iP/.test(navigator.platform)
          ? this.map[action].replace("Ctrl", "Cmd")
          : this.map[action];
        const text = action === waiting ? label("pressKey") : key;
        // WebKit drops a click if the text under it is replaced while the button is down.
        if (control.textContent !== text) control.textContent = text;
        control.setAttribute("aria-label", `${label(action)}: ${control.textContent}`);
      }
    };
    const keep = (/** @type {Keys["map"]} */ map) => {
      this.map = map;
      status.textContent = store(this.name, map) ? "" : label("cannotSave");
      show("");
    };
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (!waiting || ["Shift", "Control", "Alt", "AltGraph", "Meta"].includes(event.key)) return;
      event.preventDefault();
      const key = keyName(event);
      if (isUsable(key, this.typed)) return keep(rebound(this.map, waiting, key));
      status.textContent = key === "Escape" ? "" : label("keyRefused", key);
      show("");
    };
    show("");
    const rows = buttons.flatMap(({ action, control }) => [h("span", {}, label(action)), control]);
    const table = h("div", { class: "keys", onkeydown }, ...rows);
    dialogs.show(label("keys"), [
      h("p", {}, label("keysHelp")),
      status,
      table,
      button(label("defaults"), () => keep(this.defaults)),
    ]);
  }
}
