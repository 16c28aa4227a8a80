// Converts between the plane and the stage's pixels.

import { clamp, roundTo } from "./numbers.js";
import { settings } from "../settings.js";

/** @import {Cov, Path, Point, Tracing, View} from "../types.js" */

export class Camera {
  /**
   * @param {View} view
   * @param {number} width
   * @param {number} height
   * @param {boolean} equalScales whether both axes have the same scale
   */
  constructor([x0, x1, y0, y1], width, height, equalScales = true) {
    const [across, up] = [width / (x1 - x0), height / (y1 - y0)];
    this.width = width;
    this.height = height;
    this.centre = [(x0 + x1) / 2, (y0 + y1) / 2];
    /** Pixels for each unit of x, and of y. */
    this.scale = equalScales ? [Math.min(across, up), Math.min(across, up)] : [across, up];
  }

  /** @returns {View} all that the stage shows */
  get visible() {
    const [[x0, y1], [x1, y0]] = [this.toPlane([0, 0]), this.toPlane([this.width, this.height])];
    return [x0, x1, y0, y1];
  }

  /** @returns {number[]} the width and height of all that the stage shows */
  get spans() {
    return [this.width / this.scale[0], this.height / this.scale[1]];
  }

  /** @param {Point} point */
  toPixel([x, y]) {
    return [
      this.width / 2 + (x - this.centre[0]) * this.scale[0],
      this.height / 2 - (y - this.centre[1]) * this.scale[1],
    ];
  }

  /** @param {Point} pixel */
  toPlane([x, y]) {
    return [
      this.centre[0] + (x - this.width / 2) / this.scale[0],
      this.centre[1] - (y - this.height / 2) / this.scale[1],
    ];
  }

  /**
   * The point under a pixel: rounded, kept on the stage, and within the limits.
   * @param {Point} pixel
   */
  roundedPoint([x, y]) {
    const point = this.toPlane([clamp(x, 4, this.width - 4), clamp(y, 4, this.height - 4)]);
    const limit = settings.maxCoordinate;
    return point.map((value, axis) => clamp(roundTo(value, 2.5 / this.scale[axis]), -limit, limit));
  }

  /**
   * Whether curves that were traced in this window fill the stage, and finely enough.
   * @param {View} window
   */
  isCoveredBy([x0, x1, y0, y1]) {
    const [left, right, bottom, top] = this.visible;
    return x0 <= left && right <= x1 && y0 <= bottom && top <= y1 && x1 - x0 < 4 * (right - left);
  }

  /**
   * @param {Tracing} tracing
   * @returns {Path[]}
   */
  pathsToPixels({ window: [x0, x1, y0, y1], paths }) {
    const [low, high] = [this.toPixel([x0, y0]), this.toPixel([x1, y1])];
    return paths.map(({ pair, coordinates }) => ({
      pair,
      coordinates: coordinates.map(
        (value, n) => low[n % 2] + ((high[n % 2] - low[n % 2]) * value) / settings.grid,
      ),
    }));
  }

  /**
   * Whether a pixel is on the stage, or within a margin around it.
   * @param {Point} pixel
   * @param {number} margin
   */
  shows([x, y], margin = 0) {
    return x >= -margin && x <= this.width + margin && y >= -margin && y <= this.height + margin;
  }

  /**
   * @param {Cov} cov
   * @returns {Cov}
   */
  covToPixels([a, b, c]) {
    const [sx, sy] = this.scale;
    return [a * sx * sx, -b * sx * sy, c * sy * sy];
  }

  /**
   * @param {Cov} cov
   * @returns {Cov}
   */
  covToPlane([a, b, c]) {
    const [sx, sy] = this.scale;
    return [a / (sx * sx), -b / (sx * sy), c / (sy * sy)];
  }

  /**
   * The view after the plane under one pixel is taken to another and magnified about it.
   * @param {Point} from
   * @param {Point} to
   * @param {number} zoom
   * @returns {View}
   */
  moved(from, to, zoom = 1) {
    const { minViewSpan, maxViewSpan, minRelativeViewSpan } = settings;
    const smallest = Math.max(minViewSpan, minRelativeViewSpan * Math.max(...this.centre.map(Math.abs)));
    const maxZoom = Math.max(Math.min(...this.spans) / smallest, 1);
    const minZoom = Math.min(Math.max(...this.spans) / (maxViewSpan / 2), 1);
    const factor = clamp(zoom, minZoom, maxZoom);
    const anchor = this.toPlane(from);
    const [sx, sy] = this.scale.map((scale) => scale * factor);
    const [left, top] = [anchor[0] - to[0] / sx, anchor[1] + to[1] / sy];
    const view = [left, left + this.width / sx, top - this.height / sy, top];
    if (view.some((edge) => Math.abs(edge) > maxViewSpan)) return this.visible;
    return view.map((edge, n) => roundTo(edge, 0.5 / (n < 2 ? sx : sy)));
  }
}
