// The handles at the ends of an ellipse's axes, which stretch and turn it.

import { ellipseOf, reshaped } from "../math/ellipse.js";
import { tr } from "../text.js";
import { probeOf } from "./probe.js";

/** @import {Frame} from "../drawing/frame.js" */
/** @import {Handle} from "../interaction/handles.js" */
/** @import {Edit, Point} from "../types.js" */
/** @import {Renderer} from "./index.js" */

// A handle keeps this many pixels from the mean, so that either can be taken.
const MIN_DISTANCE = 26;
const TURN_PER_KEY = Math.PI / 36;
const GROWTH_PER_KEY = 1.05;

/** @type {Renderer<"EllipseHandles">} */
export const EllipseHandles = {
  draw(mark, frame) {
    const axes = frame.picture.constraint.form === "spherical" ? [0] : [0, 1];
    for (const k of mark.classes) for (const axis of axes) frame.addHandle(axisHandle(k, axis, frame));
  },
};

/**
 * Whether a pixel is on the stage, and away from the means and the probe.
 * @param {Point} at
 * @param {Frame} frame
 */
function isFree(at, { picture, camera }) {
  const probe = probeOf(picture);
  const points = [...picture.classes.map(({ mean }) => mean), ...(probe ? [probe] : [])];
  const taken = points.map((point) => camera.toPixel(point));
  return camera.shows(at, -8) && taken.every(([x, y]) => Math.hypot(at[0] - x, at[1] - y) > 20);
}

/**
 * @param {number} k the class
 * @param {number} axis 0 or 1
 * @param {Frame} frame
 * @returns {Handle}
 */
function axisHandle(k, axis, frame) {
  const { picture, camera, handleState: state } = frame;
  const { form } = picture.constraint;
  const { mean, cov, name } = picture.classes[k];
  const id = `shape-${k}-${axis}`;
  const ellipse = ellipseOf(cov, camera, form === "full" ? (state.angles[k] ?? 0) : 0);
  state.angles[k] = ellipse.angle;
  const axisTurn = (axis * Math.PI) / 2;
  const length = ellipse.radii[axis];
  const distance = Math.max(length, MIN_DISTANCE);
  const [x, y] = camera.toPixel(mean);
  const [u, v] = [
    distance * Math.cos(ellipse.angle - axisTurn),
    distance * Math.sin(ellipse.angle - axisTurn),
  ];

  // An axis has two ends. The handle changes to a free one, but never during a drag.
  const freeSide = state.dragging
    ? undefined
    : [1, -1].find((end) => isFree([x + end * u, y + end * v], frame));
  const side = freeSide ?? state.sides[id] ?? 1;
  state.sides[id] = side;

  /** @type {(angle: number, newLength: number) => Edit} */
  const reshape = (angle, newLength) => {
    state.angles[k] = angle;
    const newCov = reshaped(ellipse, axis, { angle, length: newLength }, form, camera);
    return { type: "SetCovariance", class_index: k, cov: newCov };
  };
  const parameters = { number: axis + 1, name };
  return {
    id,
    at: [x + side * u, y + side * v],
    className: `gda-shape-handle gda-class-${k}`,
    label:
      form === "full"
        ? tr(
            "Axis {number} of the ellipse of {name}. Up and down stretch it; left and right turn it.",
            parameters,
          )
        : tr("Axis {number} of the ellipse of {name}. Arrow keys resize it.", parameters),
    gesture: {
      cancel: { type: "SetCovariance", class_index: k, cov },
      drag([dx, dy]) {
        const arm = [u + side * dx, v + side * dy];
        const newDistance = form === "diagonal" ? Math.abs(arm[axis]) : Math.hypot(...arm);
        return reshape(Math.atan2(arm[1], arm[0]) + axisTurn, newDistance - (distance - length));
      },
      nudge([right, up]) {
        const growth = form === "full" ? up : up + right;
        return reshape(ellipse.angle + right * TURN_PER_KEY, length * GROWTH_PER_KEY ** growth);
      },
    },
  };
}
