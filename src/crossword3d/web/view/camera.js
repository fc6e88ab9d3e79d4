// Yaw, pitch and perspective. World axes are the grid's: x right, y down, z away from the front.

/** @typedef {{yaw: number, pitch: number}} Pose In degrees: from the right, and from above. */
/** @typedef {(point: number[]) => number[]} Projection To screen x and y, and depth. */

/** @param {Pose} pose @returns {Projection} */
export function rotation({ yaw, pitch }) {
  const [a, b] = [(yaw * Math.PI) / 180, (pitch * Math.PI) / 180];
  const [cosA, sinA, cosB, sinB] = [Math.cos(a), Math.sin(a), Math.cos(b), Math.sin(b)];
  return ([x, y, z]) => {
    const far = z * cosA - x * sinA;
    return [x * cosA + z * sinA, y * cosB - far * sinB, y * sinB + far * cosB];
  };
}

/** @param {Pose} pose @param {number} distance @returns {Projection} */
export function perspective(pose, distance) {
  const rotate = rotation(pose);
  return (point) => {
    const [x, y, depth] = rotate(point);
    const shrink = distance / (distance + depth);
    return [x * shrink, y * shrink, depth];
  };
}

/** @param {number} axis */
export function unit(axis, length = 1) {
  return [0, 1, 2].map((other) => (other === axis ? length : 0));
}

/** 1 if the axis points straight away from the viewer, and -1 if straight at them. @param {Pose} pose @param {number} axis */
export function recession(pose, axis) {
  return rotation(pose)(unit(axis))[2];
}

// A slice facing Y is seen from below, because only then do its Away words read downward.
export const SQUARE_ON = [
  { yaw: 90, pitch: 0 },
  { yaw: 0, pitch: -90 },
  { yaw: 0, pitch: 0 },
];
export const ANGLED = [
  { yaw: 64, pitch: 16 },
  { yaw: 14, pitch: -60 },
  { yaw: 26, pitch: 17 },
];

/** The short way round, eased. @param {Pose} from @param {Pose} to @param {number} share */
export function between(from, to, share, laps = 0) {
  const eased = share * share * (3 - 2 * share);
  const turn = ((((to.yaw - from.yaw) % 360) + 540) % 360) - 180 + 360 * laps;
  return { yaw: from.yaw + turn * eased, pitch: from.pitch + (to.pitch - from.pitch) * eased };
}

/**
 * Of the one-square steps given, the one that looks most like an arrow key.
 * @template {{dx: number, dy: number}} Step
 * @param {Step[]} steps @param {number[]} arrow
 */
export function bestStep(steps, arrow) {
  // Mostly the angle counts, but a step that is foreshortened to nothing matches no arrow.
  const match = (/** @type {Step} */ { dx, dy }) =>
    (dx * arrow[0] + dy * arrow[1]) / (Math.hypot(dx, dy) + 1e-9) ** 0.6;
  return steps.filter((step) => match(step) > 0).sort((a, b) => match(b) - match(a))[0];
}
