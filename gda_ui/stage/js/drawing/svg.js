// Strokes, markers and labels as SVG text. Styles are attributes, so an export needs no style sheet.

import { escape } from "../dom.js";
import { settings } from "../settings.js";

/** @import {Camera} from "../math/camera.js" */
/** @import {Point} from "../types.js" */

/** The page's background, which an export replaces with the colour itself. */
export const PAPER = "var(--st-background-color)";

/** @type {Record<string, string>} */
const STROKES = {
  bold: 'stroke-width="3.5"',
  solid: 'stroke-width="3"',
  thin: 'stroke-width="1.5"',
  dashed: 'stroke-width="3" stroke-dasharray="9 8"',
  dotted: 'stroke-width="3" stroke-dasharray="0.1 7"',
  "dash-dot": 'stroke-width="2.5" stroke-dasharray="14 6 0.1 6"',
  ghost: 'stroke-width="2" stroke-dasharray="9 8" opacity="0.6"',
  faint: 'stroke-width="1.2" opacity="0.25"',
  wide: 'stroke-width="9" opacity="0.22"',
};

/**
 * @param {string} data SVG path data
 * @param {string} style a key of STROKES
 * @param {string} [colour]
 */
export function stroke(data, style, colour = "currentColor") {
  const ends = 'fill="none" stroke-linecap="round" stroke-linejoin="round"';
  return data && `<path d="${data}" stroke="${colour}" ${ends} ${STROKES[style]}/>`;
}

/**
 * Class k's marker.
 * @param {number} k
 * @param {Point} at
 * @param {number} size its radius
 * @param {string} [more] further attributes
 */
export function marker(k, [x, y], size, more = "") {
  const { path, colour } = settings.styles[k];
  const place = `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${size})`;
  return `<path d="${path}" transform="${place}" fill="${colour}" ${more}/>`;
}

/**
 * Text with a halo, so that it reads over lines.
 * @param {string} words
 * @param {Point} at the middle of its anchored side
 * @param {number} size
 * @param {string} [more] further attributes
 */
export function text(words, [x, y], size, more = 'text-anchor="middle"') {
  const halo = `stroke="${PAPER}" stroke-opacity="0.85" stroke-width="4" stroke-linejoin="round" paint-order="stroke"`;
  const place = `x="${x.toFixed(1)}" y="${(y + 0.34 * size).toFixed(1)}"`;
  return `<text ${place} font-size="${size}" fill="currentColor" ${halo} ${more}>${escape(words)}</text>`;
}

/** Places labels where they cover neither each other nor the handles. */
export class Labels {
  markup = "";
  /** @type {number[][]} centre and half sides */
  #taken = [];

  /**
   * @param {Camera} camera
   * @param {number} size the usual font size
   */
  constructor(camera, size) {
    this.camera = camera;
    this.size = size;
  }

  /**
   * @param {Point} at
   * @param {number} radius
   */
  keepClear([x, y], radius) {
    this.#taken.push([x, y, radius, radius]);
  }

  /**
   * Write at the first of the spots that is free. If none is, a needed label takes the least crowded.
   * @param {string} words
   * @param {Point[]} spots
   * @param {{scale?: number, bold?: boolean, needed?: boolean}} options
   */
  on(words, spots, { scale = 0.85, bold = false, needed = false } = {}) {
    const size = this.size * scale;
    const [w, h] = halfSides(words, size);
    const { width, height } = this.camera;
    const inside = spots.filter(
      ([x, y]) => x > w + 26 && x < width - w - 2 && y > h + 2 && y < height - h - 20,
    );
    let [spot, fewest] = [needed ? spots[0] : undefined, needed ? Infinity : 1];
    for (const candidate of inside) {
      const [x, y] = candidate;
      const covered = this.#taken.filter(
        ([u, v, a, b]) => Math.abs(x - u) < w + a && Math.abs(y - v) < h + b,
      );
      const harm = covered.reduce((sum, [, , a]) => sum + a, 0);
      if (harm < fewest) [spot, fewest] = [candidate, harm];
      if (!harm) break;
    }
    if (!spot) return undefined;
    this.#taken.push([...spot, w, h]);
    this.markup += text(words, spot, size, `text-anchor="middle" font-weight="${bold ? 700 : 500}"`);
    return spot;
  }

  /**
   * Write next to one of the points, on whichever side is free.
   * @param {string} words
   * @param {Point[]} points
   * @param {{scale?: number, bold?: boolean, needed?: boolean, gap?: number, leader?: boolean}} options
   */
  beside(words, points, options = {}) {
    const gap = options.gap ?? 8;
    const [w, h] = halfSides(words, this.size * (options.scale ?? 0.85)).map((half) => half + gap);
    const sides = [[w - gap / 3, gap / 3 - h], [gap / 3 - w, gap / 3 - h], [w, 0], [-w, 0], [0, h], [0, -h]]; // prettier-ignore
    const spots = points
      .filter((at) => this.camera.shows(at))
      .flatMap(([x, y]) => sides.map(([u, v]) => [x + u, y + v]));
    const spot = this.on(words, spots, options);
    if (!spot || !options.leader) return;
    // Where curves run close together, only a line to it says which one is meant.
    const [u, v] = sides[spots.indexOf(spot) % sides.length];
    const [x, y] = [spot[0] - u, spot[1] - v];
    const reach = [
      [u, w],
      [v, h],
    ].map(([way, half]) => Math.sign(way) * Math.max(Math.abs(way) - half + gap - 2, 0));
    this.markup += `<path d="M${x} ${y}l${reach.join(" ")}" stroke="currentColor"/><circle cx="${x}" cy="${y}" r="3" fill="currentColor"/>`;
  }
}

/**
 * @param {string} words
 * @param {number} size
 */
function halfSides(words, size) {
  const ems = [...words].reduce((sum, c) => sum + (c > "\u2e7f" ? 1 : 0.52), 0);
  return [(ems * size) / 2 + 1, 0.55 * size];
}
