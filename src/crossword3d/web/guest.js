// Good manners on another's page: until a game has the focus, the wheel and a swipe scroll the page,
// and time spent on the rest of that page is not solving time.
import { h } from "./shell/dom.js";

const STYLES = [
  ".scrolls { scrollbar-gutter: stable }",
  ":host(:not(:focus-within)) .scrolls { overflow-y: hidden !important }",
  ":host(:not(:focus-within)) * { overscroll-behavior: auto !important }",
  ":host(:not(:focus-within)) :is(canvas, button) { touch-action: pan-y pinch-zoom !important }",
].join("\n");

/** @param {HTMLElement} element The one whose shadow root holds the game. @param {import("./shell/venue.js").Venue} venue @param {(reason: string, holds: boolean) => void} stopClock */
export function behaveAsGuest(element, venue, stopClock) {
  const inUse = () => element.matches(":focus-within");
  venue.shadow.append(h("style", {}, STYLES));
  element.addEventListener("wheel", (event) => inUse() || event.stopPropagation(), {
    capture: true,
    passive: true,
  });
  // A press on the canvas does not move the focus by itself.
  element.addEventListener("click", () => {
    if (!inUse()) venue.shell?.root.focus({ preventScroll: true });
  });
  stopClock("not begun", true);
  element.addEventListener("focusin", () => stopClock("not begun", false), { once: true });
  const sight = new IntersectionObserver((changes) =>
    stopClock("out of sight", !changes[changes.length - 1].isIntersecting),
  );
  sight.observe(element);
  venue.signal.addEventListener("abort", () => sight.disconnect());
}
