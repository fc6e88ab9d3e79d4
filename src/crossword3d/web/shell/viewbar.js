// The strip of 3-D controls: views, facing, the stepper and a chip for each slice.
import { AXES } from "../model/geometry.js";
import { samePlane } from "../model/planes.js";
import { isFlat, nearestFacing, neighbour, nextFacing } from "../view/state.js";
import { flatOrBack, nextView, toggledXray, VIEWS } from "../view/views.js";
import { button, fill, group, h, setPressed } from "./dom.js";
import { preference, setPreference } from "./storage.js";

/** @import { Plane } from "../model/planes.js" */
/** @import { Labels } from "../text/labels.js" */
/** @import { Stage } from "../view/stage.js" */

export class ViewBar {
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
    stage.update((state) => ({ ...state, autoTurn: preference("autoTurn", true) }));
    this.go = (/** @type {Plane | undefined} */ plane) => plane && visit(plane);
    const step = (/** @type {number} */ by) => () =>
      this.go(neighbour(stage.plane, stage.subject.planes, by));
    const swing = (/** @type {number} */ by) => () =>
      this.go(nextFacing(stage.plane, stage.space, this.cursor, by));
    this.actions = {
      nextView: () => stage.setView(nextView(stage.state)),
      flat: () => stage.setView(flatOrBack(stage.state)),
      xray: () => stage.update(toggledXray),
      previousPlane: step(-1),
      nextPlane: step(1),
      previousFacing: swing(-1),
      nextFacing: swing(1),
      camera: () => stage.setView(stage.state.view),
      zoomIn: () => stage.zoom(1.25),
      zoomOut: () => stage.zoom(0.8),
    };
    stage.onChange = () => this.update();
    this.update();
  }

  get cursor() {
    return this.stage.focus.at(-1) ?? 0;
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
      stage.update((state) => ({ ...state, autoTurn: !state.autoTurn }));
      setPreference("autoTurn", stage.state.autoTurn);
    };
    const facings = AXES.map((axis) =>
      toggle(
        "XYZ"[axis],
        () => this.go(nearestFacing(stage.space, this.cursor, axis)),
        () => stage.plane.facing === axis,
        { disabled: !nearestFacing(stage.space, this.cursor, axis) },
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
            label(view.name),
            () => stage.setView(view),
            () => stage.state.view === view,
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
        toggle(label("xray"), actions.xray, () => stage.state.xray),
        toggle(label("autoTurn"), flipAutoTurn, () => stage.state.autoTurn),
        button("⟲", actions.camera, { "aria-label": label("camera"), title: label("camera") }),
      ),
    );
  }

  update() {
    const { stage } = this;
    this.element.hidden = isFlat(stage.subject);
    if (this.element.hidden) return fill(this.element);
    if (this.planes !== stage.subject.planes) this.build();
    for (const [element, isOn] of this.switches) setPressed(element, isOn());
    this.stepper.textContent = stage.plane.name || "–";
  }
}
