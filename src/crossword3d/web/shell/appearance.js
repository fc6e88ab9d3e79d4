// Light or dark, as the `theme` attribute of the element that the game is mounted in says.

/** @param {import("./shell.js").Shell} shell */
export function followTheme({ venue, root, stage, controls, signal }) {
  const parent = venue.shadow.host.parentNode;
  const host = parent instanceof ShadowRoot ? parent.host : parent;
  if (!(host instanceof Element)) return;
  const system = matchMedia("(prefers-color-scheme: light)");
  const apply = () => {
    const theme = host.getAttribute("theme");
    root.classList.toggle("light", theme === "light" || (theme === "auto" && system.matches));
  };
  const repaint = () => {
    apply();
    stage.redraw();
    controls.actions.repaint?.();
  };
  // A new class or style may bring new colours too.
  const changes = new MutationObserver(repaint);
  changes.observe(host, { attributeFilter: ["theme", "class", "style"] });
  system.addEventListener("change", repaint, { signal });
  signal.addEventListener("abort", () => changes.disconnect());
  apply();
}
