// Curves that Python has traced. Only the line of a linear fit follows a drag.

import { stroke } from "../drawing/svg.js";
import { previewLinearFits, scoreAt } from "../math/linear-fits.js";

/** @import {Frame} from "../drawing/frame.js" */
/** @import {MarkOf} from "../types.js" */
/** @import {Renderer} from "./index.js" */

const CIRCLE_ANGLES = Array.from({ length: 49 }, (_, n) => (n * Math.PI) / 24);
// Fitting more in each frame would slow the drag.
const MAX_FITTED_POINTS = 500;

/**
 * The line of a linear fit to the points as they are now, in pixels, if it can be previewed.
 * @param {MarkOf<"Curve">} mark
 * @param {Frame} frame
 */
function previewedLine({ linear_fit, current }, { picture, camera }) {
  const rows = picture.marks.find((mark) => mark.type === "Points")?.rows.data;
  if (current || !linear_fit || !rows || rows.points.length > MAX_FITTED_POINTS) return undefined;
  const pair = [...new Set(rows.classes)];
  if (pair.length !== 2) return undefined;
  const weights = previewLinearFits(rows, pair)[linear_fit];
  const normal = [weights[0] / camera.scale[0], -weights[1] / camera.scale[1]];
  const length = Math.hypot(...normal);
  const [u, v] = normal.map((part) => part / length);
  const distance = scoreAt(weights, camera.centre) / length;
  const [x, y] = [camera.width / 2 - distance * u, camera.height / 2 - distance * v];
  const reach = Math.hypot(camera.width, camera.height) / 2;
  const line = [x - reach * v, y + reach * u, x + reach * v, y - reach * u];
  return line.every(Number.isFinite) ? [line] : undefined;
}

/** @type {Renderer<"Curve">} */
export const Curve = {
  draw(mark, frame) {
    const polylines =
      previewedLine(mark, frame) ??
      frame.camera.pathsToPixels(mark.tracing).map(({ coordinates }) => coordinates);
    frame.labels.addCurve(mark.label, polylines);
    frame.svg.curves += stroke(polylines, mark.stroke, mark.colour || undefined);
  },
  preview: (mark, edit) => (edit.type === "MovePoint" ? { ...mark, current: false } : mark),
};

/** @type {Renderer<"Fan">} */
export const Fan = {
  draw({ curves: { data } }, frame) {
    if (!data) return;
    frame.note = data.note;
    // Each is a path of its own, so that the fan is darker where curves overlap.
    for (const { coordinates } of frame.camera.pathsToPixels(data.tracing)) {
      frame.svg.curves += stroke([coordinates], "faint");
    }
  },
};

/** @type {Renderer<"Callout">} */
export const Callout = {
  draw({ centre: [x, y], radius, label }, frame) {
    const circle = CIRCLE_ANGLES.flatMap((angle) =>
      frame.camera.toPixel([x + radius * Math.cos(angle), y + radius * Math.sin(angle)]),
    );
    frame.labels.addCurve(label, [circle]);
    frame.svg.curves += stroke([circle], "thin");
  },
};
