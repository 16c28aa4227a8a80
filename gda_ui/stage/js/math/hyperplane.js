// The linear boundary of two classes, to preview a drag. At rest, x₀ and w come from Python.

import { interpolate } from "./numbers.js";

/** @import {Hyperplane, ShownClass} from "../types.js" */

/**
 * @param {ShownClass} first
 * @param {ShownClass} second
 * @param {boolean} usesCosts
 * @returns {Hyperplane | null} null if the boundary is not a line
 */
export function hyperplaneBetween(first, second, usesCosts) {
  if (first.cov.some((entry, n) => entry !== second.cov[n])) return null;
  const [a, b, c] = first.cov;
  const [dx, dy] = [first.mean[0] - second.mean[0], first.mean[1] - second.mean[1]];
  const w = [c * dx - b * dy, a * dy - b * dx].map((part) => part / (a * c - b * b));
  const ratio = (first.prior / second.prior) * (usesCosts ? first.cost / second.cost : 1);
  const shift = Math.log(ratio) / (w[0] * dx + w[1] * dy);
  if (!Number.isFinite(shift)) return null;
  return {
    w,
    x0: interpolate(first.mean, second.mean, 0.5 + shift),
    through_midpoint: Math.abs(shift) < 1e-9,
  };
}
