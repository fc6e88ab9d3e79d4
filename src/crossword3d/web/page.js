// The entry script of a page that is nothing but one game. Only this reads the document's data
// blocks, its address and its history, or listens to the window.
import { keepSiteOffline } from "./install.js";
import { mount } from "./mount.js";
import { h } from "./shell/dom.js";

/** @param {string} id */
function block(id) {
  return document.getElementById(id)?.textContent ?? "";
}

/** @param {string} name */
async function fromServer(name) {
  const response = await fetch(name).catch(() => null);
  return response?.ok ? new Uint8Array(await response.arrayBuffer()) : "";
}

/** This page again, with another puzzle in it and no word list. @param {Record<string, any>} puzzle @param {string} title */
function playablePage(puzzle, title) {
  const page = /** @type {HTMLElement} */ (document.documentElement.cloneNode(false));
  const body = h("body");
  /** @type {Record<string, unknown>} */
  const data = { puzzle, settings: {} };
  for (const id of ["puzzle", "settings", "styles", "worker", "kernel", "app"]) {
    const script = /** @type {Element} */ (document.getElementById(id)?.cloneNode(true));
    if (id in data) script.textContent = JSON.stringify(data[id]).replaceAll("<", "\\u003c");
    body.append(script);
  }
  page.append(document.head.cloneNode(true), body);
  for (const link of page.querySelectorAll('link:not([href^="data:"])')) link.remove();
  page.lang = puzzle.language;
  page.querySelector("title")?.replaceChildren(title);
  return `<!doctype html>\n${page.outerHTML}\n`;
}

/** A phone's keyboard covers the page unless the page shrinks to what is left. @param {HTMLElement} host */
function fitToWindow(host) {
  const fit = () => {
    const unzoomed = visualViewport && visualViewport.scale < 1.01 ? visualViewport : null;
    host.style.height = `${unzoomed?.height ?? innerHeight}px`;
    if (scrollY) scrollTo(0, 0);
  };
  visualViewport?.addEventListener("resize", fit);
  for (const name of ["focusin", "focusout"]) host.addEventListener(name, fit);
  fit();
}

/** For after a reload. @param {Record<string, unknown>} fields */
function remember(fields) {
  history.replaceState({ ...history.state, ...fields }, "");
}

/** @param {import("./shell/game.js").Game} game */
export function fillWindow(game) {
  const { served, home, print, ...settings } = JSON.parse(block("settings"));
  const goTo = (/** @type {string} */ address) => () => location.assign(address);
  const host = document.body.appendChild(h("div"));
  const framed = window !== window.top;
  if (framed) document.body.style.overscrollBehavior = "auto";
  fitToWindow(host);
  keepSiteOffline();
  const handle = mount(host, JSON.parse(block("puzzle")), {
    game,
    settings,
    styles: block("styles"),
    asset: block,
    fetchAsset: served ? fromServer : undefined,
    autofocus: !framed,
    guest: framed,
    address: () => location.href.split("#")[0],
    playablePage,
    goHome: home ? goTo(home) : undefined,
    goPrint: print === undefined ? undefined : goTo(print),
    place: history.state?.draft,
    onPlace(draft) {
      if ((history.state?.draft ?? null) !== draft) remember({ draft });
    },
    opened: history.state?.opened,
    onOpened: (opened) => remember({ opened }),
    onTitle(title, language) {
      document.title = title;
      document.documentElement.lang = language;
    },
  });
  const tellVisibility = () => handle.setHidden(document.hidden);
  document.addEventListener("visibilitychange", tellVisibility);
  addEventListener("pagehide", tellVisibility);
  addEventListener("storage", (event) => handle.storageChanged(event.key));
  addEventListener("hashchange", () => handle.openLink(location.hash));
  // With the focus nowhere, keys can only be meant for the game.
  addEventListener("keydown", (event) => event.target === document.body && handle.offerKey(event));
  if (document.hidden) tellVisibility();
  if (!handle.resumed) handle.openLink(location.hash);
}
