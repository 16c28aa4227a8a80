// Straight guides: how a linear boundary is built, and a line of the user's own.

import { polyline } from "../dom.js";
import { PAPER, stroke } from "../drawing/svg.js";
import { settings } from "../settings.js";
import { heightAt, leadSlope, surfacesOf } from "../math/quadratic.js";

/** @import {Camera} from "../math/camera.js" */
/** @import {Labels} from "../drawing/svg.js" */
/** @import {Picture, Point} from "../types.js" */

const ARROW = 56;
const ARROW_ASIDE = 84;

/**
 * @param {Point} at
 * @param {string} fill
 */
function dot([x, y], fill) {
  return `<circle cx="${x}" cy="${y}" r="4.5" fill="${fill}" stroke="currentColor" stroke-width="2"/>`;
}

/**
 * Name a point from below, with a line to it, because a mean and its name may be very near.
 * @param {string} words
 * @param {Point} at
 * @param {number} side 1 to try the right first, or −1 the left
 * @param {Labels} labels
 */
function pointAt(words, [x, y], side, labels) {
  const [across, down] = [14 + 0.26 * words.length * labels.size, 16 + labels.size];
  const spots = [1, -1].flatMap((v) => [side, -side].map((u) => [x + u * across, y + v * down]));
  const spot = labels.on(words, spots, { scale: 1, bold: true, needed: true }) ?? spots[0];
  return stroke(polyline([x, y, x + 14 * Math.sign(spot[0] - x), y + 22 * Math.sign(spot[1] - y)]), "thin");
}

/**
 * An arrow across the boundary, well away from x₀, where it would look like the shift from the midpoint.
 * @param {Point} at x₀
 * @param {number[]} direction a unit vector
 * @param {Camera} camera
 * @param {Labels} labels
 */
function normal([x, y], [u, v], camera, labels) {
  const places = [ARROW_ASIDE, -ARROW_ASIDE].map((way) => [x + way * v, y - way * u]);
  const [p, q] = places.sort((a, b) => a[1] - b[1]).find((at) => camera.shows(at, -ARROW / 2)) ?? places[0];
  const [tail, tip] = [-ARROW / 2, ARROW / 2].map((way) => [p + way * u, q + way * v]);
  /** @param {number} side */
  const barb = (side) => [tip[0] - 11 * u + 6 * side * v, tip[1] - 11 * v - 6 * side * u];
  for (const at of [tail, [p, q], tip]) labels.keepClear(at, 6);
  labels.beside("direction of w", [tip, tail], { bold: true, needed: true, gap: 10 });
  return stroke(polyline([...tail, ...tip]) + polyline([...barb(1), ...tip, ...barb(-1)]), "solid");
}

/**
 * @param {Picture} picture
 * @param {Camera} camera
 * @param {Labels} labels
 */
export function drawConstruction({ classes, pair }, camera, labels) {
  const [first, second] = surfacesOf(
    pair.map((k) => classes[k]),
    camera,
  );
  /** @param {number} share of the way from the first mean to the second */
  const along = (share) => [first.x + share * (second.x - first.x), first.y + share * (second.y - first.y)];
  let markup = stroke(polyline([...along(0), ...along(1)]), "thin") + dot(along(0.5), PAPER);
  labels.keepClear(along(0.5), 5);

  // x₀ and w exist only when the two covariances are equal, which makes the lead linear.
  const [start, end] = [along(0), along(1)].map(([x, y]) => heightAt(first, x, y) - heightAt(second, x, y));
  const share = start / (start - end);
  const linear = classes[pair[0]].cov.every((entry, n) => entry === classes[pair[1]].cov[n]);
  const [x, y] = along(share);
  if (!linear || !camera.shows([x, y])) {
    labels.beside("midpoint", [along(0.5)], { needed: true });
    return markup;
  }
  const slope = leadSlope(first, second, x, y);
  const [u, v] = slope.map((part) => part / Math.hypot(...slope));
  markup += stroke(polyline([...along(0.5), x, y]), "thin");
  labels.keepClear([x, y], 5);
  const centred = Math.abs(share - 0.5) < 1e-9;
  const nearest = along(share < 0.5 ? 0 : 1);
  markup += pointAt(centred ? "x₀ = midpoint" : "x₀", [x, y], x < nearest[0] ? -1 : 1, labels);
  markup += normal([x, y], [u, v], camera, labels);
  if (!centred) labels.beside("midpoint", [along(0.5)], { needed: true });
  return markup + dot([x, y], "currentColor");
}

/**
 * The user's own line, or the one along which a chart is drawn.
 * @param {NonNullable<Picture["segment"]>} segment
 * @param {Camera} camera
 * @param {Labels} labels
 */
export function drawSegment({ ends, label, endless }, camera, labels) {
  const [[x, y], [p, q]] = [camera.toPixel(ends.slice(0, 2)), camera.toPixel(ends.slice(2))];
  const length = Math.hypot(p - x, q - y) || 1;
  const reach = endless ? Math.hypot(x, y) + camera.width + camera.height : 0;
  const [u, v] = [(p - x) / length, (q - y) / length];
  const spots = [0.75, 0.25, 0.9, 0.1].map((share) => [x + share * (p - x), y + share * (q - y)]);
  labels.beside(label, spots, { bold: true, needed: true, gap: 16, leader: true });
  if (!endless) labels.beside("start", [[x, y]], { needed: true, gap: 12 });
  return stroke(
    polyline([x - reach * u, y - reach * v, p + reach * u, q + reach * v]),
    "solid",
    settings.highlight,
  );
}
