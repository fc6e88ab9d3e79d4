// Questions, menus and the share link, as modal dialogs.
import { toFragment } from "../model/link.js";
import { button, h } from "./dom.js";

/** @import { Labels } from "../text/labels.js" */
/** @import { Child } from "./dom.js" */
/** @typedef {{name: string, run: () => unknown, on?: boolean} | false} MenuItem */

const MENU_GAP = 4;

/** Puts a menu under its button, within as much of the game as is on screen. @param {HTMLElement} menu @param {Element} opener @param {Element} root */
function hang(menu, opener, root) {
  const [from, game] = [opener.getBoundingClientRect(), root.getBoundingClientRect()];
  const [left, top] = [game.left, game.top].map((edge) => Math.max(0, edge) + MENU_GAP);
  const right = Math.min(game.right, innerWidth) - MENU_GAP;
  const bottom = Math.min(game.bottom, innerHeight) - MENU_GAP;
  const { style } = menu;
  style.maxWidth = `${right - left}px`;
  menu.classList.toggle("columns", menu.scrollHeight > bottom - from.bottom);
  style.maxHeight = `${bottom - top}px`;
  style.left = `${Math.max(left, Math.min(from.left, right - menu.offsetWidth))}px`;
  style.top = `${Math.min(from.bottom + MENU_GAP, bottom - menu.offsetHeight)}px`;
}

export class Dialogs {
  /** @param {HTMLElement} root @param {Labels} label @param {() => void} afterwards @param {() => string} [address] The page's. Without it there are no share links. */
  constructor(root, label, afterwards, address) {
    this.address = address;
    this.root = root;
    this.label = label;
    this.afterwards = afterwards;
  }

  /** Resolves with the dialog's return value once it closes. @param {HTMLDialogElement} dialog @returns {Promise<string>} */
  open(dialog) {
    this.root.append(dialog);
    dialog.showModal();
    return new Promise((resolve) => {
      dialog.addEventListener("close", () => {
        dialog.remove();
        if (!this.root.querySelector("dialog")) this.afterwards();
        resolve(dialog.returnValue);
      });
    });
  }

  closeAll() {
    for (const dialog of this.root.querySelectorAll("dialog")) dialog.close();
  }

  /** With `agree` it is a question, and resolves with whether the answer was yes. @param {string} title @param {Child[]} content */
  async show(title, content, dismiss = this.label("close"), agree = "") {
    const yes = agree && h("button", { value: "yes", class: "primary" }, agree);
    const no = button(dismiss, () => dialog.close(), { class: agree ? "" : "primary" });
    const form = h(
      "form",
      { method: "dialog" },
      h("h2", {}, title),
      ...content,
      h("footer", {}, no, yes),
    );
    const dialog = h("dialog", { "aria-label": title }, form);
    return (await this.open(dialog)) === "yes";
  }

  /** @param {string} question */
  confirm(question, agree = this.label("yes")) {
    return this.show(question, [], this.label("cancel"), agree);
  }

  /** A button that opens a list. @param {string} name @param {() => MenuItem[]} items */
  menu(name, items) {
    const opener = button(
      name,
      () => {
        const rows = items().map((item) => {
          const choose = () => {
            dialog.close();
            if (item) item.run();
          };
          return item && button(item.name, choose, { "aria-pressed": item.on });
        });
        const dialog = h("dialog", { class: "menu", "aria-label": name }, ...rows);
        dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
        this.open(dialog);
        hang(dialog, opener, this.root);
      },
      { "aria-haspopup": "dialog" },
    );
    return opener;
  }

  /** @param {unknown} shared */
  async share(shared) {
    const { label } = this;
    const fragment = await toFragment(shared);
    if (!fragment) return this.show(label("share"), [h("p", {}, label("tooLong"))]);
    const link = h("input", {
      readonly: true,
      value: this.address?.() + fragment,
      "aria-label": label("share"),
    });
    const copy = button(label("copy"), async () => {
      link.select();
      await navigator.clipboard?.writeText(link.value).then(
        () => copy.replaceChildren(label("copied")),
        () => {},
      );
    });
    const local = link.value.startsWith("file:") && h("p", {}, label("localLink"));
    return this.show(label("share"), [h("div", { class: "row" }, link, copy), local]);
  }
}
