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
// In pixels. The longer ones reach past neighbouring lines.
const LEADER_LENGTHS = [10, 22, 36, 52];
// A box with at most this half width stands for a line, which a leader may cross.
const LINE_HALF_WIDTH = 2;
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

  /** @param {number[]} box */
  #coveredBy([x, y, w, h]) {
    // This runs thousands of times in a frame, and indices are much quicker than unpacking.
    return this.#taken.filter(
      (box) => Math.abs(x - box[0]) < w + box[2] && Math.abs(y - box[1]) < h + box[3],
    );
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
      const overlap = this.#coveredBy([...place, w, h]).reduce((sum, [, , halfWidth]) => sum + halfWidth, 0);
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
   * Write as near to a vertical line as there is room, with a leader that says which line is meant.
   * @param {string} words
   * @param {number} column
   * @param {number[]} rows
   * @param {LabelStyle} style
   * @returns {boolean} whether there was room
   */
  writeWithLeader(words, column, rows, style) {
    const [w, h] = halfSize(words, this.fontSize * (style.scale ?? SMALL));
    for (const reach of LEADER_LENGTHS.flatMap((length) => [length, -length])) {
      const leaderIn = (/** @type {number} */ row) => [column + reach / 2, row, Math.abs(reach) / 2, h / 2];
      const places = rows
        .filter((row) => this.#coveredBy(leaderIn(row)).every(([, , half]) => half <= LINE_HALF_WIDTH))
        .map((row) => [column + reach + Math.sign(reach) * w, row]);
      const place = this.writeAt(words, places, { ...style, optional: true });
      if (!place) continue;
      this.#taken.push(leaderIn(place[1]));
      this.#drawLeader([column, place[1]], [reach - 2 * Math.sign(reach), 0]);
      return true;
    }
    return false;
  }

  /**
   * @param {Point} from the point that is labelled
   * @param {number[]} shift from there to the label
   */
  #drawLeader([x, y], shift) {
    this.markup += `<path d="M${x} ${y}l${shift.join(" ")}" stroke="currentColor"/><circle cx="${x}" cy="${y}" r="3" fill="currentColor"/>`;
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
    this.#drawLeader([x, y], leader);
  }

  /**
   * Keep later labels off a curve. Its own label waits until all the curves are known.
   * @param {string} words may be empty
   * @param {number[][]} polylines
   */
  addCurve(words, polylines) {
    const places = placesAlong(polylines, this.camera);
    for (const place of places) this.avoid(place, LINE_HALF_WIDTH);
    this.#curves.push({ words, places: words ? nearEdgeFirst(places, this.camera) : places });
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
export function halfSize(words, size) {
  const ems = [...words].reduce((sum, character) => sum + (character > "\u2e7f" ? 1 : 0.52), 0);
  return [(ems * size) / 2 + 1, 0.55 * size];
}

/**
 * Points along a curve, about 14 pixels apart.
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
  return places.filter((place) => camera.shows(place));
}

/**
 * @param {Point[]} places
 * @param {Camera} camera
 */
function nearEdgeFirst(places, camera) {
  /** @param {Point} place */
  const rank = ([x, y]) => {
    const fromCentre = Math.max(Math.abs(x / camera.width - 0.5), Math.abs(y / camera.height - 0.5));
    // Of two equally good places, the higher one wins.
    return Math.abs(fromCentre - 0.38) + y / 1e4;
  };
  return [...places].sort((a, b) => rank(a) - rank(b));
}
