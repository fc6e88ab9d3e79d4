// The strip of 3-D controls: views, facing, the stepper and a chip for each slice.
import { AXES, cycled } from "../model/geometry.js";
import { samePlane } from "../model/planes.js";
import { VIEWS } from "../view/scene.js";
import { button, fill, group, h, setPressed } from "./dom.js";
import { preference, setPreference } from "./storage.js";

/** @import { Plane } from "../model/planes.js" */
/** @import { Labels } from "../text/labels.js" */
/** @import { Stage } from "../view/stage.js" */

export class ViewBar {
  /** The view that the Flat key goes back to. */
  lastSolid = "all";
  /** @type {Plane[] | null} */
  planes = null;
  /** @type {[Element, () => boolean][]} */
  switches = [];

  /** @param {Stage} stage @param {Labels} label @param {(plane: Plane) => void} visit */
  constructor(stage, label, visit) {
    this.stage = stage;
    this.label = label;
    this.element = h("nav", { class: "viewbar", "aria-label": label("views") });
    this.stepper = h("span", { class: "stepper" });
    stage.autoTurn = preference("autoTurn", true);
    this.go = (/** @type {Plane | undefined} */ plane) => plane && visit(plane);
    this.actions = {
      nextView: () => stage.setView(cycled(VIEWS, VIEWS.indexOf(stage.view), 1)),
      flat: () => stage.setView(stage.view === "flat" ? this.lastSolid : "flat"),
      xray: () => {
        stage.xray = !stage.xray;
        if (stage.xray && stage.view !== "cube") stage.setView("cube");
        stage.changed();
      },
      previousPlane: () => this.go(stage.neighbour(-1)),
      nextPlane: () => this.go(stage.neighbour(1)),
      previousFacing: () => this.go(stage.nextFacing(-1)),
      nextFacing: () => this.go(stage.nextFacing(1)),
      camera: () => stage.resetCamera(),
      zoomIn: () => stage.zoom(1.25),
      zoomOut: () => stage.zoom(0.8),
    };
    stage.onChange = () => this.update();
    this.update();
  }

  build() {
    const { stage, label, actions } = this;
    this.planes = stage.subject.planes;
    this.switches = [];
    /** @param {string} name @param {() => unknown} action @param {() => boolean} isOn @param {Parameters<typeof h>[1]} [attributes] */
    const toggle = (name, action, isOn, attributes) => {
      const element = button(name, action, attributes);
      this.switches.push([element, isOn]);
      return element;
    };
    const flipAutoTurn = () => {
      stage.autoTurn = !stage.autoTurn;
      setPreference("autoTurn", stage.autoTurn);
      this.update();
    };
    const facings = AXES.map((axis) =>
      toggle(
        "XYZ"[axis],
        () => this.go(stage.nearestFacing(axis)),
        () => stage.plane.facing === axis,
        { disabled: !stage.nearestFacing(axis) },
      ),
    );
    const chips = AXES.map((axis) => {
      const planes = stage.subject.planes.filter((plane) => plane.facing === axis);
      const chip = (/** @type {Plane} */ plane) =>
        toggle(
          plane.name.slice(1),
          () => this.go(plane),
          () => samePlane(plane, stage.plane),
          { class: "chip", "aria-label": `${plane.name[0]} ${plane.name.slice(1)}` },
        );
      return (
        planes.length > 0 && group("XYZ"[axis], h("span", {}, "XYZ"[axis]), ...planes.map(chip))
      );
    });
    const arrow = (
      /** @type {string} */ sign,
      /** @type {"previousPlane" | "nextPlane"} */ action,
    ) => button(sign, actions[action], { "aria-label": label(action) });
    fill(
      this.element,
      group(
        label("views"),
        ...VIEWS.map((view) =>
          toggle(
            label(view),
            () => stage.setView(view),
            () => stage.view === view,
          ),
        ),
      ),
      group(
        label("facing"),
        h("span", {}, label("facing")),
        ...facings,
        arrow("‹", "previousPlane"),
        this.stepper,
        arrow("›", "nextPlane"),
      ),
      ...chips,
      group(
        label("more"),
        toggle(label("xray"), actions.xray, () => stage.xray),
        toggle(label("autoTurn"), flipAutoTurn, () => stage.autoTurn),
        button("⟲", actions.camera, { "aria-label": label("camera"), title: label("camera") }),
      ),
    );
  }

  update() {
    const { stage } = this;
    this.element.hidden = stage.flat;
    if (stage.flat) return fill(this.element);
    if (stage.view !== "flat") this.lastSolid = stage.view;
    if (this.planes !== stage.subject.planes) this.build();
    for (const [element, isOn] of this.switches) setPressed(element, isOn());
    this.stepper.textContent = stage.plane.name || "–";
  }
}
