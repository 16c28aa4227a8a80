// A preview of the weighted densities, the posteriors and the decisions along a line in the plane.

import { interpolate, softmax } from "./numbers.js";
import { changesAmong } from "./partition.js";
import { leastRiskDecider, logDensityOf } from "./rule.js";

/** @import {Point, ShownClass} from "../types.js" */

// Places on the line are counted from 0 to this, so that one step is about a pixel.
const STEPS = 1000;
const SPACING = 8;
// In standard deviations. A peak that is narrower than the spacing would be missed without these.
const AROUND_PEAK = [-3, -2, -1.5, -1, -0.5, 0, 0.5, 1, 1.5, 2, 3];

/**
 * @param {ShownClass[]} classes whose priors need not add up to 1
 * @param {number[][]} losses
 * @param {Point} start
 * @param {Point} end
 * @returns {{t: number[], densities: number[][], posteriors: number[][], edges: number[], decisions: number[]}}
 *   a curve for each class, and the decision between each two edges
 */
export function previewSlice(classes, losses, start, end) {
  const total = classes.reduce((sum, { prior }) => sum + prior, 0);
  const logDensities = classes.map((shown) => {
    const logDensity = logDensityOf(shown);
    return (/** @type {number} */ place) => {
      const [x, y] = interpolate(start, end, place / STEPS);
      return logDensity(x, y) - Math.log(2 * Math.PI);
    };
  });
  /** @param {number} place */
  const scoresAt = (place) => classes.map(({ prior }, k) => Math.log(prior / total) + logDensities[k](place));
  const even = Array.from({ length: STEPS / SPACING + 1 }, (_, n) => n * SPACING);
  const tried = sortedOnLine([...even, ...logDensities.flatMap(aroundPeak)]);
  const leastRisk = leastRiskDecider(losses, [...classes.keys()]);
  const changes = changesAmong(tried, (place) => leastRisk(scoresAt(place)));
  const thresholds = changes.filter((_, n) => n % 2 === 1);
  const places = [...sortedOnLine([...tried, ...thresholds])];
  const scores = places.map(scoresAt);
  const posteriors = scores.map(softmax);
  /** @param {number} place */
  const distance = (place) => (place / STEPS) * Math.hypot(end[0] - start[0], end[1] - start[1]);
  return {
    t: places.map(distance),
    densities: classes.map((_, k) => scores.map((row) => Math.exp(row[k]))),
    posteriors: classes.map((_, k) => posteriors.map((row) => row[k])),
    edges: [0, ...thresholds, STEPS].map(distance),
    decisions: changes.filter((_, n) => n % 2 === 0),
  };
}

/** @param {number[]} places */
function sortedOnLine(places) {
  return Float64Array.from(places.filter((place) => place >= 0 && place <= STEPS)).sort();
}

/** @param {(place: number) => number} logDensity a parabola, so three of its values tell all about it */
function aroundPeak(logDensity) {
  const half = STEPS / 2;
  const [first, middle, last] = [0, half, STEPS].map(logDensity);
  const bend = 2 * middle - first - last;
  const peak = half + (half * (last - first)) / (2 * bend);
  return AROUND_PEAK.map((deviations) => peak + (deviations * half) / Math.sqrt(bend));
}
