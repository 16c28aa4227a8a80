// A preview of the ROC curve of two classes, and of a rule's point on it, with one feature or two.
//
// Each class is stood for by a fixed set of evenly spread points, which gives rates to about a pixel.

import { decisionsOf, leastRiskDecider, logDensityOf, logWeightsOf, lossesOf } from "./rule.js";

/** @import {Point, Rule, ShownClass} from "../types.js" */

const COUNT = 2048;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
// The curve has a corner after each so many points of either class.
const POINTS_PER_CORNER = 24;

// A spiral whose points have equal shares of the standard normal distribution in the plane.
const RADII = Float64Array.from({ length: COUNT }, (_, n) => Math.sqrt(-2 * Math.log((n + 0.5) / COUNT)));
const ACROSS = RADII.map((radius, n) => radius * Math.cos(n * GOLDEN_ANGLE));
const UP = RADII.map((radius, n) => radius * Math.sin(n * GOLDEN_ANGLE));

/**
 * A function's value at each of the points that stand for a class.
 * @param {ShownClass} shown
 * @param {(x: number, y: number) => number} valueAt
 */
function valuesOver({ mean: [x, y = 0], cov: [a, b = 0, c = 0] }, valueAt) {
  const first = Math.sqrt(a);
  const mixed = b / first;
  const second = Math.sqrt(Math.max(c - mixed * mixed, 0));
  return ACROSS.map((u, n) => valueAt(x + first * u, y + mixed * u + second * UP[n]));
}

/** @param {Float64Array} flags ones and zeros */
function shareOf(flags) {
  return flags.reduce((sum, flag) => sum + flag) / COUNT;
}

/**
 * The curve, and the point of the rule. The second of the rule's classes is the positive one.
 * @param {ShownClass[]} classes
 * @param {Rule} rule
 * @returns {{fpr: number[], tpr: number[], bayes: Point}}
 */
export function previewRoc(classes, rule) {
  const [i, j] = rule.classes ?? [0, 1];
  const [negative, positive] = [logDensityOf(classes[i]), logDensityOf(classes[j])];
  const ratios = [i, j].map((k) => valuesOver(classes[k], (x, y) => positive(x, y) - negative(x, y)).sort());
  const logWeights = logWeightsOf(classes, rule);
  const leastRisk = leastRiskDecider(lossesOf(classes, rule), decisionsOf(classes, rule));
  const scores = Float64Array.from(logWeights);
  /** @param {number} logRatio */
  const isPositive = (logRatio) => {
    scores[j] = logWeights[j] + logRatio;
    return Number(leastRisk(scores) === j);
  };
  return { ...cornersOf(ratios[0], ratios[1]), bayes: ratios.map((own) => shareOf(own.map(isPositive))) };
}

/**
 * The rates as the threshold comes down through the sorted log-likelihood ratios of the two classes.
 * @param {Float64Array} negatives
 * @param {Float64Array} positives
 */
function cornersOf(negatives, positives) {
  const [fpr, tpr] = [[0], [0]];
  const thresholds = Float64Array.from([...negatives, ...positives]).sort();
  let [below, belowPositive] = [COUNT, COUNT];
  for (let n = thresholds.length - 1; n >= 0; n -= POINTS_PER_CORNER) {
    while (negatives[below - 1] >= thresholds[n]) below--;
    while (positives[belowPositive - 1] >= thresholds[n]) belowPositive--;
    fpr.push(1 - below / COUNT);
    tpr.push(1 - belowPositive / COUNT);
  }
  return { fpr: [...fpr, 1], tpr: [...tpr, 1] };
}

/**
 * For one feature: the point of the rule with these thresholds, and these decisions between them.
 * @param {ShownClass[]} classes
 * @param {number[]} pair
 * @param {{thresholds: number[], decisions: number[]}} intervals
 * @returns {Point}
 */
export function pointOfThresholds(classes, pair, { thresholds, decisions }) {
  /** @param {number} x */
  const isPositive = (x) => Number(decisions[thresholds.filter((at) => at < x).length] === pair[1]);
  return pair.map((k) => shareOf(valuesOver(classes[k], isPositive)));
}
