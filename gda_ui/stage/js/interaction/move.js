// The gesture that moves a point.

import { clamp, niceStep, roundTo } from "../math/numbers.js";
import { settings } from "../settings.js";

/** @import {Camera} from "../math/camera.js" */
/** @import {Edit, Point} from "../types.js" */
/** @import {Gesture} from "./drag.js" */

/**
 * @param {Point} point
 * @param {Camera} camera
 * @param {(to: Point) => Edit} editFor
 * @returns {Gesture}
 */
export function moveGesture(point, camera, editFor) {
  const [x, y] = camera.toPixel(point);
  const limit = settings.maxCoordinate;
  /** @type {(axis: number, presses: number) => number} An arrow key moves a round step of 5 pixels or more. */
  const nudged = (axis, presses) => {
    const step = niceStep(5 / camera.scale[axis]);
    return presses ? clamp(roundTo(point[axis] + presses * step, step / 100), -limit, limit) : point[axis];
  };
  return {
    cancel: editFor(point),
    drag: ([dx, dy]) => editFor(camera.roundedPoint([x + dx, y + dy])),
    nudge: ([right, up]) =>
      editFor(point.length === 1 ? [nudged(0, right + up)] : [nudged(0, right), nudged(1, up)]),
  };
}
