// Building elements. Text only ever goes in as text.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} [attributes] A function is a listener.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== undefined && (value !== false || name.startsWith("aria-")))
      element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(
    ...children.filter((child) => typeof child === "string" || child instanceof Node),
  );
}

/** @param {Child} label @param {() => unknown} action @param {Parameters<typeof h>[1]} [attributes] */
export function button(label, action, attributes) {
  return h("button", { type: "button", onclick: () => action(), ...attributes }, label);
}

/** @param {Element} element @param {boolean} on */
export function setPressed(element, on) {
  element.setAttribute("aria-pressed", String(on));
}

/** What has the focus in an element's own tree, which may be a shadow one. @param {Element} element */
export function focused(element) {
  const tree = /** @type {Node & Partial<DocumentOrShadowRoot>} */ (element.getRootNode());
  return /** @type {HTMLElement | null} */ (tree.activeElement ?? null);
}

/** @param {string} label @param {Child[]} children */
export function group(label, ...children) {
  return h("div", { class: "group", role: "group", "aria-label": label }, ...children);
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/** @param {string[][]} options Each is a value and its name. @param {Parameters<typeof h>[1]} [attributes] */
export function select(options, chosen = "", attributes = {}) {
  return h(
    "select",
    attributes,
    ...options.map(([value, name]) => h("option", { value, selected: value === chosen }, name)),
  );
}

/** Scrolls only the nearest scrolling panel, never the page. @param {Element | undefined} element */
export function bringIntoView(element) {
  const panel = element?.closest(".scrolls");
  if (!element || !panel) return;
  const [inner, outer] = [element.getBoundingClientRect(), panel.getBoundingClientRect()];
  panel.scrollTop +=
    Math.min(0, inner.top - outer.top - 40) + Math.max(0, inner.bottom - outer.bottom);
}
