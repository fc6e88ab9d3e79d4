// A small cube that shows where the present crossword sits. Pressing it offers all the others.
import { AXES } from "../model/geometry.js";
import { PAPER_AXES, samePlane } from "../model/planes.js";
import { button, fill, h } from "../shell/dom.js";
import { rotation } from "../view/camera.js";
import { isFlat } from "../view/state.js";

/** @import { Plane } from "../model/planes.js" */
/** @import { Shell } from "../shell/shell.js" */

const project = rotation({ yaw: 32, pitch: 24 });

/** @param {string} tag @param {Record<string, string>} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** The outline of the grid, with one slice filled in. @param {number[]} size @param {Plane} plane */
function picture(size, plane) {
  /** @param {number} facing @param {number} share How far through the grid, from 0 to 1. */
  const slice = (facing, share) =>
    [0, 1, 3, 2].map((corner) => {
      const shares = [share, share, share];
      for (const [i, axis] of PAPER_AXES[facing].entries()) shares[axis] = (corner >> i) & 1;
      const point = AXES.map((axis) => ((shares[axis] - 0.5) * size[axis]) / Math.max(...size));
      return project(point).slice(0, 2);
    });
  const share = plane.depth / (size[plane.facing] - 1 || 1);
  const nearFaces = [slice(0, 1), slice(1, 0), slice(2, 0)];
  const svg = shape("svg", { viewBox: "-.8 -.8 1.6 1.6", "aria-hidden": "true" });
  svg.append(
    shape("polygon", { class: "slice", points: String(slice(plane.facing, share)) }),
    ...nearFaces.map((face) => shape("polygon", { points: String(face) })),
  );
  return svg;
}

/** Its `element` can go anywhere in the shell. */
export class Locator {
  /** @param {Shell} shell @param {(plane?: Plane) => number} left The unfinished entries of a crossword, or of them all. */
  constructor(shell, left) {
    this.shell = shell;
    this.left = left;
    this.element = isFlat(shell.stage.subject)
      ? h("span", { class: "locator" })
      : button("", () => this.offer(), {
          class: "locator",
          title: shell.label("pickCrossword"),
          "aria-haspopup": "dialog",
        });
  }

  update() {
    const { label, stage } = this.shell;
    const { subject, plane } = stage;
    const inAll = this.left();
    const solid = !isFlat(subject);
    const parts = [plane.name, inAll && label("wordsLeftHere", this.left(plane))];
    const here = solid && parts.filter(Boolean).join(": ");
    fill(
      this.element,
      solid && picture(subject.size, plane),
      h("span", {}, inAll > 0 && label("wordsLeft", inAll), " ", here && h("small", {}, here)),
    );
  }

  offer() {
    const { label, stage, dialogs, controls } = this.shell;
    const { planes, size } = stage.subject;
    const choice = (/** @type {Plane} */ plane) => {
      const left = this.left(plane);
      const go = () => {
        dialogs.closeAll();
        controls.visit(plane);
      };
      const control = button(picture(size, plane), go, {
        "aria-current": samePlane(plane, stage.plane),
      });
      control.append(plane.name, " ", h("small", {}, left ? label("wordsLeft", left) : "✓"));
      return control;
    };
    const rows = [2, 1, 0].map((facing) =>
      h("div", { class: "slices" }, ...planes.filter((p) => p.facing === facing).map(choice)),
    );
    dialogs.show(label("pickCrossword"), rows);
  }
}
