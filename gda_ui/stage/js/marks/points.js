// Data points and samples: many small markers, painted on a canvas of their own.

import { marker } from "../drawing/svg.js";
import { settings } from "../settings.js";

/** @import {Camera} from "../math/camera.js" */
/** @import {Picture, Point} from "../types.js" */
/** @typedef {{at: Point, k: number, ringed: boolean}} Mark in pixels */
/** @typedef {{points: Point[], classes: number[]}} Rows */

const shapes = settings.styles.map(({ path }) => new Path2D(path));
const OPACITY = 0.85;

/**
 * The seeded sample, shaped here as `gda` shapes it, so that it follows a drag.
 * @param {Picture} picture
 * @param {{picks: number[], normals: number[][]}} noise
 * @returns {Rows}
 */
export function sampleOf({ classes }, { picks, normals }) {
  const owners = picks.map((pick) => {
    let [k, below] = [0, classes[0].prior];
    while (below <= pick && k < classes.length - 1) below += classes[++k].prior;
    return k;
  });
  const points = normals.map(([u, v], n) => {
    const { mean, cov } = classes[owners[n]];
    const across = Math.sqrt(cov[0]);
    const shear = cov[1] / across;
    return [mean[0] + across * u, mean[1] + shear * u + Math.sqrt(cov[2] - shear * shear) * v];
  });
  return { points, classes: owners };
}

export class Marks {
  canvas = document.createElement("canvas");
  /** @type {Mark[]} every row, in view or not */
  all = [];
  size = 3;
  #painted = "";

  /**
   * @param {Rows | undefined} rows
   * @param {Picture} picture
   * @param {Camera} camera
   * @param {string} ink the colour of text
   */
  paint(rows, picture, camera, ink) {
    this.canvas.hidden = !rows;
    const wrong = new Set(picture.wrong);
    this.all = (rows?.points ?? []).map((point, n) => ({
      at: camera.toPixel(picture.moved?.[n] ?? point),
      k: rows?.classes[n] ?? 0,
      ringed: wrong.has(n),
    }));
    const state = JSON.stringify([this.all, camera, ink]);
    if (state === this.#painted) return;
    this.#painted = state;
    const crowding = this.all.length / (camera.width * camera.height);
    this.size = crowding < 1.2e-4 ? 5.5 : crowding < 5e-4 ? 4.2 : crowding < 1.5e-3 ? 3 : 2.3;
    const ratio = this.all.length ? devicePixelRatio : 0;
    Object.assign(this.canvas, { width: camera.width * ratio, height: camera.height * ratio });
    const context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    const scale = this.size * ratio;
    Object.assign(context, { globalAlpha: OPACITY, strokeStyle: ink, lineWidth: 0.33 });
    for (const { at, k, ringed } of this.all) {
      if (!camera.shows(at, 10)) continue;
      context.setTransform(scale, 0, 0, scale, at[0] * ratio, at[1] * ratio);
      context.fillStyle = settings.styles[k].colour;
      context.fill(shapes[k]);
      if (!ringed) continue;
      context.beginPath();
      context.arc(0, 0, 1.8, 0, 2 * Math.PI);
      context.stroke();
    }
  }

  /**
   * The same marks as vectors.
   * @param {Camera} camera
   */
  toSvg(camera) {
    const ring = `r="${1.8 * this.size}" fill="none" stroke="currentColor" stroke-width="${0.33 * this.size}"`;
    const marks = this.all
      .filter(({ at }) => camera.shows(at, 10))
      .map(
        ({ at, k, ringed }) =>
          marker(k, at, this.size) + (ringed ? `<circle cx="${at[0]}" cy="${at[1]}" ${ring}/>` : ""),
      );
    return `<g opacity="${OPACITY}">${marks.join("")}</g>`;
  }
}
