// The grid, its numbers and the axes' names.

import { text } from "./svg.js";
import { niceStep } from "../math/numbers.js";

/** @import {Camera} from "../math/camera.js" */

/**
 * @param {Camera} camera
 * @param {number} size the usual font size
 * @param {string[]} names of the two axes; a second without one means nothing, and gets no numbers
 */
export function drawGrid(camera, size, names = ["x₁", "x₂"]) {
  const { width, height, visible } = camera;
  const small = 0.8 * size;
  const longest = Math.max(...visible.slice(0, 2).map((edge) => tickText(edge, 60 / camera.scale[0]).length));
  const spacing = Math.max(3.2 * size, 0.6 * small * longest + 12);
  let [lines, zeros, words] = ["", "", ""];
  for (const axis of names[1] ? [0, 1] : [0]) {
    const step = niceStep(spacing / camera.scale[axis]);
    const [low, high] = visible.slice(2 * axis);
    for (let n = Math.ceil(low / step), count = 0; n * step <= high && count < 100; n++, count++) {
      const at = camera.toPixel([n * step, n * step])[axis];
      const line = axis ? `M0 ${at.toFixed(1)}H${width}` : `M${at.toFixed(1)} 0V${height}`;
      if (n) lines += line;
      else zeros += line;
      const label = tickText(n * step, step);
      // The corners are left to the axes' names.
      if (axis && at > 2.4 * size && at < height - 1.8 * size) {
        words += text(label, [5, at], small, 'opacity="0.8"');
      } else if (!axis && at > 1.5 * size && at < width - 1.6 * size - 0.3 * small * label.length) {
        words += text(label, [at, height - 0.7 * size], small, 'text-anchor="middle" opacity="0.8"');
      }
    }
  }
  const raised = names[0].length > 2 ? 1.9 : 0.8;
  words += text(names[0], [width - 7, height - raised * size], size, 'text-anchor="end" font-style="italic"');
  words += text(names[1], [7, 0.9 * size], size, 'font-style="italic"');
  return (
    `<path d="${lines}" stroke="currentColor" opacity="0.08"/>` +
    `<path d="${zeros}" stroke="currentColor" opacity="0.25"/>${words}`
  );
}

/**
 * @param {number} value
 * @param {number} step
 */
function tickText(value, step) {
  const power = Math.floor(Math.log10(step) + 1e-9);
  if (!value) return "0";
  const size = Math.floor(Math.log10(Math.abs(value)) + 1e-9);
  const written =
    (size > 6 && power > 3) || size < -4
      ? value.toExponential(Math.max(size - power, 0)).replace("+", "")
      : value.toFixed(Math.max(-power, 0));
  return written.replaceAll("-", "−");
}
