// What a decision rule decides at a point, with one feature or two.

/** @import {Point, Rule, ShownClass} from "../types.js" */

/** @typedef {number[][]} Losses a row for each class, and a column for each decision */

// Risks that agree to this share of their difference's terms are tied, as in `gda`.
const TIE_TOLERANCE = 1e-13;
// Below this, a sum of weights may have lost its digits to underflow.
const SMALLEST_SUM = 1e-280;

/**
 * The function that gives the rule's decision at a point: a class's index, or `classes.length` to reject.
 * @param {ShownClass[]} classes
 * @param {Rule} rule
 * @returns {(point: Point) => number}
 */
export function decider(classes, rule) {
  const logWeights = logWeightsOf(classes, rule);
  const leastRisk = leastRiskDecider(lossesOf(classes, rule), decisionsOf(classes, rule));
  // The nearest-mean rule takes every covariance to be the identity.
  const logDensities = classes.map(({ mean, cov }) =>
    logDensityOf({ mean, cov: rule.criterion === "distance" ? [] : cov }),
  );
  const hasOneFeature = classes[0].mean.length === 1;
  return ([x, y]) => leastRisk(logDensities.map((at, k) => logWeights[k] + at(x, hasOneFeature ? 0 : y)));
}

/**
 * The logarithm of what multiplies each class's density: its prior, for example. Costs are not part of it.
 * @param {ShownClass[]} classes
 * @param {Rule} rule
 */
export function logWeightsOf(classes, { criterion, classes: competing, log_ratio }) {
  const members = competing ?? classes.map((_, k) => k);
  const usesPriors = ["posterior", "risk"].includes(criterion) && members.some((k) => classes[k].prior > 0);
  return classes.map(({ prior }, k) => {
    if (!members.includes(k)) return -Infinity;
    if (usesPriors) return Math.log(prior);
    return k === members[0] ? log_ratio : 0;
  });
}

/**
 * The decisions that the rule can make, in the order in which they win ties.
 * @param {ShownClass[]} classes
 * @param {Rule} rule
 */
export function decisionsOf(classes, { classes: competing, reject_below, reject_loss }) {
  const members = classes.map((_, k) => k).filter((k) => !competing || competing.includes(k));
  return reject_loss !== null || reject_below > 0.5 ? [...members, classes.length] : members;
}

/**
 * The loss table whose least risk the rule takes. Its last column is the loss of rejecting.
 * @param {ShownClass[]} classes
 * @param {Rule} rule
 * @returns {Losses}
 */
export function lossesOf(classes, { criterion, losses, reject_below, reject_loss }) {
  return classes.map(({ cost }, i) => {
    const ofMistakes = classes.map((_, j) => (i === j ? 0 : criterion === "risk" ? cost : 1));
    const row = criterion === "risk" && losses.length ? losses[i] : ofMistakes;
    return [...row, reject_loss ?? 1 - reject_below];
  });
}

/**
 * The function that gives the decision of least risk from each class's ln(prior × density).
 * @param {Losses} losses
 * @param {number[]} decisions
 * @returns {(scores: ArrayLike<number>) => number}
 */
export function leastRiskDecider(losses, decisions) {
  const weights = new Float64Array(losses.length);
  const shortcuts = losses.map((row) => decisionWhenSure(row, losses, decisions));
  return (scores) => {
    let likeliest = 0;
    let second = -Infinity;
    for (let i = 1; i < weights.length; i++) {
      second = Math.max(second, Math.min(scores[i], scores[likeliest]));
      if (scores[i] > scores[likeliest]) likeliest = i;
    }
    const largest = scores[likeliest];
    if (largest - second > shortcuts[likeliest].lead) return shortcuts[likeliest].decision;
    for (let i = 0; i < weights.length; i++) weights[i] = Math.exp(scores[i] - largest);
    let best = decisions[0];
    for (let n = 1; n < decisions.length; n++) {
      // The losses are subtracted first, so that a class that is indifferent does not hide the others.
      let saving = 0;
      let size = 0;
      for (let i = 0; i < weights.length; i++) {
        const term = (losses[i][best] - losses[i][decisions[n]]) * weights[i];
        saving += term;
        size += Math.abs(term);
      }
      if (size < SMALLEST_SUM) {
        const terms = riskDifferenceTerms(losses, scores, best, decisions[n]);
        saving = terms.reduce((sum, term) => sum + term);
      }
      if (saving > TIE_TOLERANCE * size) best = decisions[n];
    }
    return best;
  };
}

/**
 * The decision where one class is nearly certain, and the lead in score from which no other class can change
 * it. Most pixels are decided so, without an exponential.
 * @param {number[]} row that class's losses
 * @param {Losses} losses
 * @param {number[]} decisions
 */
function decisionWhenSure(row, losses, decisions) {
  const [decision, ...others] = [...decisions].sort((a, b) => row[a] - row[b]);
  const leads = others.map((other) => {
    const mostSaved = losses.reduce((sum, each) => sum + Math.max(each[decision] - each[other], 0), 0);
    return Math.log(mostSaved / (row[other] - row[decision]));
  });
  return { decision, lead: Math.max(...leads) };
}

/**
 * Each class's term in R(first | x) − R(second | x), up to a positive factor that prevents underflow.
 * @param {Losses} losses
 * @param {ArrayLike<number>} scores
 * @param {number} first
 * @param {number} second
 */
export function riskDifferenceTerms(losses, scores, first, second) {
  const relevant = losses.map((row, i) => (row[first] === row[second] ? -Infinity : scores[i]));
  const largest = Math.max(...relevant);
  return losses.map((row, i) => (row[first] - row[second]) * Math.exp(relevant[i] - largest) || 0);
}

/**
 * The function that gives ln p(x | class), up to a constant. With one feature, y must be 0.
 * @param {{mean: Point, cov: number[]}} gaussian
 * @returns {(x: number, y: number) => number}
 */
export function logDensityOf({ mean: [meanX, meanY = 0], cov: [a = 1, b = 0, c = 1] }) {
  const det = a * c - b * b;
  const logDet = Math.log(det);
  return (x, y) => {
    const u = x - meanX;
    const v = y - meanY;
    return -((c * u * u - 2 * b * u * v + a * v * v) / det + logDet) / 2;
  };
}
