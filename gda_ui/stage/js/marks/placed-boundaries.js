// The thresholds or lines that the students of a room have placed.

import { stroke } from "../drawing/svg.js";
import { axisCameraOf } from "../math/axis-camera.js";
import { interpolate } from "../math/numbers.js";

/** @import {Frame} from "../drawing/frame.js" */
/** @import {Point} from "../types.js" */
/** @import {Renderer} from "./index.js" */

/** @type {Renderer<"PlacedBoundaries">} */
export const PlacedBoundaries = {
  draw({ thresholds, lines, colour }, frame) {
    const polylines = [
      ...thresholds.map((x) => upright(x, frame)),
      ...lines.map((ends) => endless(ends, frame)),
    ];
    // Each is a path of its own, and paler in a crowd, so that the picture is darker where many agree.
    const opacity = Math.min(0.9, Math.max(0.15, 2.2 / Math.sqrt(polylines.length)));
    const paths = polylines.map((line) => stroke([line], "medium", colour)).join("");
    frame.svg.ellipses += `<g data-placed="${polylines.length}" stroke-opacity="${opacity.toFixed(2)}">${paths}</g>`;
  },
};

/**
 * @param {number} x
 * @param {Frame} frame
 */
function upright(x, frame) {
  const camera = axisCameraOf(frame);
  return [camera.column(x), camera.top, camera.column(x), camera.baseline];
}

/**
 * The line through two points, from beyond one edge of the stage to beyond the other.
 * @param {Point[]} ends
 * @param {Frame} frame
 */
function endless(ends, { camera }) {
  const [start, end] = ends.map((point) => camera.toPixel(point));
  const length = Math.hypot(end[0] - start[0], end[1] - start[1]) || 1;
  const beyond = (Math.hypot(...start) + camera.width + camera.height) / length;
  return [-beyond, 1 + beyond].flatMap((share) => interpolate(start, end, share));
}
