// Places labels where they cover neither each other nor the handles and curves.

import { clamp } from "../math/numbers.js";
import { text } from "./svg.js";

/** @import {Camera} from "../math/camera.js" */
/** @import {Point} from "../types.js" */

/**
 * @typedef {object} LabelStyle
 * @property {number} [scale] of the usual font size
 * @property {boolean} [bold]
 * @property {boolean} [dim] whether it holds a number that is out of date
 * @property {boolean} [optional] whether to leave the label out if no place is free
 * @property {number} [gap] between the label and its point, in pixels
 * @property {boolean} [leader] whether to draw a line from the point to the label
 */

const SMALL = 0.85;
/** @type {LabelStyle} Where curves run close together, only a leader line says which one is meant. */
export const CURVE_LABEL = { bold: true, gap: 16, leader: true };

export class Labels {
  markup = "";
  /** @type {number[][]} boxes: the centre, half the width and half the height */
  #taken = [];
  /** @type {{words: string, places: Point[]}[]} */
  #curves = [];

  /**
   * @param {Camera} camera
   * @param {number} fontSize
   */
  constructor(camera, fontSize) {
    this.camera = camera;
    this.fontSize = fontSize;
  }

  /**
   * Keep later labels away from a point.
   * @param {Point} at
   * @param {number} halfWidth
   * @param {number} halfHeight
   */
  avoid([x, y], halfWidth, halfHeight = halfWidth) {
    this.#taken.push([x, y, halfWidth, halfHeight]);
  }

  /**
   * Write at the first of the places that is free, or else at the least crowded.
   * @param {string} words
   * @param {Point[]} places
   * @param {LabelStyle} style
   * @returns {Point | undefined} the place that was used
   */
  writeAt(words, places, { scale = SMALL, bold = false, dim = false, optional = false } = {}) {
    const size = this.fontSize * scale;
    const [w, h] = halfSize(words, size);
    const { width, height } = this.camera;
    // The left and bottom edges hold the grid's numbers.
    const inside = places.filter(
      ([x, y]) => x > w + 26 && x < width - w - 2 && y > h + 2 && y < height - h - 20,
    );
    let best = optional ? undefined : places[0];
    let leastOverlap = optional ? 1 : Infinity;
    for (const place of inside) {
      const [x, y] = place;
      const covered = this.#taken.filter(
        ([u, v, a, b]) => Math.abs(x - u) < w + a && Math.abs(y - v) < h + b,
      );
      const overlap = covered.reduce((sum, [, , halfWidth]) => sum + halfWidth, 0);
      if (overlap < leastOverlap) [best, leastOverlap] = [place, overlap];
      if (!overlap) break;
    }
    if (!best) return undefined;
    this.#taken.push([...best, w, h]);
    const look = `font-weight="${bold ? 700 : 500}"${dim ? ' fill-opacity="0.55"' : ""}`;
    this.markup += text(words, best, size, `text-anchor="middle" ${look}`);
    return best;
  }

  /**
   * Write on either side of a vertical line, in the first of the rows that is free.
   * @param {string} words
   * @param {number} column
   * @param {number[]} rows
   * @param {LabelStyle} style
   */
  writeAcross(words, column, rows, style) {
    const { gap = 8, scale = SMALL } = style;
    const offset = halfSize(words, this.fontSize * scale)[0] + gap;
    // Near an edge, the label crosses the line rather than leave the stage.
    const [first, last] = [offset + 27, this.camera.width - offset - 3];
    const columns = [offset, -offset].map((shift) => clamp(column + shift, first, last));
    const places = rows.flatMap((row) => columns.map((x) => [x, row]));
    this.writeAt(words, places, style);
  }

  /**
   * Write the first of the wordings that has room between two columns, if any has.
   * @param {string[]} wordings
   * @param {number[]} columns
   * @param {number} row
   */
  writeWithin(wordings, [left, right], row) {
    for (const words of wordings) {
      const slack = (right - left) / 2 - halfSize(words, this.fontSize * SMALL)[0] - 3;
      const places = [0, -0.5, 0.5, -1, 1].map((share) => [(left + right) / 2 + share * slack, row]);
      if (slack >= 0 && this.writeAt(words, places, { optional: true })) return;
    }
  }

  /**
   * Write next to one of the points, on whichever side is free.
   * @param {string} words
   * @param {Point[]} points
   * @param {LabelStyle} style
   */
  writeBeside(words, points, style = {}) {
    const { gap = 8, scale = SMALL } = style;
    const [w, h] = halfSize(words, this.fontSize * scale).map((half) => half + gap);
    const offsets = [[w - gap / 3, gap / 3 - h], [gap / 3 - w, gap / 3 - h], [w, 0], [-w, 0], [0, h], [0, -h]]; // prettier-ignore
    const places = points
      .filter((at) => this.camera.shows(at))
      .flatMap(([x, y]) => offsets.map(([u, v]) => [x + u, y + v]));
    const place = this.writeAt(words, places, style);
    if (!place || !style.leader) return;
    const offset = offsets[places.indexOf(place) % offsets.length];
    const [x, y] = [place[0] - offset[0], place[1] - offset[1]];
    const leader = offset.map(
      (way, axis) => Math.sign(way) * Math.max(Math.abs(way) - [w, h][axis] + gap - 2, 0),
    );
    this.markup += `<path d="M${x} ${y}l${leader.join(" ")}" stroke="currentColor"/><circle cx="${x}" cy="${y}" r="3" fill="currentColor"/>`;
  }

  /**
   * Keep later labels off a curve. Its own label waits until all the curves are known.
   * @param {string} words may be empty
   * @param {number[][]} polylines
   */
  addCurve(words, polylines) {
    const places = placesAlong(polylines, this.camera);
    for (const place of places) this.avoid(place, 2);
    this.#curves.push({ words, places });
  }

  /** Label each curve, where no other curve is near if possible. The one in front chooses first. */
  writeCurveLabels() {
    for (const curve of this.#curves.filter(({ words }) => words).reverse()) {
      const others = this.#curves.flatMap((other) => (other === curve ? [] : other.places));
      const crowded = new Set(
        curve.places.filter(([x, y]) =>
          others.some(([u, v]) => Math.abs(x - u) < 12 && Math.abs(y - v) < 12),
        ),
      );
      const places = [...curve.places.filter((place) => !crowded.has(place)), ...crowded];
      this.writeBeside(curve.words, places.slice(0, 30), CURVE_LABEL);
    }
  }
}

/**
 * Half the width and height of a text, roughly. Chinese characters are a whole em wide.
 * @param {string} words
 * @param {number} size
 */
function halfSize(words, size) {
  const ems = [...words].reduce((sum, character) => sum + (character > "\u2e7f" ? 1 : 0.52), 0);
  return [(ems * size) / 2 + 1, 0.55 * size];
}

/**
 * Points along a curve, about 14 pixels apart. Those near the stage's edge come first.
 * @param {number[][]} polylines
 * @param {Camera} camera
 */
function placesAlong(polylines, camera) {
  /** @type {Point[]} */
  const places = [];
  for (const line of polylines) {
    let sinceLast = Infinity;
    for (let n = 2; n < line.length; n += 2) {
      const [x, y, dx, dy] = [line[n - 2], line[n - 1], line[n] - line[n - 2], line[n + 1] - line[n - 1]];
      const steps = Math.min(Math.ceil(Math.hypot(dx, dy) / 10), 300);
      for (let step = 0; step < steps; step++) {
        sinceLast += Math.hypot(dx, dy) / steps;
        if (sinceLast < 14) continue;
        sinceLast = 0;
        places.push([x + (dx * step) / steps, y + (dy * step) / steps]);
      }
    }
  }
  /** @param {Point} place */
  const rank = ([x, y]) => {
    const fromCentre = Math.max(Math.abs(x / camera.width - 0.5), Math.abs(y / camera.height - 0.5));
    // Of two equally good places, the higher one wins.
    return Math.abs(fromCentre - 0.38) + y / 1e4;
  };
  return places.filter((place) => camera.shows(place)).sort((a, b) => rank(a) - rank(b));
}
