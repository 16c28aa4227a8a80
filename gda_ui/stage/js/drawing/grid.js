// The grid, its numbers and the axes' names.

import { niceStep, tickText } from "../math/numbers.js";
import { text } from "./svg.js";

/** @import {Camera} from "../math/camera.js" */

/**
 * Whether the first axis's name goes above the numbers, and not beside them.
 * @param {string} name
 */
export function isLongName(name) {
  return name.length > 2;
}

/**
 * @param {Camera} camera
 * @param {number} size the usual font size
 * @param {string[]} names of the axes; a second axis with no name gets no lines or numbers
 */
export function drawGrid(camera, size, names) {
  const { width, height, visible } = camera;
  const small = 0.8 * size;
  const longest = Math.max(...visible.slice(0, 2).map((edge) => tickText(edge, 60 / camera.scale[0]).length));
  const spacing = Math.max(3.2 * size, 0.6 * small * longest + 12);
  let [lines, zeroLines, texts] = ["", "", ""];
  for (const axis of names[1] ? [0, 1] : [0]) {
    const step = niceStep(spacing / camera.scale[axis]);
    const [low, high] = visible.slice(2 * axis);
    for (let n = Math.ceil(low / step), count = 0; n * step <= high && count < 100; n++, count++) {
      const at = camera.toPixel([n * step, n * step])[axis];
      const line = axis === 0 ? `M${at.toFixed(1)} 0V${height}` : `M0 ${at.toFixed(1)}H${width}`;
      if (n === 0) zeroLines += line;
      else lines += line;
      const label = tickText(n * step, step);
      // The corners are left to the axes' names.
      if (axis === 1 && at > 2.4 * size && at < height - 1.8 * size) {
        texts += text(label, [5, at], small, 'opacity="0.8"');
      } else if (axis === 0 && at > 1.5 * size && at < width - 1.6 * size - 0.3 * small * label.length) {
        texts += text(label, [at, height - 0.7 * size], small, 'text-anchor="middle" opacity="0.8"');
      }
    }
  }
  const rise = isLongName(names[0]) ? 1.9 : 0.8;
  texts += text(names[0], [width - 7, height - rise * size], size, 'text-anchor="end" font-style="italic"');
  if (names[1]) texts += text(names[1], [7, 0.9 * size], size, 'font-style="italic"');
  return (
    `<path d="${lines}" stroke="currentColor" opacity="0.08"/>` +
    `<path d="${zeroLines}" stroke="currentColor" opacity="0.25"/>${texts}`
  );
}
