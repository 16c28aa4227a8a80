// Pan and zoom: by dragging the background, by wheel, by pinch, by keys and by buttons.

import { element, pixelIn } from "../dom.js";
import { ARROWS } from "./drag.js";
import { store } from "../sync/store.js";

/** @import {Camera} from "../math/camera.js" */
/** @import {Point, View} from "../types.js" */

const ZOOM_STEP = 1.4;
const PAN_STEP = 40;
const WHEEL_PAUSE_MS = 250;

/**
 * @param {HTMLElement} stage
 * @param {() => Camera} camera
 * @returns {HTMLElement} the buttons
 */
export function navigable(stage, camera) {
  /** @type {View | undefined} */
  let unfinished;
  let pause = 0;

  /** @param {View} view */
  function show(view) {
    unfinished = view;
    store.edit({ kind: "view", value: view, final: false });
  }
  function finish() {
    clearTimeout(pause);
    if (unfinished) store.edit({ kind: "view", value: unfinished });
    unfinished = undefined;
  }
  /** @param {View} view shown now, and final once no other follows */
  function glide(view) {
    show(view);
    clearTimeout(pause);
    pause = setTimeout(finish, WHEEL_PAUSE_MS);
  }
  const middle = () => [camera().width / 2, camera().height / 2];
  /** @type {Record<string, () => void>} */
  const commands = {
    "+": () => glide(camera().moved(middle(), middle(), ZOOM_STEP)),
    "-": () => glide(camera().moved(middle(), middle(), 1 / ZOOM_STEP)),
    0: () => {
      finish();
      store.edit({ kind: "fit" });
    },
  };

  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {{camera: Camera, centre: Point, spread: number} | undefined} */
  let grip;
  function measure() {
    const [first, second = first] = pointers.values();
    const centre = first.map((value, axis) => (value + second[axis]) / 2);
    return { camera: camera(), centre, spread: Math.hypot(first[0] - second[0], first[1] - second[1]) || 1 };
  }
  stage.addEventListener("pointerdown", (event) => {
    if (event.button || (event.target instanceof Element && event.target.closest("button"))) return;
    stage.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelIn(event, stage));
    grip = measure();
  });
  stage.addEventListener("pointermove", (event) => {
    if (!grip || !pointers.has(event.pointerId)) return;
    pointers.set(event.pointerId, pixelIn(event, stage));
    const { centre, spread } = measure();
    const still =
      Math.hypot(centre[0] - grip.centre[0], centre[1] - grip.centre[1]) < 4 && spread === grip.spread;
    if (unfinished || !still) show(grip.camera.moved(grip.centre, centre, spread / grip.spread));
  });
  stage.addEventListener("lostpointercapture", (event) => {
    if (!pointers.delete(event.pointerId)) return;
    grip = pointers.size ? measure() : undefined;
    if (!grip) finish();
  });
  // One finger may scroll the page; two always belong to the plot.
  stage.addEventListener("touchmove", (event) => event.touches.length > 1 && event.preventDefault(), {
    passive: false,
  });

  stage.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const notches = event.deltaY / (event.deltaMode ? 3 : event.ctrlKey ? 25 : 100);
      glide(
        camera().moved(
          pixelIn(event, stage),
          pixelIn(event, stage),
          1.15 ** -Math.max(-3, Math.min(notches, 3)),
        ),
      );
    },
    { passive: false },
  );
  stage.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, command] = [ARROWS[event.key], commands[event.key === "=" ? "+" : event.key]];
    if (!arrow && !command) return;
    event.preventDefault();
    event.stopPropagation();
    if (arrow) glide(camera().moved([0, 0], [-PAN_STEP * arrow[0], PAN_STEP * arrow[1]]));
    else command();
  });

  const buttons = [
    ["+", "Zoom in", "+"],
    ["−", "Zoom out", "-"],
    ["Fit view", "Fit view", "0"],
  ].map(([face, label, key]) => {
    const button = element("button", { type: "button", "aria-label": label, title: label }, face);
    button.addEventListener("click", commands[key]);
    return button;
  });
  return element("div", { class: "gda-zoom" }, ...buttons);
}
