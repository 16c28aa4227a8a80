// The colours behind the lines: decision regions, or posterior shading.

import { settings } from "./settings.js";
import { heightAt, scanRow, surfacesOf } from "./surfaces.js";

/** @import {Camera} from "./camera.js" */
/** @import {Surface} from "./surfaces.js" */
/** @import {Picture} from "./types.js" */

const TINT = 0.17;
// Shading is smooth, so it is computed on a coarse grid and scaled up.
const CELL = 5;

const colours = settings.styles.map(({ colour }) =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)),
);

export class Regions {
  canvas = document.createElement("canvas");
  #coarse = document.createElement("canvas");
  #painted = "";

  /**
   * Colours are translucent, so one painting serves both themes.
   * @param {Picture} picture
   * @param {Camera} camera
   */
  paint(picture, camera) {
    const state = JSON.stringify([picture.classes, picture.layers, picture.undecided, camera]);
    if (state === this.#painted) return;
    this.#painted = state;
    const context = blank(this.canvas, camera.width, camera.height);
    if (picture.undecided || !picture.classes.length) return;
    if (picture.layers.includes("shading")) {
      this.#shade(
        context,
        surfacesOf(picture.classes, camera, (c) => c.prior),
        posteriorColour,
      );
    } else {
      tint(context, surfacesOf(picture.classes, camera));
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Surface[]} surfaces
   * @param {(heights: Float64Array, pixel: Uint8ClampedArray, at: number) => void} colour
   */
  #shade(context, surfaces, colour) {
    const [columns, rows] = [context.canvas.width, context.canvas.height].map((side) =>
      Math.ceil(side / CELL),
    );
    const image = new ImageData(columns, rows);
    const heights = new Float64Array(surfaces.length);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        for (let k = 0; k < heights.length; k++) {
          heights[k] = heightAt(surfaces[k], (column + 0.5) * CELL, (row + 0.5) * CELL);
        }
        colour(heights, image.data, 4 * (row * columns + column));
      }
    }
    blank(this.#coarse, columns, rows).putImageData(image, 0, 0);
    context.drawImage(this.#coarse, 0, 0, columns * CELL, rows * CELL);
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function blank(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.clearRect(0, 0, width, height);
  return context;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Surface[]} surfaces
 */
function tint(context, surfaces) {
  const { width, height } = context.canvas;
  const fills = colours.map((rgb) => `rgb(${rgb.join(" ")} / ${TINT})`);
  /** @type {number[][]} */
  const runs = surfaces.map(() => []);
  for (let y = 0; y < height; y++) {
    const changes = [0, ...scanRow(surfaces, y + 0.5, width), width];
    for (let n = 1; n < changes.length; n += 2) {
      runs[changes[n]].push(Math.round(changes[n - 1]), Math.round(changes[n + 1]), y);
    }
  }
  runs.forEach((run, k) => {
    context.fillStyle = fills[k];
    for (let n = 0; n < run.length; n += 3) context.fillRect(run[n], run[n + 2], run[n + 1] - run[n], 1);
  });
}

/**
 * The likeliest class's colour: clear where it ties, and strongest where it is certain.
 * @param {Float64Array} heights
 * @param {Uint8ClampedArray} pixel
 * @param {number} at
 */
function posteriorColour(heights, pixel, at) {
  let [best, second, total] = [0, -Infinity, 0];
  for (let k = 1; k < heights.length; k++) {
    second = Math.max(second, Math.min(heights[k], heights[best]));
    if (heights[k] > heights[best]) best = k;
  }
  for (const height of heights) total += Math.exp(height - heights[best]);
  pixel.set(colours[best], at);
  pixel[at + 3] = (95 * (1 - Math.exp(second - heights[best]))) / total;
}
