// The colours behind the lines: decision regions, posterior shading and error shading.

import { clearedContext } from "../drawing/background.js";
import { partitionOf } from "../math/partition.js";
import { logDensities, valueAt } from "../math/quadratic.js";
import { settings } from "../settings.js";

/** @import {Frame} from "../drawing/frame.js" */
/** @import {Partition} from "../math/partition.js" */
/** @import {Quadratic} from "../math/quadratic.js" */
/** @import {Renderer} from "./index.js" */

// Out of 255.
const REGION_ALPHA = 43;
const REJECT_RGBA = [128, 136, 150, 115];
// Shading is smooth, so it is computed for cells of this many pixels and scaled up.
const CELL = 5;

/** @type {ImageData | undefined} kept between frames, to spare the garbage collector */
let regionImage;
/** @type {HTMLCanvasElement | undefined} */
let cellCanvas;

/** @type {Renderer<"Regions">} */
export const Regions = {
  draw({ rule }, { picture: { classes }, camera, painters }) {
    const partition = partitionOf(classes, rule, camera);
    painters.push({
      inputs: [rule, classes],
      paint: (context) => fillRegions(context, partition, classes.length),
    });
  },
};

/** @type {Renderer<"PosteriorShading">} Clear where the best class ties, and strongest where it is certain. */
export const PosteriorShading = {
  draw(mark, frame) {
    addShading(mark.type, frame, {
      cell(scores) {
        const { best, second, rest } = rank(scores);
        const odds = Math.exp(scores[second] - scores[best]);
        return [best, (1 - odds) / (1 + odds * rest)];
      },
      opacity: (margin) => 0.37 * margin,
    });
  },
};

/** @type {Renderer<"ErrorShading">} The density of the classes that lose, in the colour of the largest. */
export const ErrorShading = {
  draw(mark, frame) {
    addShading(mark.type, frame, {
      cell(scores) {
        const { second, rest } = rank(scores);
        return [second, scores[second] + Math.log(rest)];
      },
      opacity: (logDensity, largest) => 0.9 * Math.exp(0.7 * (logDensity - largest)) || 0,
    });
  },
};

/** Each class's red, green and blue. */
function classColours() {
  return settings.styles.map(({ colour }) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Partition} partition
 * @param {number} classCount the decision after the classes' is to reject
 */
function fillRegions(context, partition, classCount) {
  const { width, height } = context.canvas;
  if (regionImage?.width !== width || regionImage.height !== height)
    regionImage = new ImageData(width, height);
  const pixels = new Uint32Array(regionImage.data.buffer);
  const bytes = classColours()
    .slice(0, classCount)
    .flatMap((rgb) => [...rgb, REGION_ALPHA]);
  const fills = new Uint32Array(new Uint8Array([...bytes, ...REJECT_RGBA]).buffer);
  const { rowHeight } = partition;
  /** @type {number[]} */
  let changes = [];
  for (let y = 0; y < height; y++) {
    if (y % rowHeight === 0) changes = partition.scanRow(y + rowHeight / 2, width);
    for (let n = 0; n < changes.length; n += 2) {
      const [from, to] = [Math.round(changes[n - 1] ?? 0), Math.round(changes[n + 1] ?? width)];
      pixels.fill(fills[changes[n]], y * width + from, y * width + to);
    }
  }
  context.putImageData(regionImage, 0, 0);
}

/**
 * @typedef {object} Shader
 * @property {(scores: Float64Array) => number[]} cell the class whose colour a cell takes, and a strength
 * @property {(strength: number, largest: number) => number} opacity
 */

/**
 * @param {string} name
 * @param {Frame} frame
 * @param {Shader} shader
 */
function addShading(name, { picture: { classes }, camera, painters }, shader) {
  const logPriors = classes.map(({ prior }) => Math.log(prior));
  const quadratics = logDensities(classes, logPriors, camera);
  painters.push({ inputs: [name, classes], paint: (context) => shade(context, quadratics, shader) });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Quadratic[]} quadratics
 * @param {Shader} shader
 */
function shade(context, quadratics, shader) {
  const [columns, rows] = [Math.ceil(context.canvas.width / CELL), Math.ceil(context.canvas.height / CELL)];
  const colours = classColours();
  const image = new ImageData(columns, rows);
  const strengths = new Float64Array(columns * rows);
  const scores = new Float64Array(quadratics.length);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      for (let k = 0; k < scores.length; k++) {
        scores[k] = valueAt(quadratics[k], (column + 0.5) * CELL, (row + 0.5) * CELL);
      }
      const [k, strength] = shader.cell(scores);
      image.data.set(colours[k], 4 * cell);
      strengths[cell] = strength;
    }
  }
  const largest = strengths.reduce((a, b) => Math.max(a, b));
  strengths.forEach((strength, cell) => (image.data[4 * cell + 3] = 255 * shader.opacity(strength, largest)));
  cellCanvas ??= document.createElement("canvas");
  clearedContext(cellCanvas, columns, rows).putImageData(image, 0, 0);
  context.drawImage(cellCanvas, 0, 0, columns * CELL, rows * CELL);
}

/**
 * The two classes with the highest scores. `rest` is the sum of all posteriors but the best, over the second's.
 * @param {Float64Array} scores
 */
function rank(scores) {
  let [best, second] = scores[1] > scores[0] ? [1, 0] : [0, 1];
  for (let k = 2; k < scores.length; k++) {
    if (scores[k] > scores[best]) [best, second] = [k, best];
    else if (scores[k] > scores[second]) second = k;
  }
  let rest = 0;
  for (let k = 0; k < scores.length; k++) if (k !== best) rest += Math.exp(scores[k] - scores[second]) || 0;
  return { best, second, rest };
}
