// Mouse, pen and touch on the canvas: one pointer turns, two pinch and pan, and a still one taps.

const TAP_SLOP = 6;

/**
 * @param {HTMLElement} surface
 * @param {{drag(dx: number, dy: number, panning: boolean): void, zoom(factor: number, x: number, y: number): void, tap(x: number, y: number): void}} handler
 */
export function watchGestures(surface, handler) {
  /** @type {Map<number, number[]>} */
  const pointers = new Map();
  let dragged = false;
  const position = (/** @type {MouseEvent} */ event) => {
    const box = surface.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  };

  surface.addEventListener("pointerdown", (event) => {
    dragged = pointers.size > 0;
    pointers.set(event.pointerId, position(event));
    surface.setPointerCapture(event.pointerId);
  });
  surface.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const [x, y] = position(event);
    const [dx, dy] = [x - before[0], y - before[1]];
    if (!dragged && Math.hypot(dx, dy) < TAP_SLOP * (event.pointerType === "touch" ? 2 : 1)) return;
    dragged = true;
    pointers.set(event.pointerId, [x, y]);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return handler.drag(dx, dy, event.shiftKey || event.buttons === 4);
    const spread =
      Math.hypot(x - other[0], y - other[1]) /
      Math.max(1, Math.hypot(before[0] - other[0], before[1] - other[1]));
    handler.drag(dx / 2, dy / 2, true);
    handler.zoom(spread, (x + other[0]) / 2, (y + other[1]) / 2);
  });
  for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
    surface.addEventListener(ending, (event) => pointers.delete(event.pointerId));
  }
  // Phones raise the keyboard only from a click, and the press must not take the focus away first.
  surface.addEventListener("mousedown", (event) => event.preventDefault());
  surface.addEventListener("click", (event) => {
    const [x, y] = position(event);
    if (!dragged) handler.tap(x, y);
  });
  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const [x, y] = position(event);
      handler.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.04 : 0.0015)), x, y);
    },
    { passive: false },
  );
}
