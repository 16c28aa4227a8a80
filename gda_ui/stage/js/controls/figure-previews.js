// Python's figures of the slice and of the sigmoids, with the curves that a drag has made since.

import { previewLinearFits, scoreAt } from "../math/linear-fits.js";
import { previewSigmoids } from "../math/sigmoids.js";
import { previewSlice } from "../math/slice.js";

/** @import {Picture} from "../types.js" */
/** @typedef {{data: object[], layout: object}} Figure */

/**
 * Whether a drag is ahead of a figure that can follow it.
 * @param {Picture} picture
 * @param {"SliceCurves" | "SigmoidCurves"} type
 */
export function isAheadOf({ marks }, type) {
  return marks.some((mark) => mark.type === type && !mark.current);
}

/**
 * @param {Figure} figure its traces are each class's density, and then each class's posterior
 * @param {Picture} picture
 * @returns {Figure}
 */
export function withPreviewedSlice(figure, { classes, marks }) {
  const mark = marks.find((own) => own.type === "SliceCurves");
  if (!mark || String(mark.start) === String(mark.end)) return figure;
  const own = mark.classes.map((k, n) => ({ ...classes[k], prior: mark.priors?.[n] ?? classes[k].prior }));
  const { t, densities, posteriors, edges, decisions } = previewSlice(own, mark.losses, mark.start, mark.end);
  const data = [...densities, ...posteriors].map((y, n) => ({ ...figure.data[n], x: t, y }));
  const bands = decisions.map((k, n) => ({ ...mark.band_styles[k], x0: edges[n], x1: edges[n + 1] }));
  const lines = edges.slice(1, -1).map((at) => ({ ...mark.threshold_style, x0: at, x1: at }));
  return { data, layout: { ...figure.layout, shapes: [...bands, ...lines] } };
}

/**
 * @param {Figure} figure its traces are two sigmoids, perhaps a steeper one, and the points of two classes
 * @param {Picture} picture
 * @returns {Figure}
 */
export function withPreviewedSigmoids(figure, { marks }) {
  const mark = marks.find((own) => own.type === "SigmoidCurves");
  const rows = marks.find((own) => own.type === "Points")?.rows.data;
  if (!mark || !rows) return figure;
  const { lda, logistic } = previewLinearFits(rows, mark.pair);
  const [first, second] = mark.pair.map((k) => rows.points.filter((_, row) => rows.classes[row] === k));
  const weights = [lda, logistic, logistic.map((value) => mark.steeper * value)];
  const { projections, t, posteriors } = previewSigmoids(weights, [...first, ...second], mark.standardise);
  if (![...projections, ...logistic].every(Number.isFinite)) return figure;
  const separates =
    first.every((point) => scoreAt(logistic, point) < 0) &&
    second.every((point) => scoreAt(logistic, point) > 0);
  if (!separates) posteriors[2] = [];
  const curves = figure.data.slice(0, -2).map((trace, n) => ({ ...trace, x: t, y: posteriors[n] }));
  const points = [projections.slice(0, first.length), projections.slice(first.length)].map((all, n) => {
    const x = all.filter((_, row) => row % mark.strides[n] === 0);
    return { ...figure.data[curves.length + n], x };
  });
  return { ...figure, data: [...curves, ...points] };
}
