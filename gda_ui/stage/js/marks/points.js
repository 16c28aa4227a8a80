// Data points and samples.

import { AxisCamera } from "../math/axis-camera.js";

/** @import {Frame} from "../drawing/frame.js" */
/** @import {Noise, PointRows, ShownClass} from "../types.js" */
/** @import {Renderer} from "./index.js" */

// Among so few points each one counts, so no label may hide one.
const FEW_POINTS = 60;

/**
 * @param {PointRows} rows
 * @param {Frame} frame
 */
function drawRows({ points, classes }, frame) {
  const { camera } = frame;
  const lanes = classes.reduce((most, k) => Math.max(most, k + 1), frame.picture.classes.length);
  frame.dots = points.map((point, row) => ({
    at:
      camera instanceof AxisCamera ? camera.inRug(point[0], classes[row], lanes, row) : camera.toPixel(point),
    classIndex: classes[row],
    circled: false,
  }));
  if (points.length <= FEW_POINTS) for (const { at } of frame.dots) frame.labels.avoid(at, 4);
}

/**
 * The sample that `gda` makes from this noise: the priors pick a class, and its Cholesky factor shapes the point.
 * @param {ShownClass[]} classes
 * @param {Noise} noise
 * @returns {PointRows}
 */
export function sampleOf(classes, { uniforms, normals }) {
  const indices = uniforms.map((uniform) => {
    let [k, cumulative] = [0, classes[0].prior];
    while (cumulative <= uniform && k < classes.length - 1) cumulative += classes[++k].prior;
    return k;
  });
  const points = normals.map(([u, v], row) => {
    const { mean, cov } = classes[indices[row]];
    const l11 = Math.sqrt(cov[0]);
    if (mean.length === 1) return [mean[0] + l11 * u];
    const l21 = cov[1] / l11;
    const l22 = Math.sqrt(cov[2] - l21 * l21);
    return [mean[0] + l11 * u, mean[1] + l21 * u + l22 * v];
  });
  return { points, classes: indices };
}

/** @type {Renderer<"Points">} */
export const Points = {
  draw({ rows }, frame) {
    if (rows.data) drawRows(rows.data, frame);
  },
  preview(mark, edit) {
    const { version, data } = mark.rows;
    if (edit.type !== "MovePoint" || !data) return mark;
    const points = data.points.map((point, row) => (row === edit.row ? edit.at : point));
    return { ...mark, rows: { version, data: { ...data, points } } };
  },
};

/** @type {Renderer<"Sample">} */
export const Sample = {
  draw({ noise }, frame) {
    if (noise.data) drawRows(sampleOf(frame.picture.classes, noise.data), frame);
  },
};

/** @type {Renderer<"CircledPoints">} */
export const CircledPoints = {
  draw({ rows }, { dots }) {
    for (const row of rows) if (dots[row]) dots[row].circled = true;
  },
};

/** @type {Renderer<"PointHandles">} Points are too many for a handle each, so one tool serves them all. */
export const PointHandles = {
  draw(mark, frame) {
    frame.pointTool = mark;
  },
};
