// The decision boundary and the curves that it is compared with.

import { polyline } from "./dom.js";
import { stroke } from "./ink.js";
import { outline } from "./outline.js";
import { surfacesOf } from "./surfaces.js";

/** @import {Camera} from "./camera.js" */
/** @import {Labels} from "./ink.js" */
/** @import {Line} from "./outline.js" */
/** @import {Arc, Picture, Point} from "./types.js" */

const GRID = 20000;

/**
 * @param {Arc[]} arcs
 * @param {Picture} picture
 * @param {Camera} camera
 * @returns {Line[]}
 */
function inPixels(arcs, { window: [x0, x1, y0, y1] }, camera) {
  const [low, high] = [camera.toPixel([x0, y0]), camera.toPixel([x1, y1])];
  return arcs.map(({ pair, path }) => ({
    pair,
    path: path.map((value, n) => low[n % 2] + ((high[n % 2] - low[n % 2]) * value) / GRID),
  }));
}

/**
 * Whether Python's arcs fill the stage, and finely enough.
 * @param {Picture} picture
 * @param {Camera} camera
 */
function arcsServe({ window: [x0, x1, y0, y1] }, camera) {
  const [left, right, bottom, top] = camera.visible;
  return x0 <= left && right <= x1 && y0 <= bottom && top <= y1 && x1 - x0 < 4 * (right - left);
}

/** @param {Line[]} lines */
function pathData(lines) {
  return lines.map(({ path }) => polyline(path)).join("");
}

/**
 * Places for a curve's label: points on it, those near the stage's rim first.
 * @param {Line[]} lines
 * @param {Camera} camera
 */
function spotsOn(lines, camera) {
  /** @type {Point[]} */
  const spots = [];
  for (const { path } of lines) {
    let since = Infinity;
    for (let n = 2; n < path.length; n += 2) {
      const [x, y, u, v] = [path[n - 2], path[n - 1], path[n] - path[n - 2], path[n + 1] - path[n - 1]];
      const steps = Math.min(Math.ceil(Math.hypot(u, v) / 10), 300);
      for (let step = 0; step < steps; step++) {
        since += Math.hypot(u, v) / steps;
        if (since < 20) continue;
        since = 0;
        spots.push([x + (u * step) / steps, y + (v * step) / steps]);
      }
    }
  }
  /** @param {Point} spot */
  const offRim = ([x, y]) =>
    Math.abs(Math.max(Math.abs(x / camera.width - 0.5), Math.abs(y / camera.height - 0.5)) - 0.38) + y / 1e4;
  return spots.filter((spot) => camera.shows(spot)).sort((a, b) => offRim(a) - offRim(b));
}

/**
 * @param {Picture} picture
 * @param {Camera} camera
 * @param {Labels} labels
 */
export function drawBoundaries(picture, camera, labels) {
  const { classes, pair, ghost } = picture;
  const { width, height } = camera;
  const exact = arcsServe(picture, camera) && picture.arcs;
  const lines = exact
    ? inPixels(exact, picture, camera)
    : outline(surfacesOf(classes, camera), width, height);
  const others = picture.curves.map((curve) => ({ ...curve, lines: inPixels(curve.arcs, picture, camera) }));
  if (ghost) {
    const plain = surfacesOf(
      pair.map((k) => classes[k]),
      camera,
      (c) => (ghost.ignores === "costs" ? c.prior : 1),
    );
    const traced =
      exact && ghost.arcs ? inPixels(ghost.arcs, picture, camera) : outline(plain, width, height);
    // Dashes need one unbroken path, which a preview is not.
    others.push({ arcs: [], lines: traced, stroke: exact ? "ghost" : "faint", label: ghost.label });
  }

  const chosen = lines.filter((line) => line.pair[0] === pair[0] && line.pair[1] === pair[1]);
  const rest = lines.filter((line) => !chosen.includes(line));
  let markup = "";
  // A label across the main boundary would seem to name it.
  if (others.length) for (const spot of spotsOn(lines, camera)) labels.keepClear(spot, 3);
  for (const curve of others) {
    markup += stroke(pathData(curve.lines), curve.stroke);
    if (curve.label)
      labels.beside(curve.label, spotsOn(curve.lines, camera), { bold: true, needed: true, gap: 4 });
  }
  return (
    `${markup}<g data-boundary="${exact ? "exact" : "preview"}">` +
    `${stroke(pathData(rest), "thin")}${stroke(pathData(chosen), "bold")}</g>`
  );
}
