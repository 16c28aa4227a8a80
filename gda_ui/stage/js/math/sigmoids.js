// A preview of the sigmoids: posteriors along the normal of a line, as in `gda.regression.sigmoid_curves`.

import { deviationsOf, meanOf, scoreAt } from "./linear-fits.js";

/** @import {Point} from "../types.js" */

const EVEN_POINTS = 80;
// Each sigmoid gets more points where its log-odds have these values, so that a steep one is smooth.
const RISE = Array.from({ length: 25 }, (_, n) => (n - 12) / 2);

/**
 * @param {number[][]} weights w₁, w₂ and b of each log-odds; the first gives the line
 * @param {Point[]} points
 * @param {boolean} standardise whether the normal is taken in standard units
 */
export function previewSigmoids(weights, points, standardise) {
  const [w1, w2] = weights[0];
  const [s1, s2] = standardise ? deviationsOf(points) : [1, 1];
  const length = Math.hypot(w1 * s1, w2 * s2);
  const direction = [(w1 * s1 * s1) / length, (w2 * s2 * s2) / length];
  const projections = points.map((point) => scoreAt(weights[0], point) / length);
  const mean = meanOf(points);
  const origin = mean.map((value, axis) => value - (scoreAt(weights[0], mean) / length) * direction[axis]);
  const logOdds = weights.map((own) => [own[0] * direction[0] + own[1] * direction[1], scoreAt(own, origin)]);
  const [low, high] = [Math.min(0, ...projections), Math.max(0, ...projections)];
  const even = Array.from({ length: EVEN_POINTS + 1 }, (_, n) => low + ((high - low) * n) / EVEN_POINTS);
  const rises = logOdds.flatMap(([slope, offset]) => RISE.map((value) => (value - offset) / slope));
  const t = [...even, ...rises.filter((at) => at > low && at < high)].sort((a, b) => a - b);
  const posteriors = logOdds.map(([slope, offset]) =>
    t.map((at) => 1 / (1 + Math.exp(-slope * at - offset))),
  );
  return { projections, t, posteriors };
}
