// Where the camera is now, as it eases towards the state's aim.
import { between } from "./camera.js";

/** @import { Pose } from "./camera.js" */

const TURN_MILLISECONDS = 420;
const SPIN_MILLISECONDS = 4000;

export class Rig {
  /** @type {{from: Pose, to: Pose, began: number, laps: number} | null} */
  turning = null;

  /** @param {Pose} pose */
  constructor(pose) {
    this.pose = pose;
  }

  /** @param {Pose} to */
  jump(to) {
    this.turning = null;
    this.pose = to;
  }

  /** @param {Pose} to @param {number} now @param {number} [laps] Whole turns to make on the way. */
  ease(to, now, laps = 0) {
    this.turning = { from: this.pose, to, began: now, laps };
  }

  /** Gives the share of the turn that is done, or 0 if there is none. @param {number} now */
  advance(now) {
    if (!this.turning) return 0;
    const { from, to, began, laps } = this.turning;
    const share = Math.min(1, (now - began) / (TURN_MILLISECONDS + laps * SPIN_MILLISECONDS));
    this.pose = between(from, to, share, laps);
    if (share === 1) this.turning = null;
    return share;
  }
}
