// The boundary as the stage finds it during a drag: the changes of winner on rows and on columns.

import { leadSlope, scanRow, transposed } from "./quadratic.js";

/** @import {Surface} from "./quadratic.js" */
/** @typedef {{pair: number[], path: number[]}} Line x, y, x, y… in pixels */

// In pixels.
const STEP = 2;
const SAG = 0.1;

/**
 * @param {Surface[]} surfaces
 * @param {number} width
 * @param {number} height
 * @returns {Line[]}
 */
export function outline(surfaces, width, height) {
  const columns = steepParts(transposed(surfaces), height, width);
  for (const { path } of columns) {
    for (let n = 0; n < path.length; n += 2) [path[n], path[n + 1]] = [path[n + 1], path[n]];
  }
  return [...steepParts(surfaces, width, height), ...columns].map((line) => ({
    ...line,
    path: thinned(line.path),
  }));
}

/**
 * The polyline without the points that lie all but on a chord. It is much quicker to paint.
 * @param {number[]} path
 * @param {number} from the index of the first point's x
 * @param {number} to the index of the last one's
 * @returns {number[]}
 */
function thinned(path, from = 0, to = path.length - 2) {
  const [x, y] = [path[from], path[from + 1]];
  const [u, v] = [path[to] - x, path[to + 1] - y];
  let [worst, sag] = [0, SAG * Math.hypot(u, v)];
  for (let n = from + 2; n < to; n += 2) {
    const off = Math.abs((path[n] - x) * v - (path[n + 1] - y) * u);
    if (off > sag) [worst, sag] = [n, off];
  }
  if (!worst) return from === to ? [x, y] : [x, y, x + u, y + v];
  return [...thinned(path, from, worst), ...thinned(path, worst, to).slice(2)];
}

/**
 * The parts that cross rows steeply. Columns find the rest, and the two overlap.
 * @param {Surface[]} surfaces
 * @param {number} width
 * @param {number} height
 */
function steepParts(surfaces, width, height) {
  const rows = Array.from({ length: Math.ceil(height / STEP) + 1 }, (_, n) => n * STEP);
  // A row through each mean catches an island that is smaller than the step.
  rows.push(...surfaces.map(({ y }) => y).filter((y) => y > 0 && y < height));
  rows.sort((a, b) => a - b);

  /** @type {Line[]} */
  const lines = [];
  /** @type {Map<number, Line>} */
  let open = new Map();
  for (const y of rows) {
    const changes = scanRow(surfaces, y, width);
    const continued = new Map();
    for (let n = 1; n < changes.length; n += 2) {
      const [left, x, right] = [changes[n - 1], changes[n], changes[n + 1]];
      const [across, down] = leadSlope(surfaces[left], surfaces[right], x, y);
      if (Math.abs(across) < 0.6 * Math.abs(down)) continue;
      // One class gives way to another at most once on a row, so the two name the branch.
      const branch = left * surfaces.length + right;
      let line = open.get(branch);
      if (!line || Math.abs(x - line.path[line.path.length - 2]) > 3 * STEP) {
        lines.push((line = { pair: [Math.min(left, right), Math.max(left, right)], path: [] }));
      }
      line.path.push(x, y);
      continued.set(branch, line);
    }
    open = continued;
  }
  return lines;
}
