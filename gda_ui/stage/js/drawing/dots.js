// The canvas for data points and samples, which are too many for SVG.

import { settings } from "../settings.js";
import { marker } from "./svg.js";

/** @import {Camera} from "../math/camera.js" */
/** @import {Point} from "../types.js" */
/** @import {Frame} from "./frame.js" */
/** @typedef {{at: Point, classIndex: number, circled: boolean}} Dot in pixels */

const OPACITY = 0.85;
// As multiples of a dot's radius.
const CIRCLE_RADIUS = 1.8;
const CIRCLE_WIDTH = 0.33;

/** @param {number} density dots for each square pixel */
function dotRadius(density) {
  if (density < 1.2e-4) return 5.5;
  if (density < 5e-4) return 4.2;
  return density < 1.5e-3 ? 3 : 2.3;
}

export class DotCanvas {
  canvas = document.createElement("canvas");
  /** @type {Dot[]} */
  all = [];
  #shapes = settings.styles.map(({ path }) => new Path2D(path));
  #radius = 3;
  #painted = "";

  /** @param {Frame} frame */
  show({ dots, camera }) {
    this.all = dots;
    this.canvas.hidden = dots.length === 0;
    const textColour = dots.length ? getComputedStyle(this.canvas).color : "";
    const state = JSON.stringify([dots, camera, textColour]);
    if (state === this.#painted) return;
    this.#painted = state;
    this.#radius = dotRadius(dots.length / (camera.width * camera.height));
    const ratio = dots.length ? devicePixelRatio : 0;
    Object.assign(this.canvas, { width: camera.width * ratio, height: camera.height * ratio });
    const context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    const scale = this.#radius * ratio;
    Object.assign(context, { globalAlpha: OPACITY, strokeStyle: textColour, lineWidth: CIRCLE_WIDTH });
    for (const { at, classIndex, circled } of this.#visible(camera)) {
      context.setTransform(scale, 0, 0, scale, at[0] * ratio, at[1] * ratio);
      context.fillStyle = settings.styles[classIndex].colour;
      context.fill(this.#shapes[classIndex]);
      if (!circled) continue;
      context.beginPath();
      context.arc(0, 0, CIRCLE_RADIUS, 0, 2 * Math.PI);
      context.stroke();
    }
  }

  /** @param {Camera} camera */
  #visible(camera) {
    return this.all.filter(({ at }) => camera.shows(at, 10));
  }

  /**
   * The same dots as vectors.
   * @param {Camera} camera
   */
  toSvg(camera) {
    const radius = this.#radius;
    const circle = `r="${CIRCLE_RADIUS * radius}" fill="none" stroke="currentColor" stroke-width="${CIRCLE_WIDTH * radius}"`;
    const dots = this.#visible(camera).map(
      ({ at, classIndex, circled }) =>
        marker(classIndex, at, radius) + (circled ? `<circle cx="${at[0]}" cy="${at[1]}" ${circle}/>` : ""),
    );
    return `<g opacity="${OPACITY}">${dots.join("")}</g>`;
  }
}
