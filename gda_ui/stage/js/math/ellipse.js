// A covariance as an ellipse on the stage, and the covariance that a dragged ellipse stands for.

import { clamp, roundTo } from "./numbers.js";
import { settings } from "../settings.js";

/** @import {Camera} from "./camera.js" */
/** @import {Constraint, Cov} from "../types.js" */
/** @typedef {{angle: number, radii: number[]}} Ellipse in pixels; the first radius lies along the angle */

/** The Mahalanobis radius of the ellipse that carries the handles. */
export const HANDLE_RADIUS = 2;
const MIN_PIXELS = 3;
const MAX_ELONGATION = 300;

/**
 * @param {Cov} cov
 * @param {Camera} camera
 * @param {number} near any of the four half-axes can be the first; this takes the one nearest to this angle
 * @returns {Ellipse}
 */
export function ellipseOf(cov, camera, near = 0) {
  const [a, b, c] = camera.covToPixels(cov);
  const spread = Math.hypot((a - c) / 2, b);
  const major = (a + c) / 2 + spread;
  const radii = [major, Math.max(a * c - b * b, 0) / major].map(
    (variance) => HANDLE_RADIUS * Math.sqrt(variance),
  );
  if (spread < 1e-9 * major) return { angle: near, radii };
  const angle = Math.atan2(2 * b, a - c) / 2;
  const quarters = Math.round((near - angle) / (Math.PI / 2));
  return { angle: angle + (quarters * Math.PI) / 2, radii: quarters % 2 ? radii.reverse() : radii };
}

/**
 * The covariance after one axis is given a new direction and length. It is always valid.
 * @param {Ellipse} ellipse
 * @param {number} axis 0 or 1
 * @param {{angle: number, length: number}} to the first axis's angle, and this axis's length
 * @param {Constraint["form"]} form
 * @param {Camera} camera
 * @returns {Cov}
 */
export function reshaped(ellipse, axis, to, form, camera) {
  const other = ellipse.radii[1 - axis];
  const length = Math.max(to.length, MIN_PIXELS);
  const radii = [other, other];
  radii[axis] = length;
  radii[1 - axis] = clamp(other, length / MAX_ELONGATION, length * MAX_ELONGATION);
  const [first, second] = radii.map((radius) => (radius / HANDLE_RADIUS) ** 2);
  const angle = form === "full" ? to.angle : 0;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [a, b, c] = camera.covToPlane([
    first * cos * cos + second * sin * sin,
    (first - second) * cos * sin,
    first * sin * sin + second * cos * cos,
  ]);
  // A thin, tilted ellipse needs more digits, or rounding would change its width.
  const precision = Math.max(1 - (b * b) / (a * c), 1e-6) / 100;
  const { minVariance, maxVariance } = settings;
  const [across, up] = [a, c].map((variance) =>
    clamp(roundTo(variance, variance * precision), minVariance, maxVariance),
  );
  if (form === "spherical") return axis ? [up, 0, up] : [across, 0, across];
  const limit = Math.sqrt(across * up);
  const correlation = clamp(b / Math.sqrt(a * c), -0.99999, 0.99999);
  return [across, roundTo(correlation * limit, limit * precision), up];
}
