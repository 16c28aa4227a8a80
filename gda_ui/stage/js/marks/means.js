// Each class's marker and name, and the handles that move the means.

import { marker } from "../drawing/svg.js";
import { moveGesture } from "../interaction/move.js";
import { AxisCamera } from "../math/axis-camera.js";
import { brief } from "../math/numbers.js";
import { BACKGROUND } from "../streamlit.js";
import { tr } from "../text.js";
import { pixelOnBell } from "./bells.js";

/** @import {Frame} from "../drawing/frame.js" */
/** @import {Point} from "../types.js" */
/** @import {Renderer} from "./index.js" */

// A bell of fewer pixels cannot be told from the axis.
const MIN_BELL_HEIGHT = 2;

/**
 * Where a class's mean is drawn. With one feature, that is the peak of its bell.
 * @param {number} k
 * @param {Frame} frame
 */
function pixelOfMean(k, { picture, camera }) {
  const shown = picture.classes[k];
  return camera instanceof AxisCamera
    ? pixelOnBell(shown, shown.mean[0], camera)
    : camera.toPixel(shown.mean);
}

/** @param {string} name */
function shortened(name) {
  const letters = [...name];
  return letters.length > 22 ? `${letters.slice(0, 20).join("")}…` : name;
}

/**
 * @param {number} classIndex
 * @param {string} name
 * @param {Point} at in pixels
 * @param {Frame} frame
 */
function drawNamedMarker(classIndex, name, at, { camera, labels, svg }) {
  labels.writeBeside(name, [at], { scale: name.length > 8 ? 1 : 1.25, bold: true, gap: 14 });
  const outline = `stroke="${BACKGROUND}" stroke-width="0.45" paint-order="stroke"`;
  if (camera.shows(at, 20)) svg.markers += marker(classIndex, at, 0.6 * labels.fontSize, outline);
}

/** @type {Renderer<"Means">} */
export const Means = {
  draw(mark, frame) {
    const { camera } = frame;
    for (const k of mark.classes) {
      const at = pixelOfMean(k, frame);
      const { name, prior } = frame.picture.classes[k];
      const isFlat = camera instanceof AxisCamera && prior > 0 && at[1] > camera.baseline - MIN_BELL_HEIGHT;
      const label = isFlat ? tr("{name} (too flat to see)", { name: shortened(name) }) : shortened(name);
      drawNamedMarker(k, label, at, frame);
    }
  },
};

/** @type {Renderer<"ClassLabel">} */
export const ClassLabel = {
  draw: (mark, frame) =>
    drawNamedMarker(mark.class_index, shortened(mark.name), frame.camera.toPixel(mark.at), frame),
};

/** @type {Renderer<"MeanHandles">} */
export const MeanHandles = {
  draw(mark, frame) {
    for (const k of mark.classes) {
      const { mean, name } = frame.picture.classes[k];
      const [x, y] = mean.map(brief);
      frame.addHandle({
        id: `mean-${k}`,
        at: pixelOfMean(k, frame),
        className: `gda-mean-handle gda-class-${k}`,
        label: y
          ? tr("Mean of {name}, at {x}, {y}. Arrow keys move it.", { name, x, y })
          : tr("Mean of {name}, at {x}. Arrow keys move it.", { name, x }),
        gesture: moveGesture(mean, frame.camera, (to) => ({ type: "SetMean", class_index: k, mean: to })),
      });
    }
  },
};
