// Gestures that move a point, or a line by its points.

import { clamp, niceStep, roundTo } from "../math/numbers.js";
import { settings } from "../settings.js";

/** @import {Camera} from "../math/camera.js" */
/** @import {Gesture} from "./drag.js" */
/** @import {Handle} from "./handles.js" */
/** @import {Edit, Picture, Point} from "../types.js" */

/**
 * The gesture that moves a point.
 * @param {string} kind
 * @param {number} k
 * @param {Point} point
 * @param {Camera} camera
 * @returns {Gesture}
 */
export function moving(kind, k, point, camera) {
  const [x, y] = camera.toPixel(point);
  const steps = camera.scale.map((scale) => niceStep(5 / scale));
  const far = settings.farthest;
  return {
    start: { kind, k, value: point },
    drag: ([dx, dy]) => ({ kind, k, value: camera.pick([x + dx, y + dy]) }),
    nudge: (presses) => {
      const moved = point.map((at, n) =>
        presses[n] ? roundTo(at + presses[n] * steps[n], steps[n] / 100) : at,
      );
      return { kind, k, value: moved.map((at) => clamp(at, -far, far)) };
    },
  };
}

/**
 * A line's two ends, and its middle, which moves both.
 * @param {NonNullable<Picture["segment"]>} segment
 * @param {Camera} camera
 * @returns {Handle[]}
 */
export function segmentHandles({ ends, label }, camera) {
  const [start, end] = [ends.slice(0, 2), ends.slice(2)];
  const middle = start.map((value, axis) => (value + end[axis]) / 2);
  return [start, end, middle].map((point, n) => {
    /** @param {Edit} edit of the one point */
    const whole = (edit) => {
      const to = /** @type {number[]} */ (edit.value);
      const shifted = ends.map((value, m) => Number((value + to[m % 2] - point[m % 2]).toPrecision(13)));
      return { kind: "segment", value: [[...to, ...end], [...start, ...to], shifted][n] };
    };
    const { drag, nudge } = moving("segment", 0, point, camera);
    return {
      id: `segment-${n}`,
      at: camera.toPixel(point),
      look: "gda-shape-handle gda-segment-handle",
      label: `${["Start", "End", "Middle"][n]} of ${label}. Arrow keys move it.`,
      begin: () => ({
        start: { kind: "segment", value: ends },
        drag: (shift) => whole(drag(shift)),
        nudge: (presses) => whole(nudge(presses)),
      }),
    };
  });
}
