// The boundary as the stage finds it during a drag: the changes of winner on rows and on columns.

import { leadSlope, scanRow, transposed } from "./surfaces.js";

/** @import {Surface} from "./surfaces.js" */
/** @typedef {{pair: number[], path: number[]}} Line x, y, x, y… in pixels */

const STEP = 2;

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
  return [...steepParts(surfaces, width, height), ...columns];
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
