// Each class's discriminant as a quadratic over the stage's pixels, and who wins along a line.

/** @import {Camera} from "./camera.js" */
/** @import {Gaussian, Picture} from "../types.js" */

/**
 * level + xx·u² + xy·u·v + yy·v² + lx·u + ly·v, where (u, v) is the pixel less (x, y).
 * @typedef {{x: number, y: number, xx: number, xy: number, yy: number, lx: number, ly: number, level: number}} Surface
 */

/**
 * @param {Gaussian[]} classes
 * @param {Camera} camera
 * @param {(c: Gaussian) => number} weight
 * @returns {Surface[]}
 */
export function surfacesOf(classes, camera, weight = (c) => c.prior * c.cost) {
  return classes.map((gaussian) => {
    const [x, y] = camera.toPixel(gaussian.mean);
    const [a, b, c] = camera.covToPixels(gaussian.cov);
    const det = a * c - b * b;
    const level = Math.log(weight(gaussian)) - Math.log(det) / 2;
    return { x, y, xx: -c / det / 2, xy: b / det, yy: -a / det / 2, lx: 0, ly: 0, level };
  });
}

/**
 * @param {Surface} s
 * @param {number} x
 * @param {number} y
 */
export function heightAt(s, x, y) {
  const u = x - s.x;
  const v = y - s.y;
  return s.level + u * (s.xx * u + s.xy * v + s.lx) + v * (s.yy * v + s.ly);
}

/**
 * @param {Surface} s
 * @param {number} x
 * @param {number} y
 */
function slopeAlongRow(s, x, y) {
  return 2 * s.xx * (x - s.x) + s.xy * (y - s.y) + s.lx;
}

/**
 * The gradient of one surface less another.
 * @param {Surface} first
 * @param {Surface} second
 * @param {number} x
 * @param {number} y
 */
export function leadSlope(first, second, x, y) {
  const [u, v, p, q] = [x - first.x, y - first.y, x - second.x, y - second.y];
  return [
    slopeAlongRow(first, x, y) - slopeAlongRow(second, x, y),
    2 * first.yy * v + first.xy * u + first.ly - (2 * second.yy * q + second.xy * p + second.ly),
  ];
}

/**
 * The surfaces with x and y swapped, so that columns can be scanned as rows are.
 * @param {Surface[]} surfaces
 */
export function transposed(surfaces) {
  return surfaces.map((s) => ({
    x: s.y,
    y: s.x,
    xx: s.yy,
    xy: s.xy,
    yy: s.xx,
    lx: s.ly,
    ly: s.lx,
    level: s.level,
  }));
}

/**
 * Who wins along a row of pixels, from the roots of the quadratics.
 * @param {Surface[]} surfaces
 * @param {number} y
 * @param {number} width
 * @returns {number[]} the first winner, then the x and the new winner at each change
 */
export function scanRow(surfaces, y, width) {
  let x = 0;
  let winner = 0;
  for (let k = 1; k < surfaces.length; k++) {
    if (heightAt(surfaces[k], 0, y) > heightAt(surfaces[winner], 0, y)) winner = k;
  }
  const changes = [winner];
  for (let turn = 0; turn < 2 * surfaces.length; turn++) {
    const leader = surfaces[winner];
    let next = width;
    let rival = -1;
    for (let k = 0; k < surfaces.length; k++) {
      const surface = surfaces[k];
      if (k === winner || surface.level === -Infinity) continue;
      const at = overtaking(surface, leader, y);
      // Where three meet, the roots coincide but for rounding.
      if (!(at >= x - 1e-6 && at < next)) continue;
      next = at;
      rival = k;
    }
    if (rival < 0) break;
    x = Math.max(x, next);
    winner = rival;
    changes.push(x, winner);
  }
  return changes;
}

/**
 * The x at which one surface rises above another on a row; NaN or infinite if it never does.
 * @param {Surface} rival
 * @param {Surface} leader
 * @param {number} y
 */
function overtaking(rival, leader, y) {
  // Expanded about the narrower class, so that a tiny island keeps its digits.
  const x = rival.xx < leader.xx ? rival.x : leader.x;
  const a = rival.xx - leader.xx;
  const b = slopeAlongRow(rival, x, y) - slopeAlongRow(leader, x, y);
  const c = heightAt(rival, x, y) - heightAt(leader, x, y);
  const root = Math.sqrt(b * b - 4 * a * c);
  if (!(root > 0)) return NaN;
  return x + (b > 0 ? (-2 * c) / (b + root) : (root - b) / (2 * a));
}

/**
 * The surfaces whose winners colour the stage. With a reject band, the last one wins within it.
 * @param {Picture} picture
 * @param {Camera} camera
 */
export function deciders({ classes, pair, reject }, camera) {
  const surfaces = surfacesOf(classes, camera);
  if (!reject) return surfaces;
  // Their mean, raised by half the margin, beats both just where they are within the margin.
  const [a, b] = pair.map((k) => surfaces[k]);
  const [lx, ly] = leadSlope(b, a, a.x, a.y).map((slope) => slope / 2);
  const level = (a.level + heightAt(b, a.x, a.y) + reject) / 2;
  return [
    ...surfaces,
    { ...a, xx: (a.xx + b.xx) / 2, xy: (a.xy + b.xy) / 2, yy: (a.yy + b.yy) / 2, lx, ly, level },
  ];
}
