// Moving, adding and erasing data points, by pointer and by keyboard.

import { element, pixelIn } from "../dom.js";
import { draggable } from "./drag.js";
import { moving } from "./moving.js";
import { brief } from "../math/numbers.js";
import { store } from "../sync/store.js";

/** @import {Camera} from "../math/camera.js" */
/** @import {Marks} from "../marks/points.js" */

const KEYS = "Arrow keys move it, Page Up and Page Down pick another, Enter adds one and Delete erases it.";

export class PointTool {
  /** The keyboard's way to the points: it sits on one of them at a time. */
  cursor = element("div", {
    class: "gda-handle gda-point-handle",
    "data-testid": "point",
    role: "application",
    "aria-roledescription": "handle",
    tabindex: "0",
  });
  #row = 0;
  #last = 0;

  /**
   * @param {HTMLElement} stage
   * @param {Marks} marks
   * @param {() => Camera} camera
   */
  constructor(stage, marks, camera) {
    this.stage = stage;
    this.marks = marks;
    this.camera = camera;
    draggable(this.cursor, () => this.#hold());
    this.cursor.addEventListener("keydown", (event) => this.#press(event));
    // Captured, so that a point is offered the pointer before the background pans.
    stage.addEventListener("pointerdown", (event) => this.#touch(event), true);
    stage.addEventListener("pointermove", (event) => {
      const over = this.#active && this.#nearest(event, 12) >= 0;
      stage.style.cursor = this.#adding ? "crosshair" : over ? "pointer" : "";
    });
    stage.addEventListener(
      "touchstart",
      (event) => {
        if (this.cursor.classList.contains("gda-held")) event.preventDefault();
      },
      { passive: false },
    );
  }

  get #active() {
    return Boolean(store.picture?.handles.includes("point"));
  }

  get #adding() {
    return this.#active && typeof store.picture?.tool === "number";
  }

  /** Python's refusal of the last addition or erasure, while that is the latest edit. */
  get refusal() {
    return (store.reply?.ack === this.#last && store.reply.refusals[this.#last]) || "";
  }

  /** @param {number} row */
  #at(row) {
    return store.picture?.moved?.[row] ?? store.bulk.marks?.data.points[row] ?? this.camera().centre;
  }

  get #point() {
    return this.#at(this.#row);
  }

  /**
   * By place, because rows shift while an earlier erasure is on its way.
   * @param {number} row
   */
  #erase(row) {
    this.#last = store.edit({ kind: "erase", value: this.#at(row) });
  }

  #hold() {
    return moving("point", this.#row, this.#point, this.camera());
  }

  /**
   * @param {MouseEvent} event
   * @param {number} reach
   */
  #nearest(event, reach) {
    const [x, y] = pixelIn(event, this.stage);
    const distances = this.marks.all.map(({ at }) => Math.hypot(at[0] - x, at[1] - y));
    const least = Math.min(...distances);
    return least <= reach ? distances.indexOf(least) : -1;
  }

  /** @param {PointerEvent} event */
  #touch(event) {
    if (!this.#active || event.button || !(event.target instanceof Element)) return;
    // The cursor may cover the point that is meant, so only the press passed on below goes straight to it.
    if (!event.isTrusted || event.target.closest("button")) return;
    const [tool, row] = [store.picture?.tool, this.#nearest(event, event.pointerType === "touch" ? 22 : 12)];
    if (typeof tool !== "number" && row < 0) return;
    event.stopPropagation();
    event.preventDefault();
    if (typeof tool === "number") {
      this.#last = store.edit({
        kind: "add-point",
        k: tool,
        value: this.camera().pick(pixelIn(event, this.stage)),
      });
    } else if (tool === "erase") {
      this.#erase(row);
    } else {
      this.#row = row;
      this.place();
      this.cursor.dispatchEvent(new PointerEvent("pointerdown", event));
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const [count, tool] = [this.marks.all.length, store.picture?.tool];
    if (event.key === "PageDown" || event.key === "PageUp") {
      this.#row = (this.#row + (event.key === "PageDown" ? 1 : count - 1)) % (count || 1);
    } else if (event.repeat) {
      // A held key must not add or erase point after point.
      return;
    } else if (event.key === "Enter") {
      const [x, y] = this.camera().toPixel(this.#point);
      const k = typeof tool === "number" ? tool : (this.marks.all[this.#row]?.k ?? 0);
      this.#last = store.edit({ kind: "add-point", k, value: this.camera().pick([x + 14, y - 14]) });
      this.#row = count;
    } else if (event.key === "Delete" || event.key === "Backspace") {
      this.#erase(this.#row);
    } else {
      return;
    }
    event.preventDefault();
    store.redraw();
  }

  place() {
    this.cursor.hidden = !this.#active;
    this.stage.dataset.tool = String(store.picture?.tool ?? "");
    this.stage.classList.toggle("gda-editing-points", this.#adding || store.picture?.tool === "erase");
    if (!this.#active) return;
    if (store.settled) this.#row = Math.max(Math.min(this.#row, this.marks.all.length - 1), 0);
    const [x, y] = this.camera().toPixel(this.#point);
    this.cursor.style.translate = `${x}px ${y}px`;
    this.cursor.ariaLabel = `Point ${this.#row + 1}, at ${this.#point.map(brief).join(", ")}. ${KEYS}`;
  }
}
