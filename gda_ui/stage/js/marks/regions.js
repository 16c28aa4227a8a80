// The colours behind the lines: decision regions, or posterior shading.

import { settings } from "../settings.js";
import { deciders, heightAt, scanRow, surfacesOf } from "../math/quadratic.js";

/** @import {Camera} from "../math/camera.js" */
/** @import {Surface} from "../math/quadratic.js" */
/** @import {Picture} from "../types.js" */

// Opacities run to 255.
const TINT = 43;
const REJECTED = [128, 136, 150, 115];
// Shading is smooth, so it is computed on a coarse grid and scaled up.
const CELL = 5;

const colours = settings.styles.map(({ colour }) =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)),
);

/** @type {ImageData | undefined} kept between frames, to spare the garbage collector */
let tinted;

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
    const state = JSON.stringify([
      picture.classes,
      picture.layers,
      picture.undecided,
      picture.reject,
      camera,
    ]);
    if (state === this.#painted) return;
    this.#painted = state;
    const context = blank(this.canvas, camera.width, camera.height);
    if (picture.undecided || !picture.classes.length) return;
    if (picture.layers.includes("shading")) {
      this.#shade(
        context,
        surfacesOf(picture.classes, camera, (c) => c.prior),
        certainty,
      );
    } else {
      tint(context, deciders(picture, camera), picture.classes.length);
    }
    if (picture.layers.includes("mistakes"))
      this.#shade(context, surfacesOf(picture.classes, camera), lostMass);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Surface[]} surfaces
   * @param {Shader} shader
   */
  #shade(context, surfaces, shader) {
    const [columns, rows] = [context.canvas.width, context.canvas.height].map((side) =>
      Math.ceil(side / CELL),
    );
    const image = new ImageData(columns, rows);
    const strengths = new Float64Array(columns * rows);
    const heights = new Float64Array(surfaces.length);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        for (let k = 0; k < heights.length; k++) {
          heights[k] = heightAt(surfaces[k], (column + 0.5) * CELL, (row + 0.5) * CELL);
        }
        const cell = row * columns + column;
        const [k, strength] = shader.at(heights);
        image.data.set(colours[k], 4 * cell);
        strengths[cell] = strength;
      }
    }
    const most = strengths.reduce((a, b) => Math.max(a, b));
    strengths.forEach((strength, cell) => (image.data[4 * cell + 3] = 255 * shader.opacity(strength, most)));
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
 * @param {number} count how many of them are classes; one more is the reject band
 */
function tint(context, surfaces, count) {
  const { width, height } = context.canvas;
  if (tinted?.width !== width || tinted.height !== height) tinted = new ImageData(width, height);
  const pixels = new Uint32Array(tinted.data.buffer);
  const fills = new Uint32Array(
    new Uint8Array([...colours.slice(0, count).flatMap((rgb) => [...rgb, TINT]), ...REJECTED]).buffer,
  );
  for (let y = 0; y < height; y++) {
    const changes = scanRow(surfaces, y + 0.5, width);
    for (let n = 0; n < changes.length; n += 2) {
      pixels.fill(
        fills[changes[n]],
        y * width + Math.round(changes[n - 1] ?? 0),
        y * width + Math.round(changes[n + 1] ?? width),
      );
    }
  }
  context.putImageData(tinted, 0, 0);
}

/**
 * @typedef {object} Shader
 * @property {(heights: Float64Array) => number[]} at the class whose colour a cell takes, and how strongly
 * @property {(strength: number, most: number) => number} opacity
 */

/**
 * The highest class, the next, and the sum of all but the highest relative to that next one.
 * @param {Float64Array} heights
 */
function ranked(heights) {
  let [best, second, others] = heights[1] > heights[0] ? [1, 0, 0] : [0, 1, 0];
  for (let k = 2; k < heights.length; k++) {
    if (heights[k] > heights[best]) [best, second] = [k, best];
    else if (heights[k] > heights[second]) second = k;
  }
  for (let k = 0; k < heights.length; k++)
    if (k !== best) others += Math.exp(heights[k] - heights[second]) || 0;
  return [best, second, others];
}

/** @type {Shader} The likeliest class's colour: clear where it ties, and strongest where it is certain. */
const certainty = {
  at(heights) {
    const [best, second, others] = ranked(heights);
    const odds = Math.exp(heights[second] - heights[best]);
    return [best, (1 - odds) / (1 + odds * others)];
  },
  opacity: (strength) => 0.37 * strength,
};

/** @type {Shader} The density of the classes that lose at a point, in the colour of the largest. */
const lostMass = {
  at(heights) {
    const [, second, others] = ranked(heights);
    return [second, heights[second] + Math.log(others)];
  },
  opacity: (strength, most) => 0.9 * Math.exp(0.7 * (strength - most)) || 0,
};
