// Between the plane and the stage's pixels.

import { clamp, roundTo } from "./numbers.js";
import { settings } from "../settings.js";

/** @import {Cov, Point, View} from "../types.js" */

export class Camera {
  /**
   * @param {View} view
   * @param {number} width
   * @param {number} height
   * @param {boolean} [stretch] whether the two axes may have different scales
   */
  constructor([x0, x1, y0, y1], width, height, stretch = false) {
    const [across, up] = [width / (x1 - x0), height / (y1 - y0)];
    this.width = width;
    this.height = height;
    this.centre = [(x0 + x1) / 2, (y0 + y1) / 2];
    /** Pixels for each unit of x, and of y. */
    this.scale = stretch ? [across, up] : [Math.min(across, up), Math.min(across, up)];
  }

  /** @returns {View} all that the stage shows */
  get visible() {
    const [[x0, y1], [x1, y0]] = [this.toPlane([0, 0]), this.toPlane([this.width, this.height])];
    return [x0, x1, y0, y1];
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
   * The round point under a pixel, kept on the stage and within the limits.
   * @param {Point} pixel
   */
  pick([x, y]) {
    const point = this.toPlane([clamp(x, 4, this.width - 4), clamp(y, 4, this.height - 4)]);
    const far = settings.farthest;
    return point.map((value, axis) => clamp(roundTo(value, 2.5 / this.scale[axis]), -far, far));
  }

  /**
   * @param {Point} pixel
   * @param {number} [margin]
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
    const [narrowest, widest, finest] = settings.spans;
    const [x0, x1, y0, y1] = this.visible;
    const least = Math.max(narrowest, finest * Math.max(...this.centre.map(Math.abs)));
    const most = Math.max(Math.min(x1 - x0, y1 - y0) / least, 1);
    const factor = clamp(zoom, Math.min(Math.max(x1 - x0, y1 - y0) / (widest / 2), 1), most);
    const anchor = this.toPlane(from);
    const [sx, sy] = this.scale.map((scale) => scale * factor);
    const [left, top] = [anchor[0] - to[0] / sx, anchor[1] + to[1] / sy];
    const view = [left, left + this.width / sx, top - this.height / sy, top];
    if (view.some((edge) => Math.abs(edge) > widest)) return this.visible;
    return view.map((edge, n) => roundTo(edge, 0.5 / (n < 2 ? sx : sy)));
  }
}
