// Each class's discriminant as a quadratic over the stage's pixels, and which is largest along a row.

import { logWeightsOf } from "./rule.js";

/** @import {Rule, ShownClass} from "../types.js" */
/** @import {Camera} from "./camera.js" */

/**
 * constant + xx·u² + xy·u·v + yy·v² + lx·u + ly·v, where (u, v) is the pixel minus (x, y).
 * @typedef {{x: number, y: number, xx: number, xy: number, yy: number, lx: number, ly: number, constant: number}} Quadratic
 */

const TIE_TOLERANCE = 1e-13;

/**
 * A quadratic for each class, and one more for a reject region. The rule decides for the largest.
 * @param {ShownClass[]} classes
 * @param {Rule} rule
 * @param {Camera} camera
 * @returns {Quadratic[]}
 */
export function discriminants(classes, rule, camera) {
  const { criterion, classes: competing, reject_below } = rule;
  const logWeights = logWeightsOf(classes, rule).map((weight, k) =>
    criterion === "risk" ? weight + Math.log(classes[k].cost) : weight,
  );
  const shapes = criterion === "distance" ? classes.map((shown) => ({ ...shown, cov: [1, 0, 1] })) : classes;
  const quadratics = logDensities(shapes, logWeights, camera);
  if (reject_below <= 0.5) return quadratics;
  const [i, j] = competing ?? [0, 1];
  return [
    ...quadratics,
    rejection(quadratics[i], quadratics[j], Math.log(reject_below / (1 - reject_below))),
  ];
}

/**
 * Each class's ln(weight × density), up to a common constant.
 * @param {ShownClass[]} classes
 * @param {number[]} logWeights
 * @param {Camera} camera
 * @returns {Quadratic[]}
 */
export function logDensities(classes, logWeights, camera) {
  return classes.map(({ mean, cov }, k) => {
    const [x, y] = camera.toPixel(mean);
    const [a, b, c] = camera.covToPixels(cov);
    const det = a * c - b * b;
    const constant = logWeights[k] - Math.log(det) / 2;
    return { x, y, xx: -c / det / 2, xy: b / det, yy: -a / det / 2, lx: 0, ly: 0, constant };
  });
}

/**
 * The quadratics, without those that equal an earlier one but for rounding. As in `gda`, a tie goes
 * to the earlier class; rounding alone would share the region out at random.
 * @param {Quadratic[]} quadratics
 * @returns {Quadratic[]}
 */
export function withoutTies(quadratics) {
  /** @type {(a: Quadratic, b: Quadratic) => boolean} */
  const areTied = (a, b) => {
    const curvature = -(a.xx + a.yy);
    const differences = [
      Math.hypot(a.x - b.x, a.y - b.y) * Math.sqrt(curvature),
      Math.hypot(a.lx - b.lx, a.ly - b.ly) / Math.sqrt(curvature),
      Math.hypot(a.xx - b.xx, a.xy - b.xy, a.yy - b.yy) / curvature,
      Math.abs(a.constant - b.constant),
    ];
    return differences.every((difference) => difference < TIE_TOLERANCE);
  };
  return quadratics.map((q, k) =>
    quadratics.slice(0, k).some((earlier) => areTied(earlier, q)) ? { ...q, constant: -Infinity } : q,
  );
}

/**
 * The mean of two discriminants, raised by half a margin. It beats both just where they are within the margin.
 * @param {Quadratic} a
 * @param {Quadratic} b
 * @param {number} margin
 * @returns {Quadratic}
 */
function rejection(a, b, margin) {
  const [lx, ly] = gradientAt(b, a.x, a.y).map((slope) => slope / 2);
  const constant = (a.constant + valueAt(b, a.x, a.y) + margin) / 2;
  return { ...a, xx: (a.xx + b.xx) / 2, xy: (a.xy + b.xy) / 2, yy: (a.yy + b.yy) / 2, lx, ly, constant };
}

/**
 * @param {Quadratic} q
 * @param {number} x
 * @param {number} y
 */
export function valueAt(q, x, y) {
  const u = x - q.x;
  const v = y - q.y;
  return q.constant + u * (q.xx * u + q.xy * v + q.lx) + v * (q.yy * v + q.ly);
}

/**
 * @param {Quadratic} q
 * @param {number} x
 * @param {number} y
 */
function slopeAlongRow(q, x, y) {
  return 2 * q.xx * (x - q.x) + q.xy * (y - q.y) + q.lx;
}

/**
 * @param {Quadratic} q
 * @param {number} x
 * @param {number} y
 */
export function gradientAt(q, x, y) {
  return [slopeAlongRow(q, x, y), 2 * q.yy * (y - q.y) + q.xy * (x - q.x) + q.ly];
}

/**
 * The x at which a quadratic is largest on a row.
 * @param {Quadratic} q
 * @param {number} y
 */
export function peakOnRow(q, y) {
  return q.x - slopeAlongRow(q, q.x, y) / (2 * q.xx);
}

/**
 * The quadratic with x and y swapped, so that columns can be scanned as rows are.
 * @param {Quadratic} q
 * @returns {Quadratic}
 */
export function transposed(q) {
  return { x: q.y, y: q.x, xx: q.yy, xy: q.xy, yy: q.xx, lx: q.ly, ly: q.lx, constant: q.constant };
}

/**
 * Which quadratic is largest along a row of pixels, from the roots of their differences.
 * @param {Quadratic[]} quadratics
 * @param {number} y
 * @param {number} width
 * @returns {number[]} the index of the first winner, then the x and the new winner at each change
 */
export function scanRow(quadratics, y, width) {
  let x = 0;
  let winner = 0;
  for (let k = 1; k < quadratics.length; k++) {
    if (valueAt(quadratics[k], 0, y) > valueAt(quadratics[winner], 0, y)) winner = k;
  }
  const changes = [winner];
  for (let count = 0; count < 2 * quadratics.length; count++) {
    let nextX = width;
    let nextWinner = -1;
    for (let k = 0; k < quadratics.length; k++) {
      if (k === winner || quadratics[k].constant === -Infinity) continue;
      const at = crossing(quadratics[k], quadratics[winner], y);
      // Where three regions meet, the roots coincide except for rounding.
      if (!(at >= x - 1e-6 && at < nextX)) continue;
      nextX = at;
      nextWinner = k;
    }
    if (nextWinner < 0) break;
    x = Math.max(x, nextX);
    winner = nextWinner;
    changes.push(x, winner);
  }
  return changes;
}

/**
 * The x at which one quadratic rises above another on a row; NaN or infinite if it never does.
 * @param {Quadratic} rising
 * @param {Quadratic} other
 * @param {number} y
 */
function crossing(rising, other, y) {
  // Expanded about the narrower class, so that a tiny region keeps its digits.
  const x = rising.xx < other.xx ? rising.x : other.x;
  const a = rising.xx - other.xx;
  const b = slopeAlongRow(rising, x, y) - slopeAlongRow(other, x, y);
  const c = valueAt(rising, x, y) - valueAt(other, x, y);
  const root = Math.sqrt(b * b - 4 * a * c);
  if (!(root > 0)) return NaN;
  return x + (b > 0 ? (-2 * c) / (b + root) : (root - b) / (2 * a));
}
