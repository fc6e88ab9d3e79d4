// Line drawings for the controls of a small screen, named as their labels are.

/** On a square of 20. @type {Record<string, string>} */
const PATHS = {
  clues: "M3 5h1m3 0h10M3 10h1m3 0h10M3 15h1m3 0h10",
  views: "M10 2l7 4v8l-7 4-7-4V6zM3 6l7 4 7-4M10 10v8",
  pencil: "M3 17l1-4L14 3l3 3L7 16zM12 5l3 3",
  check: "M3 11l5 5 9-11",
  reveal: "M1 10q9-11 18 0-9 11-18 0zM8 10a2 2 0 104 0 2 2 0 10-4 0",
  more: "M3 9.5h1v1H3zM9.5 9.5h1v1h-1zM16 9.5h1v1h-1z",
  backspace: "M7 4h12v12H7l-6-6zM10 8l5 4M15 8l-5 4",
  direction: "M5 5h12l-3-3M17 5l-3 3M5 5v12l-3-3M5 17l3-3",
};
const SVG = "http://www.w3.org/2000/svg";

/** @param {string} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 20 20");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}

/** @param {string} name @param {HTMLElement} control */
export function withIcon(name, control) {
  control.prepend(icon(name));
  return control;
}
