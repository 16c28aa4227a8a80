// One gesture, by pointer or by arrow keys, as a run of edits that ends in a final one.

import { store } from "../sync/store.js";

/** @import {Edit, Point} from "../types.js" */

/**
 * @typedef {object} Gesture what a handle does, from where it was when taken hold of
 * @property {Edit} start the edit that puts everything back
 * @property {(shift: Point) => Edit} drag for a pointer moved by so many pixels
 * @property {(steps: Point) => Edit} nudge for so many arrow presses, right and up
 */

/** @type {Record<string, Point>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * @param {HTMLElement} target
 * @param {() => Gesture} begin
 */
export function draggable(target, begin) {
  /** @type {{gesture: Gesture, last?: Edit, pointer?: number, from: Point} | undefined} */
  let held;

  /** @param {Edit} edit */
  function move(edit) {
    if (!held || JSON.stringify(edit) === JSON.stringify(held.last ?? held.gesture.start)) return;
    held.last = edit;
    store.edit({ ...edit, final: false });
  }

  /** @param {boolean} keep */
  function end(keep) {
    if (held?.last) store.edit(keep ? held.last : held.gesture.start);
    held = undefined;
    target.classList.remove("gda-held");
  }

  target.addEventListener("pointerdown", (event) => {
    if (event.button || held?.pointer !== undefined) return;
    end(true);
    event.stopPropagation();
    event.preventDefault();
    target.focus({ preventScroll: true, focusVisible: false });
    target.setPointerCapture(event.pointerId);
    target.classList.add("gda-held");
    held = { gesture: begin(), pointer: event.pointerId, from: [event.clientX, event.clientY] };
  });
  target.addEventListener("pointermove", (event) => {
    if (held?.pointer !== event.pointerId) return;
    move(held.gesture.drag([event.clientX - held.from[0], event.clientY - held.from[1]]));
  });
  target.addEventListener("pointercancel", () => end(false));
  target.addEventListener("lostpointercapture", () => end(true));

  target.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && held) {
      // Or it would leave the large view too.
      event.stopPropagation();
      end(false);
    }
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey || held?.pointer !== undefined) return;
    event.preventDefault();
    event.stopPropagation();
    held ??= { gesture: begin(), from: [0, 0] };
    held.from = held.from.map((steps, axis) => steps + arrow[axis] * (event.shiftKey ? 5 : 1));
    move(held.gesture.nudge(held.from));
  });
  for (const type of ["keyup", "blur"]) {
    target.addEventListener(type, () => held?.pointer === undefined && end(true));
  }
}
