// What the marks of thresholds and regions share: the decision intervals, and how they follow a drag.

import { axisCameraOf } from "../math/axis-camera.js";
import { previewIntervals } from "../math/bells.js";
import { clamp } from "../math/numbers.js";

/** @import {Frame} from "../drawing/frame.js" */
/** @import {DecisionIntervals, Edit} from "../types.js" */

/**
 * Python's intervals or, while the classes are ahead of them, a preview of those in view.
 * @param {DecisionIntervals} intervals
 * @param {Frame} frame
 * @returns {DecisionIntervals}
 */
export function shownIntervals(intervals, frame) {
  if (intervals.current || !intervals.rule) return intervals;
  const camera = axisCameraOf(frame);
  const preview = previewIntervals(frame.picture.classes, intervals.rule, camera);
  // Python's last values stay beside the lines, as long as they are as many.
  const texts = intervals.texts.filter((_, n) => camera.shows(camera.toPixel([intervals.thresholds[n]])));
  return { ...intervals, ...preview, texts: texts.length === preview.thresholds.length ? texts : [] };
}

/** The part of a renderer that previews edits, for any mark that holds intervals. */
export const FOLLOWS_DRAGS = {
  /** @type {<Mark extends {intervals: DecisionIntervals}>(mark: Mark) => Mark} */
  followClasses: (mark) =>
    mark.intervals.rule ? { ...mark, intervals: { ...mark.intervals, current: false } } : mark,

  /** @type {<Mark extends {intervals: DecisionIntervals}>(mark: Mark, edit: Edit) => Mark} */
  preview(mark, edit) {
    const { draggable, thresholds: old } = mark.intervals;
    if (edit.type !== "MoveThreshold" || !draggable) return mark;
    const thresholds = old.map((at, n) => (n === edit.index ? betweenNeighbours(old, n, edit.at) : at));
    return { ...mark, intervals: { ...mark.intervals, thresholds, current: false } };
  },
};

/**
 * A place for a threshold that keeps the thresholds in order.
 * @param {number[]} thresholds
 * @param {number} index
 * @param {number} at
 */
export function betweenNeighbours(thresholds, index, at) {
  return clamp(at, thresholds[index - 1] ?? -Infinity, thresholds[index + 1] ?? Infinity);
}
