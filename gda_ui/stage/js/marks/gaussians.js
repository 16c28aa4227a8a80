// The classes themselves: ellipses and means, and the probe.

import { ellipseOf, RADIUS } from "../math/ellipse.js";
import { marker, PAPER } from "../drawing/svg.js";
import { settings } from "../settings.js";

/** @import {Camera} from "../math/camera.js" */
/** @import {Labels} from "../drawing/svg.js" */
/** @import {Picture} from "../types.js" */

// Browsers stall on shapes that are vastly larger than the screen.
const LARGEST = 2e5;

/**
 * @param {Picture} picture
 * @param {Camera} camera
 * @param {Labels} labels
 */
export function drawEllipses({ classes, rings = [{ radius: RADIUS, label: "" }] }, camera, labels) {
  let markup = "";
  /** @type {number[][]} */
  const rims = [];
  classes.forEach(({ mean, cov, unseen, flat }, k) => {
    if (unseen || flat) return;
    const [x, y] = camera.toPixel(mean);
    const { angle, radii } = ellipseOf(cov, camera);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    for (const { radius, label } of rings) {
      const [a, b] = radii.map((length) => Math.max((length * radius) / RADIUS, 0.1));
      if (Math.max(a, b) > LARGEST || !camera.shows([x, y], a + b)) continue;
      markup +=
        `<ellipse rx="${a}" ry="${b}" transform="translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})" ` +
        `fill="none" stroke="${settings.styles[k].colour}" stroke-width="${radius === RADIUS ? 2.5 : 1.3}"/>`;
      /** @param {number} turn */
      const spot = (turn) => {
        const [u, v] = [a * Math.cos(turn), b * Math.sin(turn)];
        return [x + u * cos - v * sin, y + u * sin + v * cos];
      };
      const turns = a > 2 * b ? [0.3, 2.84, -0.3, -2.84, 0.8, 2.3] : [2.2, 0.9, 2.7, 0.45, -2.2, -0.9];
      if (label) labels.on(label, turns.map(spot));
      for (let n = 0; n < 48; n++) rims.push(spot((n * Math.PI) / 24));
    }
  });
  for (const rim of rims) labels.keepClear(rim, 1);
  return markup;
}

/**
 * @param {Picture} picture
 * @param {Camera} camera
 * @param {Labels} labels
 */
export function drawMeans({ classes }, camera, labels) {
  const rim = `stroke="${PAPER}" stroke-width="0.45" paint-order="stroke"`;
  return classes
    .map(({ mean, name, unseen }, k) => {
      if (unseen) return "";
      const at = camera.toPixel(mean);
      const letters = [...name];
      const short = letters.length > 22 ? `${letters.slice(0, 20).join("")}…` : name;
      labels.beside(short, [at], { scale: name.length > 8 ? 1 : 1.25, bold: true, needed: true, gap: 14 });
      return camera.shows(at, 20) ? marker(k, at, 0.6 * labels.size, rim) : "";
    })
    .join("");
}

/**
 * @param {Picture} picture
 * @param {Camera} camera
 * @param {Labels} labels
 */
export function drawProbe({ probe, readouts }, camera, labels) {
  const at = probe && camera.toPixel(probe);
  if (!at || !camera.shows(at)) return "";
  labels.beside(readouts["probe-label"] ?? "probe", [at], { gap: 15, needed: true });
  return (
    `<g transform="translate(${at.join(" ")})" stroke="currentColor" stroke-width="1.8" fill="none">` +
    `<circle r="7.5"/><path d="M-12 0h8M4 0h8M0 -12v8M0 4v8"/></g>`
  );
}
