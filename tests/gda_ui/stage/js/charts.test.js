// The previews of the charts beside the plot, against closed forms.

import assert from "node:assert/strict";
import { test } from "node:test";
import { previewLinearFits } from "../../../../gda_ui/stage/js/math/linear-fits.js";
import { pointOfThresholds, previewRoc } from "../../../../gda_ui/stage/js/math/roc.js";
import { previewSigmoids } from "../../../../gda_ui/stage/js/math/sigmoids.js";
import { previewSlice } from "../../../../gda_ui/stage/js/math/slice.js";
import { assertClose, gaussian, rule } from "./support.js";

// The standard normal distribution function at 1, 2 and √2.
const [PHI_1, PHI_2, PHI_ROOT_2] = [0.841345, 0.97725, 0.92135];
const ZERO_ONE = [[0, 1], [1, 0]]; // prettier-ignore
const ON_AXIS = [gaussian([-1], { cov: [1] }), gaussian([1], { cov: [1] })];

const areaUnder = ({ fpr, tpr }) =>
  fpr.slice(1).reduce((sum, x, n) => sum + ((x - fpr[n]) * (tpr[n] + tpr[n + 1])) / 2, 0);

test("classes two deviations apart have the textbook's curve and point, with one feature or two", () => {
  for (const classes of [ON_AXIS, [gaussian([0, 5]), gaussian([1.2, 6.6])]]) {
    const roc = previewRoc(classes, rule());
    assertClose([...roc.bayes, areaUnder(roc)], [1 - PHI_1, PHI_1, PHI_ROOT_2], 0.004);
  }
});

test("losses move the point of the chosen pair, and a table that rewards mistakes reverses it", () => {
  const classes = [gaussian([9, 9]), gaussian([-1, 0]), gaussian([1, 0])];
  const pointFor = (...rows) =>
    previewRoc(classes, rule({ criterion: "risk", classes: [1, 2], losses: [[0, 1, 1], ...rows] })).bayes;
  assertClose(pointFor([1, 0, Math.exp(2)], [1, 1, 0]), [1 - PHI_2, 0.5], 0.004);
  assertClose(pointFor([1, 1, 0], [1, 0, 1]), [PHI_1, 1 - PHI_1], 0.004);
});

test("identical classes have the diagonal, and a tie goes to the first", () => {
  const roc = previewRoc([gaussian([1, 1]), gaussian([1, 1])], rule());
  assert.deepEqual([roc.fpr, roc.bayes], [roc.tpr, [0, 0]]);
});

test("a threshold has its own point", () => {
  const point = pointOfThresholds(ON_AXIS, [0, 1], { thresholds: [1], decisions: [0, 1] });
  assertClose(point, [1 - PHI_2, 0.5], 0.004);
});

test("a slice finds the peak and the region of a class that is narrower than its spacing", () => {
  const classes = [gaussian([0, 0]), gaussian([1.01, 0], { cov: [1e-4, 0, 1e-4] })];
  const { densities, edges, decisions } = previewSlice(classes, ZERO_ONE, [-5, 0], [5, 0]);
  assertClose(Math.max(...densities[1]), 0.5 / (2 * Math.PI * 1e-4), 1e-3);
  const halfWidth = 0.01 * Math.sqrt(2 * Math.log(1e4) + 1.01 ** 2);
  assertClose(edges, [0, 6.01 - halfWidth, 6.01 + halfWidth, 10], 1e-3);
  assert.deepEqual(decisions, [0, 1, 0]);
});

test("LDA's weights are those of the lesson, and its sigmoid is a half on its line", () => {
  const first = [[-3, -1], [-3, 1], [1, -1], [1, 1]]; // prettier-ignore
  const points = [...first, ...first.map(([x, y]) => [x + 2, y + 1])];
  const { lda } = previewLinearFits({ points, classes: [0, 0, 0, 0, 3, 3, 3, 3] }, [0, 3]);
  assertClose(lda, [0.5, 1, -0.5]);
  const { t, posteriors } = previewSigmoids([lda], points, false);
  const expected = t.map((at) => 1 / (1 + Math.exp(-Math.hypot(0.5, 1) * at)));
  assertClose(posteriors[0], expected);
});

test("logistic regression on three places gives the classes' odds at each", () => {
  const places = [[0, 0], [1, 0], [0, 1]]; // prettier-ignore
  const classesAt = [[0, 0, 1, 2], [0, 1, 2, 2], [0, 1, 1, 1, 2]]; // prettier-ignore
  const points = classesAt.flatMap((own, n) => own.map(() => places[n]));
  const { logistic } = previewLinearFits({ points, classes: classesAt.flat() }, [0, 1]);
  assertClose(logistic, [Math.log(2), Math.log(6), -Math.log(2)], 1e-4);
});

test("separable classes get odds of 999 to 1 at the nearest points", () => {
  const points = [[-1, -1], [-1, 1], [-4, 0], [1, -1], [1, 1], [2, 0]]; // prettier-ignore
  const { logistic } = previewLinearFits({ points, classes: [0, 0, 0, 1, 1, 1] }, [0, 1]);
  assertClose(logistic, [Math.log(999), 0, 0], 0.1);
});
