// Settings, classes and pictures for the tests.

import assert from "node:assert/strict";
import { Camera } from "../../../../gda_ui/stage/js/math/camera.js";
import { settings } from "../../../../gda_ui/stage/js/settings.js";

Object.assign(settings, {
  styles: [
    { colour: "#0000ff", path: "M0 0" },
    { colour: "#ff8800", path: "M1 1" },
  ],
  grid: 20000,
  maxCoordinate: 1e9,
  minVariance: 1e-12,
  maxVariance: 1e18,
  minViewSpan: 1e-7,
  maxViewSpan: 1e11,
  minRelativeViewSpan: 1e-11,
});

export const VIEW = [-5, 5, -5, 5];
/** 40 pixels for each unit, with the origin at (200, 200). */
export const CAMERA = new Camera(VIEW, 400, 400);

export function gaussian(mean, changes = {}) {
  return { name: "class", mean, cov: [1, 0, 1], prior: 0.5, cost: 1, ...changes };
}

export function rule(changes = {}) {
  return {
    criterion: "posterior",
    classes: null,
    reject_below: 0,
    losses: [],
    reject_loss: null,
    log_ratio: 0,
    ...changes,
  };
}

export function picture(changes = {}) {
  const classes = [gaussian([-1, 0]), gaussian([1, 0])];
  return { view: VIEW, classes, constraint: { shared: false, form: "full" }, marks: [], ...changes };
}

export function assertClose(actual, expected, tolerance = 1e-9) {
  const [found, wanted] = [[actual].flat(), [expected].flat()];
  const isClose =
    found.length === wanted.length && found.every((x, n) => Math.abs(x - wanted[n]) <= tolerance);
  assert.ok(isClose, `${found} is not ${wanted}`);
}
