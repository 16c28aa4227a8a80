// Each class's marker and name, and the handles that move the means.

import { marker } from "../drawing/svg.js";
import { moveGesture } from "../interaction/move.js";
import { brief } from "../math/numbers.js";
import { BACKGROUND } from "../streamlit.js";
import { tr } from "../text.js";

/** @import {Frame} from "../drawing/frame.js" */
/** @import {Point} from "../types.js" */
/** @import {Renderer} from "./index.js" */

/**
 * @param {number} classIndex
 * @param {string} name
 * @param {Point} point
 * @param {Frame} frame
 */
function drawNamedMarker(classIndex, name, point, { camera, labels, svg }) {
  const at = camera.toPixel(point);
  const letters = [...name];
  const shortened = letters.length > 22 ? `${letters.slice(0, 20).join("")}…` : name;
  labels.writeBeside(shortened, [at], { scale: name.length > 8 ? 1 : 1.25, bold: true, gap: 14 });
  const outline = `stroke="${BACKGROUND}" stroke-width="0.45" paint-order="stroke"`;
  if (camera.shows(at, 20)) svg.markers += marker(classIndex, at, 0.6 * labels.fontSize, outline);
}

/** @type {Renderer<"Means">} */
export const Means = {
  draw(mark, frame) {
    const { classes } = frame.picture;
    for (const k of mark.classes) drawNamedMarker(k, classes[k].name, classes[k].mean, frame);
  },
};

/** @type {Renderer<"ClassLabel">} */
export const ClassLabel = {
  draw: (mark, frame) => drawNamedMarker(mark.class_index, mark.name, mark.at, frame),
};

/** @type {Renderer<"MeanHandles">} */
export const MeanHandles = {
  draw(mark, frame) {
    for (const k of mark.classes) {
      const { mean, name } = frame.picture.classes[k];
      const [x, y] = mean.map(brief);
      frame.addHandle({
        id: `mean-${k}`,
        at: frame.camera.toPixel(mean),
        className: `gda-mean-handle gda-class-${k}`,
        label: tr("Mean of {name}, at {x}, {y}. Arrow keys move it.", { name, x, y }),
        gesture: moveGesture(mean, frame.camera, (to) => ({ type: "SetMean", class_index: k, mean: to })),
      });
    }
  },
};
