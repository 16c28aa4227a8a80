// The densities of one feature, and the decisions along its axis.

import { clamp } from "./numbers.js";
import { decider } from "./rule.js";

/** @import {Rule, ShownClass} from "../types.js" */
/** @import {AxisCamera} from "./axis-camera.js" */

const PIXELS_PER_SAMPLE = 3;
const BISECTIONS = 8;
// A new scale gives the highest curve this share of the height. It is kept while the share is in the range.
const FITTED_SHARE = 0.85;
const KEPT_SHARES = [0.6, 1];

/**
 * The logarithm of the prior times the density.
 * @param {ShownClass} shown
 * @param {number} x
 */
export function logJoint({ mean: [mean], cov: [variance], prior }, x) {
  return Math.log(prior) - Math.log(2 * Math.PI * variance) / 2 - (x - mean) ** 2 / variance / 2;
}

/**
 * @param {ShownClass[]} classes
 * @param {number} x
 */
export function posteriors(classes, x) {
  const scores = classes.map((shown) => logJoint(shown, x));
  const best = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - best));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/**
 * The logarithm of the density for the top of the plot, so that the curves in view fill it.
 * @param {ShownClass[]} classes
 * @param {number[]} range of x
 * @param {number} previous kept if it still suits, so that a small edit leaves the other curves in place
 */
export function fittedLogTop(classes, [low, high], previous) {
  const highest = Math.max(...classes.map((shown) => logJoint(shown, clamp(shown.mean[0], low, high))));
  const share = Math.exp(highest - previous);
  return share >= KEPT_SHARES[0] && share <= KEPT_SHARES[1] ? previous : highest - Math.log(FITTED_SHARE);
}

/**
 * Values of x across the stage at which to evaluate curves. A narrow bell gets more, to keep its peak.
 * @param {ShownClass[]} classes
 * @param {AxisCamera} camera
 */
export function samplePlaces(classes, camera) {
  const count = Math.ceil(camera.width / PIXELS_PER_SAMPLE);
  const even = Array.from({ length: count + 1 }, (_, n) => camera.valueAt((n * camera.width) / count));
  const nearPeaks = classes
    .filter(({ cov }) => Math.sqrt(cov[0]) * camera.scale[0] < 5 * PIXELS_PER_SAMPLE)
    .flatMap(({ mean, cov }) => Array.from({ length: 61 }, (_, n) => mean[0] + (n / 5 - 6) * cov[0] ** 0.5));
  return [...even, ...nearPeaks.filter((x) => x > even[0] && x < even[count])].sort((a, b) => a - b);
}

/**
 * The thresholds of a rule that are in view, and the decisions between them.
 * @param {ShownClass[]} classes
 * @param {Rule} rule
 * @param {AxisCamera} camera
 */
export function previewIntervals(classes, rule, camera) {
  const decide = decider(classes, rule);
  const places = samplePlaces(classes, camera);
  const [thresholds, decisions] = [/** @type {number[]} */ ([]), [decide([places[0]])]];
  for (let n = 1; n < places.length; n++) {
    const decision = decide([places[n]]);
    if (decision === decisions.at(-1)) continue;
    let [low, high] = [places[n - 1], places[n]];
    for (let step = 0; step < BISECTIONS; step++) {
      const middle = (low + high) / 2;
      if (decide([middle]) === decision) high = middle;
      else low = middle;
    }
    thresholds.push(high);
    decisions.push(decision);
  }
  return { thresholds, decisions };
}
