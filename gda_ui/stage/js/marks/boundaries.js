// Boundaries that follow a drag. Python traces them, and the browser previews them in between.

import { stroke } from "../drawing/svg.js";
import { partitionOf } from "../math/partition.js";
import { previewBoundary } from "../math/tracing.js";

/** @import {Frame} from "../drawing/frame.js" */
/** @import {Path, Rule, Tracing} from "../types.js" */
/** @import {Renderer} from "./index.js" */

/**
 * A boundary's paths in pixels: Python's, if they fill the stage finely enough, or else a preview.
 * @param {{tracing: Tracing | null, rule: Rule}} mark
 * @param {Frame} frame
 */
function pathsOf({ tracing, rule }, { picture, camera }) {
  if (tracing && camera.isCoveredBy(tracing.window))
    return { exact: true, paths: camera.pathsToPixels(tracing) };
  const partition = partitionOf(picture.classes, rule, camera);
  return { exact: false, paths: previewBoundary(partition, camera.width, camera.height) };
}

/** @param {Path[]} paths */
function polylines(paths) {
  return paths.map(({ coordinates }) => coordinates);
}

/** @type {Renderer<"Boundary">} */
export const Boundary = {
  draw(mark, frame) {
    const { exact, paths } = pathsOf(mark, frame);
    const bold = paths.filter(({ pair }) => !mark.bold_pair || String(pair) === String(mark.bold_pair));
    const thin = paths.filter((path) => !bold.includes(path));
    frame.labels.addCurve(mark.label, polylines(paths));
    frame.svg.curves +=
      `<g data-boundary="${exact ? "exact" : "preview"}">` +
      `${stroke(polylines(thin), "thin")}${stroke(polylines(bold), "bold")}</g>`;
  },
  followClasses: (mark) => ({ ...mark, tracing: null }),
};

/** @type {Renderer<"ReferenceBoundary">} */
export const ReferenceBoundary = {
  draw(mark, frame) {
    const { exact, paths } = pathsOf(mark, frame);
    frame.labels.addCurve(mark.label, polylines(paths));
    // Dashes need unbroken paths, and a preview's paths overlap.
    frame.svg.curves += stroke(polylines(paths), exact ? "pale-dashed" : "faint");
  },
  followClasses: (mark) => ({ ...mark, tracing: null }),
};
