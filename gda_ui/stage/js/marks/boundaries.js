// The decision boundary and the curves that it is compared with.

import { polyline } from "../dom.js";
import { stroke } from "../drawing/svg.js";
import { outline } from "../math/tracing.js";
import { deciders, surfacesOf } from "../math/quadratic.js";

/** @import {Camera} from "../math/camera.js" */
/** @import {Labels} from "../drawing/svg.js" */
/** @import {Line} from "../math/tracing.js" */
/** @import {Arc, Picture, Point, View} from "../types.js" */

const GRID = 20000;

/**
 * @param {Arc[]} arcs
 * @param {{window: View}} traced where they were traced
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
        if (since < 14) continue;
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
 * @param {{arcs: Arc[], window: View}} [fan] the boundaries of other samples
 */
export function drawBoundaries(picture, camera, labels, fan) {
  const { classes, pair, ghost } = picture;
  const { width, height } = camera;
  const exact = picture.undecided || !classes.length ? [] : arcsServe(picture, camera) && picture.arcs;
  const lines = exact ? inPixels(exact, picture, camera) : outline(deciders(picture, camera), width, height);
  const others = picture.curves.map((curve) => ({ ...curve, lines: inPixels(curve.arcs, picture, camera) }));
  if (ghost) {
    const members = ghost.ignores === "costs" ? classes.filter((c) => c.cost) : pair.map((k) => classes[k]);
    const shaped = ghost.ignores === "all" ? members.map((c) => ({ ...c, cov: [1, 0, 1] })) : members;
    const plain = surfacesOf(shaped, camera, (c) => (ghost.ignores === "costs" ? c.prior : 1));
    const traced =
      exact && ghost.arcs ? inPixels(ghost.arcs, picture, camera) : outline(plain, width, height);
    // Dashes need one unbroken path, which a preview is not.
    others.push({ arcs: [], lines: traced, stroke: exact ? "ghost" : "faint", label: ghost.label });
  }

  const chosen = lines.filter((line) => picture.reject || pair.every((k, n) => line.pair[n] === k));
  const rest = lines.filter((line) => !chosen.includes(line));
  const fanned = fan ? inPixels(fan.arcs, fan, camera) : [];
  let markup = fanned.map(({ path }) => stroke(polyline(path), "faint")).join("");
  const style = { bold: true, needed: true, gap: 16, leader: true };
  // A label across another curve would seem to name it.
  const named = [{ lines, label: picture.label }, ...others].map((curve) => ({
    ...curve,
    spots: spotsOn(curve.lines, camera),
  }));
  for (const { spots } of named) for (const spot of spots) labels.keepClear(spot, 2);
  /** @param {Point[]} spots a curve's, to be put in order: those where no other curve is near come first */
  const lonely = (spots) => {
    const rivals = named.flatMap((curve) => (curve.spots === spots ? [] : curve.spots));
    const near = spots.map(([x, y]) => rivals.some(([u, v]) => Math.abs(x - u) < 12 && Math.abs(y - v) < 12));
    return [...spots.filter((_, n) => !near[n]), ...spots.filter((_, n) => near[n])];
  };
  for (const { label, spots } of named) if (label) labels.beside(label, lonely(spots).slice(0, 30), style);
  for (const curve of others)
    markup += stroke(pathData(curve.lines), curve.stroke, curve.colour || undefined);
  return (
    `${markup}<g data-boundary="${exact ? "exact" : "preview"}">` +
    `${stroke(pathData(rest), "thin")}${stroke(pathData(chosen), "bold")}</g>`
  );
}
