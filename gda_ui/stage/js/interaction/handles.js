// The things on the plot that can be dragged. They are HTML, for focus and for touch.

import { element, setAttributes } from "../dom.js";
import { draggable } from "./drag.js";
import { ellipseOf, reshaped } from "../math/ellipse.js";
import { moving, segmentHandles } from "./moving.js";
import { brief } from "../math/numbers.js";

/** @import {Camera} from "../math/camera.js" */
/** @import {Gesture} from "./drag.js" */
/** @import {Picture, Point} from "../types.js" */
/** @typedef {{id: string, at: Point, look: string, label: string, begin: () => Gesture}} Handle */

// An ellipse's handle keeps this far from the mean, so that both can be taken.
const LEAST_REACH = 26;
const TURN_STEP = Math.PI / 36;

export class Handles {
  root = element("div", { class: "gda-handles" });
  /** @type {Map<string, {node: HTMLElement, handle: Handle}>} */
  #shown = new Map();
  /** @type {number[]} each ellipse's last angle, so that its handles do not swap as it turns */
  #angles = [];
  /** @type {Map<string, number>} which end of its axis each handle is at */
  #sides = new Map();

  /**
   * @param {Picture} picture
   * @param {Camera} camera
   * @returns {Point[]} where the handles are
   */
  place(picture, camera) {
    const handles = this.#list(picture, camera);
    for (const [id, { node }] of this.#shown) {
      if (handles.some((handle) => handle.id === id)) continue;
      node.remove();
      this.#shown.delete(id);
    }
    for (const handle of handles) {
      const entry = this.#shown.get(handle.id) ?? this.#add(handle);
      entry.handle = handle;
      const inUse = entry.node === document.activeElement;
      entry.node.hidden = !inUse && !camera.shows(handle.at, 6);
      entry.node.style.translate = `${handle.at[0]}px ${handle.at[1]}px`;
      setAttributes(entry.node, { "aria-label": handle.label });
    }
    return handles.map(({ at }) => at);
  }

  /** @param {Handle} handle */
  #add(handle) {
    const node = element("div", {
      class: `gda-handle ${handle.look}`,
      "data-testid": handle.id,
      // This role hands the arrow keys to the page under a screen reader.
      role: "application",
      "aria-roledescription": "handle",
      tabindex: "0",
    });
    const entry = { node, handle };
    draggable(node, () => entry.handle.begin());
    this.root.append(node);
    this.#shown.set(handle.id, entry);
    return entry;
  }

  /**
   * @param {Picture} picture
   * @param {Camera} camera
   */
  #list(picture, camera) {
    /** @type {Handle[]} */
    const handles = [];
    /**
     * @param {string} kind
     * @param {number} k
     */
    const wanted = (kind, k) => picture.handles.includes(kind) || picture.handles.includes(`${kind}-${k}`);
    /**
     * @param {string} id
     * @param {string} name
     * @param {Point} point
     * @param {number} k
     */
    const addPoint = (id, name, point, k) => {
      const [kind] = id.split("-");
      const label = `${name}, at ${point.map(brief).join(", ")}. Arrow keys move it.`;
      const begin = () => moving(kind, k, point, camera);
      handles.push({
        id,
        at: camera.toPixel(point),
        look: `gda-${kind}-handle gda-class-${k}`,
        label,
        begin,
      });
    };
    picture.classes.forEach(({ mean, name, unseen }, k) => {
      if (unseen) return;
      if (wanted("mean", k)) addPoint(`mean-${k}`, `Mean of ${name}`, mean, k);
      if (!wanted("shape", k)) return;
      for (const axis of picture.form === "spherical" ? [0] : [0, 1]) {
        handles.push(this.#axis(picture, camera, k, axis));
      }
    });
    if (picture.probe && wanted("probe", 0)) addPoint("probe", "Probe", picture.probe, 0);
    if (picture.segment && wanted("segment", 0)) handles.push(...segmentHandles(picture.segment, camera));
    return handles;
  }

  /**
   * The handle at the end of one axis of class k's ellipse.
   * @param {Picture} picture
   * @param {Camera} camera
   * @param {number} k
   * @param {number} axis
   * @returns {Handle}
   */
  #axis({ classes, form, probe }, camera, k, axis) {
    const { mean, cov, name } = classes[k];
    const ellipse = ellipseOf(cov, camera, form === "full" ? (this.#angles[k] ?? 0) : 0);
    this.#angles[k] = ellipse.angle;
    const [x, y] = camera.toPixel(mean);
    const quarter = (axis * Math.PI) / 2;
    const length = ellipse.radii[axis];
    const reach = Math.max(length, LEAST_REACH);
    /** @param {number} side */
    const arm = (side) =>
      [Math.cos(ellipse.angle - quarter), Math.sin(ellipse.angle - quarter)].map((d) => side * reach * d);
    const id = `shape-${k}-${axis}`;
    /** @param {number} side */
    const free = (side) => {
      const at = [x + arm(side)[0], y + arm(side)[1]];
      const taken = [...classes.map((c) => c.mean), ...(probe ? [probe] : [])].map((point) =>
        camera.toPixel(point),
      );
      return camera.shows(at, -8) && taken.every(([p, q]) => Math.hypot(at[0] - p, at[1] - q) > 20);
    };
    // An axis has two ends. The handle changes to a free one, but never during a drag.
    const last = this.#sides.get(id) ?? 1;
    const side = this.root.querySelector(".gda-held") ? last : ([1, -1].find(free) ?? last);
    this.#sides.set(id, side);
    const [u, v] = arm(side);

    /**
     * @param {number} angle
     * @param {number} stretched
     */
    const to = (angle, stretched) => {
      this.#angles[k] = angle;
      return { kind: "cov", k, value: reshaped(ellipse, axis, { angle, length: stretched }, form, camera) };
    };
    /** @type {Gesture} */
    const gesture = {
      start: { kind: "cov", k, value: cov },
      drag: ([dx, dy]) => {
        const [p, q] = [side * (u + dx), side * (v + dy)];
        const distance = form === "diagonal" ? Math.abs(axis ? q : p) : Math.hypot(p, q);
        return to(Math.atan2(q, p) + quarter, distance - (reach - length));
      },
      nudge: ([right, up]) => {
        const growth = form === "full" ? up : up + right;
        return to(ellipse.angle + right * TURN_STEP, length * 1.05 ** growth);
      },
    };
    const keys =
      form === "full" ? "Up and down stretch it; left and right turn it." : "Arrow keys resize it.";
    return {
      id,
      at: [x + u, y + v],
      look: `gda-shape-handle gda-class-${k}`,
      label: `Axis ${axis + 1} of the ellipse of ${name}. ${keys}`,
      begin: () => gesture,
    };
  }
}
