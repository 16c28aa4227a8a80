// Converts between one feature and the stage's pixels. Heights above the axis are densities.

import { Camera } from "./camera.js";

/** @import {Point, View} from "../types.js" */

// Heights of the strips of the stage, in ems.
const HEADROOM = 4.3;
const DECISION_BAND = 1.7;
const AXIS_NAME = 1.1;
const AXIS_NUMBERS = 1.5;
// As a share of the stage's height.
const RUG = 0.15;
// The fractional parts of its multiples are spread evenly.
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** From the top: room for labels, the curves, the axis, the band of decisions, the rug and the numbers. */
export class AxisCamera extends Camera {
  /** The logarithm of the density at `top`. Far out in the tails, the density itself would underflow. */
  logTopDensity = 0;

  /**
   * @param {View} view of which only x0 and x1 count
   * @param {{width: number, height: number, font: number}} size
   * @param {{hasRug?: boolean, hasLongName?: boolean}} strips the ones that not every picture needs
   */
  constructor(view, { width, height, font }, { hasRug = false, hasLongName = false } = {}) {
    super([view[0], view[1], -1, 1], width, height, false);
    this.unusedRange = view.slice(2);
    this.top = HEADROOM * font;
    this.rugBottom = height - (AXIS_NUMBERS + (hasLongName ? AXIS_NAME : 0)) * font;
    this.rugTop = this.rugBottom - (hasRug ? RUG * height : 0);
    this.baseline = this.rugTop - DECISION_BAND * font;
  }

  /** @param {number} x */
  column(x) {
    return this.width / 2 + (x - this.centre[0]) * this.scale[0];
  }

  /** @param {number} column */
  valueAt(column) {
    return this.centre[0] + (column - this.width / 2) / this.scale[0];
  }

  /** @param {number} share of the way from the axis to the top */
  rowOfShare(share) {
    return Math.max(this.baseline - share * (this.baseline - this.top), -this.height);
  }

  /** @param {number} logDensity */
  rowOfDensity(logDensity) {
    return this.rowOfShare(Math.exp(logDensity - this.logTopDensity));
  }

  /** @param {Point} point its place is in the band of decisions */
  toPixel([x]) {
    return [this.column(x), (this.baseline + this.rugTop) / 2];
  }

  /**
   * The pixel of a data point. Each class has a lane of the rug, and rows spread over it to keep apart.
   * @param {number} x
   * @param {number} lane
   * @param {number} laneCount
   * @param {number} row
   */
  inRug(x, lane, laneCount, row) {
    const share = (lane + 0.2 + 0.6 * ((row * GOLDEN_RATIO) % 1)) / laneCount;
    return [this.column(x), this.rugTop + 2 + share * (this.rugBottom - this.rugTop - 4)];
  }

  /** @param {Point} pixel */
  roundedPoint(pixel) {
    return super.roundedPoint(pixel).slice(0, 1);
  }

  /** @type {Camera["pathsToPixels"]} The paths are vertical lines, which take the height of the curves. */
  pathsToPixels(tracing) {
    return super.pathsToPixels(tracing).map(({ pair, coordinates: [column] }) => ({
      pair,
      coordinates: [column, this.top, column, this.rugBottom],
    }));
  }

  /** Only the width limits a zoom. */
  get spans() {
    return super.spans.slice(0, 1);
  }

  /** @type {Camera["moved"]} */
  moved(from, to, zoom = 1) {
    return [...super.moved(from, to, zoom).slice(0, 2), ...this.unusedRange];
  }
}

/**
 * The camera of a frame whose marks need one feature.
 * @param {{camera: Camera}} frame
 */
export function axisCameraOf({ camera }) {
  return /** @type {AxisCamera} */ (camera);
}
